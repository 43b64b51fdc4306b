//! The drawing tools, a file to each. A new one needs its file and its place in [`ALL`].

mod carve;
mod cost;
mod erase;
mod fill;
pub(super) mod goal;
mod line;
mod rectangle;
mod select;
mod signs;
mod start;
mod thin_wall;
mod wall;

use std::fmt;

pub use carve::CARVE;
pub use cost::COST;
pub use erase::ERASE;
pub use fill::FILL;
pub use goal::GOAL;
pub use line::LINE;
pub use rectangle::RECTANGLE;
pub use select::SELECT;
pub use signs::{SIGNS, signs_with_turn};
pub use start::START;
pub use thin_wall::THIN_WALL;
pub use wall::WALL;

use super::gesture::Gesture;
use super::{Edit, Editor, Focus, Press, WallKind};
use crate::maze::{Area, Cell, Heading, Maze, Spot, Turns};
use crate::render::draw::{Mark, Theme};

pub const ALL: &[&Tool] = &[SELECT, WALL, THIN_WALL, CARVE, ERASE, LINE, RECTANGLE, FILL, START, GOAL, SIGNS, COST];

/// The tools that a whole maze is made with. When another maze is chosen, such a tool changes to the one that suits it.
pub const MAIN: [&Tool; 5] = [WALL, THIN_WALL, CARVE, SIGNS, COST];

/// The ways to draw walls. They share one button in the toolbar.
pub const WALL_TOOLS: [&Tool; 6] = [WALL, THIN_WALL, LINE, RECTANGLE, FILL, CARVE];

pub struct Tool {
    pub label: fn() -> String,
    pub hint: fn() -> String,
    /// The name of its icon in the Lucide font.
    pub icon: &'static str,
    /// No two tools have the same.
    pub key: char,
    pub(super) grabs: Grabs,
    /// Whether Shift+click draws a straight line from the end of the last stroke.
    pub(super) joins_clicks: bool,
    /// Begins a gesture, or does all that there is to do at once.
    pub(super) press: fn(&mut Editor, Click) -> Option<Gesture>,
    /// What a click would do.
    pub(super) preview: fn(&Editor, Spot, &Theme) -> Vec<Mark>,
    /// For Enter.
    pub(super) enter: fn(&mut Editor) -> Option<Edit>,
    /// For Ctrl and an arrow.
    pub(super) towards: fn(&mut Editor, Heading) -> Option<Edit>,
}

/// The markers that a press takes hold of, rather than using the tool there.
#[derive(Clone, Copy)]
pub(super) enum Grabs {
    Both,
    Goals,
    Nothing,
}

#[derive(Clone, Copy)]
pub(super) struct Click {
    pub spot: Spot,
    pub press: Press,
    /// The focus before the press moved the cursor and dropped the selection.
    pub before: Focus,
}

impl PartialEq for Tool {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl fmt::Debug for Tool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&(self.label)())
    }
}

/// The tool that `maze` was most likely made with.
pub fn suiting(maze: &Maze) -> &'static Tool {
    if maze.has_signs() || maze.default_turns() == Turns::NONE {
        SIGNS
    } else if maze.has_thin_walls() || (maze.has_turn_rules() && !maze.has_walls()) {
        THIN_WALL
    } else if maze.has_cell_costs() && !maze.has_walls() {
        COST
    } else {
        WALL
    }
}

/// Drags from `from` to the cursor, as the pointer would.
fn drag_to_cursor(editor: &mut Editor, from: Cell, press: Press) -> Option<Edit> {
    let cursor = editor.focus.cursor;
    editor.begin(Spot::centre(from), press, None);
    editor.drag(Spot::centre(cursor));
    editor.focus.cursor = cursor;
    editor.release()
}

fn click_at_cursor(editor: &mut Editor) -> Option<Edit> {
    drag_to_cursor(editor, editor.focus.cursor, Press::Plain)
}

/// Builds on floor, and erases on a wall.
fn toggle_at_cursor(editor: &mut Editor) -> Option<Edit> {
    let cursor = editor.focus.cursor;
    let press = if editor.maze().is_wall(cursor) { Press::Erasing } else { Press::Plain };
    drag_to_cursor(editor, cursor, press)
}

fn span_selection(editor: &mut Editor) -> Option<Edit> {
    drag_to_cursor(editor, editor.focus.anchor(), Press::Plain)
}

/// Moves the selection by one cell.
fn nudge_selection(editor: &mut Editor, way: Heading) -> Option<Edit> {
    let area = editor.focus.selection?;
    let size = editor.maze().size();
    editor.focus.cursor = size.nearest(editor.focus.cursor.ahead(way));
    Some(Edit::move_selection(editor.selected(area), way.delta()))
}

/// Takes the cursor one cell on with the tool down, unless there is a selection to move.
fn stroke_towards(editor: &mut Editor, way: Heading) -> Option<Edit> {
    if editor.focus.selection.is_some() {
        return nudge_selection(editor, way);
    }
    let from = editor.focus.cursor;
    editor.focus.step(editor.maze().size(), way);
    drag_to_cursor(editor, from, Press::Plain)
}

fn ghost_of_cell(_: &Editor, spot: Spot, theme: &Theme) -> Vec<Mark> {
    vec![Mark::Ghost(Area::of(spot.cell()), theme.wall)]
}

fn ghost_of_wall(editor: &Editor, spot: Spot, theme: &Theme) -> Vec<Mark> {
    match editor.brush.wall {
        WallKind::Block => ghost_of_cell(editor, spot, theme),
        WallKind::Thin => thin_wall::preview(editor, spot, theme),
    }
}

fn outline_of_cell(_: &Editor, spot: Spot, _: &Theme) -> Vec<Mark> {
    vec![Mark::Cursor(spot.cell())]
}

fn is_inside(editor: &Editor, spot: Spot) -> bool {
    editor.maze().size().contains(spot.cell())
}
