//! The green dot and the red one.

use std::collections::BTreeMap;

use super::crop::Rect;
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

    /// Where the outer wall `has_two_gaps`, a lone colour counts only as a true dot. An arrow or a word is as often
    /// red at the way in as at the way out.
    pub fn find(ink: &Ink, lattice: &Lattice, has_two_gaps: bool) -> Self {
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
        let dots = Self { green: dot(&green, cell_area), red: dot(&red, cell_area) };
        let (hue, cell) = match (dots.green, dots.red) {
            (Some(cell), None) if has_two_gaps => (Hue::Green, cell),
            (None, Some(cell)) if has_two_gaps => (Hue::Red, cell),
            _ => return dots,
        };
        let near = |origin: usize, cells: &[i32], index: i32| {
            let first_pixel = |index| origin + cells.partition_point(|&cell| cell < index);
            first_pixel(index - 1)..first_pixel(index + 2)
        };
        let around = [near(left, &columns, cell.x), near(top, &rows, cell.y)];
        if is_blob(ink, hue, around, cell_area / 16) { dots } else { Self::default() }
    }
}

/// Whether what a rectangle has of `hue` is a disc or a square, of `least` pixels or more.
fn is_blob(ink: &Ink, hue: Hue, [columns, rows]: Rect, least: usize) -> bool {
    let in_row = |y| {
        let hues = columns.clone().zip(ink.hues(columns.clone(), y));
        hues.filter(move |&(_, own)| own == Some(hue)).map(move |(x, _)| [x, y])
    };
    let pixels: Vec<[usize; 2]> = rows.flat_map(in_row).collect();
    let [width, height] = [0, 1].map(|axis| {
        let places = || pixels.iter().map(|pixel| pixel[axis]);
        places().max().unwrap_or(0) - places().min().unwrap_or(0) + 1
    });
    pixels.len() >= least && 5 * pixels.len() >= 3 * width * height && width.max(height) <= 2 * width.min(height)
}

/// The cell with the most of a colour, if that is a dot: all of the colour is close by, or is a thinner line.
fn dot(counts: &BTreeMap<Cell, usize>, cell_area: usize) -> Option<Cell> {
    let (&cell, &most) = counts.iter().max_by_key(|&(_, count)| count)?;
    let rival = counts.iter().filter(|(other, _)| other.distance(cell) > 2).map(|(_, &count)| count).max();
    (50 * most >= cell_area && 2 * most > 3 * rival.unwrap_or(0)).then_some(cell)
}
