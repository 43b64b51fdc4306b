//! A straight line of walls, of the kind that is in use.

use tr::tr;

use super::{Click, Grabs, Tool};
use crate::editor::gesture::Gesture;
use crate::editor::{Editor, WallKind, trail};

pub const LINE: &Tool = &Tool {
    label: || tr!("Line"),
    hint: || tr!("Drag a line of walls. The right button erases"),
    icon: "slash",
    key: 'L',
    grabs: Grabs::Both,
    joins_clicks: false,
    press,
    preview: super::ghost_of_wall,
    enter: super::span_selection,
    towards: super::nudge_selection,
};

fn press(editor: &mut Editor, click: Click) -> Option<Gesture> {
    let kind = editor.brush.wall;
    let builds = click.press.builds();
    let line = |from, to| std::iter::once(from).chain(trail::between(from, to));
    Some(Gesture::shape(tr!("Line"), move |drag| match kind {
        WallKind::Block => {
            for cell in line(drag.origin.cell(), drag.to.cell()) {
                drag.maze.set_wall(cell, builds);
            }
        }
        WallKind::Thin => {
            let corners: Vec<_> = line(trail::corner(drag.origin), trail::corner(drag.to)).collect();
            trail::set_thin_walls_along(drag.maze, &corners, builds);
        }
    }))
}
