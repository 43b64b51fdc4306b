//! Finding a command or an example by typing part of its name.

use eframe::egui::{Button, Key, Modifiers, TextEdit, Ui, vec2};

use super::{Dialog, then};
use crate::app::commands::Command;
use crate::app::examples::EXAMPLES;
use crate::app::{Action, App};

const ROWS: usize = 10;

#[derive(Default)]
pub struct Palette {
    query: String,
    chosen: usize,
}

impl Dialog for Palette {
    fn title(&self) -> String {
        "Find a command".into()
    }

    fn show(&mut self, app: &App, ui: &mut Ui) -> Option<Action> {
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let (up, down, enter) = (pressed(Key::ArrowUp), pressed(Key::ArrowDown), pressed(Key::Enter));
        let field = ui.add(
            TextEdit::singleline(&mut self.query)
                .hint_text("Type a few letters")
                .margin(5)
                .desired_width(f32::INFINITY),
        );
        field.request_focus();
        if field.accessible_name("Command").changed() {
            self.chosen = 0;
        }
        let commands = Command::all().filter(|&command| app.is_enabled(command) && command != Command::Palette);
        let commands =
            commands.map(|command| (app.label(command), command.shortcut(ui.ctx()), then(move |app| app.run(command))));
        let examples = EXAMPLES
            .iter()
            .enumerate()
            .map(|(index, (name, _))| (format!("Example: {name}"), None, then(move |app| app.open_example(index))));
        let query = self.query.to_lowercase();
        let mut found: Vec<_> = commands
            .chain(examples)
            .filter(|(label, ..)| query.split_whitespace().all(|word| label.to_lowercase().contains(word)))
            .collect();
        found.sort_by_key(|(label, ..)| !label.to_lowercase().starts_with(&query));
        self.chosen = (self.chosen + usize::from(down)).saturating_sub(up.into()).min(found.len().saturating_sub(1));

        ui.spacing_mut().item_spacing.y = 1.0;
        let bottom = ui.cursor().top() + 26.0 * ROWS as f32;
        if found.is_empty() {
            ui.weak("No command has that in its name.");
        }
        let mut taken = None;
        for (index, (label, keys, action)) in
            found.into_iter().enumerate().skip((self.chosen + 1).saturating_sub(ROWS)).take(ROWS)
        {
            let button = Button::selectable(index == self.chosen, &label)
                .right_text(keys.unwrap_or_default())
                .min_size(vec2(ui.available_width(), 0.0));
            if ui.add(button).accessible_name(label).clicked() || (enter && index == self.chosen) {
                taken = Some(action);
            }
        }
        ui.expand_to_include_y(bottom);
        taken
    }
}
