//! A class's outcomes as a table for a spreadsheet.

use super::Outcome;
use crate::judge::check::{Mistake, printable_line};

/// A row for each program's name and outcome.
pub fn csv(rows: &[(String, &Outcome)]) -> Vec<u8> {
    const IN_MEMORY: &str = "writing rows of one length to memory cannot fail";
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(["program", "verdict", "cause", "summary"]).expect(IN_MEMORY);
    for (program, outcome) in rows {
        let cause = outcome.cause.map_or("", Mistake::id);
        table.write_record([program, outcome.verdict.id(), cause, &outcome.summary].map(inert)).expect(IN_MEMORY);
    }
    table.into_inner().expect(IN_MEMORY)
}

/// `text` as a cell that no spreadsheet takes for a formula, even one that splits cells at semicolons.
fn inert(text: &str) -> String {
    let guarded = |part: &str| {
        let first_ink = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_formula = first_ink.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    printable_line(text).split_inclusive(';').map(guarded).collect()
}
