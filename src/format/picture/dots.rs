//! The green dot and the red one.

use std::collections::BTreeMap;

use super::ink::{Hue, Ink};
use super::trace::mean;
use crate::format::Lattice;
use crate::maze::Cell;

#[derive(Debug, Clone, Copy, Default)]
pub struct Dots {
    pub green: Option<Cell>,
    pub red: Option<Cell>,
}

/// The cell that each pixel along an axis is in. A dot just outside a gap counts for the cell at the gap.
fn cells_of_pixels(lines: &[f32], limit: usize) -> (usize, Vec<i32>) {
    let (first, last) = (lines[0], lines[lines.len() - 1]);
    let reach = 1.5 * (last - first) / (lines.len() - 1) as f32;
    let pixels = (first - reach).max(0.0) as usize..((last + reach) as usize).min(limit);
    let inner = &lines[1..lines.len() - 1];
    (pixels.start, pixels.map(|pixel| inner.partition_point(|&line| line <= pixel as f32 + 0.5) as i32).collect())
}

impl Dots {
    /// Whether the dots have paper round them in their cells. If not, floor has been taken for wall.
    pub fn are_on_paper(self, ink: &Ink, lattice: &Lattice) -> bool {
        let pixels =
            |lines: &[f32], index: i32| lines[index as usize].ceil() as usize..lines[index as usize + 1] as usize;
        self.green.into_iter().chain(self.red).all(|cell| {
            let (columns, rows) = (pixels(&lattice.columns, cell.x), pixels(&lattice.rows, cell.y));
            columns.is_empty() || rows.is_empty() || mean(ink, &columns, &rows) < 0.3
        })
    }

    pub fn find(ink: &Ink, lattice: &Lattice) -> Self {
        if !ink.has_hues() {
            return Self::default();
        }
        let (left, columns) = cells_of_pixels(&lattice.columns, ink.picture.width);
        let (top, rows) = cells_of_pixels(&lattice.rows, ink.picture.height);
        let mut green = BTreeMap::new();
        let mut red = BTreeMap::new();
        for (pixel_row, &y) in (top..).zip(&rows) {
            for (hue, &x) in ink.hues(left..left + columns.len(), pixel_row).zip(&columns) {
                match hue {
                    Some(Hue::Green) => *green.entry(Cell::at(x, y)).or_default() += 1,
                    Some(Hue::Red) => *red.entry(Cell::at(x, y)).or_default() += 1,
                    None => {}
                }
            }
        }
        let cell_area = columns.len() * rows.len() / ((lattice.columns.len() + 2) * (lattice.rows.len() + 2));
        Self { green: dot(&green, cell_area), red: dot(&red, cell_area) }
    }
}

/// The cell with the most of a colour, if that is a dot: all of the colour is close by, or is a thinner line.
fn dot(counts: &BTreeMap<Cell, usize>, cell_area: usize) -> Option<Cell> {
    let (&cell, &most) = counts.iter().max_by_key(|&(_, count)| count)?;
    let rival = counts.iter().filter(|(other, _)| other.distance(cell) > 2).map(|(_, &count)| count).max();
    (50 * most >= cell_area && 2 * most > 3 * rival.unwrap_or(0)).then_some(cell)
}
