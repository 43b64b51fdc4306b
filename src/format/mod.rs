//! Bytes to mazes and back, one file for each format.

mod decode;
mod detect;
mod diagnostic;
mod grid;
mod limits;
mod lines;
mod micromouse;
mod png;
mod poj3083;
mod reading;
mod ron;
mod rows;
#[cfg(test)]
mod tests;
mod uva816;

use std::fmt;
use std::str::FromStr;

pub use decode::editable_text;
pub use diagnostic::Diagnostic;
pub use limits::{MAX_BYTES, Tally};
pub use lines::folded;
pub use reading::{Reading, Subject, default_name};
pub use ron::{SavedSlide, save};
pub use uva816::MAX_COORDINATE;

use crate::maze::Maze;
use crate::progress::{Cancelled, Progress};
use crate::words::{grouped, listed};
use reading::Reader;

/// A file format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Turnwise's own format, and the only one that holds everything.
    Ron,
    /// The input of Abbott's Revenge (UVa 816).
    Uva816,
    /// The input of Children of the Candy Corn (POJ 3083).
    Poj3083,
    /// Bare rows of `#`, `.`, `S` and `E`.
    Grid,
    /// Thin walls, drawn with posts, dashes and bars.
    Micromouse,
    /// A picture in which dark is wall.
    Png,
}

impl Format {
    pub(crate) const ALL: [Self; 6] = [Self::Ron, Self::Uva816, Self::Poj3083, Self::Grid, Self::Micromouse, Self::Png];

    pub(crate) const fn name(self) -> &'static str {
        ["ron", "uva816", "poj3083", "grid", "micromouse", "png"][self as usize]
    }

    pub(crate) const fn holds_many(self) -> bool {
        matches!(self, Self::Ron | Self::Uva816 | Self::Poj3083)
    }

    /// Writes what the format can hold of `mazes`, asking no questions. `judge::export` asks them.
    pub(crate) fn encode(self, mazes: &[&Maze], progress: &Progress) -> Result<Vec<u8>, Cancelled> {
        match self {
            Self::Ron => ron::write(mazes, progress),
            Self::Uva816 => uva816::write(mazes, progress),
            Self::Poj3083 => poj3083::write(mazes, progress),
            Self::Grid => grid::write(mazes[0], progress),
            Self::Micromouse => micromouse::write(mazes[0], progress),
            Self::Png => png::write(mazes[0], progress),
        }
    }
}

/// The name that the command line uses, such as `uva816`.
impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Format {
    type Err = Diagnostic;

    fn from_str(name: &str) -> Result<Self, Diagnostic> {
        (Self::ALL.into_iter().find(|format| format.name().eq_ignore_ascii_case(name)))
            .ok_or_else(|| Diagnostic::new(format!("expected {}", listed(&Self::ALL.map(Self::name), "or"))))
    }
}

/// Reads a file's contents, telling the format from them.
///
/// ```
/// let reading = turnwise::read(b"Sample Input\n\n1\n3 3\n#S#\n#.#\n#E#\n")?;
/// assert_eq!(reading.format(), turnwise::Format::Poj3083);
/// assert_eq!(reading.mazes()[0].width(), 3);
/// assert_eq!(reading.warnings()[0].line(), Some(1));
/// # Ok::<(), turnwise::Diagnostic>(())
/// ```
///
/// # Errors
/// If the contents are not a maze file, have a mistake in them, or are past a limit.
pub fn read(bytes: &[u8]) -> Result<Reading, Diagnostic> {
    read_with(bytes, None, &Progress::default())
}

/// Reads a file's contents as `format`.
///
/// # Errors
/// As for [`read`].
pub fn read_as(bytes: &[u8], format: Format) -> Result<Reading, Diagnostic> {
    read_with(bytes, Some(format), &Progress::default())
}

pub fn read_with(bytes: &[u8], format: Option<Format>, progress: &Progress) -> Result<Reading, Diagnostic> {
    check_length(bytes, bytes.len() as u64)?;
    let mut reader = Reader::new(progress);
    if format.map_or(png::has_signature(bytes), |format| format == Format::Png) {
        png::read(bytes, &mut reader)?;
        return reader.finish(Format::Png);
    }
    let text = decode::decode(bytes, &mut reader.log)?;
    if text.chars().all(lines::is_blank) {
        return Err(Diagnostic::new("the file is empty"));
    }
    let format = format.map_or_else(|| detect::detect(&text), Ok)?;
    let read = match format {
        Format::Uva816 => uva816::read,
        Format::Poj3083 => poj3083::read,
        Format::Grid => grid::read,
        Format::Micromouse => micromouse::read,
        Format::Ron | Format::Png => ron::read,
    };
    read(&text, &mut reader)?;
    reader.finish(format)
}

/// Refuses a file of `length` bytes that begins with `head`, if it is too long to be read.
pub fn check_length(head: &[u8], length: u64) -> Result<(), Diagnostic> {
    if length <= MAX_BYTES || ron::is_ron(&String::from_utf8_lossy(&head[..head.len().min(4096)])) {
        return Ok(());
    }
    Err(Diagnostic::new(format!("the file is past the limit of 1 GiB ({} bytes)", grouped(MAX_BYTES as usize))))
}
