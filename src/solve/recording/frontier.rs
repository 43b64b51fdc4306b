//! What a frontier is kept in, and how to list it at any step without replaying the run.

use std::iter::successors;

use tr::tr;

use super::SearchNode;
use super::node::NEVER;

#[derive(Clone, Copy)]
pub struct Container {
    pub label: fn() -> String,
    /// It gives up the entry with the lowest rank.
    pub rank: fn(&SearchNode) -> (u64, usize),
}

impl Container {
    pub const QUEUE: Self = Self { label: || tr!("queue"), rank: |entry| (0, entry.id) };
    pub const STACK: Self = Self { label: || tr!("stack"), rank: |entry| (0, usize::MAX - entry.id) };
    /// Ties go to the oldest, so with equal costs it is a plain queue.
    pub const FAIR_PRIORITY_QUEUE: Self =
        Self { label: || tr!("priority queue"), rank: |entry| (entry.priority, entry.id) };
    /// Ties go to the newest, so a search that aims at the goal keeps going.
    pub const EAGER_PRIORITY_QUEUE: Self =
        Self { rank: |entry| (entry.priority, usize::MAX - entry.id), ..Self::FAIR_PRIORITY_QUEUE };
}

/// All the entries of a run, in the order in which they leave the frontier.
///
/// An entry's rank never changes, so those that wait together leave in the order of their ranks.
/// The frontier at a step is thus the rest of this list, less what is added later. A tree of
/// minima skips any number of those at once.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct TakingOrder {
    ids: Vec<u32>,
    /// A binary tree laid out as a heap. A leaf holds the step at which its entry is added.
    earliest: Vec<u32>,
}

impl TakingOrder {
    pub fn new(entries: &[SearchNode], container: Container) -> Self {
        let mut sorted: Vec<&SearchNode> = entries.iter().collect();
        sorted.sort_unstable_by_key(|entry| (entry.taken_at, (container.rank)(entry)));
        let leaves = sorted.len().next_power_of_two();
        let mut earliest = vec![NEVER; 2 * leaves];
        for (leaf, entry) in earliest[leaves..].iter_mut().zip(&sorted) {
            *leaf = entry.added_at;
        }
        for node in (1..leaves).rev() {
            earliest[node] = earliest[2 * node].min(earliest[2 * node + 1]);
        }
        Self { ids: sorted.iter().map(|entry| entry.id as u32).collect(), earliest }
    }

    pub fn waiting<'a>(&'a self, entries: &'a [SearchNode], step: usize) -> impl Iterator<Item = &'a SearchNode> {
        let taken = self.ids.partition_point(|&id| !entries[id as usize].is_waiting(step));
        successors(self.next_added(taken, step), move |place| self.next_added(place + 1, step))
            .map(|place| &entries[self.ids[place] as usize])
    }

    /// The first place from `from` on whose entry has been added by `step`.
    fn next_added(&self, from: usize, step: usize) -> Option<usize> {
        if from >= self.ids.len() {
            return None;
        }
        let leaves = self.earliest.len() / 2;
        let holds_one = |node: usize| self.earliest[node] as usize <= step;
        let mut node = leaves + from;
        while !holds_one(node) {
            // On to the largest subtree that begins where this one ends.
            node += 1;
            if node.is_power_of_two() {
                return None;
            }
            node >>= node.trailing_zeros();
        }
        while node < leaves {
            node = if holds_one(2 * node) { 2 * node } else { 2 * node + 1 };
        }
        Some(node - leaves)
    }
}
