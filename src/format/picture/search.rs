//! Trying the ways in which a picture may be a maze, and choosing among those that it bears out.

use super::bands::Edges;
use super::crop::{Crop, Mask};
use super::dots::Dots;
use super::ink::{Ink, Palette, Quantised};
use super::pixels::Picture;
use super::trace::{self, Traced};
use crate::format::ends::moves_between;
use crate::format::{Diagnostic, gcd};
use crate::progress::Progress;

/// The levels of ink at which edges are looked for: one for most pictures, one above pale ruling or noise, and
/// one for faint lines.
const LEVELS: [u8; 3] = [85, 150, 40];

/// The shares of a usual edge's length from which an edge is taken for a line of the lattice.
const SHORT_EDGE: f32 = 0.08;
const LONG_EDGE: f32 = 0.3;

/// Where edges are dense, almost any spacing finds some, and each that does costs a pass over the picture.
const TRIED_LATTICES: usize = 16;

pub struct Found {
    pub traced: Traced,
    pub dots: Dots,
    pub has_rival: bool,
    is_dark_on_light: bool,
    merit: Merit,
}

/// What speaks for a reading, the weightiest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// The outer wall has no more than a way in and a way out.
    is_enclosed: bool,
    is_in_proportion: bool,
    /// It has ends, and a route between them.
    is_solvable: bool,
    /// No wall is in doubt, and no gap is wider than a cell.
    is_clear: bool,
}

impl Merit {
    const FULL: Self = Self { is_enclosed: true, is_in_proportion: true, is_solvable: true, is_clear: true };
}

impl Found {
    fn new(traced: Traced, crop: &Crop, ink: &Ink, palette: Palette) -> Option<Self> {
        let size = traced.maze.size();
        let open = traced.gaps.length();
        let is_enclosed = open == 0 || (1..=2).contains(&traced.gaps.each(size).len());
        let rim = 2 * (size.width() + size.height()) as usize;
        if !is_enclosed && (crop.is_doubtful || 6 * open > rim) {
            return None;
        }
        let dots = Dots::find(ink, &traced.lattice, traced.gaps.pair(size).is_some());
        let ends = dots.green.zip(dots.red).or_else(|| traced.gaps.pair(size));
        let is_solvable = ends
            .is_some_and(|(start, goal)| moves_between(&traced.maze, start, |cell| cell == goal, |_| true).is_some());
        let merit = Merit {
            is_enclosed,
            is_in_proportion: traced.is_in_proportion
                && (traced.has_thin_walls || dots.are_on_paper(ink, &traced.lattice)),
            is_solvable,
            is_clear: traced.unclear.is_empty() && open <= 2,
        };
        Some(Self { traced, dots, has_rival: crop.has_rival, is_dark_on_light: palette.is_dark_on_light(), merit })
    }

    /// A cell's width and height in pixels.
    fn cell(&self) -> [f32; 2] {
        let lattice = &self.traced.lattice;
        [&lattice.columns, &lattice.rows].map(|lines| (lines[lines.len() - 1] - lines[0]) / (lines.len() - 1) as f32)
    }

    fn is_beyond_doubt(&self) -> bool {
        let [width, height] = self.cell();
        self.merit == Merit::FULL && width.max(height) < 1.7 * width.min(height)
    }

    pub fn in_words(&self) -> String {
        let [pitch, _] = self.cell();
        format!(
            "read the picture as {} cells of about {pitch:.0} pixels, with {} {} walls",
            self.traced.maze.size(),
            if self.is_dark_on_light { "dark" } else { "light" },
            if self.traced.has_thin_walls { "thin" } else { "block" },
        )
    }
}

/// The reading with the most merit, and of equals the likeliest.
pub fn best(picture: &Picture, progress: &Progress) -> Result<Option<Found>, Diagnostic> {
    let picture = Quantised::of(picture)?;
    let palettes = picture.palettes();
    let found = by_edges(&picture, &palettes, progress)?;
    if found.as_ref().is_some_and(Found::is_beyond_doubt) {
        return Ok(found);
    }
    Ok(palettes.iter().take(2).find_map(|&palette| by_gaps(&picture, palette)).or(found))
}

