//! Exporting mazes, with what would be lost on show first.

use std::collections::HashSet;

use eframe::egui::{Label, RichText, ScrollArea, Ui};
use tr::tr;

use super::export_pages::Tab;
use super::{Flow, beside_preview, buttons};
use crate::app::context::ViewContext;
use crate::app::look::{judges, widgets};
use crate::app::previews::PreviewSlot;
use crate::base::shared::Shared;
use crate::base::words::{capitalised, counted, grouped};
use crate::editor::session::intent::{Export, ExportItem};
use crate::editor::session::{Session, Snapshot};
use crate::editor::{MazeEntry, Revision};
use crate::format::Format;
use crate::judge::Judge;
use crate::judge::export::{self, ExportError};
use crate::maze::Maze;

/// The mazes that go into a file.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub enum Which {
    #[default]
    Current,
    Selected,
    /// Those that no slide shows, such as the homework that goes with a lecture.
    OffSlides,
    All,
}

impl Which {
    /// The selection if there is one, and else all mazes if they are of one kind.
    pub fn suiting(session: &Session) -> Self {
        let kind = Judge::suiting(session.maze());
        if !session.view().picked.is_empty() {
            Self::Selected
        } else if session.document().mazes().all(|maze| Judge::suiting(maze) == kind) {
            Self::All
        } else {
            Self::Current
        }
    }

    /// As [`Self::suiting`], but it leaves out the mazes whose answers a class has seen on the slides.
    pub fn for_students(session: &Session) -> Self {
        let choices = Self::choices(session);
        [Self::Selected, Self::OffSlides].into_iter().find(|which| choices.contains(which)).unwrap_or(Self::All)
    }

    fn choices(session: &Session) -> Vec<Self> {
        let mut choices = vec![Self::Current];
        if !session.view().picked.is_empty() {
            choices.push(Self::Selected);
        }
        if !session.document().slides().is_empty() && !Self::OffSlides.mazes(session).is_empty() {
            choices.push(Self::OffSlides);
        }
        choices.push(Self::All);
        choices
    }

    pub fn mazes(self, session: &Session) -> Vec<Shared<Maze>> {
        let on_slides: HashSet<_> = session.document().slides().iter().map(|(id, _)| *id).collect();
        let is_taken = |entry: &&MazeEntry| match self {
            Self::Current => entry.id == session.document().current_id(),
            Self::Selected => entry.id == session.document().current_id() || session.view().picked.contains(&entry.id),
            Self::OffSlides => !on_slides.contains(&entry.id),
            Self::All => true,
        };
        session.document().entries().iter().filter(is_taken).map(|entry| entry.maze.clone()).collect()
    }

    pub fn choose(&mut self, session: &Session, ui: &mut Ui) {
        let count = session.document().entries().len();
        let picked = session.view().picked.len();
        if count == 1 {
            return;
        }
        widgets::segments(ui, self, &Self::choices(session), |which| match which {
            Self::Current => tr!("This maze"),
            Self::Selected => tr!("The {count} selected", count = picked),
            Self::OffSlides => tr!("Not on slides"),
            Self::All => tr!("All {mazes}", mazes = counted(count, "maze")),
        });
    }
}

pub struct ExportMazes {
    format: Format,
    which: Which,
    with_answers: bool,
    export: PreviewSlot<(Format, Which, Revision), Result<Shared<export::Export>, ExportError>>,
}

/// The preview shows this many bytes of the file.
const PREVIEWED_BYTES: usize = 6000;

impl ExportMazes {
    fn new(format: Format) -> Self {
        Self { format, which: Which::Current, with_answers: false, export: PreviewSlot::default() }
    }

    /// Which judge it is follows the session's choice.
    pub fn for_a_judge() -> Self {
        Self::new(Judge::Uva816.format())
    }

    pub fn in_any_format() -> Self {
        Self::new(Format::Grid)
    }

    fn is_for_judge(&self) -> bool {
        Judge::of(self.format).is_some()
    }

