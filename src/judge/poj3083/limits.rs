//! The limits and promises of POJ 3083.

use tr::tr;

use crate::format::Subject;
use crate::judge::grid::limits::{GridLimits, gaps_in_outer_wall};
use crate::maze::{Cell, Maze};

const LIMITS: GridLimits = GridLimits { heights: 3..=40, widths: 3..=40, allows_walls: true, allows_cell_costs: false };

pub fn broken(maze: &Maze) -> Vec<(Subject, String)> {
    let mut found = LIMITS.broken(maze);
    let size = maze.size();
    let mut refuse = |cell: Cell, problem: String| found.push((Subject::Cell(cell), problem));
    // A cell has four neighbours inside the maze, three on its edge, and two in a corner.
    let with_neighbour_count = |cell: Cell| (cell, size.inner_sides(cell).count());
    match maze.start().map(with_neighbour_count) {
        Some((cell, 4)) => refuse(cell, tr!("the start {cell} is not on the edge", cell)),
        Some((cell, 0..=2)) => refuse(cell, tr!("the start {cell} is in a corner", cell)),
        _ => {}
    }
    match maze.goals().first().copied().map(with_neighbour_count) {
        Some((cell, 4)) => refuse(cell, tr!("the goal {cell} is not on the edge", cell)),
        Some((cell, 0..=2)) => refuse(cell, tr!("the goal {cell} is in a corner", cell)),
        _ => {}
    }
    if let Some(start) = maze.start()
        && let Some(&goal) = maze.goals().iter().find(|&&goal| start.distance(goal) <= 1)
    {
        refuse(goal, tr!("the start and the goal have no wall between them"));
    }
    found.extend(gaps_in_outer_wall(maze, |cell| maze.is_end(cell)));
    found
}
