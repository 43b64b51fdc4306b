//! How an algorithm writes its run down.

use super::node::{NEVER, Step};
use super::{Algorithm, Event, MAX_STEPS, Options, Recording, SearchNode, TakingOrder};
use crate::maze::Position;
use crate::solve::{Puzzle, Route, Solution};

/// The number of the start's entry.
pub const START: usize = 0;

impl Recording {
    /// A run that has the start as its one entry, and [`Event::Begin`] as its one step.
    pub(super) fn begin(puzzle: Puzzle, algorithm: Algorithm, options: Options) -> Self {
        let mut run = Self {
            algorithm,
            by_lanes: puzzle.maze.has_turn_rules(),
            solution: None,
            fatal_step: None,
            first_thrown_away: None,
            options,
            route_cost: None,
            missed_cost: None,
            leaves_choices: false,
            traced_from: 0,
            entries: Vec::new(),
            steps: Vec::new(),
            taking_order: TakingOrder::default(),
        };
        run.add_root(puzzle.origin());
        run.log(Event::Begin, START);
        run
    }

    /// Adds an entry that is there from the first step on.
    pub(super) fn add_root(&mut self, position: Position) -> &mut SearchNode {
        self.entries.push_mut(SearchNode {
            id: self.entries.len(),
            position,
            distance: 0,
            from_goal: false,
            cost: 0,
            priority: 0,
            parent: None,
            added_at: 0,
            taken_at: NEVER,
            outdated_at: NEVER,
        })
    }

    /// Adds an entry, one move from `parent`, as of the next step to be logged.
    pub(super) fn add(&mut self, position: Position, parent: usize) -> &mut SearchNode {
        let SearchNode { distance, from_goal, .. } = self.entries[parent];
        let added_at = self.next_step();
        let entry = self.add_root(position);
        entry.distance = distance + 1;
        entry.priority = entry.distance.into();
        entry.from_goal = from_goal;
        entry.parent = Some(parent as u32);
        entry.added_at = added_at;
        entry
    }

    /// Takes the entry off the frontier as of the next step to be logged.
    pub(super) fn take(&mut self, id: usize) {
        self.entries[id].taken_at = self.next_step();
    }

    pub(super) fn log(&mut self, event: Event, id: usize) {
        let (taken, visited) = self.steps.last().map_or((0, 0), |step| (step.taken, step.visited));
        // Depth-first search gives up by taking the start off its stack.
        let empties_stack = event == Event::Exhausted && self.entries[id].taken_at == self.next_step();
        let takes = empties_stack || matches!(event, Event::Take | Event::Outdated | Event::Fill | Event::Backtrack);
        self.steps.push(Step {
            event,
            entry: id as u32,
            taken: taken + u32::from(takes),
            visited: visited + u32::from(event.is_visit()),
        });
    }

    /// Logs a step of the trace back for each ancestor of the entry.
    pub(super) fn trace_from(&mut self, mut id: usize) {
        while let Some(parent) = self.entries[id].parent {
            id = parent as usize;
            self.log(Event::Trace, id);
        }
    }

    pub(super) fn conclude(&mut self, route: Option<Route>) {
        self.solution = Some(Solution::of_search(route));
    }

    /// Ends a search that has nothing left to try.
    pub(super) fn give_up(&mut self) {
        let (_, last) = self.event(self.last_step());
        self.log(Event::Exhausted, last.id);
        self.conclude(None);
    }

    pub(super) const fn next_step(&self) -> u32 {
        self.steps.len() as u32
    }

    pub(super) const fn is_full(&self) -> bool {
        self.steps.len() >= MAX_STEPS || self.entries.len() >= MAX_STEPS
    }
}
