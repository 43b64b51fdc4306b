//! Breadth-first search: the fewest moves.

use tr::tr;

use super::{Algorithm, Row, Style, search_code};
use crate::maze::Maze;
use crate::solve::Solver;
use crate::solve::recording::frontier::Container;
use crate::solve::recording::search::{self, Marks, by_distance};
use crate::solve::recording::{Event, Tenths};

pub const ROW: Row = Row {
    name: "bfs",
    label: || tr!("Breadth-first search"),
    style: Style::Search,
    container: Some(Container::QUEUE),
    solver: Solver::Shortest,
    takes_weight: false,
    best_comparison,
    objection: |_| None,
    record: |run, puzzle, progress| search::record(run, puzzle, Marks::States, by_distance, progress),
    pseudocode: || {
        search_code(
            tr!("queue = [start]"),
            tr!("s = oldest in queue"),
            tr!("if t is seen: skip"),
            tr!("mark t, enqueue t"),
        )
    },
    line,
    sentence: |_| None,
    number: |entry| Tenths(10 * by_distance(entry)),
};

fn best_comparison(maze: &Maze) -> Algorithm {
    if maze.has_costs() {
        Algorithm::Dijkstra
    } else if maze.has_turn_rules() {
        Algorithm::CellsOnly
    } else {
        Algorithm::AStar
    }
}

const fn line(event: Event) -> usize {
    match event {
        Event::Exhausted => 1,
        Event::Take | Event::Outdated => 2,
        Event::Goal | Event::Trace => 3,
        Event::Seen(_) | Event::ThrownAway(_) => 5,
        Event::Add(_) => 6,
        _ => 0,
    }
}
