//! Telling a text's format from its content.

use super::lines::{Line, Lines};
use super::{Diagnostic, Format, micromouse, poj3083, ron, rows, uva816};

pub fn detect(text: &str) -> Result<Format, Diagnostic> {
    if ron::is_ron(text) {
        return Ok(Format::Ron);
    }
    let mut has_size = false;
    for (line, below) in worded_lines(text) {
        if uva816::is_start_line(&line) {
            return Ok(Format::Uva816);
        }
        has_size = has_size
            || (poj3083::size_line(&line).is_some() && below.peek().is_some_and(|row| rows::resembles_row(&row)));
    }
    let mut lines = Lines::new(text).filled();
    let has_dashes = memchr::memchr3(b'-', 0xE2, 0xEF, text.as_bytes()).is_some();
    if has_dashes && lines.clone().any(|line| micromouse::is_wall_of_posts(&line)) {
        Ok(Format::Micromouse)
    } else if has_size {
        Ok(Format::Poj3083)
    } else if lines.any(|line| rows::is_row(&line)) {
        Ok(Format::Grid)
    } else if worded_lines(text).any(|(line, _)| uva816::is_sign_line(&line) || uva816::is_broken_start_line(&line)) {
        // Its start line is broken, and that reader can say how.
        Ok(Format::Uva816)
    } else {
        Err(Diagnostic::new(
            "this is not a maze file: the known formats are ron, uva816, poj3083, grid, micromouse and png",
        ))
    }
}

/// The lines that may have several words, leaping over the rows that make up most of a big file.
fn worded_lines(text: &str) -> impl Iterator<Item = (Line<'_>, Lines<'_>)> {
    let (mut rest, ascii) = (text, text.is_ascii());
    std::iter::from_fn(move || {
        let bytes = rest.as_bytes();
        let gap = if ascii { memchr::memchr2(b' ', b'\t', bytes)? } else { bytes.first().map(|_| 0)? };
        let start = memchr::memrchr(b'\n', &bytes[..gap]).map_or(0, |end| end + 1);
        let (line, after) = rest[start..].split_once('\n').unwrap_or((&rest[start..], ""));
        rest = after;
        Some((Line::new(0, line), Lines::new(after)))
    })
}
