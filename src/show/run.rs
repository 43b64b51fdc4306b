//! Which algorithms are at work, and with which options.

use crate::progress::{Cancelled, Progress};
use crate::solve::recording::{Algorithm, Estimate, PLAIN_WEIGHT, Recording, Tenths};
use crate::solve::{CompassOrder, Puzzle};

/// One algorithm at work, or two side by side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Run {
    pub algorithm: Algorithm,
    /// The algorithm that runs on the right.
    pub compared: Option<Algorithm>,
    /// The weight on A*'s estimate, in tenths.
    pub weight: u32,
    pub estimate: Estimate,
    /// The order of neighbours by compass. Without one, a search tries them in the order of their turns.
    pub compass: Option<CompassOrder>,
    /// Whether the class is asked what comes next. The queue is then hidden.
    pub is_question: bool,
}

impl Run {
    pub const fn of(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            compared: None,
            weight: PLAIN_WEIGHT,
            estimate: Estimate::Manhattan,
            compass: None,
            is_question: false,
        }
    }

    /// When A* is compared with A*, the weight applies to the right-hand side only.
    pub fn search(self, side: usize) -> Option<Search> {
        let algorithm = if side == 0 { self.algorithm } else { self.compared? };
        let is_the_unweighted_twin = side == 0 && self.compared == Some(algorithm);
        let weight = if algorithm.takes_weight() && !is_the_unweighted_twin { self.weight } else { PLAIN_WEIGHT };
        Some(Search { algorithm, weight })
    }

    pub fn searches(self) -> impl Iterator<Item = Search> {
        (0..2).filter_map(move |side| self.search(side))
    }
}

/// The algorithm on one side of a run, with everything that its recording depends on besides the maze.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Search {
    pub algorithm: Algorithm,
    pub weight: u32,
}

impl Search {
    /// The algorithm's name, and its weight if it has one.
    pub fn heading(self) -> String {
        if self.weight == PLAIN_WEIGHT {
            return self.algorithm.label();
        }
        format!("{}, h × {}", self.algorithm.label(), Tenths(self.weight.into()))
    }

    pub fn record(self, puzzle: Puzzle, progress: &Progress) -> Result<Recording, Cancelled> {
        Recording::weighted(puzzle, self.algorithm, self.weight, progress)
    }
}
