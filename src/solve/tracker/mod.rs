//! The shortest route of a maze that is being edited.

use super::{Puzzle, Route};
use crate::progress::{Cancelled, Progress};
use crate::shared::Shared;

/// Finds the shortest route of one maze after another.
#[derive(Default)]
pub struct Tracker {
    last: Option<Shared<Route>>,
}

impl Tracker {
    /// A route that has not changed is the very same value as last time.
    pub fn shortest(&mut self, puzzle: Puzzle, progress: &Progress) -> Result<Option<Shared<Route>>, Cancelled> {
        let found = puzzle.shortest(progress)?;
        if found.as_ref() != self.last.as_deref() {
            self.last = found.map(Shared::new);
        }
        Ok(self.last.clone())
    }

    pub const fn is_prepared(&self) -> bool {
        true
    }

    pub fn prepare(&mut self, progress: &Progress) -> Result<(), Cancelled> {
        progress.check()
    }
}
