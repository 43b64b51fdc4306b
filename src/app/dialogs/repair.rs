//! Correcting a text that could not be read, in place.

use std::sync::Arc;

use eframe::egui::text::{CCursor, LayoutJob};
use eframe::egui::{
    Align, Key, KeyboardShortcut, Modifiers, ScrollArea, TextBuffer, TextEdit, TextFormat, TextStyle, Ui,
};

use super::{Dialog, then};
use crate::app::opening::Intake;
use crate::app::{Action, App, widgets};
use crate::format::Diagnostic;
use crate::words::capitalised;

const RETRY: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::Enter);

pub struct Repair {
    name: String,
    text: String,
    error: Diagnostic,
    intake: Intake,
    is_new: bool,
}

impl Repair {
    pub const fn new(name: String, text: String, error: Diagnostic, intake: Intake) -> Self {
        Self { name, text, error, intake, is_new: true }
    }

    /// The characters of the word that the error points at.
    fn offending(&self) -> std::ops::Range<usize> {
        let lines = self.text.split_inclusive('\n').take(self.error.line().unwrap_or(1) - 1);
        let start = lines.flat_map(str::chars).count() + self.error.column().unwrap_or(1) - 1;
        start
            ..start
                + usize::from(self.error.line().is_some() && self.text.chars().nth(start).is_some_and(|c| c != '\n'))
    }
}

impl Dialog for Repair {
    fn title(&self) -> String {
        format!(
            "{} cannot be read yet",
            if self.name.starts_with("the ") { capitalised(&self.name) } else { self.name.clone() }
        )
    }

    fn width(&self) -> f32 {
        600.0
    }

    fn show(&mut self, _: &App, ui: &mut Ui) -> Option<Action> {
        ui.colored_label(ui.visuals().error_fg_color, capitalised(&self.error.to_string()));
        let is_retried = ui.input_mut(|input| input.consume_shortcut(&RETRY));
        let (line, offending) = (self.error.line(), self.offending());
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _: f32| -> Arc<_> {
            let plain = TextFormat::simple(TextStyle::Monospace.resolve(ui.style()), ui.visuals().text_color());
            let marked = TextFormat { background: ui.visuals().error_fg_color.gamma_multiply(0.2), ..plain.clone() };
            let mut job = LayoutJob::default();
            for (number, text) in (1..).zip(text.as_str().split_inclusive('\n').chain([""])) {
                job.append(text, 0.0, if Some(number) == line { marked.clone() } else { plain.clone() });
            }
            ui.painter().layout_job(job)
        };
        let height = (ui.ctx().content_rect().height() - 260.0).min(340.0);
        ScrollArea::both().max_height(height).min_scrolled_height(height).animated(false).show(ui, |ui| {
            let field = TextEdit::multiline(&mut self.text)
                .desired_rows(12)
                .desired_width(f32::INFINITY)
                .layouter(&mut layouter)
                .show(ui);
            if self.is_new && !ui.is_sizing_pass() {
                self.is_new = false;
                field.response.request_focus();
                let place = field.galley.pos_from_cursor(CCursor::new(offending.start));
                ui.scroll_to_rect(place.translate(field.galley_pos.to_vec2()), Some(Align::Center));
                widgets::select(ui, field.response.id, offending);
            }
            field.response.response.accessible_name("Text to correct");
        });
        ui.weak("Correct it here and try again. Your document has not changed.");
        let row = |ui: &mut Ui| {
            let (text, name, intake) = (&self.text, self.name.clone(), self.intake);
            if widgets::primary(ui, "Try again", true).on_hover_text(ui.ctx().format_shortcut(&RETRY)).clicked()
                || is_retried
            {
                let text = text.clone();
                Some(then(move |app| app.take_text(text, name, intake)))
            } else if ui.button("Cancel").clicked() {
                Some(then(|_| ()))
            } else if line.is_none()
                && intake == Intake::Import
                && ui.button("Check it as a program's output").clicked()
            {
                let text = text.clone();
                Some(then(|app| app.check_output(text, true)))
            } else {
                None
            }
        };
        ui.horizontal(|ui| widgets::flush_right(ui, row)).inner
    }
}
