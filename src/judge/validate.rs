//! The judges' limits and promises.

use super::Judge;
use crate::format::{MAX_COORDINATE, Subject};
use crate::maze::{Cell, Maze};
use crate::progress::{Cancelled, Progress};
use crate::solve::Puzzle;

/// One broken promise may show in thousands of cells. This many are enough to find it by.
const PLACES: usize = 20;

impl Judge {
    /// Everything about `maze` that the judge's problem statement rules out.
    pub fn refusals(self, maze: &Maze, progress: &Progress) -> Result<Vec<(Subject, String)>, Cancelled> {
        let mut found = match self {
            Self::Uva816 => uva816(maze),
            Self::Poj3083 => poj3083(maze),
        };
        match Puzzle::new(maze) {
            Err(unfinished) => found.push((Subject::Whole, unfinished.to_string())),
            Ok(puzzle) if self == Self::Poj3083 && puzzle.shortest(progress)?.is_none() => {
                found.push((Subject::Cell(maze.goals()[0]), "the goal cannot be reached".into()));
            }
            Ok(_) => {}
        }
        let extra = maze.goals().iter().skip(1).take(PLACES);
        found.extend(
            extra.map(|&goal| (Subject::Cell(goal), format!("{goal} is a further goal, and the judge has one"))),
        );
        Ok(found)
    }
}

fn uva816(maze: &Maze) -> Vec<(Subject, String)> {
    let (name, mut found) = (maze.name(), Vec::new());
    if !(1..=20).contains(&name.len()) || !name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        found.push((Subject::Name, "the judge's names are 1 to 20 letters and digits".into()));
    } else if name == "END" {
        found.push((Subject::Name, "the name END ends the judge's input".into()));
    }
    let named =
        maze.start().into_iter().chain(maze.goals().iter().copied()).chain(maze.all_signs().map(|(cell, _)| cell));
    let is_past = |cell: &Cell| cell.row().max(cell.column()) > MAX_COORDINATE;
    let mut past: Vec<Cell> = named.filter(is_past).take(PLACES).collect();
    if past.is_empty() {
        past.extend(Some(maze.size().area().last).filter(is_past));
    }
    past.sort();
    past.dedup();
    found.extend(
        past.into_iter()
            .map(|cell| (Subject::Cell(cell), format!("{cell} is past the judge's limit of 9 rows and columns"))),
    );
    found
}

fn poj3083(maze: &Maze) -> Vec<(Subject, String)> {
    let (size, mut found) = (maze.size(), Vec::new());
    if ![size.width(), size.height()].iter().all(|side| (3..=40).contains(side)) {
        found.push((Subject::Whole, format!("it is {size}, and the judge's sides run from 3 to 40")));
    }
    if maze.has_turn_rules() {
        found.push((Subject::Whole, "the judge has no turn rules".into()));
    }
    if maze.has_thin_walls() {
        found.push((Subject::Whole, "the judge has no thin walls: turn them into blocks".into()));
    }
    let mut at = |cell: Cell, problem: String| found.push((Subject::Cell(cell), problem));
    for (what, cell) in [("start", maze.start()), ("goal", maze.goals().first().copied())] {
        match cell.map(|cell| (cell, size.inner_sides(cell).count())) {
            Some((cell, 4)) => at(cell, format!("the {what} {cell} is not on the edge")),
            Some((cell, 0..=2)) => at(cell, format!("the {what} {cell} is in a corner")),
            _ => {}
        }
    }
    if let Some(&goal) = maze.goals().iter().find(|&&goal| maze.start().is_some_and(|start| start.distance(goal) <= 1))
    {
        at(goal, "the start and the goal have no wall between them".into());
    }
    let gaps =
        size.area().rim().filter(|&cell| !maze.is_wall(cell) && maze.start() != Some(cell) && !maze.is_goal(cell));
    gaps.take(PLACES).for_each(|cell| at(cell, format!("the outer wall has a gap at {cell}")));
    found
}
