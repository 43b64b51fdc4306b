//! Patches of dear ground, which make a wall maze one for Dijkstra's algorithm and A*.

use std::collections::{HashMap, HashSet};

use super::Rng;
use crate::base::progress::{Cancelled, Progress};
use crate::maze::{Area, Cell, Maze};
use crate::solve::{Puzzle, Solver};

/// Each square of this side holds the middle of one patch, so about a third of the floor is dear.
const SPACING: usize = 4;
const PATCH_COSTS: [u8; 3] = [3, 5, 9];
/// How often the patches are laid in the hope that a detour pays.
const TRIES: usize = 40;
/// In a larger maze with loops, some detour nearly always pays.
const MOST_CHECKED_CELLS: usize = 64 * 64;

/// The same walls with costs. Where it can, it makes every cheapest route longer than the shortest.
pub fn with_costs(maze: &Maze, seed: u64, progress: &Progress) -> Result<Maze, Cancelled> {
    // The walls came from the seed itself, and the patches should not echo them.
    let mut rng = Rng::new(!seed);
    let mut patched = with_patches(maze, &mut rng, progress)?;
    for _ in 1..TRIES {
        if maze.size().cells() > MOST_CHECKED_CELLS || does_a_detour_pay(&patched, progress)? {
            break;
        }
        patched = with_patches(maze, &mut rng, progress)?;
    }
    Ok(patched)
}

fn with_patches(maze: &Maze, rng: &mut Rng, progress: &Progress) -> Result<Maze, Cancelled> {
    let mut patched = maze.clone();
    let size = maze.size();
    for top in (0..size.height()).step_by(SPACING) {
        progress.check()?;
        for left in (0..size.width()).step_by(SPACING) {
            let middle = Cell::at(left + rng.below(SPACING) as i32, top + rng.below(SPACING) as i32);
            add_patch(&mut patched, size.nearest(middle), rng);
        }
    }
    Ok(patched)
}

/// A diamond of one cost. Walls, the start and the goals get none.
fn add_patch(maze: &mut Maze, middle: Cell, rng: &mut Rng) {
    let radius = rng.below(3) as i32;
    let cost = rng.pick(&PATCH_COSTS);
    let square = Area { first: middle.shifted((-radius, -radius)), last: middle.shifted((radius, radius)) };
    for cell in square.cells().filter(|cell| cell.distance(middle) <= radius as u32) {
        if maze.size().contains(cell) && !maze.is_wall(cell) && !maze.is_end(cell) {
            maze.set_cost(cell, cost);
        }
    }
}

/// It compares costs and not routes, so a seed does not depend on how a solver breaks ties.
fn does_a_detour_pay(maze: &Maze, progress: &Progress) -> Result<bool, Cancelled> {
    let Ok(puzzle) = Puzzle::new(maze) else { return Ok(false) };
    let least = puzzle.solve(Solver::Cheapest, progress)?.cost();
    Ok(least < least_cost_in_fewest_moves(maze, puzzle.start.cell))
}

/// What the cheapest of the shortest routes costs.
fn least_cost_in_fewest_moves(maze: &Maze, start: Cell) -> Option<u64> {
    let mut passed = HashSet::new();
    let mut layer = HashMap::from([(start, 0)]);
    while !layer.is_empty() {
        if let Some(cost) = maze.goals().iter().filter_map(|goal| layer.get(goal)).min() {
            return Some(*cost);
        }
        passed.extend(layer.keys().copied());
        let mut next_layer = HashMap::new();
        for (cell, cost) in layer {
            for next in maze.open_neighbours(cell).filter(|next| !passed.contains(next)) {
                let least = next_layer.entry(next).or_insert(u64::MAX);
                *least = (cost + u64::from(maze.cost(next))).min(*least);
            }
        }
        layer = next_layer;
    }
    None
}
