//! Checking routes, as UVa 816 asks for them.

use std::collections::{HashMap, VecDeque};

use super::{Finding, Mistake, Report, Verdict};
use crate::format::folded;
use crate::judge::Judge;
use crate::judge::answer::{NO_SOLUTION, push_route};
use crate::maze::Cell;
use crate::progress::{Cancelled, Progress};
use crate::solve::{Puzzle, Route};
use crate::words::counted;

/// A name and what follows it.
#[derive(Default)]
struct Block {
    line: usize,
    name: String,
    cells: Vec<Cell>,
    denies: bool,
    text: String,
}

impl Block {
    fn has_answer(&self) -> bool {
        self.denies || !self.cells.is_empty()
    }
}

/// The cells of a text that has nothing else in it, however they are spaced.
fn cells(text: &str) -> Option<Vec<Cell>> {
    let text = folded(text).replace(' ', "");
    let cell = |part: &str| {
        let (row, column) =
            part.trim_start_matches([',', '-', '>']).strip_prefix('(')?.strip_suffix(')')?.split_once(',')?;
        Some(Cell::new(row.parse().ok()?, column.parse().ok()?))
    };
    text.split_inclusive(')').map(cell).collect()
}

/// Splits a line into a name and an answer, either of which may be empty.
fn split(line: &str) -> (&str, Vec<Cell>, bool) {
    if let Some(at) = line.to_ascii_lowercase().find(&NO_SOLUTION[..11].to_ascii_lowercase()) {
        return (line[..at].trim(), Vec::new(), true);
    }
    match line.find(['(', '（']).and_then(|at| Some((at, cells(&line[at..])?))) {
        Some((at, cells)) => (line[..at].trim(), cells, false),
        None => (line.trim(), Vec::new(), false),
    }
}

fn blocks(output: &str, is_name: impl Fn(&str) -> bool) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    let mut above = String::new();
    for (number, line) in (1..).zip(output.lines()) {
        let (name, cells, denies) = if is_name(line) { (line, Vec::new(), false) } else { split(line) };
        if !name.is_empty() || (blocks.is_empty() && !line.trim().is_empty()) {
            blocks.push(Block {
                line: number,
                name: name.into(),
                text: std::mem::take(&mut above),
                ..Block::default()
            });
        }
        let text = blocks.last_mut().map_or(&mut above, |block| {
            block.cells.extend(cells);
            block.denies |= denies;
            &mut block.text
        });
        text.extend([line, "\n"]);
    }
    blocks
}

pub fn check(puzzles: &[Puzzle], output: &str, progress: &Progress) -> Result<Report, Cancelled> {
    // How often each name is still to come, among the mazes and among the blocks.
    let mut to_come: HashMap<&str, (usize, usize)> = HashMap::new();
    puzzles.iter().for_each(|puzzle| to_come.entry(puzzle.maze.name()).or_default().0 += 1);
    let mut blocks = VecDeque::from(blocks(output, |line| to_come.contains_key(line)));
    blocks.iter().for_each(|block| to_come.get_mut(&*block.name).into_iter().for_each(|count| count.1 += 1));

    let mut report = Report { findings: Vec::new(), extra: Vec::new() };
    let quote = |block: Block| (block.line, block.text.trim().lines().next().unwrap_or_default().to_owned());
    for (index, &puzzle) in puzzles.iter().enumerate() {
        progress.report(index, puzzles.len())?;
        let name = puzzle.maze.name();
        let mut own = None;
        while let Some(block) = blocks.pop_front() {
            let is_awaited = to_come.get(&*block.name).is_some_and(|count| count.0 > 0);
            if block.name != name && is_awaited {
                blocks.push_front(block);
                break;
            }
            let is_own = block.name == name || (to_come[name].1 == 0 && block.has_answer());
            to_come.get_mut(&*block.name).into_iter().for_each(|count| count.1 -= 1);
            if is_own {
                own = Some(block);
                break;
            }
            report.extra.push(quote(block));
        }
        to_come.entry(name).and_modify(|count| count.0 -= 1);
        report.findings.push(match own.filter(Block::has_answer) {
            Some(block) => judge_block(puzzle, &block, progress)?,
            None => Finding::new(Verdict::Missing, "there is no answer for this maze"),
        });
    }
    report.extra.extend(blocks.into_iter().map(quote));
    Ok(report)
}

fn judge_block(puzzle: Puzzle, block: &Block, progress: &Progress) -> Result<Finding, Cancelled> {
    let given = (!block.cells.is_empty()).then_some(block.cells.as_slice());
    let mut finding = judge(puzzle, given, progress)?;
    if finding.verdict == Verdict::Accepted {
        let mut expected = Vec::new();
        push_route(puzzle.maze.name(), given.map(|cells| cells.iter().copied()), &mut expected);
        return Ok(Finding {
            walked: finding.walked,
            ..Finding::by_layout(&block.text, &String::from_utf8_lossy(&expected))
        });
    }
    for &mistake in Mistake::of(Judge::Uva816) {
        if mistake.routes(puzzle, progress)?.iter().any(|route| route.as_deref() == given) {
            finding.mistakes.push(mistake);
        }
    }
    Ok(finding)
}

/// Judges a route, or the claim that there is none, layout aside.
pub fn judge(puzzle: Puzzle, given: Option<&[Cell]>, progress: &Progress) -> Result<Finding, Cancelled> {
    let shortest = puzzle.shortest(progress)?.map(|route| route.cell_count());
    let Some(cells) = given else {
        return Ok(match shortest {
            Some(length) => {
                Finding::new(Verdict::FalseNoSolution, format!("there is a route of {}", counted(length, "cell")))
            }
            None => Finding::new(Verdict::Accepted, ""),
        });
    };
    let (maze, mut position) = (puzzle.maze, puzzle.origin());
    let mut walked = Route { start: puzzle.start.cell, headings: Vec::new() };
    let illegal = |walked: Route, to: Cell, detail: String| {
        Ok(Finding {
            fault: Some((walked.end(), to)),
            walked: Some(walked),
            ..Finding::new(Verdict::IllegalMove, detail)
        })
    };
    if cells[0] != walked.start {
        return illegal(
            walked,
            cells[0],
            format!("the route begins at {}, not at the start {}", cells[0], puzzle.start.cell),
        );
    }
    for (number, &next) in (1..).zip(&cells[1..]) {
        let here = position.cell();
        let step = match here.heading_to(next) {
            _ if maze.ends_walk(position) => Err("the walk has already ended at the goal".to_owned()),
            None => Err("they are not side neighbours".to_owned()),
            Some(heading) => maze.step(position, heading).map_err(|blocked| blocked.to_string()),
        };
        match step {
            Ok(arrival) => position = arrival.into(),
            Err(why) => return illegal(walked, next, format!("move {number}, from {here} to {next}: {why}")),
        }
        walked.headings.extend(position.heading());
    }
    let finding = match (maze.ends_walk(position), shortest) {
        (true, Some(length)) if length < cells.len() => {
            Finding::new(Verdict::NotShortest, format!("{}, where {length} are enough", counted(cells.len(), "cell")))
        }
        (true, _) => Finding::new(Verdict::Accepted, ""),
        (false, _) if cells.len() == 1 => {
            return illegal(walked, cells[0], "the route never leaves the start, and the first move is a must".into());
        }
        (false, _) => {
            return illegal(
                walked,
                position.cell(),
                format!("the route stops at {}, short of the goal", position.cell()),
            );
        }
    };
    Ok(Finding { walked: Some(walked), ..finding })
}
