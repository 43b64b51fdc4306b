//! Placing and aiming the start.

use tr::tr;

use super::{Click, Grabs, Tool};
use crate::editor::gesture::{Drag, Gesture};
use crate::editor::{Edit, Editor, handles};
use crate::maze::{Heading, Maze, Spot};
use crate::render::draw::Mark;

pub const START: &Tool = &Tool {
    label: || tr!("Start"),
    hint: || tr!("Click to place the start. Drag it to move it, and click it to turn it"),
    icon: "circle-play",
    key: 'S',
    grabs: Grabs::Nothing,
    joins_clicks: false,
    press,
    preview: |_, spot, _| vec![Mark::GhostStart(spot.cell())],
    enter: super::click_at_cursor,
    towards,
};

fn press(editor: &mut Editor, click: Click) -> Option<Gesture> {
    if !click.press.builds() {
        return Some(super::erase::stroke(erase_start));
    }
    if !super::is_inside(editor, click.spot) {
        return None;
    }
    if editor.maze().start() == Some(click.spot.cell()) {
        return Some(handles::move_start().on_release(turn_if_clicked));
    }
    Some(Gesture::shape(tr!("Place start"), aim))
}

fn erase_start(maze: &mut Maze, spot: Spot) {
    if maze.start() == Some(spot.cell()) {
        maze.remove_start();
    }
}

fn aim(drag: &mut Drag) {
    let cell = drag.origin.cell();
    let (heading, distance) = Spot::centre(cell).bearing(drag.to);
    drag.maze.set_start(cell, if distance > 0.5 { Some(heading) } else { drag.base.start_heading() });
    handles::close_gaps_left_behind(drag.base, drag.maze);
}

/// A click on the start goes round the ways that are open, and then to no heading.
fn turn_if_clicked(drag: &mut Drag) -> Option<Edit> {
    let cell = drag.origin.cell();
    if !drag.has_left_cell {
        // `None` is less than any heading, so a start without one gets the first open way.
        let next = drag.base.open_sides(cell).iter().find(|&way| Some(way) > drag.base.start_heading());
        drag.maze.set_start(cell, next);
    }
    None
}

fn towards(editor: &mut Editor, way: Heading) -> Option<Edit> {
    let cursor = editor.focus.cursor;
    editor.alter(tr!("Place start"), |maze| {
        let before = maze.clone();
        maze.set_start(cursor, Some(way));
        handles::close_gaps_left_behind(&before, maze);
    });
    None
}
