//! Dijkstra's algorithm: the least cost.

use tr::tr;

use super::{Algorithm, Row, breadth_first, search_code};
use crate::solve::Solver;
use crate::solve::recording::frontier::Container;
use crate::solve::recording::narration::Moment;
use crate::solve::recording::search::{self, Marks};
use crate::solve::recording::{Event, Tenths};

pub const ROW: Row = Row {
    name: "dijkstra",
    label: || tr!("Dijkstra's algorithm"),
    container: Some(Container::FAIR_PRIORITY_QUEUE),
    solver: Solver::Cheapest,
    best_comparison: |maze| if maze.has_costs() { Algorithm::BreadthFirst } else { Algorithm::AStar },
    record: |run, puzzle, progress| search::record(run, puzzle, Marks::Costs, |entry| entry.cost, progress),
    pseudocode: || {
        search_code(
            tr!("open = [start]"),
            tr!("s = least cost so far"),
            tr!("if t is no cheaper: skip"),
            tr!("note its cost, add t"),
        )
    },
    sentence,
    number: |entry| Tenths(10 * entry.cost),
    ..breadth_first::ROW
};

pub fn sentence(moment: Moment) -> Option<String> {
    let cost = moment.entry.cost;
    Some(match moment.event {
        Event::Take => tr!("Take {here}, the cheapest that waits, at cost {cost}", here = moment.here(), cost),
        Event::Add(next) => {
            let added = moment.added().cost;
            tr!(
                "{next}: {cost} + {more} = {added} is the cheapest way there so far",
                next = moment.name(next),
                cost,
                more = added - cost,
                added
            )
        }
        Event::Seen(next) => tr!("{next}: no cheaper this way", next = moment.name(next)),
        Event::Goal => tr!("{cell} is a goal, reached at cost {cost}", cell = moment.entry.position.cell(), cost),
        _ => return None,
    })
}
