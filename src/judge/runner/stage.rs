//! Running a program again and again in the copy of its hand-in.

use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tr::tr;

use super::Error;
use super::build::Launch;
use super::process::{self, Room};
use super::workspace::Workspace;
use crate::base::progress::Progress;
use crate::judge::trial::{self, Ending, Limits, Outcome, Run, Suite, Verdict};

/// What one run may write to the files in its folder.
const FILE_LIMIT_MB: u64 = 64;

pub struct Stage<'a> {
    workspace: &'a Workspace<'a>,
    /// Where the program works.
    folder: PathBuf,
    input_file: PathBuf,
    suite: &'a Suite,
    time_limit: Duration,
    progress: &'a Progress,
    /// Whether the last run that wrote too much wrote it to files.
    has_filled_folder: Cell<bool>,
}

impl<'a> Stage<'a> {
    /// `folder` is a path within the hand-in.
    pub fn new(
        workspace: &'a Workspace<'a>,
        folder: &str,
        suite: &'a Suite,
        time_limit: Duration,
        progress: &'a Progress,
    ) -> Self {
        let folder = workspace.place_of(folder);
        let input_file = workspace.folder.join("input.txt");
        Self { workspace, folder, input_file, suite, time_limit, progress, has_filled_folder: Cell::new(false) }
    }

    /// The program's first argument, if it gets one.
    pub fn input_file(&self) -> Option<&Path> {
        self.suite.judge.gives_input_as_argument().then_some(&self.input_file)
    }

    pub fn examine(&self, launch: &Launch) -> Result<Outcome, Error> {
        let run = |input: &str, limits| self.run(launch, input, limits);
        let mut outcome = trial::examine(self.suite, self.time_limit, run, self.progress)?;
        if outcome.verdict == Verdict::OutputLimit && self.has_filled_folder.get() {
            outcome.summary = tr!("It wrote more than {size} MB to files.", size = FILE_LIMIT_MB);
        }
        Ok(outcome)
    }

    pub fn run(&self, launch: &Launch, input: &str, limits: Limits) -> Result<Run, Error> {
        if let Some(path) = self.input_file() {
            fs::write(path, input)?;
        }
        let room = Room { folder: &self.workspace.copy, bytes: self.workspace.fresh_size + (FILE_LIMIT_MB << 20) };
        let run = process::run(launch.command(&self.folder), input, limits, room, self.progress)?;
        if run.ending == Ending::OutputLimit {
            self.has_filled_folder.set(room.is_overfull());
        }
        self.workspace.refresh()?;
        Ok(Run { messages: self.workspace.shortened(&run.messages), ..run })
    }
}
