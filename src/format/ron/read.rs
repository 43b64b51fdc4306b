//! Reading, with a place for every mistake: values stay slices of the text until they are checked.

use std::borrow::Cow;
use std::fmt::{self, Display};

use ron::error::SpannedError;
use ron::value::RawValue;
use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::slides::SlideV2;
use super::{HeadingV1, SizeV1, THIN_WALLS, VERSION};
use crate::format::Diagnostic;
use crate::format::lines::{is_blank, quoted};
use crate::format::reading::{Places, Reader};
use crate::maze::{Bits, Cell, Heading, Maze, Signs, Size, parse_turns};
use crate::progress::Progress;
use crate::words::{counted, uncapitalised};

#[derive(Deserialize)]
#[serde(rename = "Document")]
struct AnyVersion {
    version: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Document<'a> {
    #[serde(borrow)]
    version: &'a RawValue,
    mazes: Vec<MazeV1<'a>>,
    #[serde(default)]
    slides: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Maze")]
struct MazeV1<'a> {
    name: Option<String>,
    #[serde(default)]
    note: String,
    #[serde(borrow)]
    size: &'a RawValue,
    start: Option<&'a RawValue>,
    heading: Option<&'a RawValue>,
    #[serde(default)]
    goals: Vec<&'a RawValue>,
    default_turns: Option<&'a RawValue>,
    #[serde(default)]
    walls: Vec<&'a RawValue>,
    #[serde(default)]
    thin_walls: Vec<&'a RawValue>,
    #[serde(default, deserialize_with = "entries")]
    signs: Vec<(&'a RawValue, &'a RawValue)>,
}

/// A map's entries in order, repeated keys too: a map would drop one of them in silence.
fn entries<'de: 'a, 'a, D: Deserializer<'de>>(map: D) -> Result<Vec<(&'a RawValue, &'a RawValue)>, D::Error> {
    struct Entries;
    impl<'de> Visitor<'de> for Entries {
        type Value = Vec<(&'de RawValue, &'de RawValue)>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a map from (row, column) to signs")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }
    map.deserialize_map(Entries)
}

fn options() -> ron::Options {
    ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
}

pub fn read(text: &str, reader: &mut Reader) -> Result<(), Diagnostic> {
    let source = Source { text, progress: reader.progress };
    let newer = |version| {
        format!(
            "the file is in format version {version}, and this Turnwise reads up to {VERSION}: upgrade Turnwise to open it"
        )
    };
    let document: Document = options().from_str(text).map_err(|error| match ron::from_str(text) {
        Ok(AnyVersion { version }) if version > VERSION => Diagnostic::new(newer(version)),
        _ => source.syntax(text, &error),
    })?;
    match source.parse(document.version)? {
        1..=VERSION => {}
        0 => return Err(source.error(document.version, "format versions start at 1")),
        version => return Err(source.error(document.version, newer(version))),
    }
    let (mut line, mut counted_to) = (1, 0);
    let (mut admitted, count) = (Vec::new(), document.mazes.len());
    for stored in &document.mazes {
        let offset = source.offset(stored.size.trim().get_ron());
        line += text[std::mem::replace(&mut counted_to, offset)..offset].matches('\n').count();
        let SizeV1 { width, height } = source.parse(stored.size)?;
        admitted.push((
            reader.admit(width, height, line).map_err(|error| source.error(stored.size, error.message()))?,
            line,
        ));
    }
    for (stored, (size, header)) in document.mazes.into_iter().zip(admitted) {
        reader.progress.report(reader.count(), count)?;
        let mut maze = source.maze(&stored, size)?;
        maze.set_name(stored.name.unwrap_or_else(|| reader.default_name()));
        maze.set_note(stored.note);
        reader.push(maze, Places { header, ..Places::default() });
    }
    for value in document.slides {
        let slide = source.parse::<SlideV2>(value)?.checked(reader.mazes());
        reader.slides.push(slide.map_err(|message| source.error(value, message))?);
    }
    Ok(())
}

struct Source<'a> {
    text: &'a str,
    progress: &'a Progress,
}

