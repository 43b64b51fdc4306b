//! Routes. One runs down the middle, or on roads down its lane; followers hug their wall; the rest run beside.

use super::numbers;
use crate::draw::pen::Pen;
use crate::draw::shape::rounded;
use crate::draw::track::Move;
use crate::draw::{Color, Line, Point, Shape, Stroke, Track};
use crate::maze::{Area, Arrival, Turn};
use crate::shared::Shared;
use crate::solve::Solver;

/// Where in the width of a corridor or lane a line runs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Course {
    /// A broad pale strip under all the others.
    Carpet,
    Middle,
    RightOfMiddle,
    LeftOfMiddle,
    LeftWall,
    RightWall,
}

impl Course {
    /// How far to the right of the cells' middles it runs, and how wide it is, in cells.
    fn measures(self, pen: &Pen) -> (f32, f32) {
        let lane = pen.lane_width;
        match (self, pen.roads) {
            (Self::Carpet, true) => (lane / 2.0, lane - 0.02),
            (Self::Middle, true) if pen.theme.is_print => (lane / 2.0, 0.035),
            (Self::Middle, true) => (lane / 2.0, 0.125),
            (Self::RightOfMiddle, true) => (lane - 0.02, 0.036),
            (Self::LeftOfMiddle, true) => (0.024, 0.036),
            (Self::LeftWall, true) if pen.theme.is_print => (0.06, 0.03),
            (Self::RightWall, true) if pen.theme.is_print => (lane - 0.07, 0.03),
            (Self::LeftWall, true) => (0.022, 0.024),
            (Self::RightWall, true) => (lane - 0.012, 0.024),
            (Self::Carpet, false) => (0.0, 0.6),
            (Self::Middle, false) => (0.0, 0.17),
            (Self::RightOfMiddle, false) => (0.19, 0.12),
            (Self::LeftOfMiddle, false) => (-0.19, 0.12),
            (Self::LeftWall, false) => (-0.31, 0.09),
            (Self::RightWall, false) => (0.31, 0.09),
        }
    }
}

/// `routes` come lowest first. Chevrons would spoil tints and their numbers, so `is_tinted` leaves them out.
pub fn draw(pen: &mut Pen, area: Area, routes: &[(Shared<Track>, Line)], is_tinted: bool) {
    let mut is_middle_free = true;
    let mut sides = [Course::RightOfMiddle, Course::LeftOfMiddle].into_iter().cycle();
    for (track, line) in routes {
        let course = match (line, line.solver()) {
            (Line::Locked, _) => Course::Carpet,
            (_, Some(Solver::LeftHand)) => Course::LeftWall,
            (_, Some(Solver::RightHand)) => Course::RightWall,
            (Line::Rival | Line::Offending, _) => sides.next().unwrap_or(Course::Middle),
            _ if std::mem::take(&mut is_middle_free) => Course::Middle,
            _ => sides.next().unwrap_or(Course::Middle),
        };
        let (offset, width) = course.measures(pen);
        let stroke = stroke(pen, *line, course, width);
        let is_ornate = !is_tinted && pen.length(1.0) >= if pen.roads { 40.0 } else { 14.0 };
        let is_band = pen.roads && course == Course::Middle && !pen.theme.is_print;
        if is_band {
            band(pen, track.moves_in(area), offset, stroke, is_ornate);
        } else {
            thread(pen, track.moves_in(area), area, offset, stroke);
        }
        if pen.theme.is_print && course == Course::Middle && !is_tinted {
            number_steps(pen, track.moves_in(area));
        } else if is_ornate && course != Course::Carpet {
            let radius = if is_band { pen.length(0.035) } else { 1.35 * stroke.width + 1.0 };
            chevrons(pen, track.moves_in(area), offset, radius, *line);
        }
    }
}

fn stroke(pen: &Pen, line: Line, course: Course, width: f32) -> Stroke {
    let theme = pen.theme;
    // Signs must stay legible on top of the broad ones.
    let pale = |ground: Color, share| ground.mixed(line.color(&theme), share);
    match (course, pen.roads) {
        (Course::Carpet, true) => Stroke::solid(pen.length(width), pale(theme.road, 0.35)),
        (Course::Carpet, false) => Stroke::solid(pen.length(width), pale(theme.floor, 0.3)),
        (Course::Middle, true) if !theme.is_print => Stroke::solid(pen.length(width), pale(theme.road, 0.42)),
        _ => line.stroke(&theme, pen.length(width).clamp(1.5, 48.0 * width.max(0.09)) * theme.weight),
    }
}

