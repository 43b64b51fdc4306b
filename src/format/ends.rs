//! The start and the goals, where no mark gives them or the user replaces them.

use super::diagnostic::{Kind, Log};
use super::hints::{End, Hints, Meaning};
use super::lines::quoted;
use super::{Diagnostic, Symbol};
use crate::maze::{Area, Cell, Heading, Maze, Size};

/// The stretches of a maze's outer wall that are open, gathered side by side.
#[derive(Debug, Default)]
pub struct Gaps {
    open: Vec<(Heading, Cell)>,
    /// Whether the way in is the last gap in reading order, and not the first.
    is_upward: bool,
}

impl Gaps {
    pub const fn new(is_upward: bool) -> Self {
        Self { open: Vec::new(), is_upward }
    }

    /// The gaps among block walls, which are the floor cells of the rim.
    pub fn in_blocks(maze: &Maze) -> Self {
        let mut gaps = Self::default();
        // With no inside, there is no outer wall.
        if maze.width().min(maze.height()) < 3 {
            return gaps;
        }
        maze.size().area().rim().filter(|&cell| !maze.is_wall(cell)).for_each(|cell| gaps.open(cell, Heading::North));
        gaps
    }

    /// Notes that the outer wall is open on that side of `cell`.
    pub fn open(&mut self, cell: Cell, side: Heading) {
        self.open.push((side, cell));
    }

    /// How many cells long the gaps are together.
    pub const fn length(&self) -> usize {
        self.open.len()
    }

    /// The cells of each gap, in reading order. A rim that is largely open has no gaps to speak of.
    pub fn each(&self, size: Size) -> Vec<Vec<Cell>> {
        let rim = 2 * (size.width() + size.height()) as usize;
        if self.length() > 3 && 4 * self.length() > rim {
            return Vec::new();
        }
        let mut open = self.open.clone();
        open.sort_by_key(|&(_, cell)| cell);
        let mut gaps: Vec<(Heading, Vec<Cell>)> = Vec::new();
        for (side, cell) in open {
            // A corner that is open on both sides is one way in.
            let touches = |along: Heading, cells: &[Cell]| {
                cells.last() == Some(&cell)
                    || (along == side && cells.iter().rev().any(|other| other.distance(cell) == 1))
            };
            match gaps.iter_mut().rev().find(|(along, cells)| touches(*along, cells)) {
                Some((_, cells)) => cells.push(cell),
                None => gaps.push((side, vec![cell])),
            }
        }
        gaps.into_iter().map(|(_, cells)| cells).collect()
    }

    /// The start and the goal of a maze with no marks, if there are just two gaps.
    pub fn pair(&self, size: Size) -> Option<(Cell, Cell)> {
        match &self.each(size)[..] {
            [goal, start] if self.is_upward => Some((middle(start), middle(goal))),
            [start, goal] => Some((middle(start), middle(goal))),
            _ => None,
        }
    }

    /// Gives `maze` the ends that its marks do not, as far as the gaps settle them. Says whether it did.
    pub fn supply_ends(&self, maze: &mut Maze, log: &mut Log) -> bool {
        let message = match (maze.start(), maze.goals()) {
            (Some(_), [_, ..]) => return false,
            (None, []) => {
                let Some((start, goal)) = self.pair(maze.size()) else { return false };
                maze.set_start(start, None);
                maze.add_goal(goal);
                format!("took the gaps in the outer wall for the ends: the start is {start} and the goal {goal}")
            }
            (start, _) => {
                let mut unmarked = self.each(maze.size());
                unmarked.retain(|gap| !gap.iter().any(|&cell| maze.is_end(cell)));
                let [gap] = &unmarked[..] else { return false };
                let end = middle(gap);
                if start.is_some() {
                    maze.add_goal(end);
                    format!("took the gap in the outer wall for the goal: it is {end}")
                } else {
                    maze.set_start(end, None);
                    format!("took the gap in the outer wall for the start: it is {end}")
                }
            }
        };
        log.warn(Kind::Ends, || Diagnostic::new(message));
        true
    }

    /// As [`Self::supply_ends`], but failing that a maze with no marks gets a micromouse contest's ends.
    pub fn supply_contest_ends(&self, maze: &mut Maze, log: &mut Log) -> bool {
        if self.supply_ends(maze, log) {
            return true;
        }
        if maze.start().is_none() && maze.goals().is_empty() {
            let Cell { x: right, y: bottom } = maze.size().area().last;
            let centre = Area::between(Cell::at(right / 2, bottom / 2), Cell::at((right + 1) / 2, (bottom + 1) / 2));
            maze.set_start(Cell::at(0, bottom), None);
            maze.set_goals(centre.cells());
            let message = "took the bottom left cell for the start and the centre for the goal, as micromouse does";
            log.warn(Kind::CustomaryEnds, || Diagnostic::new(message));
        }
        false
    }
}

fn middle(gap: &[Cell]) -> Cell {
    gap[(gap.len() - 1) / 2]
}

/// Replaces the ends of `maze` with those that `hints` name. A reader with a `legend` has seen to the symbols.
pub fn replace(maze: &mut Maze, hints: &Hints, legend: &[Symbol]) -> Result<(), Diagnostic> {
    let mut start = None;
    if let Some(end) = &hints.start {
        let [cell] = cells(maze, end, Meaning::Start, legend)?[..] else {
            return Err(Diagnostic::new("that symbol marks several cells, and a maze has one start"));
        };
        start = Some(cell);
    }
    let mut goals = Vec::new();
    for end in &hints.goals {
        goals.extend(cells(maze, end, Meaning::Goal, legend)?);
    }
    if let Some(start) = start.filter(|&start| maze.start() != Some(start)) {
        maze.set_start(start, None);
    }
    if !goals.is_empty() {
        maze.set_goals(goals);
    }
    Ok(())
}

fn cells(maze: &Maze, end: &End, role: Meaning, legend: &[Symbol]) -> Result<Vec<Cell>, Diagnostic> {
    let what = if role == Meaning::Start { "start" } else { "goal" };
    let symbol = match end {
        End::Cell(cell) if !maze.size().contains(*cell) => {
            let size = maze.size();
            return Err(Diagnostic::new(format!(
                "the {what} {cell} is outside the {size} maze: expected ROW,COLUMN, from 1"
            )));
        }
        End::Cell(cell) if maze.is_wall(*cell) => {
            return Err(Diagnostic::new(format!("the {what} {cell} is a wall: expected ROW,COLUMN of floor, from 1")));
        }
        End::Cell(cell) => return Ok(vec![*cell]),
        End::Symbol(symbol) => symbol,
    };
    let marks = match symbol.parse() {
        _ if !legend.is_empty() => legend.iter().find(|known| known.text == *symbol).map(|known| known.meaning),
        Ok(letter) => Meaning::of_mark(letter),
        Err(_) => None,
    };
    let marked: Vec<Cell> = match marks {
        Some(Meaning::Start) => maze.start().into_iter().collect(),
        Some(Meaning::Goal) => maze.goals().to_vec(),
        _ => Vec::new(),
    };
    if marked.is_empty() {
        let symbol = quoted(symbol);
        return Err(Diagnostic::new(format!("no cell is marked {symbol}: give the {what} as ROW,COLUMN, from 1")));
    }
    Ok(marked)
}
