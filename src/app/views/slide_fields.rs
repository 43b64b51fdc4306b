//! The chosen slide's caption, text, notes and settings, under the strip of slides.

use eframe::egui::{DragValue, Ui, vec2};
use tr::tr;

use crate::app::context::ViewContext;
use crate::app::look::field::Field;
use crate::app::look::widgets;
use crate::app::request::{Request, ViewRequest};
use crate::editor::session::activity::Clock;
use crate::editor::session::intent::EditSlides;
use crate::render::show::Pace;
use crate::teach::talk::Slide;

pub struct SlideFields {
    /// Whether the caption takes the focus when it is next shown.
    pub wants_caption: bool,
    caption: Field,
    text: Field,
    notes: Field,
    label: Field,
}

impl Default for SlideFields {
    fn default() -> Self {
        Self {
            wants_caption: false,
            caption: Field::default(),
            text: Field::indenting(),
            notes: Field::default(),
            label: Field::default(),
        }
    }
}

impl SlideFields {
    pub fn show(&mut self, cx: &mut ViewContext, ui: &mut Ui, index: usize, slide: &Slide) {
        ui.horizontal(|ui| widgets::flush_right(ui, |ui| self.caption_row(cx, ui, index, slide)));
        ui.horizontal(|ui| self.settings(cx, ui, index, slide));
        ui.columns(2, |columns| {
            let name = tr!("Text: - a point, **bold**, `code`");
            self.text.lines(cx, &mut columns[0], name, &slide.on_show.text, |text| EditSlides::Text(index, text));
            let name = tr!("Your notes, which the class does not see");
            self.notes.lines(cx, &mut columns[1], name, &slide.notes, |text| EditSlides::Notes(index, text));
        });
    }

    fn caption_row(&mut self, cx: &mut ViewContext, ui: &mut Ui, index: usize, slide: &Slide) {
        ui.spacing_mut().item_spacing.x = 3.0;
        let editing = [EditSlides::Delete, EditSlides::PlayToHere, EditSlides::Update, EditSlides::Keep];
        for request in [ViewRequest::Speaker.into()].into_iter().chain(editing.map(Request::from)) {
            cx.icon_button(ui, request);
        }
        let field = self.caption.line(cx, ui, tr!("Caption"), slide.caption(), |text| EditSlides::Caption(index, text));
        if std::mem::take(&mut self.wants_caption) {
            widgets::begin_editing(ui, &field, slide.caption());
        }
    }

    fn settings(&mut self, cx: &mut ViewContext, ui: &mut Ui, index: usize, slide: &Slide) {
        let mut is_text_only = slide.on_show.is_text_only;
        if ui.checkbox(&mut is_text_only, tr!("No maze")).on_hover_text(tr!("For a title slide")).changed() {
            cx.send(EditSlides::TextOnly(is_text_only));
        }
        if is_text_only {
            return;
        }
        if cx.session.slide_on_show().is_some() {
            let cell = cx.session.editor().focus.cursor;
            let label = slide.on_show.labels.get(&cell).map_or("", String::as_str);
            ui.allocate_ui(vec2(104.0, 24.0), |ui| {
                let name = tr!("Label on {cell}", cell);
                let field = self.label.line(cx, ui, name, label, |text| EditSlides::Label(index, cell, text));
                field.on_hover_text(tr!("Choose a cell with the Select tool, and type a few letters for it"));
            });
        }
        if slide.plays_to.is_none() || slide.is_question() {
            return;
        }
        let mut pace = slide.pace;
        if widgets::choice(ui, &tr!("What a press plays"), 140.0, &mut pace, &Pace::ALL, Pace::label) {
            cx.send(EditSlides::Pace(pace));
        }
        if pace == Pace::All {
            let mut speed = slide.speed.unwrap_or(Clock::at(0).speed);
            let field = DragValue::new(&mut speed).range(Clock::SPEEDS).speed(0.1).max_decimals(1);
            if ui.add(field.suffix(tr!(" steps a second"))).accessible_name(tr!("The slide's speed")).changed() {
                cx.send(EditSlides::Speed(speed));
            }
        }
    }
}
