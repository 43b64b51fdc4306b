//! The controls for walking a maze by hand.

use eframe::egui::{RichText, Ui};

use crate::app::commands::Command;
use crate::app::modes::Mode;
use crate::app::{App, widgets};
use crate::solve::{Route, Solver};
use crate::words::counted;

impl App {
    pub(in crate::app) fn walk_sentence(&self) -> Option<String> {
        let Mode::Walk(walk) = &self.mode else { return None };
        let shortest = self
            .results
            .solved(Solver::Shortest, &walk.maze)
            .and_then(|solved| solved.solution.route().map(Route::moves));
        Some(walk.sentence(shortest, self.hint()))
    }
}

pub fn show(app: &mut App, ui: &mut Ui) {
    let Mode::Walk(walk) = &app.mode else { return };
    widgets::section(ui, "Walk it");
    ui.heading(counted(walk.moves(), "move"));
    widgets::card(ui, "walk", 90.0, |ui| {
        ui.set_min_height(60.0);
        ui.label(app.walk_sentence().unwrap_or_default());
    });
    if walk.has_arrived() {
        ui.label(RichText::new("The dashed line is the shortest route.").small().weak());
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for command in [Command::TakeBack, Command::Restart, Command::Hint] {
            app.button(ui, command, true);
        }
    });
    ui.checkbox(&mut app.shown.only_the_sign_ahead, Command::Blinkers.spec().label)
        .on_hover_text("As in a maze that one walks through on foot (O)");
    widgets::section(ui, "Where there is no sign");
    ui.label(app.editor.maze().default_turns().as_rule());
}
