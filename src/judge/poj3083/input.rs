//! The input that a program is given.

use crate::judge::trial::Input;
use crate::solve::Puzzle;

pub fn text(input: &Input) -> String {
    let puzzles = input.puzzles().into_iter();
    format!("{}\n{}", puzzles.len(), puzzles.map(field_text).collect::<String>())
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