impl Source<'_> {
    fn offset(&self, part: &str) -> usize {
        (part.as_ptr().addr().saturating_sub(self.text.as_ptr().addr())).min(self.text.len())
    }

    fn at(&self, offset: usize, message: impl Display) -> Diagnostic {
        let before = &self.text[..self.text.floor_char_boundary(offset)];
        let start = before.rfind('\n').map_or(0, |end| end + 1);
        let line = self.text[start..].lines().next().unwrap_or_default();
        Diagnostic::at(before.matches('\n').count() + 1, before[start..].chars().count() + 1, message).quoting(line)
    }

    fn error(&self, value: &RawValue, message: impl Display) -> Diagnostic {
        self.at(self.offset(value.trim().get_ron()), message)
    }

    /// Places an error that the parser met in `part` of the text.
    fn syntax(&self, part: &str, error: &SpannedError) -> Diagnostic {
        let place = error.span.start;
        let line = part.split('\n').nth(place.line.saturating_sub(1)).unwrap_or(part);
        let column = line.char_indices().nth(place.col.saturating_sub(1)).map_or(line.len(), |(at, _)| at);
        let message = error.code.to_string().replace("Unexpected missing", "Missing");
        // What looks like a space in the quoted line would leave its reader baffled.
        let unseen = line[column..].chars().take_while(|&c| is_blank(c)).find(|c| !c.is_ascii());
        let hint = unseen.map(|c| format!(": there is a U+{:04X} here, which is not a plain space", c as u32));
        self.at(self.offset(line) + column, uncapitalised(&message) + &hint.unwrap_or_default())
    }

    fn parse<T: DeserializeOwned>(&self, value: &RawValue) -> Result<T, Diagnostic> {
        options().from_str(value.get_ron()).map_err(|error| self.syntax(value.get_ron(), &error))
    }

    /// Most strings have no escape in them, and need neither the parser nor a copy.
    fn string<'v>(&self, value: &'v RawValue) -> Result<Cow<'v, str>, Diagnostic> {
        let inside = value.get_ron().trim_ascii().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        match inside.filter(|inside| memchr::memchr2(b'"', b'\\', inside.as_bytes()).is_none()) {
            Some(plain) => Ok(Cow::Borrowed(plain)),
            None => self.parse(value).map(Cow::Owned),
        }
    }

    fn cell(&self, value: &RawValue, size: Size) -> Result<Cell, Diagnostic> {
        let (row, column): (u16, u16) = self.parse(value)?;
        let cell = Cell::new(row, column);
        let outside =
            || self.error(value, format!("{cell} is outside the {size} maze: expected (row, column), from 1"));
        size.contains(cell).then_some(cell).ok_or_else(outside)
    }

    fn floor(&self, value: &RawValue, maze: &Maze) -> Result<Cell, Diagnostic> {
        let cell = self.cell(value, maze.size())?;
        if maze.is_wall(cell) {
            Err(self.error(value, format!("{cell} is a wall: a start or goal needs floor")))
        } else {
            Ok(cell)
        }
    }

    /// Gives each cell of `rows` to `take`, with the index of its character in `alphabet`.
    fn rows(
        &self,
        rows: &[&RawValue],
        size: Size,
        alphabet: &[char],
        mut take: impl FnMut(Cell, usize),
    ) -> Result<(), Diagnostic> {
        if let Some(last) = rows.last().filter(|_| rows.len() != size.height() as usize) {
            return Err(
                self.error(last, format!("found {}, but the height is {}", counted(rows.len(), "row"), size.height()))
            );
        }
        for (y, value) in (0..).zip(rows) {
            self.progress.check()?;
            let row = self.string(value)?;
            let width = row.chars().count();
            if width != size.width() as usize {
                return Err(self.error(value, format!("the row has {}, not {}", counted(width, "cell"), size.width())));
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

    fn maze(&self, stored: &MazeV1, size: Size) -> Result<Maze, Diagnostic> {
        let across = (size.width() as usize).div_ceil(64);
        let mut words = vec![0; across * stored.walls.len().min(size.height() as usize)];
        self.rows(&stored.walls, size, &['.', '#'], |Cell { x, y }, wall| {
            words[y as usize * across + x as usize / 64] |= (wall as u64) << (x % 64);
        })?;
        let mut maze = Maze::with_walls(size, Bits::from_rows(size, &words));
        self.rows(&stored.thin_walls, size, &THIN_WALLS, |cell, sides| {
            maze.set_thin_wall(cell, Heading::East, sides & 1 != 0);
            maze.set_thin_wall(cell, Heading::South, sides & 2 != 0);
        })?;
        let heading = stored.heading.map(|value| self.parse::<HeadingV1>(value)).transpose()?;
        match (stored.start, stored.heading) {
            (Some(start), _) => {
                maze.set_start(self.floor(start, &maze)?, heading.map(|way| Heading::from_index(way as usize)))
            }
            (None, Some(heading)) => return Err(self.error(heading, "a heading needs a `start`")),
            (None, None) => {}
        }
        maze.set_goals(stored.goals.iter().map(|goal| self.floor(goal, &maze)).collect::<Result<Vec<_>, _>>()?);
        if let Some(value) = stored.default_turns {
            let turns = self.string(value)?;
            maze.set_default_turns(
                parse_turns(if turns.is_empty() { "-" } else { &turns }).map_err(|error| self.error(value, error))?,
            );
        }
        for &(key, value) in &stored.signs {
            self.progress.check()?;
            let cell = self.cell(key, size)?;
            if maze.signs(cell) != Signs::NONE {
                return Err(self.error(key, format!("{cell} is listed twice: put its signs together in one entry")));
            }
            maze.set_signs(cell, self.string(value)?.parse().map_err(|error| self.error(value, error))?);
        }
        Ok(maze)
    }
}
