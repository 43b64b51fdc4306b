//! Exporting mazes, with what would be lost on show first.

use eframe::egui::{RichText, Ui};

use super::{Dialog, buttons, then};
use crate::app::documents::file_name;
use crate::app::{Action, App, widgets};
use crate::format::Format;
use crate::jobs::Live;
use crate::judge::{self, Export, ExportError, Judge};
use crate::maze::Maze;
use crate::shared::Shared;
use crate::words::{capitalised, counted};

pub struct ExportMazes {
    /// The document, which cannot change while the dialog is open.
    mazes: Shared<Vec<Shared<Maze>>>,
    format: Format,
    takes_all: bool,
    with_answers: bool,
    export: Live<(Format, bool), Result<Export, ExportError>>,
}

/// A format's label, and the ending of the file name that is suggested for it.
const fn face(format: Format) -> (&'static str, &'static str) {
    match format {
        Format::Ron => ("Turnwise (RON)", "-export.ron"),
        Format::Uva816 => ("UVa 816: Abbott's Revenge", ".in"),
        Format::Poj3083 => ("POJ 3083: Children of the Candy Corn", ".in"),
        Format::Grid => ("Grid of # and .", ".txt"),
        Format::Micromouse => ("Micromouse text", ".txt"),
        Format::Png => ("PNG of the walls", ".png"),
    }
}

impl ExportMazes {
    pub fn new(app: &App) -> Self {
        let (judge, mazes) = (app.judge(), app.editor.document().mazes());
        let takes_all = mazes.iter().all(|maze| Judge::suiting(maze) == judge);
        Self {
            mazes: Shared::new(mazes.to_vec()),
            format: judge.format(),
            takes_all,
            with_answers: false,
            export: Live::default(),
        }
    }
}

fn account(ui: &mut Ui, export: &Export) {
    let visuals = ui.visuals().clone();
    if export.losses().is_empty() {
        ui.label("No wall, sign or goal is lost, and the answers stay the same.");
    }
    for (title, lines, color) in [
        ("This would be lost", export.losses(), visuals.error_fg_color),
        ("The judge would refuse", &export.refusals, visuals.warn_fg_color),
        ("This goes unsaid", export.warnings(), visuals.weak_text_color()),
    ] {
        if !lines.is_empty() {
            ui.label(widgets::strong(ui, title).color(color));
            ui.label(RichText::new(lines.join("\n")).small());
        }
    }
}

impl Dialog for ExportMazes {
    fn title(&self) -> String {
        "Export mazes".into()
    }

    fn width(&self) -> f32 {
        500.0
    }

    fn show(&mut self, app: &App, ui: &mut Ui) -> Option<Action> {
        let document = app.editor.document();
        widgets::choice(ui, "Format", 320.0, &mut self.format, &Format::ALL, |format| face(format).0.into());
        let (format, count) = (self.format, document.mazes().len());
        if format.holds_many() && count > 1 {
            widgets::segments(ui, &mut self.takes_all, &[false, true], |all| {
                if all { format!("All {}", counted(count, "maze")) } else { "This maze".into() }
            });
        }
        if Judge::of(format).is_some() {
            ui.checkbox(&mut self.with_answers, "Write the answers beside it, as .ans");
        }
        let key = (format, self.takes_all && format.holds_many());
        let (mazes, current) = (self.mazes.clone(), document.current());
        self.export.request(&key, &app.wake, move |&(format, takes_all), progress| {
            let export =
                judge::export(if takes_all { &mazes[..] } else { &mazes[current..=current] }, format, progress);
            progress.check().map(|()| export)
        });
        let export = self.export.get(&key).cloned();
        widgets::card(ui, "account", 170.0, |ui| {
            ui.set_min_height(170.0);
            match export.as_deref() {
                Some(Ok(export)) => account(ui, export),
                Some(Err(error)) => {
                    drop(ui.colored_label(ui.visuals().error_fg_color, capitalised(&error.to_string())))
                }
                None => {
                    ui.ctx().request_repaint_after_secs(0.1);
                    let done = self.export.progress().and_then(|progress| progress.fraction()).unwrap_or(0.0);
                    ui.weak(format!("Checking what the format can hold… {:.0}%", 100.0 * done));
                }
            }
        });
        let ready = export.as_deref().and_then(|export| export.as_ref().ok());
        let label =
            if ready.is_some_and(|export| !export.losses().is_empty()) { "Export anyway…" } else { "Export…" };
        let (with_answers, name) =
            (self.with_answers && Judge::of(format).is_some(), format!("{}{}", app.home.stem(), face(format).1));
        buttons(ui, label, ready.is_some(), || {
            let export = export.clone();
            then(move |app| export.into_iter().for_each(|export| write(app, name.clone(), export, with_answers)))
        })
    }
}

fn write(app: &mut App, name: String, export: Shared<Result<Export, ExportError>>, with_answers: bool) {
    app.pick_to_write("Export", name, move |app, path| {
        let answer_path =
            path.with_extension(if path.extension().is_some_and(|end| end == "ans") { "out" } else { "ans" });
        let finish = move |app: &mut App, answer_path: Option<std::path::PathBuf>| {
            app.write_files(file_name(&path), move |_| {
                let export = export.as_ref().map_err(ToString::to_string)?;
                Ok([(path, export.bytes().to_vec())]
                    .into_iter()
                    .chain(answer_path.zip(export.answers.clone()))
                    .collect())
            });
        };
        if with_answers {
            app.confirm_replacing(answer_path, Box::new(|app, path| finish(app, Some(path))))
        } else {
            finish(app, None)
        }
    });
}
