//! Laying mazes out for print, with a preview of each page.

use eframe::egui::{Button, DragValue, Frame, Label, Panel, RichText, TextEdit, Ui};
use lucide_icons::Icon;
use tr::tr;

use super::export::Which;
use super::export_pages::Tab;
use super::{Flow, beside_preview, buttons};
use crate::app::context::ViewContext;
use crate::app::look::picture::LivePicture;
use crate::app::look::widgets;
use crate::app::previews::PreviewSlot;
use crate::base::shared::Shared;
use crate::editor::Revision;
use crate::editor::session::Session;
use crate::editor::session::intent::Export;
use crate::maze::Maze;
use crate::teach::publication::Publication;
use crate::teach::worksheet::{Exercise, Key, MOST_GUTTER, Paper, PerPage, Worksheet, print_warnings};

/// In pixels: sharp at twice the size that it is shown at.
const PREVIEW_HEIGHT: usize = 880;

#[derive(Default)]
pub struct Print {
    sheet: Worksheet,
    which: Which,
    page: usize,
    preview: LivePicture<(Worksheet, Which, usize, Revision)>,
    warnings: PreviewSlot<Vec<Shared<Maze>>, Vec<String>>,
}

fn controls(sheet: &mut Worksheet, ui: &mut Ui) {
    let width = ui.available_width() - 8.0;
    let title = TextEdit::singleline(&mut sheet.title).hint_text(tr!("Title")).margin(5).char_limit(200);
    ui.add(title.desired_width(width - 10.0)).accessible_name(tr!("Title"));
    widgets::choice(ui, &tr!("Exercise"), width, &mut sheet.exercise, &Exercise::ALL, Exercise::label);
    if sheet.exercise.search().is_some() {
        widgets::order_of_neighbours(ui, width, &mut sheet.compass);
    }
    ui.horizontal(|ui| {
        ui.label(tr!("Mazes to a page"));
        widgets::segments(ui, &mut sheet.per_page, &PerPage::ALL, PerPage::label);
    });
    ui.horizontal(|ui| {
        ui.label(tr!("The key"));
        widgets::choice(
            ui,
            &tr!("Where the key goes"),
            ui.available_width() - 8.0,
            &mut sheet.key,
            &Key::ALL,
            Key::label,
        );
    });
    let was_for_books = sheet.paper.is_for_books();
    widgets::segments(ui, &mut sheet.paper, &Paper::ALL, Paper::label);
    if sheet.paper.is_for_books() != was_for_books {
        sheet.set_book(sheet.paper.is_for_books());
    }
    ui.horizontal(|ui| book_controls(sheet, ui));
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.checkbox(&mut sheet.rules, tr!("The rules, with an example"));
    if sheet.has_room_for_notes() {
        ui.checkbox(&mut sheet.notes, tr!("The mazes' notes, on the key"));
    }
    if !sheet.is_book {
        ui.checkbox(&mut sheet.name_line, tr!("A line for the name"));
    }
    ui.checkbox(&mut sheet.page_numbers, tr!("Page numbers"));
    ui.checkbox(&mut sheet.colour, tr!("In colour"));
}

fn book_controls(sheet: &mut Worksheet, ui: &mut Ui) {
    let mut is_book = sheet.is_book;
    let hint = tr!("States the rules once, makes the key denser, and leaves room for the binding");
    if ui.checkbox(&mut is_book, tr!("As a book")).on_hover_text(hint).changed() {
        sheet.set_book(is_book);
    }
    if is_book {
        ui.add_space(12.0);
        let label = ui.label(tr!("Gutter"));
        ui.add(DragValue::new(&mut sheet.gutter).range(0..=MOST_GUTTER).speed(0.1).suffix(" mm")).labelled_by(label.id);
    }
}

/// The first warning, and how many more there are. Pointing at it lists them.
fn show_warnings(ui: &mut Ui, warnings: &[String]) {
    const MOST_LISTED: usize = 20;
    let Some(first) = warnings.first() else { return };
    let text = match warnings.len() {
        1 => first.clone(),
        count => tr!("{count} mazes cannot be solved. {first}", count, first),
    };
    let response = ui.add(Label::new(RichText::new(text).color(ui.visuals().warn_fg_color)).wrap());
    widgets::announce(&response);
    if warnings.len() > 1 {
        response.on_hover_text(warnings[..warnings.len().min(MOST_LISTED)].join("\n"));
    }
}

fn turn_pages(ui: &mut Ui, page: &mut usize, count: usize) {
    let button = |ui: &mut Ui, icon: Icon, name: String, is_enabled| {
        ui.add_enabled(is_enabled, Button::new(char::from(icon).to_string())).accessible_name(name).clicked()
    };
    ui.add_space((ui.available_width() - 170.0).max(0.0) / 2.0);
    *page -= usize::from(button(ui, Icon::ChevronLeft, tr!("Previous page"), *page > 0));
    ui.label(tr!("Page {page} of {count}", page = *page + 1, count));
    *page += usize::from(button(ui, Icon::ChevronRight, tr!("Next page"), *page + 1 < count));
}

impl Tab for Print {
    fn opened(&mut self, session: &Session) {
        self.which = Which::suiting(session);
        self.page = 0;
        self.sheet.goal_letter = session.goal_letter();
    }

    fn show(&mut self, cx: &mut ViewContext, ui: &mut Ui) -> Flow {
        let session = cx.session;
        let mazes = self.which.mazes(session);
        let pages = self.sheet.page_count(mazes.len());
        self.page = self.page.min(pages - 1);
        let checked = cx.preview(&self.warnings, mazes.clone(), |mazes, progress| print_warnings(mazes, progress));
        let warnings = checked.current.cloned();
        let subject = (self.sheet.clone(), self.which, self.page, session.document().revision());
        self.preview.request(cx, ui, subject, move |(sheet, _, page, _), progress| {
            sheet.preview(&mazes, *page, PREVIEW_HEIGHT, progress)
        });
        let settings = |ui: &mut Ui| {
            self.which.choose(session, ui);
            controls(&mut self.sheet, ui);
        };
        beside_preview(ui, settings, |ui| {
            let pager = Panel::bottom("pager").frame(Frame::NONE).show_separator_line(false).exact_size(30.0);
            pager.show(ui, |ui| ui.horizontal_centered(|ui| turn_pages(ui, &mut self.page, pages)));
            if let Some(warnings) = &warnings {
                show_warnings(ui, warnings);
            }
            self.preview.show(ui);
        });
        let item = || Export::publish(Publication::Worksheet(self.sheet.clone(), self.which.mazes(session)));
        // Saving waits for the check, so that a warning always comes first.
        let can_save = warnings.is_some() && !self.preview.has_failed();
        let has_warnings = warnings.is_some_and(|warnings| !warnings.is_empty());
        let label = if has_warnings { tr!("Save anyway…") } else { tr!("Save as PDF…") };
        buttons(cx, ui, label, can_save.then_some(item))
    }
}
