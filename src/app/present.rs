//! The full-screen view for a class.

use eframe::egui::{self, Color32, Frame, Label, Margin, Panel, RichText, Ui};

use super::commands::{Command, SHOW_EDIT, SHOW_PLAY, SHOW_WALK};
use super::modes::Mode;
use super::{App, paint, panels, stage, style};
use crate::editor::Tool;
use crate::maze::Turns;
use crate::solve::Solver;
use crate::words::clipped;

/// How long the key hints stay before they fade, in seconds.
const HINTS: f64 = 6.0;

pub fn show(app: &mut App, ui: &mut Ui) {
    let screen = ui.max_rect();
    if app.presenting.as_ref().is_some_and(|presenting| presenting.is_blank) {
        ui.painter().rect_filled(screen, 0.0, Color32::BLACK);
        return;
    }
    let size = (screen.height() / 32.0).min(screen.width() / 44.0);
    style::enlarge(ui, size);
    ui.painter().rect_filled(screen, 0.0, paint::color(app.theme().paper));
    let frame = Frame::NONE.inner_margin(Margin::symmetric(size.min(100.0) as i8, (size / 5.0) as i8));
    let bare = |panel: Panel| panel.frame(frame).resizable(false).show_separator_line(false);

    bare(Panel::top("caption")).show(ui, |ui| caption(app, ui, size));
    bare(Panel::bottom("hints")).exact_size(1.3 * size).show(ui, |ui| hints(app, ui, size));
    if !app.is_comparing() {
        bare(Panel::bottom("outcome")).exact_size(3.0 * size).show(ui, |ui| outcome(app, ui, size));
        if matches!(app.mode, Mode::Playback) {
            bare(Panel::right("code")).exact_size(15.5 * size).show(ui, |ui| {
                style::enlarge(ui, 0.84 * size);
                panels::playback_state(app, ui, true);
            });
        }
    }
    egui::CentralPanel::no_frame().show(ui, |ui| stage::show(app, ui));
}

fn caption(app: &App, ui: &mut Ui, size: f32) {
    let (maze, document) = (app.editor.maze(), app.editor.document());
    ui.add_space(size / 4.0);
    ui.horizontal(|ui| {
        let place = format!("{} / {}", document.current() + 1, document.mazes().len());
        egui::Sides::new().shrink_left().truncate().show(
            ui,
            |ui| ui.label(RichText::new(maze.name()).font(style::bold((1.5 * size).round()))),
            |ui| ui.label(RichText::new(place).weak()),
        );
    });
    // While a search runs, the maze needs the room.
    if !maze.note().is_empty() && !matches!(app.mode, Mode::Playback) {
        ui.label(RichText::new(clipped(&maze.note().replace('\n', " "), 320)).size((0.9 * size).round()));
    }
}

fn outcome(app: &App, ui: &mut Ui, size: f32) {
    let maze = app.editor.maze();
    let sentence = match &app.mode {
        _ if app.fresh_notice().is_some() => app.fresh_notice().map(str::to_owned),
        Mode::Walk(_) => app.walk_sentence(),
        Mode::Playback => app.recording(0).map(|(run, step)| run.sentence(maze, step)),
        Mode::Edit if app.is_revealed() => None,
        Mode::Edit => {
            Some(maze.default_turns()).filter(|turns| ![Turns::ALL, Turns::NONE].contains(turns)).map(Turns::as_rule)
        }
    };
    if let Some(sentence) = sentence {
        ui.vertical_centered(|ui| ui.label(RichText::new(sentence).font(style::bold(size.round()))));
    } else if app.is_revealed() && matches!(app.mode, Mode::Edit) {
        let solvers: Vec<Solver> =
            Solver::ALL.into_iter().filter(|&solver| app.shown.routes[solver as usize]).collect();
        ui.columns(solvers.len().max(1), |columns| {
            for (ui, solver) in columns.iter_mut().zip(solvers) {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.vertical_centered(|ui| {
                    let name = ui.label(RichText::new(solver.label()).font(style::bold(size.round())));
                    panels::swatch(app, ui, solver, name.rect.left_center() - egui::vec2(2.2 * size, 0.0), 1.7 * size);
                    ui.add(Label::new(app.result_in_words(solver)).truncate());
                });
            }
        });
    }
}

fn hints(app: &mut App, ui: &mut Ui, size: f32) {
    use Command::*;
    let keyed: &[(Command, &str)] = match app.scope() {
        SHOW_WALK => {
            &[(TakeBack, "back"), (Restart, "restart"), (Hint, "hint"), (Blinkers, "one sign"), (Walk, "done")]
        }
        SHOW_PLAY => &[
            (Play, "play"),
            (NextLayer, "layer"),
            (NextAlgorithm, "algorithm"),
            (Compare, "compare"),
            (ThrownAway, "thrown away"),
            (Reveal, "reveal"),
        ],
        SHOW_EDIT => &[(Undo, "undo"), (Tweak, "done")],
        _ => &[
            (Walk, "walk"),
            (Compare, "compare"),
            (Reveal, "reveal"),
            (Tweak, "change"),
            (NextMaze, "next maze"),
            (Blank, "blank"),
        ],
    };
    let lead = match (app.scope(), app.editor.tool) {
        (SHOW_EDIT, Tool::Signs) => "Click a lane, then a way out. By keys: arrows, Enter, Ctrl+arrow",
        (SHOW_EDIT, Tool::Wall) => "Paint walls. By keys: arrows, Enter",
        (SHOW_EDIT, _) => "Click an edge. By keys: arrows, Ctrl+arrow",
        (SHOW_WALK, _) => "Arrows: move",
        _ => "Page Down: step",
    };
    let keys = keyed.iter().filter_map(|(command, does)| Some(format!("{}: {does}", command.shortcut(ui.ctx())?)));
    let text = std::iter::once(if ui.ctx().os().is_mac() { lead.replace("Ctrl", "Cmd") } else { lead.into() })
        .chain(keys)
        .chain(["Esc: leave".into()])
        .collect::<Vec<String>>()
        .join("     ");
    let (now, has_moved) = (app.now(), ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO));
    let Some(presenting) = &mut app.presenting else { return };
    if presenting.hints.0 != text || has_moved {
        presenting.hints = (text.clone(), now);
    }
    let left = presenting.hints.1 + HINTS + 1.0 - now;
    if left > 0.0 {
        ui.ctx().request_repaint_after_secs((left - 1.0).max(0.0) as f32);
        ui.set_opacity(left.min(1.0) as f32);
        ui.vertical_centered(|ui| ui.add(Label::new(RichText::new(text).size((0.6 * size).round()).weak()).truncate()));
    } else {
        ui.ctx().set_cursor_icon(egui::CursorIcon::None);
    }
}
