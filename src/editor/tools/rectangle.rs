//! The outline of a rectangle, in the kind of wall that is in use.

use tr::tr;

use super::{Click, Grabs, Tool};
use crate::editor::gesture::Gesture;
use crate::editor::{Editor, WallKind};
use crate::maze::{Area, Heading};

pub const RECTANGLE: &Tool = &Tool {
    label: || tr!("Rectangle"),
    hint: || tr!("Drag the outline of a rectangle. The right button erases"),
    icon: "square",
    key: 'R',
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
    Some(Gesture::shape(tr!("Rectangle"), move |drag| {
        let size = drag.base.size();
        let outline = Area::between(size.nearest(drag.origin.cell()), size.nearest(drag.to.cell()));
        for cell in outline.rim() {
            if kind == WallKind::Block {
                drag.maze.set_wall(cell, builds);
                continue;
            }
            // Thin walls go round the cells that were dragged over.
            for side in Heading::ALL.into_iter().filter(|&side| !outline.contains(cell.ahead(side))) {
                drag.maze.set_thin_wall(cell, side, builds);
            }
        }
    }))
}
