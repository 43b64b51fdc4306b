//! Simulated annealing over signs or walls. It measures millions of candidates, so it keeps them
//! in flat tables; the tests hold what it finds against `analyze`.

use std::ops::RangeInclusive;

use super::Rng;
use crate::maze::{Cell, Heading, Headings, Maze, Size, Turn, Turns};
use crate::progress::{Cancelled, Progress};

pub struct Target {
    pub moves: RangeInclusive<usize>,
    pub decisions: usize,
    pub states: usize,
}

/// A lane is four times the index of the cell that it enters, plus its heading.
#[derive(Clone)]
pub struct Design {
    size: Size,
    /// Whether the search changes signs. If not, it changes walls under a ban on left turns.
    has_signs: bool,
    /// For each lane, the ways that the rules let it go on.
    permitted: Vec<u8>,
    /// For each cell, its sides with no wall.
    open: Vec<u8>,
    start: (Cell, Heading),
    goal: Cell,
}

#[derive(Default)]
struct Measures {
    moves: Option<usize>,
    decisions: usize,
    is_unique: bool,
    states: usize,
    traps: usize,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    distance: u16,
    decisions: u16,
    routes: u8,
    is_safe: bool,
}

#[derive(Default)]
struct Scratch {
    visits: Vec<Visit>,
    reached: Vec<usize>,
    safe: Vec<usize>,
}

impl Design {
    pub fn random(size: Size, has_signs: bool, rng: &mut Rng) -> Self {
        let open = size.area().cells().map(|cell| size.inner_sides(cell).bits()).collect();
        let permitted =
            (0..4 * size.cells()).map(|lane| Turns::NO_LEFT.taken_from(Heading::from_index(lane)).bits()).collect();
        let corner = Cell::at(0, size.height() - 1);
        let mut design =
            Self { size, has_signs, permitted, open, start: (corner, Heading::North), goal: size.area().last };
        for cell in size.area().cells().filter(|_| has_signs) {
            Heading::ALL.into_iter().for_each(|heading| design.change_sign(cell, heading, rng));
        }
        design
    }

    fn random_cell(&self, rng: &mut Rng) -> Cell {
        Cell::at(rng.below(self.size.width() as usize) as i32, rng.below(self.size.height() as usize) as i32)
    }

    /// A new sign with at least one arrow, and none that leaves the maze.
    fn change_sign(&mut self, cell: Cell, heading: Heading, rng: &mut Rng) {
        let possible = self.size.inner_sides(cell).without(heading.opposite()).bits();
        let ways = std::iter::repeat_with(|| rng.below(16) as u8 & possible).find(|&ways| ways != 0);
        self.permitted[4 * self.size.index(cell) + heading as usize] = ways.unwrap_or(possible);
    }

    fn mutate(&mut self, rng: &mut Rng) {
        let (cell, heading) = (self.random_cell(rng), rng.pick(&Heading::ALL));
        match (rng.below(24), self.size.inward(cell)) {
            (0, Some(inward)) if cell != self.goal => self.start = (cell, inward),
            (1, Some(_)) if cell != self.start.0 => self.goal = cell,
            _ if self.has_signs => self.change_sign(cell, heading, rng),
            _ if self.size.contains(cell.ahead(heading)) => {
                self.open[self.size.index(cell)] ^= 1 << heading as u8;
                self.open[self.size.index(cell.ahead(heading))] ^= 1 << heading.opposite() as u8;
            }
            _ => {}
        }
    }

