//! The shortest route, the two wall followers, and recordings of searches for playback.

mod astar;
mod board;
mod follow;
mod lanes;
mod meet;
mod order;
pub mod plain;
mod queue;
pub mod recording;
mod route;
#[cfg(test)]
mod tests;

use board::Board;
pub use follow::Hand;
pub use lanes::shortest as shortest_by_lanes;
pub use order::TurnOrder;
pub use route::{Outcome, Route, Solution, Unfinished};

use crate::maze::{Cell, Heading, Maze, Position, Start};
use crate::progress::{Cancelled, Progress, to_completion};

/// A way of getting through a maze.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Solver {
    /// The fewest moves. With turn rules, ties go to forward, then right, left and U-turn.
    Shortest,
    /// Takes the first legal of left, forward, right and U-turn.
    LeftHand,
    /// Takes the first legal of right, forward, left and U-turn.
    RightHand,
}

impl Solver {
    pub(crate) const ALL: [Self; 3] = [Self::Shortest, Self::LeftHand, Self::RightHand];

    pub(crate) const fn label(self) -> &'static str {
        ["Shortest", "Left hand", "Right hand"][self as usize]
    }
}

/// Solves a maze.
///
/// ```
/// use turnwise::{Outcome, Solver};
///
/// let mazes = turnwise::read(b"S..\n.#.\n..E\n")?.into_mazes();
/// let solution = turnwise::solve(&mazes[0], Solver::Shortest)?;
/// assert_eq!(solution.outcome(), Outcome::Reached);
/// assert_eq!(solution.route().map(|route| route.moves()), Some(4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the maze lacks a start or a goal. A maze with no route is not an error.
pub fn solve(maze: &Maze, solver: Solver) -> Result<Solution, Unfinished> {
    let puzzle = Puzzle::new(maze)?;
    Ok(to_completion(|progress| puzzle.solve(solver, progress)))
}

/// A maze that is known to have a start and a goal.
#[derive(Debug, Clone, Copy)]
pub struct Puzzle<'a> {
    pub maze: &'a Maze,
    pub start: Start,
    pub order: TurnOrder,
}

impl<'a> Puzzle<'a> {
    pub fn new(maze: &'a Maze) -> Result<Self, Unfinished> {
        let start = maze.start_point().ok_or(Unfinished::NoStart)?;
        if maze.goals().is_empty() {
            return Err(Unfinished::NoGoal);
        }
        Ok(Self { maze, start, order: TurnOrder::default() })
    }

    pub const fn origin(self) -> Position {
        Position::Start(self.start)
    }

    pub fn solve(self, solver: Solver, progress: &Progress) -> Result<Solution, Cancelled> {
        self.solve_on(None, solver, progress)
    }

    /// Several solvers on a small maze share the making of its board.
    pub fn solve_each(self, solvers: &[Solver], progress: &Progress) -> Result<Vec<Solution>, Cancelled> {
        let shares = solvers.len() > 1 && self.maze.size().cells() <= 1 << 16 && !self.maze.has_turn_rules();
        let board = shares.then(|| Board::new(self.maze, progress)).transpose()?;
        solvers.iter().map(|&solver| self.solve_on(board.clone(), solver, progress)).collect()
    }

    fn solve_on(self, board: Option<Board>, solver: Solver, progress: &Progress) -> Result<Solution, Cancelled> {
        let hand = match solver {
            Solver::Shortest => return self.search(board, self.origin(), progress).map(Solution::of_search),
            Solver::LeftHand => Hand::Left,
            Solver::RightHand => Hand::Right,
        };
        if self.maze.has_turn_rules() {
            return follow::plain(self.maze, self.start, hand, progress);
        }
        follow::tuned(board.map_or_else(|| Board::new(self.maze, progress), Ok)?, self.maze, self.start, hand, progress)
    }

    pub fn shortest(self, progress: &Progress) -> Result<Option<Route>, Cancelled> {
        self.shortest_from(self.origin(), progress)
    }

    pub fn shortest_from(self, from: Position, progress: &Progress) -> Result<Option<Route>, Cancelled> {
        self.search(None, from, progress)
    }

    fn search(self, board: Option<Board>, from: Position, progress: &Progress) -> Result<Option<Route>, Cancelled> {
        if self.maze.has_turn_rules() {
            return lanes::shortest(self.maze, from, self.order, progress);
        }
        let start = from.cell();
        let headings = match from {
            Position::Start(Start { heading: Some(first), .. }) => match self.maze.step(from, first) {
                Ok(arrival) => {
                    self.between_cells(board, arrival.cell, progress)?.map(|rest| [vec![first], rest].concat())
                }
                Err(_) => None,
            },
            _ => self.between_cells(board, start, progress)?,
        };
        Ok(headings.map(|headings| Route { start, headings }))
    }

    fn between_cells(
        self,
        board: Option<Board>,
        from: Cell,
        progress: &Progress,
    ) -> Result<Option<Vec<Heading>>, Cancelled> {
        let (maze, goals) = (self.maze, self.maze.goals());
        match goals {
            _ if maze.is_goal(from) => Ok(Some(Vec::new())),
            &[goal] if astar::suits(maze) => astar::shortest(maze, from, goal, progress),
            _ => meet::shortest(board.map_or_else(|| Board::new(maze, progress), Ok)?, from, goals, progress),
        }
    }
}
