//! The document as a whole: where it came from, and never closing it with work unsaved.

use std::path::{Path, PathBuf};

use eframe::egui::ViewportCommand;

use super::dialogs::Ask;
use super::{App, Results};
use crate::editor::{Document, Editor, Playback};
use crate::files::{Origin, Stamp};
use crate::format::Tally;
use crate::maze::Maze;
use crate::shared::Shared;

/// Where the document came from.
#[derive(Debug, Clone)]
pub struct Home {
    pub name: String,
    /// The RON file that Save writes.
    pub file: Option<Origin>,
}

impl Home {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), file: None }
    }

    pub fn at(path: PathBuf, stamp: Option<Stamp>) -> Self {
        Self { name: file_name(&path), file: Some((std::path::absolute(&path).unwrap_or(path), stamp)) }
    }

    pub fn stem(&self) -> String {
        Path::new(&self.name).file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

impl App {
    pub(super) fn set_document(&mut self, mazes: Vec<Maze>, home: Home) {
        self.leave_mode();
        self.editor = Editor::new(Document::new(mazes));
        (self.home, self.review, self.results, self.shown.overlay) = (home, None, Results::default(), None);
        self.playback = Playback::default();
        self.list.warnings.clear();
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

    pub(super) fn guard_closing(&mut self) {
        let is_safe = self.editor.document().is_saved() && self.task.is_none();
        if self.ctx.input(|input| input.viewport().close_requested()) && !self.may_close && !is_safe {
            self.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            if self.task.is_some() {
                return self.notify("Wait for the work in hand, or cancel it, before closing");
            }
            self.ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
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
