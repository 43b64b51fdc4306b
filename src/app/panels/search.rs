//! An algorithm's state in words: its pseudocode, its counts and its queue.

use eframe::egui::{Frame, Label, RichText, Sense, Ui, vec2};
use tr::tr;

use crate::app::context::ViewContext;
use crate::app::look::{paint, style, widgets};
use crate::draw::Theme;
use crate::solve::recording::Recording;
use crate::words::{capitalised, grouped};

pub fn show(cx: &ViewContext, ui: &mut Ui, is_projected: bool) {
    let session = cx.session;
    let Some(playback) = session.activity().playback() else { return };
    let Some((run, step)) = session.results().recording(playback, 0) else {
        ui.weak(tr!("Recording…"));
        return;
    };
    let size = style::body_size(ui);
    if is_projected {
        ui.label(widgets::strong(ui, playback.title(0)));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    if session.shown().parts.code {
        pseudocode(ui, &cx.theme, &run, step);
        ui.add_space(0.6 * size);
    }
    ui.label(widgets::strong(ui, capitalised(&run.tally(step))));
    let Some(container) = run.algorithm.container() else { return };
    ui.add_space(0.4 * size);
    ui.horizontal(|ui| key(ui, &cx.theme));
    if session.shown().parts.queue && !playback.is_quiz {
        ui.add_space(0.6 * size);
        ui.label(widgets::section_title(ui, &tr!("{container}, next first", container)));
        let room = if is_projected { ((ui.available_height() / (1.35 * size)) as usize).saturating_sub(1) } else { 8 };
        queue(ui, &run, step, room);
    }
}

fn pseudocode(ui: &mut Ui, theme: &Theme, run: &Recording, step: usize) {
    let margin = vec2(4.0, 0.12 * style::body_size(ui));
    for (index, line) in run.algorithm.pseudocode().into_iter().enumerate() {
        let fill = paint::color(theme.current.faded(if index == run.line(step) { 0.4 } else { 0.0 }));
        Frame::NONE.fill(fill).corner_radius(4).inner_margin(margin).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.add(Label::new(RichText::new(line).monospace()).wrap());
        });
    }
}

fn key(ui: &mut Ui, theme: &Theme) {
    let side = 0.8 * style::body_size(ui);
    for (name, color) in
        [(tr!("visited"), theme.visited), (tr!("waiting"), theme.frontier), (tr!("current"), theme.current)]
    {
        let (rect, _) = ui.allocate_exact_size(vec2(side, side), Sense::hover());
        ui.painter().rect_filled(rect, 2, paint::color(color));
        widgets::aside(ui, name);
    }
}

fn queue(ui: &mut Ui, run: &Recording, step: usize, room: usize) {
    ui.spacing_mut().interact_size.y = 1.3 * style::body_size(ui);
    for entry in run.queue(step).take(room) {
        ui.horizontal(|ui| {
            ui.label(run.name(entry.position));
            widgets::flush_right(ui, |ui| ui.weak(run.reckoning(entry)));
        });
    }
    rest_of_queue(run, step, room).map(|rest| ui.weak(rest));
}

fn rest_of_queue(run: &Recording, step: usize, shown: usize) -> Option<String> {
    match run.waiting(step) {
        0 => Some(tr!("empty")),
        waiting if waiting > shown => Some(tr!("and {count} more", count = grouped(waiting - shown))),
        _ => None,
    }
}

/// The front of the queue on two lines, for one side of a comparison.
pub fn queue_in_a_row(ui: &mut Ui, run: &Recording, step: usize) {
    let size = style::body_size(ui);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 2.8 * size), Sense::hover());
    let Some(container) = run.algorithm.container() else { return };
    let shown = (rect.width() / (if run.by_lanes { 4.4 } else { 3.6 } * size)) as usize;
    let names = run.queue(step).take(shown).map(|entry| match entry.position.heading() {
        Some(heading) if run.by_lanes => format!("{}{}", entry.position.cell(), heading.letter()),
        _ => entry.position.cell().to_string(),
    });
    let entries: Vec<String> =
        names.chain(rest_of_queue(run, step, shown).map(|rest| rest.replace(' ', "\u{a0}"))).collect();
    let text = RichText::new(format!("{}: {}", capitalised(&container), entries.join("  "))).size((0.9 * size).round());
    ui.place(rect, Label::new(text).wrap());
}
