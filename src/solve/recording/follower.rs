//! A wall follower's walk, one move to a step.

use super::{Event, Recording};
use crate::progress::{Cancelled, Progress};
use crate::solve::{Outcome, Puzzle};

pub fn record(run: &mut Recording, puzzle: Puzzle, progress: &Progress) -> Result<(), Cancelled> {
    let solution = puzzle.solve(run.algorithm.solver(), progress)?;
    run.entries[0].taken_at = 0;
    let mut here = 0;
    for arrival in solution.route().into_iter().flat_map(|walk| walk.arrivals()) {
        if run.is_full() {
            return Ok(());
        }
        here = run.add(arrival.into(), Some(here), 0);
        run.log(Event::Walk, here);
    }
    let ending = match solution.outcome {
        Outcome::Reached => Event::Goal,
        Outcome::Loops => Event::Loops,
        Outcome::Stuck | Outcome::NoRoute => Event::Stuck,
    };
    run.log(ending, here);
    run.solution = Some(solution);
    Ok(())
}
