//! A straight line of block walls.

use tr::tr;

use super::{Click, Grabs, Tool};
use crate::editor::gesture::Gesture;
use crate::editor::{Editor, trail};

pub const LINE: &Tool = &Tool {
    label: || tr!("Line"),
    hint: || tr!("Drag a line of walls. The right button erases"),
    icon: "slash",
    key: 'L',
    grabs: Grabs::Both,
    press,
    preview: super::ghost_of_cell,
    enter: super::span_selection,
    towards: super::nudge_selection,
};

fn press(_: &mut Editor, click: Click) -> Option<Gesture> {
    let first = click.spot.cell();
    Some(Gesture::shape(tr!("Line"), move |drag| {
        for cell in trail::between(first, drag.to.cell()).chain([first]) {
            drag.maze.set_wall(cell, click.press.builds());
        }
    }))
}
