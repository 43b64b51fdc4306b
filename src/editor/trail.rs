//! Which cells, edges and lanes a pointer means.

use crate::maze::{Area, Arrival, Cell, Heading, Maze, Spot};

/// The cells after `from` on the way to `to`, each a side neighbour of the last: a line with no
/// hole that a walker could slip through.
pub fn between(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (dx, dy) = (i64::from(to.x - from.x), i64::from(to.y - from.y));
    let onward = move |&here: &Cell| {
        let (gone_x, gone_y) = (i64::from(here.x - from.x).abs(), i64::from(here.y - from.y).abs());
        let sideways = (2 * gone_x + 1) * dy.abs() < (2 * gone_y + 1) * dx.abs();
        (here != to).then(|| here.shifted(if sideways { (dx.signum() as i32, 0) } else { (0, dy.signum() as i32) }))
    };
    std::iter::successors(Some(from), onward).skip(1)
}

/// The nearest edge as a side of the cell that `spot` is in, and how far away it is.
pub fn edge(spot: Spot) -> (Cell, Heading, f64) {
    let (side, from_centre) = Spot::centre(spot.cell()).bearing(spot);
    (spot.cell(), side, 0.5 - from_centre)
}

/// The thin wall that an eraser on `spot` takes.
pub fn thin_wall_at(maze: &Maze, spot: Spot) -> Option<(Cell, Heading)> {
    let (cell, side, to_edge) = edge(spot);
    (to_edge < 0.15 && maze.has_thin_wall(cell, side)).then_some((cell, side))
}

/// What a square brush on `cell` covers.
pub fn brush(cell: Cell, reach: i32) -> Area {
    Area::between(cell.shifted((-reach, -reach)), cell.shifted((reach, reach)))
}

/// The nearest crossing of grid lines, as the cell whose top left corner it is.
pub fn corner(spot: Spot) -> Cell {
    Spot { x: spot.x + 0.5, y: spot.y + 0.5 }.cell()
}

/// The edge that joins two neighbouring corners.
pub fn edge_between(a: Cell, b: Cell) -> (Cell, Heading) {
    (a.min(b), if a.y == b.y { Heading::North } else { Heading::West })
}

/// The lane that `spot` is on, unless it is on the crossing itself. Where no lanes are drawn, or a
/// wall cuts the road short, it is the approach to the nearer cell.
pub fn approach(maze: &Maze, spot: Spot) -> Option<Arrival> {
    let (cell, side, to_edge) = edge(spot);
    let [outward, inward] = [0.1, -0.1].map(|right| Spot::beside(cell, side, 0.4, right).distance(spot));
    let is_leaving = outward < inward && maze.has_turn_rules() && maze.barrier(cell, side).is_none();
    (to_edge < 0.3)
        .then(|| if is_leaving { Arrival::leaving(cell, side) } else { Arrival { cell, heading: side.opposite() } })
}

/// Where the button for leaving `cell` this way stands.
pub fn exit_button(cell: Cell, way: Heading) -> Spot {
    Spot::beside(cell, way, 0.36, 0.125)
}

pub fn exit_at(cell: Cell, spot: Spot) -> Option<Heading> {
    Heading::ALL.into_iter().find(|&way| exit_button(cell, way).distance(spot) < 0.135)
}
