//! The start and the goals can be dragged with most tools.

use tr::tr;

use super::gesture::Gesture;
use super::tools::{self, Grabs};
use super::{Editor, Press};
use crate::maze::{Maze, Spot};
use crate::render::draw::has_roads;

/// The gesture that moves the marker under `spot`, if a press there takes hold of one.
pub fn grab(editor: &Editor, spot: Spot, press: Press) -> Option<Gesture> {
    let maze = editor.maze();
    let cell = spot.cell();
    // In streets a smaller part of the cell takes hold, so that its lanes can still be clicked.
    let radius = if has_roads(maze) { 0.22 } else { 0.4 };
    if !press.builds() || Spot::centre(cell).distance(spot) >= radius {
        return None;
    }
    match editor.tool.grabs {
        Grabs::Both if maze.start() == Some(cell) => Some(move_start()),
        Grabs::Both | Grabs::Goals if maze.is_goal(cell) && maze.start() != Some(cell) => {
            Some(tools::goal::place(tr!("Move goal"), tools::goal::all_but(maze, cell)))
        }
        _ => None,
    }
}

pub fn move_start() -> Gesture {
    Gesture::shape(tr!("Move start"), |drag| {
        drag.maze.set_start(drag.base.size().nearest(drag.to.cell()), drag.base.start_heading());
        close_gaps_left_behind(drag.base, drag.maze);
    })
}

/// An end that leaves its gap in the outer wall closes that gap, or the maze would get a new hole with every move.
pub fn close_gaps_left_behind(before: &Maze, maze: &mut Maze) {
    for cell in before.ends().filter(|&cell| before.is_gap_in_outer_wall(cell)) {
        // This leaves a cell alone if an end still stands on it.
        maze.set_wall(cell, true);
    }
}
