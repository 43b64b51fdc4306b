//! Checking three counts to a maze, as POJ 3083 asks for them.

use super::{Finding, Mistake, Report, Verdict};
use crate::format::folded;
use crate::judge::Judge;
use crate::progress::{Cancelled, Progress};
use crate::solve::Puzzle;
use crate::words::clipped;

pub fn right_counts(puzzle: Puzzle, progress: &Progress) -> Result<[i64; 3], Cancelled> {
    let solutions = puzzle.solve_each(Judge::Poj3083.solvers(), progress)?;
    Ok([0, 1, 2].map(|index| solutions[index].arriving().map_or(-1, |route| route.cell_count() as i64)))
}

fn numbers(line: &str) -> Vec<i64> {
    folded(line).split(|c: char| !c.is_ascii_digit() && c != '-').filter_map(|word| word.parse().ok()).collect()
}

/// An answer's numbers, its text and its line.
type Given = (Vec<i64>, String, usize);

/// One answer to a line, unless the right number of numbers has been broken up differently.
fn answers(output: &str, mazes: usize, extra: &mut Vec<(usize, String)>) -> Vec<Given> {
    let mut answers: Vec<Given> = Vec::new();
    for (number, line) in (1..).zip(output.lines()) {
        match (numbers(line), answers.last_mut()) {
            (_, Some(last)) if line.trim().is_empty() => last.1 += &format!("{line}\n"),
            (found, _) if found.is_empty() => extra.push((number, line.into())),
            (found, _) => answers.push((found, format!("{line}\n"), number)),
        }
    }
    let all: Vec<(i64, &Given)> =
        answers.iter().flat_map(|given| given.0.iter().map(move |&value| (value, given))).collect();
    if answers.len() == mazes || all.len() != 3 * mazes {
        return answers;
    }
    all.chunks(3)
        .map(|three| (three.iter().map(|(value, _)| *value).collect(), clipped(&three[0].1.1, 60), three[0].1.2))
        .collect()
}

pub fn check(puzzles: &[Puzzle], output: &str, progress: &Progress) -> Result<Report, Cancelled> {
    let mut report = Report { findings: Vec::new(), extra: Vec::new() };
    let mut answers = answers(output, puzzles.len(), &mut report.extra).into_iter();
    for (index, &puzzle) in puzzles.iter().enumerate() {
        progress.report(index, puzzles.len())?;
        let given = answers.next();
        report.findings.push(match given.as_ref().map(|(numbers, text, _)| (numbers.last_chunk(), text)) {
            Some((Some(&given), text)) => judge(given, right_counts(puzzle, progress)?, text),
            Some((None, text)) => {
                Finding::new(Verdict::Missing, format!("expected three numbers, found {:?}", text.trim()))
            }
            None => Finding::new(Verdict::Missing, "there is no answer for this maze"),
        });
    }
    report.extra.extend(answers.map(|(_, text, line)| (line, text.trim().into())));
    Ok(report)
}

fn judge(given: [i64; 3], right: [i64; 3], text: &str) -> Finding {
    if given == right {
        return Finding::by_layout(text, &format!("{} {} {}", right[0], right[1], right[2]));
    }
    let wrong = || (0..3).filter(|&index| given[index] != right[index]);
    let solver = |index: usize| Judge::Poj3083.solvers()[index].label().to_lowercase();
    let details: Vec<String> =
        wrong().map(|index| format!("{} is {}, not {}", solver(index), right[index], given[index])).collect();
    let verdict = if wrong().all(|index| given[index] == -1) { Verdict::FalseNoSolution } else { Verdict::WrongCount };
    let mut finding = Finding::new(verdict, details.join("; "));
    for &mistake in Mistake::of(Judge::Poj3083) {
        // Moves may be counted in just one of the three searches.
        let partly = mistake == Mistake::CountsMoves && wrong().all(|index| given[index] == right[index] - 1);
        finding.mistakes.extend((partly || mistake.counts(right) == given).then_some(mistake));
    }
    finding
}
