//! How signs work, and every shortcut.

use eframe::egui::{self, RichText, ScrollArea, Ui};

use super::{Dialog, is_confirmed, then};
use crate::app::commands::{self, Command};
use crate::app::{Action, App, widgets};
use crate::maze::Heading;

const SIGNS: &str = "A sign says which turns you may take at an intersection, and it depends on how you arrive. \
    Each is painted on its lane, just before the crossing; traffic keeps to the right.\n\
    In notation, a sign is the heading that you arrive with and then its turns. WLF is “heading west, go left or \
    forward”, U is a U-turn, and S- is a dead end. Where there is no sign, the maze's default rule holds.";

const POINTER: &str = "The wheel zooms. The middle button, Space and a drag, or two fingers pan. \
    The right button erases. Drag the start or a goal to move it.";

pub struct Help;

/// One row for a command, or for the four of them that differ only in their arrow key.
fn row(command: Command, ctx: &egui::Context) -> Option<(String, String)> {
    let spec = command.spec();
    let keys: Vec<String> = spec.keys.iter().take(2).map(|(shortcut, _)| commands::spelled(shortcut, ctx)).collect();
    let label = match command {
        Command::Cursor(way) | Command::Extend(way) | Command::Towards(way) | Command::Go(way)
            if way != Heading::North =>
        {
            return None;
        }
        Command::Cursor(_) => "Move the cursor",
        Command::Extend(_) => "Select",
        Command::Towards(_) => "Toggle an edge or exit; move the selection",
        Command::Go(_) => "Walk",
        _ => return (!keys.is_empty()).then(|| (spec.label, keys.join("  or  "))),
    };
    Some((label.into(), keys[0].replace('↑', "arrows")))
}

impl Dialog for Help {
    fn title(&self) -> String {
        format!("Turnwise {}", env!("CARGO_PKG_VERSION"))
    }

    fn width(&self) -> f32 {
        780.0
    }

    fn show(&mut self, _: &App, ui: &mut Ui) -> Option<Action> {
        let height = ui.ctx().content_rect().height() - 190.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.set_max_width(ui.available_width() - 12.0);
            ui.label(SIGNS);
            ui.label(POINTER);
            ui.columns(2, |columns| {
                for (index, (title, sections)) in commands::groups().into_iter().enumerate() {
                    let ui = &mut columns[usize::from(index >= 6)];
                    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (1.0, 18.0);
                    widgets::section(ui, title);
                    for (label, keys) in
                        sections.concat().into_iter().filter_map(|command| row(command, ui.ctx())).collect::<Vec<_>>()
                    {
                        ui.horizontal(|ui| {
                            ui.label(label);
                            widgets::flush_right(ui, |ui| {
                                ui.add_space(14.0);
                                ui.label(RichText::new(keys).small().weak())
                            });
                        });
                    }
                }
            });
            widgets::section(ui, "Fonts");
            ui.weak("Inter (SIL Open Font License), Lucide icons (ISC licence), and egui's own fonts.");
        });
        let closes =
            ui.horizontal(|ui| widgets::flush_right(ui, |ui| widgets::primary(ui, "Close", true).clicked())).inner;
        (closes || is_confirmed(ui)).then(|| then(|_| ()))
    }
}
