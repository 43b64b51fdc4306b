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
    /// The cells at which a wall might have been read the other way.
    pub unclear: Vec<Cell>,
    /// Whether walls are wider than passages, or the outer one much wider than the rest, as when floor and wall
    /// have been mistaken for each other.
    pub is_top_heavy: bool,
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

/// The ink in a rectangle, in pixels' worth.
fn total(ink: &Ink, columns: &Range<usize>, rows: &Range<usize>) -> f32 {
    let in_row = |y| ink.levels(columns.clone(), y).map(u32::from).sum::<u32>() as f32;
    rows.clone().map(in_row).sum::<f32>() / 255.0
}

fn mean(ink: &Ink, columns: &Range<usize>, rows: &Range<usize>) -> f32 {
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
    // Blur widens a wall's band, but keeps its ink.
    let thin = if wall < 1.5 * passage { thin(ink, cuts) } else { None };
    match thin {
        Some((traced, thickness)) if thickness.max(wall - 1.5) <= THIN * (wall + passage - thickness) => Some(traced),
        _ if wall + 1.0 < THIN * passage => None,
        _ => blocks(ink, cuts, wall > 1.5 * passage || outer_widths(cuts).any(|width| width > 1.5 * wall + 1.0)),
    }
}

/// A maze of equal blocks.
pub fn uniform(ink: &Ink, cuts: [Cuts; 2]) -> Option<Traced> {
    let sides = cuts.map(|cuts| (cuts[cuts.len() - 2] - cuts[1]) / (cuts.len() - 3).max(1) as f32);
    let (short, long) = (sides[0].min(sides[1]), sides[0].max(sides[1]));
    if long > 2.5 * short || outer_widths(cuts).any(|width| width < 0.5 * short) {
        return None;
    }
    blocks(ink, cuts, outer_widths(cuts).any(|width| width > 1.5 * long + 1.0))
}

fn blocks(ink: &Ink, cuts: [Cuts; 2], is_top_heavy: bool) -> Option<Traced> {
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
    let traced = Traced { gaps: Gaps::in_blocks(&maze), maze, lattice, has_thin_walls: false, unclear, is_top_heavy };
    (size.width().min(size.height()) >= 5 && 8 * floor >= size.cells()).then_some(traced)
}

/// A maze of thin walls, and their thickness in pixels' worth of ink.
fn thin(ink: &Ink, cuts: [Cuts; 2]) -> Option<(Traced, f32)> {
    let [width, height] = cuts.map(|cuts| cuts.len() as u64 / 2 - 1);
    let size = Size::new(width, height).ok().filter(|_| width.min(height) >= 2)?;
    let [columns, rows] = cuts.map(|cuts| cores(cuts, 0.2));
    let limits = ink.picture;
    let [wall_columns, wall_rows] =
        [(cuts[0], limits.width), (cuts[1], limits.height)].map(|(cuts, limit)| across_walls(cuts, limit));
    // The wall on the north or west side of a cell, which may be just past the last row or column.
    let thickness = |(cell, side): (Cell, Heading)| {
        let (x, y) = (cell.x as usize, cell.y as usize);
        match side {
            Heading::North => total(ink, &columns[2 * x + 1], &wall_rows[y]) / columns[2 * x + 1].len() as f32,
            _ => total(ink, &wall_columns[x], &rows[2 * y + 1]) / rows[2 * y + 1].len() as f32,
        }
    };
    let sides = || size.area().cells().flat_map(|cell| Heading::ALL.map(|side| (cell, side)));
    let is_outer = |&(cell, side): &(Cell, Heading)| !size.contains(cell.ahead(side));
    let is_own = |&(_, side): &(Cell, Heading)| matches!(side, Heading::North | Heading::West);
    let inner = || sides().filter(|place| is_own(place) && !is_outer(place));
    let usual = usual_wall(inner().map(thickness))?;

    let mut maze = Maze::blank(size);
    let mut gaps = Gaps::default();
    let mut unclear = Vec::new();
    let mut inner_walls = 0;
    for (cell, side) in inner().chain(sides().filter(is_outer)) {
        let place = if is_own(&(cell, side)) { (cell, side) } else { (cell.ahead(side), side.opposite()) };
        let strength = thickness(place) / usual;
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
        let share = mean(ink, &columns[2 * cell.x as usize + 1], &rows[2 * cell.y as usize + 1]);
        let is_shut_in = maze.open_sides(cell).count() == 0;
        maze.set_wall(cell, share > 0.8 && is_shut_in);
        filled += usize::from(share > 0.6);
    }
    // Lines round every cell are the ruling of a grid of blocks, and no maze.
    let is_ruled = 10 * inner_walls > 9 * inner().count();
    if is_ruled || 4 * filled > size.cells() || unclear.len() > 2 * size.cells() / UNCLEAR {
        return None;
    }
    let middles = |cuts: Cuts| cuts.chunks_exact(2).map(|wall| (wall[0] + wall[1]) / 2.0).collect();
    let lattice = Lattice { columns: middles(cuts[0]), rows: middles(cuts[1]) };
    Some((Traced { maze, gaps, lattice, has_thin_walls: true, unclear, is_top_heavy: false }, usual))
}

/// The pixels across each line of walls, with room for blur where the passages leave it.
fn across_walls(cuts: Cuts, limit: usize) -> Vec<Range<usize>> {
    let room = ((cuts[2] - cuts[1]) / 5.0).min(1.2);
    let across =
        |wall: &[f32]| (wall[0] - room).round().max(0.0) as usize..((wall[1] + room).round() as usize).min(limit);
    cuts.chunks_exact(2).map(across).collect()
}
