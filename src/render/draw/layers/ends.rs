//! The start and the goals.

use super::printed_streets::gate;
use crate::maze::{Area, Arrival, Cell, Heading};
use crate::render::draw::pen::{Pen, beside};
use crate::render::draw::shape::{arrow, label};
use crate::render::draw::{Color, Point, Stroke, state_spot};

/// Past this many goals in sight, the rest are left to a closer look.
const MOST_GOALS: usize = 2000;

/// However far one zooms in, a marker's radius on the screen is no more than this.
const LARGEST_RADIUS: f32 = 20.0;

/// The radius of a marker, which stays visible from afar.
pub fn radius(pen: &Pen) -> f32 {
    let least = if pen.view.is_detailed(pen.maze) { pen.length(0.42).clamp(4.5, 9.0) } else { 7.0 };
    if pen.theme.is_print && !pen.roads {
        // Paper cannot be zoomed, and in black a marker needs its size to be found.
        return pen.length(0.42).max(least);
    }
    let cells = if pen.roads { 0.125 } else { 0.29 };
    pen.length(cells).clamp(least, LARGEST_RADIUS * pen.theme.weight)
}

/// The middle and the radius of the marker of `cell`. It stands aside if there is something else to see there.
fn place(pen: &mut Pen, cell: Cell) -> (Point, f32) {
    let usual = (pen.centre(cell), radius(pen));
    let small = pen.length(if pen.roads { 0.11 } else { 0.19 }).min(usual.1);
    if small < 5.0 {
        return usual;
    }
    if pen.busy_ends.contains(&cell) {
        return (pen.take_corner(cell).unwrap_or(usual.0), small);
    }
    if pen.numbered_ends.contains(&cell) {
        let aside = unused_lane(pen, cell).or_else(|| pen.take_corner(cell));
        return (aside.unwrap_or(usual.0), small);
    }
    let shares_cell = !pen.roads && (pen.maze.cost(cell) > 1 || pen.maze.signs(cell).iter().next().is_some());
    if shares_cell { (usual.0, small) } else { usual }
}

/// The quarter of a crossing that belongs to a way in from outside the maze or from a wall. It never gets a number.
fn unused_lane(pen: &Pen, cell: Cell) -> Option<Point> {
    let maze = pen.maze;
    let is_unused = |arrival: &Arrival| !maze.size().contains(arrival.origin()) || maze.is_wall(arrival.origin());
    let arrival = Heading::ALL.into_iter().map(|heading| Arrival { cell, heading }).find(is_unused)?;
    Some(pen.view.point(state_spot(maze, arrival)))
}

fn marker_at(pen: &mut Pen, (centre, radius): (Point, f32), letters: &str, color: Color, opacity: f32) {
    pen.disc(centre, radius * 1.12, pen.theme.paper.faded(opacity));
    pen.disc(centre, radius, color.faded(opacity));
    if radius >= 5.0 {
        let size = radius * if letters.len() > 1 { 0.95 } else { 1.25 };
        pen.shapes.push(label(centre, size, Color::WHITE.faded(opacity), letters.into()));
    }
}

/// Where a click would put a marker.
pub fn ghost(pen: &mut Pen, cell: Cell, letters: &str, color: Color) {
    marker_at(pen, (pen.centre(cell), radius(pen)), letters, color, 0.5);
}

pub fn draw(pen: &mut Pen, area: Area, goal_letter: char) {
    let Pen { maze, theme, .. } = *pen;
    let goals = &maze.goals()[maze.goals().partition_point(|&goal| goal < area.first)..];
    let in_sight = goals.iter().take_while(|&&goal| goal <= area.last).filter(|&&goal| area.contains(goal));
    for &goal in in_sight.take(MOST_GOALS).filter(|&&goal| maze.start() != Some(goal)) {
        let place = place(pen, goal);
        marker_at(pen, place, &goal_letter.to_string(), theme.goal, 1.0);
        if theme.is_print {
            door_arrow(pen, goal, goal_letter, false);
        }
    }
    let Some(start) = maze.start() else { return };
    if theme.is_print {
        door_arrow(pen, start, 'S', true);
    }
    let place @ (centre, radius) = place(pen, start);
    match maze.start_heading() {
        Some(heading) if pen.roads && theme.is_print => printed_first_move(pen, start, heading),
        Some(heading) => pen.pointer(beside(centre, heading, 1.45 * radius, 0.0), heading, 0.55 * radius, theme.start),
        None => {}
    }
    if maze.is_goal(start) {
        pen.disc(centre, 1.3 * radius, theme.goal);
        marker_at(pen, place, &format!("S{goal_letter}"), theme.start, 1.0);
    } else {
        marker_at(pen, place, "S", theme.start, 1.0);
    }
}

fn printed_first_move(pen: &mut Pen, start: Cell, heading: Heading) {
    // A route's line leaves that way, and its first number stands where the arrow would.
    if pen.has_lines {
        return;
    }
    // It shares the road with the sign, if there is one, of those who come the other way.
    let is_shared = pen.maze.sign(start, heading.opposite()).is_some();
    let (aside, head) = if is_shared { (0.115, 0.11) } else { (0.0, 0.2) };
    let stroke = Stroke::solid(pen.length(0.42 * head), pen.theme.start);
    let from = pen.at(start, heading, 0.05, aside);
    pen.shapes.extend(arrow(from, pen.at(start, heading, 0.48, aside), pen.length(head), stroke));
}

/// On paper, an arrow at the edge shows the way in or the way out.
fn door_arrow(pen: &mut Pen, cell: Cell, letter: char, is_inward: bool) {
    if pen.has_rulers && !pen.roads {
        return;
    }
    let side = if pen.roads { gate(pen, cell) } else { pen.doorway(cell) };
    let Some(side) = side else { return };
    let (near, length) = if pen.roads {
        (pen.at(cell, side, 0.2, 0.0), pen.length(0.28))
    } else {
        (beside(pen.at(cell, side, 0.5, 0.0), side, 4.0, 0.0), pen.length(0.7).clamp(18.0, 24.0))
    };
    let far = beside(near, side, length, 0.0);
    let (from, tip) = if is_inward { (far, near) } else { (near, far) };
    pen.shapes.extend(arrow(from, tip, 0.5 * length, Stroke::solid(0.2 * length, pen.theme.ink)));
    // The letter on a small marker would not survive a photocopier.
    if !pen.roads && radius(pen) < 11.0 {
        let at = beside(near.towards(far, 0.6), side, 0.0, 16.0);
        pen.shapes.push(label(at, 18.0, pen.theme.ink, letter.into()));
    }
}
