//! The maze as a puzzle: each measure, with a switch for its overlay.

use eframe::egui::{Button, CollapsingHeader, ProgressBar, RichText, Ui, vec2};

use crate::app::modes::advice;
use crate::app::{App, widgets};
use crate::draw::Overlay;
use crate::solve::Puzzle;
use crate::words::{counted, grouped};

pub fn show(app: &mut App, ui: &mut Ui) {
    ui.add_space(4.0);
    let opens = (app.shown.overlay.is_some() && !app.results.wants_measures).then_some(true);
    let header = CollapsingHeader::new(widgets::section_title(ui, "Analysis")).open(opens);
    let section = header.show_unindented(ui, |ui| rows(app, ui));
    if section.header_response.clicked() {
        app.shown.overlay = None;
    }
    app.results.wants_measures = section.body_response.is_some();
    if let Some(body) = section.body_response.filter(|_| section.openness > 0.0 && section.openness < 1.0) {
        body.scroll_to_me(None);
    }
}

fn rows(app: &mut App, ui: &mut Ui) {
    let maze = app.editor.maze();
    let found = app.results.analysis(maze).map(|analysed| analysed.measures.clone());
    let waiting = Puzzle::new(maze).err().map_or("…", advice);
    let mut hint = "Click a measure to see it on the maze.";
    ui.spacing_mut().item_spacing.y = 1.0;
    for overlay in Overlay::ALL {
        let name = overlay.label();
        let figure = found.as_ref().map_or(waiting.into(), |found| match overlay {
            Overlay::Distance => found.moves().map_or("no route".into(), |moves| counted(moves, "move")),
            Overlay::Rival if found.reach.shortest_routes == 1 => "unique".into(),
            Overlay::Rival if found.reach.shortest_routes == crate::analyze::MANY_ROUTES => "2^53 or more".into(),
            Overlay::Rival => grouped(found.reach.shortest_routes as usize),
            Overlay::Decisions => grouped(found.decisions.len()),
            Overlay::Reach => grouped(found.reach.states),
            Overlay::Traps => grouped(found.traps),
            Overlay::UnreachableSigns => grouped(found.unreachable_signs),
        });
        let is_on = app.shown.overlay == Some(overlay);
        if is_on {
            hint = if matches!(&*figure, "0" | "unique") {
                "There is none to show on this maze."
            } else {
                overlay.legend()
            };
        }
        let button = Button::selectable(is_on, name).right_text(&figure).min_size(vec2(ui.available_width(), 0.0));
        if ui.add(button).accessible_name(format!("{name}: {figure}")).on_hover_text(overlay.legend()).clicked() {
            app.shown.overlay = (!is_on).then_some(overlay);
        }
    }
    ui.add_space(3.0);
    match app.results.analysis_progress().and_then(|progress| progress.fraction()).filter(|_| found.is_none()) {
        Some(fraction) => {
            ui.ctx().request_repaint_after_secs(0.1);
            ui.add(ProgressBar::new(fraction).desired_height(6.0)).accessible_name("Analysing")
        }
        None => ui.label(RichText::new(hint).small().weak()),
    };
}
