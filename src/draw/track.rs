//! Routes. Followers hug their wall and the shortest runs down the middle, or on roads, its lane.

use std::sync::OnceLock;

use super::pen::{LANE, Pen};
use super::shape::rounded;
use super::{Color, Point, Shape, Stroke, Theme};
use crate::maze::{Area, Arrival, Bits, Cell, Heading, Size, Turn};
use crate::solve::{Route, Solver};

const STRETCH: usize = 512;

/// A route with an index, so that drawing a part of it takes time only for that part.
#[derive(Debug)]
pub struct Track {
    route: Route,
    /// For each stretch of moves, where it starts and what it covers.
    stretches: Vec<(Cell, Area)>,
    cells: OnceLock<Bits>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Line {
    Solved(Solver),
    /// The route of a maze that has changed since.
    Stale(Solver),
    Rival,
    ByHand,
}

impl Line {
    pub fn color(self, theme: &Theme) -> Color {
        match self {
            Self::Solved(solver) => theme.routes[solver as usize],
            Self::Stale(solver) => theme.routes[solver as usize].mixed(theme.floor, 0.6),
            Self::Rival => theme.goal,
            Self::ByHand => theme.start,
        }
    }

    pub const fn is_follower(self) -> bool {
        !matches!(self, Self::Solved(Solver::Shortest) | Self::Stale(Solver::Shortest) | Self::Rival | Self::ByHand)
    }

    pub fn stroke(self, theme: &Theme, width: f32) -> Stroke {
        let dashes = match self {
            Self::Solved(Solver::RightHand) | Self::Stale(Solver::RightHand) => Some((2.2 * width, 1.6 * width)),
            Self::Rival => Some((3.0 * width, 1.5 * width)),
            _ => None,
        };
        Stroke { width, color: self.color(theme), dashes }
    }

    /// How far to the right of the middle it runs, and how wide it is, in cells.
    fn course(self, roads: bool) -> (f32, f32) {
        let solver = match self {
            Self::Solved(solver) | Self::Stale(solver) => solver,
            Self::ByHand if !roads => return (0.12, 0.16),
            Self::ByHand => Solver::Shortest,
            Self::Rival => return if roads { (LANE - 0.02, 0.028) } else { (0.2, 0.09) },
        };
        match (solver, roads) {
            (Solver::LeftHand, true) => (0.022, 0.024),
            (Solver::RightHand, true) => (LANE - 0.012, 0.024),
            (_, true) => (LANE / 2.0, 0.125),
            (Solver::LeftHand, false) => (-0.28, 0.09),
            (Solver::RightHand, false) => (0.28, 0.09),
            (_, false) => (0.0, 0.17),
        }
    }
}

impl Track {
    pub fn new(route: Route) -> Self {
        let mut here = route.start;
        let stretch = |headings: &[Heading]| {
            let (start, mut area) = (here, Area::of(here));
            for &heading in headings {
                here = here.ahead(heading);
                area = area.including(here);
            }
            (start, area)
        };
        Self { stretches: route.headings.chunks(STRETCH).map(stretch).collect(), route, cells: OnceLock::new() }
    }

    /// The cells that the route passes, in a maze of `size`.
    pub(super) fn cells(&self, size: Size) -> &Bits {
        self.cells.get_or_init(|| {
            let across = (size.width() as usize).div_ceil(64);
            let mut words = vec![0; across * size.height() as usize];
            for Cell { x, y } in self.route.cells().filter(|&cell| size.contains(cell)) {
                words[y as usize * across + x as usize / 64] |= 1 << (x % 64);
            }
            Bits::from_rows(size, &words)
        })
    }

    /// Each move that ends in `area`: its number, its end, and the way that the next one goes.
    fn moves_in(&self, area: Area) -> impl Iterator<Item = (usize, Arrival, Option<Heading>)> {
        let headings = &self.route.headings;
        let near = self.stretches.iter().enumerate().filter(move |(_, (_, covers))| covers.overlap(area).is_some());
        let moves = near.flat_map(move |(stretch, &(start, _))| {
            (stretch * STRETCH..headings.len()).take(STRETCH).scan(start, move |cell, index| {
                *cell = cell.ahead(headings[index]);
                Some((index, Arrival { cell: *cell, heading: headings[index] }, headings.get(index + 1).copied()))
            })
        });
        moves.filter(move |(_, arrival, _)| area.contains(arrival.cell))
    }

    pub(super) fn draw(&self, pen: &mut Pen, area: Area, line: Line, is_tinted: bool) {
        let (offset, width) = line.course(pen.roads);
        let is_band = pen.roads && width > 0.1;
        let mut stroke = line.stroke(
            &pen.theme,
            if is_band {
                pen.length(width)
            } else {
                pen.length(width).clamp(1.5, 48.0 * width.max(0.09)) * pen.theme.weight
            },
        );
        let strong = stroke.color;
        if is_band {
            // Signs must stay legible on top of it.
            stroke.color = pen.theme.road.mixed(strong, 0.42);
        }
        let radius = if pen.length(1.0) < 16.0 { 0.0 } else { pen.length(0.22) };
        let spacing = if pen.roads { 1 } else { (70.0 / pen.length(1.0)).ceil().max(3.0) as usize };
        // Chevrons and verges need room, and would spoil tints and their numbers.
        let is_ornate = !is_tinted && pen.length(1.0) >= if pen.roads { 40.0 } else { 14.0 };
        let (mut points, mut chevrons) = (Vec::new(), Vec::new());
        for (index, arrival @ Arrival { cell, heading }, onward) in self.moves_in(area) {
            if points.is_empty() {
                points.push(pen.at(cell, heading, if is_band && index > 0 { -0.52 } else { -1.0 }, offset));
            }
            if is_ornate && index % spacing == spacing / 2 {
                chevrons.push((pen.at(cell, heading, if pen.roads { -0.68 } else { -0.5 }, offset), heading));
            }
            push_corners(pen, arrival, onward, offset, &mut points);
            if let Some(onward) = onward {
                if !is_band && area.contains(cell.ahead(onward)) {
                    continue;
                }
                points.push(pen.at(cell, onward, if is_band { 0.5 } else { 1.0 }, offset));
            }
            let curve = rounded(&std::mem::take(&mut points), radius);
            // A band is laid one crossing at a time, each with a verge, so that it bridges itself.
            if is_band && is_ornate && onward.is_some() {
                let mut verge = curve.clone();
                verge[0] = pen.at(cell, heading, -0.4, offset);
                pen.line(verge, pen.length(width + 0.04), pen.theme.road);
            }
            pen.shapes.push(Shape::Line { points: curve, stroke });
        }
        for (at, heading) in chevrons {
            pen.pointer(at, heading, if is_band { pen.length(0.035) } else { 1.35 * stroke.width + 1.0 }, strong);
        }
    }
}

/// Where a line that runs `offset` to the right of the middle bends, or ends, within a cell.
fn push_corners(
    pen: &Pen,
    Arrival { cell, heading }: Arrival,
    onward: Option<Heading>,
    offset: f32,
    points: &mut Vec<Point>,
) {
    let at = |ahead, right| pen.at(cell, heading, ahead, right);
    match onward.map(|onward| heading.turn_to(onward)) {
        Some(Turn::Forward) => {}
        Some(Turn::Right) => points.push(at(-offset, offset)),
        Some(Turn::Left) => points.push(at(offset, offset)),
        Some(Turn::Back) => points.extend([at(offset.abs(), offset), at(offset.abs() + 0.01, -offset)]),
        None => points.push(at(0.0, offset)),
    }
}
