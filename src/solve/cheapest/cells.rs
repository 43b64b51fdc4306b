//! The cheapest route where only cells have costs and any turn is allowed.
//!
//! A cell costs the same from every side, so the first neighbour to touch it is its best. No cell is
//! queued twice, and once touched it needs its cost no more: the way in takes that place.

use super::add_surcharges;
use super::buckets::Buckets;
use crate::maze::{Cell, Heading, MAX_CELL_COST, Maze};
use crate::progress::Progress;
use crate::solve::board::{Board, SIDES};
use crate::solve::shortest::Found;

/// The high half of a cell is its surcharge, which is less than this, or this plus the heading that touched it.
const TOUCHED: u8 = 0xC0;

pub fn cheapest(mut board: Board, maze: &Maze, start: Cell, progress: &Progress) -> Found {
    board.close_goals(maze);
    add_surcharges(&mut board, maze, progress, |cell, surcharge| *cell |= surcharge << 4)?;
    let steps = board.layout.steps();
    let origin = board.layout.index(start);
    board.cells[origin] |= TOUCHED;

    let mut buckets = Buckets::new(MAX_CELL_COST.into());
    let mut entries = vec![origin as u32];
    loop {
        progress.check()?;
        for &entry in &entries {
            let index = entry as usize;
            let sides = board.cells[index] & SIDES;
            // One can always go back the way one came, so only a goal has no open side.
            if sides == 0 && index != origin {
                let mut headings = board.trace_back(index, |index| index == origin);
                headings.reverse();
                return Ok(Some(headings));
            }
            for way in Heading::ALL {
                let onward = index.wrapping_add(steps[way as usize]);
                let cell = &mut board.cells[onward];
                if sides >> way as u8 & 1 == 1 && *cell < TOUCHED {
                    buckets.push(1 + u32::from(*cell >> 4), onward as u32);
                    *cell = *cell & SIDES | TOUCHED | (way as u8) << 4;
                }
            }
        }
        if buckets.take_cheapest(&mut entries).is_none() {
            return Ok(None);
        }
    }
}
