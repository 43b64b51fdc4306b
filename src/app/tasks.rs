//! Work that the user asked for and waits for. There is one such task at a time, and the document
//! does not change under it. One that takes a while shows its progress and can be cancelled.

use std::time::Duration;

use eframe::egui::{self, Id, Modal, ProgressBar};

use super::dialogs::Ask;
use super::{Action, App};
use crate::editor::Edit;
use crate::jobs::Job;
use crate::progress::{Progress, to_completion};
use crate::shared::Shared;

const PATIENCE: Duration = Duration::from_millis(250);
/// An edit to a maze of up to this many cells takes less than a frame, and is made at once.
const INSTANT: usize = 1 << 14;

pub struct Task {
    label: String,
    job: Job<Action>,
    /// Whether it writes a file, and so must be seen through to its end.
    is_essential: bool,
}

impl Task {
    pub fn finish_if_essential(self) {
        if self.is_essential {
            self.job.wait();
        }
    }
}

impl App {
    /// Runs `work` on a worker, and then `then` here, unless it was cancelled.
    pub(super) fn start<T: Send + 'static>(
        &mut self,
        label: impl Into<String>,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        self.spawn(label.into(), false, work, then);
    }

    /// As [`Self::start`], but `then` learns the outcome even if Cancel came too late to stop it.
    pub(super) fn start_writing<T: Send + 'static>(
        &mut self,
        label: impl Into<String>,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        self.spawn(label.into(), true, work, then);
    }

    fn spawn<T: Send + 'static>(
        &mut self,
        label: String,
        is_essential: bool,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        if self.task.is_some() {
            return self.notify(format!("{label} has to wait: try again in a moment"));
        }
        let job = Job::spawn(&self.wake, |progress| {
            let outcome = work(progress);
            Box::new(move |app: &mut Self| then(app, outcome)) as Action
        });
        self.task = Some(Task { label, job, is_essential });
    }

    pub(super) fn apply(&mut self, edit: Edit) {
        let (maze, label, selects) = (self.editor.document().maze().clone(), edit.label, edit.selects);
        let (position, revision) = (self.editor.document().current(), self.editor.document().revision());
        let commit = move |app: &mut Self, maze| {
            if app.editor.document().revision() == revision {
                app.editor.selection = selects.or(app.editor.selection);
                app.editor.change(|document| {
                    document.select(position);
                    document.replace(label, Shared::new(maze));
                });
            }
        };
        if maze.size().cells().max(selects.map_or(0, |area| area.size().cells())) <= INSTANT {
            commit(self, to_completion(|progress| edit.apply(&maze, progress)));
        } else {
            self.start(
                label,
                move |progress| edit.apply(&maze, progress),
                move |app, maze| maze.into_iter().for_each(|maze| commit(app, maze)),
            );
        }
    }

    pub(super) fn finish_task(&mut self) {
        if let Some(outcome) = self.task.as_ref().and_then(|task| task.job.poll()) {
            let label = self.task.take().map(|task| task.label).unwrap_or_default();
            match outcome {
                Ok(then) => then(self),
                Err(crash) => self.open_dialog(Ask::notice(format!("{label} failed"), [crash.to_string()])),
            }
        }
    }

    pub(super) fn show_task(&mut self) {
        let Some(task) = &self.task else { return };
        self.ctx.request_repaint_after(Duration::from_millis(100));
        if task.job.age() < PATIENCE {
            return;
        }
        let modal = Modal::new(Id::unique("task")).frame(super::dialogs::frame(&self.ctx)).show(&self.ctx, |ui| {
            ui.set_width(320.0);
            ui.add(egui::Label::new(format!("{}…", task.label)).truncate());
            match task.job.progress.fraction() {
                Some(fraction) => ui.add(ProgressBar::new(fraction).desired_height(8.0)).accessible_name("Progress"),
                None => ui.weak(format!("{} s", task.job.age().as_secs())),
            };
            ui.button("Cancel").clicked() || ui.input(|input| input.key_pressed(egui::Key::Escape))
        });
        if modal.inner {
            task.job.progress.cancel();
            if !task.is_essential {
                self.task = None;
                self.notify("Cancelled");
            }
        }
    }
}
