//! Logic puzzles: what each difficulty asks for, and the search for a maze that gives it.

use super::anneal::{Design, Target};
use super::{Difficulty, GenerateError, Kind, Recipe, Rng};
use crate::analyze::Reach;
use crate::maze::{Heading, Maze, Size, Turns};
use crate::progress::{Cancelled, Progress};
use crate::solve::Puzzle;

const MAX_SIDE: i32 = 24;
const ATTEMPTS: usize = 60;

/// Length grows with the number of lanes at first, and then with its root, to stay solvable.
pub fn target(kind: Kind, size: Size, difficulty: Difficulty) -> Target {
    let lanes = 4 * size.cells() - 2 * (size.width() + size.height()) as usize;
    let hard = match kind {
        Kind::Arrows if lanes < 48 => 7 * lanes / 12,
        Kind::Arrows => (2 * lanes / 3).min(5 * (lanes + 1).isqrt()),
        _ => (lanes / 4).min(3 * lanes.isqrt()),
    };
    let moves = match difficulty {
        Difficulty::Easy => (hard / 3).max(3)..=(hard / 2).max(4),
        Difficulty::Medium => (hard / 2 + 1).max(5).max(hard * 5 / 8)..=(hard * 4 / 5).max(6),
        Difficulty::Hard => hard.max(7)..=usize::MAX,
    };
    let decisions = if kind == Kind::Arrows { moves.start() * 15 / 28 } else { moves.start() / 4 };
    // A route with nothing around it is no puzzle.
    let states = (moves.start() * 9 / 8).max(lanes / if lanes < 400 { 3 } else { 4 });
    Target { moves, decisions: decisions.max(1), states }
}

pub fn search(
    Recipe { kind, size, difficulty, .. }: Recipe,
    rng: &mut Rng,
    progress: &Progress,
) -> Result<Maze, GenerateError> {
    if size.width().max(size.height()) > MAX_SIDE {
        return Err(GenerateError::Size(format!(
            "{size} is too large to search: a puzzle has sides of up to {MAX_SIDE}"
        )));
    }
    let target = target(kind, size, difficulty);
    for _ in 0..if size.width().min(size.height()) >= 2 && size.cells() > 4 { ATTEMPTS } else { 0 } {
        let mut design = Design::random(size, kind == Kind::Arrows, rng);
        if design.anneal(&target, rng, progress)? {
            return Ok(tidied(design.into_maze(), progress)?);
        }
    }
    let (difficulty, kind) = (difficulty.name(), kind.name());
    Err(GenerateError::Size(format!("{size} is too small for {kind} at difficulty {difficulty}: choose a larger size")))
}

/// Takes down the signs that nobody can reach.
fn tidied(mut maze: Maze, progress: &Progress) -> Result<Maze, Cancelled> {
    let reach = Reach::new(Puzzle::new(&maze).expect("a design has both ends"), false, &progress.part())?;
    for cell in maze.size().area().cells().filter(|_| maze.default_turns() == Turns::NONE).collect::<Vec<_>>() {
        for heading in Heading::ALL {
            if maze.is_goal(cell) || !reach.reached(cell).contains(heading) {
                maze.set_sign(cell, heading, None);
            }
        }
    }
    Ok(maze)
}
