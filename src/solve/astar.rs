//! A* for open ground with no turn rules and one goal.
//!
//! A move either nears the goal, which keeps the estimate of the whole route, or leaves it, which
//! adds two. So two stacks do the work of a priority queue.

use super::board::Board;
use crate::maze::{Cell, Heading, Maze};
use crate::progress::{Cancelled, Progress};

const DONE: u8 = 0x40;

pub fn shortest(maze: &Maze, start: Cell, goal: Cell, progress: &Progress) -> Result<Option<Vec<Heading>>, Cancelled> {
    let mut board = Board::new(maze, progress)?;
    let steps = board.steps();
    let (mut now, mut later) = (vec![(start.x as u16, start.y as u16, Heading::North)], Vec::new());
    while !now.is_empty() {
        progress.check()?;
        while let Some((x, y, came)) = now.pop() {
            let cell = Cell::at(x.into(), y.into());
            let index = board.index(cell);
            let sides = board.cells[index];
            if sides & DONE != 0 {
                continue;
            }
            board.cells[index] |= DONE | (came as u8) << 4;
            if cell == goal {
                let origin = board.index(start);
                let mut headings = board.trace_back(index, |index| index == origin);
                headings.reverse();
                return Ok(Some(headings));
            }
            let nearer = [cell.y > goal.y, cell.x < goal.x, cell.y < goal.y, cell.x > goal.x];
            for heading in Heading::ALL {
                let side = heading as usize;
                if sides >> side & 1 == 1 && board.cells[index.wrapping_add(steps[side])] & DONE == 0 {
                    let onward = cell.ahead(heading);
                    if nearer[side] { &mut now } else { &mut later }.push((onward.x as u16, onward.y as u16, heading));
                }
            }
        }
        std::mem::swap(&mut now, &mut later);
    }
    Ok(None)
}

/// Whether much of the floor is wider than a corridor, judged from a few rows.
pub fn suits(maze: &Maze) -> bool {
    let (height, walls) = (maze.size().height(), maze.walls());
    let (mut squares, mut sampled) = (0, 0);
    for y in (0..height - 1).step_by((height as usize / 16) | 1) {
        let thin = maze.east_walls().row(y).iter().zip(maze.south_walls().row(y));
        let pairs = walls.row(y).iter().zip(walls.row(y + 1)).zip(thin);
        let blocked: u32 = pairs
            .map(|((upper, lower), (east, south))| upper | lower | east | south)
            .map(|column| (column | column >> 1).count_ones())
            .sum();
        squares += maze.size().width() - blocked as i32;
        sampled += maze.size().width();
    }
    5 * squares > sampled
}
