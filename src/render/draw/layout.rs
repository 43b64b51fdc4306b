//! Where things lie within a cell: for drawing them, and for telling what a pointer means.

use super::Theme;
use crate::maze::{Arrival, Cell, Heading, Look, Maze, Spot};

/// Half the width of a road, which is the width of a lane.
pub const LANE: f32 = 0.27;
/// The width of the dark line round the outer streets.
pub const KERB: f32 = 0.05;
/// A printed road is narrow, with its arrows down the middle and its numbers beside it.
pub const PRINTED_LANE: f32 = 0.19;

/// How far the middle of a quarter is from the middle of its cell, each way. Routes run between the quarters.
const QUARTER: f32 = 0.29;
/// The very middle of a crossing or of a cell means all of it, and no single way in.
const CROSSING_MIDDLE: f64 = 0.07;
const CELL_MIDDLE: f64 = 0.2;

/// Whether the maze is drawn as two-lane roads. Otherwise it is a floor, with each sign in a quarter of its cell.
pub fn has_roads(maze: &Maze) -> bool {
    maze.look() == Look::Streets
}

/// On paper, a floor has arrows at its ways in and out. They stand where the rulers would.
pub fn has_doorways(maze: &Maze, theme: &Theme) -> bool {
    theme.is_print && !has_roads(maze)
}

/// How much of the outer cells is blank. Roads leave some, unless something stands there.
pub fn blank_rim(maze: &Maze) -> f32 {
    let size = maze.size();
    let is_bare = has_roads(maze) && !maze.has_walls() && !maze.has_thin_walls() && size.cells() < 1024;
    let is_clear =
        |cell: Cell| maze.signs(cell).iter().all(|(heading, _)| size.contains(cell.ahead(heading.opposite())));
    if is_bare && size.area().rim().all(is_clear) { 0.49 - LANE - KERB } else { 0.0 }
}

/// The middle of the quarter of a floor cell that `arrival` comes in by: the near one on its right.
pub fn quarter(Arrival { cell, heading }: Arrival) -> Spot {
    Spot::beside(cell, heading, -QUARTER, QUARTER)
}

/// Where a state has its number or its token. In streets, that is where its lane reaches into the crossing.
pub fn state_spot(maze: &Maze, arrival: Arrival) -> Spot {
    if has_roads(maze) {
        Spot::beside(arrival.cell, arrival.heading, -LANE / 2.0, LANE / 2.0)
    } else {
        quarter(arrival)
    }
}

/// Whether the editor offers this way in. One from off the board is offered only to change a sign that a file has there.
pub fn is_lane_on_offer(maze: &Maze, arrival: Arrival) -> bool {
    maze.size().contains(arrival.origin()) || maze.sign(arrival.cell, arrival.heading).is_some()
}

/// The way into a cell that a pointer on `spot` means.
pub fn approach_at(maze: &Maze, spot: Spot) -> Option<Arrival> {
    let approach = if has_roads(maze) { lane_at(maze, spot) } else { side_at(maze, spot) };
    approach.filter(|&arrival| is_lane_on_offer(maze, arrival))
}

/// The way in whose quarter of the cell holds `spot`.
fn quarter_at(spot: Spot) -> Arrival {
    let cell = spot.cell();
    let centre = Spot::centre(cell);
    let heading = match (spot.x < centre.x, spot.y < centre.y) {
        (true, true) => Heading::South,
        (false, true) => Heading::West,
        (true, false) => Heading::East,
        (false, false) => Heading::North,
    };
    Arrival { cell, heading }
}

/// On a floor: the sign under `spot`, or else the nearest side of its cell.
fn side_at(maze: &Maze, spot: Spot) -> Option<Arrival> {
    let under = quarter_at(spot);
    if maze.sign(under.cell, under.heading).is_some() && quarter(under).bearing(spot).1 < 0.22 {
        return Some(under);
    }
    let (side, from_centre) = Spot::centre(under.cell).bearing(spot);
    (from_centre > CELL_MIDDLE).then_some(Arrival { cell: under.cell, heading: side.opposite() })
}

/// In streets: the lane under `spot`. Each lane takes a quarter of the crossing that it leads into.
fn lane_at(maze: &Maze, spot: Spot) -> Option<Arrival> {
    let cell = spot.cell();
    let (side, from_centre) = Spot::centre(cell).bearing(spot);
    if from_centre <= CROSSING_MIDDLE {
        return None;
    }
    if from_centre <= f64::from(LANE) {
        return Some(quarter_at(spot));
    }
    let from_lane = |right: f32| Spot::beside(cell, side, 0.4, right).distance(spot);
    let is_leaving = from_lane(0.1) < from_lane(-0.1) && maze.barrier(cell, side).is_none();
    Some(if is_leaving { Arrival::leaving(cell, side) } else { Arrival { cell, heading: side.opposite() } })
}

/// Where the button for leaving `cell` this way stands: at the start of the lane, or between the next cell's quarters.
pub fn exit_button(maze: &Maze, cell: Cell, way: Heading) -> Spot {
    if has_roads(maze) { Spot::beside(cell, way, LANE + 0.07, LANE / 2.0) } else { Spot::beside(cell, way, 0.67, 0.0) }
}

pub fn exit_radius(maze: &Maze) -> f32 {
    if has_roads(maze) { 0.1 } else { 0.16 }
}

/// Whether the editor offers this way out. One off the board is offered only to close it, if a file has it open.
pub fn is_exit_on_offer(maze: &Maze, lane: Arrival, way: Heading) -> bool {
    let is_signed = maze.sign(lane.cell, lane.heading).is_some_and(|turns| turns.contains(lane.heading.turn_to(way)));
    is_signed || maze.size().contains(lane.cell.ahead(way))
}

/// The way on from `lane` whose button is under `spot`. A button answers a little beyond its rim.
pub fn exit_at(maze: &Maze, lane: Arrival, spot: Spot) -> Option<Heading> {
    let reach = f64::from(1.35 * exit_radius(maze));
    let mut ways = Heading::ALL.into_iter().filter(|&way| is_exit_on_offer(maze, lane, way));
    ways.find(|&way| exit_button(maze, lane.cell, way).distance(spot) < reach)
}

/// The side by which a start or a goal on the edge opens to the outside.
pub fn doorway(maze: &Maze, cell: Cell) -> Option<Heading> {
    if let Some(heading) = maze.start_heading()
        && maze.start() == Some(cell)
        && !maze.size().contains(cell.ahead(heading.opposite()))
    {
        return Some(heading.opposite());
    }
    if maze.is_end(cell) { maze.size().inward(cell).map(Heading::opposite) } else { None }
}
