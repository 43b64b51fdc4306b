//! `validate` and `check`: the commands that can say no.

use super::args::{Check, Validate};
use super::input::{is_standard, read_bytes};
use super::{Console, Stop};
use crate::format;
use crate::judge::{Judge, check};
use crate::words::counted;

/// The verdict stands even if nobody reads to the end of it.
fn pronounce(console: &Console, text: &str, is_positive: bool) -> Result<(), Stop> {
    match console.print(text.as_bytes()) {
        Ok(()) | Err(Stop::ClosedPipe) if !is_positive => Err(Stop::Verdict),
        outcome => outcome,
    }
}

pub fn validate(args: &Validate, console: &Console) -> Result<(), Stop> {
    let loaded = args.input.load_quietly(console)?;
    let (file, format) = (&loaded.file, loaded.reading.format());
    let mut problems: Vec<String> = loaded.reading.repairs().iter().map(|repair| repair.in_file(file, "")).collect();
    let judge = args.judge.or(Judge::of(format));
    for (index, maze) in loaded.mazes().iter().enumerate() {
        console.progress.report(index, loaded.mazes().len())?;
        let refusals = judge.map_or(Ok(Vec::new()), |judge| judge.refusals(maze, &console.progress))?;
        problems.extend(refusals.iter().map(|(subject, problem)| loaded.about(index, *subject, "", problem)));
    }
    problems.iter().for_each(|problem| console.warn(problem));
    let standard = judge.map_or(format.name(), Judge::label);
    let verdict = match problems.len() {
        0 => format!("{file}: valid for {standard}, {}\n", counted(loaded.mazes().len(), "maze")),
        count => format!("{file}: not valid for {standard}, {}\n", counted(count, "problem")),
    };
    pronounce(console, &verdict, problems.is_empty())
}

pub fn check(args: &Check, console: &Console) -> Result<(), Stop> {
    if is_standard(&args.input.file) && args.answer.as_deref().is_some_and(is_standard) {
        return Err(Stop::error("FILE and ANSWER cannot both be standard input"));
    }
    let loaded = args.input.load(console)?;
    let (puzzles, mazes) = (loaded.puzzles()?, loaded.mazes());
    let judge = Judge::of(loaded.reading.format()).unwrap_or_else(|| Judge::suiting(&mazes[0]));
    let Some(answer) = &args.answer else {
        let line = |found: &check::Coverage| {
            format!("{}: {}\n", found.mistake.label(), found.in_words(|index| mazes[index].name().into()))
        };
        return console.print(
            check::coverage(judge, &puzzles, &console.progress)?.iter().map(line).collect::<String>().as_bytes(),
        );
    };
    let (name, bytes) = read_bytes(answer)?;
    let output = format::editable_text(&bytes).ok_or_else(|| Stop::Error(format!("{name}: this is not text")))?;
    let report = check::check(judge, &puzzles, &output, &console.progress)?;
    let findings = mazes.iter().zip(&report.findings).map(|(maze, finding)| format!("{}: {finding}\n", maze.name()));
    let extra = report.extra.iter().map(|(line, text)| format!("{name}:{line}:1: extra output: {text}\n"));
    pronounce(
        console,
        &findings.chain(extra).chain([report.summary() + "\n"]).collect::<String>(),
        report.is_accepted(),
    )
}