fn curved(pen: &Pen, points: &[Point]) -> Vec<Point> {
    rounded(points, if pen.length(1.0) < 16.0 { 0.0 } else { pen.length(0.22) })
}

/// One line for each stay in `area`.
fn thread(pen: &mut Pen, moves: impl Iterator<Item = Move>, area: Area, offset: f32, stroke: Stroke) {
    let mut points = Vec::new();
    for each @ Move { arrival: Arrival { cell, heading }, onward, .. } in moves {
        if points.is_empty() {
            points.push(pen.at(cell, heading, -1.0, offset));
        }
        push_corners(pen, each, offset, &mut points);
        match onward {
            Some(onward) if area.contains(cell.ahead(onward)) => continue,
            Some(onward) => points.push(pen.at(cell, onward, 1.0, offset)),
            None => {}
        }
        pen.shapes.push(Shape::Line { points: curved(pen, &points), stroke });
        points.clear();
    }
}

/// A band is laid one crossing at a time, each with a verge, so that it bridges itself.
fn band(pen: &mut Pen, moves: impl Iterator<Item = Move>, offset: f32, stroke: Stroke, has_verges: bool) {
    for each @ Move { index, arrival: Arrival { cell, heading }, onward } in moves {
        let mut points = vec![pen.at(cell, heading, if index == 0 { -1.0 } else { -0.52 }, offset)];
        push_corners(pen, each, offset, &mut points);
        points.extend(onward.map(|onward| pen.at(cell, onward, 0.5, offset)));
        let curve = curved(pen, &points);
        if has_verges && onward.is_some() && pen.maze.cost(cell) == 1 {
            let mut verge = curve.clone();
            verge[0] = pen.at(cell, heading, -0.45, offset);
            pen.line(verge, stroke.width + pen.length(0.04), pen.theme.road);
        }
        pen.shapes.push(Shape::Line { points: curve, stroke });
    }
}

/// Where a line that runs `offset` to the right of the middle bends, or ends, within a cell.
fn push_corners(pen: &Pen, Move { arrival, onward, .. }: Move, offset: f32, points: &mut Vec<Point>) {
    let at = |ahead, right| pen.at(arrival.cell, arrival.heading, ahead, right);
    match onward.map(|onward| arrival.heading.turn_to(onward)) {
        Some(Turn::Forward) => {}
        Some(Turn::Right) => points.push(at(-offset, offset)),
        // Like cars, two that turn left from opposite sides pass in front of each other.
        Some(Turn::Left) if pen.roads => {
            let early = pen.lane_width + 0.04 - 0.4 * (offset - pen.lane_width / 2.0);
            points.extend([at(-early, offset), at(offset, -early)]);
        }
        Some(Turn::Left) => points.push(at(offset, offset)),
        Some(Turn::Back) => points.extend([at(offset.abs(), offset), at(offset.abs() + 0.01, -offset)]),
        None => points.push(at(0.0, offset)),
    }
}

fn chevrons(pen: &mut Pen, moves: impl Iterator<Item = Move>, offset: f32, radius: f32, line: Line) {
    let spacing = if pen.roads { 1 } else { (70.0 / pen.length(1.0)).ceil().max(3.0) as usize };
    let behind = if pen.roads { -0.62 } else { -0.5 };
    for Move { arrival: Arrival { cell, heading }, .. } in moves.filter(|each| each.index % spacing == spacing / 2) {
        pen.pointer(pen.at(cell, heading, behind, offset), heading, radius, line.color(&pen.theme));
    }
}

/// Roads cross, so each step there is numbered. A corridor needs only every fifth.
fn number_steps(pen: &mut Pen, moves: impl Iterator<Item = Move>) {
    for Move { index, arrival, .. } in moves {
        let is_bare = pen.maze.cost(arrival.cell) == 1 && pen.maze.signs(arrival.cell).iter().next().is_none();
        if pen.roads || (is_bare && (index + 1) % 5 == 0) {
            numbers::step(pen, arrival, index + 1);
        }
    }
}
