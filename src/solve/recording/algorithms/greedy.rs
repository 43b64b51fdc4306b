//! Greedy best-first search: always on from what looks nearest to the goal, whatever it has cost.

use tr::tr;

use super::{Algorithm, Row, breadth_first, search_code};
use crate::progress::{Cancelled, Progress};
use crate::solve::Puzzle;
use crate::solve::recording::frontier::Container;
use crate::solve::recording::narration::Moment;
use crate::solve::recording::search::{self, Marks};
use crate::solve::recording::{Event, Recording, Tenths};

pub const ROW: Row = Row {
    name: "greedy",
    label: || tr!("Greedy best-first search"),
    container: Some(Container::EAGER_PRIORITY_QUEUE),
    best_comparison: |_| Algorithm::AStar,
    record,
    pseudocode: || {
        search_code(tr!("open = [start]"), tr!("s = least estimate h"), tr!("if t is seen: skip"), tr!("mark t, add t"))
    },
    sentence,
    number: |entry| Tenths(10 * entry.priority),
    ..breadth_first::ROW
};

fn record(run: &mut Recording, puzzle: Puzzle, progress: &Progress) -> Result<(), Cancelled> {
    let estimate = search::estimator(puzzle.maze);
    search::record(run, puzzle, Marks::States, |entry| estimate(entry.position.cell()), progress)?;
    search::compare_with_cheapest(run, puzzle, progress)
}

fn sentence(moment: Moment) -> Option<String> {
    let h = moment.entry.priority;
    (moment.event == Event::Take)
        .then(|| tr!("Take {here}, which looks nearest: estimate {h}", here = moment.here(), h))
}
