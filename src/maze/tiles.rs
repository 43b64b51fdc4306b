//! A grid that is cheap to clone: clones share its tiles until one of them writes.

use std::ops::Range;
use std::sync::Arc;

const TILE_HEIGHT: usize = 64;
/// 128 words of bits span the widest maze, so a row of walls is always one slice.
pub const TILE_WIDTH: usize = 128;

/// Tiles that hold only the default value take no memory, and those at the edges are cut to size.
#[derive(Debug, Clone)]
pub struct Tiles<T> {
    width: usize,
    height: usize,
    /// Empty until the first write.
    tiles: Vec<Option<Arc<[T]>>>,
    /// How many values are not the default.
    filled: usize,
}

impl<T: Copy + Default + PartialEq> Tiles<T> {
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height, tiles: Vec::new(), filled: 0 }
    }

    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.filled == 0
    }

    #[inline]
    const fn across(&self) -> usize {
        self.width.div_ceil(TILE_WIDTH)
    }

    /// The tile that holds `(x, y)`, and the part of it that is row `y`.
    #[inline]
    fn locate(&self, x: usize, y: usize) -> (usize, Range<usize>) {
        let width = (self.width - x / TILE_WIDTH * TILE_WIDTH).min(TILE_WIDTH);
        let start = y % TILE_HEIGHT * width;
        (y / TILE_HEIGHT * self.across() + x / TILE_WIDTH, start..start + width)
    }

    #[inline]
    fn tile(&self, index: usize) -> Option<&Arc<[T]>> {
        self.tiles.get(index)?.as_ref()
    }

    #[inline]
    pub fn get(&self, x: usize, y: usize) -> T {
        let (tile, row) = self.locate(x, y);
        self.tile(tile).map_or_else(T::default, |tile| tile[row.start + x % TILE_WIDTH])
    }

    /// Row `y` of the tile that holds `(x, y)`, unless that tile was never written.
    #[inline]
    pub fn span(&self, x: usize, y: usize) -> Option<&[T]> {
        let (tile, row) = self.locate(x, y);
        Some(&self.tile(tile)?[row])
    }

    pub fn set(&mut self, x: usize, y: usize, value: T) {
        if self.get(x, y) != value {
            self.write(x, y, &[value]);
        }
    }

    /// Writes `values` from `(x, y)` on, in the reading order of one tile.
    pub fn write(&mut self, x: usize, y: usize, values: &[T]) {
        let filled = |values: &[T]| values.iter().filter(|&&value| value != T::default()).count();
        let (index, row) = self.locate(x, y);
        let added = filled(values);
        if added == 0 && self.tile(index).is_none() {
            return;
        }
        if self.tiles.is_empty() {
            self.tiles = vec![None; self.across() * self.height.div_ceil(TILE_HEIGHT)];
        }
        let rows = (self.height - y / TILE_HEIGHT * TILE_HEIGHT).min(TILE_HEIGHT);
        let tile =
            self.tiles[index].get_or_insert_with(|| std::iter::repeat_n(T::default(), rows * row.len()).collect());
        let target = &mut Arc::make_mut(tile)[row.start + x % TILE_WIDTH..][..values.len()];
        self.filled = self.filled + added - filled(target);
        target.copy_from_slice(values);
    }

    /// Writes whole rows from the top down.
    pub fn write_rows(&mut self, values: &[T]) {
        if self.width <= TILE_WIDTH {
            (0..)
                .step_by(TILE_HEIGHT)
                .zip(values.chunks(TILE_HEIGHT * self.width))
                .for_each(|(y, tile)| self.write(0, y, tile));
            return;
        }
        for (y, row) in values.chunks(self.width).enumerate() {
            (0..).step_by(TILE_WIDTH).zip(row.chunks(TILE_WIDTH)).for_each(|(x, span)| self.write(x, y, span));
        }
    }

    /// The values of row `y` that are not the default, with their `x`.
    pub fn filled_in_row(&self, y: usize) -> impl Iterator<Item = (usize, T)> {
        (0..self.width)
            .step_by(TILE_WIDTH)
            .flat_map(move |left| (left..).zip(self.span(left, y).unwrap_or_default().iter().copied()))
            .filter(|&(_, value)| value != T::default())
    }

    /// The tiles that are not the very same ones in `other`.
    fn unshared<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = usize> {
        let address = |tiles: &Self, index| tiles.tile(index).map(|tile| Arc::as_ptr(tile).addr());
        (0..self.tiles.len().max(other.tiles.len())).filter(move |&index| address(self, index) != address(other, index))
    }

    /// The memory that keeping this grid costs to someone who already holds `other`.
    pub fn bytes_beyond(&self, other: &Self) -> usize {
        let tiles = self.unshared(other).filter_map(|index| self.tile(index));
        size_of_val(self.tiles.as_slice()) + tiles.map(|tile| size_of_val(&**tile)).sum::<usize>()
    }
}

impl<T: Copy + Default + PartialEq> PartialEq for Tiles<T> {
    fn eq(&self, other: &Self) -> bool {
        (self.width, self.height, self.filled) == (other.width, other.height, other.filled)
            && self.unshared(other).all(|index| match (self.tile(index), other.tile(index)) {
                (Some(ours), Some(theirs)) => ours == theirs,
                (ours, theirs) => ours.or(theirs).is_none_or(|tile| tile.iter().all(|&value| value == T::default())),
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_copies_one_tile_and_leaves_the_snapshot_alone() {
        let mut grid = Tiles::<u32>::new(300, 200);
        grid.set(0, 0, 1);
        grid.set(299, 199, 2);
        let snapshot = grid.clone();
        grid.set(299, 198, 3);
        assert_eq!((snapshot.get(299, 198), grid.get(299, 198), grid.get(299, 199)), (0, 3, 2));
        assert_eq!(grid.bytes_beyond(&snapshot), grid.bytes_beyond(&grid) + 44 * 8 * 4);
    }

    #[test]
    fn equality_ignores_how_a_grid_came_to_be() {
        let (mut written, mut other) = (Tiles::<u32>::new(200, 9), Tiles::new(200, 9));
        written.set(150, 3, 7);
        other.set(3, 3, 7);
        assert_ne!(written, other);
        written.set(150, 3, 0);
        assert_eq!(written, Tiles::new(200, 9));
    }
}
