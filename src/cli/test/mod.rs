//! `test`: finding the smallest maze that breaks a program.

mod report;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;

use super::input::{Input, Loaded, ReadOptions};
use super::output::deliver;
use super::values::judges;
use super::{Audience, Console, Stop};
use crate::judge::Judge;
use crate::judge::check::printable_line;
use crate::judge::trial::{self, Outcome, Suite, Verdict};
use crate::solve::TurnOrder;
use crate::{files, runner};

#[derive(Args)]
#[command(after_help = "This is no sandbox: a program runs with your rights, so test only what you would run.")]
pub struct Test {
    /// Source files in C, C++, Rust, Java or Python, executables, or folders of them
    #[arg(required = true, value_name = "PROGRAM")]
    programs: Vec<PathBuf>,
    /// Whose problem they solve
    #[arg(long, value_parser = judges())]
    judge: Judge,
    /// Try this file's mazes too; may be repeated
    #[arg(long, value_name = "FILE")]
    tests: Vec<PathBuf>,
    /// How long one run may take [default: 3]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The seed of the hostile set
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Save each shrunk input in this folder, with what was expected and what was got
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print a line of JSON for each program
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print a table for a spreadsheet
    #[arg(long)]
    csv: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds from 0.001 to 3600, such as 2.5")
}

pub fn run(args: &Test, console: &Console) -> Result<(), Stop> {
    let programs = programs(&args.programs)?;
    let mut suite = Suite::new(args.judge, args.seed);
    for file in &args.tests {
        let input = Input { file: file.clone(), turn_order: TurnOrder::default(), options: ReadOptions::default() };
        add_mazes(&mut suite, &input.load(console)?)?;
    }
    if let Some(folder) = &args.save {
        fs::create_dir_all(folder).map_err(|error| about(folder, "cannot write it", &error))?;
    }

    // A program has a process group of its own, so Ctrl+C does not reach it. We stop it by cancelling.
    let progress = console.progress.clone();
    ctrlc::set_handler(move || progress.cancel()).map_err(Stop::error)?;
    let results =
        runner::test_all(&programs, &suite, args.time_limit.unwrap_or(runner::TIME_LIMIT), &console.progress)?;

    let mut rows = Vec::new();
    let mut errors = Vec::new();
    for (path, result) in programs.iter().zip(&results) {
        match result {
            Ok(outcome) => rows.push((shown(path), outcome)),
            Err(error) => errors.push(format!("{}: {error}", shown(path))),
        }
    }
    let text = match &rows[..] {
        _ if args.json => rows.iter().map(|(name, outcome)| report::json(name, outcome)).collect(),
        _ if args.csv => String::from_utf8_lossy(&trial::csv(&rows)).into_owned(),
        [] => String::new(),
        [(name, outcome)] if programs.len() == 1 => report::full(name, outcome, args.judge),
        _ => report::table(&rows),
    };
    let audience = Audience::programs_if(args.json || args.csv);
    let verdict =
        console.print_verdict(&text, audience, rows.iter().all(|(_, outcome)| outcome.verdict == Verdict::Accepted));
    if let Some(folder) = &args.save {
        save(&rows, folder, console)?;
    }
    if errors.is_empty() { verdict } else { Err(Stop::Error(errors.join("\n"))) }
}

/// The path with its control codes escaped, because a student chooses the file's name.
fn shown(path: &Path) -> String {
    printable_line(&path.to_string_lossy())
}

fn about(path: &Path, what: &str, error: &std::io::Error) -> Stop {
    Stop::about(shown(path), format!("{what}: {}", files::reason(error)))
}

/// The files that were named, and the programs in the folders.
fn programs(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Stop> {
    let mut programs = Vec::new();
    for path in paths {
        let unreadable = |error| about(path, "cannot read it", &error);
        if !fs::metadata(path).map_err(unreadable)?.is_dir() {
            programs.push(path.clone());
            continue;
        }
        let found = runner::programs_in(path).map_err(unreadable)?;
        if found.is_empty() {
            return Err(Stop::about(shown(path), "there is no program in this folder"));
        }
        programs.extend(found);
    }
    Ok(programs)
}

/// Adds a file's mazes, unless the judge would not take them all.
pub fn add_mazes(suite: &mut Suite, loaded: &Loaded) -> Result<(), Stop> {
    let left_out = suite.add(loaded.mazes());
    if left_out.is_empty() {
        return Ok(());
    }
    let mut lines: Vec<String> = left_out.iter().take(20).map(|why| format!("{}: {why}", loaded.file)).collect();
    lines.push(format!("{}: every test must be valid for {}", loaded.file, suite.judge.label()));
    Err(Stop::Error(lines.join("\n")))
}

/// Writes `NAME.in`, `NAME.ans` and `NAME.out` for each failure. Programs of one name get a number.
fn save(rows: &[(String, &Outcome)], folder: &Path, console: &Console) -> Result<(), Stop> {
    let mut taken = HashSet::new();
    for (program, outcome) in rows {
        let Some(failure) = &outcome.failure else { continue };
        let name = Path::new(program).file_name().unwrap_or_default().to_string_lossy();
        let mut stem = name.to_string();
        for number in 2.. {
            if taken.insert(stem.to_lowercase()) {
                break;
            }
            stem = format!("{name}-{number}");
        }
        let path = |ending: &str| folder.join(format!("{stem}.{ending}"));
        for (ending, text) in [("in", &failure.input), ("ans", &failure.expected), ("out", &failure.got)] {
            deliver(&path(ending), text.as_bytes(), console)?;
        }
        console.warn(&format!("{program}: saved as {}", shown(&path("in"))));
    }
    Ok(())
}
