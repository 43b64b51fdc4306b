//! Breadth-first search over (cell, heading), tuned. It finds the very route that `plain` does.
//!
//! A lane can be entered only from the cell at its foot. So each cell records which of its four
//! outgoing lanes are taken, and an arrival is expanded by looking at one record instead of four.

use std::cell::RefCell;
use std::rc::Rc;

use super::queue::{Fan, Queue};
use super::{Route, TurnOrder};
use crate::maze::{Arrival, Cell, Heading, Maze, Position};
use crate::progress::{Cancelled, Progress};

/// A byte for each heading: its low half is the exits for one who arrives that way. The high half of
/// byte 0 is the lanes out that are taken, those of bytes 1 and 2 are the two bits of the heading
/// that took each, and that of byte 3 marks a goal.
type Record = u32;

const GOAL: Record = 1 << 31;
/// Times a set of lanes, what taking them with each heading adds to a record.
const TAKEN_BY: [Record; 4] = [0x10, 0x1010, 0x10_0010, 0x10_1010];

/// For each heading, the fans, under the stride and the order that they were made for.
type Fans = ((usize, TurnOrder), Rc<[[Fan; 16]; 4]>);

thread_local! {
    /// A judge's maze takes hardly longer to search than these take to make, and the next is alike.
    static FANS: RefCell<Option<Fans>> = const { RefCell::new(None) };
}

fn records(maze: &Maze, stride: usize, progress: &Progress) -> Result<Vec<Record>, Cancelled> {
    let (size, default) = (maze.size(), maze.default_turns());
    let (width, has_walls) = (size.width() as usize, maze.has_walls() || maze.has_thin_walls());
    let mut records = Vec::with_capacity(stride * size.height() as usize);
    for y in 0..size.height() {
        progress.check()?;
        let first = records.len();
        records.resize(first + stride, 0);
        maze.read_sign_row(y, &mut records[first..first + width], |signs| signs.exits_by_heading(default));
        let is_inside = !has_walls && y > 0 && y + 1 < size.height();
        for x in (0..width).step_by(if is_inside { (width - 1).max(1) } else { 1 }) {
            records[first + x] &= 0x0101_0101 * Record::from(maze.open_sides(Cell::at(x as i32, y)).bits());
        }
    }
    maze.goals().iter().for_each(|goal| records[goal.y as usize * stride + goal.x as usize] |= GOAL);
    Ok(records)
}

pub fn shortest(
    maze: &Maze,
    from: Position,
    order: TurnOrder,
    progress: &Progress,
) -> Result<Option<Route>, Cancelled> {
    let (start, width) = (from.cell(), usize::from(maze.width()));
    if maze.ends_walk(from) {
        return Ok(Some(Route { start, headings: Vec::new() }));
    }
    // With a stride near a power of two, the cells of a slanting wave evict each other from the cache.
    let stride = if width < 256 { width } else { 16 * (width.div_ceil(16) | 1) + 32 };
    let mut records = records(maze, stride, progress)?;
    // An entry is four times a cell's index, plus a heading.
    let steps = [stride.wrapping_neg(), 1, stride, usize::MAX];
    let offset = |way: Heading| (steps[way as usize] as u32) << 2 | way as u32;
    let fans = FANS.with_borrow_mut(|last| match last {
        Some((key, fans)) if *key == (stride, order) => Rc::clone(fans),
        _ => {
            let table = |heading| Fan::table(order.headings(Arrival { cell: start, heading }.into()), offset);
            Rc::clone(&last.insert(((stride, order), Rc::new(Heading::ALL.map(table)))).1)
        }
    });

    let (origin, first_moves) = (start.y as usize * stride + start.x as usize, maze.exits(from));
    records[origin] |= TAKEN_BY[0] * Record::from(first_moves.bits());
    let first = order.headings(from).into_iter().filter(|&way| first_moves.contains(way));
    let mut queue = Queue::new(first.map(|way| (4 * origin as u32).wrapping_add(offset(way))).collect());
    let mut lane = loop {
        progress.check()?;
        if queue.waiting().is_empty() {
            return Ok(None);
        }
        let records = records.as_mut_slice();
        let stopped = queue.run(|entry| {
            let (record, heading) = (&mut records[entry as usize / 4], entry as usize % 4);
            let fresh = *record >> (8 * heading) & !(*record >> 4) & 0xF;
            *record |= TAKEN_BY[heading] * fresh;
            (*record < GOAL).then(|| (entry & !3, &fans[heading][fresh as usize]))
        });
        if let Some(entry) = stopped {
            break entry as usize;
        }
    };

    let mut headings = Vec::new();
    loop {
        let (way, cell) = (Heading::from_index(lane), (lane / 4).wrapping_sub(steps[lane % 4]));
        headings.push(way);
        if cell == origin && first_moves.contains(way) {
            headings.reverse();
            return Ok(Some(Route { start, headings }));
        }
        let taken_by = records[cell] as usize >> (12 + way as usize);
        lane = 4 * cell + (taken_by & 1 | taken_by >> 7 & 2);
    }
}
