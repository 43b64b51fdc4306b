//! What a recording is made of.

use std::fmt;

use crate::maze::{Arrival, Position};

/// The step of something that does not happen within the recording.
pub const NEVER: u32 = u32::MAX;

/// A position that a search took into its frontier, or that a walker stood on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SearchNode {
    /// Entries are numbered as they are added, so a parent's number is the lower.
    pub id: usize,
    pub position: Position,
    /// The moves from the root of its tree.
    pub distance: u32,
    /// Whether that root is a goal rather than the start.
    pub from_goal: bool,
    /// What those moves cost, for an algorithm that counts costs.
    pub(super) cost: u64,
    /// What a priority queue sorts by. Elsewhere it is the distance.
    pub(super) priority: u64,
    pub(super) parent: Option<u32>,
    pub(super) added_at: u32,
    pub(super) taken_at: u32,
    pub(super) outdated_at: u32,
}

impl SearchNode {
    pub const fn is_waiting(&self, step: usize) -> bool {
        step < self.taken_at as usize
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Begin,
    /// The algorithm cannot run on this maze.
    Inapplicable,
    /// The entry leaves the frontier.
    Take,
    /// The entry leaves the frontier, but a cheaper way to it was found while it waited.
    Outdated,
    /// A neighbour of the entry joins the frontier.
    Add(Arrival),
    /// A move from the entry is dropped as seen before.
    Seen(Arrival),
    /// The move is dropped because its cell was seen, though never with this heading.
    ThrownAway(Arrival),
    /// The search from the other end has been here.
    Meet(Arrival),
    /// Depth-first search is called on the entry, which goes on the stack.
    Enter,
    /// Depth-first search returns to the entry, having found nothing beyond a neighbour.
    Backtrack,
    /// Trémaux's walker makes the first move that the start demands.
    ForcedWalk,
    /// Trémaux's walker has closed a loop, and comes straight back to the entry.
    Rebound,
    /// A walker moves on to the entry.
    Walk,
    /// A walker comes back to the entry along the passage by which it left.
    Retreat,
    /// The entry is a dead end, and is filled in.
    Fill,
    /// No dead end is left to fill.
    Remains,
    Goal,
    /// The route is followed back through the entry.
    Trace,
    Exhausted,
    Stuck,
    Loops,
}

impl Event {
    /// Whether it adds the entry to the order of visits.
    pub(super) const fn is_visit(self) -> bool {
        matches!(self, Self::Take | Self::Enter | Self::Fill) || self.is_on_foot()
    }

    /// Whether a walker moves.
    pub(super) const fn is_on_foot(self) -> bool {
        matches!(self, Self::Walk | Self::ForcedWalk | Self::Retreat | Self::Rebound)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step {
    pub event: Event,
    pub entry: u32,
    /// How many entries have left the frontier.
    pub taken: u32,
    /// How many states have been visited, or how many moves a walker has made.
    pub visited: u32,
}

/// A number with one decimal place, which is left out when it is 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tenths(pub u64);

impl fmt::Display for Tenths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 % 10 {
            0 => write!(f, "{}", self.0 / 10),
            tenths => write!(f, "{}.{tenths}", self.0 / 10),
        }
    }
}

/// What A* knows of an entry.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scores {
    /// The cost so far.
    pub g: u64,
    /// The estimate of the rest, times its weight.
    pub h: Tenths,
    /// Their sum.
    pub f: Tenths,
}
