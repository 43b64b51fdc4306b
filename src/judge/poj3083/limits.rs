//! The limits and promises of POJ 3083.

use tr::tr;

use crate::format::Subject;
use crate::judge::validate::PLACES;
use crate::maze::{Cell, Maze};

pub fn broken(maze: &Maze) -> Vec<(Subject, String)> {
    let mut found = Vec::new();
    let size = maze.size();
    if ![size.width(), size.height()].iter().all(|side| (3..=40).contains(side)) {
        found.push((Subject::Whole, tr!("it is {size}, and the judge's sides run from 3 to 40", size)));
    }
    if maze.has_turn_rules() {
        found.push((Subject::Whole, tr!("the judge has no turn rules")));
    }
    if maze.has_thin_walls() {
        found.push((Subject::Whole, tr!("the judge has no thin walls: turn them into blocks")));
    }
    let mut at = |cell: Cell, problem: String| found.push((Subject::Cell(cell), problem));
    let with_sides = |cell: Cell| (cell, size.inner_sides(cell).count());
    match maze.start().map(with_sides) {
        Some((cell, 4)) => at(cell, tr!("the start {cell} is not on the edge", cell)),
        Some((cell, 0..=2)) => at(cell, tr!("the start {cell} is in a corner", cell)),
        _ => {}
    }
    match maze.goals().first().copied().map(with_sides) {
        Some((cell, 4)) => at(cell, tr!("the goal {cell} is not on the edge", cell)),
        Some((cell, 0..=2)) => at(cell, tr!("the goal {cell} is in a corner", cell)),
        _ => {}
    }
    if let Some(start) = maze.start()
        && let Some(&goal) = maze.goals().iter().find(|&&goal| start.distance(goal) <= 1)
    {
        at(goal, tr!("the start and the goal have no wall between them"));
    }
    let is_gap = |&cell: &Cell| !maze.is_wall(cell) && maze.start() != Some(cell) && !maze.is_goal(cell);
    for cell in size.area().rim().filter(is_gap).take(PLACES) {
        at(cell, tr!("the outer wall has a gap at {cell}", cell));
    }
    found
}
