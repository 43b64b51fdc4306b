//! The controls of playback.

use eframe::egui::{Button, Slider, Ui};
use tr::tr;

use super::{clock, search};
use crate::app::context::ViewContext;
use crate::app::look::widgets;
use crate::draw::Diagram;
use crate::session::activity::{Clock, Playback};
use crate::session::intent::{Play, Show};
use crate::show::Part;
use crate::solve::recording::{Algorithm, Tenths, WEIGHTS};

pub fn show(cx: &mut ViewContext, ui: &mut Ui, playback: &Playback) {
    widgets::section(ui, &tr!("Step through"));
    algorithms(cx, ui, playback);
    clock::show(cx, ui, &playback.clock);
    ui.horizontal(|ui| {
        let mut speed = playback.clock.speed;
        if ui
            .add(Slider::new(&mut speed, Clock::SPEEDS).logarithmic(true).show_value(false))
            .accessible_name(tr!("Speed"))
            .changed()
        {
            cx.send(Play::Speed(speed));
        }
        widgets::aside(ui, tr!("{steps} a second", steps = format!("{speed:.*}", usize::from(speed < 2.0))));
    });
    if playback.run.searches().any(|search| search.algorithm.takes_weight()) {
        ui.horizontal(|ui| {
            let mut weight = playback.run.weight;
            if ui.add(Slider::new(&mut weight, WEIGHTS).show_value(false)).accessible_name(tr!("Weight on h")).changed()
            {
                cx.send(Play::Weight(weight));
            }
            widgets::aside(ui, tr!("weight {weight} on h", weight = Tenths(weight.into())));
        });
    }
    parts(cx, ui, playback);
    cx.button(ui, Play::ToggleQuiz);
    if cx.is_enabled(Play::ThrownAway) {
        cx.button(ui, Play::ThrownAway);
    }
    if playback.run.compared.is_none() {
        let figure = cx.session.figure(cx.theme);
        widgets::card(ui, "sentence", 54.0, |ui| {
            ui.set_min_height(50.0);
            widgets::announce(&ui.label(figure.sides[0].sentence().unwrap_or_default()));
        });
        search::show(ui, &figure, false);
    }
}

fn algorithms(cx: &mut ViewContext, ui: &mut Ui, playback: &Playback) {
    let width = ui.available_width();
    let mut algorithm = playback.run.algorithm;
    if widgets::choice(ui, &tr!("Algorithm"), width, &mut algorithm, &Algorithm::ALL, Algorithm::label) {
        cx.send(Play::Algorithm(algorithm));
    }
    let mut compared = playback.run.compared;
    let choices: Vec<Option<Algorithm>> = [None].into_iter().chain(Algorithm::ALL.map(Some)).collect();
    let label = |choice: Option<Algorithm>| match choice {
        Some(algorithm) => tr!("beside {algorithm}", algorithm = algorithm.label()),
        None => tr!("Compare with…"),
    };
    if widgets::choice(ui, &tr!("Compare with"), width, &mut compared, &choices, label) {
        cx.send(Play::CompareWith(compared));
    }
}

/// Switches for what is shown on and beside the maze.
fn parts(cx: &mut ViewContext, ui: &mut Ui, playback: &Playback) {
    let parts = cx.session.on_show().parts;
    let is_alone = playback.run.compared.is_none();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = [3.0, 3.0].into();
        for (part, is_possible) in [
            (Part::Numbers, true),
            (Part::Parents, true),
            (Part::Queue, true),
            (Part::Code, is_alone),
            (Part::Tree, is_alone),
            (Part::Graph, is_alone && Diagram::has_graph(cx.session.maze())),
        ] {
            let button = Button::new(part.label()).selected(parts.has(part) && is_possible);
            if ui.add_enabled(is_possible, button).clicked() {
                cx.send(Show::TogglePart(part));
            }
        }
    });
}
