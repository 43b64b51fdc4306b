//! What a solver finds.

use crate::maze::{Arrival, Cell, Heading};
use crate::words::counted;

/// A walk through a maze.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Route {
    pub(crate) start: Cell,
    // One byte a move, since a wall follower may take a hundred million.
    pub(crate) headings: Vec<Heading>,
}

impl Route {
    /// The number of moves, which is one fewer than the number of cells.
    pub fn moves(&self) -> usize {
        self.headings.len()
    }

    /// The cells in the order walked, with the start, the end and any repeats.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        std::iter::once(self.start).chain(self.arrivals().map(|arrival| arrival.cell))
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.headings.len() + 1
    }

    pub(crate) fn arrivals(&self) -> impl Iterator<Item = Arrival> + '_ {
        self.headings.iter().scan(self.start, |cell, &heading| {
            *cell = cell.ahead(heading);
            Some(Arrival { cell: *cell, heading })
        })
    }

    pub(crate) fn end(&self) -> Cell {
        self.headings.iter().fold(self.start, |cell, &heading| cell.ahead(heading))
    }
}

/// How a solver's attempt ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// It arrived on a goal.
    Reached,
    /// No route leads to a goal.
    NoRoute,
    /// The wall follower had no legal move.
    Stuck,
    /// The wall follower came to a cell a second time with the same heading.
    Loops,
}

/// The result of [`solve`](crate::solve()).
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solution {
    pub(crate) outcome: Outcome,
    pub(crate) route: Option<Route>,
}

impl Solution {
    /// How the attempt ended.
    pub const fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The route, or a follower's walk however it ended. `None` for [`Outcome::NoRoute`].
    pub const fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    pub(crate) fn of_search(route: Option<Route>) -> Self {
        Self { outcome: if route.is_some() { Outcome::Reached } else { Outcome::NoRoute }, route }
    }

    /// The route, if it arrives.
    pub(crate) fn arriving(&self) -> Option<&Route> {
        self.route().filter(|_| self.outcome == Outcome::Reached)
    }

    pub(crate) fn in_words(&self) -> String {
        let Some(route) = &self.route else { return "no route".into() };
        let cells = counted(route.cell_count(), "cell");
        match self.outcome {
            Outcome::Stuck => format!("stuck at {}", route.end()),
            Outcome::Loops => format!("loops after {cells}"),
            Outcome::Reached | Outcome::NoRoute => format!("{cells}, {}", counted(route.moves(), "move")),
        }
    }
}

/// The maze cannot be solved yet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unfinished {
    /// It lacks a start.
    #[error("it has no start")]
    NoStart,
    /// It lacks a goal.
    #[error("it has no goal")]
    NoGoal,
}
