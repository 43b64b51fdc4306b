//! Reading a Moving AI map. It is a grid with a known legend, which the user can overrule as for any other grid.

use super::legend::Legend;
use super::sheet::Sheet;
use crate::base::words::counted;
use crate::format::diagnostic::Kind;
use crate::format::lines::{Line, Lines, number, quoted, wrong_length};
use crate::format::reading::Reader;
use crate::format::table::Likeness;
use crate::format::{Diagnostic, Meaning};
use crate::maze::Size;

/// Ground and swamp.
const FLOOR: &str = ".GSgs";
/// Out of bounds, trees and water.
const WALL: &str = "@OTWotw";

/// What follows `key` on a line of two words.
fn value<'a>(line: &'a Line, key: &str) -> Option<&'a str> {
    let (word, value) = line.trimmed().split_once(' ')?;
    (word.eq_ignore_ascii_case(key) && line.words().count() == 2).then(|| value.trim_ascii())
}

pub fn recognise(text: &str) -> Likeness {
    let head: Vec<Line> = Lines::new(text).filled().take(16).collect();
    let has = |key| head.iter().any(|line| value(line, key).is_some());
    Likeness::sure_if(has("type") && (has("height") || has("width")))
}

fn read_header(lines: &mut Lines, reader: &mut Reader) -> Result<Size, Diagnostic> {
    let (mut width, mut height) = (None, None);
    while let Some(line) = lines.next_filled(&mut reader.log) {
        let side = |word: &str| {
            number(word).ok_or_else(|| line.about(word, format!("expected a number, but found {}", quoted(word))))
        };
        if let Some(word) = value(&line, "width") {
            width = Some(side(word)?);
        } else if let Some(word) = value(&line, "height") {
            height = Some(side(word)?);
        } else if line.trimmed().eq_ignore_ascii_case("map") {
            let (width, height) =
                width.zip(height).ok_or_else(|| line.error("expected `height` and `width` above `map`"))?;
            return reader.admit(width, height, line.number);
        } else if value(&line, "type").is_none() {
            line.skip(&mut reader.log);
        }
    }
    Err(lines.ends("the file ends before the line `map`"))
}

pub fn read(text: &str, reader: &mut Reader) -> Result<(), Diagnostic> {
    let mut lines = Lines::new(text);
    let size = read_header(&mut lines, reader)?;
    let (width, height) = (size.width() as usize, size.height() as usize);
    let mut sheet = Sheet::default();
    for y in 0..height {
        lines.report(&reader.progress)?;
        let Some(line) = lines.next_filled(&mut reader.log) else {
            return Err(lines.ends(format!("the file ends after {y} of its {}", counted(height, "row"))));
        };
        line.note_folding(&mut reader.log);
        let row = line.trimmed();
        let found = row.chars().count();
        if found != width {
            return Err(line.about(line.end(), wrong_length(found, width, "cell")));
        }
        sheet.push_row(&line, width, row.matches(|_| true).map(|cell| (cell, cell)))?;
    }
    while let Some(line) = lines.next_filled(&mut reader.log) {
        if line.trimmed().len() == width && line.trimmed().chars().all(|c| FLOOR.contains(c) || WALL.contains(c)) {
            return Err(line.error(format!("a row too many: the height is {height}")));
        }
        line.skip(&mut reader.log);
    }

    let mut legend = Legend::hinted(&sheet, reader.hints)?;
    if reader.hints.wall.is_none() {
        WALL.matches(|_| true).for_each(|terrain| legend.settle(terrain, Meaning::Wall));
        if let Some((_, odd)) = legend.unsettled().into_iter().find(|(_, entry)| !FLOOR.contains(&entry.text)) {
            return Err(odd.first.clone().saying(format!("{} is not one of . G S @ O T W", quoted(&odd.text))));
        }
    }
    let meanings = legend.finish()?;
    reader
        .log
        .warn(Kind::Guess, || Diagnostic::new("a Moving AI map has no start or goal, and moves here are four-way"));
    let mut maze = sheet.maze(&meanings);
    if reader.hints.costs {
        sheet.set_costs(&mut maze, &meanings);
    }
    sheet.deliver(maze, &meanings, reader);
    Ok(())
}
