//! A maze's walls as one byte a cell: the table that the tuned solvers run on when there are no
//! turn rules.

use crate::maze::{Cell, Heading, Maze};
use crate::progress::{Cancelled, Progress};

/// The low four bits of a cell are its open sides. The high four are the solver's to use.
pub const SIDES: u8 = 0b1111;

/// A spare row above and below lets a solver look at all four neighbours of any cell.
#[derive(Clone)]
pub struct Board {
    pub cells: Vec<u8>,
    stride: usize,
}

/// The eight bits of the index, each as the lowest bit of a byte.
const BYTES: [u64; 256] = {
    let mut table = [0; 256];
    let mut bits = 0;
    while bits < 256 {
        table[bits] = table[bits >> 1] << 8 | bits as u64 & 1;
        bits += 1;
    }
    table
};

impl Board {
    pub fn new(maze: &Maze, progress: &Progress) -> Result<Self, Cancelled> {
        let (width, height) = (maze.size().width() as usize, maze.size().height());
        // An odd number of cache lines: with a stride near a power of two, rows evict each other.
        let stride = if width < 256 { width.next_multiple_of(8) } else { 64 * (width.div_ceil(64) | 1) + 128 };
        let mut cells = vec![0; stride * (height as usize + 2)];
        let mut north = vec![0; width.div_ceil(64)];
        let last_word = !0 >> (north.len() * 64 - width);

        for (y, row) in (0..height).zip(cells[stride..].chunks_exact_mut(stride)) {
            progress.check()?;
            let floor = |walls: &[u64], word: usize| match walls.get(word) {
                Some(walls_here) if word + 1 == walls.len() => !walls_here & last_word,
                Some(walls_here) => !walls_here,
                None => 0,
            };
            let here = maze.walls().row(y);
            let below = if y + 1 < height { maze.walls().row(y + 1) } else { &[] };
            let (thin_east, thin_south) = (maze.east_walls().row(y), maze.south_walls().row(y));
            let mut carry = 0;
            for (word, (north, bytes)) in north.iter_mut().zip(row.chunks_mut(64)).enumerate() {
                let open = floor(here, word);
                let east = open & (open >> 1 | floor(here, word + 1) << 63) & !thin_east[word];
                let south = open & floor(below, word) & !thin_south[word];
                let [n, e, s, w] = [*north, east, south, east << 1 | carry].map(u64::to_le_bytes);
                for (i, eight) in bytes.as_chunks_mut().0.iter_mut().enumerate().take(8) {
                    let [n, e, s, w] = [n[i], e[i], s[i], w[i]].map(|bits| BYTES[usize::from(bits)]);
                    *eight = (n | e << 1 | s << 2 | w << 3).to_le_bytes();
                }
                (*north, carry) = (south, east >> 63);
            }
        }
        Ok(Self { cells, stride })
    }

    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        (cell.y + 1) as usize * self.stride + cell.x as usize
    }

    /// What to add to an index, wrapping, for a step with each heading.
    #[inline]
    pub fn steps(&self) -> [usize; 4] {
        [self.stride.wrapping_neg(), 1, self.stride, usize::MAX]
    }

    /// The headings that led from `origin` to `index`, last first, as bits 4 and 5 record them.
    pub fn trace_back(&self, mut index: usize, is_origin: impl Fn(usize) -> bool) -> Vec<Heading> {
        let (steps, mut headings) = (self.steps(), Vec::new());
        while !is_origin(index) {
            let heading = Heading::from_index(usize::from(self.cells[index] >> 4));
            headings.push(heading);
            index = index.wrapping_sub(steps[heading as usize]);
        }
        headings
    }
}
