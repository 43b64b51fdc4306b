//! The outline of a traced maze: what is outside a shape, where the gaps are, and which outer walls are missing.

use super::trace::{Traced, in_plan};
use crate::format::ends::Gaps;
use crate::maze::{Bits, Cell, Flood, Heading, Maze};

/// An outline with more ways in than this is no outline.
const MOST_DOORS: usize = 4;

pub struct Outlined {
    /// What is outside its shape is block wall.
    pub maze: Maze,
    pub gaps: Gaps,
    /// The sides on which much of the outer wall is missing. Their openings are no gaps.
    pub open_sides: Vec<Heading>,
    /// In the plan.
    pub outside: Bits,
}

impl Outlined {
    /// The cells in `marked` are known to be inside.
    pub fn of(traced: &Traced, marked: &[Cell]) -> Self {
        let shaped = outside_of_shape(traced, marked).map(|outside| Self::within(traced, outside));
        shaped.filter(|shaped| shaped.open_sides.is_empty()).unwrap_or_else(|| Self::within(traced, ring(&traced.plan)))
    }

    fn within(traced: &Traced, outside: Bits) -> Self {
        let (plan, size) = (&traced.plan, traced.size());
        let mut maze = Maze::blank(size);
        for cell in size.area().cells() {
            maze.set_wall(cell, plan.is_wall(in_plan(cell)) || outside.get(in_plan(cell)));
        }
        let mut doors = Vec::new();
        for cell in size.area().cells() {
            for side in Heading::ALL {
                if maze.is_wall(cell) {
                    break;
                } else if !plan.has_thin_wall(in_plan(cell), side) {
                    doors.extend(outside.get(in_plan(cell).ahead(side)).then_some((cell, side)));
                } else if !maze.is_wall(cell.ahead(side)) {
                    maze.set_thin_wall(cell, side, true);
                }
            }
        }
        let is_open = |&side: &Heading| {
            let length = if matches!(side, Heading::North | Heading::South) { size.width() } else { size.height() };
            let open = doors.iter().filter(|door| door.1 == side).count();
            open >= 3 && 10 * open > 3 * length as usize
        };
        let open_sides: Vec<Heading> = Heading::ALL.into_iter().filter(is_open).collect();
        let mut gaps = Gaps::default();
        for &(cell, side) in doors.iter().filter(|door| !open_sides.contains(&door.1)) {
            gaps.open(cell, side);
        }
        Self { maze, gaps, open_sides, outside }
    }
}

fn ring(plan: &Maze) -> Bits {
    let mut ring = Bits::new(plan.size());
    plan.size().area().rim().for_each(|cell| ring.set(cell, true));
    ring
}

/// The four cells from `corner` to the right and down.
pub fn square(corner: Cell) -> [Cell; 4] {
    [(0, 0), (1, 0), (0, 1), (1, 1)].map(|by| corner.shifted(by))
}

/// Whether no wall parts the four cells from `corner`. Passages that are one cell wide have no such square.
pub fn is_open_square(maze: &Maze, corner: Cell) -> bool {
    let is_open = |cell, sides: [Heading; 2]| {
        maze.size().contains(cell)
            && !maze.is_wall(cell)
            && sides.iter().all(|&side| maze.barrier(cell, side).is_none())
    };
    is_open(corner, [Heading::East, Heading::South]) && is_open(corner.shifted((1, 1)), [Heading::West, Heading::North])
}

/// The stretches of floor that can be walked, leaving out the cells in `taken`. The largest comes first.
pub fn pieces(maze: &Maze, taken: Bits) -> Vec<Vec<Cell>> {
    let mut flood = Flood::new(maze.size(), [], |cell| maze.open_neighbours(cell).filter(|&next| !taken.get(next)));
    let mut pieces = Vec::new();
    for first in maze.size().area().cells().filter(|&cell| !maze.is_wall(cell) && !taken.get(cell)) {
        flood.add_seed(first);
        let piece: Vec<Cell> = flood.by_ref().map(|reached| reached.cell).collect();
        if !piece.is_empty() {
            pieces.push(piece);
        }
    }
    pieces.sort_by_key(|piece| std::cmp::Reverse(piece.len()));
    pieces
}

/// The open ground that reaches in from round the plan, if a wall with few doors parts it from the rest.
fn outside_of_shape(traced: &Traced, marked: &[Cell]) -> Option<Bits> {
    let plan = &traced.plan;
    let in_open_squares_around = |cell: Cell| {
        let corners = square(cell.shifted((-1, -1))).into_iter();
        corners.filter(|&corner| is_open_square(plan, corner)).flat_map(square)
    };
    let mut outside = Bits::new(plan.size());
    for reached in Flood::new(plan.size(), plan.size().area().rim(), in_open_squares_around) {
        outside.set(reached.cell, true);
    }
    // Every shape leaves out a corner or a deep notch, but a wide gap reaches only one cell in.
    let area = traced.size().area();
    let is_beside_edge = |cell: Cell| (cell.x == 0 || cell.x == area.last.x) != (cell.y == 0 || cell.y == area.last.y);
    if !area.cells().any(|cell| outside.get(in_plan(cell)) && !is_beside_edge(cell)) {
        return None;
    }
    let is_marked = |cell: &Cell| marked.iter().any(|&mark| in_plan(mark) == *cell);
    let doors = |piece: &[Cell], outside: &Bits| {
        let ahead = piece.iter().flat_map(|&cell| plan.open_neighbours(cell));
        ahead.filter(|&next| outside.get(next)).count()
    };
    // A cleft that is one cell wide has no open square, but it leads nowhere.
    let pieces = pieces(plan, outside.clone());
    let (inside, others) = pieces.split_first()?;
    let mut all_doors = doors(inside, &outside);
    for piece in others {
        match doors(piece, &outside) {
            0 => {}
            own if 10 * piece.len() > inside.len() || piece.iter().any(is_marked) => all_doors += own,
            _ => piece.iter().for_each(|&cell| outside.set(cell, true)),
        }
    }
    let is_outside = |cell: Cell| outside.get(in_plan(cell));
    // A side that is cropped off has open ground too, but no shape has so many doors at its very edge.
    let has_outer_walls = Heading::ALL.into_iter().all(|side| {
        let edge = || area.rim().filter(|&cell| !area.contains(cell.ahead(side)) && !is_outside(cell));
        let is_door = |&cell: &Cell| !plan.is_wall(in_plan(cell)) && plan.barrier(in_plan(cell), side).is_none();
        let (cells, doors) = (edge().count(), edge().filter(is_door).count());
        let is_marked_tip = cells == 1 && edge().any(|cell| marked.contains(&cell));
        is_marked_tip || (doors < cells && 3 * doors <= cells + 1)
    });
    // One corner cell with a door is only a corner that is open on both sides.
    let mut notches = area.cells().filter(|&cell| is_outside(cell));
    if let (Some(only), None) = (notches.next(), notches.next())
        && plan.open_sides(in_plan(only)).count() > 2
    {
        return None;
    }
    let keeps_marks = !marked.iter().any(|&mark| is_outside(mark));
    let is_sizeable = 6 * inside.len() > area.size().cells();
    (has_outer_walls && keeps_marks && is_sizeable && all_doors <= MOST_DOORS).then_some(outside)
}
