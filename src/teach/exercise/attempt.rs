//! A student's choices so far, and what is right after them.

use std::collections::BTreeSet;

use super::{Problem, Task};
use crate::maze::Heading;

pub struct Attempt<'a> {
    problem: &'a Problem,
    /// The states that were chosen, after the start.
    pub choices: Vec<usize>,
    is_visited: Vec<bool>,
    /// A search takes any waiting state with the least key. A state that has not been found has none.
    keys: Vec<Option<i64>>,
    /// The states that have been found but not visited, each after its key.
    waiting: BTreeSet<(i64, usize)>,
}

impl<'a> Attempt<'a> {
    /// The start has been visited.
    pub fn new(problem: &'a Problem) -> Self {
        let count = problem.graph.states.len();
        let mut attempt = Self {
            problem,
            choices: Vec::new(),
            is_visited: vec![false; count],
            keys: vec![None; count],
            waiting: BTreeSet::new(),
        };
        attempt.keys[0] = Some(problem.estimates[0] as i64);
        attempt.visit(0);
        attempt
    }

    pub fn last(&self) -> usize {
        self.choices.last().copied().unwrap_or(0)
    }

    /// The first of the right choices. There is none when the task is finished.
    pub fn first_right_choice(&self) -> Option<usize> {
        let problem = self.problem;
        if problem.graph.states[self.last()].is_goal || problem.hand_moves == Some(self.choices.len()) {
            return None;
        }
        if problem.task.is_walk() {
            return self.right_moves().next();
        }
        if let Some(answer) = &problem.only_answer {
            return answer.get(self.choices.len()).copied();
        }
        self.waiting.first().map(|&(_, state)| state)
    }

    pub fn is_right(&self, state: usize) -> bool {
        let Some(first) = self.first_right_choice() else { return false };
        if self.problem.task.is_walk() {
            return self.right_moves().any(|right| right == state);
        }
        if self.problem.only_answer.is_some() {
            return state == first;
        }
        !self.is_visited[state] && self.keys[state] == self.keys[first]
    }

    /// The states to which it is right to walk on.
    fn right_moves(&self) -> impl Iterator<Item = usize> {
        let here = &self.problem.graph.states[self.last()];
        self.problem.right_ways(self.last()).into_iter().filter_map(|way| Some(here.edge(way)?.to))
    }

    /// Takes a choice if it is right, or says why it is wrong.
    pub fn choose(&mut self, state: usize) -> Result<(), String> {
        if !self.is_right(state) {
            return Err(self.objection(state, self.first_right_choice()));
        }
        self.choices.push(state);
        self.visit(state);
        Ok(())
    }

    /// Goes on to the end, with the first right choice each time.
    pub fn completed(mut self) -> Self {
        while let Some(state) = self.first_right_choice() {
            self.choices.push(state);
            self.visit(state);
        }
        self
    }

    fn objection(&self, state: usize, best: Option<usize>) -> String {
        let Problem { graph, task, .. } = self.problem;
        let Some(best) = best else { return tr::tr!("The task was finished before this step") };
        if task.is_walk() {
            let here = &graph.states[self.last()];
            let way = Heading::ALL.into_iter().find(|&way| here.edge(way).is_some_and(|edge| edge.to == state));
            let objection = way.and_then(|way| self.problem.objection_to_move(self.last(), way));
            return objection.unwrap_or_else(|| tr::tr!("That is not a legal move"));
        }
        let reasons = self.problem.search_reasons();
        let reason = match (self.is_visited[state], self.keys[state]) {
            (true, _) => reasons.visited,
            (false, None) => reasons.not_waiting,
            (false, Some(_)) => reasons.too_early,
        };
        reason.replace("{state}", &graph.name(state)).replace("{best}", &graph.name(best))
    }

    /// Offers each neighbour a key, and keeps the lower one. `assets/page/search.js` does the same.
    fn visit(&mut self, state: usize) {
        let Problem { graph, task, estimates, .. } = self.problem;
        let visit_number = self.choices.len() as i64;
        let cost_so_far = self.keys[state].unwrap_or(0) - estimates[state] as i64;
        self.is_visited[state] = true;
        if let Some(key) = self.keys[state] {
            self.waiting.remove(&(key, state));
        }
        for edge in graph.states[state].edges().filter(|edge| !self.is_visited[edge.to]) {
            let key = match task {
                // Breadth-first search takes the neighbours of the oldest visit first, and depth-first those of the newest.
                Task::BreadthFirst => visit_number,
                Task::DepthFirst | Task::DepthFirstStack => -visit_number,
                _ => cost_so_far + (edge.cost + estimates[edge.to]) as i64,
            };
            if self.keys[edge.to].is_some_and(|known| known <= key) {
                continue;
            }
            if let Some(higher) = self.keys[edge.to].replace(key) {
                self.waiting.remove(&(higher, edge.to));
            }
            self.waiting.insert((key, edge.to));
        }
    }
}
