//! Finding a grid of fields in a text: CSV, TSV, or numbers between spaces.

use std::collections::{BTreeMap, BTreeSet};

use super::sheet::Sheet;
use crate::format::Diagnostic;
use crate::format::diagnostic::{Kind, Log};
use crate::format::lines::Line;
use crate::maze::MAX_SIDE;
use crate::words::counted;

/// A field without its quotes, and a whole number without its decimals.
pub fn bare(field: &str) -> &str {
    let field = field.trim_matches([' ', '"', '\'']).trim_end_matches('\u{FE0F}');
    if field.len() < 2 || !field.contains(['.', ',', '+']) {
        return field;
    }
    match field.replace(',', ".").parse::<f64>() {
        Ok(0.0) => "0",
        Ok(1.0) => "1",
        Ok(number) if number.fract() == 0.0 && !field.contains(['e', 'E']) => {
            field.split(['.', ',']).next().unwrap_or(field)
        }
        _ => field,
    }
}

fn split<'a>(line: &'a Line, separator: char) -> Vec<&'a str> {
    // A row past the limit is refused, however far past it is.
    let most = 2 * MAX_SIDE as usize;
    match separator {
        ' ' => line.words().take(most).collect(),
        // Folding has made spaces of the tabs.
        '\t' => line.raw.split('\t').take(most).collect(),
        _ => line.trimmed().split(separator).take(most).collect(),
    }
}

/// How many fields `line` has, or 0 if it is no row of short ones.
fn width(line: &Line, separator: char) -> usize {
    let text = if separator == '\t' { line.raw } else { line.trimmed() };
    if !text.contains(separator) {
        return 0;
    }
    let fields = split(line, separator);
    let short = fields.iter().filter(|field| field.len() <= 5 || bare(field).chars().count() <= 5).count();
    if 2 * short > fields.len() { fields.len() } else { 0 }
}

/// Whether `line` is so like a row of `width` fields that it is one with a slip in it, and no title.
fn is_nearly_a_row(line: &Line, separator: char, width: usize) -> bool {
    let fields = split(line, separator);
    fields.len() > 2
        && fields.len().abs_diff(width) <= width / 4
        && fields.iter().all(|field| bare(field).chars().count() <= 2)
        && !is_heading(fields.into_iter())
}

/// The grid among `lines`, if they have one.
pub fn find(lines: &[Line], log: &mut Log) -> Result<Option<Sheet>, Diagnostic> {
    for separator in [';', ',', '\t', '|', ' '] {
        if let Some(table) = Table::find(lines, separator)?
            && let Some(sheet) = table.into_sheet(log)?
        {
            return Ok(Some(sheet));
        }
    }
    Ok(None)
}

struct Table<'a> {
    rows: Vec<(&'a Line<'a>, Vec<&'a str>)>,
}

