//! The editor with no window: the document, its history, the tools, and the lecture modes' state.

mod document;
mod edit;
mod gesture;
mod keyboard;
mod playback;
mod preview;
mod template;
#[cfg(test)]
mod tests;
mod tool;
mod trail;
mod walk;

pub use document::{Document, Revision};
pub use edit::Edit;
pub use gesture::Press;
pub use playback::Playback;
pub use template::Template;
pub use tool::Tool;
pub use walk::Walk;

use crate::maze::{Area, Cell, Heading, Maze, Spot};
use crate::shared::Shared;
use gesture::Gesture;

pub struct Editor {
    document: Document,
    gesture: Option<Gesture>,
    pub tool: Tool,
    /// How many cells the brush and the eraser reach to each side.
    pub reach: i32,
    pub cursor: Cell,
    pub selection: Option<Area>,
    /// The approach to the cursor's cell whose exits are on offer.
    pub approach: Option<Heading>,
}

impl Editor {
    pub fn new(document: Document) -> Self {
        let tool = Tool::suiting(document.maze());
        let cursor = document.maze().size().nearest(Cell::at(1, 1));
        Self { document, gesture: None, tool, reach: 0, cursor, selection: None, approach: None }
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

    /// What the side panel's signs apply to.
    pub fn target(&self) -> Area {
        self.selection.unwrap_or(Area::of(self.cursor))
    }

    /// The exit whose button is on show at `spot`.
    fn exit_at(&self, spot: Spot) -> Option<Heading> {
        trail::exit_at(self.cursor, spot).filter(|_| self.tool == Tool::Signs && self.approach.is_some())
    }

    /// The one way to change the document. A gesture in progress is given up.
    pub fn change(&mut self, change: impl FnOnce(&mut Document)) {
        self.gesture = None;
        let before = self.document.current();
        change(&mut self.document);
        if self.document.current() != before {
            (self.selection, self.approach) = (None, None);
        }
        let size = self.document.maze().size();
        self.cursor = size.nearest(self.cursor);
        self.selection = self.selection.and_then(|area| area.overlap(size.area()));
    }

    /// A quick change to the current maze, as one step of the history.
    pub fn alter(&mut self, label: &'static str, alter: impl FnOnce(&mut Maze)) {
        let mut maze = Maze::clone(self.document.maze());
        alter(&mut maze);
        self.change(|document| document.replace(label, Shared::new(maze)));
    }

    /// In mid-drag, takes back just the drag.
    pub fn undo(&mut self) {
        if self.gesture.take().is_none() {
            self.change(Document::undo);
        }
    }

    pub fn press(&mut self, spot: Spot, press: Press) {
        self.gesture = None;
        self.gesture = Gesture::begin(self, spot, press);
        self.drag(spot);
    }

    pub fn drag(&mut self, spot: Spot) {
        if let Some(mut gesture) = self.gesture.take() {
            gesture.extend(self, spot);
            self.gesture = Some(gesture);
        }
    }

    /// Ends the gesture. What is left to do may be long work, and is handed back.
    pub fn release(&mut self) -> Option<Edit> {
        self.gesture.take()?.finish(self)
    }
}
