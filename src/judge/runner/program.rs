//! Building and testing one program.

use std::path::Path;

use super::build::{BuildContext, BuildError, Built, Launch};
use super::languages::Family;
use super::project::{Entry, Project, folder_of};
use super::stage::Stage;
use super::workspace::Workspace;
use super::{Error, Settings, find, habits, sanitizer};
use crate::base::progress::Progress;
use crate::judge::trial::{Outcome, Suite, Verdict};

/// What every program of one test is held to. Whatever a program started is gone when its test returns.
pub struct Tester<'a> {
    pub suite: &'a Suite,
    pub settings: &'a Settings,
    pub progress: &'a Progress,
}

impl Tester<'_> {
    /// Tests one program of a hand-in, on a copy of the hand-in's files.
    pub fn test(&self, project: &Project, entry: Entry) -> Result<Outcome, Error> {
        let workspace = Workspace::new(&project.files)?;
        let stage =
            Stage::new(&workspace, folder_of(entry.path()), self.suite, self.settings.time_limit, self.progress);
        match entry {
            Entry::Source(entry) if self.settings.command.is_none() => {
                let context = BuildContext { project, entry, workspace: &workspace, progress: self.progress };
                self.build_and_test(&context, &stage)
            }
            _ => self.test_unbuilt(&workspace.place_of(entry.path()), &stage),
        }
    }

    /// Tests a file that stays where it is. It still works in a folder of its own.
    pub fn test_in_place(&self, path: &Path) -> Result<Outcome, Error> {
        if self.settings.command.is_none() && !find::is_executable_on_disk(path) {
            return Err(Error::NotAProgram);
        }
        let workspace = Workspace::new(&[])?;
        self.test_unbuilt(path, &Stage::new(&workspace, "", self.suite, self.settings.time_limit, self.progress))
    }

    fn test_unbuilt(&self, path: &Path, stage: &Stage) -> Result<Outcome, Error> {
        if let Some(command) = &self.settings.command {
            return stage.examine(&command.launch(path, stage.input_file()));
        }
        if find::is_script_with_crlf(path) {
            return Err(Error::ScriptWithCrlf);
        }
        match stage.examine(&Launch::of(path).with(stage.input_file())) {
            Err(Error::CannotStart(_, error)) => Err(Error::BadExecutable(error)),
            outcome => outcome,
        }
    }

    fn build_and_test(&self, context: &BuildContext, stage: &Stage) -> Result<Outcome, Error> {
        let entry = context.entry;
        let advised = |mut outcome: Outcome| {
            if entry.language.family == Family::C {
                for advice in habits::advice(&entry.code, &context.binary(), &outcome) {
                    outcome.summary += &format!(" {advice}");
                }
            }
            outcome
        };
        let Built { launch, compiler } = match entry.language.for_code(&entry.code).build(context) {
            Ok(built) => built,
            Err(BuildError::Rejected(messages)) => {
                return Ok(advised(Outcome::not_compiled(&context.workspace.shortened(&messages))));
            }
            Err(BuildError::Error(error)) => return Err(error),
        };
        let mut outcome = stage.examine(&launch.with(stage.input_file()))?;
        let (Some(compiler), Some(failure)) = (compiler, &outcome.failure) else { return Ok(outcome) };

        let findings = sanitizer::inspect(context, compiler, stage, &failure.input, self.settings.time_limit)?;
        outcome.notes.splice(0..0, findings.warnings);
        match findings.fault {
            // The summary is all that a table shows, and of a crash it says little else.
            Some(fault) if outcome.verdict == Verdict::Crash => outcome.summary += &format!(" {fault}"),
            Some(fault) => outcome.notes.insert(0, fault),
            None => {}
        }
        Ok(advised(outcome))
    }
}
