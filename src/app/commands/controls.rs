//! Commands as menu items and buttons.

use eframe::egui::{self, Button, Ui};
use lucide_icons::Icon;

use super::{Command, Spec};
use crate::app::App;

impl Command {
    fn tooltip(self, ctx: &egui::Context) -> String {
        let (label, keys) =
            (self.spec().label, self.shortcut(ctx).map(|keys| format!(" ({keys})")).unwrap_or_default());
        match self {
            Self::Use(tool) => format!("{label}{keys}\n{}", tool.hint()),
            _ => label + &keys,
        }
    }
}

impl App {
    pub(in crate::app) fn menu_item(&mut self, ui: &mut Ui, command: Command) {
        let mark = if self.is_checked(command) { char::from(Icon::Check).to_string() } else { String::new() };
        let (label, keys) = (self.label(command), command.shortcut(ui.ctx()).unwrap_or_default());
        let button = Button::new(format!("{label}  {mark}").trim_end()).shortcut_text(keys);
        if ui.add_enabled(self.is_enabled(command), button).accessible_name(label).clicked() {
            ui.close();
            self.run(command);
        }
    }

    /// A button with the command's icon, and its label if `worded`.
    pub(in crate::app) fn button(&mut self, ui: &mut Ui, command: Command, worded: bool) {
        let Spec { label, icon, .. } = command.spec();
        let icon = if command == Command::Play && self.playback.is_playing { Some(Icon::Pause) } else { icon };
        let text = match icon.map(char::from) {
            Some(icon) if worded => format!("{icon}  {label}"),
            Some(icon) => icon.to_string(),
            None => label.clone(),
        };
        let button = Button::new(text).selected(self.is_checked(command)).min_size(egui::vec2(28.0, 28.0));
        let tooltip = command.tooltip(ui.ctx());
        let response = ui
            .add_enabled(self.is_enabled(command), button)
            .accessible_name(label)
            .on_hover_text(&tooltip)
            .on_disabled_hover_text(tooltip);
        if response.clicked() {
            self.run(command);
        }
    }
}
