//! Copy and paste. Everything but a picture travels as text, so it works between windows too.

use eframe::egui::ColorImage;

use super::App;
use super::dialogs::Ask;
use super::documents::Home;
use super::opening::{Intake, parse};
use crate::editor::{Edit, Tool};
use crate::format::Format;
use crate::judge;
use crate::solve::Puzzle;
use crate::words::capitalised;

/// A maze of this name is a piece to paste into the current maze, not one to add.
const PIECE: &str = "Turnwise selection";

impl App {
    /// Copies the selection, or with none, the whole maze.
    pub(super) fn copy(&mut self, and_clear: bool) {
        let (maze, selection) = (self.editor.maze().clone(), self.editor.selection);
        let work = move |progress: &_| {
            let Some(area) = selection else { return Format::Ron.encode(&[&maze], progress) };
            let mut piece = maze.cropped(area, progress)?;
            piece.set_name(PIECE);
            piece.set_note("");
            Format::Ron.encode(&[&piece], progress)
        };
        self.start("Copying", work, move |app, bytes| {
            let Ok(bytes) = bytes else { return };
            app.copy_text(&bytes, if selection.is_some() { "the selection" } else { "the maze" });
            selection.filter(|_| and_clear).into_iter().for_each(|area| app.apply(Edit::clear(area)));
        });
    }

    fn copy_text(&mut self, bytes: &[u8], what: &str) {
        self.ctx.copy_text(String::from_utf8_lossy(bytes).into_owned());
        self.notify(format!("Copied {what}"));
    }

    pub(super) fn paste(&mut self, text: String) {
        self.take_text(text, "the pasted text".into(), Intake::Import);
    }

    pub(super) fn take_text(&mut self, text: String, name: String, intake: Intake) {
        self.start(
            format!("Reading {name}"),
            move |progress| parse(text.as_bytes(), progress),
            move |app, outcome| match outcome {
                Ok(reading) if matches!(reading.mazes(), [piece] if piece.name() == PIECE) => {
                    app.editor.tool = Tool::Select;
                    app.notify("Pasted. Drag it to move it");
                    app.apply(Edit::paste(reading.into_mazes().remove(0), app.editor.target().first));
                }
                Ok(reading) => {
                    app.take_in(reading, Home::named(name), intake);
                    if intake == Intake::Open {
                        // The corrections exist nowhere else.
                        app.editor.change(|document| document.mark_saved(None));
                    }
                }
                Err(unreadable) => app.refuse(name, unreadable, intake),
            },
        );
    }

    pub(super) fn copy_judge_text(&mut self) {
        let (maze, judge) = (self.editor.maze().clone(), self.judge());
        let what = format!("the maze as {} input", judge.label());
        self.start(
            "Copying",
            move |progress| judge::export(&[maze], judge.format(), progress),
            move |app, export| match export {
                Ok(export) if export.losses().is_empty() => app.copy_text(export.bytes(), &what),
                Ok(export) => {
                    let ask =
                        Ask::new(format!("{} cannot hold all of this maze", judge.label()), export.losses().to_vec());
                    app.open_dialog(
                        ask.choice("Copy anyway", move |app| app.copy_text(export.bytes(), &what)).cancel(),
                    );
                }
                Err(error) => app.notify(capitalised(&error.to_string())),
            },
        );
    }

    pub(super) fn copy_answer(&mut self) {
        let (maze, judge) = (self.editor.maze().clone(), self.judge());
        let work = move |progress: &_| {
            let mut out = Vec::new();
            judge.answer(Puzzle::new(&maze).ok()?, &mut out, progress).ok().map(|_| out)
        };
        self.start("Copying", work, |app, answer| {
            answer.iter().for_each(|answer| app.copy_text(answer, "the judge's answer"))
        });
    }

    pub(super) fn copy_picture(&mut self) {
        let figure = self.figure();
        self.start(
            "Drawing",
            move |_| figure.picture(),
            |app, picture| match picture {
                Ok(picture) => {
                    app.ctx
                        .copy_image(ColorImage::from_rgba_unmultiplied([picture.width, picture.height], &picture.rgba));
                    app.notify("Copied the picture");
                }
                Err(error) => app.notify(capitalised(&error.to_string())),
            },
        );
    }
}
