//! One bit for each cell, in copy-on-write tiles.

use super::tiles::{TILE_WIDTH, Tiles};
use super::{Cell, Size};

/// Bit `x % 64` of word `x / 64` of a row is the cell in column `x`. Bits past the width are 0.
#[derive(Debug, Clone, PartialEq)]
pub struct Bits {
    words_in_row: usize,
    pub(super) words: Tiles<u64>,
}

impl Bits {
    pub const fn new(size: Size) -> Self {
        let words_in_row = (size.width() as usize).div_ceil(64);
        Self { words_in_row, words: Tiles::new(words_in_row, size.height() as usize) }
    }

    /// `words` holds the rows one after another.
    pub fn from_rows(size: Size, words: &[u64]) -> Self {
        let mut bits = Self::new(size);
        bits.words.write_rows(words);
        bits
    }

    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> bool {
        self.words.get(cell.x as usize / 64, cell.y as usize) >> (cell.x % 64) & 1 == 1
    }

    pub fn set(&mut self, cell: Cell, on: bool) {
        let (x, y, bit) = (cell.x as usize / 64, cell.y as usize, 1 << (cell.x % 64));
        let word = self.words.get(x, y);
        self.words.set(x, y, if on { word | bit } else { word & !bit });
    }

    #[inline]
    pub fn row(&self, y: i32) -> &[u64] {
        self.words.span(0, y as usize).unwrap_or(&[0; TILE_WIDTH][..self.words_in_row])
    }

    /// The cells of row `y` whose bit is set.
    pub fn ones(&self, y: i32) -> impl Iterator<Item = Cell> {
        self.words.filled_in_row(y as usize).flat_map(move |(index, word)| {
            std::iter::successors(Some(word), |rest| Some(rest & (rest - 1)).filter(|&rest| rest != 0))
                .map(move |rest| Cell::at(index as i32 * 64 + rest.trailing_zeros() as i32, y))
        })
    }
}
