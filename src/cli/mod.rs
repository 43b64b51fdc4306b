//! The command line, a file to a command. The comments on its grammar are the help text and the man page.

mod analyze;
mod batch;
mod check;
mod console;
mod convert;
mod generate;
mod input;
mod output;
mod render;
mod solve;
mod validate;
mod values;

use std::io::ErrorKind;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use console::Console;

/// A maze editor and solver for Abbott's Revenge (UVa 816) and Children of the Candy Corn (POJ 3083)
#[derive(Parser)]
#[command(name = "turnwise", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "A FILE, OUT or ANSWER of - is standard input or output.\n\
    Exit status: 0 done, 1 a negative verdict of validate or check, 2 an error.")]
struct Arguments {
    /// Open this file in the editor
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Print a judge file's answer, or a summary of any other
    Solve(solve::Solve),
    /// Write a file's mazes in another format
    Convert(convert::Convert),
    /// List what a judge would refuse, and what had to be repaired
    Validate(validate::Validate),
    /// Draw a figure: .svg, .png, .pdf, or .gif for the search
    Render(render::Render),
    /// Measure each maze as a puzzle
    Analyze(analyze::Analyze),
    /// Make mazes from a seed
    Generate(generate::Generate),
    /// Judge a program's output; with none, list the usual mistakes that the file would catch
    Check(check::Check),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Write the man pages into a folder
    #[command(hide = true)]
    Man { folder: PathBuf },
}

/// Why a command did not end with status 0.
#[derive(Debug)]
pub enum Stop {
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
        Command::Solve(args) => solve::run(&args, console),
        Command::Analyze(args) => analyze::run(&args, console),
        Command::Validate(args) => validate::run(&args, console),
        Command::Check(args) => check::run(&args, console),
        Command::Convert(args) => convert::run(&args, console),
        Command::Generate(args) => generate::run(&args, console),
        Command::Render(args) => render::run(&args, console),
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
