//! `test`: finding the smallest maze that breaks a program.

mod report;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;

use super::guard::{self, Guard};
use super::input::{Input, Loaded, ReadOptions};
use super::values::judges;
use super::{Audience, Console, Stop};
use crate::base::words::counted;
use crate::format::files::TakenNames;
use crate::judge::Judge;
use crate::judge::check::printable_line;
use crate::judge::runner::{self, Submission};
use crate::judge::trial::{self, Suite, TestedProgram};
use crate::solve::TurnOrder;
use crate::teach::feedback;

#[derive(Args)]
#[command(after_help = "This is no sandbox: a program runs with your rights, so test only what you would run.")]
pub struct Test {
    /// Source files in C, C++, Rust, Java or Python, executables, or folders and zip files of them
    #[arg(required = true, value_name = "PROGRAM")]
    programs: Vec<PathBuf>,
    /// Whose problem they solve, by name or as a RON file
    #[arg(long, value_parser = judges())]
    judge: Judge,
    /// Try this file's mazes too; may be repeated
    #[arg(long, value_name = "FILE")]
    tests: Vec<PathBuf>,
    /// How much CPU time one run may take [default: 3]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The seed of the hostile set
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Also fail a program on doubtful input, where a move of UVa 816 leaves the 9×9 board
    #[arg(long)]
    strict: bool,
    /// Run each program with this command, such as ruby. The path comes last, or in place of the word {}
    #[arg(long, value_name = "COMMAND")]
    run: Option<runner::RunCommand>,
    /// Save a page of feedback for each student in this folder, and each shrunk input with its answers
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[command(flatten)]
    guard: Guard,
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
    let mut submissions = Vec::new();
    for path in &args.programs {
        guard::note_read(path);
        let found = Submission::all_at(path.to_string_lossy().into_owned(), path, &console.progress);
        submissions.extend(found.map_err(|error| Stop::unread(shown(path), &error))?);
    }
    let mut suite = Suite::new(args.judge, args.seed);
    suite.is_strict = args.strict;
    for file in &args.tests {
        let input = Input { file: file.clone(), turn_order: TurnOrder::default(), options: ReadOptions::default() };
        add_mazes(&mut suite, &input.load_for(Some(args.judge), console)?)?;
    }
    if let Some(folder) = &args.save {
        fs::create_dir_all(folder).map_err(|error| Stop::unwritten(shown(folder), &error))?;
    }

    // A program has a process group of its own, so Ctrl+C does not reach it. We stop it by cancelling.
    let progress = console.progress.clone();
    ctrlc::set_handler(move || progress.cancel()).map_err(Stop::error)?;
    let time_limit = args.time_limit.unwrap_or(runner::TIME_LIMIT);
    let settings = runner::Settings { time_limit, command: args.run.clone() };
    let mut rows = runner::test_all(&submissions, &suite, &settings, &console.progress)?;
    for row in &mut rows {
        guard::note_read(Path::new(&row.name));
        row.name = printable_line(&row.name);
    }
    // A student who hands in no program has failed. A user who names nothing else has given a wrong argument.
    let is_lone_argument = matches!(submissions[..], [Submission::InPlace { .. } | Submission::Empty(_)]);
    let is_error = |row: &TestedProgram| row.is_blocked || (is_lone_argument && row.outcome.is_err());

    let text = match &rows[..] {
        _ if args.json => rows.iter().map(report::json).collect(),
        _ if args.csv => String::from_utf8_lossy(&trial::csv(&rows)).into_owned(),
        [TestedProgram { name, outcome: Ok(outcome), .. }] => report::full(name, outcome, args.judge),
        [row] if is_error(row) => String::new(),
        _ => report::table(&rows),
    };
    let audience = Audience::programs_if(args.json || args.csv);
    let verdict = console.print_verdict(&text, audience, rows.iter().all(TestedProgram::is_accepted));
    if let Some(folder) = &args.save {
        save_failures(&rows, folder, &args.guard, console)?;
        save_feedback(&rows, args.judge, folder, &args.guard, console)?;
    }
    let untested = rows.iter().filter(|row| is_error(row));
    let errors: Vec<String> = untested.map(|row| format!("{}: {}", row.name, row.summary())).collect();
    if errors.is_empty() { verdict } else { Err(Stop::Error(errors.join("\n"))) }
}

/// The path with its control codes escaped, because a student chooses the file's name.
fn shown(path: &Path) -> String {
    printable_line(&path.to_string_lossy())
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

fn save_feedback(
    rows: &[TestedProgram],
    judge: Judge,
    folder: &Path,
    guard: &Guard,
    console: &Console,
) -> Result<(), Stop> {
    let pages = feedback::pages(rows, judge);
    for (name, page) in &pages {
        guard.write(&folder.join(name), page, console)?;
    }
    console.warn(&format!("{}: saved {} of feedback", shown(folder), counted(pages.len(), "page")));
    Ok(())
}

/// Writes `NAME.in`, `NAME.ans` and `NAME.out` for each failure. Programs of one name get a number.
fn save_failures(rows: &[TestedProgram], folder: &Path, guard: &Guard, console: &Console) -> Result<(), Stop> {
    let mut taken = TakenNames::default();
    for row in rows {
        let Some(failure) = row.failure() else { continue };
        let program = &row.name;
        // A whole class may call its programs `main.cpp`.
        let is_whole_hand_in = row.file_name() == printable_line(&row.own_name());
        let prefix = if is_whole_hand_in { String::new() } else { feedback::file_stem(&row.own_name()) + "-" };
        let stem = taken.unused(&(prefix + &row.file_name()));
        let path = |ending: &str| folder.join(format!("{stem}.{ending}"));
        let texts = [("in", &failure.input), ("ans", &failure.expected), ("out", &failure.got)];
        // The three files belong together, so none is written if one is refused.
        for (ending, _) in texts {
            guard.check(&path(ending))?;
        }
        for (ending, text) in texts {
            guard.write(&path(ending), text.as_bytes(), console)?;
        }
        console.warn(&format!("{program}: saved as {}", shown(&path("in"))));
    }
    Ok(())
}
