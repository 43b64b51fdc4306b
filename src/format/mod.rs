//! Bytes to mazes and back. Each format has a file with its row, and `table` lists the rows.

mod any;
mod blocks;
pub mod choose;
mod decode;
mod described;
mod diagnostic;
mod ends;
mod hints;
mod limits;
mod lines;
mod parts;
mod picture;
mod reading;
mod ron;
mod strangers;
mod table;
#[cfg(test)]
mod tests;
mod thin;
mod uva816;

pub use any::AnyFormat;
pub use decode::editable_text;
pub use described::{Cases, Cursor, Description, Field, Piece, Template};
pub use diagnostic::Diagnostic;
pub use hints::{Corners, End, Hints, Lattice, Meaning, Need, Symbol};
pub use limits::{MAX_BYTES, Tally};
pub use lines::folded;
pub use picture::Picture;
pub use reading::{Reading, Subject, default_name, is_default_name};
pub use ron::{LONGEST_LABEL, SavedSlide, save};
pub use table::{Format, Holds, Walls};
pub use uva816::MAX_COORDINATE;

use crate::progress::Progress;
use reading::Reader;
use table::Source;

/// In bytes.
const HEAD: usize = 1 << 18;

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
    read_hinted(bytes, format, &Hints::default(), progress)
}

pub fn read_hinted(
    bytes: &[u8],
    format: Option<Format>,
    hints: &Hints,
    progress: &Progress,
) -> Result<Reading, Diagnostic> {
    read_with_own_ends(bytes, format, hints, progress)?.with_ends(hints, ..)
}

/// As [`read_hinted`], but it leaves [`Reading::with_ends`] to a caller who wants that for some mazes only.
pub fn read_with_own_ends(
    bytes: &[u8],
    format: Option<Format>,
    hints: &Hints,
    progress: &Progress,
) -> Result<Reading, Diagnostic> {
    check_length(bytes, bytes.len() as u64)?;
    let mut reader = Reader::new(hints, progress);
    let format = format.or_else(|| Format::of_binary(bytes));
    if let Some(format) = format
        && let Source::Binary { read, .. } = format.row().source
    {
        read(bytes, &mut reader)?;
        return reader.finish(format);
    }
    strangers::check_bytes(bytes)?;
    let text = decode::decode(bytes, &mut reader.log)?;
    if text.chars().all(lines::is_blank) {
        return Err(Diagnostic::new("the file is empty"));
    }
    if let Some(format) = format {
        return read_text(&text, format, reader);
    }
    strangers::check_text(&text)?;
    let reading = detect(&text, hints).and_then(|format| read_text(&text, format, reader));
    reading.map_err(|error| strangers::explain(&text, error))
}

fn read_text(text: &str, format: Format, mut reader: Reader) -> Result<Reading, Diagnostic> {
    if let Source::Text { read, .. } = format.row().source {
        read(text, &mut reader)?;
    }
    reader.finish(format)
}

fn detect(text: &str, hints: &Hints) -> Result<Format, Diagnostic> {
    match format_of_head(text).or_else(|| Format::of_text(text)) {
        // Whoever says which characters are wall means a grid, even one that is drawn with `+-|`.
        None | Some(Format::Micromouse | Format::Poj3083) if hints.wall.is_some() => Ok(Format::Grid),
        Some(Format::Uva816 | Format::Poj3083) if hints.costs && blocks::grid::has_costs(text) => Ok(Format::Grid),
        Some(format) => Ok(format),
        None => {
            Err(Diagnostic::new(format!("this is not a maze file: the known formats are {}", Format::names("and"))))
        }
    }
}

/// A judge's file or a bare grid shows what it is at its head, which spares several passes over a long one.
fn format_of_head(text: &str) -> Option<Format> {
    if text.len() <= 4 * HEAD {
        return None;
    }
    let (head, _) = text[..text.floor_char_boundary(HEAD)].rsplit_once('\n')?;
    if blocks::grid::is_bare(head) {
        return Some(Format::Grid);
    }
    Format::of_text(head).filter(|format| format.holds_many())
}

impl AnyFormat {
    /// As [`read_with_own_ends`], in this format.
    pub fn read(self, bytes: &[u8], hints: &Hints, progress: &Progress) -> Result<Reading, Diagnostic> {
        let problem = match self {
            Self::BuiltIn(format) => return read_with_own_ends(bytes, Some(format), hints, progress),
            Self::Described(problem) => problem,
        };
        check_length(&[], bytes.len() as u64)?;
        let mut reader = Reader::new(hints, progress);
        let text = decode::decode(bytes, &mut reader.log)?;
        described::read(problem, &text, &mut reader)?;
        reader.finish(self)
    }

    /// Reads a file that is meant for the judge whose format this is. A described input cannot be told from its
    /// content, so it is tried first. Its error stands unless the file is clearly of another kind.
    pub fn read_or_detect(self, bytes: &[u8], hints: &Hints, progress: &Progress) -> Result<Reading, Diagnostic> {
        let detect = || read_with_own_ends(bytes, None, hints, progress);
        if matches!(self, Self::BuiltIn(_)) {
            return detect();
        }
        self.read(bytes, hints, progress).or_else(|error| {
            let is_clear = |reading: &Reading| {
                let is_plain = reading.is_whole() && reading.repairs().is_empty();
                is_plain
                    || hints.wall.is_some()
                    || !matches!(reading.format(), Format::Grid | Format::Poj3083 | Format::Num)
            };
            detect().ok().filter(is_clear).ok_or(error)
        })
    }
}

/// Reads a picture that is already decoded, such as one from the clipboard.
pub fn read_picture(picture: &Picture, hints: &Hints, progress: &Progress) -> Result<Reading, Diagnostic> {
    let mut reader = Reader::new(hints, progress);
    picture::read(picture, &mut reader)?;
    reader.finish(Format::Png)?.with_ends(hints, ..)
}

/// Refuses a file of `length` bytes that begins with `head`, if it is too long to be read.
pub fn check_length(head: &[u8], length: u64) -> Result<(), Diagnostic> {
    if length <= MAX_BYTES || ron::is_ron(&String::from_utf8_lossy(&head[..head.len().min(4096)])) {
        return Ok(());
    }
    Err(limits::too_long("is"))
}

const fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
