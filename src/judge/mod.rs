//! What the judges print, accept and refuse, and how to break a program.
//!
//! A [`Judge`] names a problem. `uva816`, `poj3083` and `described` each hold one kind of problem, and `problems.rs`
//! chooses among them. The other modules work for any judge.

pub mod check;
mod described;
pub mod export;
mod grid;
pub mod hostile;
mod mistakes;
pub mod package;
mod poj3083;
mod problems;
pub mod runner;
mod shrink;
#[cfg(test)]
mod tests;
pub mod trial;
mod uva816;
mod validate;

pub use uva816::limits::LONGEST_NAME;

use crate::base::progress::{Cancelled, Progress};
use crate::format::{Description, Format};
use crate::maze::Maze;
use crate::solve::{Puzzle, Solution, Ties};

/// Names a problem, and so the judge that takes programs for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Judge {
    Uva816,
    Poj3083,
    Described(&'static Description),
}

impl Judge {
    /// The two judges that have code of their own.
    pub const ALL: [Self; 2] = [Self::Uva816, Self::Poj3083];

    /// Every judge that comes with Turnwise, each with its name on the command line.
    pub fn bundled() -> Vec<(&'static str, Self)> {
        let described = Description::bundled().map(|(name, problem)| (name, Self::Described(problem)));
        Self::ALL.map(|judge| (judge.format().name(), judge)).into_iter().chain(described).collect()
    }

    /// The judge whose input is in `format`, if there is one.
    pub const fn of(format: Format) -> Option<Self> {
        match format {
            Format::Uva816 => Some(Self::Uva816),
            Format::Poj3083 => Some(Self::Poj3083),
            Format::Described(problem) => Some(Self::Described(problem)),
            _ => None,
        }
    }

    /// The judge whose problem `maze` is more like.
    pub fn suiting(maze: &Maze) -> Self {
        let has_only_thin_walls = maze.has_thin_walls() && !maze.has_walls();
        if maze.has_turn_rules() || has_only_thin_walls { Self::Uva816 } else { Self::Poj3083 }
    }

    /// The format of its input.
    pub const fn format(self) -> Format {
        match self {
            Self::Uva816 => Format::Uva816,
            Self::Poj3083 => Format::Poj3083,
            Self::Described(problem) => Format::Described(problem),
        }
    }

    /// POJ 3083 calls its goal the exit.
    pub(crate) const fn goal_letter(self) -> char {
        if matches!(self, Self::Poj3083) { 'E' } else { 'G' }
    }

    pub const fn label(self) -> &'static str {
        match self {
            Self::Uva816 => "UVa 816",
            Self::Poj3083 => "POJ 3083",
            Self::Described(problem) => problem.name.as_str(),
        }
    }

    /// As [`Self::answer_case`], for the first maze of a file.
    pub fn answer(self, puzzle: Puzzle, out: &mut Vec<u8>, progress: &Progress) -> Result<Vec<String>, Cancelled> {
        self.answer_case(1, puzzle, out, progress)
    }

    /// Solves the maze that is number `case` in its file, and appends its answer. Returns why, for each -1 in it.
    pub fn answer_case(
        self,
        case: usize,
        puzzle: Puzzle,
        out: &mut Vec<u8>,
        progress: &Progress,
    ) -> Result<Vec<String>, Cancelled> {
        let solutions = puzzle.solve_each_with(self.ties(), self.solvers(), progress)?;
        self.write_answer(case, puzzle.maze, puzzle.maze.name(), &solutions.iter().collect::<Vec<_>>(), out);
        let results = self.solvers().iter().zip(&solutions);
        let failures = results.filter(|(_, found)| self.promises_a_route() && found.arriving().is_none());
        Ok(failures
            .map(|(solver, found)| format!("{} is -1: {}", solver.label().to_lowercase(), found.in_words()))
            .collect())
    }

    /// An answer that gives only lengths can take any shortest route, which is quicker to find.
    fn ties(self) -> Ties {
        let prints_route = match self {
            Self::Uva816 => true,
            Self::Poj3083 => false,
            Self::Described(problem) => problem.answer_has_route(),
        };
        if prints_route { Ties::InTurnOrder } else { Ties::Any }
    }

    /// Appends the answer to a file's first maze, under this name, that is made of `solutions`, one for each solver.
    pub fn lay_out<'a>(
        self,
        maze: &Maze,
        name: &str,
        solutions: impl IntoIterator<Item = &'a Solution>,
        out: &mut Vec<u8>,
    ) {
        self.write_answer(1, maze, name, &solutions.into_iter().collect::<Vec<_>>(), out);
    }
}
