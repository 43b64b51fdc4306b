//! Signs: painted on their approach lanes like road markings, or on a floor, standing on plates.

use crate::draw::layout::plate;
use crate::draw::pen::{Pen, beside};
use crate::draw::shape::rounded;
use crate::draw::{Color, Point, Shape, Stroke};
use crate::maze::{Area, Arrival, Heading, Position, Turn, Turns};

/// A place in a marking's square, which runs from -1 to 1: how far ahead, and how far to the right.
type Place = (f32, f32);

const HEAD_LENGTH: f32 = 0.52;
const HEAD_HALF_WIDTH: f32 = 0.33;

/// The line of one arrow of a sign that allows `turns`, up to its head, and the way that the head points.
fn branch(turn: Turn, turns: Turns) -> (Vec<Place>, Place) {
    let has = |turn| turns.contains(turn);
    // A lopsided sign moves its stem over, to leave its arrows more room.
    let stem = match (has(Turn::Left) || has(Turn::Back), has(Turn::Right)) {
        (true, false) => 0.35,
        (false, true) => -0.35,
        _ => 0.0,
    };
    // Each arrow on the left has a storey of its own: the U-turn lowest, then the left turn, then straight on.
    let fork = match (has(Turn::Forward), has(Turn::Back)) {
        (true, true) => 0.14,
        (true, false) => -0.15,
        (false, _) => 0.55,
    };
    let foot = (-1.0, stem);
    match turn {
        Turn::Forward => (vec![foot, (if has(Turn::Back) { 0.62 } else { 0.48 }, stem)], (1.0, 0.0)),
        Turn::Left => (vec![foot, (fork, stem), (fork, stem / 3.0 - 0.48)], (0.0, -1.0)),
        Turn::Right => (vec![foot, (fork, stem), (fork, stem / 3.0 + 0.48)], (0.0, 1.0)),
        Turn::Back => {
            let bend = if has(Turn::Left) { fork - 0.58 } else { fork + 0.05 };
            let neck = (bend - 0.6).max(-0.66);
            let side = stem / 2.0 - 0.62;
            (vec![foot, (bend, stem), (bend, side), (neck, side)], (-1.0, 0.0))
        }
    }
}

/// A marking around `centre`, for one who has `heading`.
fn marking(turns: Turns, heading: Heading, centre: Point, radius: f32, stroke: Stroke) -> Vec<Shape> {
    let at = |(ahead, right): Place| beside(centre, heading, ahead * radius, right * radius);
    let line = |places: &[Place]| {
        let points: Vec<Point> = places.iter().copied().map(at).collect();
        Shape::Line { points: rounded(&points, 0.4 * radius), stroke }
    };
    if turns == Turns::NONE {
        return vec![line(&[(-1.0, 0.0), (0.5, 0.0)]), line(&[(0.5, -0.6), (0.5, 0.6)])];
    }
    let arrow = |turn| {
        let (places, (ahead, right)) = branch(turn, turns);
        let neck = places[places.len() - 1];
        let corner = |along: f32, across: f32| {
            at((neck.0 + ahead * along - right * across, neck.1 + right * along + ahead * across))
        };
        let corners = [corner(HEAD_LENGTH, 0.0), corner(-0.04, HEAD_HALF_WIDTH), corner(-0.04, -HEAD_HALF_WIDTH)];
        [line(&places), Shape::Triangle { corners, color: stroke.color }]
    };
    turns.iter().flat_map(arrow).collect()
}

/// One turn as an icon that points the way that it does on the map.
pub fn arrow_icon(turn: Turn, heading: Heading, centre: Point, radius: f32, color: Color) -> Vec<Shape> {
    marking(Turns::NONE.with(turn), heading, centre, radius, Stroke::solid(radius / 5.5, color))
}

fn paint(pen: &mut Pen, heading: Heading, turns: Turns, centre: Point, radius: f32, color: Color) {
    if radius < 2.5 {
        return pen.pointer(centre, heading, radius, color);
    }
    let boldness = if pen.theme.is_print || !pen.roads { 0.2 } else { 0.145 * pen.theme.weight };
    pen.shapes.extend(marking(turns, heading, centre, radius, Stroke::solid((radius * boldness).max(1.0), color)));
}

fn on_lane(pen: &mut Pen, Arrival { cell, heading }: Arrival, turns: Turns) {
    let theme = pen.theme;
    if theme.is_print {
        // It stands in the mouth of the crossing, so there is no doubt which crossing it is for.
        if pen.has_lines {
            pen.block(pen.strip(cell, heading, [-0.47, -0.11], [0.0, 0.25]), theme.road);
        }
        return paint(pen, heading, turns, pen.at(cell, heading, -0.28, 0.1), pen.length(0.15), theme.ink);
    }
    let color = if pen.maze.is_wall(cell) { theme.paper } else { theme.ink };
    paint(pen, heading, turns, pen.at(cell, heading, -0.365, pen.lane_width / 2.0), pen.length(0.125), color);
}

fn on_plate(pen: &mut Pen, arrival: Arrival, turns: Turns) {
    let (middle, half) = plate(pen.maze, arrival);
    let centre = pen.view.point(middle);
    let reach = pen.length(half);
    let min = centre.shifted(-reach, -reach);
    let max = centre.shifted(reach, reach);
    let radius = 0.25 * reach;
    pen.shapes.push(Shape::Rounded { min, max, radius, color: pen.theme.paper });
    pen.shapes.push(Shape::Frame { min, max, radius, stroke: Stroke::solid(1.0, pen.theme.faint) });
    paint(pen, arrival.heading, turns, centre, 0.82 * reach, pen.theme.ink);
}

pub fn draw(pen: &mut Pen, area: Area, blinkers: Option<Position>) {
    let maze = pen.maze;
    if !maze.has_signs() {
        return;
    }
    for cell in area.cells() {
        for (heading, turns) in maze.signs(cell).iter() {
            let arrival = Arrival { cell, heading };
            let is_hidden = blinkers.is_some_and(|position| position != arrival.into());
            if is_hidden || (pen.theme.is_print && maze.is_wall(cell)) {
                continue;
            }
            if pen.roads {
                on_lane(pen, arrival, turns);
            } else {
                on_plate(pen, arrival, turns);
            }
        }
    }
}
