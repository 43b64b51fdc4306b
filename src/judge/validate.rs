//! The judges' limits and promises.

use tr::tr;

use super::Judge;
use crate::format::{MAX_COORDINATE, Subject};
use crate::maze::{Cell, Maze};
use crate::progress::{Cancelled, Progress};
use crate::solve::Puzzle;

/// One broken promise may show in thousands of cells. This many are enough to find it by.
const PLACES: usize = 20;

/// The most letters and digits in a name of UVa 816.
pub const LONGEST_NAME: usize = 20;

impl Judge {
    /// Everything about `maze` that the judge's problem statement rules out.
    pub fn refusals(self, maze: &Maze, progress: &Progress) -> Result<Vec<(Subject, String)>, Cancelled> {
        let has_route = match Puzzle::new(maze) {
            Ok(puzzle) if self.promises_a_route() => puzzle.shortest(progress)?.is_some(),
            _ => true,
        };
        Ok(self.refusals_knowing(maze, has_route))
    }

    /// The same, for someone who has searched already.
    pub fn refusals_knowing(self, maze: &Maze, has_route: bool) -> Vec<(Subject, String)> {
        let mut found = match self {
            Self::Uva816 => uva816(maze),
            Self::Poj3083 => poj3083(maze),
        };
        match Puzzle::new(maze) {
            Err(unfinished) => found.push((Subject::Whole, unfinished.to_string())),
            Ok(_) if self.promises_a_route() && !has_route => {
                found.push((Subject::Cell(maze.goals()[0]), tr!("the goal cannot be reached")));
            }
            Ok(_) => {}
        }
        for &goal in maze.goals().iter().skip(1).take(PLACES) {
            found.push((Subject::Cell(goal), tr!("{goal} is a further goal, and the judge has one", goal)));
        }
        found
    }

    const fn promises_a_route(self) -> bool {
        matches!(self, Self::Poj3083)
    }
}

fn uva816(maze: &Maze) -> Vec<(Subject, String)> {
    let mut found = Vec::new();
    let name = maze.name();
    if !(1..=LONGEST_NAME).contains(&name.len()) || !name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        found.push((Subject::Name, tr!("the judge's names are 1 to 20 letters and digits")));
    } else if name == "END" {
        found.push((Subject::Name, tr!("the name END ends the judge's input")));
    }
    let named =
        maze.start().into_iter().chain(maze.goals().iter().copied()).chain(maze.all_signs().map(|(cell, _)| cell));
    let is_past = |cell: &Cell| cell.row().max(cell.column()) > MAX_COORDINATE;
    let mut past: Vec<Cell> = named.filter(is_past).take(PLACES).collect();
    let last = maze.size().area().last;
    if past.is_empty() && is_past(&last) {
        past.push(last);
    }
    past.sort();
    past.dedup();
    for cell in past {
        found.push((Subject::Cell(cell), tr!("{cell} is past the judge's limit of 9 rows and columns", cell)));
    }
    found
}

fn poj3083(maze: &Maze) -> Vec<(Subject, String)> {
    let mut found = Vec::new();
    let size = maze.size();
    if ![size.width(), size.height()].iter().all(|side| (3..=40).contains(side)) {
        found.push((Subject::Whole, tr!("it is {size}, and the judge's sides run from 3 to 40", size)));
    }
    if maze.has_turn_rules() {
        found.push((Subject::Whole, tr!("the judge has no turn rules")));
    }
    if maze.has_thin_walls() {
        found.push((Subject::Whole, tr!("the judge has no thin walls: turn them into blocks")));
    }
    let mut at = |cell: Cell, problem: String| found.push((Subject::Cell(cell), problem));
    let with_sides = |cell: Cell| (cell, size.inner_sides(cell).count());
    match maze.start().map(with_sides) {
        Some((cell, 4)) => at(cell, tr!("the start {cell} is not on the edge", cell)),
        Some((cell, 0..=2)) => at(cell, tr!("the start {cell} is in a corner", cell)),
        _ => {}
    }
    match maze.goals().first().copied().map(with_sides) {
        Some((cell, 4)) => at(cell, tr!("the goal {cell} is not on the edge", cell)),
        Some((cell, 0..=2)) => at(cell, tr!("the goal {cell} is in a corner", cell)),
        _ => {}
    }
    if let Some(start) = maze.start()
        && let Some(&goal) = maze.goals().iter().find(|&&goal| start.distance(goal) <= 1)
    {
        at(goal, tr!("the start and the goal have no wall between them"));
    }
    let is_gap = |&cell: &Cell| !maze.is_wall(cell) && maze.start() != Some(cell) && !maze.is_goal(cell);
    for cell in size.area().rim().filter(is_gap).take(PLACES) {
        at(cell, tr!("the outer wall has a gap at {cell}", cell));
    }
    found
}
