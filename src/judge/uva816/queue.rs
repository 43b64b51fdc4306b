//! Mazes of UVa 816 that fill the queue of a breadth-first search.

use super::plan::{Arrow, BOARD, Plan, TURNS};
use crate::generate::Rng;
use crate::maze::{Arrival, Cell, Heading, Turns};

const FIRST: Arrival = Arrival { cell: Cell::new(5, 5), heading: Heading::North };
const STATES: usize = 4 * BOARD.last.row() as usize * BOARD.last.column() as usize;

/// Signs that put as many states as possible at one distance, with one way to each. Each maze has its goal at
/// one of those states, so a queue that loses any of them is likely to lose a route.
pub fn full_queue(rng: &mut Rng) -> Vec<Plan> {
    let layers = layers(&widest_signs(rng));
    let widest = layers.iter().max_by_key(|layer| layer.len()).cloned().unwrap_or_default();
    let plan = |last: Arrow| {
        let goal = last.leads_to().cell;
        let arrows = layers.iter().flatten().filter(|&&arrow| arrow == last || arrow.leads_to().cell != goal);
        Plan::new(FIRST.origin(), FIRST.heading, goal, arrows.copied().collect())
    };
    widest.into_iter().rev().step_by(2).map(plan).collect()
}

fn state(at: Arrival) -> usize {
    4 * BOARD.size().index(at.cell) + at.heading as usize
}

/// From every turn allowed, changes one sign at a time, and keeps each change that does not narrow the search.
fn widest_signs(rng: &mut Rng) -> [Turns; STATES] {
    let width = |signs: &[Turns; STATES]| layers(signs).iter().map(Vec::len).max();
    let mut signs = [TURNS.into_iter().collect(); STATES];
    let mut best = width(&signs);
    for _ in 0..8000 {
        let mut tried = signs;
        tried[rng.below(STATES)] = TURNS.into_iter().filter(|_| rng.below(2) == 0).collect();
        let tried_width = width(&tried);
        if tried_width >= best {
            signs = tried;
            best = tried_width;
        }
    }
    signs
}

/// For each distance, the arrows by which a search first comes to the states there.
fn layers(signs: &[Turns; STATES]) -> Vec<Vec<Arrow>> {
    let mut seen = [false; STATES];
    seen[state(FIRST)] = true;
    let mut layers = Vec::new();
    let mut frontier = vec![FIRST];
    while !frontier.is_empty() {
        let mut layer = Vec::with_capacity(3 * frontier.len());
        for at in frontier.drain(..) {
            for turn in TURNS {
                let arrow = Arrow { at, turn };
                let next = arrow.leads_to();
                if signs[state(at)].contains(turn) && BOARD.contains(next.cell) && !seen[state(next)] {
                    seen[state(next)] = true;
                    layer.push(arrow);
                }
            }
        }
        frontier.extend(layer.iter().map(|arrow| arrow.leads_to()));
        layers.push(layer);
    }
    layers
}
