//! The outline of a rectangle in block walls.

use tr::tr;

use super::{Click, Grabs, Tool};
use crate::editor::Editor;
use crate::editor::gesture::Gesture;
use crate::maze::Area;

pub const RECTANGLE: &Tool = &Tool {
    label: || tr!("Rectangle"),
    hint: || tr!("Drag the outline of a rectangle. The right button erases"),
    icon: "square",
    key: 'R',
    grabs: Grabs::Both,
    press,
    preview: super::ghost_of_cell,
    enter: super::span_selection,
    towards: super::nudge_selection,
};

fn press(_: &mut Editor, click: Click) -> Option<Gesture> {
    Some(Gesture::shape(tr!("Rectangle"), move |drag| {
        let size = drag.base.size();
        let outline = Area::between(size.nearest(drag.origin.cell()), size.nearest(drag.to.cell()));
        outline.rim().for_each(|cell| drag.maze.set_wall(cell, click.press.builds()));
    }))
}
