//! The route that a maze's author has locked. It is saved with the maze, and it changes no answer.

use std::any::Any;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::{Arc, OnceLock};

use super::{Cell, Heading, Maze};

/// A start and the moves from there. Edits may have put walls in its way, but it always lies inside its maze.
#[derive(Debug, Clone)]
pub struct LockedRoute(Arc<Parts>);

#[derive(Debug)]
struct Parts {
    start: Cell,
    headings: Vec<Heading>,
    converted: OnceLock<Converted>,
}

/// The solvers' type for a route is in a layer above this one, so it cannot be named here.
struct Converted(Box<dyn Any + Send + Sync + RefUnwindSafe + UnwindSafe>);

impl std::fmt::Debug for Converted {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("..")
    }
}

impl PartialEq for LockedRoute {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || (self.start() == other.start() && self.headings() == other.headings())
    }
}

impl LockedRoute {
    pub fn new(start: Cell, headings: Vec<Heading>) -> Self {
        Self(Arc::new(Parts { start, headings, converted: OnceLock::new() }))
    }

    pub fn start(&self) -> Cell {
        self.0.start
    }

    pub fn headings(&self) -> &[Heading] {
        &self.0.headings
    }

    /// The same moves from a start that is `offset` columns and rows away.
    pub fn shifted(&self, offset: (i32, i32)) -> Self {
        Self::new(self.start().shifted(offset), self.headings().to_vec())
    }

    /// This route as another type. It is converted once, and all clones share the result.
    pub fn converted<T: Any + Send + Sync + RefUnwindSafe + UnwindSafe>(&self, convert: impl FnOnce(&Self) -> T) -> &T {
        let converted: &dyn Any = &*self.0.converted.get_or_init(|| Converted(Box::new(convert(self)))).0;
        converted.downcast_ref().expect("a locked route is converted to one type only")
    }

    pub(super) fn bytes_beyond(&self, other: Option<&Self>) -> usize {
        if other.is_some_and(|other| Arc::ptr_eq(&self.0, &other.0)) { 0 } else { self.headings().len() }
    }

    fn lies_in(&self, maze: &Maze) -> bool {
        let mut cell = self.start();
        for &heading in self.headings() {
            if !maze.size.contains(cell) {
                return false;
            }
            cell = cell.ahead(heading);
        }
        maze.size.contains(cell)
    }
}

impl Maze {
    pub(crate) const fn locked_route(&self) -> Option<&LockedRoute> {
        self.locked_route.as_ref()
    }

    /// Locks a route, or unlocks with `None`. A route that leaves the maze is not kept.
    pub(crate) fn set_locked_route(&mut self, route: Option<LockedRoute>) {
        self.locked_route = route.filter(|route| route.lies_in(self));
    }

    /// Takes over the lock of `source`, moved by `offset` columns and rows, if all of it fits in this maze.
    pub(crate) fn copy_lock_from(&mut self, source: &Self, offset: (i32, i32)) {
        self.set_locked_route(source.locked_route().map(|route| route.shifted(offset)));
    }
}
