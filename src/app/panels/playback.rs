//! The controls of playback, and the algorithm's state beside the maze.

use eframe::egui::{self, Label, RichText, Slider, Ui, vec2};

use crate::app::commands::Command;
use crate::app::{App, paint, style, widgets};
use crate::editor::Playback;
use crate::solve::recording::Algorithm;
use crate::words::{capitalised, grouped};

pub fn show(app: &mut App, ui: &mut Ui) {
    widgets::section(ui, "Step through");
    let (width, label) = (ui.available_width(), |algorithm: Algorithm| algorithm.label().to_owned());
    let mut has_changed = widgets::choice(ui, "Algorithm", width, &mut app.playback.algorithm, &Algorithm::ALL, label);
    let rivals: Vec<Option<Algorithm>> = [None].into_iter().chain(Algorithm::ALL.map(Some)).collect();
    let label =
        |rival: Option<Algorithm>| rival.map_or("Compare with…".into(), |rival| format!("vs {}", rival.label()));
    has_changed |= widgets::choice(ui, "Compare with", width, &mut app.playback.rival, &rivals, label);
    if has_changed {
        app.playback.seek(0);
    }
    ui.horizontal(|ui| {
        use Command::*;
        ui.spacing_mut().button_padding.x = 10.0;
        ui.spacing_mut().item_spacing.x = 5.0;
        for command in [ToStart, PreviousLayer, Back, Play, Forward, NextLayer, ToEnd] {
            app.button(ui, command, false);
        }
    });
    let last = app.last_step().unwrap_or(0);
    let mut step = app.playback.step.min(last);
    ui.spacing_mut().slider_width = 150.0;
    ui.horizontal(|ui| {
        if ui.add(Slider::new(&mut step, 0..=last).show_value(false)).accessible_name("Step").changed() {
            app.playback.seek(step);
        }
        ui.add(
            Label::new(RichText::new(format!("step {} of {}", grouped(step), grouped(last))).small().weak()).truncate(),
        );
    });
    ui.horizontal(|ui| {
        ui.add(Slider::new(&mut app.playback.speed, Playback::SPEEDS).logarithmic(true).show_value(false))
            .accessible_name("Speed");
        let speed = app.playback.speed;
        ui.label(RichText::new(format!("{speed:.*} a second", usize::from(speed < 2.0))).small().weak());
    });
    if app.is_enabled(Command::ThrownAway) {
        app.button(ui, Command::ThrownAway, true);
    }
    if let Some((run, step)) = app.recording(0).filter(|_| app.playback.rival.is_none()) {
        widgets::card(ui, "sentence", 54.0, |ui| {
            ui.set_min_height(50.0);
            ui.label(run.sentence(app.editor.maze(), step));
        });
    }
    state(app, ui, false);
}

/// The pseudocode with its current line lit, the counts, and the frontier.
pub fn state(app: &App, ui: &mut Ui, is_projected: bool) {
    let Some((run, step)) = app.recording(0) else {
        ui.weak("Recording…");
        return;
    };
    let (theme, size) = (app.theme(), style::body_size(ui));
    if is_projected {
        ui.label(widgets::strong(ui, run.algorithm.label()));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    for (index, line) in run.algorithm.pseudocode().into_iter().enumerate() {
        let is_lit = index == run.line(step);
        let fill = paint::color(theme.current.faded(if is_lit { 0.4 } else { 0.0 }));
        egui::Frame::NONE.fill(fill).corner_radius(4).inner_margin(vec2(4.0, 0.12 * size)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.add(Label::new(RichText::new(line).monospace()).extend());
        });
    }
    ui.add_space(0.6 * size);
    ui.label(widgets::strong(ui, capitalised(&run.tally(step))));
    let Some(container) = run.algorithm.container() else { return };
    ui.add_space(0.4 * size);
    ui.horizontal(|ui| {
        for (name, color) in [("visited", theme.visited), ("waiting", theme.frontier), ("current", theme.current)] {
            let (rect, _) = ui.allocate_exact_size(vec2(0.8 * size, 0.8 * size), egui::Sense::hover());
            ui.painter().rect_filled(rect, 2, paint::color(color));
            ui.label(RichText::new(name).small().weak());
        }
    });
    ui.add_space(0.6 * size);
    ui.label(widgets::section_title(ui, &format!("{container}, next first")));
    let room = if is_projected { ((ui.available_height() / (1.35 * size)) as usize).saturating_sub(1) } else { 8 };
    let frontier = run.frontier(step);
    ui.spacing_mut().interact_size.y = 1.3 * size;
    for entry in frontier.iter().take(room) {
        ui.horizontal(|ui| {
            ui.label(run.name(entry.position));
            let estimate = if run.algorithm == Algorithm::AStar {
                format!(" + {}", entry.priority - entry.distance)
            } else {
                String::new()
            };
            widgets::flush_right(ui, |ui| ui.weak(format!("{}{estimate}", entry.distance)));
        });
    }
    if frontier.is_empty() || frontier.len() > room {
        ui.weak(if frontier.is_empty() {
            "empty".into()
        } else {
            format!("and {} more", grouped(frontier.len() - room))
        });
    }
}
