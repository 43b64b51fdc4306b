//! Depth-first search: breadth-first search with a stack for its queue.

use tr::tr;

use super::{Algorithm, Row, breadth_first, search_code};
use crate::solve::recording::frontier::Container;

pub const ROW: Row = Row {
    name: "dfs",
    label: || tr!("Depth-first search"),
    container: Some(Container::STACK),
    best_comparison: |_| Algorithm::BreadthFirst,
    pseudocode: || {
        search_code(
            tr!("stack = [start]"),
            tr!("s = newest on stack"),
            tr!("if t is seen: skip"),
            tr!("mark t, push t"),
        )
    },
    ..breadth_first::ROW
};
