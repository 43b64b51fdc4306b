//! The start and the goals.

use crate::draw::layout::doorway;
use crate::draw::pen::{Pen, beside};
use crate::draw::shape::{arrow, label};
use crate::draw::{Color, Stroke};
use crate::maze::{Area, Cell, Heading};

/// Past this many goals in sight, the rest are left to a closer look.
const MOST_GOALS: usize = 2000;

/// The radius of a marker, which stays visible from afar.
pub fn radius(pen: &Pen) -> f32 {
    let least = if pen.view.is_detailed(pen.maze) { pen.length(0.42).clamp(4.5, 9.0) } else { 7.0 };
    let cells = match (pen.roads, pen.theme.is_print) {
        (true, true) => 0.135,
        (true, false) => 0.17,
        (false, _) => 0.42,
    };
    pen.length(cells).max(least)
}

pub fn marker(pen: &mut Pen, cell: Cell, letters: &str, color: Color, opacity: f32) {
    let centre = pen.centre(cell);
    let radius = radius(pen);
    pen.disc(centre, radius * 1.12, pen.theme.paper.faded(opacity));
    pen.disc(centre, radius, color.faded(opacity));
    if radius >= 6.0 {
        let size = radius * if letters.len() > 1 { 0.95 } else { 1.25 };
        pen.shapes.push(label(centre, size, Color::WHITE.faded(opacity), letters.into()));
    }
}

pub fn draw(pen: &mut Pen, area: Area, goal_letter: char) {
    let Pen { maze, theme, .. } = *pen;
    let goals = &maze.goals()[maze.goals().partition_point(|&goal| goal < area.first)..];
    let in_sight = goals.iter().take_while(|&&goal| goal <= area.last).filter(|&&goal| area.contains(goal));
    for &goal in in_sight.take(MOST_GOALS) {
        marker(pen, goal, &goal_letter.to_string(), theme.goal, 1.0);
        if theme.is_print && maze.start() != Some(goal) {
            door_arrow(pen, goal, false);
        }
    }
    let Some(start) = maze.start() else { return };
    if theme.is_print {
        door_arrow(pen, start, true);
    }
    if let Some(heading) = maze.start_heading() {
        first_move(pen, start, heading);
    }
    if maze.is_goal(start) {
        pen.disc(pen.centre(start), 1.3 * radius(pen), theme.goal);
        marker(pen, start, &format!("S{goal_letter}"), theme.start, 1.0);
    } else {
        marker(pen, start, "S", theme.start, 1.0);
    }
}

fn first_move(pen: &mut Pen, start: Cell, heading: Heading) {
    let radius = radius(pen);
    let color = pen.theme.start;
    if !pen.roads {
        return pen.pointer(beside(pen.centre(start), heading, 1.45 * radius, 0.0), heading, 0.55 * radius, color);
    }
    let aside = pen.lane_width / 2.0;
    // It stops short of the lane's number.
    if pen.theme.is_print {
        let stroke = Stroke::solid(pen.length(0.07), color);
        let tip = pen.at(start, heading, 0.33, 0.0);
        return pen.shapes.extend(arrow(pen.centre(start), tip, pen.length(0.15), stroke));
    }
    pen.pointer(pen.at(start, heading, 0.22, aside), heading, 0.5 * radius, color);
}

/// On paper, an arrow outside the wall shows the way in or the way out.
fn door_arrow(pen: &mut Pen, cell: Cell, is_inward: bool) {
    let Some(side) = doorway(pen.maze, cell) else { return };
    if pen.roads {
        return;
    }
    let length = pen.length(0.7).clamp(14.0, 24.0);
    let near = beside(pen.at(cell, side, 0.5, 0.0), side, 4.0, 0.0);
    let far = beside(near, side, length, 0.0);
    let (from, tip) = if is_inward { (far, near) } else { (near, far) };
    pen.shapes.extend(arrow(from, tip, 0.55 * length, Stroke::solid(0.2 * length, pen.theme.ink)));
}
