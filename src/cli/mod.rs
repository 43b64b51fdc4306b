//! The command line.

mod args;
mod console;
mod input;
mod reports;
mod verdicts;
mod writers;

use std::io::ErrorKind;
use std::path::PathBuf;
use std::process::ExitCode;

use args::{Arguments, Command};
use clap::{CommandFactory, Parser};
use console::Console;

/// Why a command did not end with status 0.
#[derive(Debug)]
enum Stop {
    /// `validate` or `check` said no, and has said why.
    Verdict,
    Error(String),
    ClosedPipe,
}

impl Stop {
    fn error(message: impl std::fmt::Display) -> Self {
        Self::Error(format!("turnwise: {message}"))
    }
}

impl From<std::io::Error> for Stop {
    fn from(error: std::io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::error(format!("cannot write: {}", crate::files::reason(&error))),
        }
    }
}

impl From<crate::progress::Cancelled> for Stop {
    fn from(cancelled: crate::progress::Cancelled) -> Self {
        Self::error(cancelled)
    }
}

/// Runs the `turnwise` program. It is public only for the binary's sake, and promises nothing.
pub fn main() -> ExitCode {
    let Arguments { file, command } = Arguments::parse();
    let outcome = match command {
        Some(command) => run(command, &Console::new()),
        None => match file.as_ref().filter(|file| !file.exists()) {
            Some(file) => {
                Err(Stop::error(format!("{} is neither a file nor a command: see `turnwise --help`", file.display())))
            }
            None => open_editor(file),
        },
    };
    match outcome {
        Ok(()) | Err(Stop::ClosedPipe) => ExitCode::SUCCESS,
        Err(Stop::Verdict) => ExitCode::from(1),
        Err(Stop::Error(message)) => {
            console::complain(&message);
            ExitCode::from(2)
        }
    }
}

fn run(command: Command, console: &Console) -> Result<(), Stop> {
    match command {
        Command::Solve(args) => reports::solve(&args, console),
        Command::Analyze(args) => reports::analyze(&args, console),
        Command::Validate(args) => verdicts::validate(&args, console),
        Command::Check(args) => verdicts::check(&args, console),
        Command::Convert(args) => writers::convert(&args, console),
        Command::Generate(args) => writers::generate(&args, console),
        Command::Render(args) => writers::render(&args, console),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "turnwise", &mut script);
            console.print(&script)
        }
        Command::Man { folder } => Ok(clap_mangen::generate_to(Arguments::command(), folder)?),
    }
}

#[cfg(feature = "gui")]
fn open_editor(file: Option<PathBuf>) -> Result<(), Stop> {
    crate::app::run(file).map_err(Stop::error)
}

#[cfg(not(feature = "gui"))]
fn open_editor(_: Option<PathBuf>) -> Result<(), Stop> {
    Err(Stop::error("this build has no editor: see `turnwise --help`, or install it with the `gui` feature"))
}
