//! The cheapest route where it matters how one arrives.
//!
//! A cell is paid for on leaving it, with the turn, so that an arrival is expanded from its own record.

use super::add_surcharges;
use super::buckets::Buckets;
use crate::maze::{Heading, Headings, MAX_CELL_COST, Maze, Position, Turn};
use crate::progress::{Cancelled, Progress};
use crate::solve::Route;
use crate::solve::board::{Board, EACH_HEADING, Record};
use crate::solve::shortest::lanes::{TAKEN_BY, trace_back};

/// Where a record keeps its cell's surcharge.
const SURCHARGE_SHIFT: u32 = 28;

/// Leaving the cell at `index` by `way`, after arriving with `heading`.
const fn entry(index: usize, heading: usize, way: usize) -> u32 {
    (index << 4 | heading << 2 | way) as u32
}

pub fn cheapest(maze: &Maze, from: Position, progress: &Progress) -> Result<Option<Route>, Cancelled> {
    let mut board = Board::of_exits(maze, progress)?;
    let goals = board.close_goals(maze);
    add_surcharges(&mut board, maze, progress, |record, surcharge| {
        if surcharge > 0 {
            *record |= Record::from(surcharge) << SURCHARGE_SHIFT;
        }
    })?;
    let steps = board.layout.steps();
    let turn_costs =
        Heading::ALL.map(|heading| Heading::ALL.map(|way| u32::from(maze.turn_cost(heading.turn_to(way)))));
    let dearest_turn = Turn::ALL.into_iter().map(|turn| maze.turn_cost(turn)).fold(0, u16::max);

    let first_moves = maze.exits(from);
    let origin = board.layout.index(from.cell());
    let mut entries: Vec<u32> = first_moves.iter().map(|way| entry(origin, 0, way as usize)).collect();
    let mut buckets = Buckets::new(u32::from(dearest_turn) + u32::from(MAX_CELL_COST));
    let mut spent = 0;
    // The cheapest arrival on a goal so far. A cheaper goal may yet be reached a little later.
    let mut best: Option<(u64, usize, Heading)> = None;
    while best.is_none_or(|(cost, ..)| spent + 1 < cost) {
        progress.check()?;
        for &taken in &entries {
            let (left, way) = (taken as usize >> 4, taken as usize % 4);
            if board.cells[left] >> (4 + way) & 1 == 1 {
                continue;
            }
            board.cells[left] |= TAKEN_BY[taken as usize / 4 % 4] << way;
            let index = left.wrapping_add(steps[way]);
            let record = board.cells[index];
            let cell_cost = 1 + (record >> SURCHARGE_SHIFT);
            if record & (0xF * EACH_HEADING) == 0 && goals.binary_search(&index).is_ok() {
                let arrival = (spent + u64::from(cell_cost), index, Heading::from_index(way));
                best = Some(best.map_or(arrival, |best| best.min(arrival)));
            }
            for onward in Headings::from_bits((record >> (8 * way) & !(record >> 4)) as u8).iter() {
                buckets.push(cell_cost + turn_costs[way][onward as usize], entry(index, way, onward as usize));
            }
        }
        let Some(cost) = buckets.take_cheapest(&mut entries) else { break };
        spent = cost;
    }
    Ok(best.map(|(_, index, heading)| trace_back(&board, from.cell(), first_moves, index, heading)))
}
