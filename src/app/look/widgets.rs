//! Small controls that several panels and dialogs use.

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    self, Align, Button, Color32, ComboBox, DragValue, FontId, Layout, Pos2, ProgressBar, Response, RichText, Ui,
};

use tr::tr;

use super::{paint, style};
use crate::base::progress::Progress;
use crate::maze::{MAX_SIDE, Size};
use crate::render::draw::{Point, RouteLine, Shape, Theme};
use crate::render::show::KeySample;
use crate::solve::CompassOrder;

pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(8.0);
    ui.label(section_title(ui, title));
}

pub fn section_title(ui: &Ui, title: &str) -> RichText {
    RichText::new(title.to_uppercase()).font(style::bold(0.82 * style::body_size(ui))).weak()
}

pub fn strong(ui: &Ui, text: impl Into<String>) -> RichText {
    RichText::new(text).font(style::bold(style::body_size(ui)))
}

/// A remark in small, pale type.
pub fn aside(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).small().weak())
}

pub fn error(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.colored_label(ui.visuals().error_fg_color, text.into())
}

/// Has a screen reader speak the widget's text whenever that changes.
pub fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

/// A thin bar for work in hand. Returns whether its share is known.
pub fn progress(ui: &mut Ui, progress: Option<&Progress>) -> bool {
    ui.ctx().request_repaint_after_secs(0.1);
    let Some(fraction) = progress.and_then(Progress::fraction) else { return false };
    ui.add(ProgressBar::new(fraction).desired_height(6.0)).accessible_name(tr!("Progress"));
    true
}

/// A sample of a route's line.
pub fn swatch(ui: &Ui, theme: &Theme, line: RouteLine, from: Pos2, length: f32) {
    let is_follower = line.is_follower();
    let stroke = line.stroke(theme, length / if is_follower { 9.0 } else { 5.0 });
    paint::shapes(
        ui.painter(),
        from,
        vec![Shape::Line { points: vec![Point::default(), Point::new(length, 0.0)], stroke }],
    );
}

/// One entry of a figure's key.
pub fn key_entry(ui: &mut Ui, theme: &Theme, sample: KeySample, meaning: RichText) {
    let size = style::body_size(ui);
    let width = if matches!(sample, KeySample::Line(_)) { 1.7 * size } else { 0.8 * size };
    let (rect, _) = ui.allocate_exact_size(egui::vec2(width, 0.8 * size), egui::Sense::hover());
    match sample {
        KeySample::Line(line) => swatch(ui, theme, line, rect.left_center(), width),
        KeySample::Fill(color) => {
            ui.painter().rect_filled(rect, 2, paint::color(color));
        }
        // Only the print style has beads, and the window never uses it.
        KeySample::Bead => {}
    }
    ui.add(egui::Label::new(meaning).extend());
}

/// One line of text, cut short at `width`.
pub fn paint_line(ui: &Ui, at: Pos2, width: f32, text: String, font: FontId, color: Color32) {
    let mut job = LayoutJob::simple_singleline(text, font, color);
    job.wrap = TextWrapping::truncate_at_width(width);
    ui.painter().galley(at, ui.painter().layout_job(job), color);
}

pub fn flush_right<T>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> T) -> T {
    ui.with_layout(Layout::right_to_left(Align::Center), add).inner
}

pub fn primary(ui: &mut Ui, label: impl Into<String>, is_enabled: bool) -> Response {
    let button = Button::new(RichText::new(label).color(Color32::WHITE)).fill(ui.visuals().selection.bg_fill);
    ui.add_enabled(is_enabled, button)
}

/// A drop-down list. Returns whether the value changed.
pub fn choice<T: PartialEq + Copy>(
    ui: &mut Ui,
    name: &str,
    width: f32,
    value: &mut T,
    all: &[T],
    label: impl Fn(T) -> String,
) -> bool {
    let before = *value;
    let list = ComboBox::from_id_salt(name).width(width).height(400.0).truncate().selected_text(label(*value)).show_ui(
        ui,
        |ui| {
            for &each in all {
                ui.selectable_value(value, each, label(each));
            }
        },
    );
    list.response.accessible_name(name);
    *value != before
}

/// Buttons side by side, of which one is chosen. Returns whether the value changed.
pub fn segments<T: PartialEq + Copy>(ui: &mut Ui, value: &mut T, all: &[T], label: impl Fn(T) -> String) -> bool {
    let before = *value;
    ui.horizontal_wrapped(|ui| {
        for &each in all {
            if ui.add(Button::new(label(each)).selected(*value == each)).clicked() {
                *value = each;
            }
        }
    });
    *value != before
}

pub fn size_fields(ui: &mut Ui, size: &mut Size) {
    let mut sides = [size.width(), size.height()];
    ui.horizontal(|ui| {
        for (name, side) in [tr!("Width"), tr!("Height")].into_iter().zip(&mut sides) {
            let label = ui.label(name);
            ui.add(DragValue::new(side).range(1..=MAX_SIDE).speed(0.2)).labelled_by(label.id);
        }
    });
    *size = Size::clamped(sides[0], sides[1]);
}

/// Text on a sunken card, which scrolls when it is long.
pub fn card(ui: &mut Ui, name: &str, height: f32, add: impl FnOnce(&mut Ui)) {
    let frame = egui::Frame::NONE
        .fill(ui.visuals().extreme_bg_color)
        .stroke(ui.visuals().window_stroke)
        .corner_radius(5)
        .inner_margin(7);
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        egui::ScrollArea::vertical()
            .id_salt(name)
            .max_height(height)
            .min_scrolled_height(height.min(64.0))
            .auto_shrink([false, true])
            .show(ui, add);
    });
}

/// Selects the characters of `range` in the text field `id`.
pub fn select(ui: &Ui, id: egui::Id, range: std::ops::Range<usize>) {
    let mut state = egui::TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    let [start, end] = [range.start, range.end].map(egui::text::CCursor::new);
    state.cursor.set_char_range(Some(egui::text::CCursorRange::two(start, end)));
    state.store(ui.ctx(), id);
}

/// Gives a text field the keys, with all its `text` selected, so that typing replaces it.
pub fn begin_editing(ui: &Ui, field: &Response, text: &str) {
    field.request_focus();
    select(ui, field.id, 0..text.chars().count());
}

/// Chooses an order of the compass, or none for the order of turns. Returns whether it has changed.
pub fn order_of_neighbours(ui: &mut Ui, width: f32, compass: &mut Option<CompassOrder>) -> bool {
    let orders: Vec<Option<CompassOrder>> = [None].into_iter().chain(CompassOrder::all().map(Some)).collect();
    let label = |order: Option<CompassOrder>| match order {
        Some(order) => tr!("Neighbours in the order {order}", order),
        None => tr!("Neighbours in turn order"),
    };
    choice(ui, &tr!("Order of neighbours"), width, compass, &orders, label)
}
