//! A number in an answer, and the walk behind it.

use crate::solve::Route;

/// One of an answer's three numbers, and the walk that was counted.
#[derive(Debug, Clone)]
pub struct Count {
    pub cells: i64,
    pub walk: Option<Route>,
}

impl Count {
    pub fn of(walk: Option<Route>) -> Self {
        Self { cells: walk.as_ref().map_or(-1, |walk| walk.cell_count() as i64), walk }
    }

    pub fn recounted(self, count: impl Fn(&Route) -> i64) -> Self {
        Self { cells: self.walk.as_ref().map_or(-1, count), ..self }
    }

    /// Programs differ in what they print for a search that fails.
    pub fn allows(&self, given: i64) -> bool {
        given == self.cells || (self.walk.is_none() && (-1..=1).contains(&given))
    }
}

/// Left hand, right hand, shortest.
pub type Counts = [Count; 3];
