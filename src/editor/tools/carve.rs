//! Opening a path through walls.

use tr::tr;

use super::{Click, Grabs, Tool};
use crate::editor::gesture::Gesture;
use crate::editor::{Editor, trail};

pub const CARVE: &Tool = &Tool {
    label: || tr!("Carve"),
    hint: || tr!("Drag a path, and the walls in its way go. The right button builds them again"),
    icon: "pickaxe",
    key: 'D',
    grabs: Grabs::Nothing,
    joins_clicks: true,
    press,
    preview: super::outline_of_cell,
    enter: super::click_at_cursor,
    towards: super::stroke_towards,
};

fn press(_: &mut Editor, click: Click) -> Option<Gesture> {
    let carves = click.press.builds();
    Some(Gesture::stroke(tr!("Carve"), move |drag| {
        let mut here = drag.from.unwrap_or(drag.to).cell();
        for next in std::iter::once(here).chain(trail::between(here, drag.to.cell())) {
            if let Some(way) = here.heading_to(next) {
                drag.maze.set_thin_wall(here, way, !carves);
            }
            if carves {
                drag.maze.set_wall(next, false);
            }
            here = next;
        }
    }))
}
