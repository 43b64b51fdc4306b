//! The list of mazes and its history. Every change is a splice of the list, which undoes itself.

use std::collections::VecDeque;
use std::ops::Range;

use crate::maze::Maze;
use crate::shared::Shared;

/// Past this, the oldest steps are forgotten.
pub const HISTORY_BYTES: usize = 256 << 20;

/// A place in the history.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Revision(u64);

/// Puts `mazes` in place of `range`, and returns the document to `current` and `revision`.
struct Step {
    label: &'static str,
    range: Range<usize>,
    mazes: Vec<Shared<Maze>>,
    current: usize,
    revision: Revision,
    bytes: usize,
}

/// There is always at least one maze.
pub struct Document {
    mazes: Vec<Shared<Maze>>,
    current: usize,
    undone: Vec<Step>,
    done: VecDeque<Step>,
    revision: Revision,
    revisions: u64,
    saved: Option<Revision>,
    /// Whether the last step is typing that may go on.
    is_typing: bool,
    pub(super) budget: usize,
}

impl Document {
    pub fn new(mazes: Vec<Maze>) -> Self {
        assert!(!mazes.is_empty(), "a document needs a maze");
        Self {
            mazes: mazes.into_iter().map(Shared::new).collect(),
            current: 0,
            undone: Vec::new(),
            done: VecDeque::new(),
            revision: Revision(0),
            revisions: 0,
            saved: Some(Revision(0)),
            is_typing: false,
            budget: HISTORY_BYTES,
        }
    }

    pub fn mazes(&self) -> &[Shared<Maze>] {
        &self.mazes
    }

    pub const fn current(&self) -> usize {
        self.current
    }

    pub fn maze(&self) -> &Shared<Maze> {
        &self.mazes[self.current]
    }

    pub fn select(&mut self, index: usize) {
        (self.current, self.is_typing) = (index.min(self.mazes.len() - 1), false);
    }

    pub const fn revision(&self) -> Revision {
        self.revision
    }

    pub fn is_saved(&self) -> bool {
        self.saved == Some(self.revision)
    }

    /// Says which revision is on disk, if any is.
    pub fn mark_saved(&mut self, revision: Option<Revision>) {
        (self.saved, self.is_typing) = (revision, false);
    }

    /// Replaces the current maze. A change that changes nothing is no step.
    pub fn replace(&mut self, label: &'static str, maze: Shared<Maze>) {
        if *maze != **self.maze() {
            self.splice(label, self.current..self.current + 1, vec![maze], self.current);
        }
    }

    /// As [`Self::replace`], but keystrokes in one field add up to one step.
    pub fn type_into(&mut self, label: &'static str, maze: Maze) {
        if maze == **self.maze() {
            return;
        } else if self.is_typing && self.undo_label() == Some(label) {
            self.undo();
        }
        let before = self.revision;
        self.replace(label, Shared::new(maze));
        self.is_typing = self.revision != before;
    }

    /// Adds mazes at `index`, and turns to the first of them.
    pub fn insert(&mut self, label: &'static str, index: usize, mazes: Vec<Shared<Maze>>) {
        if !mazes.is_empty() {
            self.splice(label, index..index, mazes, index);
        }
    }

    pub fn remove(&mut self) {
        if self.mazes.len() > 1 {
            self.splice(
                "Delete maze",
                self.current..self.current + 1,
                Vec::new(),
                self.current.min(self.mazes.len() - 2),
            );
        }
    }

    /// Moves the current maze to position `to`.
    pub fn reorder(&mut self, to: usize) {
        if to != self.current && to < self.mazes.len() {
            let range = to.min(self.current)..to.max(self.current) + 1;
            let mut mazes = self.mazes[range.clone()].to_vec();
            if to < self.current {
                mazes.rotate_right(1)
            } else {
                mazes.rotate_left(1)
            }
            self.splice("Reorder", range, mazes, to);
        }
    }

    pub fn undo_label(&self) -> Option<&'static str> {
        self.done.back().map(|step| step.label)
    }

    pub fn redo_label(&self) -> Option<&'static str> {
        self.undone.last().map(|step| step.label)
    }

    pub fn undo(&mut self) {
        let inverse = self.done.pop_back().map(|step| self.take(step));
        self.undone.extend(inverse);
    }

    pub fn redo(&mut self) {
        let inverse = self.undone.pop().map(|step| self.take(step));
        self.done.extend(inverse);
    }

    fn splice(&mut self, label: &'static str, range: Range<usize>, mazes: Vec<Shared<Maze>>, current: usize) {
        let bytes = match (&self.mazes[range.clone()], mazes.as_slice()) {
            ([old], [new]) => old.bytes_beyond(new),
            ([old], []) => old.bytes_beyond(&Maze::blank(old.size())),
            (old, _) => size_of_val(old),
        };
        self.revisions += 1;
        let inverse = self.take(Step { label, range, mazes, current, revision: Revision(self.revisions), bytes });
        self.done.push_back(inverse);
        self.undone.clear();
        let mut total: usize = self.done.iter().map(|step| step.bytes).sum();
        while total > self.budget && self.done.len() > 1 {
            total -= self.done.pop_front().map_or(0, |step| step.bytes);
        }
    }

    /// Carries out `step`, and returns the step that takes it back.
    fn take(&mut self, step: Step) -> Step {
        let range = step.range.start..step.range.start + step.mazes.len();
        // Undoing an edit shows the maze that it was made to, wherever one has gone since.
        let shown = if step.range.len() == 1 && range.len() == 1 { range.start } else { self.current };
        let mazes = self.mazes.splice(step.range, step.mazes).collect();
        let inverse = Step { range, mazes, current: shown, revision: self.revision, ..step };
        (self.current, self.revision, self.is_typing) = (step.current, step.revision, false);
        inverse
    }
}
