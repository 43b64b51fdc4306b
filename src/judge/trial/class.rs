//! A class's outcomes as a table for a spreadsheet.

use super::Outcome;
use crate::judge::check::{Mistake, printable_line};
use crate::spreadsheet;

/// A row for each program's name and outcome.
pub fn csv(rows: &[(String, &Outcome)]) -> Vec<u8> {
    let cells = |(program, outcome): &(String, &Outcome)| {
        let cause = outcome.cause.map_or("", Mistake::id);
        [program, outcome.verdict.id(), cause, &outcome.summary].map(printable_line)
    };
    spreadsheet::csv(["program", "verdict", "cause", "summary"], rows.iter().map(cells))
}
