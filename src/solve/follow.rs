//! Wall followers.

use super::board::{Board, SIDES};
use super::solver::Task;
use super::{Outcome, Route, Solution};
use crate::maze::{Arrival, Blocked, Heading, Maze, Position, Start, Turn};
use crate::progress::{Cancelled, Progress};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hand {
    Left,
    Right,
}

impl Hand {
    pub const fn turns(self) -> [Turn; 4] {
        match self {
            Self::Left => [Turn::Left, Turn::Forward, Turn::Right, Turn::Back],
            Self::Right => [Turn::Right, Turn::Forward, Turn::Left, Turn::Back],
        }
    }

    /// Each turn in the order tried, with where it leads or what stops it.
    pub fn tries(self, maze: &Maze, position: Position) -> impl Iterator<Item = (Turn, Result<Arrival, Blocked>)> {
        let facing = facing(maze, position);
        self.turns().into_iter().map(move |turn| (turn, maze.step(position, facing.turned(turn))))
    }

    fn next(self, maze: &Maze, position: Position) -> Option<Arrival> {
        self.tries(maze, position).find_map(|(_, step)| step.ok())
    }
}

/// With no start heading, a follower faces inward from the edge that it stands on, else north.
pub fn facing(maze: &Maze, position: Position) -> Heading {
    position.heading().or_else(|| maze.size().inward(position.cell())).unwrap_or(Heading::North)
}

pub fn solve(task: Task, hand: Hand) -> Result<Solution, Cancelled> {
    let (maze, start) = (task.puzzle.maze, task.puzzle.start);
    if maze.has_turn_rules() {
        plain(maze, start, hand, task.progress)
    } else {
        tuned(task.board()?, maze, start, hand, task.progress)
    }
}

/// The walk on any maze, straight from the rule of movement.
pub fn plain(maze: &Maze, start: Start, hand: Hand, progress: &Progress) -> Result<Solution, Cancelled> {
    let mut seen = vec![0u8; maze.size().cells()];
    let mut position = Position::Start(start);
    let mut headings = Vec::new();
    let outcome = loop {
        progress.check()?;
        if maze.ends_walk(position) {
            break Outcome::Reached;
        }
        let Some(arrival) = hand.next(maze, position) else { break Outcome::Stuck };
        headings.push(arrival.heading);
        let (seen, lane) = (&mut seen[maze.size().index(arrival.cell)], 1 << arrival.heading as u8);
        if *seen & lane != 0 {
            break Outcome::Loops;
        }
        *seen |= lane;
        position = arrival.into();
    };
    Ok(Solution::of_walk(outcome, Route { start: start.cell, headings }))
}

/// The same walk by table look-up, for a maze with no turn rules.
pub fn tuned(
    mut board: Board,
    maze: &Maze,
    start: Start,
    hand: Hand,
    progress: &Progress,
) -> Result<Solution, Cancelled> {
    let from = Position::Start(start);
    let Arrival { cell, mut heading } = match hand.next(maze, from) {
        Some(first) if !maze.ends_walk(from) => first,
        _ => return plain(maze, start, hand, progress),
    };
    // One can always go back the way one came, so only a goal has no open side.
    board.close_goals(maze);
    let steps = board.layout.steps();
    let choices = &CHOICES[hand as usize];
    let mut index = board.layout.index(cell);
    let mut headings = Vec::with_capacity(maze.size().cells().min(1000));
    let outcome = loop {
        headings.push(heading);
        let (cell, lane) = (board.cells[index], 0x10 << heading as u8);
        if cell & SIDES == 0 {
            break Outcome::Reached;
        } else if cell & lane != 0 {
            break Outcome::Loops;
        }
        progress.check()?;
        board.cells[index] = cell | lane;
        heading = choices[heading as usize][usize::from(cell & SIDES)];
        index = index.wrapping_add(steps[heading as usize]);
    };
    Ok(Solution::of_walk(outcome, Route { start: start.cell, headings }))
}

/// The way on, by hand, heading and open sides.
const CHOICES: [[[Heading; 16]; 4]; 2] = [choices(Hand::Left), choices(Hand::Right)];

const fn choices(hand: Hand) -> [[Heading; 16]; 4] {
    let mut table = [[Heading::North; 16]; 4];
    let mut entry = 0;
    while entry < 64 {
        let (facing, sides, mut tried) = (Heading::from_index(entry / 16), entry % 16, 0);
        while tried < 3 && sides >> facing.turned(hand.turns()[tried]) as u8 & 1 == 0 {
            tried += 1;
        }
        table[entry / 16][sides] = facing.turned(hand.turns()[tried]);
        entry += 1;
    }
    table
}
