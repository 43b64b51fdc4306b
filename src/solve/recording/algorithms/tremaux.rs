//! Trémaux's method: a depth-first search on foot, with chalk for its memory.
//!
//! An entry is a passage. It is added with its first mark and taken with its second, so the
//! passages with one mark always lead from the start to the walker.

use std::collections::HashSet;

use tr::tr;

use super::{Algorithm, Row, Style, breadth_first};
use crate::maze::{Arrival, Cell, Maze, Position};
use crate::progress::{Cancelled, Progress};
use crate::solve::Puzzle;
use crate::solve::recording::narration::Moment;
use crate::solve::recording::search::moves;
use crate::solve::recording::writing::START;
use crate::solve::recording::{Event, Recording};

pub const ROW: Row = Row {
    name: "tremaux",
    label: || tr!("Trémaux's method"),
    style: Style::Chalk,
    container: None,
    best_comparison: |_| Algorithm::LeftHand,
    objection,
    record,
    pseudocode: || {
        [
            (0, tr!("stand on the start")),
            (0, tr!("until on a goal:")),
            (1, tr!("unless a loop just closed,")),
            (2, tr!("take an unmarked way, mark it")),
            (1, tr!("else take the way marked once")),
            (2, tr!("back, and mark it again")),
            (1, tr!("if there is none: no route")),
        ]
    },
    line: |event| match event {
        Event::Goal => 1,
        Event::Walk => 3,
        Event::Retreat => 4,
        Event::Exhausted => 6,
        _ => 0,
    },
    sentence,
    ..breadth_first::ROW
};

fn objection(maze: &Maze) -> Option<String> {
    maze.has_turn_rules().then(|| {
        tr!("Trémaux's method does not apply here: it walks back the way it came, which turn rules may forbid")
    })
}

/// The two cells of a passage, whichever way it is walked.
fn passage(arrival: Arrival) -> (Cell, Cell) {
    (arrival.cell.min(arrival.origin()), arrival.cell.max(arrival.origin()))
}

fn record(run: &mut Recording, puzzle: Puzzle, progress: &Progress) -> Result<(), Cancelled> {
    let mut here = START;
    // A forced first move leaves no mark, since the only way on may lead back through the start.
    if puzzle.start.heading.is_some() {
        let Some(first) = moves(puzzle, puzzle.origin()).next() else {
            run.give_up();
            return Ok(());
        };
        here = walk(run, START, first);
    }
    let root = here;
    let mut known_cells = HashSet::from([run.entries[root].position.cell()]);
    let mut marked = HashSet::new();
    let mut has_closed_loop = false;

    while !puzzle.maze.ends_walk(run.entries[here].position) {
        progress.check()?;
        if run.is_full() {
            return Ok(());
        }
        let unmarked = moves(puzzle, run.entries[here].position).find(|&next| !marked.contains(&passage(next)));
        match (unmarked, run.entries[here].parent) {
            (Some(next), _) if !has_closed_loop => {
                marked.insert(passage(next));
                has_closed_loop = !known_cells.insert(next.cell);
                here = walk(run, here, next);
            }
            (_, Some(parent)) if here != root => {
                has_closed_loop = false;
                run.take(here);
                here = parent as usize;
                run.log(Event::Retreat, here);
            }
            _ => {
                run.give_up();
                return Ok(());
            }
        }
    }
    run.log(Event::Goal, here);
    run.conclude(Some(run.route_to(&run.entries[here])));
    Ok(())
}

fn walk(run: &mut Recording, from: usize, to: Arrival) -> usize {
    let id = run.add(to.into(), from).id;
    run.log(Event::Walk, id);
    id
}

impl Recording {
    /// The passages that Trémaux's method has marked by `step`, each with its one or two marks.
    pub fn chalk(&self, step: usize) -> impl Iterator<Item = (Arrival, u8)> {
        let entries = if self.algorithm.style() == Style::Chalk { self.entries(step) } else { &[] };
        let has_forced_move = self.entries[START].position.heading().is_some();
        entries.iter().skip(1 + usize::from(has_forced_move)).filter_map(move |entry| match entry.position {
            Position::Arrived(arrival) => Some((arrival, if entry.is_waiting(step) { 1 } else { 2 })),
            Position::Start(_) => None,
        })
    }
}

fn sentence(Moment { run, maze, step, event, entry }: Moment) -> Option<String> {
    let cell = entry.position.cell();
    Some(match event {
        Event::Walk if step == 1 && maze.start_heading().is_some() => tr!("The first move must go to {cell}", cell),
        Event::Walk => tr!("Take the unmarked way to {cell}, and mark it", cell),
        Event::Retreat => {
            let (before, left) = run.event(step - 1);
            let from = left.position.cell();
            if before == Event::Retreat {
                tr!("Every way from {from} is marked: go back to {cell}, with a second mark", from, cell)
            } else if maze.open_sides(from).count() == 1 {
                tr!("{from} is a dead end: go back to {cell}, with a second mark", from, cell)
            } else {
                tr!("{from} has marks already, so this is a loop: go back to {cell}, with a second mark", from, cell)
            }
        }
        Event::Goal => tr!("{cell} is a goal. The ways marked once are a route", cell),
        Event::Exhausted => tr!("No way is left that lacks a second mark: there is no route"),
        _ => return None,
    })
}
