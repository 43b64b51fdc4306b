//! The mistakes that students' programs often make. Each is modelled by programs that make it, run on whole files.

mod counts;
mod names;
mod routes;
mod search;

pub use counts::{Count, Counts, right_counts};
pub use names::Mistake;

use super::Judge;
use crate::maze::Cell;
use crate::progress::{Cancelled, Progress};
use crate::solve::Puzzle;

/// What an answer says, its layout aside.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer {
    Route(Vec<Cell>),
    NoRoute,
    Counts([i64; 3]),
}

/// A mistake that gives every answer to a file.
pub struct Explanation {
    pub mistake: Mistake,
    /// What it counts in each maze, where the answers are numbers.
    pub counts: Vec<Counts>,
}

/// Those of `suspects` that give all of `answers`, right and wrong, to the mazes of one file.
pub fn explanations(
    suspects: &[Mistake],
    puzzles: &[Puzzle],
    answers: &[&Answer],
    progress: &Progress,
) -> Result<Vec<Explanation>, Cancelled> {
    let mut given_routes = Vec::new();
    let mut given_counts = Vec::new();
    for (&puzzle, answer) in puzzles.iter().zip(answers) {
        match answer {
            Answer::Route(cells) => given_routes.push((puzzle, Some(cells.as_slice()))),
            Answer::NoRoute => given_routes.push((puzzle, None)),
            &&Answer::Counts(given) => {
                given_counts.push(counts::Answer { puzzle, right: right_counts(puzzle, progress)?, given });
            }
        }
    }
    let mut found = Vec::new();
    for &mistake in suspects {
        let counts = if given_counts.is_empty() {
            routes::explains(mistake, &given_routes, progress)?.then(Vec::new)
        } else {
            counts::explanation(mistake, &given_counts, progress)?
        };
        found.extend(counts.map(|counts| Explanation { mistake, counts }));
    }
    Ok(found)
}

/// The mistake to name, out of those that give every answer: the only one.
pub fn sole(mistakes: &[Mistake]) -> Option<Mistake> {
    match *mistakes {
        [only] => Some(only),
        // One form of turning first also stops at once, and that part of it is then all that was seen.
        [Mistake::TurnsFirst, Mistake::StopsAtOnce] => Some(Mistake::StopsAtOnce),
        _ => None,
    }
}

/// What the most usual program with `mistake` answers to a file.
pub fn usual_answers(
    judge: Judge,
    mistake: Mistake,
    puzzles: &[Puzzle],
    progress: &Progress,
) -> Result<Vec<Answer>, Cancelled> {
    let mut answers = Vec::new();
    match (judge, routes::Program::usual(mistake), counts::Program::usual(mistake)) {
        (Judge::Uva816, Some((mut program, habits)), _) => {
            for &puzzle in puzzles {
                answers.push(program.answer(puzzle, habits, progress)?.map_or(Answer::NoRoute, Answer::Route));
            }
        }
        (Judge::Poj3083, _, Some(mut program)) => {
            for &puzzle in puzzles {
                let counts = program.answer(puzzle, &right_counts(puzzle, progress)?, progress)?;
                answers.push(Answer::Counts(counts.map(|count| count.cells)));
            }
        }
        _ => {}
    }
    Ok(answers)
}
