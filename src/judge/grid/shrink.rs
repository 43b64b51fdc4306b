//! The ways to simplify a grid. The shrinking loop drops those that break a promise.

use std::cmp::Reverse;
use std::ops::Range;

use super::shortest;
use crate::judge::shrink::{Cut, Edit, Pass, Simplifications, pieces};
use crate::maze::{Area, Cell, Maze};

/// In a maze of up to this many cells, every short cut is tried.
const SMALL: usize = 400;

pub fn simplifications(simplest: Maze) -> Simplifications {
    Simplifications { simplest, weight, passes: &[cuts, move_ends, cuts, fill, remove_costs], cuts }
}

/// As [`simplifications`], but a square maze stays square.
pub fn square_simplifications(simplest: Maze) -> Simplifications {
    let passes: &[Pass] = &[square_cuts, move_ends, square_cuts, fill, remove_costs];
    Simplifications { simplest, weight, passes, cuts: square_cuts }
}

/// Each edit of a maze copies and solves it, so a larger maze gets fewer and bolder ones.
fn most_edits(maze: &Maze) -> usize {
    (1_000_000 / maze.size().cells()).clamp(24, 1000)
}

fn floor(maze: &Maze) -> impl Iterator<Item = Cell> {
    maze.size().area().cells().filter(|&cell| !maze.is_wall(cell))
}

fn weight(maze: &Maze) -> [usize; 3] {
    let costs = floor(maze).map(|cell| usize::from(maze.cost(cell))).sum();
    [maze.size().cells(), costs, shortest(maze).map_or(0, |route| route.moves())]
}

/// Takes out rows or columns: halves, then quarters and so on, and in a small maze every short run.
pub fn cuts(maze: &Maze) -> Vec<Edit> {
    let size = maze.size();
    let mut cuts: Vec<Cut> = runs(maze, size.height()).into_iter().map(Cut::Rows).collect();
    cuts.extend(runs(maze, size.width()).into_iter().map(Cut::Columns));
    cuts.sort_by_key(|cut| remainder(cut, maze).size().cells());
    if size.cells() <= SMALL {
        cuts.extend(Cut::all(0..size.height(), 0..size.width()));
    }
    cuts.into_iter().map(|cut| -> Edit { Box::new(move |maze| without(&cut, maze)) }).collect()
}

/// Takes out as many rows as columns: runs along both diagonals, and in a small maze every row with every column.
fn square_cuts(maze: &Maze) -> Vec<Edit> {
    // Only the user's own mazes can be oblong.
    if maze.width() != maze.height() {
        return cuts(maze);
    }
    let side = maze.size().width();
    let mut pairs = Vec::new();
    for rows in runs(maze, side) {
        let mirrored = side - rows.end..side - rows.start;
        pairs.extend([(rows.clone(), rows.clone()), (rows, mirrored)]);
    }
    pairs.sort_by_key(|(rows, _)| Reverse(rows.len()));
    if maze.size().cells() <= SMALL {
        pairs.extend(maze.size().area().cells().map(|cell| (cell.y..cell.y + 1, cell.x..cell.x + 1)));
    }
    let cutting = |(rows, columns): (Range<i32>, Range<i32>)| -> Edit {
        let (rows, columns) = (Cut::Rows(rows), Cut::Columns(columns));
        // The same edit may be made to a smaller maze of the file, where one of the runs lies outside.
        Box::new(move |maze| without(&columns, &without(&rows, maze)?).filter(|cut| cut.width() == cut.height()))
    };
    pairs.into_iter().map(cutting).collect()
}

/// Runs to take out of `count` rows or columns of `maze`.
fn runs(maze: &Maze, count: i32) -> Vec<Range<i32>> {
    // The first and the last line may be the outer wall, so runs between them come first.
    let inner = pieces((count - 2).max(0) as usize).map(|piece| piece.start as i32 + 1..piece.end as i32 + 1);
    let edges = [count / 2..count, 0..count / 2, count - 1..count, 0..1];
    let runs = inner.take(most_edits(maze) / 2).chain(edges);
    runs.filter(|run| !run.is_empty() && run.len() < count as usize).collect()
}

