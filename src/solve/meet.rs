//! Breadth-first search from both ends at once, for mazes of corridors with no turn rules.

use super::board::Board;
use crate::maze::{Cell, Heading, Maze};
use crate::progress::{Cancelled, Progress};

const FROM_START: u8 = 0x40;
const FROM_GOAL: u8 = 0x80;

struct Wave {
    mark: u8,
    layer: Vec<u32>,
    next: Vec<u32>,
    cells_taken: usize,
}

impl Wave {
    fn new(board: &mut Board, origins: &[usize], mark: u8) -> Self {
        origins.iter().for_each(|&origin| board.cells[origin] |= mark);
        Self { mark, layer: origins.iter().map(|&origin| origin as u32).collect(), next: Vec::new(), cells_taken: 0 }
    }

    /// Takes one more layer, or returns the cell and the side at which it touches the other wave.
    #[inline]
    fn advance(&mut self, cells: &mut [u8], steps: [usize; 4]) -> Option<(usize, Heading)> {
        let other = self.mark ^ (FROM_START | FROM_GOAL);
        self.next.resize(4 * self.layer.len(), 0);
        let (next, mut found, mut touched) = (self.next.as_mut_slice(), 0, 0);
        for &index in &self.layer {
            let sides = cells[index as usize];
            // No branch depends on the maze, because the processor could not predict it.
            for (heading, step) in (0..).zip(steps) {
                let onward = (index as usize).wrapping_add(step);
                let (cell, open) = (cells[onward], sides >> heading & 1);
                let fresh = open & u8::from(cell < FROM_START);
                touched |= cell * open;
                cells[onward] = cell | ((self.mark | heading << 4) * fresh);
                next[found] = onward as u32;
                found += usize::from(fresh);
            }
        }
        if touched & other != 0 {
            let mut sides = self.layer.iter().flat_map(|&index| Heading::ALL.map(|side| (index as usize, side)));
            return sides.find(|&(index, side)| {
                cells[index] >> side as u8 & 1 == 1 && cells[index.wrapping_add(steps[side as usize])] & other != 0
            });
        }
        self.cells_taken += self.layer.len();
        self.next.truncate(found);
        std::mem::swap(&mut self.layer, &mut self.next);
        None
    }
}

/// The moves from `start`, which is not a goal, to the nearest goal.
pub fn shortest(maze: &Maze, start: Cell, progress: &Progress) -> Result<Option<Vec<Heading>>, Cancelled> {
    let mut board = Board::new(maze, progress)?;
    let (start, steps) = (board.index(start), board.steps());
    let goals: Vec<usize> = maze.goals().iter().map(|&goal| board.index(goal)).collect();
    let mut forward = Wave::new(&mut board, &[start], FROM_START);
    let mut backward = Wave::new(&mut board, &goals, FROM_GOAL);

    let (last, bridge) = loop {
        progress.check()?;
        if forward.layer.is_empty() || backward.layer.is_empty() {
            return Ok(None);
        } else if forward.cells_taken <= backward.cells_taken {
            if let Some(meeting) = forward.advance(&mut board.cells, steps) {
                break meeting;
            }
        } else if let Some((index, side)) = backward.advance(&mut board.cells, steps) {
            break (index.wrapping_add(steps[side as usize]), side.opposite());
        }
    };
    let mut headings = board.trace_back(last, |index| index == start);
    headings.reverse();
    headings.push(bridge);
    let rest = board.trace_back(last.wrapping_add(steps[bridge as usize]), |index| goals.binary_search(&index).is_ok());
    headings.extend(rest.into_iter().map(Heading::opposite));
    Ok(Some(headings))
}
