//! Opening, importing and saving, and never losing work while doing so.

use std::path::{Path, PathBuf};

use eframe::egui::ViewportCommand;

use super::dialogs::{Ask, Repair};
use super::{Action, App, Results};
use crate::editor::{Document, Editor};
use crate::files::{self, Stamp};
use crate::format::{self, Diagnostic, Format, Reading, Tally};
use crate::maze::Maze;
use crate::progress::Progress;
use crate::shared::Shared;
use crate::words::{capitalised, counted};

/// A longer text is no pleasure to correct in a dialog.
const REPAIRABLE_BYTES: usize = 200_000;

/// Where the document came from.
#[derive(Debug, Clone)]
pub struct Home {
    pub name: String,
    /// The RON file that Save writes, and its state when it was last read or written.
    pub file: Option<(PathBuf, Option<Stamp>)>,
}

impl Home {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), file: None }
    }

    pub fn at(path: PathBuf, stamp: Option<Stamp>) -> Self {
        Self { name: file_name(&path), file: Some((path, stamp)) }
    }

    pub fn stem(&self) -> String {
        Path::new(&self.name).file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// Whether what is read replaces the document or joins it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Intake {
    Open,
    Import,
}

/// Why a text is no maze file, and the text if it can be corrected by hand.
pub type Unreadable = (Diagnostic, Option<String>);

pub fn parse(bytes: &[u8], progress: &Progress) -> Result<Reading, Unreadable> {
    let text = || (bytes.len() <= REPAIRABLE_BYTES).then(|| format::editable_text(bytes)).flatten();
    format::read_with(bytes, None, progress).map_err(|error| (error, text()))
}

impl App {
    pub(super) fn set_document(&mut self, mazes: Vec<Maze>, home: Home) {
        self.leave_mode();
        self.editor = Editor::new(Document::new(mazes));
        (self.home, self.review, self.results, self.shown.overlay) = (home, None, Results::default(), None);
        self.autosave.forget();
        self.settle_on_maze();
    }

    pub(super) fn add_mazes(&mut self, label: &'static str, mazes: Vec<Shared<Maze>>, at: usize) -> bool {
        let all = self.editor.document().mazes().iter().chain(&mazes);
        if let Err(limit) = Tally::check(all.map(|maze| maze.size())) {
            self.open_dialog(Ask::notice("The document is full", [format!("With these, {limit}.")]));
            return false;
        }
        self.editor.change(|document| document.insert(label, at, mazes));
        self.settle_on_maze();
        true
    }

    /// Does `then`, once any unsaved changes have been saved or given up.
    pub(super) fn when_saved(&mut self, then: impl FnOnce(&mut Self) + Send + Clone + 'static) {
        self.release();
        if self.editor.document().is_saved() {
            return then(self);
        }
        let after_saving = then.clone();
        let ask = Ask::new(format!("Save the changes to {}?", self.home.name), ["They will be lost otherwise."]);
        self.open_dialog(
            ask.choice("Save", |app| app.save(Box::new(after_saving))).choice("Don't save", then).cancel(),
        );
    }

    pub(super) fn open(&mut self, path: PathBuf) {
        self.load(path, Intake::Open);
    }

    pub(super) fn load(&mut self, path: PathBuf, intake: Intake) {
        let (name, source) = (file_name(&path), path.clone());
        let work = move |progress: &Progress| {
            let stamp = Stamp::of(&source);
            let bytes = files::read(&source).map_err(|error| (Diagnostic::new(files::reason(&error)), None))?;
            Ok((parse(&bytes, progress)?, stamp))
        };
        self.start(format!("Reading {name}"), work, move |app, outcome| match outcome {
            Ok((reading, stamp)) => {
                app.settings.remember(&path);
                // Only a RON file is saved back to. Any other must be exported to on purpose.
                let home = if reading.format() == Format::Ron { Home::at(path, stamp) } else { Home::named(name) };
                app.take_in(reading, home, intake);
            }
            Err(unreadable) => app.refuse(name, unreadable, intake),
        });
    }

    pub(super) fn take_in(&mut self, reading: Reading, home: Home, intake: Intake) {
        let (warnings, format, name) = (reading.warnings(), reading.format(), home.name.clone());
        let what = format!("{} from {name} ({format})", counted(reading.mazes().len(), "maze"));
        let mazes = reading.into_mazes();
        if intake == Intake::Open {
            self.set_document(mazes, home);
        } else if !self.add_mazes(
            "Import",
            mazes.into_iter().map(Shared::new).collect(),
            self.editor.document().mazes().len(),
        ) {
            return;
        }
        self.notify(format!("{} {what}", if intake == Intake::Open { "Opened" } else { "Added" }));
        self.list.warnings = warnings.iter().map(|warning| warning.in_file(&name, "")).collect();
    }

