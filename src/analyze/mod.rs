//! Measures of a maze as a puzzle.

mod reach;
#[cfg(test)]
mod tests;

pub use reach::{MANY_ROUTES, Reach};

use crate::maze::{Arrival, Cell, Headings, Maze};
use crate::progress::{Cancelled, Progress};
use crate::solve::{Puzzle, Route, shortest_by_lanes};
use crate::words::counted;

#[derive(Debug, Clone, PartialEq)]
pub struct Analysis {
    pub reach: Reach,
    pub route: Option<Route>,
    /// Another route that is just as short.
    pub rival: Option<Route>,
    /// The arrivals on `route` that offer a choice, in reading order.
    pub decisions: Vec<Arrival>,
    pub traps: usize,
    pub unreachable_signs: usize,
}

impl Analysis {
    pub fn new(puzzle: Puzzle, with_distances: bool, progress: &Progress) -> Result<Self, Cancelled> {
        let maze = puzzle.maze;
        let mut reach = Reach::new(puzzle, with_distances, progress)?;
        let traps = reach.states - reach.mark_safe(maze, progress)?;
        let route = puzzle.shortest(progress)?;
        let mut rival = None;
        for order in [puzzle.order.reversed(), puzzle.order] {
            if reach.shortest_routes > 1 && rival.is_none() {
                rival = shortest_by_lanes(maze, puzzle.origin(), order, progress)?
                    .filter(|other| Some(other) != route.as_ref());
            }
        }
        let arrivals = route.iter().flat_map(Route::arrivals);
        let mut decisions: Vec<Arrival> =
            arrivals.filter(|&at| !maze.is_goal(at.cell) && maze.is_decision(at)).collect();
        decisions.sort_unstable();
        let mut analysis = Self { reach, route, rival, decisions, traps, unreachable_signs: 0 };
        analysis.unreachable_signs =
            maze.all_signs().map(|(cell, _)| analysis.unreachable_signs_at(maze, cell).count()).sum();
        Ok(analysis)
    }

    pub fn moves(&self) -> Option<usize> {
        self.route.as_ref().map(Route::moves)
    }

    pub fn routes_in_words(&self) -> String {
        match self.reach.shortest_routes {
            MANY_ROUTES => "2^53 or more shortest routes".into(),
            routes => counted(routes as usize, "shortest route"),
        }
    }

    /// The headings with which arriving in `cell` is a trap.
    pub fn traps_at(&self, cell: Cell) -> Headings {
        self.reach.unsafe_headings(cell)
    }

    pub fn unreachable_signs_at(&self, maze: &Maze, cell: Cell) -> Headings {
        let signed = maze.signs(cell).iter().fold(0, |bits, (heading, _)| bits | Headings::only(heading).bits());
        Headings::from_bits(signed & !self.reach.reached(cell).bits())
    }
}
