//! Taking in a program's output, to check it.

use eframe::egui::{ScrollArea, TextEdit, TextStyle, Ui};

use super::{Ask, Dialog, buttons, then};
use crate::app::documents::file_name;
use crate::app::{Action, App, widgets};
use crate::words::counted;
use crate::{files, format};

#[derive(Default)]
pub struct CheckAnswer {
    output: String,
    takes_one: bool,
    has_focused: bool,
}

impl Dialog for CheckAnswer {
    fn title(&self) -> String {
        "Check an answer".into()
    }

    fn width(&self) -> f32 {
        560.0
    }

    fn show(&mut self, app: &App, ui: &mut Ui) -> Option<Action> {
        let count = app.editor.document().mazes().len();
        ui.label(format!("Paste a program's output for {}.", app.judge().label()));
        if count > 1 {
            let label = |one| if one { "For this maze".into() } else { format!("For all {}", counted(count, "maze")) };
            widgets::segments(ui, &mut self.takes_one, &[false, true], label);
        }
        let takes_all = !self.takes_one;
        ScrollArea::vertical().max_height(240.0).show(ui, |ui| {
            let field = TextEdit::multiline(&mut self.output)
                .font(TextStyle::Monospace)
                .desired_rows(12)
                .desired_width(f32::INFINITY);
            let field = ui.add(field).accessible_name("Program output");
            if !self.has_focused && !ui.is_sizing_pass() {
                self.has_focused = true;
                field.request_focus();
            }
        });
        if ui.button("Open an output file…").clicked() {
            return Some(then(move |app| check_file(app, takes_all)));
        }
        buttons(ui, "Check", !self.output.trim().is_empty(), || {
            let output = std::mem::take(&mut self.output);
            then(move |app| app.check_output(output, takes_all))
        })
    }
}

fn check_file(app: &mut App, takes_all: bool) {
    app.pick_to_read("Open an output file", move |app, path| {
        let name = file_name(&path);
        let work = move |_: &_| {
            format::editable_text(&files::read(&path).map_err(|error| files::reason(&error))?)
                .ok_or_else(|| "it is not text".to_owned())
        };
        app.start(format!("Reading {name}"), work, move |app, output| match output {
            Ok(output) => app.check_output(output, takes_all),
            Err(reason) => app.open_dialog(Ask::notice(format!("{name} cannot be read"), [reason])),
        });
    });
}
