//! The editor with no window: the document, its history, the tools that change it, and the [`session`] round them.

mod document;
pub mod drafts;
mod edit;
mod floating;
mod focus;
mod gesture;
mod handles;
pub mod jobs;
mod landing;
mod rearrangement;
pub mod session;
pub mod settings;
mod template;
#[cfg(test)]
mod tests;
pub mod tools;
mod trail;
mod underlay;

pub use document::{Document, DocumentId, MazeEntry, MazeId, Revision, Slides};
pub use edit::Edit;
pub use floating::{Floating, Selected};
pub use focus::Focus;
pub use gesture::Press;
pub use rearrangement::Rearrangement;
pub use template::Template;
pub use tools::Tool;
pub use underlay::{EmptyGrid, Underlay};

use crate::base::shared::Shared;
use crate::maze::{Area, Heading, Maze, Spot};
use crate::render::draw::{Mark, Theme};
use gesture::{ActiveGesture, Outcome};

/// What the tools paint with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Brush {
    /// How many cells it reaches to each side.
    pub reach: i32,
    pub cost: u8,
    /// The kind of wall that Line and Rectangle draw.
    pub wall: WallKind,
    /// Whether a stroke that begins on a block wall erases. A lecturer has no time to look for the other button.
    pub toggles_walls: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WallKind {
    Block,
    Thin,
}

impl WallKind {
    fn of(maze: &Maze) -> Self {
        if maze.has_thin_walls() { Self::Thin } else { Self::Block }
    }

    /// The tool that draws this kind freehand.
    pub const fn brush(self) -> &'static Tool {
        match self {
            Self::Block => tools::WALL,
            Self::Thin => tools::THIN_WALL,
        }
    }
}

/// Undo can go back through this many moves of a floating selection and leave it floating.
const FLOATING_STEPS: usize = 200;

pub struct Editor {
    document: Document,
    gesture: Option<ActiveGesture>,
    /// Each place that the floating selection has had, with the maze that the document held then.
    floating_steps: Vec<(Shared<Maze>, Floating)>,
    /// The steps of the history that pasted, moved or turned the floating selection.
    floating_revisions: Vec<Revision>,
    /// Where the last stroke ended. Shift+click draws a line from there.
    last_spot: Option<Spot>,
    pub tool: &'static Tool,
    pub brush: Brush,
    pub focus: Focus,
}

impl Editor {
    pub fn new(document: Document) -> Self {
        let tool = tools::suiting(document.maze());
        let focus = Focus::new(document.maze().size());
        let brush = Brush { reach: 0, cost: 5, wall: WallKind::of(document.maze()), toggles_walls: false };
        let mut editor = Self {
            document,
            gesture: None,
            floating_steps: Vec::new(),
            floating_revisions: Vec::new(),
            last_spot: None,
            tool,
            brush,
            focus,
        };
        editor.take_tool(tool);
        editor
    }

    /// Taking one of the two wall brushes also chooses the kind of wall for Line and Rectangle.
    pub fn take_tool(&mut self, tool: &'static Tool) {
        self.tool = tool;
        if tool == tools::WALL {
            self.brush.wall = WallKind::Block;
        } else if tool == tools::THIN_WALL {
            self.brush.wall = WallKind::Thin;
        }
    }

    /// Lets the selection float above the maze as it is now. `before` is the revision from before it moved.
    pub fn float(&mut self, floating: Floating, before: Revision) {
        self.focus.selection = Some(floating.area());
        if !floating.area().contains(self.focus.cursor) {
            self.focus.cursor = floating.area().first;
        }
        // Moving floor over floor changes nothing, and so makes no step.
        if self.document.revision() != before {
            self.floating_revisions.push(self.document.revision());
        }
        if self.floating_steps.len() == FLOATING_STEPS {
            self.floating_steps.remove(0);
        }
        self.floating_steps.push((self.document.maze().clone(), floating));
    }

    fn floating_in_this_revision(&self) -> Option<&Floating> {
        self.floating_steps.iter().rfind(|(maze, _)| maze == self.document.maze()).map(|(_, floating)| floating)
    }

