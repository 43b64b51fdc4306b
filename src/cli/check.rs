//! `check`: judging a program's output.

use std::path::PathBuf;

use clap::Args;

use super::input::{Input, is_standard, read_bytes};
use super::{Console, Stop};
use crate::format;
use crate::judge::{Judge, check};

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    pub input: Input,
    /// The output to judge
    pub answer: Option<PathBuf>,
}

pub fn run(args: &Check, console: &Console) -> Result<(), Stop> {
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
    console.pronounce(&findings.chain(extra).chain([report.summary() + "\n"]).collect::<String>(), report.is_accepted())
}
