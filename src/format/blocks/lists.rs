//! Finding a grid in JSON or in a program's source: a list of lists, or a list of strings.

use super::fields::bare;
use super::sheet::Sheet;
use crate::format::Diagnostic;
use crate::format::diagnostic::{Kind, Log};
use crate::format::lines::Line;
use crate::words::counted;

/// Brackets that nest deeper than this hold no maze.
const MAX_DEPTH: usize = 32;

/// A list of values, or the characters of a string.
struct Row<'a> {
    line: &'a Line<'a>,
    cells: Vec<&'a str>,
    is_string: bool,
}

/// What an open bracket holds so far.
#[derive(Default)]
struct List<'a> {
    line: Option<&'a Line<'a>>,
    values: Vec<&'a str>,
    rows: Vec<Row<'a>>,
}

impl List<'_> {
    fn cells(&self) -> usize {
        if self.rows.len() < 2 { 0 } else { self.rows.iter().map(|row| row.cells.len()).sum() }
    }
}

/// Walks through the brackets, strings and words of a text, and keeps the lists that have rows.
struct Scanner<'a> {
    open: Vec<List<'a>>,
    closed: Vec<List<'a>>,
}

impl<'a> Scanner<'a> {
    fn scan(&mut self, line: &'a Line<'a>) -> Option<()> {
        let mut rest = line.trimmed();
        while let Some(c) = rest.chars().next() {
            let string = rest[c.len_utf8()..].find(c).filter(|_| matches!(c, '"' | '\''));
            let length = match (c, string) {
                (_, Some(end)) => {
                    self.take_string(line, &rest[1..=end]);
                    end + 2
                }
                ('[' | '(' | '{', _) if self.open.len() == MAX_DEPTH => return None,
                ('[' | '(' | '{', _) => {
                    self.open.push(List { line: Some(line), ..List::default() });
                    1
                }
                (']' | ')' | '}', _) => {
                    self.close();
                    1
                }
                (' ' | ',' | ';' | '"' | '\'', _) => 1,
                _ if rest.starts_with("//") || rest.starts_with("# ") => break,
                _ => {
                    let end = rest.find([' ', ',', ';', '[', ']', '(', ')', '{', '}']).unwrap_or(rest.len());
                    self.open.last_mut()?.values.push(&rest[..end]);
                    end
                }
            };
            rest = &rest[length..];
        }
        Some(())
    }

    fn take_string(&mut self, line: &'a Line<'a>, string: &'a str) {
        let Some(list) = self.open.last_mut() else { return };
        list.values.push(string);
        if string.chars().count() > 2 {
            let cells = string.char_indices().map(|(at, c)| &string[at..at + c.len_utf8()]).collect();
            list.rows.push(Row { line, cells, is_string: true });
        }
    }

    fn close(&mut self) {
        let [.., parent, list] = &mut self.open[..] else { return };
        let mut list = std::mem::take(list);
        if let ([_], [_]) = (&list.rows[..], &list.values[..]) {
            // A string that is passed to a function, as in `list("#.#")`.
            parent.rows.append(&mut list.rows);
        } else if let Some(line) = list.line
            && list.values.len() > 1
            && list.rows.iter().all(|row| row.is_string)
        {
            parent.rows.push(Row { line, cells: std::mem::take(&mut list.values), is_string: false });
        }
        if list.cells() > 0 {
            self.closed.push(list);
        }
        self.open.pop();
    }
}

/// The grid among `lines`, if they have one.
pub fn find<'a>(lines: &'a [Line<'a>], log: &mut Log) -> Result<Option<Sheet>, Diagnostic> {
    let is_code = |line: &Line| line.text.contains(['[', '{', '(', '"']);
    if !lines.iter().any(is_code) {
        return Ok(None);
    }
    let mut scanner = Scanner { open: vec![List::default()], closed: Vec::new() };
    if lines.iter().try_for_each(|line| scanner.scan(line)).is_none() {
        return Ok(None);
    }
    let unclosed = scanner.open.split_off(1);
    let mut grids: Vec<(List, bool)> = (scanner.closed.into_iter().chain(scanner.open).map(|list| (list, true)))
        .chain(unclosed.into_iter().map(|list| (list, false)))
        .filter(|(list, _)| list.cells() >= 9 && sheet_of(&list.rows).is_ok_and(|sheet| sheet.is_maze_like()))
        .collect();
    grids.sort_by_key(|(list, _)| std::cmp::Reverse(list.cells()));
    let Some((List { rows, .. }, is_closed)) = grids.first() else { return Ok(None) };
    if !is_closed {
        return Err(rows[rows.len() - 1].line.error("the file ends before this list of rows does"));
    }
    for (other, _) in grids[1..].iter().filter(|(other, _)| other.rows.len() == rows.len()) {
        log.warn(Kind::SkippedText, || other.rows[0].line.error("skipped a further list of rows"));
    }
    let width = rows[0].cells.len();
    if let Some(row) = rows.iter().find(|row| row.cells.len() != width) {
        return Err(row
            .line
            .about(row.cells[0], format!("the row has {}, not {width}", counted(row.cells.len(), "cell"))));
    }
    sheet_of(rows).map(Some)
}

fn sheet_of(rows: &[Row]) -> Result<Sheet, Diagnostic> {
    let mut sheet = Sheet::default();
    for row in rows {
        let cells = row.cells.iter().map(|&cell| (if row.is_string { cell } else { bare(cell) }, cell));
        sheet.push_row(row.line, rows[0].cells.len(), cells)?;
    }
    Ok(sheet)
}
