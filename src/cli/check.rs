//! `check`: judging a program's output.

use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use clap::Args;
use serde_json::json;

use super::input::{Input, Loaded, is_standard, read_bytes};
use super::values::judges;
use super::{Audience, Console, Stop};
use crate::judge::Judge;
use crate::judge::check::{self, Mistake, Report, printable_line};
use crate::maze::Maze;
use crate::solve::Puzzle;

/// How long a silent pipe on standard input is given to show that it carries an answer.
const PIPE_PATIENCE: Duration = Duration::from_millis(500);

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    pub input: Input,
    /// The output to judge
    pub answer: Option<PathBuf>,
    /// Whose problem it is, by name or as a RON file [default: the one that FILE is for]
    #[arg(long, value_parser = judges())]
    pub judge: Option<Judge>,
    /// Print a line of JSON for each maze
    #[arg(long)]
    pub json: bool,
}

/// The judge that a file is written for, or whose problem it is most like.
pub fn judge_of(named: Option<Judge>, loaded: &Loaded) -> Judge {
    named.or(loaded.judge()).unwrap_or_else(|| Judge::suiting(&loaded.mazes()[0]))
}

pub fn run(args: &Check, console: &Console) -> Result<(), Stop> {
    let file_is_standard = is_standard(&args.input.file);
    match &args.answer {
        Some(answer) if file_is_standard && is_standard(answer) => {
            Err(Stop::error("FILE and ANSWER cannot both be standard input"))
        }
        Some(answer) => judge_answer(args, answer, console),
        None => list_coverage(args, console),
    }
}

fn judge_answer(args: &Check, answer: &Path, console: &Console) -> Result<(), Stop> {
    let loaded = args.input.load_for(args.judge, console)?;
    let (name, bytes) = read_bytes(answer)?;
    let report = report(judge_of(args.judge, &loaded), &loaded, &check::text_of(&bytes), console)?;
    let text = if args.json { as_json(loaded.mazes(), &report) } else { in_words(loaded.mazes(), &report, &name) };
    console.print_verdict(&text, Audience::programs_if(args.json), report.is_accepted())
}

/// With `--maze`, the output may be that maze's alone or the whole file's.
fn report(judge: Judge, loaded: &Loaded, output: &str, console: &Console) -> Result<Report, Stop> {
    let chosen = check::check(judge, &loaded.puzzles()?, output, &console.progress)?;
    let all = loaded.reading.mazes();
    if chosen.extra.is_empty() || loaded.mazes().len() == all.len() {
        return Ok(chosen);
    }
    let Ok(puzzles) = all.iter().map(Puzzle::new).collect::<Result<Vec<_>, _>>() else { return Ok(chosen) };
    let whole = check::check(judge, &puzzles, output, &console.progress)?;
    Ok(if whole.extra.len() < chosen.extra.len() { whole.narrowed(loaded.chosen.start) } else { chosen })
}

fn in_words(mazes: &[Maze], report: &Report, answer_file: &str) -> String {
    let mut text = String::new();
    for (maze, finding) in mazes.iter().zip(&report.findings) {
        text += &format!("{}: {finding}\n", printable_line(maze.name()));
    }
    for (line, extra) in &report.extra {
        text += &format!("{answer_file}:{line}:1: extra output: {extra}\n");
    }
    if let Some(cause) = report.cause() {
        text += &format!("Of the known mistakes, only {} gives all these answers. {}\n", cause.label(), cause.advice());
    }
    text + &report.summary() + "\n"
}

fn as_json(mazes: &[Maze], report: &Report) -> String {
    let findings = mazes.iter().zip(&report.findings).map(|(maze, finding)| {
        let cause = if finding.verdict.is_right_in_content() { None } else { report.cause().map(Mistake::id) };
        json!({ "maze": maze.name(), "verdict": finding.verdict.id(), "detail": finding.detail, "cause": cause })
    });
    let extra = report.extra.iter().map(
        |(line, text)| json!({ "maze": null, "verdict": "extra_output", "detail": text, "cause": null, "line": line }),
    );
    findings.chain(extra).map(|line| format!("{line}\n")).collect()
}

fn list_coverage(args: &Check, console: &Console) -> Result<(), Stop> {
    let loaded = args.input.load_for(args.judge, console)?;
    let advice = format!("to judge standard input, give - as ANSWER: turnwise check {} -", loaded.file);
    match has_standard_input() {
        Some(true) => return Err(Stop::error(advice)),
        Some(false) => {}
        None => console.warn(&format!("turnwise: warning: nothing is judged; {advice}")),
    }
    let name = |index: usize| printable_line(loaded.mazes()[index].name());
    let mut text = String::new();
    for found in check::coverage(judge_of(args.judge, &loaded), &loaded.puzzles()?, &console.progress)? {
        text += &if args.json {
            let names: Vec<String> = found.caught_by.iter().copied().map(name).collect();
            format!("{}\n", json!({ "cause": found.mistake.id(), "caught_by": names }))
        } else {
            format!("{}: {}\n", found.mistake.label(), found.in_words(name))
        };
    }
    console.print(text.as_bytes(), Audience::programs_if(args.json))
}

/// Whether something was sent to standard input. `None` for a pipe that is open and silent, as a script's may be.
fn has_standard_input() -> Option<bool> {
    if io::stdin().is_terminal() {
        return Some(false);
    }
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(io::stdin().read(&mut [0]).is_ok_and(|length| length > 0)));
    receiver.recv_timeout(PIPE_PATIENCE).ok()
}