    fn measure(&self, Scratch { visits, reached, safe }: &mut Scratch) -> Measures {
        let (width, goal) = (self.size.width() as usize, self.size.index(self.goal));
        let steps = [width.wrapping_neg(), 1, width, usize::MAX];
        let onward = |cell: usize, way: usize| 4 * cell.wrapping_add(steps[way]) + way;
        let exits = |lane: usize| if lane / 4 == goal { 0 } else { self.permitted[lane] & self.open[lane / 4] };
        let (start, way) = (self.size.index(self.start.0), self.start.1 as usize);
        if self.open[start] >> way & 1 == 0 {
            return Measures::default();
        }
        visits.clear();
        visits.resize(self.permitted.len(), Visit::default());
        reached.clear();
        reached.push(onward(start, way));
        visits[reached[0]] = Visit { distance: 1, routes: 1, ..Visit::default() };
        let mut taken = 0;
        while let Some(&lane) = reached.get(taken) {
            taken += 1;
            let (here, mut ways) = (visits[lane], exits(lane));
            let decisions = here.decisions + u16::from(ways.count_ones() > 1);
            while ways != 0 {
                let next = onward(lane / 4, ways.trailing_zeros() as usize);
                ways &= ways - 1;
                if visits[next].distance == 0 {
                    visits[next] = Visit { distance: here.distance + 1, decisions, ..here };
                    reached.push(next);
                } else if visits[next].distance == here.distance + 1 {
                    visits[next].routes = 2;
                }
            }
        }

        safe.clear();
        safe.extend((4 * goal..4 * goal + 4).filter(|&lane| visits[lane].distance > 0));
        let best = safe.iter().map(|&lane| visits[lane]).min_by_key(|visit| visit.distance).unwrap_or_default();
        let routes: u8 = safe
            .iter()
            .map(|&lane| visits[lane])
            .filter(|visit| visit.distance == best.distance)
            .map(|visit| visit.routes)
            .sum();
        taken = 0;
        while let Some(&lane) = safe.get(taken) {
            taken += 1;
            let cell = (lane / 4).wrapping_sub(steps[lane % 4]);
            for (before, visit) in visits.iter_mut().enumerate().skip(4 * cell).take(4) {
                if visit.distance > 0 && !visit.is_safe && exits(before) >> (lane % 4) & 1 == 1 {
                    visit.is_safe = true;
                    safe.push(before);
                }
            }
        }
        Measures {
            moves: (routes > 0).then_some(best.distance.into()),
            decisions: best.decisions.into(),
            is_unique: routes == 1,
            states: reached.len(),
            traps: reached.len() - safe.len(),
        }
    }

    /// How far from the target: 0 when it is met.
    fn cost(&self, target: &Target, scratch: &mut Scratch) -> usize {
        let found = self.measure(scratch);
        let Some(moves) = found.moves else { return 1_000_000 - 4 * found.states };
        let off_length = target.moves.start().saturating_sub(moves) + moves.saturating_sub(*target.moves.end());
        let too_bare = target.states.saturating_sub(found.states);
        16 * off_length
            + 12 * target.decisions.saturating_sub(found.decisions)
            + 8 * found.traps
            + 4 * too_bare
            + 24 * usize::from(!found.is_unique)
    }

    /// Changes the design until it meets `target`, or gives up.
    pub fn anneal(&mut self, target: &Target, rng: &mut Rng, progress: &Progress) -> Result<bool, Cancelled> {
        let rounds = 40_000 + 300 * self.size.cells();
        let (mut scratch, mut candidate) = (Scratch::default(), self.clone());
        let mut cost = self.cost(target, &mut scratch);
        for round in 0..rounds {
            progress.report(round, rounds)?;
            candidate.permitted.copy_from_slice(&self.permitted);
            candidate.open.copy_from_slice(&self.open);
            (candidate.start, candidate.goal) = (self.start, self.goal);
            (0..=rng.below(2)).for_each(|_| candidate.mutate(rng));
            let heat = 8 - 8 * round / rounds;
            let new_cost = candidate.cost(target, &mut scratch);
            if new_cost <= cost + heat * rng.streak() as usize {
                std::mem::swap(self, &mut candidate);
                cost = new_cost;
            }
            if cost == 0 {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn into_maze(self) -> Maze {
        let mut maze = Maze::blank(self.size);
        maze.set_default_turns(if self.has_signs { Turns::NONE } else { Turns::NO_LEFT });
        maze.set_start(self.start.0, Some(self.start.1));
        maze.add_goal(self.goal);
        for (index, cell) in self.size.area().cells().enumerate() {
            for heading in Heading::ALL {
                maze.set_thin_wall(cell, heading, !Headings::from_bits(self.open[index]).contains(heading));
                if self.has_signs {
                    let ways = Headings::from_bits(self.permitted[4 * index + heading as usize]);
                    let turns = Turn::ALL.into_iter().filter(|&turn| ways.contains(heading.turned(turn)));
                    maze.set_sign(cell, heading, Some(turns.collect()));
                }
            }
        }
        maze
    }
}
