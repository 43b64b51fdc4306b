//! The controls of playback.

use eframe::egui::{Button, Slider, Ui};
use tr::tr;

use super::{clock, search};
use crate::app::context::ViewContext;
use crate::app::look::widgets;
use crate::draw::Diagram;
use crate::session::activity::{Clock, Playback};
use crate::session::intent::{Play, Show};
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
    if playback.compared.into_iter().chain([playback.algorithm]).any(Algorithm::takes_weight) {
        ui.horizontal(|ui| {
            let mut weight = playback.weight;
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
    if playback.compared.is_none() {
        widgets::card(ui, "sentence", 54.0, |ui| {
            ui.set_min_height(50.0);
            widgets::announce(&ui.label(cx.session.sentence(0).unwrap_or_default()));
        });
        search::show(cx, ui, false);
    }
}

fn algorithms(cx: &mut ViewContext, ui: &mut Ui, playback: &Playback) {
    let width = ui.available_width();
    let mut algorithm = playback.algorithm;
    if widgets::choice(ui, &tr!("Algorithm"), width, &mut algorithm, &Algorithm::ALL, Algorithm::label) {
        cx.send(Play::Algorithm(algorithm));
    }
    let mut compared = playback.compared;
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
    let before = cx.session.shown().parts;
    let mut parts = before;
    let is_alone = playback.compared.is_none();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = [3.0, 3.0].into();
        for (label, is_on, is_possible) in [
            (tr!("Numbers"), &mut parts.numbers, true),
            (tr!("Parents"), &mut parts.parents, true),
            (tr!("Queue"), &mut parts.queue, true),
            (tr!("Code"), &mut parts.code, is_alone),
            (tr!("Search tree"), &mut parts.tree, is_alone),
            (tr!("Graph of states"), &mut parts.graph, is_alone && Diagram::has_graph(cx.session.maze())),
        ] {
            *is_on ^= ui.add_enabled(is_possible, Button::new(label).selected(*is_on && is_possible)).clicked();
        }
    });
    // There is room for one diagram.
    if parts.tree && parts.graph {
        parts.tree = !before.tree;
        parts.graph = !parts.tree;
    }
    if parts != before {
        cx.send(Show::Parts(parts));
    }
}