    /// `area` as a selection. It floats if neither it nor the maze has changed since it was last moved.
    pub fn selected(&self, area: Area) -> Selected {
        match self.floating_in_this_revision() {
            Some(floating) if floating.area() == area => Selected::Floating(floating.clone()),
            _ => Selected::Area(area),
        }
    }

    pub fn is_floating(&self) -> bool {
        self.focus.selection.is_some_and(|area| matches!(self.selected(area), Selected::Floating(_)))
    }

    /// Once the user has turned to something else, a floating selection is put down for good.
    pub fn forget_floating_if_put_down(&mut self) {
        if !self.is_dragging() && !self.is_floating() {
            self.put_down();
        }
    }

    /// Leaves a floating selection where it is, and forgets what lay under it.
    pub fn put_down(&mut self) {
        self.floating_steps.clear();
        self.floating_revisions.clear();
    }

    /// Undoes all that was done with the floating selection since it was lifted or pasted.
    pub fn put_back(&mut self) {
        while self.floating_revisions.contains(&self.document.revision()) && self.document.undo_label().is_some() {
            self.change(Document::undo);
        }
        self.put_down();
    }

    pub const fn document(&self) -> &Document {
        &self.document
    }

    /// The maze on show: what the gesture in progress would make of the current one.
    pub fn maze(&self) -> &Shared<Maze> {
        self.gesture.as_ref().map_or(self.document.maze(), |gesture| &gesture.draft)
    }

    pub const fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    /// The one way to change the document. A gesture in progress is given up.
    pub fn change(&mut self, change: impl FnOnce(&mut Document)) {
        self.gesture = None;
        let before = self.document.current_id();
        let is_all_selected = self.focus.selection == Some(self.document.maze().size().area());
        change(&mut self.document);
        // Everything stays selected, even if the maze now has another shape.
        if is_all_selected {
            self.focus.selection = Some(self.document.maze().size().area());
        }
        if self.document.current_id() != before {
            self.focus.clear();
            self.last_spot = None;
            // Another maze may be of another kind, and so need another kind of wall or another tool.
            self.brush.wall = WallKind::of(self.document.maze());
            if tools::MAIN.contains(&self.tool) {
                self.take_tool(tools::suiting(self.document.maze()));
            }
        }
        self.focus.keep_within(self.document.maze().size());
    }

    pub fn turn_to(&mut self, id: MazeId) {
        if let Some(index) = self.document.position(id) {
            self.change(|document| document.select(index));
        }
    }

    /// A quick change to the current maze, as one step of the history.
    pub fn alter(&mut self, label: String, alter: impl FnOnce(&mut Maze)) {
        self.change(|document| alter_current_maze(document, label, alter));
    }

    /// As [`Self::alter`], but keystrokes in one field add up to one step.
    pub fn type_in(&mut self, label: String, alter: impl FnOnce(&mut Maze)) {
        let place = (self.focus.target().first, self.focus.target().last);
        self.change(|document| document.type_in(place, |document| alter_current_maze(document, label, alter)));
    }

    /// In mid-drag, takes back just the drag.
    pub fn undo(&mut self) {
        if let Some(gesture) = self.gesture.take() {
            self.focus = gesture.focus_before;
            return;
        }
        self.change(Document::undo);
        self.select_what_floats();
    }

    pub fn redo(&mut self) {
        self.change(Document::redo);
        self.select_what_floats();
    }

    fn select_what_floats(&mut self) {
        if let Some(floating) = self.floating_in_this_revision() {
            self.focus.selection = Some(floating.area());
        }
    }

    /// Begins to move the start or a goal, if one is under `spot`, and else to use the tool.
    pub fn press(&mut self, spot: Spot, press: Press) {
        self.gesture = None;
        self.focus.shows_cursor = false;
        // The window opens the selection's menu, so the selection must stay.
        if press == Press::Erasing && self.is_on_block(spot) {
            return;
        }
        match self.last_spot {
            Some(from) if press == Press::Adding && self.tool.joins_clicks => {
                self.begin(from, press, None);
                self.drag(spot);
            }
            _ => self.begin(spot, press, handles::grab(self, spot, press)),
        }
    }

