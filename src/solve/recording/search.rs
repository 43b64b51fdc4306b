//! Breadth-first, depth-first and A* search: one loop, which differs in what it takes next.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use super::{Algorithm, Entry, Event, Recording};
use crate::maze::{Area, Arrival, Cell, Heading, Position};
use crate::progress::{Cancelled, Progress};
use crate::solve::{Puzzle, Route, Solution};

/// The frontier gives up the entry with the lowest rank.
pub fn rank(algorithm: Algorithm, entry: &Entry) -> (u32, u32) {
    let newest_first = u32::MAX - entry.added_at;
    match algorithm {
        Algorithm::DepthFirst => (0, newest_first),
        Algorithm::AStar => (entry.priority, newest_first),
        _ => (0, entry.added_at),
    }
}

pub fn record(run: &mut Recording, puzzle: Puzzle, progress: &Progress) -> Result<(), Cancelled> {
    let (maze, algorithm) = (puzzle.maze, run.algorithm);
    let marks_lanes = run.by_lanes && algorithm != Algorithm::CellsOnly;
    let mark = |arrival: Arrival| (arrival.cell, marks_lanes.then_some(arrival.heading));
    let goals = maze.goals().iter().fold(Area::of(maze.goals()[0]), |area, &goal| area.including(goal));
    let estimate = |cell| if algorithm == Algorithm::AStar { distance_to(goals, cell) } else { 0 };

    // The entry by which each marked state is best reached.
    let mut best: HashMap<(Cell, Option<Heading>), u32> = HashMap::new();
    // After a forced first move, the way on may well lead back through the start.
    if !marks_lanes && puzzle.start.heading.is_none() {
        best.insert((puzzle.start.cell, None), 0);
    }
    run.entries[0].priority = estimate(puzzle.start.cell);
    let mut frontier = BinaryHeap::from([Reverse(((0, 0), 0))]);

    while let Some(Reverse((_, index))) = frontier.pop() {
        progress.check()?;
        if run.is_full() {
            return Ok(());
        }
        let Entry { position, distance, .. } = run.entries[index as usize];
        if matches!(position, Position::Arrived(arrival) if best[&mark(arrival)] != index) {
            run.log(Event::Outdated, index);
            continue;
        }
        run.log(Event::Take, index);
        if maze.ends_walk(position) {
            trace_back(run, index);
            return find_fatal_step(run, puzzle, progress);
        }
        for arrival in puzzle.order.headings(position).into_iter().filter_map(|way| maze.step(position, way).ok()) {
            let rival = best.get(&mark(arrival)).map(|&rival| run.entries[rival as usize]);
            match rival.filter(|rival| algorithm != Algorithm::AStar || rival.distance <= distance + 1) {
                Some(rival) if run.by_lanes && rival.position != arrival.into() => {
                    run.first_thrown_away.get_or_insert(run.steps.len());
                    run.log(Event::ThrownAway(arrival), index);
                }
                Some(_) => run.log(Event::Seen(arrival), index),
                None => {
                    let added = run.add(arrival.into(), Some(index), estimate(arrival.cell));
                    best.insert(mark(arrival), added);
                    frontier.push(Reverse((rank(algorithm, &run.entries[added as usize]), added)));
                    run.log(Event::Add(arrival), index);
                }
            }
        }
    }
    run.log(Event::Exhausted, run.steps[run.last_step()].entry);
    run.solution = Some(Solution::of_search(None));
    find_fatal_step(run, puzzle, progress)
}

fn distance_to(area: Area, cell: Cell) -> u32 {
    cell.distance(Cell::at(cell.x.clamp(area.first.x, area.last.x), cell.y.clamp(area.first.y, area.last.y)))
}

fn trace_back(run: &mut Recording, goal: u32) {
    run.log(Event::Goal, goal);
    let (mut headings, mut index) = (Vec::new(), goal);
    while let Entry { parent: Some(parent), position, .. } = run.entries[index as usize] {
        headings.extend(position.heading());
        run.log(Event::Trace, parent);
        index = parent;
    }
    headings.reverse();
    run.solution = Some(Solution::of_search(Some(Route { start: run.entries[0].position.cell(), headings })));
}

fn find_fatal_step(run: &mut Recording, puzzle: Puzzle, progress: &Progress) -> Result<(), Cancelled> {
    if run.algorithm != Algorithm::CellsOnly {
        return Ok(());
    }
    let found = run.solution.as_ref().and_then(Solution::route).map(Route::moves);
    if let Some(right) = puzzle.shortest(progress)?.filter(|right| found != Some(right.moves())) {
        let needed: HashSet<Arrival> = right.arrivals().collect();
        run.fatal_step =
            run.steps.iter().position(|step| matches!(step.event, Event::ThrownAway(lost) if needed.contains(&lost)));
    }
    Ok(())
}
