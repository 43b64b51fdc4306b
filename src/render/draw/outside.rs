//! The outside of a shaped maze, such as a heart: the block walls that only fill the rest of its rectangle.

use std::cell::RefCell;

use crate::base::progress::to_completion;
use crate::base::shared::Shared;
use crate::maze::{Bits, Cell, Heading, Maze, joined_cells};

/// Corridors count as a shape when at least one cell in this many is outside them.
const LEAST_SHARE: usize = 20;

#[derive(Debug)]
pub struct Outside {
    pub cells: Bits,
    /// Those of `cells` that touch no floor. From afar, the others stand for the outline.
    pub far_cells: Bits,
    /// Whether the shape is made of thin-wall cells, and so needs a thin wall drawn round it.
    pub needs_outline: bool,
}

/// A maze, and its outside if it has one.
type Answer = (Shared<Maze>, Option<Shared<Outside>>);

thread_local! {
    /// The window draws the same maze in frame after frame, so the last answer is kept.
    static LAST_ANSWER: RefCell<Option<Answer>> = const { RefCell::new(None) };
}

impl Outside {
    /// The outside of `maze`, or `None` if the maze fills its rectangle.
    pub fn of(maze: &Shared<Maze>) -> Option<Shared<Self>> {
        if !maze.has_walls() {
            return None;
        }
        LAST_ANSWER.with_borrow_mut(|last| {
            if let Some((known, outside)) = last
                && known == maze
            {
                return outside.clone();
            }
            let outside = Self::find(maze).map(Shared::new);
            *last = Some((maze.clone(), outside.clone()));
            outside
        })
    }

    fn find(maze: &Maze) -> Option<Self> {
        let size = maze.size();
        let floor_cells = size.cells() - count(maze, maze.walls());
        if floor_cells == 0 {
            return None;
        }
        // A few thin walls in a field of corridors do not make it a thin-wall maze.
        let thin_walls = count(maze, maze.east_walls()) + count(maze, maze.south_walls());
        let needs_outline = 4 * thin_walls >= floor_cells;

        let walls = Grid::of(maze, maze.walls());
        let mut far_cells = walls.clone();
        if !needs_outline {
            // An end at the tip of a corridor is a doorway, so it gets no wall behind it.
            for end in maze.ends() {
                if maze.open_sides(end).count() == 1 {
                    far_cells.add(end);
                }
            }
        }
        far_cells.keep_surrounded();
        far_cells.keep_common(&walls);

        let candidates = if needs_outline { &walls } else { &far_cells };
        let rim = size.area().rim();
        let cells = to_completion(|progress| joined_cells(size, |y| candidates.row(y), None, rim, progress));
        if cells.is_empty() {
            return None;
        }
        // A double outer wall or one thick corner is not a shape.
        let is_shaped =
            needs_outline || (LEAST_SHARE * count(maze, &cells) >= size.cells() && has_square(maze, &cells));
        if !is_shaped {
            return None;
        }
        far_cells.keep_common(&Grid::of(maze, &cells));
        Some(Self { cells, far_cells: Bits::from_rows(size, &far_cells.words), needs_outline })
    }

    /// Whether `cell` is outside the shape. Everything beyond the maze's edge is.
    pub fn contains(&self, maze: &Maze, cell: Cell) -> bool {
        !maze.size().contains(cell) || self.cells.get(cell)
    }

    /// The side by which a start or a goal on the outline opens to the outside.
    pub fn doorway(&self, maze: &Maze, cell: Cell) -> Option<Heading> {
        let is_start = maze.start() == Some(cell);
        if !is_start && !maze.is_goal(cell) {
            return None;
        }
        let sides = Heading::ALL.into_iter().filter(|&side| self.contains(maze, cell.ahead(side)));
        sides.max_by_key(|&side| {
            let is_behind_start = is_start && maze.start_heading() == Some(side.opposite());
            let has_room_for_arrow = self.contains(maze, cell.ahead(side).ahead(side));
            let leads_straight_in = maze.barrier(cell, side.opposite()).is_none();
            (is_behind_start, has_room_for_arrow, leads_straight_in)
        })
    }
}

fn count(maze: &Maze, bits: &Bits) -> usize {
    let words = (0..maze.size().height()).flat_map(|y| bits.row(y));
    words.map(|word| word.count_ones() as usize).sum()
}

/// Whether some word holds a square of two cells by two.
fn has_square(maze: &Maze, bits: &Bits) -> bool {
    let mut pairs = (1..maze.size().height()).flat_map(|y| bits.row(y - 1).iter().zip(bits.row(y)));
    pairs.any(|(upper, lower)| upper & lower & (upper & lower) >> 1 != 0)
}

/// A set of cells, 64 to a word and row after row, for working on whole words at once.
#[derive(Clone)]
struct Grid {
    words: Vec<u64>,
    words_in_row: usize,
    /// The bits of a row's last word that lie past the maze's right edge.
    padding: u64,
}

impl Grid {
    fn of(maze: &Maze, bits: &Bits) -> Self {
        let width = usize::from(maze.width());
        Self {
            words: (0..maze.size().height()).flat_map(|y| bits.row(y)).copied().collect(),
            words_in_row: width.div_ceil(64),
            padding: if width % 64 == 0 { 0 } else { u64::MAX << (width % 64) },
        }
    }

    /// The index of a cell's word, and its bit in that word.
    const fn place(&self, cell: Cell) -> (usize, u64) {
        (cell.y as usize * self.words_in_row + cell.x as usize / 64, 1 << (cell.x % 64))
    }

    fn add(&mut self, cell: Cell) {
        let (index, bit) = self.place(cell);
        self.words[index] |= bit;
    }

    fn keep_common(&mut self, other: &Self) {
        for (word, other) in self.words.iter_mut().zip(&other.words) {
            *word &= other;
        }
    }

    /// Keeps the cells whose eight neighbours are all in the set or beyond the edge.
    fn keep_surrounded(&mut self) {
        let last = self.words_in_row - 1;
        let mut in_rows = Vec::with_capacity(self.words.len());
        for row in self.words.chunks(self.words_in_row) {
            for (x, &word) in row.iter().enumerate() {
                let before = if x == 0 { 1 } else { row[x - 1] >> 63 };
                let (padded, after) = if x == last { (word | self.padding, 1) } else { (word, row[x + 1] & 1) };
                in_rows.push(word & (word << 1 | before) & (padded >> 1 | after << 63));
            }
        }
        for (index, word) in self.words.iter_mut().enumerate() {
            let above = index.checked_sub(self.words_in_row).map_or(u64::MAX, |above| in_rows[above]);
            let below = in_rows.get(index + self.words_in_row).copied().unwrap_or(u64::MAX);
            *word = above & in_rows[index] & below;
        }
    }

    fn row(&self, y: i32) -> impl Iterator<Item = u64> {
        self.words[y as usize * self.words_in_row..][..self.words_in_row].iter().copied()
    }
}
