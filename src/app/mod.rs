//! The window.

mod autosave;
mod bars;
mod canvas;
mod clipboard;
mod commands;
mod dialogs;
mod documents;
mod examples;
mod launch;
mod list;
mod modes;
mod opening;
mod paint;
mod panels;
mod picker;
mod present;
#[cfg(feature = "unstable-internals")]
pub mod rehearsal;
mod results;
mod saving;
mod stage;
mod style;
mod tasks;
#[cfg(test)]
mod tests;
mod widgets;

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::{self, Context, Ui};
pub use launch::run;

use crate::draw::{Overlay, Theme};
use crate::editor::{Document, Editor, Playback};
use crate::files::settings::Settings;
use crate::jobs::{Job, Wake};
use crate::judge::Judge;
use crate::maze::Cell;
use autosave::Autosave;
use canvas::Canvas;
use dialogs::Dialog;
use documents::Home;
use modes::{Mode, Presenting};
use results::Results;
use tasks::Task;

/// Something to do to the app later: when a task ends, or when a question is answered.
type Action = Box<dyn FnOnce(&mut App) + Send>;

/// What the window needs from the machine. Tests give it a folder of their own.
#[derive(Debug, Clone, Default)]
pub struct Surroundings {
    pub settings_file: Option<PathBuf>,
    pub drafts_folder: Option<PathBuf>,
    pub has_file_dialogs: bool,
}

pub struct App {
    ctx: Context,
    wake: Wake,
    surroundings: Surroundings,
    settings: Settings,
    /// The settings as they were last stored, and the job that stores them.
    stored_settings: (Settings, Option<Job<()>>),

    editor: Editor,
    home: Home,
    autosave: Autosave,
    results: Results,
    task: Option<Task>,

    mode: Mode,
    playback: Playback,
    played: modes::Played,
    presenting: Option<Presenting>,
    shown: Shown,
    review: Option<panels::Review>,

    /// The second is for the rival in a comparison.
    canvases: [Canvas; 2],
    forms: panels::Forms,
    list: list::State,
    dialogs: Vec<Box<dyn Dialog>>,
    /// A line for the status bar, and when it was said.
    notice: Option<(String, f64)>,
    pointed_cell: Option<Cell>,
    title: String,
    may_close: bool,
}

/// What the user has chosen to see.
#[derive(Default)]
struct Shown {
    routes: [bool; 3],
    overlay: Option<Overlay>,
    /// With none, the judge that suits the maze.
    judge: Option<Judge>,
    /// The cell cursor appears with the first key that moves it.
    cursor: bool,
    only_the_sign_ahead: bool,
}

impl App {
    pub fn new(ctx: &Context, surroundings: Surroundings, settings: Settings, file: Option<PathBuf>) -> Self {
        style::install(ctx, settings.theme);
        let waker = ctx.clone();
        let (name, mazes) = examples::first();
        let mut app = Self {
            ctx: ctx.clone(),
            wake: Arc::new(move || waker.request_repaint()),
            editor: Editor::new(Document::new(mazes)),
            home: Home::named(name),
            autosave: Autosave::default(),
            surroundings,
            stored_settings: (settings.clone(), None),
            settings,
            results: Results::default(),
            task: None,
            mode: Mode::Edit,
            playback: Playback::default(),
            played: None,
            presenting: None,
            shown: Shown::default(),
            review: None,
            canvases: Default::default(),
            forms: panels::Forms::default(),
            list: list::State::default(),
            dialogs: Vec::new(),
            notice: None,
            pointed_cell: None,
            title: String::new(),
            may_close: false,
        };
        app.show_suitable_routes();
        app.offer_drafts();
        file.into_iter().for_each(|file| app.open(file));
        app
    }

    fn theme(&self) -> Theme {
        let theme = if self.ctx.theme() == egui::Theme::Dark { Theme::DARK } else { Theme::LIGHT };
        if self.presenting.is_some() { theme.projected() } else { theme }
    }

    fn now(&self) -> f64 {
        self.ctx.input(|input| input.time)
    }

    fn notify(&mut self, text: impl Into<String>) {
        self.notice = Some((text.into(), self.now()));
    }

    /// Whether a task or a dialog has the document for now.
    fn is_held(&self) -> bool {
        self.task.is_some() || !self.dialogs.is_empty()
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        if !self.is_held() {
            self.take_dropped_files();
            self.take_keys();
        }
        self.keep_up();
        self.tick();
        if self.presenting.is_some() {
            present::show(self, ui);
        } else {
            bars::show(self, ui);
            list::show(self, ui);
            panels::show(self, ui);
            egui::CentralPanel::no_frame().show(ui, |ui| stage::show(self, ui));
        }
        dialogs::show(self);
        self.show_task();
        // What this frame's clicks changed is asked for now, so that its result wakes the window.
        self.keep_up();
        self.keep_draft();
        self.keep_title();
        self.keep_settings();
    }

    /// Stored as they change, so that they outlast a crash.
    fn keep_settings(&mut self) {
        if !self.ctx.input(|input| input.viewport().fullscreen.unwrap_or(false)) && self.presenting.is_none() {
            self.settings.window = (self.ctx.content_rect().size() * self.ctx.zoom_factor()).into();
        }
        let (stored, job) = &mut self.stored_settings;
        job.take_if(|job| job.poll().is_some());
        if let Some(path) =
            self.surroundings.settings_file.clone().filter(|_| job.is_none() && *stored != self.settings)
        {
            let settings = self.settings.clone();
            stored.clone_from(&settings);
            // Settings that cannot be kept are no reason to trouble anyone.
            *job = Some(Job::spawn(&self.wake, move |_| drop(settings.store(&path))));
        }
    }

    fn keep_up(&mut self) {
        self.keep_mode();
        self.request_results();
    }
}

impl eframe::App for App {
    /// Runs before each frame, and in place of it while the window is minimised.
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        self.finish_task();
        self.guard_closing();
        self.keep_draft();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        // A save is never dropped, even if the window is.
        if let Some(task) = self.task.take() {
            task.finish_if_essential();
        }
        self.leave_draft();
        self.stored_settings.1.take().and_then(Job::wait);
    }
}
