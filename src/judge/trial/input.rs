//! The files that a program is given.

use crate::judge::Judge;
use crate::maze::{Cell, Maze};
use crate::progress::to_completion;
use crate::solve::Puzzle;

/// A judge file. Its mazes are as that file reads, and the judge refuses none of them.
#[derive(Debug, Clone)]
pub struct Input {
    pub judge: Judge,
    pub mazes: Vec<Maze>,
    /// Lists crossings, signs and turns from last to first. UVa 816 promises no order.
    pub is_reversed: bool,
}

impl Input {
    pub const fn new(judge: Judge, mazes: Vec<Maze>) -> Self {
        Self { judge, mazes, is_reversed: false }
    }

    pub fn with_mazes(&self, mazes: Vec<Maze>) -> Self {
        Self { mazes, ..*self }
    }

    pub fn puzzles(&self) -> Vec<Puzzle<'_>> {
        self.mazes.iter().filter_map(|maze| Puzzle::new(maze).ok()).collect()
    }

    pub fn text(&self) -> String {
        let puzzles = self.puzzles().into_iter();
        match self.judge {
            Judge::Uva816 => puzzles.map(|puzzle| self.arrows_text(puzzle)).collect::<String>() + "END\n",
            Judge::Poj3083 => format!("{}\n{}", puzzles.len(), puzzles.map(field_text).collect::<String>()),
        }
    }

    pub fn expected(&self) -> String {
        let mut out = Vec::new();
        for puzzle in self.puzzles() {
            to_completion(|progress| self.judge.answer(puzzle, &mut out, progress));
        }
        String::from_utf8_lossy(&out).into_owned()
    }

    fn ordered<T>(&self, items: impl Iterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.collect();
        if self.is_reversed {
            items.reverse();
        }
        items
    }

    fn arrows_text(&self, Puzzle { maze, start, .. }: Puzzle) -> String {
        let place = |cell: Cell| format!("{} {}", cell.row(), cell.column());
        let heading = start.heading.map_or('N', |heading| heading.letter());
        let mut text = format!("{}\n{} {heading} {}\n", maze.name(), place(start.cell), place(maze.goals()[0]));
        for (cell, signs) in self.ordered(maze.all_signs()) {
            text += &place(cell);
            for (heading, turns) in self.ordered(signs.iter()) {
                text.extend([' ', heading.letter()]);
                text.extend(self.ordered(turns.iter()).into_iter().map(|turn| turn.letter()));
            }
            text += " *\n";
        }
        text + "0\n"
    }
}

fn field_text(Puzzle { maze, start, .. }: Puzzle) -> String {
    let mut text = format!("{} {}\n", maze.width(), maze.height());
    for cell in maze.size().area().cells() {
        text.push(match cell {
            _ if cell == start.cell => 'S',
            _ if maze.is_goal(cell) => 'E',
            _ if maze.is_wall(cell) => '#',
            _ => '.',
        });
        if cell.column() == maze.width() {
            text.push('\n');
        }
    }
    text
}
