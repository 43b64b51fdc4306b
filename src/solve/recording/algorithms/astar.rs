//! A*: Dijkstra's algorithm, drawn towards the goal by an estimate of what remains.

use tr::tr;

use super::{Algorithm, Row, breadth_first, dijkstra, search_code};
use crate::progress::{Cancelled, Progress};
use crate::solve::Puzzle;
use crate::solve::recording::frontier::Container;
use crate::solve::recording::narration::Moment;
use crate::solve::recording::search::{self, Marks};
use crate::solve::recording::{Event, PLAIN_WEIGHT, Recording, Scores, SearchNode, Tenths};

pub const ROW: Row = Row {
    name: "astar",
    label: || tr!("A* search"),
    container: Some(Container::EAGER_PRIORITY_QUEUE),
    takes_weight: true,
    best_comparison: |maze| if maze.has_costs() { Algorithm::Dijkstra } else { Algorithm::BreadthFirst },
    record,
    pseudocode: || {
        search_code(
            tr!("open = [start]"),
            tr!("s = least f = g + h"),
            tr!("if t is no cheaper: skip"),
            tr!("note its cost g, add t"),
        )
    },
    sentence,
    number: |entry| Tenths(entry.priority),
    ..breadth_first::ROW
};

fn record(run: &mut Recording, puzzle: Puzzle, progress: &Progress) -> Result<(), Cancelled> {
    let estimate = search::estimator(puzzle.maze);
    let weight = u64::from(run.weight);
    let f_in_tenths = |entry: &SearchNode| 10 * entry.cost + weight * estimate(entry.position.cell());
    search::record(run, puzzle, Marks::Costs, f_in_tenths, progress)?;
    if run.weight > PLAIN_WEIGHT {
        search::compare_with_cheapest(run, puzzle, progress)?;
    }
    Ok(())
}

impl Recording {
    /// The entry's g, h and f, in a run of A*.
    pub fn scores(&self, entry: &SearchNode) -> Option<Scores> {
        self.algorithm.takes_weight().then(|| Scores {
            g: entry.cost,
            h: Tenths(entry.priority - 10 * entry.cost),
            f: Tenths(entry.priority),
        })
    }
}

fn sentence(moment: Moment) -> Option<String> {
    match moment.event {
        Event::Take => {
            let Scores { g, h, f } = moment.run.scores(moment.entry)?;
            Some(tr!("Take {here}: cost {g} + estimate {h} = {f}, the least", here = moment.here(), g, h, f))
        }
        Event::Add(next) => {
            let Scores { g, h, f } = moment.run.scores(moment.added())?;
            Some(tr!("Add {next}: cost {g} + estimate {h} = {f}", next = moment.name(next), g, h, f))
        }
        _ => dijkstra::sentence(moment),
    }
}
