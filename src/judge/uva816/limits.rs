//! The limits of UVa 816.

use tr::tr;

use crate::format::{MAX_COORDINATE, Subject};
use crate::judge::validate::MOST_CELLS_NAMED;
use crate::maze::{Cell, Maze};

/// The most letters and digits in a name.
pub const LONGEST_NAME: usize = 20;

pub fn broken(maze: &Maze) -> Vec<(Subject, String)> {
    let mut found = Vec::new();
    let name = maze.name();
    if !(1..=LONGEST_NAME).contains(&name.len()) || !name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        found.push((Subject::Name, tr!("the judge's names are 1 to 20 letters and digits")));
    } else if name == "END" {
        found.push((Subject::Name, tr!("the name END ends the judge's input")));
    }
    let named = maze.ends().chain(maze.all_signs().map(|(cell, _)| cell));
    let is_past = |cell: &Cell| cell.row().max(cell.column()) > MAX_COORDINATE;
    let mut past: Vec<Cell> = named.filter(is_past).take(MOST_CELLS_NAMED).collect();
    let last = maze.size().area().last;
    if past.is_empty() && is_past(&last) {
        past.push(last);
    }
    past.sort();
    past.dedup();
    for cell in past {
        found.push((Subject::Cell(cell), tr!("{cell} is past the judge's limit of 9 rows and columns", cell)));
    }
    found
}
