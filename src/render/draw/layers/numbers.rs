//! Numbers on the maze. They lie above the routes on a patch of their ground, so no line strikes them out.

use std::collections::HashSet;

use crate::maze::{Area, Arrival, Cell, Heading, Position};
use crate::render::draw::layout::state_spot;
use crate::render::draw::pen::Pen;
use crate::render::draw::shape::label;
use crate::render::draw::{Anchor, Color, Point, Shape, Stroke};
use crate::render::text::{self, Face};
use crate::solve::recording::{Recording, Scores};

/// Smaller type is only noise.
const SMALLEST: f32 = 7.0;
/// The radius of a step's bead on a floor, however large the cells are.
const LARGEST_BEAD: f32 = 16.0;

/// The size, up to `tallest`, at which `text` is no wider than `widest`. Both are in cells.
fn fitting(pen: &Pen, text: &str, tallest: f32, widest: f32) -> f32 {
    pen.length(tallest.min(widest / text::width(text, Face::Bold)))
}

fn patch(pen: &mut Pen, at: Point, size: f32, text: &str, color: Color) {
    let across = (size * text::width(text, Face::Bold) / 2.0 + 0.1 * size).max(0.5 * size);
    let down = 0.52 * size;
    let min = at.shifted(-across, -down);
    pen.above.push(Shape::Rounded { min, max: at.shifted(across, down), radius: 0.35 * size, color });
}

fn write(pen: &mut Pen, at: Point, size: f32, text: String, ground: Color) {
    if size < SMALLEST {
        return;
    }
    if pen.has_lines {
        patch(pen, at, size, &text, ground);
    }
    pen.above.push(label(at, size, pen.theme.ink, text));
}

/// Whether signs stand in `cell`, and leave a number less room.
fn is_signposted(pen: &Pen, cell: Cell) -> bool {
    !pen.roads && pen.maze.signs(cell).iter().next().is_some()
}

/// A free quarter of `cell`, or else its middle.
fn beside_signs(pen: &mut Pen, cell: Cell) -> Point {
    pen.take_corner(cell).unwrap_or_else(|| {
        pen.use_middle(cell);
        pen.centre(cell)
    })
}

pub fn on_cell(pen: &mut Pen, cell: Cell, text: String, ground: Color) {
    if is_signposted(pen, cell) {
        let size = fitting(pen, &text, 0.3, 0.38);
        if size >= SMALLEST {
            let at = beside_signs(pen, cell);
            write(pen, at, size, text, ground);
        }
        return;
    }
    let is_end = pen.maze.is_end(cell);
    // A cost or a marker takes a corner of the cell.
    let is_shared = pen.maze.cost(cell) > 1 || is_end;
    let size = match (pen.roads, is_shared) {
        (true, _) => fitting(pen, &text, 0.22, 0.38),
        (false, true) => fitting(pen, &text, 0.42, 0.62),
        (false, false) => fitting(pen, &text, 0.48, if pen.has_arrows { 0.68 } else { 0.88 }),
    };
    if size >= SMALLEST {
        pen.use_middle(cell);
    }
    let drop = if is_shared && !pen.roads { 0.1 } else { 0.0 };
    write(pen, pen.at(cell, Heading::South, drop, -drop), size, text, ground);
}

fn by_lane(pen: &Pen, arrival: Arrival) -> Point {
    if pen.theme.is_print {
        // Beside the lane's arrow, in the corner of the block.
        return pen.at(arrival.cell, arrival.heading, -0.35, 0.35);
    }
    pen.view.point(state_spot(pen.maze, arrival))
}

pub fn on_state(pen: &mut Pen, position: Position, text: String, ground: Color) {
    match position {
        Position::Arrived(arrival) if pen.roads => {
            let size = fitting(pen, &text, 0.19, 0.23);
            if size >= SMALLEST && !pen.theme.is_print && pen.maze.is_end(arrival.cell) {
                pen.numbered_ends.insert(arrival.cell);
            }
            write(pen, by_lane(pen, arrival), size, text, ground);
        }
        // The lanes that lead back to the start need the whole crossing for their numbers.
        Position::Start(_) if pen.roads => {}
        _ => on_cell(pen, position.cell(), text, ground),
    }
}

