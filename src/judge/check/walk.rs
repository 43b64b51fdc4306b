//! Following a route that somebody has given.

use tr::tr;

use crate::maze::Cell;
use crate::solve::{Puzzle, Route};

/// Follows `cells` to the goal, adding to `walked`. Fails with the cell that could not be entered, and why.
pub fn walk(puzzle: Puzzle, cells: &[Cell], walked: &mut Route) -> Result<(), (Cell, String)> {
    let maze = puzzle.maze;
    let (first, start) = (cells[0], puzzle.start.cell);
    if first != start {
        return Err((first, tr!("the route begins at {first}, not at the start {start}", first, start)));
    }
    let mut position = puzzle.origin();
    for (number, &next) in (1..).zip(&cells[1..]) {
        let here = position.cell();
        let step = match here.heading_to(next) {
            _ if maze.ends_walk(position) => Err(tr!("the walk has already ended at the goal")),
            None => Err(tr!("they are not side neighbours")),
            Some(heading) => maze.step(position, heading).map_err(|blocked| blocked.to_string()),
        };
        let arrival =
            step.map_err(|why| (next, tr!("move {number}, from {here} to {next}: {why}", number, here, next, why)))?;
        walked.headings.push(arrival.heading);
        position = arrival.into();
    }
    let end = position.cell();
    if maze.ends_walk(position) {
        Ok(())
    } else if cells.len() == 1 {
        Err((end, tr!("the route never leaves the start, and the first move is a must")))
    } else {
        Err((end, tr!("the route stops at {end}, short of the goal", end)))
    }
}