impl<'a> Table<'a> {
    fn find(lines: &'a [Line<'a>], separator: char) -> Result<Option<Self>, Diagnostic> {
        let widths: Vec<usize> = lines.iter().map(|line| width(line, separator)).collect();
        let mut rows_of_width = BTreeMap::<usize, usize>::new();
        widths.iter().filter(|&&width| width > 2).for_each(|&width| *rows_of_width.entry(width).or_default() += 1);
        let Some((width, count)) = rows_of_width.into_iter().max_by_key(|&(width, count)| width * count) else {
            return Ok(None);
        };
        let first = widths.iter().position(|&each| each == width).unwrap_or(0);
        let last = widths.iter().rposition(|&each| each == width).unwrap_or(0);
        let rows: Vec<_> = lines[first..=last].iter().map(|line| (line, split(line, separator))).collect();
        if count < 2 || 2 * count <= rows.len() || (separator == ' ' && !are_numbers(&rows, width)) {
            return Ok(None);
        }
        let mut near = first.saturating_sub(1)..lines.len().min(last + 2);
        let is_slip = |&index: &usize| {
            widths[index] != width
                && ((first..=last).contains(&index) || is_nearly_a_row(&lines[index], separator, width))
        };
        let table = Self { rows };
        match near.find(is_slip) {
            Some(index) if table.is_repetitive() => {
                let found = counted(split(&lines[index], separator).len(), "field");
                Err(lines[index].error(format!("the row has {found}, not {width}")))
            }
            Some(_) => Ok(None),
            None => Ok(Some(table)),
        }
    }

    fn is_repetitive(&self) -> bool {
        let fields = || self.rows.iter().flat_map(|(_, fields)| fields);
        4 * fields().collect::<BTreeSet<_>>().len() <= fields().count()
    }

    /// Drops what a spreadsheet puts around the cells: empty rows and columns, a title, and headings.
    fn trim(&mut self, log: &mut Log) {
        let is_empty = |field: &&str| bare(field).is_empty();
        let is_title = |fields: &[&str]| {
            let mut filled = fields.iter().filter(|field| !is_empty(field));
            filled.clone().count() <= 2 && filled.all(|field| bare(field).chars().count() > 2)
        };
        let is_extra = |fields: &[&str]| is_title(fields) || is_heading(fields.iter().copied());
        let first = self.rows.iter().position(|(_, fields)| !is_extra(fields)).unwrap_or(self.rows.len());
        self.rows.drain(..first);
        while self.rows.pop_if(|(_, fields)| is_extra(fields)).is_some() {}
        let Some(width) = self.rows.first().map(|(_, fields)| fields.len()) else { return };

        let column = |x: usize| self.rows.iter().map(move |(_, fields)| fields[x]);
        let is_kept = |&x: &usize| !column(x).all(|field| is_empty(&field)) && !is_heading(column(x));
        let left = (0..width).find(is_kept).unwrap_or(0);
        let right = (0..width).rfind(is_kept).unwrap_or(0);
        if left > 0 {
            log.warn(Kind::SkippedText, || self.rows[0].0.error("skipped the first column, which has no cells"));
        }
        self.rows.iter_mut().for_each(|(_, fields)| *fields = fields[left..=right].to_vec());
        self.drop_sizes();
        self.drop_spacers();
    }

    /// Drops the lines of sizes and coordinates on top, which a spreadsheet pads with empty fields.
    fn drop_sizes(&mut self) {
        let is_empty = |field: &&str| bare(field).is_empty();
        let is_size = |fields: &[&str]| {
            let numbers = fields.iter().take_while(|field| bare(field).parse::<u16>().is_ok()).count();
            numbers <= 2 && fields[numbers..].iter().all(is_empty)
        };
        let sizes = self.rows.iter().take_while(|(_, fields)| is_size(fields)).count();
        let cells = &self.rows[sizes..];
        if cells.len() > sizes && !cells.iter().any(|(_, fields)| fields.iter().any(is_empty)) {
            self.rows.drain(..sizes);
        }
    }

    /// An empty row or column is floor only in a table where other empty fields are.
    fn drop_spacers(&mut self) {
        let is_empty = |field: &&str| bare(field).is_empty();
        if !self.rows.iter().any(|(_, fields)| fields.iter().any(is_empty)) {
            return;
        }
        let width = self.rows.first().map_or(0, |(_, fields)| fields.len());
        let is_filled: Vec<bool> =
            (0..width).map(|x| self.rows.iter().any(|(_, fields)| !is_empty(&fields[x]))).collect();
        let without_spacers = |&(line, ref fields): &(&'a Line<'a>, Vec<&'a str>)| {
            let kept: Vec<&str> =
                fields.iter().zip(&is_filled).filter(|(_, is_filled)| **is_filled).map(|(field, _)| *field).collect();
            (!kept.iter().all(is_empty)).then_some((line, kept))
        };
        let packed: Vec<_> = self.rows.iter().filter_map(without_spacers).collect();
        if !packed.iter().any(|(_, fields)| fields.iter().any(is_empty)) {
            self.rows = packed;
        }
    }

    fn into_sheet(mut self, log: &mut Log) -> Result<Option<Sheet>, Diagnostic> {
        let mut notes = Log::default();
        self.trim(&mut notes);
        let mut sheet = Sheet::default();
        for (line, fields) in &self.rows {
            let pushed = sheet.push_row(line, fields.len(), fields.iter().map(|&field| (bare(field), field)));
            match pushed {
                Err(error) if self.is_repetitive() => return Err(error),
                Err(_) => return Ok(None),
                Ok(()) => {}
            }
        }
        // Bars and commas may be a grid's own characters, with runs of others between them.
        let is_run = |text: &str| text.chars().count() > 1 && !text.contains(char::is_alphanumeric);
        if !sheet.is_maze_like() || sheet.entries.iter().any(|entry| is_run(&entry.text)) {
            return Ok(None);
        }
        log.append(notes);
        Ok(Some(sheet))
    }
}

/// Between spaces, only numbers are fields. Other characters are cells by their column, with spaces for floor.
fn are_numbers(rows: &[(&Line, Vec<&str>)], width: usize) -> bool {
    let fields = || rows.iter().flat_map(|(_, fields)| fields);
    let numbers = || fields().map(|field| bare(field)).filter(|field| field.len() <= 3 && field.parse::<i32>().is_ok());
    let has_two_kinds = numbers().any(|number| Some(number) != numbers().next());
    let is_run = |number: &str| number.len() > 1 && number.bytes().all(|digit| digit == number.as_bytes()[0]);
    4 * numbers().count() >= 3 * width * rows.len() && has_two_kinds && !numbers().any(is_run)
}

/// The names or numbers of columns or rows all differ, as no row of a maze does.
fn is_heading<'a>(fields: impl Iterator<Item = &'a str>) -> bool {
    let mut seen = BTreeSet::new();
    fields.map(bare).filter(|field| !field.is_empty()).all(|field| seen.insert(field)) && seen.len() >= 5
}
