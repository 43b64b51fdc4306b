//! Whether two cells are joined at all, found 64 cells at a time. It knows only block walls.

use std::collections::VecDeque;

use crate::maze::{Cell, Maze};
use crate::progress::{Cancelled, Progress};

/// `seeds` grown both ways through the runs of `floor` that they lie in.
#[inline]
fn spread(seeds: u64, floor: u64) -> u64 {
    // Adding a seed carries it up through its run. Downwards, it takes six doubling shifts.
    let (mut wet, mut runs) = (seeds | (floor.wrapping_add(seeds) ^ floor) & floor, floor);
    for shift in [1, 2, 4, 8, 16, 32] {
        wet |= runs & wet >> shift;
        runs &= runs >> shift;
    }
    wet
}

pub fn are_joined(maze: &Maze, start: Cell, goal: Cell, progress: &Progress) -> Result<bool, Cancelled> {
    let (width, height) = (usize::from(maze.width()), maze.size().height());
    // The floor that is still dry, with a word of wall all round.
    let across = width.div_ceil(64) + 1;
    let mut dry = vec![0; across];
    for y in 0..height {
        dry.extend(maze.walls().row(y).iter().map(|walls| !walls).chain([0]));
        dry[across * (y as usize + 2) - 2] &= !0 >> (width.next_multiple_of(64) - width);
    }
    dry.resize(dry.len() + across, 0);
    let place = |cell: Cell| ((cell.y as usize + 1) * across + cell.x as usize / 64, 1u64 << (cell.x % 64));
    let ((first, seed), (last, target)) = (place(start), place(goal));

    let (mut seeds, mut pending) = (vec![0; dry.len()], VecDeque::from([first]));
    seeds[first] = seed;
    while let Some(word) = pending.pop_front().filter(|_| dry[last] & target != 0) {
        progress.check()?;
        let wet = spread(std::mem::take(&mut seeds[word]) & dry[word], dry[word]);
        dry[word] &= !wet;
        for (next, touched) in
            [(word - across, wet), (word + across, wet), (word - 1, wet << 63), (word + 1, wet >> 63)]
        {
            let fresh = touched & dry[next];
            if fresh != 0 && seeds[next] == 0 {
                pending.push_back(next);
            }
            seeds[next] |= fresh;
        }
    }
    Ok(dry[last] & target == 0)
}
