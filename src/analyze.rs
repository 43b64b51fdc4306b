//! Measures of a maze as a puzzle.

use std::collections::VecDeque;

use crate::maze::{Arrival, Cell, Heading, Headings, Maze, Position, Size};
use crate::progress::{Cancelled, Progress};
use crate::solve::{Puzzle, Route, shortest_by_lanes};
use crate::words::counted;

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
    fn mark_safe(&mut self, maze: &Maze, progress: &Progress) -> Result<usize, Cancelled> {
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

    fn unsafe_headings(&self, cell: Cell) -> Headings {
        let lanes = self.lanes[self.size.index(cell)];
        Headings::from_bits(lanes & !(lanes >> 4))
    }
}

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

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use proptest::prelude::*;

    use super::*;
    use crate::progress::to_completion;
    use crate::testing::{config, finished_maze, maze};

    fn analysis(maze: &Maze) -> Analysis {
        to_completion(|p| Analysis::new(Puzzle::new(maze).unwrap(), true, p))
    }

    fn onward(maze: &Maze, from: Position) -> Vec<Arrival> {
        Heading::ALL.into_iter().filter_map(|way| maze.step(from, way).ok()).filter(|_| !maze.ends_walk(from)).collect()
    }

    fn reachable(maze: &Maze, from: Position) -> BTreeSet<Arrival> {
        let (mut seen, mut pending) = (BTreeSet::new(), vec![from]);
        while let Some(position) = pending.pop() {
            pending.extend(onward(maze, position).into_iter().filter(|&next| seen.insert(next)).map(Position::from));
        }
        seen
    }

    /// How many walks of exactly `moves` moves end at a goal, with no marking of any kind.
    fn walks(maze: &Maze, from: Position, moves: usize) -> u64 {
        let mut ends: BTreeMap<Arrival, u64> = onward(maze, from).into_iter().map(|first| (first, 1)).collect();
        for _ in 1..moves {
            for (at, count) in std::mem::take(&mut ends) {
                onward(maze, at.into()).into_iter().for_each(|next| *ends.entry(next).or_default() += count);
            }
        }
        ends.into_iter().filter(|(at, _)| maze.is_goal(at.cell)).map(|(_, count)| count).sum()
    }

    #[test]
    fn decisions_leave_out_u_turns_and_the_goal() {
        assert_eq!(
            analysis(&maze("S...E\n##.#.")).decisions,
            [Arrival { cell: Cell::new(1, 3), heading: Heading::East }]
        );
    }

    #[test]
    fn the_count_of_routes_saturates() {
        let mut floor = Maze::new(40, 40).unwrap();
        floor.set_start(Cell::new(1, 1), None);
        floor.add_goal(Cell::new(40, 40));
        let analysis = analysis(&floor);
        assert_eq!((analysis.reach.shortest_routes, analysis.reach.distance(Cell::new(3, 4))), (MANY_ROUTES, Some(5)));
    }

    proptest! {
        #![proptest_config(config(400))]

        #[test]
        fn measures_match_brute_force(maze in finished_maze()) {
            let (found, origin) = (analysis(&maze), Puzzle::new(&maze).unwrap().origin());
            let states = reachable(&maze, origin);
            let is_trap = |at: &&Arrival| !reachable(&maze, (**at).into()).iter().chain([*at]).any(|end| maze.is_goal(end.cell));
            let signs = maze.all_signs().flat_map(|(cell, signs)| signs.iter().map(move |(heading, _)| Arrival { cell, heading }));
            prop_assert_eq!(found.reach.states, states.len());
            prop_assert_eq!(found.traps, states.iter().filter(is_trap).count());
            prop_assert_eq!(found.unreachable_signs, signs.filter(|at| !states.contains(at)).count());
            let routes = found.moves().map_or(0, |moves| if moves == 0 { 1 } else { walks(&maze, origin, moves) });
            prop_assert_eq!(found.reach.shortest_routes, routes);
            prop_assert_eq!(found.rival.as_ref().map(Route::moves), found.moves().filter(|_| routes > 1));
        }
    }
}
