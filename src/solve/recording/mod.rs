//! An algorithm's real run, written down step by step so that it can be shown at any moment.
//!
//! Every entry carries the steps at which it joined and left the frontier. What is on screen is
//! therefore a function of the step number alone, and stepping back needs no undoing.

mod follower;
mod narration;
mod search;

use super::{Hand, Puzzle, Route, Solution, Solver};
use crate::maze::{Arrival, Position};
use crate::progress::{Cancelled, Progress};

/// A recording stops here, which bounds its memory on any maze.
pub const MAX_STEPS: usize = 500_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Algorithm {
    BreadthFirst,
    DepthFirst,
    AStar,
    CellsOnly,
    LeftHand,
    RightHand,
}

impl Algorithm {
    pub const ALL: [Self; 6] =
        [Self::BreadthFirst, Self::DepthFirst, Self::AStar, Self::CellsOnly, Self::LeftHand, Self::RightHand];

    /// Its name on the command line and in saved slides.
    pub const fn name(self) -> &'static str {
        match self {
            Self::BreadthFirst => "bfs",
            Self::DepthFirst => "dfs",
            Self::AStar => "astar",
            Self::CellsOnly => "cells-only",
            Self::LeftHand => "left",
            Self::RightHand => "right",
        }
    }

    /// The solver whose work it is most like.
    pub const fn solver(self) -> Solver {
        match self {
            Self::LeftHand => Solver::LeftHand,
            Self::RightHand => Solver::RightHand,
            _ => Solver::Shortest,
        }
    }

    pub const fn hand(self) -> Option<Hand> {
        match self {
            Self::LeftHand => Some(Hand::Left),
            Self::RightHand => Some(Hand::Right),
            _ => None,
        }
    }
}

/// A position that a search took into its frontier, or that a follower stood on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    pub position: Position,
    pub distance: u32,
    /// The distance, plus for A* the estimate of what remains.
    pub priority: u32,
    parent: Option<u32>,
    added_at: u32,
    taken_at: u32,
}

impl Entry {
    pub const fn is_waiting(&self, step: usize) -> bool {
        step < self.taken_at as usize
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Begin,
    /// The entry leaves the frontier.
    Take,
    /// The entry leaves the frontier, but a shorter way to it was found while it waited.
    Outdated,
    /// A move from the entry joins the frontier.
    Add(Arrival),
    /// A move from the entry is dropped as seen before.
    Seen(Arrival),
    /// The move is dropped because its cell was seen, though never with this heading.
    ThrownAway(Arrival),
    /// A follower moves on to the entry.
    Walk,
    Goal,
    /// The route is followed back through the entry.
    Trace,
    Exhausted,
    Stuck,
    Loops,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Step {
    event: Event,
    entry: u32,
    /// How many entries have left the frontier.
    taken: u32,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Recording {
    pub algorithm: Algorithm,
    /// Whether the states are lanes rather than cells.
    pub by_lanes: bool,
    /// `None` when the run was longer than [`MAX_STEPS`].
    pub solution: Option<Solution>,
    /// The step at which marking cells threw away an arrival that the shortest route needs.
    pub fatal_step: Option<usize>,
    pub first_thrown_away: Option<usize>,
    entries: Vec<Entry>,
    steps: Vec<Step>,
}

impl Recording {
    pub fn new(puzzle: Puzzle, algorithm: Algorithm, progress: &Progress) -> Result<Self, Cancelled> {
        let by_lanes = puzzle.maze.has_turn_rules();
        let mut recording = Self {
            algorithm,
            by_lanes,
            solution: None,
            fatal_step: None,
            first_thrown_away: None,
            entries: Vec::new(),
            steps: Vec::new(),
        };
        recording.add(puzzle.origin(), None, 0);
        recording.log(Event::Begin, 0);
        match algorithm.hand() {
            Some(_) => follower::record(&mut recording, puzzle, progress)?,
            None => search::record(&mut recording, puzzle, progress)?,
        }
        Ok(recording)
    }

    pub fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    /// What happens at `step`, and to which entry.
    pub fn event(&self, step: usize) -> (Event, &Entry) {
        let Step { event, entry, .. } = self.steps[step];
        (event, &self.entries[entry as usize])
    }

    /// Everything that has joined the frontier by `step`, in that order.
    pub fn entries(&self, step: usize) -> &[Entry] {
        &self.entries[..self.entries.partition_point(|entry| entry.added_at as usize <= step)]
    }

    pub fn visited(&self, step: usize) -> usize {
        self.steps[step].taken as usize
    }

    /// The frontier at `step`, the next to be taken first.
    pub fn frontier(&self, step: usize) -> Vec<&Entry> {
        let mut waiting: Vec<&Entry> = self.entries(step).iter().filter(|entry| entry.is_waiting(step)).collect();
        waiting.sort_by_key(|entry| search::rank(self.algorithm, entry));
        waiting
    }

    /// What is drawn of the route at `step`: a follower's walk so far, or the part traced back.
    pub fn route(&self, step: usize) -> Option<Route> {
        let (event, entry) = self.event(step);
        if self.algorithm.hand().is_some() {
            let headings = self.entries(step)[1..].iter().filter_map(|entry| entry.position.heading()).collect();
            return Some(Route { start: self.entries[0].position.cell(), headings });
        }
        let whole = self.solution.as_ref()?.route().filter(|_| event == Event::Trace)?;
        Some(Route { start: entry.position.cell(), headings: whole.headings[entry.distance as usize..].to_vec() })
    }

    /// The first step after `step` at which a whole layer is done.
    pub fn next_layer(&self, step: usize) -> usize {
        (step + 1..self.last_step()).find(|&step| self.ends_layer(step)).unwrap_or(self.last_step())
    }

    pub fn previous_layer(&self, step: usize) -> usize {
        (0..step.min(self.last_step())).rfind(|&step| self.ends_layer(step)).unwrap_or(0)
    }

    /// A layer is all that has one priority: one distance, or for A* one estimate.
    fn ends_layer(&self, step: usize) -> bool {
        let ((_, now), (_, next)) = (self.event(step), self.event(step + 1));
        now.priority != next.priority
    }

    fn add(&mut self, position: Position, parent: Option<u32>, estimate: u32) -> u32 {
        let distance = parent.map_or(0, |parent| self.entries[parent as usize].distance + 1);
        let (added_at, priority) = (self.steps.len() as u32, distance + estimate);
        self.entries.push(Entry { position, distance, priority, parent, added_at, taken_at: u32::MAX });
        self.entries.len() as u32 - 1
    }

    fn log(&mut self, event: Event, entry: u32) {
        let mut taken = self.steps.last().map_or(0, |step| step.taken);
        if matches!(event, Event::Take | Event::Outdated | Event::Walk) {
            self.entries[entry as usize].taken_at = self.steps.len() as u32;
            taken += 1;
        }
        self.steps.push(Step { event, entry, taken });
    }

    fn is_full(&self) -> bool {
        self.steps.len() >= MAX_STEPS
    }
}
