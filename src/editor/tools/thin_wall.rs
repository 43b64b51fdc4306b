//! Walls on the edges between cells.

use tr::tr;

use super::{Click, Grabs, Tool};
use crate::editor::gesture::Gesture;
use crate::editor::{Edit, Editor, Press, trail};
use crate::maze::{Heading, Spot};
use crate::render::draw::{Mark, Theme};

pub const THIN_WALL: &Tool = &Tool {
    label: || tr!("Thin wall"),
    hint: || tr!("Click an edge to add or remove a wall, or drag along the grid. The right button erases"),
    icon: "grid-2x2",
    key: 'T',
    grabs: Grabs::Both,
    joins_clicks: true,
    press,
    preview,
    enter: |_| None,
    towards,
};

fn press(_: &mut Editor, click: Click) -> Option<Gesture> {
    let builds = click.press.builds();
    let first_corner = trail::corner(click.spot);
    // Pressed close to a corner, the nearest edge may not be the one that the drag goes along.
    let is_at_corner = Spot::corner(first_corner).distance(click.spot) <= 0.3 || click.press == Press::Adding;
    let mut corners = vec![first_corner];
    Some(Gesture::shape(tr!("Thin wall"), move |drag| {
        let reached = corners[corners.len() - 1];
        // More than half a cell, so that a wobble beside the grid line does not reach another corner.
        if Spot::corner(reached).distance(drag.to) > 0.7 {
            corners.extend(trail::between(reached, trail::corner(drag.to)));
        }
        let (cell, side, _) = trail::edge(drag.origin);
        if corners.len() == 1 {
            // A plain click on a wall that is there already takes it away.
            let removes = click.press == Press::Plain && drag.base.has_thin_wall(cell, side);
            drag.maze.set_thin_wall(cell, side, builds && !removes);
        } else if !is_at_corner {
            drag.maze.set_thin_wall(cell, side, builds);
        }
        trail::set_thin_walls_along(drag.maze, &corners, builds);
    }))
}

pub(super) fn preview(_: &Editor, spot: Spot, theme: &Theme) -> Vec<Mark> {
    let (cell, side, _) = trail::edge(spot);
    vec![Mark::GhostThinWall(cell, side, theme.routes[0])]
}

fn towards(editor: &mut Editor, way: Heading) -> Option<Edit> {
    let cursor = editor.focus.cursor;
    editor.alter(tr!("Thin wall"), |maze| maze.set_thin_wall(cursor, way, !maze.has_thin_wall(cursor, way)));
    None
}