fn remainder(cut: &Cut, maze: &Maze) -> Area {
    let beyond = cut.moved(maze.size().area().last.shifted((1, 1)));
    Area { first: Cell::at(0, 0), last: beyond.shifted((-1, -1)) }
}

fn without(cut: &Cut, maze: &Maze) -> Option<Maze> {
    let area = remainder(cut, maze);
    if area.last.x < 0 || area.last.y < 0 {
        return None;
    }
    let size = area.size();
    let mut smaller = Maze::blank(size);
    for cell in maze.size().area().cells().filter(|&cell| !cut.takes(cell)) {
        if maze.is_wall(cell) {
            smaller.set_wall(cut.moved(cell), true);
        } else if maze.has_cell_costs() {
            smaller.set_cost(cut.moved(cell), maze.cost(cell));
        }
    }
    let ends = [maze.start()?, *maze.goals().first()?];
    let [start, goal] = ends.map(|end| {
        let moved = size.nearest(cut.moved(end));
        smaller.set_wall(moved, false);
        smaller.set_cost(moved, maze.cost(end));
        moved
    });
    smaller.set_start(start, None);
    smaller.add_goal(goal);
    Some(smaller)
}

/// Brings one end nearer to the other, along the route.
fn move_ends(maze: &Maze) -> Vec<Edit> {
    let Some(route) = shortest(maze) else { return Vec::new() };
    let cells: Vec<Cell> = route.cells().collect();
    let last = route.moves();
    let mut lengths: Vec<usize> = pieces(last).take(most_edits(maze) / 2).map(|piece| piece.end).collect();
    lengths.retain(|&length| length < last);
    lengths.sort_unstable();
    lengths.dedup();
    let moving = |(start, goal): (Cell, Cell)| -> Edit {
        Box::new(move |maze| {
            let mut maze = maze.clone();
            maze.set_cost(start, 1);
            maze.set_cost(goal, 1);
            maze.set_start(start, None);
            maze.set_goals([goal]);
            Some(maze)
        })
    };
    let ends = lengths.into_iter().flat_map(|length| [(cells[0], cells[length]), (cells[last - length], cells[last])]);
    ends.map(moving).collect()
}

/// Turns floor into wall: first all that lies off the route, then runs of any floor.
pub fn fill(maze: &Maze) -> Vec<Edit> {
    let only_route: Edit = Box::new(|maze| {
        let mut filled = maze.clone();
        let mut is_on_route = vec![false; maze.size().cells()];
        for cell in shortest(maze)?.cells() {
            is_on_route[maze.size().index(cell)] = true;
        }
        for cell in floor(maze).filter(|&cell| !is_on_route[maze.size().index(cell)]) {
            make_wall(&mut filled, cell);
        }
        Some(filled)
    });
    [only_route].into_iter().chain(in_runs(maze, make_wall)).collect()
}

fn make_wall(maze: &mut Maze, cell: Cell) {
    if !maze.is_end(cell) {
        maze.set_cost(cell, 1);
        maze.set_wall(cell, true);
    }
}

/// Makes floor cost 1.
fn remove_costs(maze: &Maze) -> Vec<Edit> {
    if maze.has_cell_costs() { in_runs(maze, |maze, cell| maze.set_cost(cell, 1)) } else { Vec::new() }
}

/// Edits that make `change` to ever shorter runs of the floor.
fn in_runs(maze: &Maze, change: fn(&mut Maze, Cell)) -> Vec<Edit> {
    let changing = |run: Range<usize>| -> Edit {
        Box::new(move |maze| {
            let mut changed = maze.clone();
            for cell in floor(maze).skip(run.start).take(run.len()) {
                change(&mut changed, cell);
            }
            Some(changed)
        })
    };
    pieces(floor(maze).count()).take(most_edits(maze)).map(changing).collect()
}
