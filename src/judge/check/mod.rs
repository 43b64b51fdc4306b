//! Judging somebody's output, maze by maze.

mod counts;
mod mistakes;
mod routes;

use std::fmt;

pub use mistakes::{Coverage, Mistake, coverage};

use super::Judge;
use crate::maze::Cell;
use crate::progress::{Cancelled, Progress};
use crate::solve::{Puzzle, Route};
use crate::words::{clipped, counted, grouped};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    Layout,
    IllegalMove,
    NotShortest,
    FalseNoSolution,
    WrongCount,
    Missing,
}

impl Verdict {
    pub const fn label(self) -> &'static str {
        [
            "accepted",
            "layout error",
            "illegal move",
            "not shortest",
            "false \"no solution\"",
            "wrong count",
            "missing output",
        ][self as usize]
    }
}

/// The verdict on one maze.
#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    pub verdict: Verdict,
    pub detail: String,
    /// The well-known mistakes that give this very answer.
    pub mistakes: Vec<Mistake>,
    /// The route that was given, as far as it is legal.
    pub walked: Option<Route>,
    /// The illegal move: from where, to where.
    pub fault: Option<(Cell, Cell)>,
}

impl Finding {
    fn new(verdict: Verdict, detail: impl Into<String>) -> Self {
        Self { verdict, detail: detail.into(), mistakes: Vec::new(), walked: None, fault: None }
    }

    /// The verdict on an answer whose content is right.
    fn by_layout(given: &str, expected: &str) -> Self {
        let mut pairs = given.lines().map(Some).chain([None]).zip(expected.lines().map(Some).chain([None]));
        let shown =
            |line: Option<&str>| line.map_or_else(|| "nothing".into(), |line| format!("{:?}", clipped(line, 100)));
        match pairs.find(|(given, expected)| given != expected) {
            None => Self::new(Verdict::Accepted, ""),
            Some((given, expected)) => {
                Self::new(Verdict::Layout, format!("expected {}, found {}", shown(expected), shown(given)))
            }
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.verdict.label(), if self.detail.is_empty() { "" } else { ": " }, self.detail)?;
        let names: Vec<&str> = self.mistakes.iter().map(|mistake| mistake.label()).collect();
        if names.is_empty() { Ok(()) } else { write!(f, ". This is what {} gives", names.join(", or ")) }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Report {
    pub findings: Vec<Finding>,
    /// Output that belongs to no maze: its line number and its text.
    pub extra: Vec<(usize, String)>,
}

impl Report {
    pub fn is_accepted(&self) -> bool {
        self.extra.is_empty() && self.findings.iter().all(|finding| finding.verdict == Verdict::Accepted)
    }

    pub fn summary(&self) -> String {
        let accepted = self.findings.iter().filter(|finding| finding.verdict == Verdict::Accepted).count();
        let extra = if self.extra.is_empty() { "" } else { ", and there is extra output" };
        if accepted == self.findings.len() {
            format!("{} right{extra}", counted(accepted, "maze"))
        } else {
            format!("{} of {} right{extra}", grouped(accepted), counted(self.findings.len(), "maze"))
        }
    }
}

/// Judges `output`, whose lines end in `\n`. Blank lines at its very end do not count.
pub fn check(judge: Judge, puzzles: &[Puzzle], output: &str, progress: &Progress) -> Result<Report, Cancelled> {
    let output = output.trim_end_matches('\n');
    match judge {
        Judge::Uva816 => routes::check(puzzles, output, progress),
        Judge::Poj3083 => counts::check(puzzles, output, progress),
    }
}
