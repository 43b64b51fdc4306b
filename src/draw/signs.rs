//! Signs, painted on their approach lanes like road markings.

use super::pen::{LANE, Pen};
use super::shape::rounded;
use super::{Color, Point, Shape, Stroke};
use crate::maze::{Area, Arrival, Heading, Position, Turn, Turns};

/// A marking in a square from -1 to 1 around `centre`, for one who has `heading`.
fn marking(turns: Turns, heading: Heading, centre: Point, radius: f32, stroke: Stroke, shapes: &mut Vec<Shape>) {
    let (dx, dy) = (heading.delta().0 as f32 * radius, heading.delta().1 as f32 * radius);
    let at =
        |(ahead, right): (f32, f32)| Point::new(centre.x + dx * ahead - dy * right, centre.y + dy * ahead + dx * right);
    let mut line = |points: &[(f32, f32)]| {
        let points: Vec<Point> = points.iter().copied().map(at).collect();
        shapes.push(Shape::Line { points: rounded(&points, 0.4 * radius), stroke });
    };
    if turns == Turns::NONE {
        line(&[(-1.0, 0.0), (0.5, 0.0)]);
        line(&[(0.5, -0.6), (0.5, 0.6)]);
    }
    // Side arrows branch off lower when there is one straight on, and a lone one moves over.
    let fork = if turns.contains(Turn::Forward) { -0.1 } else { 0.4 };
    let stem = match (turns.contains(Turn::Left) || turns.contains(Turn::Back), turns.contains(Turn::Right)) {
        (true, false) => 0.25,
        (false, true) => -0.25,
        _ => 0.0,
    };
    let mut heads = Vec::new();
    for turn in turns.iter() {
        let (neck, (ahead, right)) = match turn {
            Turn::Forward => ((0.45, stem), (1.0, 0.0)),
            Turn::Left => ((fork, stem / 3.0 - 0.4), (0.0, -1.0)),
            Turn::Right => ((fork, stem / 3.0 + 0.4), (0.0, 1.0)),
            Turn::Back => ((if turns.contains(Turn::Left) { -0.8 } else { -0.45 }, stem - 0.65), (-1.0, 0.0)),
        };
        let bend = if turns.contains(Turn::Left) { -0.6 } else { fork + 0.2 };
        match turn {
            Turn::Forward => line(&[(-1.0, stem), neck]),
            Turn::Back => line(&[(-1.0, stem), (bend, stem), (bend, neck.1), neck]),
            _ => line(&[(-1.0, stem), (fork, stem), neck]),
        }
        let corner = |along: f32, across: f32| {
            at((neck.0 + ahead * along - right * across, neck.1 + right * along + ahead * across))
        };
        heads.push(Shape::Triangle {
            corners: [corner(0.55, 0.0), corner(-0.04, 0.34), corner(-0.04, -0.34)],
            color: stroke.color,
        });
    }
    shapes.append(&mut heads);
}

/// One turn as an icon that points the way that it does on the map.
pub fn arrow_icon(turn: Turn, heading: Heading, centre: Point, radius: f32, color: Color) -> Vec<Shape> {
    let mut shapes = Vec::new();
    marking(Turns::NONE.with(turn), heading, centre, radius, Stroke::solid(radius / 5.5, color), &mut shapes);
    shapes
}

pub fn sign(pen: &mut Pen, Arrival { cell, heading }: Arrival, turns: Turns, color: Color) {
    let (centre, radius) = (pen.at(cell, heading, -0.365, LANE / 2.0), pen.length(0.125));
    if radius < 2.5 {
        return pen.pointer(centre, heading, radius, color);
    }
    let stroke = Stroke::solid((radius / 7.0 * pen.theme.weight).max(1.0), color);
    marking(turns, heading, centre, radius, stroke, &mut pen.shapes);
}

pub fn draw(pen: &mut Pen, area: Area, blinkers: Option<Position>) {
    let maze = pen.maze;
    for cell in area.cells().filter(|_| maze.has_signs()) {
        for (heading, turns) in maze.signs(cell).iter() {
            let arrival = Arrival { cell, heading };
            if blinkers.is_none_or(|position| position == arrival.into()) {
                sign(pen, arrival, turns, if maze.is_wall(cell) { pen.theme.paper } else { pen.theme.ink });
            }
        }
    }
}