/// The square lattice on which every thin wall is whole, and the way in and the way out are one cell wide.
///
/// JPEG leaves a thin solution little of its colour. It then passes for walls, whose edges halve the cells.
fn by_gaps(picture: &Quantised, palette: Palette) -> Option<Found> {
    let ink = Ink::new(picture, palette);
    let mask = Mask { ink: &ink, level: LEVELS[0] };
    mask.crops().iter().find_map(|crop| {
        let [upright, level] = Edges::within(mask, &crop.rect).map(|edges| edges.longer_than(SHORT_EDGE));
        let lattices =
            upright.pitches().filter_map(|pitch| upright.evenly_spaced(pitch).zip(level.evenly_spaced(pitch)));
        lattices.take(TRIED_LATTICES).find_map(|(columns, rows)| {
            let traced = trace::alternating(&ink, [&columns, &rows])?;
            if !traced.has_thin_walls || traced.has_half_walls || traced.gaps.length() != 2 {
                return None;
            }
            Found::new(traced, crop, &ink, palette).filter(|found| found.merit.is_solvable)
        })
    })
}

/// The best reading whose lattice explains nearly every edge.
fn by_edges(picture: &Quantised, palettes: &[Palette], progress: &Progress) -> Result<Option<Found>, Diagnostic> {
    let mut best: Option<Found> = None;
    for (index, &palette) in palettes.iter().enumerate() {
        let ink = Ink::new(picture, palette);
        for level in LEVELS {
            progress.report(index, palettes.len())?;
            let Some(found) = in_mask(Mask { ink: &ink, level }, palette) else { continue };
            let merit = found.merit;
            if best.as_ref().is_none_or(|best| merit > best.merit) {
                best = Some(found);
            }
            if merit == Merit::FULL {
                return Ok(best);
            }
            if merit.is_enclosed && merit.is_clear {
                break;
            }
        }
    }
    Ok(best)
}

fn in_mask(mask: Mask, palette: Palette) -> Option<Found> {
    let mut best: Option<Found> = None;
    for crop in mask.crops() {
        let Some(found) = in_crop(mask, &crop, palette) else { continue };
        if found.merit == Merit::FULL {
            return Some(found);
        }
        if best.as_ref().is_none_or(|best| found.merit > best.merit) {
            best = Some(found);
        }
    }
    best
}

fn in_crop(mask: Mask, crop: &Crop, palette: Palette) -> Option<Found> {
    let edges = Edges::within(mask, &crop.rect);
    let judged = |traced| Found::new(traced, crop, mask.ink, palette);
    let on_edges = |share| {
        let [upright, level] = edges.each_ref().map(|edges| edges.longer_than(share));
        let alternating = || judged(trace::alternating(mask.ink, [&upright.alternating()?, &level.alternating()?])?);
        alternating().or_else(|| judged(trace::uniform(mask.ink, [&upright.uniform()?, &level.uniform()?])?))
    };
    // In a small maze a line may have one wall only. But marks have such short edges too, and would halve the cells.
    let fine = on_edges(SHORT_EDGE).filter(|found| found.merit.is_clear);
    let pixels = || {
        let [columns, rows] = pixel_lattice(mask, crop)?;
        judged(trace::uniform(mask.ink, [&columns, &rows])?)
    };
    fine.or_else(|| on_edges(LONG_EDGE)).or_else(pixels)
}

/// Boundaries at every pixel or so, for a crisp picture whose passages are as narrow as that.
fn pixel_lattice(mask: Mask, crop: &Crop) -> Option<[Vec<f32>; 2]> {
    let [columns, rows] = &crop.rect;
    let mut side = gcd(columns.len(), rows.len());
    let mut passages = Vec::new();
    for y in rows.clone().step_by(rows.len().div_ceil(200) | 1) {
        let row: Vec<u8> = mask.ink.levels(columns.clone(), y).collect();
        if row.iter().any(|level| (40..215).contains(level)) {
            return None;
        }
        for run in row.chunk_by(|&one, &next| (one >= mask.level) == (next >= mask.level)) {
            side = gcd(side, run.len());
            passages.extend((run[0] < mask.level).then_some(run.len()));
        }
    }
    let narrow = passages.iter().filter(|&&length| length == side).count();
    let lines = |range: &std::ops::Range<usize>| (range.start..=range.end).step_by(side).map(|at| at as f32).collect();
    let is_wide_enough = columns.len().min(rows.len()) >= 3 * side;
    (is_wide_enough && 5 * narrow > passages.len()).then(|| [lines(columns), lines(rows)])
}
