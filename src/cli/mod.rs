//! The command line. Each command has a file. The doc comments on the arguments are the help text and the man page.

mod analyze;
mod batch;
mod check;
mod console;
mod convert;
mod generate;
mod guard;
mod input;
mod mark;
mod output;
mod package;
mod render;
mod solve;
mod test;
mod trace;
mod validate;
mod values;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, Parser, Subcommand};
use console::{Audience, Console};

/// A maze editor and solver for Abbott's Revenge (UVa 816) and Children of the Candy Corn (POJ 3083)
#[derive(Parser)]
#[command(name = "turnwise", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "A FILE, OUT or ANSWER of - is standard input or output.\n\
    Exit status: 0 done, 1 a negative verdict of validate, check or test, 2 an error.")]
struct Arguments {
    /// Open this file in the editor
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

/// Declares the commands. Each row has the help text and the type of the arguments, whose module must have a `run`.
macro_rules! commands {
    ($($(#[$attribute:meta])* $module:ident::$arguments:ident,)*) => {
        #[derive(Subcommand)]
        enum Command {
            $($(#[$attribute])* $arguments($module::$arguments),)*
            /// Print completions for a shell
            Completions { shell: clap_complete::Shell },
            /// Write the man pages into a folder
            #[command(hide = true)]
            Man { folder: PathBuf },
        }

        fn run(command: Command, console: &Console) -> Result<(), Stop> {
            match command {
                $(Command::$arguments(arguments) => $module::run(&arguments, console),)*
                Command::Completions { shell } => print_completions(shell, console),
                Command::Man { folder } => Ok(clap_mangen::generate_to(Arguments::command(), folder)?),
            }
        }
    };
}

commands! {
    /// Print a judge file's answer, or a summary of any other
    solve::Solve,
    /// Write a file's mazes in another format
    convert::Convert,
    /// List what a judge would refuse, and what had to be repaired
    validate::Validate,
    /// Draw a figure: .svg, .png, .pdf, .gif for the search, or .html for a web page
    render::Render,
    /// Measure each maze as a puzzle
    analyze::Analyze,
    /// Print the order in which an algorithm visits the states
    trace::Trace,
    /// Mark the homework codes in a form's CSV or a folder of files
    mark::Mark,
    /// Make mazes from a seed
    generate::Generate,
    /// Judge a program's output; with none, list the usual mistakes that the file would catch
    check::Check,
    /// Run programs, find the smallest maze that breaks each, and say why
    test::Test,
    /// Write a problem package for a judging system
    package::Package,
}

/// Why a command did not end with status 0.
#[derive(Debug)]
pub enum Stop {
    /// `validate`, `check` or `test` said no, and has said why.
    Verdict,
    Error(String),
    ClosedPipe,
}

impl Stop {
    fn error(message: impl std::fmt::Display) -> Self {
        Self::about("turnwise", message)
    }

    fn about(subject: impl std::fmt::Display, message: impl std::fmt::Display) -> Self {
        Self::Error(format!("{subject}: {message}"))
    }

    fn unread(file: impl std::fmt::Display, error: &std::io::Error) -> Self {
        Self::about(file, format!("cannot read it: {}", crate::format::files::reason(error)))
    }

    fn unwritten(file: impl std::fmt::Display, error: &std::io::Error) -> Self {
        Self::about(file, format!("cannot write it: {}", crate::format::files::reason(error)))
    }
}

impl From<std::io::Error> for Stop {
    fn from(error: std::io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::error(format!("cannot write: {}", crate::format::files::reason(&error))),
        }
    }
}

impl From<crate::base::progress::Cancelled> for Stop {
    fn from(cancelled: crate::base::progress::Cancelled) -> Self {
        Self::error(cancelled)
    }
}

/// Runs the command that the arguments name. With none, it calls `open_editor` with the file to open.
pub fn main<E: std::fmt::Display>(open_editor: impl FnOnce(Option<PathBuf>) -> Result<(), E>) -> ExitCode {
    let outcome = refuse_unknown_word().and_then(|()| match parse_arguments()? {
        Arguments { command: Some(command), .. } => run(command, &Console::new()),
        Arguments { file, .. } => open_editor(file).map_err(Stop::error),
    });
    match outcome {
        Ok(()) | Err(Stop::ClosedPipe) => ExitCode::SUCCESS,
        Err(Stop::Verdict) => ExitCode::from(1),
        Err(Stop::Error(message)) => {
            console::print_error(&message);
            ExitCode::from(2)
        }
    }
}

fn parse_arguments() -> Result<Arguments, Stop> {
    let has_control_codes = || std::env::args_os().any(|word| word.to_string_lossy().contains(char::is_control));
    match Arguments::try_parse() {
        Ok(arguments) => Ok(arguments),
        // clap quotes a wrong argument as it is, so this message has to go through the console.
        Err(error) if error.use_stderr() && has_control_codes() => {
            Err(Stop::Error(error.to_string().trim_end().to_owned()))
        }
        Err(error) => error.exit(),
    }
}

/// Reports a mistyped command. This is a separate check, because clap takes any first word for a file to open.
fn refuse_unknown_word() -> Result<(), Stop> {
    let Some(word) = std::env::args_os().nth(1).map(PathBuf::from) else { return Ok(()) };
    let commands = Command::augment_subcommands(clap::Command::new("turnwise"));
    let error = match commands.try_get_matches_from([Path::new("turnwise"), &word]) {
        Err(error) if error.kind() == clap::error::ErrorKind::InvalidSubcommand && !word.exists() => error,
        _ => return Ok(()),
    };
    // clap puts its best suggestion last.
    let hint = match error.get(ContextKind::SuggestedSubcommand) {
        Some(ContextValue::Strings(names)) if let Some(name) = names.last() => {
            format!("did you mean `turnwise {name}`?")
        }
        _ => "see `turnwise --help`".to_owned(),
    };
    Err(Stop::error(format!("{} is neither a file nor a command: {hint}", word.display())))
}

fn print_completions(shell: clap_complete::Shell, console: &Console) -> Result<(), Stop> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "turnwise", &mut script);
    console.print(&script, Audience::Programs)
}
