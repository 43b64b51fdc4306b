//! How a maze that is read back from an export differs from the one that was written.

use tr::tr;

use crate::base::progress::{Cancelled, Progress};
use crate::base::words::{counted, grouped};
use crate::format::{Format, Walls, is_default_name};
use crate::judge::Judge;
use crate::maze::{Cell, Maze, Turn};
use crate::solve::{Puzzle, Solver};

/// The differences that the user must agree to before the file is written.
pub fn losses(maze: &Maze, copy: &Maze, format: Format, progress: &Progress) -> Result<Vec<String>, Cancelled> {
    let holds = format.holds();
    let mut lost = Vec::new();
    if maze.has_thin_walls() && holds.walls == Walls::Blocks {
        lost.push(tr!("its thin walls are lost (turn them into block walls first)"));
    }
    if !holds.turn_rules && !crate::generate::is_wall_maze(maze) {
        lost.push(tr!("its turn rules are lost"));
    }
    let has_other_costs =
        || maze.size().area().cells().any(|cell| !maze.is_wall(cell) && maze.cost(cell) != copy.cost(cell));
    // Some formats write the start and the goal as letters, which leaves no place for their costs.
    if maze.has_costs() && (!holds.costs || maze.has_turn_costs() || has_other_costs()) {
        lost.push(tr!("its costs are lost"));
    }
    if holds.walls != Walls::AsSigns && maze.size() != copy.size() {
        lost.push(tr!("it reads back as {found}, not {size}", found = copy.size(), size = maze.size()));
    }
    if let Some(start) = maze.start()
        && copy.start() != Some(start)
    {
        lost.push(tr!("its start {start} is lost", start));
    }
    let goals: Vec<Cell> = maze.goals().iter().copied().filter(|&goal| !copy.is_goal(goal)).collect();
    match goals[..] {
        [] => {}
        [goal] => lost.push(tr!("its goal {goal} is lost", goal)),
        _ => lost.push(tr!("{count} of its goals are lost", count = grouped(goals.len()))),
    }
    // A maze that lacks an end has no route to lose, even if the reader gives the copy the usual ends.
    if Puzzle::new(maze).is_ok() {
        lost.extend(changed_routes(maze, copy, format, progress)?);
    }
    Ok(lost)
}

fn changed_routes(maze: &Maze, copy: &Maze, format: Format, progress: &Progress) -> Result<Vec<String>, Cancelled> {
    let solvers = Judge::of(format).map_or(&[Solver::Shortest][..], |judge| judge.solvers());
    let lengths = |maze| -> Result<Vec<Option<usize>>, Cancelled> {
        let Ok(puzzle) = Puzzle::new(maze) else { return Ok(vec![None; solvers.len()]) };
        let solutions = puzzle.solve_each(solvers, progress)?;
        Ok(solutions.iter().map(|found| found.arriving().map(|route| route.cell_count())).collect())
    };
    let in_words = |cells: Option<usize>| cells.map_or_else(|| tr!("no route"), |cells| counted(cells, "cell"));
    let mut changes = Vec::new();
    for ((&solver, before), after) in solvers.iter().zip(lengths(maze)?).zip(lengths(copy)?) {
        if before != after {
            let what = if solver == Solver::Shortest { tr!("shortest route") } else { solver.label().to_lowercase() };
            let (before, after) = (in_words(before), in_words(after));
            changes.push(tr!("its {what} changes from {before} to {after}", what, before, after));
        }
    }
    Ok(changes)
}

/// The differences that change no answer. `is_whole` says that there are no losses.
pub fn omissions(maze: &Maze, copy: &Maze, format: Format, is_whole: bool) -> Vec<String> {
    let holds = format.holds();
    let mut omitted = Vec::new();
    if holds.names && maze.name() != copy.name() {
        omitted.push(tr!("its name is written as {name}", name = copy.name()));
    }
    if holds.walls == Walls::AsSigns {
        if maze.size() != copy.size() {
            omitted.push(tr!("its empty last rows or columns are left out, so it is {size}", size = copy.size()));
        }
        if is_whole && has_u_turns(maze) {
            omitted.push(tr!("its U-turns are left out, and no shortest route needs them"));
        }
    }
    if !holds.turn_rules && is_whole && maze.has_turn_rules() {
        omitted.push(tr!("its ban on U-turns is left out"));
    }
    if !holds.turn_rules && maze.start_heading().is_some() {
        omitted.push(tr!("its start's heading is left out"));
    }
    if holds.walls == Walls::Thin && maze.has_walls() {
        omitted.push(tr!("its block walls become cells with thin walls all round"));
    }
    omitted
}

/// The remaining differences. They do not matter in an export, but they do if the file is to be the only copy.
pub fn other_changes(maze: &Maze, copy: &Maze, format: Format) -> Vec<String> {
    let holds = format.holds();
    let mut changes = Vec::new();
    if holds.walls == Walls::AsSigns {
        if maze.has_walls() || maze.has_thin_walls() {
            changes.push(tr!("its walls become signs"));
        }
        if maze.default_turns() != copy.default_turns() {
            changes.push(tr!("its default rule becomes signs"));
        }
        if maze.start_heading() != copy.start_heading() {
            changes.push(tr!("its start is given a heading"));
        }
    }
    // A name such as `Maze 4` is only a number, and the reader numbers the mazes again.
    if !holds.names && !maze.name().is_empty() && !is_default_name(maze.name()) {
        changes.push(tr!("its name is lost"));
    }
    if !holds.notes && !maze.note().is_empty() {
        changes.push(tr!("its note is lost"));
    }
    if maze.look() != copy.look() {
        changes.push(tr!("its view is lost"));
    }
    if maze.locked_route().is_some() {
        changes.push(tr!("the lock on its route is lost"));
    }
    changes
}

fn has_u_turns(maze: &Maze) -> bool {
    maze.default_turns().contains(Turn::Back)
        || maze.all_signs().any(|(_, signs)| signs.iter().any(|(_, turns)| turns.contains(Turn::Back)))
}