    fn controls(&mut self, cx: &mut ViewContext, ui: &mut Ui) {
        let session = cx.session;
        if self.is_for_judge() {
            judges::choice(cx, ui, 280.0, session.judge());
        } else {
            let formats: Vec<Format> = Format::ALL.into_iter().filter(|&format| Judge::of(format).is_none()).collect();
            widgets::choice(ui, &tr!("Format"), 280.0, &mut self.format, &formats, Format::label);
        }
        if self.format.holds_many() {
            self.which.choose(session, ui);
        }
        if self.is_for_judge() {
            ui.checkbox(&mut self.with_answers, tr!("Write the answers beside it, as .ans"));
        }
    }
}

fn file_preview(ui: &mut Ui, bytes: &[u8]) {
    let start = &bytes[..bytes.len().min(PREVIEWED_BYTES)];
    let is_text = !start.iter().any(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    let text = if is_text { String::from_utf8_lossy(start).into_owned() } else { counted(bytes.len(), "byte") };
    let height = ui.available_height() - 18.0;
    widgets::card(ui, "file", height, |ui| {
        ui.set_min_height(height);
        ScrollArea::horizontal().show(ui, |ui| ui.add(Label::new(RichText::new(text).monospace()).extend()));
    });
}

impl Tab for ExportMazes {
    fn opened(&mut self, session: &Session) {
        self.which = Which::suiting(session);
    }

    fn show(&mut self, cx: &mut ViewContext, ui: &mut Ui) -> Flow {
        let session = cx.session;
        if self.is_for_judge() {
            self.format = session.judge().format();
        }
        let format = self.format;
        let chosen = self.which;
        let which = if format.holds_many() { self.which } else { Which::Current };
        let revision = session.document().revision();
        let subject = (format, which, revision);
        let mazes = which.mazes(session);
        let (count, total) = (mazes.len(), session.document().entries().len());
        let slides = if which == Which::All { Snapshot::slides_of(session.document()) } else { Vec::new() };
        let preview = cx.preview(&self.export, subject, move |_, progress| {
            let export = export::Export::of_document(&mazes, &slides, format, progress).map(Shared::new);
            progress.check().map(|()| export)
        });
        let export = preview.current.map(|export| &**export);
        let settings = |ui: &mut Ui| {
            self.controls(cx, ui);
            if count < total {
                ui.label(tr!(
                    "The file holds only {count} of the {total} mazes.",
                    count = grouped(count),
                    total = grouped(total)
                ));
            }
            match export {
                Some(Ok(export)) => show_losses(ui, export),
                Some(Err(error)) => {
                    widgets::error(ui, capitalised(&error.to_string()));
                }
                None => {
                    ui.weak(tr!("Checking what the format can hold…"));
                    widgets::progress(ui, preview.progress);
                }
            }
        };
        let ready = export.and_then(|export| export.as_ref().ok());
        beside_preview(ui, settings, |ui| file_preview(ui, ready.map_or(&[], |export| export.bytes())));
        let ready = ready.filter(|_| (self.format, self.which) == (format, chosen));
        let label = if ready.is_some_and(|export| !export.losses().is_empty()) {
            tr!("Export anyway…")
        } else {
            tr!("Export…")
        };
        let with_answers = self.with_answers;
        let write = ready.cloned().map(|export| {
            move || Export::Choose(Shared::new(ExportItem::Mazes { export, format, with_answers, count, revision }))
        });
        buttons(cx, ui, label, write)
    }
}

fn show_losses(ui: &mut Ui, export: &export::Export) {
    let visuals = ui.visuals().clone();
    if export.losses().is_empty() {
        ui.label(tr!("No wall, sign or goal is lost, and the answers stay the same."));
    }
    for (title, lines, color) in [
        (tr!("This would be lost"), export.losses(), visuals.error_fg_color),
        (tr!("The judge would refuse"), &export.refusals, visuals.warn_fg_color),
        (tr!("This is left out, but changes no answer"), export.warnings(), visuals.weak_text_color()),
    ] {
        if !lines.is_empty() {
            ui.label(widgets::strong(ui, title).color(color));
            ui.label(RichText::new(lines.join("\n")).small());
        }
    }
}
