//! Keeping a draft of unsaved changes, and offering back those of a window that was killed.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::App;
use super::dialogs::Ask;
use super::documents::{Home, file_name};
use super::opening::parse;
use crate::editor::Revision;
use crate::files;
use crate::files::recovery::Slot;
use crate::format::Format;
use crate::jobs::Job;
use crate::maze::Maze;
use crate::words::counted;

/// The least time between two drafts, in seconds.
const PAUSE: f64 = 1.0;
/// And after one that failed.
const RETRY: f64 = 15.0;

#[derive(Default)]
pub struct Autosave {
    /// Made by the first job that needs it.
    slot: Arc<Mutex<Option<Slot>>>,
    job: Option<Job<std::io::Result<()>>>,
    kept: Kept,
    not_before: f64,
}

#[derive(Default, PartialEq, Clone, Copy)]
enum Kept {
    #[default]
    Nothing,
    Draft(Revision),
    /// Whatever draft there is, it is not of this revision.
    Outdated,
}

impl Autosave {
    pub fn forget(&mut self) {
        if self.kept != Kept::Nothing {
            self.kept = Kept::Outdated;
        }
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }

    fn close(&mut self, discards: bool) {
        self.job.take().and_then(Job::wait);
        if let Some(slot) = self.slot.lock().ok().and_then(|mut slot| slot.take()).filter(|_| discards) {
            slot.discard();
        }
    }
}

impl App {
    pub(super) fn keep_draft(&mut self) {
        let Some(folder) = self.surroundings.drafts_folder.clone() else { return };
        if let Some(outcome) = self.autosave.job.as_ref().and_then(Job::poll) {
            self.autosave.job = None;
            let outcome = outcome.map_err(|crash| crash.to_string());
            if let Err(reason) = outcome.and_then(|stored| stored.map_err(|error| files::reason(&error)))
                && matches!(self.autosave.kept, Kept::Draft(_))
            {
                (self.autosave.kept, self.autosave.not_before) = (Kept::Outdated, self.now() + RETRY);
                self.notify(format!("Autosave failed: {reason}"));
            }
        }
        let (now, document) = (self.now(), self.editor.document());
        let wanted = if document.is_saved() { Kept::Nothing } else { Kept::Draft(document.revision()) };
        if wanted == self.autosave.kept || self.autosave.job.is_some() {
            return;
        } else if now < self.autosave.not_before && wanted != Kept::Nothing {
            return self.ctx.request_repaint_after(Duration::from_secs_f64(self.autosave.not_before - now));
        }
        let mazes = (wanted != Kept::Nothing).then(|| document.mazes().to_vec());
        let cells: usize = mazes.iter().flatten().map(|maze| maze.size().cells()).sum();
        let (slot, origin) = (Arc::clone(&self.autosave.slot), self.home.file.clone());
        // A huge document is written less often, to leave the disk and the processors some rest.
        (self.autosave.kept, self.autosave.not_before) = (wanted, now + PAUSE + cells as f64 / 5e6);
        self.autosave.job = Some(Job::spawn(&self.wake, move |progress| {
            let mut guard = slot.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
            let slot = match guard.take() {
                Some(slot) => guard.insert(slot),
                None => guard.insert(Slot::create(&folder)?),
            };
            let Some(mazes) = mazes else {
                slot.discard();
                return Ok(());
            };
            let mazes: Vec<&Maze> = mazes.iter().map(|maze| &**maze).collect();
            Format::Ron.encode(&mazes, progress).map_or(Ok(()), |ron| slot.store(&ron, origin.as_ref()))
        }));
    }

    /// A window that goes without its question having been answered leaves an up-to-date draft.
    pub(super) fn leave_draft(&mut self) {
        let is_wanted = !self.may_close && !self.editor.document().is_saved();
        if is_wanted {
            self.autosave.job.take().and_then(Job::wait);
            self.autosave.not_before = 0.0;
            self.keep_draft();
        }
        self.autosave.close(!is_wanted);
    }

    /// Offers the newest draft. The others wait until it is discarded, or for the next window.
    pub(super) fn offer_drafts(&mut self) {
        let Some(slot) = self.surroundings.drafts_folder.as_deref().and_then(|folder| Slot::orphans(folder).pop())
        else {
            return;
        };
        let name = slot.origin().map_or_else(|| "a document that was never saved".into(), |(path, _)| file_name(&path));
        let minutes = slot.written().and_then(|time| time.elapsed().ok()).map_or(0, |age| age.as_secs() as usize / 60);
        let when = match minutes {
            0 => "a moment".into(),
            1..120 => counted(minutes, "minute"),
            120..2880 => counted(minutes / 60, "hour"),
            _ => counted(minutes / 1440, "day"),
        };
        let ask = Ask::new("Recover unsaved work?", [format!("Turnwise stopped {when} ago with changes to {name}.")]);
        let slot = Arc::new(slot);
        let doomed = Arc::clone(&slot);
        let discard = move |app: &mut Self| {
            doomed.discard();
            app.offer_drafts();
        };
        self.open_dialog(
            ask.choice("Recover", |app| app.recover(slot)).choice("Discard", discard).choice("Later", |_| ()),
        );
    }

    fn recover(&mut self, slot: Arc<Slot>) {
        let (draft, origin) = (slot.draft(), slot.origin());
        let work = move |progress: &_| {
            let bytes = files::read(&draft).map_err(|error| files::reason(&error))?;
            parse(&bytes, progress).map_err(|(error, _)| format!("{}: {error}", draft.display()))
        };
        self.start("Recovering", work, move |app, outcome| match outcome {
            Ok(reading) => {
                app.set_document(
                    reading.into_mazes(),
                    origin.map_or_else(|| Home::named("Recovered"), |(path, stamp)| Home::at(path, stamp)),
                );
                app.editor.change(|document| document.mark_saved(None));
                // The draft stays where it is, and is this window's from now on.
                app.autosave.close(true);
                app.autosave.slot = Arc::new(Mutex::new(Arc::into_inner(slot)));
                app.autosave.kept = Kept::Outdated;
                app.notify("Recovered. Save it to keep it");
            }
            Err(reason) => app.open_dialog(Ask::notice("The draft cannot be read", [reason])),
        });
    }
}
