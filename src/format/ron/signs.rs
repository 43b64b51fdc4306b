//! A maze's map of signs, read either quickly or with the place of each.

use std::fmt;
use std::marker::PhantomData;

use ron::value::RawValue;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::source::Source;
use crate::format::Diagnostic;
use crate::maze::{Cell, Maze, Signs};

pub type Parsed = Entries<(u16, u16), Notation>;
pub type Located<'a> = Entries<&'a RawValue, &'a RawValue>;

pub trait SignList: Default {
    fn put(&self, source: &Source, maze: &mut Maze) -> Result<(), Diagnostic>;
}

impl SignList for Parsed {
    fn put(&self, source: &Source, maze: &mut Maze) -> Result<(), Diagnostic> {
        for &((row, column), Notation(signs)) in &self.0 {
            source.progress.check()?;
            let cell = Cell::new(row, column);
            if !maze.size().contains(cell) || maze.signs(cell) != Signs::NONE {
                return Err(Diagnostic::new(format!("{cell} is outside the maze, or listed twice")));
            }
            maze.set_signs(cell, signs);
        }
        Ok(())
    }
}

impl SignList for Located<'_> {
    fn put(&self, source: &Source, maze: &mut Maze) -> Result<(), Diagnostic> {
        for &(key, value) in &self.0 {
            source.progress.check()?;
            let cell = source.cell(key, maze.size())?;
            if maze.signs(cell) != Signs::NONE {
                return Err(source.error(key, format!("{cell} is listed twice: put its signs together in one entry")));
            }
            maze.set_signs(cell, source.string(value)?.parse().map_err(|error| source.error(value, error))?);
        }
        Ok(())
    }
}

pub struct Notation(Signs);

impl<'de> Deserialize<'de> for Notation {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <&str>::deserialize(deserializer)?.parse().map(Self).map_err(D::Error::custom)
    }
}

/// A map's entries in order, repeated keys too: a map would drop one of them in silence.
pub struct Entries<K, V>(Vec<(K, V)>);

impl<K, V> Default for Entries<K, V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>> Deserialize<'de> for Entries<K, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(EntriesVisitor(PhantomData))
    }
}

struct EntriesVisitor<K, V>(PhantomData<(K, V)>);

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>> Visitor<'de> for EntriesVisitor<K, V> {
    type Value = Entries<K, V>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a map from (row, column) to signs")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Entries)
    }
}
