//! The controls for walking a maze by hand.

use eframe::egui::Ui;
use tr::tr;

use crate::app::context::ViewContext;
use crate::app::look::widgets;
use crate::session::activity::Walk;
use crate::session::intent::{Design, Go, Intent, Show, Switch};
use crate::shared::Shared;
use crate::words::counted;

pub fn show(cx: &mut ViewContext, ui: &mut Ui, walk: &Walk) {
    widgets::section(ui, &tr!("Walk it"));
    ui.heading(counted(walk.moves(), "move"));
    widgets::card(ui, "walk", 90.0, |ui| {
        ui.set_min_height(60.0);
        widgets::announce(&ui.label(walk.sentence(cx.session.results())));
    });
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for step in [Go::Back, Go::Restart, Go::Hint] {
            cx.button(ui, step);
        }
    });
    if walk.has_arrived() {
        widgets::aside(ui, tr!("The dashed line is the shortest route."));
        if ui.button(tr!("Lock this walk as the route")).clicked() {
            cx.send(Intent::All(vec![Design::Lock(Shared::new(walk.route())).into(), Switch::Editable.into()]));
        }
    }
    if cx.session.maze().has_turn_rules() {
        cx.button(ui, Show::ToggleOnlySignAhead);
        widgets::section(ui, &tr!("Where there is no sign"));
        ui.label(cx.session.maze().default_turns().as_rule());
    }
}
