//! The floor and the walls.

use crate::draw::layout::doorway;
use crate::draw::pen::Pen;
use crate::draw::{Color, Point};
use crate::maze::{Area, Cell, Heading};

pub fn floor(pen: &mut Pen, area: Area) {
    let (min, max) = pen.view.bounds(area);
    pen.block((min, max), pen.theme.floor);
    if pen.theme.is_print {
        return corner_dots(pen, area);
    }
    if pen.maze.has_cell_costs() {
        for cell in area.cells().filter(|&cell| pen.maze.cost(cell) > 1) {
            pen.block(pen.place(cell), pen.ground(cell));
        }
    }
    if pen.length(1.0) < 12.0 {
        return;
    }
    for x in area.first.x + 1..=area.last.x {
        let at = pen.view.bounds(Area::of(Cell::at(x, 0))).0.x;
        pen.block((Point::new(at - 0.5, min.y), Point::new(at + 0.5, max.y)), pen.theme.guide);
    }
    for y in area.first.y + 1..=area.last.y {
        let at = pen.view.bounds(Area::of(Cell::at(0, y))).0.y;
        pen.block((Point::new(min.x, at - 0.5), Point::new(max.x, at + 0.5)), pen.theme.guide);
    }
}

/// On paper, dots show the squares of an open room. Lines would look like thin walls.
fn corner_dots(pen: &mut Pen, area: Area) {
    if pen.length(1.0) < 12.0 {
        return;
    }
    let maze = pen.maze;
    for cell in area.cells().filter(|cell| cell.x > 0 && cell.y > 0) {
        let around = Area { first: cell.shifted((-1, -1)), last: cell };
        if !around.cells().any(|cell| maze.is_wall(cell)) {
            pen.disc(pen.view.bounds(Area::of(cell)).0, pen.length(0.04).clamp(1.0, 2.0), pen.theme.ink);
        }
    }
}

/// The stretches of `cells` for which `holds`, each as its first and last cell.
fn runs(cells: impl Iterator<Item = Cell>, holds: impl Fn(Cell) -> bool) -> impl Iterator<Item = Area> {
    let mut cells = cells.map(move |cell| (cell, holds(cell)));
    std::iter::from_fn(move || {
        let (first, _) = cells.find(|&(_, holds)| holds)?;
        let last = cells.by_ref().take_while(|&(_, holds)| holds).last().map_or(first, |(cell, _)| cell);
        Some(Area { first, last })
    })
}

pub fn walls(pen: &mut Pen, area: Area) {
    let Pen { maze, theme, .. } = *pen;
    // Printed roads have outlines, which already say where one cannot go.
    if pen.roads && theme.is_print {
        return;
    }
    let row = |y| (area.first.x..=area.last.x).map(move |x| Cell::at(x, y));
    let column = |x| (area.first.y..=area.last.y).map(move |y| Cell::at(x, y));
    if maze.has_walls() {
        for run in (area.first.y..=area.last.y).flat_map(|y| runs(row(y), |cell| maze.walls().get(cell))) {
            pen.block(pen.view.bounds(run), theme.wall);
        }
    }
    if maze.has_thin_walls() {
        for run in (area.first.y..=area.last.y).flat_map(|y| runs(row(y), |cell| maze.south_walls().get(cell))) {
            thin_wall(pen, run, Heading::South, theme.wall);
        }
        for run in (area.first.x..=area.last.x).flat_map(|x| runs(column(x), |cell| maze.east_walls().get(cell))) {
            thin_wall(pen, run, Heading::East, theme.wall);
        }
        outer_wall(pen, area, theme.wall);
    } else if theme.is_print {
        outer_wall(pen, area, theme.wall);
    } else if !(pen.roads || maze.has_walls()) {
        Heading::ALL.into_iter().for_each(|side| thin_wall(pen, maze.size().area(), side, theme.faint));
    }
}

/// The wall round the maze, with a gap at each end that stands on the edge.
fn outer_wall(pen: &mut Pen, area: Area, color: Color) {
    let maze = pen.maze;
    for side in Heading::ALL {
        let along = area.rim().filter(|cell| !maze.size().contains(cell.ahead(side)));
        for run in runs(along, |cell| doorway(maze, cell) != Some(side)) {
            thin_wall(pen, run, side, color);
        }
    }
}

/// A thin wall along one side of `run`.
pub fn thin_wall(pen: &mut Pen, run: Area, side: Heading, color: Color) {
    let thickness = pen.length(if pen.roads { 0.06 } else { 0.1 }) * pen.theme.weight;
    let half = thickness.round().clamp(1.0, 12.0) / 2.0;
    let (mut min, mut max) = pen.view.bounds(run);
    match side {
        Heading::North => max.y = min.y,
        Heading::East => min.x = max.x,
        Heading::South => min.y = max.y,
        Heading::West => max.x = min.x,
    }
    pen.block((min.shifted(-half, -half), max.shifted(half, half)), color);
}
