//! The values of a document, with a place for every mistake: they stay slices of the text until they are checked.

use std::borrow::Cow;
use std::fmt::Display;

use ron::error::SpannedError;
use ron::value::RawValue;
use serde::de::DeserializeOwned;

use crate::base::progress::Progress;
use crate::base::words::{counted, uncapitalised};
use crate::format::Diagnostic;
use crate::format::lines::{is_blank, quoted, wrong_length};
use crate::maze::{Cell, Maze, Size};

pub fn options() -> ron::Options {
    ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
}

pub struct Source<'a> {
    pub text: &'a str,
    pub progress: &'a Progress,
}

impl Source<'_> {
    pub fn offset(&self, part: &str) -> usize {
        (part.as_ptr().addr().saturating_sub(self.text.as_ptr().addr())).min(self.text.len())
    }

    pub fn at(&self, offset: usize, message: impl Display) -> Diagnostic {
        Diagnostic::at_offset(self.text, offset, message)
    }

    pub fn error(&self, value: &RawValue, message: impl Display) -> Diagnostic {
        self.at(self.offset(value.trim().get_ron()), message)
    }

    /// Places an error that the parser met in `part` of the text.
    pub fn syntax(&self, part: &str, error: &SpannedError) -> Diagnostic {
        let place = error.span.start;
        let line = part.split('\n').nth(place.line.saturating_sub(1)).unwrap_or(part);
        let column = line.char_indices().nth(place.col.saturating_sub(1)).map_or(line.len(), |(at, _)| at);
        let message = error.code.to_string().replace("Unexpected missing", "Missing");
        // What looks like a space in the quoted line would leave its reader baffled.
        let unseen = line[column..].chars().take_while(|&c| is_blank(c)).find(|c| !c.is_ascii());
        let hint = unseen.map(|c| format!(": there is a U+{:04X} here, which is not a plain space", c as u32));
        self.at(self.offset(line) + column, uncapitalised(&message) + &hint.unwrap_or_default())
    }

    pub fn parse<T: DeserializeOwned>(&self, value: &RawValue) -> Result<T, Diagnostic> {
        options().from_str(value.get_ron()).map_err(|error| self.syntax(value.get_ron(), &error))
    }

    /// Most strings have no escape in them, and need neither the parser nor a copy.
    pub fn string<'v>(&self, value: &'v RawValue) -> Result<Cow<'v, str>, Diagnostic> {
        let inside = value.get_ron().trim_ascii().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        match inside.filter(|inside| memchr::memchr2(b'"', b'\\', inside.as_bytes()).is_none()) {
            Some(plain) => Ok(Cow::Borrowed(plain)),
            None => self.parse(value).map(Cow::Owned),
        }
    }

    pub fn cell(&self, value: &RawValue, size: Size) -> Result<Cell, Diagnostic> {
        let (row, column): (u16, u16) = self.parse(value)?;
        let cell = Cell::new(row, column);
        let outside =
            || self.error(value, format!("{cell} is outside the {size} maze: expected (row, column), from 1"));
        size.contains(cell).then_some(cell).ok_or_else(outside)
    }

    pub fn floor(&self, value: &RawValue, maze: &Maze) -> Result<Cell, Diagnostic> {
        let cell = self.cell(value, maze.size())?;
        if maze.is_wall(cell) {
            Err(self.error(value, format!("{cell} is a wall: a start or goal needs floor")))
        } else {
            Ok(cell)
        }
    }

    /// Gives each cell of `rows` to `take`, with the index of its character in `alphabet`.
    pub fn rows(
        &self,
        rows: &[&RawValue],
        size: Size,
        alphabet: &[char],
        mut take: impl FnMut(Cell, usize),
    ) -> Result<(), Diagnostic> {
        if let Some(last) = rows.last()
            && rows.len() != size.height() as usize
        {
            return Err(
                self.error(last, format!("found {}, but the height is {}", counted(rows.len(), "row"), size.height()))
            );
        }
        for (y, value) in (0..).zip(rows) {
            self.progress.check()?;
            let row = self.string(value)?;
            let width = row.chars().count();
            if width != size.width() as usize {
                return Err(self.error(value, wrong_length(width, size.width() as usize, "cell")));
            }
            for (x, c) in (0..).zip(row.chars()) {
                let Some(index) = alphabet.iter().position(|&known| known == c) else {
                    let known: Vec<String> = alphabet.iter().map(char::to_string).collect();
                    let message = format!("{} is not one of {}", quoted(&c.to_string()), known.join(" "));
                    return Err(self.at(self.offset(value.trim().get_ron()) + 1 + x as usize, message));
                };
                take(Cell::at(x, y), index);
            }
        }
        Ok(())
    }
}
