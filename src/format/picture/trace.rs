//! Reading the walls off a lattice, and seeing whether the picture bears that lattice out.

use std::ops::Range;

use super::ink::Ink;
use crate::format::Lattice;
use crate::format::ends::Gaps;
use crate::maze::{Bits, Cell, Heading, Maze, Size};

/// Walls that are up to this share of a passage's width are thin.
const THIN: f32 = 0.72;

/// A lattice is wrong if more than one in this many of its places is neither wall nor open.
const UNCLEAR: usize = 40;

/// A maze as a picture shows it.
pub struct Traced {
    pub maze: Maze,
    pub gaps: Gaps,
    pub lattice: Lattice,
    pub has_thin_walls: bool,
    /// Whether some thin wall stops halfway, as many do if the cells are taken too large.
    pub has_half_walls: bool,
    /// The cells at which a wall might have been read the other way.
    pub unclear: Vec<Cell>,
    /// Whether the outer wall is like the others, and they are no wider than passages. If not, a margin or a frame
    /// may have been taken for wall.
    pub is_in_proportion: bool,
}

/// The boundaries of the bands along one axis.
type Cuts<'a> = &'a [f32];

/// The middle of a band, in whole pixels and at least one.
fn core(cuts: Cuts, band: usize, inset: f32) -> Range<usize> {
    let (start, end) = (cuts[band], cuts[band + 1]);
    let margin = inset * (end - start);
    let inner = (start + margin).round() as usize..(end - margin).round() as usize;
    let middle = ((start + end) / 2.0) as usize;
    if inner.is_empty() { middle..middle + 1 } else { inner }
}

fn cores(cuts: Cuts, inset: f32) -> Vec<Range<usize>> {
    (0..cuts.len() - 1).map(|band| core(cuts, band, inset)).collect()
}

/// The mean width of every other band from `first`, the outer walls aside.
fn mean_width(cuts: [Cuts; 2], first: usize) -> f32 {
    let widths = || cuts.into_iter().flat_map(|cuts| cuts[..cuts.len() - 1].windows(2).skip(first).step_by(2));
    widths().map(|band| band[1] - band[0]).sum::<f32>() / widths().count().max(1) as f32
}

fn outer_widths(cuts: [Cuts; 2]) -> impl Iterator<Item = f32> {
    cuts.into_iter().flat_map(|cuts| [cuts[1] - cuts[0], cuts[cuts.len() - 1] - cuts[cuts.len() - 2]])
}

fn has_outer_walls_of(cuts: [Cuts; 2], usual: f32) -> bool {
    outer_widths(cuts).all(|width| (width - usual).abs() <= 0.15 * usual + 1.2)
}

/// The ink in a rectangle, in pixels' worth.
fn total(ink: &Ink, columns: &Range<usize>, rows: &Range<usize>) -> f32 {
    let in_row = |y| ink.levels(columns.clone(), y).map(u32::from).sum::<u32>() as f32;
    rows.clone().map(in_row).sum::<f32>() / 255.0
}

pub fn mean(ink: &Ink, columns: &Range<usize>, rows: &Range<usize>) -> f32 {
    total(ink, columns, rows) / (columns.len() * rows.len()) as f32
}

/// The usual value of those of `strengths` that are walls.
fn usual_wall(strengths: impl Iterator<Item = f32>) -> Option<f32> {
    let mut strengths: Vec<f32> = strengths.take(1 << 16).collect();
    strengths.sort_by(f32::total_cmp);
    let strong = *strengths.get(strengths.len() - strengths.len().div_ceil(50))?;
    let walls = &strengths[strengths.partition_point(|&strength| strength < 0.4 * strong)..];
    Some(walls[walls.len() / 2]).filter(|&usual| usual > 0.1)
}

/// A maze whose walls and passages take turns along both axes.
pub fn alternating(ink: &Ink, cuts: [Cuts; 2]) -> Option<Traced> {
    let (wall, passage) = (mean_width(cuts, 2), mean_width(cuts, 1));
    let thin = if wall < 1.5 * passage { thin(ink, cuts) } else { None };
    // Blur widens a wall's band but keeps its ink, while a pale wall has less ink than width.
    let is_thin = |ink: f32| {
        let thickness = ink.max(wall - 0.45);
        thickness <= THIN * (wall + passage - thickness)
    };
    match thin {
        Some((traced, ink)) if is_thin(ink) => Some(traced),
        _ if wall + 1.0 < THIN * passage => None,
        _ => {
            // Oblong blocks make walls thicker along one axis than along the other.
            let is_even = |axis| has_outer_walls_of([axis; 2], mean_width([axis; 2], 2));
            let has_even_walls = has_outer_walls_of(cuts, wall) || cuts.into_iter().all(is_even);
            blocks(ink, cuts, wall <= 1.5 * passage && has_even_walls)
        }
    }
}

/// A maze of equal blocks.
pub fn uniform(ink: &Ink, cuts: [Cuts; 2]) -> Option<Traced> {
    let sides = cuts.map(|cuts| (cuts[cuts.len() - 2] - cuts[1]) / (cuts.len() - 3).max(1) as f32);
    let (short, long) = (sides[0].min(sides[1]), sides[0].max(sides[1]));
    if long > 1.5 * short || outer_widths(cuts).any(|width| width < 0.5 * short) {
        return None;
    }
    blocks(ink, cuts, has_outer_walls_of(cuts, long))
}

