//! Slides: what is on show at one moment of a talk.

mod pictures;
mod saved;
#[cfg(test)]
mod tests;

pub use pictures::pdf;

use crate::draw::Overlay;
use crate::maze::Area;
use crate::solve::Solver;
use crate::solve::recording::Algorithm;

/// A slide does not name its maze. It travels beside one, and so follows it through edits.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Slide {
    pub caption: String,
    /// For the speaker alone. No figure shows them.
    pub notes: String,
    pub run: Option<Run>,
    pub routes: Vec<Solver>,
    pub overlay: Option<Overlay>,
    pub zoom: Option<Area>,
    pub shows: Shows,
}

/// A moment in an algorithm's run. A step past the end of the run means its end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Run {
    pub algorithm: Algorithm,
    /// The algorithm that runs on the right.
    pub compared: Option<Algorithm>,
    pub step: usize,
    pub plays_to: Option<usize>,
    /// The weight on A*'s estimate, in tenths.
    pub weight: u32,
}

/// What is on show of a run, besides its colours.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shows {
    pub code: bool,
    pub queue: bool,
    pub parents: bool,
    pub numbers: bool,
    pub tree: bool,
    pub graph: bool,
}

impl Default for Shows {
    fn default() -> Self {
        Self { code: true, queue: true, parents: false, numbers: true, tree: false, graph: false }
    }
}
