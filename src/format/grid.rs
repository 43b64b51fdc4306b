//! One maze as bare rows.

use super::Diagnostic;
use super::diagnostic::Kind;
use super::lines::{Line, Lines};
use super::reading::Reader;
use super::rows::{self, Rows};
use crate::maze::{MAX_SIDE, Maze, Size};
use crate::progress::{Cancelled, Progress};
use crate::words::grouped;

pub fn read(text: &str, reader: &mut Reader) -> Result<(), Diagnostic> {
    let mut lines = Lines::new(text);
    let Some(first) = lines.filled().find(rows::is_row) else { return Ok(()) };
    // A line next to the rows that looks like one is a row with a slip in it, not a title.
    let belongs = |line: &Line| {
        rows::resembles_row(line)
            || (line.text.contains(['#', '.'])
                && rows::width(line) == rows::width(&first)
                && !line.trimmed().contains(' '))
    };
    while let Some(line) = lines.peek().filter(|line| !belongs(line)) {
        lines.next_filled(&mut reader.log);
        line.skip(&mut reader.log);
    }
    let block = lines.filled().take_while(belongs);
    let rows = if block.clone().any(|line| line.text.contains('.')) {
        read_dotted(&first, &mut lines, belongs, reader)?
    } else {
        read_spaced(block, &mut lines, reader)?
    };
    let mut interruption: Option<Line> = None;
    while let Some(line) = lines.next_filled(&mut reader.log) {
        if let Some(odd) = interruption.as_ref().filter(|_| rows::is_row(&line) && line.text.contains(['#', '.'])) {
            return Err(
                odd.error(format!("expected a row of # . S E, as more rows follow, but found {}", odd.quoted()))
            );
        }
        line.skip(&mut reader.log);
        interruption.get_or_insert(line);
    }
    let size = reader.admit(rows.width() as u64, rows.height() as u64, first.number)?;
    let (maze, places) = rows.into_maze(size);
    reader.push_unnamed(maze, places);
    Ok(())
}

fn check_sides(width: usize, height: usize, line: &Line) -> Result<(), Diagnostic> {
    let too = match Size::new(width as u64, height as u64) {
        Ok(_) => return Ok(()),
        Err(_) if width > MAX_SIDE as usize => "cells in a row",
        Err(_) => "rows",
    };
    Err(line.error(format!("there are more {too} than the limit of {}", grouped(MAX_SIDE as usize))))
}

fn read_dotted(
    first: &Line,
    lines: &mut Lines,
    belongs: impl Fn(&Line) -> bool,
    reader: &mut Reader,
) -> Result<Rows, Diagnostic> {
    let width = rows::width(first);
    check_sides(width, 1, first)?;
    let mut rows = Rows::new(width, first.number);
    loop {
        lines.report(reader.progress)?;
        if rows.height() < MAX_SIDE as usize && rows.take_clean(lines) {
            continue;
        }
        let Some(line) = lines.peek().filter(&belongs) else { return Ok(rows) };
        lines.next_filled(&mut reader.log);
        check_sides(width, rows.height() + 1, &line)?;
        rows.take(&line, &mut reader.log)?;
    }
}

/// With no `.` anywhere, spaces are floor, and editors are apt to trim them from the end of a row.
fn read_spaced<'a>(
    block: impl Iterator<Item = Line<'a>>,
    lines: &mut Lines,
    reader: &mut Reader,
) -> Result<Rows, Diagnostic> {
    let (mut indent, mut end, mut span) = (usize::MAX, 0, None);
    for (index, line) in block.enumerate() {
        let text = line.text.trim_ascii_end();
        indent = indent.min(text.len() - text.trim_ascii_start().len());
        end = end.max(text.chars().count());
        check_sides(end - indent, index + 1, &line)?;
        span.get_or_insert((line.number, 0)).1 = line.number;
    }
    let ((first, last), width) = (span.unwrap_or_default(), end.saturating_sub(indent));
    let mut rows = Rows::new(width, first);
    while lines.number < last
        && let Some(raw) = lines.next_raw()
    {
        lines.report(reader.progress)?;
        let line = Line::new(lines.number, raw);
        if line.number < first || (line.trimmed().is_empty() && line.text.len() < end) {
            reader.log.warn(Kind::BlankLine, || line.error("skipped a blank line"));
            continue;
        }
        check_sides(width, rows.height() + 1, &line)?;
        if let Some(at) = raw.trim_matches(char::is_whitespace).find('\t') {
            return Err(line.about(
                line.trimmed().get(at..).unwrap_or_default(),
                "where spaces are floor, a tab could be any number of cells",
            ));
        } else if indent > 0 {
            reader.log.warn(Kind::Spacing, || line.about(&line.text, "skipped the indentation that all rows share"));
        }
        if rows.take_cells(&line, line.text.char_indices().skip(indent).take(width), &mut reader.log)? < width {
            reader.log.warn(Kind::Size, || line.about(line.end(), "the row is short: read the rest of it as floor"));
        }
    }
    Ok(rows)
}

pub fn write(maze: &Maze, progress: &Progress) -> Result<Vec<u8>, Cancelled> {
    let mut out = Vec::with_capacity(maze.size().cells() + usize::from(maze.height()));
    rows::write(maze, &mut out, progress)?;
    Ok(out)
}
