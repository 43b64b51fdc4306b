//! The floor or the roads, and the walls.

use super::pen::{LANE, Pen};
use super::{Color, Point, Shape};
use crate::maze::{Area, Cell, Heading, Maze, Turns};

pub fn floor(pen: &mut Pen, area: Area) {
    if pen.roads {
        return roads(pen, area);
    }
    let (min, max) = pen.view.bounds(area);
    pen.block((min, max), pen.theme.floor);
    if pen.length(1.0) >= 12.0 {
        for x in area.first.x + 1..=area.last.x {
            let at = pen.view.bounds(Area::of(Cell::at(x, 0))).0.x;
            pen.block((Point::new(at - 0.5, min.y), Point::new(at + 0.5, max.y)), pen.theme.guide);
        }
        for y in area.first.y + 1..=area.last.y {
            let at = pen.view.bounds(Area::of(Cell::at(0, y))).0.y;
            pen.block((Point::new(min.x, at - 0.5), Point::new(max.x, at + 0.5)), pen.theme.guide);
        }
    }
}

/// Whether anything happens on the road that leaves `cell` by `side`, seen from this end.
fn is_used(maze: &Maze, cell: Cell, side: Heading) -> bool {
    maze.default_turns() != Turns::NONE
        || maze.signs(cell).exits().contains(side)
        || maze.sign(cell, side.opposite()).is_some()
        || (maze.start() == Some(cell) && maze.start_heading().is_none_or(|heading| heading == side))
}

fn roads(pen: &mut Pen, area: Area) {
    let (maze, theme) = (pen.maze, pen.theme);
    let is_road = |cell: Cell, side: Heading| {
        maze.barrier(cell, side).is_none()
            && (is_used(maze, cell, side) || is_used(maze, cell.ahead(side), side.opposite()))
    };
    let floor = || area.cells().filter(|&cell| !maze.is_wall(cell));
    let onward = || floor().flat_map(|cell| [(cell, Heading::East), (cell, Heading::South)]);
    let hair = 0.5 / pen.length(1.0);
    for (cell, side) in onward().filter(|&(cell, side)| maze.barrier(cell, side).is_none() && !is_road(cell, side)) {
        pen.block(pen.strip(cell, side, [0.0, 1.0], [-hair, hair]), theme.guide);
    }
    for cell in floor() {
        let has_sign = |side: Heading| maze.sign(cell, side.opposite()).is_some();
        if Heading::ALL.into_iter().any(|side| is_road(cell, side) || has_sign(side)) {
            let (min, max) = pen.place(cell);
            pen.shapes.push(Shape::Rounded { min, max, radius: pen.length(LANE), color: theme.road });
        } else {
            pen.disc(pen.centre(cell), pen.length(0.05).max(1.5), theme.road);
        }
        // A sign that faces a wall stands on a stub of road.
        for side in Heading::ALL.into_iter().filter(|&side| has_sign(side) && !is_road(cell, side)) {
            pen.block(pen.strip(cell, side, [0.0, 0.5], [-LANE, 0.0]), theme.road);
        }
    }
    for (cell, side) in onward().filter(|&(cell, side)| is_road(cell, side)) {
        pen.block(pen.strip(cell, side, [0.0, 1.0], [-LANE, LANE]), theme.road);
        if pen.length(1.0) >= 28.0 {
            pen.block(pen.strip(cell, side, [LANE + 0.02, 0.98 - LANE], [-hair, hair]), theme.paper);
        }
    }
}

/// The stretches of `cells` for which `holds`, each as its first and last cell.
fn runs(cells: impl Iterator<Item = Cell>, holds: impl Fn(Cell) -> bool) -> impl Iterator<Item = Area> {
    let mut cells = cells.map(move |cell| (cell, holds(cell)));
    std::iter::from_fn(move || {
        let first = cells.find(|&(_, holds)| holds)?.0;
        Some(Area {
            first,
            last: cells.by_ref().take_while(|&(_, holds)| holds).last().map_or(first, |(cell, _)| cell),
        })
    })
}

pub fn walls(pen: &mut Pen, area: Area) {
    let (maze, wall) = (pen.maze, pen.theme.wall);
    let row = |y| (area.first.x..=area.last.x).map(move |x| Cell::at(x, y));
    let column = |x| (area.first.y..=area.last.y).map(move |y| Cell::at(x, y));
    for y in (area.first.y..=area.last.y).filter(|_| maze.has_walls()) {
        runs(row(y), |cell| maze.walls().get(cell)).for_each(|run| pen.block(pen.view.bounds(run), wall));
    }
    if maze.has_thin_walls() {
        for y in area.first.y..=area.last.y {
            runs(row(y), |cell| maze.south_walls().get(cell)).for_each(|run| thin_wall(pen, run, Heading::South, wall));
        }
        for x in area.first.x..=area.last.x {
            runs(column(x), |cell| maze.east_walls().get(cell))
                .for_each(|run| thin_wall(pen, run, Heading::East, wall));
        }
    }
    if maze.has_thin_walls() || !(pen.roads || maze.has_walls()) {
        let color = if maze.has_thin_walls() { wall } else { pen.theme.faint };
        Heading::ALL.into_iter().for_each(|side| thin_wall(pen, maze.size().area(), side, color));
    }
}

/// A thin wall along one side of `run`.
pub fn thin_wall(pen: &mut Pen, run: Area, side: Heading, color: Color) {
    let half = (pen.length(if pen.roads { 0.06 } else { 0.1 }) * pen.theme.weight).round().clamp(1.0, 12.0) / 2.0;
    let (mut min, mut max) = pen.view.bounds(run);
    match side {
        Heading::North => max.y = min.y,
        Heading::East => min.x = max.x,
        Heading::South => min.y = max.y,
        Heading::West => max.x = min.x,
    }
    pen.block((Point::new(min.x - half, min.y - half), Point::new(max.x + half, max.y + half)), color);
}
