//! Breadth-first search over (cell, heading), tuned. It finds the very route that `plain` does.
//!
//! A lane can be entered only from the cell at its foot. So each cell records which of its four
//! outgoing lanes are taken, and an arrival is expanded by looking at one record instead of four.

use super::{Route, TurnOrder};
use crate::maze::{Arrival, Cell, Heading, Maze, Position};
use crate::progress::{Cancelled, Progress};

/// Bits 0 to 3 say which lanes out are taken. Two more for each give the arrival that took it.
type Record = u16;

/// An arrival in four bytes, to keep a layer in the cache.
#[derive(Clone, Copy, Default)]
struct Packed(u32);

impl Packed {
    fn new(Arrival { cell, heading }: Arrival) -> Self {
        Self((cell.y as u32) << 17 | (cell.x as u32 & 0x7FFF) << 2 | heading as u32)
    }

    fn arrival(self) -> Arrival {
        let cell = Cell::at((self.0 >> 2 & 0x7FFF) as i32, (self.0 >> 17) as i32);
        Arrival { cell, heading: Heading::from_index(self.0 as usize) }
    }
}

pub fn shortest(
    maze: &Maze,
    from: Position,
    order: TurnOrder,
    progress: &Progress,
) -> Result<Option<Route>, Cancelled> {
    let (start, size) = (from.cell(), maze.size());
    if maze.ends_walk(from) {
        return Ok(Some(Route { start, headings: Vec::new() }));
    }
    let mut records: Vec<Record> = vec![0; size.cells()];
    let first_moves = maze.exits(from);
    records[size.index(start)] = first_moves.bits().into();
    let mut layer: Vec<Packed> = (order.headings(from).into_iter())
        .filter(|&heading| first_moves.contains(heading))
        .map(|heading| Packed::new(Arrival::leaving(start, heading)))
        .collect();
    let (mut next, mut moves) = (Vec::new(), 1);

    while !layer.is_empty() {
        progress.check()?;
        next.resize(4 * layer.len(), Packed::default());
        let mut found = 0;
        for packed in &layer {
            let arrival = packed.arrival();
            if maze.is_goal(arrival.cell) {
                return Ok(Some(trace_back(maze, &records, arrival, moves)));
            }
            let record = &mut records[size.index(arrival.cell)];
            let fresh = Record::from(maze.exits(arrival.into()).bits()) & !*record;
            *record |= fresh | (SPREAD[usize::from(fresh % 16)] * arrival.heading as Record) << 4;
            // Which turns are allowed is unpredictable, so write all four and keep the fresh ones.
            for heading in order.headings(arrival.into()) {
                next[found] = Packed::new(Arrival::leaving(arrival.cell, heading));
                found += usize::from(fresh >> heading as u8 & 1);
            }
        }
        next.truncate(found);
        std::mem::swap(&mut layer, &mut next);
        moves += 1;
    }
    Ok(None)
}

/// Bit `n` of the index, moved to bit `2n`.
const SPREAD: [Record; 16] = [0, 1, 4, 5, 16, 17, 20, 21, 64, 65, 68, 69, 80, 81, 84, 85];

fn trace_back(maze: &Maze, records: &[Record], mut arrival: Arrival, moves: usize) -> Route {
    let mut headings = vec![Heading::North; moves];
    for heading in headings.iter_mut().rev() {
        *heading = arrival.heading;
        let cell = arrival.origin();
        let came = records[maze.size().index(cell)] >> (4 + 2 * arrival.heading as u8);
        arrival = Arrival { cell, heading: Heading::from_index(came.into()) };
    }
    Route { start: arrival.cell, headings }
}