/// A*'s f in bold, with the g + h that it comes from under it or on its lane.
pub fn scores(pen: &mut Pen, position: Position, Scores { g, h, f }: Scores, ground: Color) {
    let cell = position.cell();
    let sum = format!("{g}+{h}");
    let total = f.to_string();
    let size = if pen.roads { fitting(pen, &sum, 0.1, 0.2) } else { fitting(pen, &sum, 0.27, 0.86) };
    if size < SMALLEST + 1.0 || is_signposted(pen, cell) || (pen.roads && pen.theme.is_print) {
        return on_state(pen, position, total, ground);
    }
    let at = match position {
        Position::Arrived(arrival) if pen.roads => {
            on_state(pen, position, total, ground);
            // At the far end of the lane, before its sign.
            pen.at(cell, arrival.heading, -0.635, pen.lane_width / 2.0)
        }
        _ if pen.roads => return,
        _ => {
            pen.use_middle(cell);
            let aside = if pen.maze.cost(cell) > 1 || pen.busy_ends.contains(&cell) { 0.1 } else { 0.0 };
            write(pen, pen.at(cell, Heading::North, 0.12, aside), fitting(pen, &total, 0.4, 0.62), total, ground);
            let at = pen.at(cell, Heading::South, 0.23, 0.0);
            if pen.has_lines {
                patch(pen, at, size, &sum, ground);
            }
            at
        }
    };
    pen.above.push(Shape::Text {
        at,
        anchor: Anchor::Middle,
        size,
        face: Face::Regular,
        color: pen.theme.ink,
        text: sum,
    });
}

/// The run's h in each cell that has no number of the run yet. Its name and light type tell it from a cost.
pub fn estimates(pen: &mut Pen, area: Area, run: &Recording, step: usize, has_numbers: bool) {
    let maze = pen.maze;
    let Some(estimate) = run.estimates(maze) else { return };
    let met = if has_numbers { run.entries(step) } else { &[] };
    // In streets a run numbers lanes, and the start is not on one.
    let has_number = |position: &Position| !pen.roads || matches!(position, Position::Arrived(_));
    let positions = met.iter().map(|entry| entry.position).filter(has_number);
    let numbered: HashSet<Cell> = positions.map(Position::cell).filter(|&cell| area.contains(cell)).collect();
    for cell in area.cells().filter(|cell| !maze.is_wall(*cell) && !numbered.contains(cell)) {
        let text = format!("h={}", estimate(cell));
        let is_cramped = pen.roads || is_signposted(pen, cell);
        let size = if is_cramped { fitting(pen, &text, 0.2, 0.38) } else { fitting(pen, &text, 0.32, 0.8) };
        if size < SMALLEST {
            continue;
        }
        let at = if is_signposted(pen, cell) {
            beside_signs(pen, cell)
        } else {
            pen.use_middle(cell);
            // Low in the cell it stays clear of a cost and a marker, which take the upper corners.
            pen.at(cell, Heading::South, if pen.roads { 0.0 } else { 0.17 }, 0.0)
        };
        if pen.has_lines {
            patch(pen, at, size, &text, pen.ground(cell));
        }
        let color = if maze.cost(cell) > 1 { pen.theme.ink } else { pen.theme.faint };
        pen.above.push(Shape::Text { at, anchor: Anchor::Middle, size, face: Face::Regular, color, text });
    }
}

