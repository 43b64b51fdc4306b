//! Opening any file: telling what it is, and the readers that have to guess what it means.
//!
//! The exact readers are in `format`. Those here propose readings of somebody else's grid, drawing or picture, and
//! [`choose`] decides among them.

mod choose;
mod detect;
mod grid;
pub mod hand_ins;
mod other_files;
mod picture;
#[cfg(test)]
mod tests;
mod thin_walls;

pub use picture::{Backdrop, Pages, Picture, child};

use crate::base::progress::Progress;
use crate::format::reading::Reader;
use crate::format::{Diagnostic, Format, Hints, Reading, check_length, decode, described, lines};
use detect::Source;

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
/// SVG and PDF are drawn in your own process, with no limit on time, memory or stack. No other process is started.
/// The `turnwise` program does set those limits, so run that on an SVG or a PDF that you do not trust.
///
/// # Errors
/// If the contents are not a maze file, have a mistake in them, or are past a limit.
pub fn read(bytes: &[u8]) -> Result<Reading, Diagnostic> {
    read_hinted(bytes, &Hints::default(), &Progress::default())
}

/// Reads a file's contents as `format`.
///
/// # Errors
/// As for [`read`].
pub fn read_as(bytes: &[u8], format: Format) -> Result<Reading, Diagnostic> {
    format.read(bytes, &Hints::default(), &Progress::default())
}

pub fn read_hinted(bytes: &[u8], hints: &Hints, progress: &Progress) -> Result<Reading, Diagnostic> {
    read_with_own_ends(bytes, None, hints, progress)?.with_ends(hints, ..)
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
    let format = format.or_else(|| detect::binary_format(bytes));
    if let Some(format) = format
        && let Source::Binary { read, .. } = detect::source(format)
    {
        read(bytes, &mut reader)?;
        return reader.finish(format);
    }
    other_files::check_bytes(bytes)?;
    let text = decode::decode(bytes, &mut reader.log).map_err(|error| other_files::explain_bytes(bytes, error))?;
    if text.chars().all(lines::is_blank) {
        return Err(Diagnostic::new("the file is empty"));
    }
    if let Some(format) = format {
        return read_text(&text, format, reader);
    }
    other_files::check_text(&text)?;
    let reading = detect::text_format(&text, hints).and_then(|format| read_text(&text, format, reader));
    reading.map_err(|error| other_files::explain(&text, error))
}

fn read_text(text: &str, format: Format, mut reader: Reader) -> Result<Reading, Diagnostic> {
    match detect::source(format) {
        Source::Text { read, .. } => read(text, &mut reader)?,
        Source::Described(problem) => described::read(problem, text, &mut reader)?,
        Source::Binary { .. } => {}
    }
    reader.finish(format)
}

impl Format {
    /// As [`read_with_own_ends`], in this format.
    pub(crate) fn read(self, bytes: &[u8], hints: &Hints, progress: &Progress) -> Result<Reading, Diagnostic> {
        read_with_own_ends(bytes, Some(self), hints, progress)
    }

    /// Reads a file that is meant for the judge whose format this is. A described input cannot be told from its
    /// content, so it is tried first. Its error stands unless the file is clearly of another kind.
    pub(crate) fn read_or_detect(
        self,
        bytes: &[u8],
        hints: &Hints,
        progress: &Progress,
    ) -> Result<Reading, Diagnostic> {
        let detect = || read_with_own_ends(bytes, None, hints, progress);
        if !matches!(self, Self::Described(_)) {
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

/// Reads the page that `hints` name.
pub fn read_page(pages: &Pages, hints: &Hints, progress: &Progress) -> Result<Reading, Diagnostic> {
    let mut reader = Reader::new(hints, progress);
    picture::read_page(pages.picture(hints.page, progress), pages.count(), &mut reader)?;
    reader.finish(Format::Png)?.with_ends(hints, ..)
}

const fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
