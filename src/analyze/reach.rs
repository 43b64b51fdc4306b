//! Where a walk can get to, and where it can still reach a goal from.

use std::collections::VecDeque;

use crate::maze::{Arrival, Cell, Heading, Headings, Maze, Position, Size};
use crate::progress::{Cancelled, Progress};
use crate::solve::Puzzle;

/// The count of shortest routes stops here, the last whole number that JSON holds exactly.
pub const MANY_ROUTES: u64 = 1 << 53;

/// The arrivals that a walk from the start can make.
#[derive(Debug, Clone, PartialEq)]
pub struct Reach {
    size: Size,
    /// For each cell, a bit for each heading that is reached, and above those, for each that is safe.
    lanes: Vec<u8>,
    /// The fewest moves to each cell, plus one. Empty unless asked for.
    distances: Vec<u32>,
    pub farthest: u32,
    pub states: usize,
    pub shortest_routes: u64,
}

impl Reach {
    pub fn new(puzzle: Puzzle, with_distances: bool, progress: &Progress) -> Result<Self, Cancelled> {
        let (maze, size) = (puzzle.maze, puzzle.maze.size());
        let distances = vec![0; if with_distances { size.cells() } else { 0 }];
        let mut reach =
            Self { size, lanes: vec![0; size.cells()], distances, farthest: 0, states: 0, shortest_routes: 0 };
        // Each position with the number of shortest routes to it.
        let (mut layer, mut next) = (vec![(puzzle.origin(), 1)], Vec::new());
        for distance in 0.. {
            progress.report(reach.states, 4 * size.cells())?;
            if reach.shortest_routes == 0 {
                let arriving = layer.iter().filter(|(position, _)| maze.ends_walk(*position));
                reach.shortest_routes = arriving.fold(0, |sum, (_, routes)| MANY_ROUTES.min(sum + routes));
                // Routes merge within a cell, so its arrivals must be taken together.
                layer.sort_unstable_by_key(|(position, _)| size.index(position.cell()));
            }
            for together in layer.chunk_by(|a, b| a.0.cell() == b.0.cell()) {
                reach.leave(maze, together, distance, &mut next);
            }
            if next.is_empty() {
                break;
            }
            reach.states += next.len();
            std::mem::swap(&mut layer, &mut next);
            next.clear();
        }
        Ok(reach)
    }

    fn leave(&mut self, maze: &Maze, together: &[(Position, u64)], distance: u32, next: &mut Vec<(Position, u64)>) {
        let cell = together[0].0.cell();
        if let Some(slot @ 0) = self.distances.get_mut(self.size.index(cell)) {
            (*slot, self.farthest) = (distance + 1, distance);
        }
        let mut routes = [0; 4];
        for &(position, count) in together.iter().filter(|(position, _)| !maze.ends_walk(*position)) {
            maze.exits(position).iter().for_each(|way| routes[way as usize] += count);
        }
        for (way, routes) in Heading::ALL.into_iter().zip(routes).filter(|&(_, routes)| routes > 0) {
            let arrival = Arrival::leaving(cell, way);
            if !self.reached(arrival.cell).contains(way) {
                self.lanes[self.size.index(arrival.cell)] |= 1 << way as u8;
                next.push((arrival.into(), routes.min(MANY_ROUTES)));
            }
        }
    }

    /// The headings with which one can arrive in `cell`.
    #[inline]
    pub fn reached(&self, cell: Cell) -> Headings {
        Headings::from_bits(self.lanes[self.size.index(cell)])
    }

    pub fn distance(&self, cell: Cell) -> Option<u32> {
        self.distances.get(self.size.index(cell))?.checked_sub(1)
    }

    /// Marks the reached arrivals from which a goal can be reached, and counts them.
    pub(super) fn mark_safe(&mut self, maze: &Maze, progress: &Progress) -> Result<usize, Cancelled> {
        let (mut pending, mut safe) = (VecDeque::new(), 0);
        let mut mark = |reach: &mut Self, arrival: Arrival, pending: &mut VecDeque<Arrival>| {
            reach.lanes[reach.size.index(arrival.cell)] |= 0x10 << arrival.heading as u8;
            pending.push_back(arrival);
            safe += 1;
        };
        for &cell in maze.goals() {
            self.reached(cell).iter().for_each(|heading| mark(self, Arrival { cell, heading }, &mut pending));
        }
        while let Some(onward) = pending.pop_front() {
            progress.check()?;
            let cell = onward.origin();
            for arrival in self.unsafe_headings(cell).iter().map(|heading| Arrival { cell, heading }) {
                if maze.exits(arrival.into()).contains(onward.heading) {
                    mark(self, arrival, &mut pending);
                }
            }
        }
        Ok(safe)
    }

    pub(super) fn unsafe_headings(&self, cell: Cell) -> Headings {
        let lanes = self.lanes[self.size.index(cell)];
        Headings::from_bits(lanes & !(lanes >> 4))
    }
}