fn blocks(ink: &Ink, cuts: [Cuts; 2], is_in_proportion: bool) -> Option<Traced> {
    let [columns, rows] = cuts.map(|cuts| cores(cuts, 0.25));
    let size = Size::new(columns.len() as u64, rows.len() as u64).ok()?;
    let strength = |cell: Cell| mean(ink, &columns[cell.x as usize], &rows[cell.y as usize]);
    let usual = usual_wall(size.area().rim().map(strength))?;
    let mut walls = Bits::new(size);
    let mut unclear = Vec::new();
    for cell in size.area().cells() {
        let strength = strength(cell) / usual;
        walls.set(cell, strength > 0.5);
        if (0.35..0.65).contains(&strength) {
            unclear.push(cell);
        }
        if unclear.len() > size.cells() / UNCLEAR {
            return None;
        }
    }
    let maze = Maze::with_walls(size, walls);
    let floor = size.area().cells().filter(|&cell| !maze.is_wall(cell)).count();
    let lattice = Lattice { columns: cuts[0].to_vec(), rows: cuts[1].to_vec() };
    let traced = Traced {
        gaps: Gaps::in_blocks(&maze),
        maze,
        lattice,
        has_thin_walls: false,
        has_half_walls: false,
        unclear,
        is_in_proportion,
    };
    (size.width().min(size.height()) >= 5 && 8 * floor >= size.cells()).then_some(traced)
}

/// The places along one axis at which thin walls are measured.
struct Gauge {
    /// Across each line of walls, with room for blur where the passages leave it.
    across: Vec<Range<usize>>,
    /// Along each passage: its middle, and a piece near either end.
    along: Vec<[Range<usize>; 3]>,
}

impl Gauge {
    fn new(cuts: Cuts, limit: usize) -> Self {
        let room = ((cuts[2] - cuts[1]) / 5.0).min(1.2);
        let across =
            |wall: &[f32]| (wall[0] - room).round().max(0.0) as usize..((wall[1] + room).round() as usize).min(limit);
        let along = |band| {
            let (middle, most) = (core(cuts, band, 0.2), core(cuts, band, 0.12));
            let piece = most.len().div_ceil(5);
            [middle, most.start..most.start + piece, most.end - piece..most.end]
        };
        Self {
            across: cuts.chunks_exact(2).map(across).collect(),
            along: (1..cuts.len() - 1).step_by(2).map(along).collect(),
        }
    }
}

/// A maze of thin walls, and their thickness in pixels' worth of ink.
fn thin(ink: &Ink, cuts: [Cuts; 2]) -> Option<(Traced, f32)> {
    let columns = Gauge::new(cuts[0], ink.picture.width);
    let rows = Gauge::new(cuts[1], ink.picture.height);
    let (width, height) = (columns.along.len() as u64, rows.along.len() as u64);
    if width.min(height) < 2 {
        return None;
    }
    let size = Size::new(width, height).ok()?;
    // The wall on the north or west side of a cell, which may be just past the last row or column.
    let pieces = |(cell, side): (Cell, Heading)| {
        let (x, y) = (cell.x as usize, cell.y as usize);
        match side {
            Heading::North => {
                columns.along[x].each_ref().map(|part| total(ink, part, &rows.across[y]) / part.len() as f32)
            }
            _ => rows.along[y].each_ref().map(|part| total(ink, &columns.across[x], part) / part.len() as f32),
        }
    };
    // An arrow or a solution that passes through an opening touches neither of its ends.
    let thickness = |[middle, one_end, other_end]: [f32; 3]| middle.min(one_end.max(other_end));
    let sides = || size.area().cells().flat_map(|cell| Heading::ALL.map(|side| (cell, side)));
    let is_outer = |&(cell, side): &(Cell, Heading)| !size.contains(cell.ahead(side));
    let is_own = |&(_, side): &(Cell, Heading)| matches!(side, Heading::North | Heading::West);
    let inner = || sides().filter(|place| is_own(place) && !is_outer(place));
    let usual = usual_wall(inner().map(pieces).map(thickness))?;

    let mut maze = Maze::blank(size);
    let mut gaps = Gaps::default();
    let mut unclear = Vec::new();
    let mut inner_walls = 0;
    let mut has_half_walls = false;
    for (cell, side) in inner().chain(sides().filter(is_outer)) {
        let place = if is_own(&(cell, side)) { (cell, side) } else { (cell.ahead(side), side.opposite()) };
        let pieces @ [_, one_end, other_end] = pieces(place);
        has_half_walls |= one_end.min(other_end) < 0.25 * usual && one_end.max(other_end) > 0.6 * usual;
        let strength = thickness(pieces) / usual;
        if (0.25..0.42).contains(&strength) {
            unclear.push(cell);
        }
        match (strength > 0.33, is_outer(&(cell, side))) {
            (false, true) => gaps.open(cell, side),
            (true, false) => {
                maze.set_thin_wall(cell, side, true);
                inner_walls += 1;
            }
            _ => {}
        }
    }
    let mut filled = 0;
    for cell in size.area().cells() {
        let share = mean(ink, &columns.along[cell.x as usize][0], &rows.along[cell.y as usize][0]);
        let is_shut_in = maze.open_sides(cell).count() == 0;
        maze.set_wall(cell, share > 0.8 && is_shut_in);
        filled += usize::from(share > 0.6);
    }
    // Lines round every cell are the ruling of a grid of blocks, and no maze.
    let is_ruled = 10 * inner_walls > 9 * inner().count();
    if is_ruled || 4 * filled > size.cells() || unclear.len() > 2 * size.cells() / UNCLEAR {
        return None;
    }
    let is_in_proportion = outer_widths(cuts).all(|width| width <= 3.0 * usual + 4.0);
    let middles = |cuts: Cuts| cuts.chunks_exact(2).map(|wall| (wall[0] + wall[1]) / 2.0).collect();
    let lattice = Lattice { columns: middles(cuts[0]), rows: middles(cuts[1]) };
    Some((Traced { maze, gaps, lattice, has_thin_walls: true, has_half_walls, unclear, is_in_proportion }, usual))
}
