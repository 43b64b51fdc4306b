//! The mistakes that students' programs often make, and the answers that they give.

use std::collections::HashSet;

use super::{Verdict, counts, routes};
use crate::judge::Judge;
use crate::maze::{Arrival, Cell, Maze, Position, Turn};
use crate::progress::{Cancelled, Progress};
use crate::solve::{Puzzle, Route, TurnOrder, plain};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mistake {
    MarksCells,
    TurnsFirst,
    StopsAtOnce,
    SwapsHands,
    CountsMoves,
}

impl Mistake {
    /// Those that can be made in this judge's problem.
    pub const fn of(judge: Judge) -> &'static [Self] {
        match judge {
            Judge::Uva816 => &[Self::MarksCells, Self::TurnsFirst, Self::StopsAtOnce, Self::SwapsHands],
            Judge::Poj3083 => &[Self::SwapsHands, Self::CountsMoves],
        }
    }

    pub const fn label(self) -> &'static str {
        match self {
            Self::MarksCells => "marking cells rather than states",
            Self::TurnsFirst => "turning before the first move",
            Self::StopsAtOnce => "stopping at once when the start is the goal",
            Self::SwapsHands => "swapping left and right",
            Self::CountsMoves => "counting moves rather than cells",
        }
    }

    pub(super) fn counts(self, [left, right, shortest]: [i64; 3]) -> [i64; 3] {
        match self {
            Self::SwapsHands => [right, left, shortest],
            _ => [left, right, shortest].map(|cells| (cells - 1).max(-1)),
        }
    }

    /// What programs with this mistake print, the most usual first. `None` is "no solution".
    pub(super) fn routes(self, puzzle: Puzzle, progress: &Progress) -> Result<Vec<Option<Vec<Cell>>>, Cancelled> {
        let (maze, start) = (puzzle.maze, puzzle.start.cell);
        let mut routes: Vec<Option<Route>> = Vec::new();
        let mut search = |maze: &Maze, from: Position| {
            TurnOrder::ALL.into_iter().try_for_each(|order| {
                Puzzle { maze, order, ..puzzle }.shortest_from(from, progress).map(|route| routes.push(route))
            })
        };
        match (self, puzzle.start.heading) {
            (Self::StopsAtOnce, _) if maze.is_goal(start) => routes.push(Some(Route { start, headings: Vec::new() })),
            (Self::TurnsFirst, Some(heading)) if !maze.is_goal(start) => {
                let (arrival, mut lenient) = (Arrival { cell: start, heading }, maze.clone());
                lenient.set_sign(start, heading, Some(maze.turns(arrival).with(Turn::Forward)));
                search(&lenient, arrival.into())?;
                if maze.sign(start, heading).is_some() {
                    search(maze, arrival.into())?;
                }
            }
            (Self::SwapsHands, _) => {
                let mut swapped = maze.clone();
                swapped.set_default_turns(maze.default_turns().mirrored());
                for (cell, signs) in maze.all_signs() {
                    swapped.set_signs(cell, signs.iter().map(|(heading, turns)| (heading, turns.mirrored())).collect());
                }
                search(&swapped, puzzle.origin())?;
            }
            (Self::MarksCells, _) => {
                for marked in [HashSet::new(), HashSet::from([start])] {
                    for order in TurnOrder::ALL {
                        routes.push(plain::breadth_first(
                            maze,
                            puzzle.origin(),
                            order,
                            |at| at.cell,
                            marked.clone(),
                            progress,
                        )?);
                    }
                }
            }
            _ => {}
        }
        Ok(routes.into_iter().map(|route| route.map(|route| route.cells().collect())).collect())
    }
}

/// The mazes of a file, by position from 0, on which a mistake gives a wrong answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Coverage {
    pub mistake: Mistake,
    pub caught_by: Vec<usize>,
}

impl Coverage {
    pub fn in_words(&self, name: impl Fn(usize) -> String) -> String {
        match self.caught_by[..] {
            [] => "slips through".into(),
            [only] => format!("caught by {}", name(only)),
            [first, ref rest @ ..] => format!("caught by {} and {} more", name(first), rest.len()),
        }
    }
}

pub fn coverage(judge: Judge, puzzles: &[Puzzle], progress: &Progress) -> Result<Vec<Coverage>, Cancelled> {
    let mut all: Vec<Coverage> =
        Mistake::of(judge).iter().map(|&mistake| Coverage { mistake, caught_by: Vec::new() }).collect();
    for (index, &puzzle) in puzzles.iter().enumerate() {
        progress.report(index, puzzles.len())?;
        for Coverage { mistake, caught_by } in &mut all {
            let caught = match judge {
                Judge::Poj3083 => counts::right_counts(puzzle, progress).map(|right| mistake.counts(right) != right)?,
                Judge::Uva816 => match mistake.routes(puzzle, progress)?.first() {
                    Some(route) => routes::judge(puzzle, route.as_deref(), progress)?.verdict != Verdict::Accepted,
                    None => false,
                },
            };
            caught_by.extend(caught.then_some(index));
        }
    }
    Ok(all)
}
