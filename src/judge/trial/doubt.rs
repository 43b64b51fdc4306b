//! Inputs that a statement neither allows nor forbids, and that therefore prove nothing about a program.

use super::Input;
use crate::judge::Judge;
use crate::judge::plan::{Arrow, BOARD, Plan};
use crate::maze::Maze;

/// Whether the first move or an arrow of a UVa 816 maze leads to a row or column outside 1 to 9.
pub fn is_doubtful(maze: &Maze) -> bool {
    Plan::of(maze).is_some_and(|plan| starts_off_board(&plan) || plan.arrows.iter().any(leaves_board))
}

fn starts_off_board(plan: &Plan) -> bool {
    !BOARD.contains(plan.start.ahead(plan.heading))
}

fn leaves_board(arrow: &Arrow) -> bool {
    !BOARD.contains(arrow.leads_to().cell)
}

/// The maze without the arrows that leave the board, so that the rest of it still tests a program.
/// There is none if the first move leaves the board.
fn mended(maze: &Maze) -> Option<Maze> {
    let mut plan = Plan::of(maze).filter(|plan| !starts_off_board(plan))?;
    plan.arrows.retain(|arrow| !leaves_board(arrow));
    Some(plan.maze())
}

impl Input {
    fn doubts(&self, maze: &Maze) -> bool {
        self.judge == Judge::Uva816 && is_doubtful(maze)
    }

    pub fn doubtful_mazes(&self) -> impl Iterator<Item = &Maze> {
        self.mazes.iter().filter(|maze| self.doubts(maze))
    }

    pub fn is_doubtful(&self) -> bool {
        self.doubtful_mazes().next().is_some()
    }

    /// This file with each doubtful maze mended or left out. It may be empty.
    pub fn without_doubt(&self) -> Self {
        let sure = |maze: &Maze| if self.doubts(maze) { mended(maze) } else { Some(maze.clone()) };
        self.with_mazes(self.mazes.iter().filter_map(sure).collect())
    }
}
