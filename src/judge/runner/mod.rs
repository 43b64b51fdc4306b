//! Building and running somebody's program under limits. This is no sandbox: it runs with the user's rights.

mod build;
mod c_family;
mod command;
mod find;
mod habits;
mod java;
mod languages;
mod process;
mod program;
mod project;
mod python;
mod rows;
mod sanitizer;
mod source;
mod stage;
mod submission;
#[cfg(test)]
mod tests;
mod workspace;

use std::path::Path;
use std::time::Duration;
use std::{fmt, io};

pub use command::RunCommand;
pub use find::{extensions, is_executable_on_disk};
pub use rows::test_all;
pub use submission::{Submission, holds_program};
use tr::tr;

use crate::base::progress::Cancelled;
use crate::format::files::reason;

/// The default limit on the CPU time of one run.
pub const TIME_LIMIT: Duration = Duration::from_secs(3);

/// How programs are run.
pub struct Settings {
    pub time_limit: Duration,
    /// Runs every program, whatever its language.
    pub command: Option<RunCommand>,
}

/// Why a program got no verdict.
#[derive(Debug, thiserror::Error)]
enum Error {
    Cancelled(#[from] Cancelled),
    NotAProgram,
    /// With sentences on what the hand-in holds.
    NothingToRun(String),
    ScriptWithCrlf,
    /// Such as one for another kind of processor.
    BadExecutable(io::Error),
    /// A compiler or interpreter that starts, but accepts no program at all.
    BrokenTool(&'static str),
    /// The compiler, the interpreter or the command that it needs.
    CannotStart(String, io::Error),
    Io(#[from] io::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Cancelled(_) => tr!("The test was cancelled."),
            Self::NotAProgram => tr!("It is neither an executable nor a source file in C, C++, Rust, Java or Python."),
            Self::NothingToRun(sentences) => sentences.clone(),
            Self::ScriptWithCrlf => tr!("This script has Windows line ends (CRLF). Save it with LF line ends."),
            Self::BrokenTool(tool) => {
                tr!("It needs {tool}, which fails even on an empty program. Install {tool} properly.", tool)
            }
            Self::CannotStart(tool, error)
                if error.kind() == io::ErrorKind::NotFound && Path::new(tool).is_relative() =>
            {
                tr!("It needs {tool}, which is not installed or not on the PATH.", tool)
            }
            Self::CannotStart(_, error) | Self::BadExecutable(error) => {
                tr!("It cannot be started: {reason}.", reason = reason(error))
            }
            Self::Io(error) => tr!("It cannot be tested: {reason}.", reason = reason(error)),
        })
    }
}

impl Error {
    /// Whether the teacher must put it right, and not the student.
    const fn is_fault_of_machine(&self) -> bool {
        matches!(self, Self::BrokenTool(_) | Self::CannotStart(..) | Self::Io(_))
    }
}
