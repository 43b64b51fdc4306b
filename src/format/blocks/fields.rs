//! Finding a grid of fields in a text: CSV, TSV, or numbers between spaces.

use std::collections::{BTreeMap, BTreeSet};

use super::sheet::Sheet;
use crate::format::Diagnostic;
use crate::format::diagnostic::{Kind, Log};
use crate::format::lines::Line;
use crate::words::counted;

/// A field without its quotes, and a whole number without its decimals.
pub fn bare(field: &str) -> &str {
    let field = field.trim_matches([' ', '"', '\'']).trim_end_matches('\u{FE0F}');
    let as_number = field.replace(',', ".").parse::<f64>();
    match as_number {
        Ok(0.0) => "0",
        Ok(1.0) => "1",
        Ok(number) if number.fract() == 0.0 && !field.contains(['e', 'E']) => {
            field.split(['.', ',']).next().unwrap_or(field)
        }
        _ => field,
    }
}

fn split<'a>(line: &'a Line, separator: char) -> Vec<&'a str> {
    match separator {
        ' ' => line.words().collect(),
        // Folding has made spaces of the tabs.
        '\t' => line.raw.split('\t').collect(),
        _ => line.trimmed().split(separator).collect(),
    }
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
        let is_short = |field: &&str| bare(field).chars().count() <= 5;
        let fields_of = |line: &'a Line<'a>| {
            let has_separator = if separator == '\t' {
                line.raw.trim_end_matches(' ').contains('\t')
            } else {
                line.trimmed().contains(separator)
            };
            let fields = if has_separator { split(line, separator) } else { Vec::new() };
            let is_row = 2 * fields.iter().filter(|field| is_short(field)).count() > fields.len();
            if is_row { fields.len() } else { 0 }
        };
        let widths: Vec<usize> = lines.iter().map(fields_of).collect();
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
        // A line next to the rows that is nearly as wide is a row with a slip in it.
        let near = first.saturating_sub(1)..lines.len().min(last + 2);
        let is_slip = |&index: &usize| {
            let is_inside = (first..=last).contains(&index);
            let is_like_a_row = widths[index] > 2
                && widths[index].abs_diff(width) <= width / 4
                && split(&lines[index], separator).iter().all(|field| bare(field).chars().count() <= 2)
                && !is_heading(split(&lines[index], separator).into_iter());
            widths[index] != width && (is_inside || is_like_a_row)
        };
        let table = Self { rows };
        match near.into_iter().find(is_slip) {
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
        self.drop_spacers();
    }

    /// An empty row or column is floor only in a table where other empty fields are.
    fn drop_spacers(&mut self) {
        let is_empty = |field: &&str| bare(field).is_empty();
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