/// What the dear cells cost: in their middles, or on a tab in a corner if `is_crowded` by other numbers.
pub fn costs(pen: &mut Pen, area: Area, is_crowded: bool) {
    let Pen { maze, theme, .. } = *pen;
    if !maze.has_cell_costs() {
        return;
    }
    for cell in area.cells().filter(|&cell| maze.cost(cell) > 1 && !maze.is_wall(cell)) {
        let digit = maze.cost(cell).to_string();
        let is_end = maze.is_end(cell);
        if !(pen.roads || is_crowded || is_end || is_signposted(pen, cell)) {
            write(pen, pen.centre(cell), pen.length(0.46), digit, pen.ground(cell));
            continue;
        }
        let size = pen.length(if pen.roads { 0.17 } else { 0.28 });
        if size >= SMALLEST {
            // In print, the corners of the blocks are for the numbers of the lanes.
            let at = if pen.roads && theme.is_print && !is_end { pen.centre(cell) } else { beside_signs(pen, cell) };
            patch(pen, at, size, &digit, if theme.is_print { theme.ink } else { theme.costly.mixed(theme.ink, 0.5) });
            pen.above.push(label(at, size, theme.paper, digit));
        }
    }
}

/// A printed number in the corner of a block borders two roads, so it points at its own.
fn stalk(pen: &mut Pen, Arrival { cell, heading }: Arrival) {
    let corners =
        [(-0.45, 0.235), (-0.33, 0.235), (-0.39, 0.12)].map(|(ahead, right)| pen.at(cell, heading, ahead, right));
    pen.shapes.push(Shape::Triangle { corners, color: pen.theme.ink });
}

/// A box for a pupil to write a state's number in, or the key's answer in it.
pub fn boxed(pen: &mut Pen, position: Position, number: Option<u32>) {
    let (at, half) = match position {
        Position::Arrived(arrival) if pen.roads => {
            (by_lane(pen, arrival), if pen.theme.is_print { 0.12 } else { 0.115 })
        }
        _ => (pen.centre(position.cell()), if pen.maze.has_walls() { 0.5 } else { 0.38 }),
    };
    let reach = pen.length(half);
    let min = at.shifted(-reach, -reach).rounded();
    let max = at.shifted(reach, reach).rounded();
    let stroke = Stroke::solid(1.0, pen.theme.faint);
    // A hairline is sharp only in the middle of its pixels.
    pen.shapes.push(Shape::Frame { min: min.shifted(0.5, 0.5), max: max.shifted(0.5, 0.5), radius: 0.0, stroke });
    if let Position::Arrived(arrival) = position
        && pen.roads
        && pen.theme.is_print
    {
        stalk(pen, arrival);
    }
    if let Some(number) = number {
        let text = number.to_string();
        pen.shapes.push(label(at, fitting(pen, &text, 1.3 * half, 1.75 * half), pen.theme.ink, text));
    }
}

/// The number of a printed route's step, as a bead on its line.
pub fn step(pen: &mut Pen, Arrival { cell, heading }: Arrival, number: usize) {
    if pen.roads {
        bead(pen, pen.at(cell, heading, -0.63, pen.lane_width / 2.0), 0.13, number);
    } else {
        let radius = (LARGEST_BEAD / pen.length(1.0)).min(0.44);
        bead(pen, pen.centre(cell), radius, number);
    }
}

/// The number of a step, beside the arrow that it arrives at.
pub fn step_beside(pen: &mut Pen, arrival: Arrival, number: usize) {
    stalk(pen, arrival);
    bead(pen, by_lane(pen, arrival), 0.13, number);
}

fn bead(pen: &mut Pen, centre: Point, radius: f32, number: usize) {
    let text = number.to_string();
    let size = fitting(pen, &text, 1.25 * radius, 1.65 * radius);
    if size >= SMALLEST {
        pen.above.push(Shape::Disc { centre, radius: pen.length(radius), color: pen.theme.ink });
        pen.above.push(Shape::Disc { centre, radius: pen.length(radius) - 1.3, color: pen.theme.paper });
        pen.above.push(label(centre, size, pen.theme.ink, text));
    }
}
