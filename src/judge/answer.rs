//! The judges' answer layouts.

use super::Judge;
use crate::maze::Cell;
use crate::progress::{Cancelled, Progress};
use crate::solve::{Puzzle, Route, Solution, Solver};
use crate::words::push_number;

pub const NO_SOLUTION: &str = "No Solution Possible";

impl Judge {
    /// The solvers whose results make up an answer, in its order.
    pub const fn solvers(self) -> &'static [Solver] {
        match self {
            Self::Uva816 => &[Solver::Shortest],
            Self::Poj3083 => &[Solver::LeftHand, Solver::RightHand, Solver::Shortest],
        }
    }

    /// Solves `puzzle` and appends its answer. Returns why, for each number that had to be -1.
    pub fn answer(self, puzzle: Puzzle, out: &mut Vec<u8>, progress: &Progress) -> Result<Vec<String>, Cancelled> {
        let solutions = puzzle.solve_each(self.solvers(), progress)?;
        self.lay_out(puzzle.maze.name(), &solutions, out);
        let failures = self
            .solvers()
            .iter()
            .zip(&solutions)
            .filter(|(_, found)| self == Self::Poj3083 && found.arriving().is_none());
        Ok(failures
            .map(|(solver, found)| format!("{} is -1: {}", solver.label().to_lowercase(), found.in_words()))
            .collect())
    }

    /// Appends the answer made of `solutions`, one for each of [`Self::solvers`].
    pub fn lay_out<'a>(self, name: &str, solutions: impl IntoIterator<Item = &'a Solution>, out: &mut Vec<u8>) {
        let mut routes = solutions.into_iter().map(Solution::arriving);
        match self {
            Self::Uva816 => push_route(name, routes.next().flatten().map(Route::cells), out),
            Self::Poj3083 => {
                for (route, end) in routes.zip(*b"  \n") {
                    match route {
                        Some(route) => push_number(out, route.cell_count() as u32),
                        None => out.extend(b"-1"),
                    }
                    out.push(end);
                }
            }
        }
    }
}

pub fn push_route(name: &str, cells: Option<impl Iterator<Item = Cell>>, out: &mut Vec<u8>) {
    out.extend(name.bytes().map(|byte| if matches!(byte, b'\n' | b'\r') { b' ' } else { byte }));
    match cells {
        None => out.extend(b"\n  ".iter().chain(NO_SOLUTION.as_bytes())),
        Some(cells) => {
            for (index, cell) in cells.enumerate() {
                out.extend(if index % 10 == 0 { &b"\n  ("[..] } else { b" (" });
                push_number(out, cell.row().into());
                out.push(b',');
                push_number(out, cell.column().into());
                out.push(b')');
            }
        }
    }
    out.push(b'\n');
}