    pub(super) fn refuse(&mut self, name: String, (error, text): Unreadable, intake: Intake) {
        match text.filter(|text| !text.trim().is_empty()) {
            Some(text) => self.open_dialog(Repair::new(name, text, error, intake)),
            None => self.open_dialog(
                Ask::notice(format!("{name} cannot be read"), [error.in_file(&name, "")]).quoting(error.pointer()),
            ),
        }
    }

    pub(super) fn take_dropped_files(&mut self) {
        if let Some(path) = self.ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
            self.when_saved(|app| app.open(path));
        }
    }

    pub(super) fn save(&mut self, then: Action) {
        match self.home.file.clone() {
            Some((path, stamp)) => self.save_to(path, Some(stamp), then),
            None => self.save_as(then),
        }
    }

    pub(super) fn save_as(&mut self, then: Action) {
        self.pick_to_write("Save as", format!("{}.ron", self.home.stem()), |app, path| app.save_to(path, None, then));
    }

    /// With `expected`, a file that is no longer in that state is asked about first.
    fn save_to(&mut self, path: PathBuf, expected: Option<Option<Stamp>>, then: Action) {
        self.release();
        let (mazes, revision, target) =
            (self.editor.document().mazes().to_vec(), self.editor.document().revision(), path.clone());
        let work = move |progress: &Progress| {
            let bytes = crate::judge::export(&mazes, Format::Ron, progress).map_err(|error| error.to_string())?;
            if Stamp::of(&target).is_some_and(|found| expected.is_some_and(|expected| expected != Some(found))) {
                return Ok(None);
            }
            files::write(&target, bytes.bytes()).map_err(|error| files::reason(&error))?;
            Ok::<_, String>(Some(Stamp::of(&target)))
        };
        let name = file_name(&path);
        self.start_writing(format!("Saving {name}"), work, move |app, outcome| match outcome {
            Ok(Some(stamp)) => {
                app.settings.remember(&path);
                app.home = Home::at(path, stamp);
                app.editor.change(|document| document.mark_saved(Some(revision)));
                app.notify(format!("Saved {name}"));
                then(app);
            }
            Ok(None) => {
                let ask = Ask::new(
                    format!("{name} has changed on disk"),
                    ["Something else has written it since it was opened here."],
                );
                let ask = ask.choice("Save as…", |app| app.save_as(Box::new(|_| ())));
                app.open_dialog(ask.choice("Overwrite", |app| app.save_to(path, None, then)).cancel());
            }
            Err(reason) => {
                let lines = [
                    format!("{}.", capitalised(&reason)),
                    "The file on disk is as it was, and your changes are still here.".into(),
                ];
                app.open_dialog(
                    Ask::new(format!("{name} was not saved"), lines)
                        .choice("Save as…", |app| app.save_as(then))
                        .cancel(),
                );
            }
        });
    }

    /// Writes what `make` makes, each part to its own path.
    pub(super) fn write_files(
        &mut self,
        name: String,
        make: impl FnOnce(&Progress) -> Result<Vec<(PathBuf, Vec<u8>)>, String> + Send + 'static,
    ) {
        let work = |progress: &Progress| {
            let parts = make(progress)?;
            progress.check().map_err(|cancelled| cancelled.to_string())?;
            let write = |(path, bytes): &(PathBuf, Vec<u8>)| match files::write(path, bytes) {
                Ok(()) => Ok(file_name(path)),
                Err(error) => Err(format!("{}: {}", file_name(path), files::reason(&error))),
            };
            parts.iter().map(write).collect::<Result<Vec<_>, _>>()
        };
        self.start_writing(format!("Writing {name}"), work, move |app, outcome| match outcome {
            Ok(names) => app.notify(format!("Wrote {}", names.join(" and "))),
            Err(reason) if reason == crate::progress::Cancelled.to_string() => {
                app.notify("Cancelled: nothing was written")
            }
            Err(reason) => app.open_dialog(Ask::notice(format!("{name} was not written"), [reason])),
        });
    }

    pub(super) fn guard_closing(&mut self) {
        let is_safe = self.editor.document().is_saved() && self.task.is_none();
        if self.ctx.input(|input| input.viewport().close_requested()) && !self.may_close && !is_safe {
            self.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            if self.task.is_some() {
                return self.notify("Wait for the work in hand, or cancel it, before closing");
            }
            self.dialogs.clear();
            self.when_saved(|app| {
                app.may_close = true;
                app.ctx.send_viewport_cmd(ViewportCommand::Close);
            });
        }
    }

    pub(super) fn keep_title(&mut self) {
        let title =
            format!("{}{} – Turnwise", if self.editor.document().is_saved() { "" } else { "*" }, self.home.name);
        if title != self.title {
            self.ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}