    /// Begins the gesture `grab`, or with none, that of the tool.
    fn begin(&mut self, spot: Spot, press: Press, grab: Option<gesture::Gesture>) {
        let before = self.focus;
        self.focus.selection = None;
        self.focus.approach = None;
        if self.maze().size().contains(spot.cell()) {
            self.focus.cursor = spot.cell();
        }
        let gesture = grab.or_else(|| (self.tool.press)(self, tools::Click { spot, press, before }));
        self.gesture = gesture.map(|gesture| ActiveGesture::new(gesture, spot, self.document.maze().clone(), before));
        self.drag(spot);
    }

    pub fn drag(&mut self, spot: Spot) {
        if let Some(gesture) = &mut self.gesture {
            gesture.drag(self.document.maze(), &mut self.focus, spot);
            self.last_spot = Some(spot);
        }
    }

    /// Ends the gesture. What is left to do may be long work, and is handed back.
    #[must_use]
    pub fn release(&mut self) -> Option<Edit> {
        match self.gesture.take()?.release(self.document.maze(), &mut self.focus) {
            Outcome::Work(edit) => Some(edit),
            Outcome::Draft(label, maze) => {
                self.change(|document| document.replace(label, maze));
                None
            }
        }
    }

    /// Does at the cursor what a click does, unless there is a floating selection to put down.
    pub fn use_tool(&mut self) -> Option<Edit> {
        if self.is_floating() {
            self.focus.selection = None;
            return None;
        }
        (self.tool.enter)(self)
    }

    /// Uses the tool in a direction: on that edge, exit or heading.
    pub fn use_tool_towards(&mut self, way: Heading) -> Option<Edit> {
        (self.tool.towards)(self, way)
    }

    /// Whether a drag from `spot` would move something.
    pub fn can_grab(&self, spot: Spot) -> bool {
        let cell = spot.cell();
        let is_on_selection = self.focus.selection.is_some_and(|area| area.contains(cell));
        handles::grab(self, spot, Press::Plain).is_some()
            || (self.tool == tools::SELECT && is_on_selection)
            || (self.tool == tools::START && self.maze().start() == Some(cell))
            || (self.tool == tools::GOAL && self.maze().is_goal(cell))
    }

    /// The selection, unless it is one cell that was only clicked to see its turn rules.
    pub fn selected_block(&self) -> Option<Area> {
        self.focus.selection.filter(|area| area.size().cells() > 1 || self.is_floating())
    }

    fn is_on_block(&self, spot: Spot) -> bool {
        self.selected_block().is_some_and(|area| area.contains(spot.cell()))
    }

    /// Whether the right button opens the selection's menu at `spot`, and so erases nothing.
    pub fn has_menu_at(&self, spot: Spot) -> bool {
        self.tool == tools::SELECT || self.is_on_block(spot)
    }

    /// Whether the side panel shows the signs of the cursor's cell. A tool that paints needs the place for its options.
    pub fn shows_turn_rules(&self) -> bool {
        let is_painting = tools::WALL_TOOLS.contains(&self.tool) || [tools::ERASE, tools::COST].contains(&self.tool);
        self.tool == tools::SIGNS || (self.maze().has_turn_rules() && !is_painting)
    }

    /// What is selected, or where the cursor is.
    pub fn focus_mark(&self) -> Option<Mark> {
        // One must see which cell it is whose signs the side panel shows.
        let shows_crossing = self.tool == tools::SIGNS || (self.shows_turn_rules() && !self.is_dragging());
        match self.focus.selection {
            Some(area) => Some(Mark::Selection(area)),
            None if shows_crossing => Some(Mark::Selection(Area::of(self.focus.cursor))),
            None => self.focus.shows_cursor.then_some(Mark::Cursor(self.focus.cursor)),
        }
    }

    /// What a click on `spot` would do.
    pub fn preview(&self, spot: Spot, theme: &Theme) -> Vec<Mark> {
        if self.is_dragging() || self.can_grab(spot) || !self.maze().size().contains(spot.cell()) {
            return Vec::new();
        }
        (self.tool.preview)(self, spot, theme)
    }
}

fn alter_current_maze(document: &mut Document, label: String, alter: impl FnOnce(&mut Maze)) {
    let mut maze = Maze::clone(document.maze());
    alter(&mut maze);
    document.replace(label, Shared::new(maze));
}
