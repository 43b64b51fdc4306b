//! What the routes of a maze depend on.

use crate::base::shared::Shared;
use crate::maze::Maze;

/// A maze, equal to another that differs only in its name, note, look or locked route. Results are kept for a layout.
#[derive(Debug, Clone)]
pub struct Layout(pub Shared<Maze>);

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 || self.0.has_same_layout(&other.0)
    }
}

impl Layout {
    pub fn of(maze: &Shared<Maze>) -> Self {
        Self(maze.clone())
    }
}
