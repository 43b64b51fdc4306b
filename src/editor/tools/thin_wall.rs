//! Walls on the edges between cells.

use tr::tr;

use super::{Click, Grabs, Tool};
use crate::draw::{Mark, Theme};
use crate::editor::gesture::Gesture;
use crate::editor::{Edit, Editor, trail};
use crate::maze::{Heading, Spot};

pub const THIN_WALL: &Tool = &Tool {
    label: || tr!("Thin wall"),
    hint: || tr!("Click an edge, or drag along the grid. The right button erases"),
    icon: "grid-2x2",
    key: 'T',
    grabs: Grabs::Both,
    press,
    preview,
    enter: |_| None,
    towards,
};

fn press(_: &mut Editor, click: Click) -> Option<Gesture> {
    let builds = click.press.builds();
    let first_corner = trail::corner(click.spot);
    // Pressed close to a corner, the nearest edge may not be the one that the drag goes along.
    let is_at_corner = Spot::corner(first_corner).distance(click.spot) <= 0.3;
    let mut corners = vec![first_corner];
    Some(Gesture::shape(tr!("Thin wall"), move |drag| {
        let reached = corners[corners.len() - 1];
        if Spot::corner(reached).distance(drag.to) > 0.7 {
            corners.extend(trail::between(reached, trail::corner(drag.to)));
        }
        if corners.len() == 1 || !is_at_corner {
            let (cell, side, _) = trail::edge(drag.origin);
            drag.maze.set_thin_wall(cell, side, builds);
        }
        for &[from, to] in corners.array_windows() {
            let (cell, side) = trail::edge_between(from, to);
            drag.maze.set_thin_wall(cell, side, builds);
        }
    }))
}

fn preview(_: &Editor, spot: Spot, theme: &Theme) -> Vec<Mark> {
    let (cell, side, _) = trail::edge(spot);
    vec![Mark::GhostThinWall(cell, side, theme.routes[0])]
}

fn towards(editor: &mut Editor, way: Heading) -> Option<Edit> {
    let cursor = editor.focus.cursor;
    editor.alter(tr!("Thin wall"), |maze| maze.set_thin_wall(cursor, way, !maze.has_thin_wall(cursor, way)));
    None
}
