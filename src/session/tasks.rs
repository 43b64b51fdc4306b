//! Work that the user asked for. It runs while they go on, and its outcome comes back as an intent.

use std::time::Duration;

use tr::tr;

use super::Effect;
use super::intent::Intent;
use crate::jobs::{Job, State};
use crate::progress::Cancelled;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Reads a file, or fills the clipboard.
    Plain,
    /// Works something out about this document's mazes.
    Checking,
    /// Changes the document. Other intents wait for it.
    Editing,
    Saving,
    Exporting,
    /// Runs somebody's program, which must be killed before Turnwise ends.
    Testing,
}

impl Kind {
    /// Whether it must be waited for even once it has been cancelled.
    const fn is_seen_through(self) -> bool {
        matches!(self, Self::Saving | Self::Exporting | Self::Testing)
    }
}

pub struct Task {
    pub label: String,
    kind: Kind,
    job: Job<Result<Intent, Cancelled>>,
}

impl Task {
    pub fn fraction(&self) -> Option<f32> {
        self.job.progress.fraction()
    }

    pub fn age(&self) -> Duration {
        self.job.age()
    }

    pub fn is_testing(&self) -> bool {
        self.kind == Kind::Testing
    }

    /// Whether Esc stops it. So light a key must stop no write, and no test that one has turned away from.
    pub const fn yields_to_escape(&self, is_reviewing: bool) -> bool {
        match self.kind {
            Kind::Plain | Kind::Checking | Kind::Editing => true,
            Kind::Testing => is_reviewing,
            Kind::Saving | Kind::Exporting => false,
        }
    }
}

#[derive(Default)]
pub struct Tasks {
    running: Vec<Task>,
    finished: Vec<(Kind, Intent)>,
}

impl Tasks {
    pub fn add(&mut self, kind: Kind, label: String, job: Job<Result<Intent, Cancelled>>) {
        self.running.push(Task { label, kind, job });
    }

    pub fn latest(&self) -> Option<&Task> {
        self.running.last()
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.running.iter().any(|task| task.kind == kind)
    }

    pub fn is_editing(&self) -> bool {
        self.has(Kind::Editing)
    }

    /// Returns whether it is over. A write may be past stopping, and then tells its outcome.
    pub fn cancel_latest(&mut self) -> bool {
        self.running.last().inspect(|task| task.job.progress.cancel());
        self.running.pop_if(|task| !task.kind.is_seen_through()).is_some()
    }

    pub fn cancel_those_of_the_document(&mut self) {
        self.running.retain(|task| task.kind != Kind::Checking);
        self.running.iter().filter(|task| task.is_testing()).for_each(|task| task.job.progress.cancel());
    }

    /// What has finished: the edit, and the rest.
    pub fn take_outcomes(&mut self) -> (Option<Intent>, Vec<Intent>) {
        self.running.retain(|task| {
            match task.job.poll() {
                State::Running => return true,
                State::Done(Ok(outcome)) => self.finished.push((task.kind, outcome)),
                State::Done(Err(Cancelled)) => {
                    self.finished.push((Kind::Plain, Effect::Notify(tr!("Cancelled")).into()))
                }
                State::Crashed => {}
            }
            false
        });
        let edit = self.finished.extract_if(.., |(kind, _)| *kind == Kind::Editing).next();
        (edit.map(|(_, outcome)| outcome), self.finished.drain(..).map(|(_, outcome)| outcome).collect())
    }

    /// Waits for one task that must not be cut off, and stops programs. Returns whether there was one.
    pub fn wait_for_essential(&mut self) -> bool {
        self.running.retain(|task| task.kind == Kind::Editing || task.kind.is_seen_through());
        let Some(task) = self.running.pop() else { return false };
        if task.is_testing() {
            task.job.progress.cancel();
        }
        self.finished.extend(task.job.wait().and_then(Result::ok).map(|outcome| (task.kind, outcome)));
        true
    }
}
