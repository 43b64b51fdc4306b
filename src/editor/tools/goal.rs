//! Placing goals.

use tr::tr;

use super::{Click, Grabs, Tool};
use crate::editor::gesture::Gesture;
use crate::editor::{Editor, Press, handles};
use crate::maze::{Cell, Maze};
use crate::render::draw::Mark;

pub const GOAL: &Tool = &Tool {
    label: || tr!("Goal"),
    hint: || tr!("Click to place a goal, or drag one. Shift+click adds another, and the right button removes one"),
    icon: "flag",
    key: 'G',
    grabs: Grabs::Nothing,
    joins_clicks: false,
    press,
    preview: |_, spot, _| vec![Mark::GhostGoal(spot.cell())],
    enter: super::click_at_cursor,
    towards: super::nudge_selection,
};

fn press(editor: &mut Editor, Click { spot, press, .. }: Click) -> Option<Gesture> {
    if !press.builds() {
        return Some(super::erase::stroke(|maze, spot| maze.remove_goal(spot.cell())));
    }
    let maze = editor.maze();
    // A click moves the only goal. With several there is no telling which one should go, so it adds another.
    let moves_only_goal = press == Press::Plain && maze.goals().len() == 1;
    let others = if moves_only_goal { Vec::new() } else { all_but(maze, spot.cell()) };
    if !super::is_inside(editor, spot) {
        return None;
    }
    Some(place(tr!("Place goal"), others))
}

pub fn all_but(maze: &Maze, cell: Cell) -> Vec<Cell> {
    maze.goals().iter().copied().filter(|&goal| goal != cell).collect()
}

/// Keeps a goal under the pointer, and `others` where they are.
pub fn place(label: String, others: Vec<Cell>) -> Gesture {
    Gesture::shape(label, move |drag| {
        let cell = drag.base.size().nearest(drag.to.cell());
        drag.maze.set_goals(others.iter().copied().chain([cell]));
        handles::close_gaps_left_behind(drag.base, drag.maze);
    })
}
