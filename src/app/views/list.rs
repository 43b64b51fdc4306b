//! The list of mazes, and the current one's name and note.

use std::rc::Rc;

use eframe::egui::{
    Align, Button, Frame, Label, Layout, Margin, Panel, Rect, Response, RichText, ScrollArea, TextEdit, Ui, vec2,
};
use lucide_icons::Icon;
use tr::tr;

use super::list_row::{ROW_HEIGHT, Rows};
use crate::app::context::ViewContext;
use crate::app::look::field::Field;
use crate::app::look::{style, widgets};
use crate::app::request::{DialogKind, Request, ViewRequest};
use crate::base::words::{counted, grouped};
use crate::editor::session::intent::{Arrange, Draw, Measure, Open, Picking, Question};
use crate::editor::{Document, MazeId, Revision};

/// The room that is kept under the rows for the button that adds a maze.
const ADD_BUTTON_HEIGHT: f32 = 32.0;
/// The height of the buttons, the name and a note of one line.
const LEAST_ABOUT_HEIGHT: f32 = 100.0;
/// A list of more mazes than this always has its field for finding one.
const FEW_MAZES: usize = 12;

#[derive(Default)]
pub struct List {
    pub request: Option<ViewRequest>,
    query: Option<String>,
    /// The positions of the mazes that a query finds in a revision.
    found: Option<(String, Revision, Rc<[usize]>)>,
    /// The current maze and its row, when it was last scrolled to.
    followed: Option<(MazeId, usize)>,
    rows: Rows,
    name: Field,
    note: Field,
}

impl List {
    pub fn show(&mut self, cx: &mut ViewContext, ui: &mut Ui) {
        let request = self.request.take();
        let frame = Frame::NONE.fill(ui.visuals().panel_fill).inner_margin(Margin::symmetric(8, 4));
        let panel = Panel::left("mazes").frame(frame).resizable(true).default_size(224.0).size_range(184.0..=420.0);
        panel.show(ui, |ui| {
            let about = Panel::bottom("about").frame(Frame::NONE).resizable(false).show_separator_line(false);
            // An empty note takes one line.
            let has_note = !cx.session.document().maze().note().is_empty();
            let height = if has_note { (0.32 * ui.available_height()).clamp(150.0, 215.0) } else { LEAST_ABOUT_HEIGHT };
            if !cx.session.hides_answers() {
                about.exact_size(height).show(ui, |ui| self.about(cx, ui, request == Some(ViewRequest::Rename)));
            }
            if !cx.session.file().warnings.is_empty() {
                Panel::bottom("warnings").frame(Frame::NONE).show_separator_line(false).show(ui, |ui| warnings(cx, ui));
            }
            self.heading(cx, ui, request == Some(ViewRequest::Find));
            let found = self.find(cx.session.document());
            if request == Some(ViewRequest::PickAll) {
                cx.send(Arrange::Pick(Picking::These(ids(cx.session.document(), &found))));
            }
            self.rows(cx, ui, &found);
            if cx.is_enabled(DialogKind::AddMaze) {
                add_button(cx, ui);
            }
        });
    }

    fn heading(&mut self, cx: &mut ViewContext, ui: &mut Ui, wants_find: bool) {
        let count = cx.session.document().entries().len();
        let title = match cx.session.view().picked.len() {
            0 => counted(count, "maze"),
            picked => tr!("{picked} of {count} selected", picked = grouped(picked), count = grouped(count)),
        };
        ui.horizontal(|ui| {
            widgets::flush_right(ui, |ui| {
                problems_button(cx, ui);
                let title = Label::new(widgets::section_title(ui, &title)).truncate();
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(title));
            });
        });
        if wants_find || count > FEW_MAZES {
            self.query.get_or_insert_default();
        }
        let Some(query) = &mut self.query else { return };
        let field = ui.horizontal(|ui| {
            widgets::flush_right(ui, |ui| {
                let sorts = ui.menu_button(char::from(Icon::ArrowDownNarrowWide).to_string(), |ui| {
                    for measure in Measure::ALL {
                        cx.menu_item(ui, cx.commands.of(&Arrange::Sort(measure).into()));
                    }
                });
                sorts.response.accessible_name(tr!("Sort")).on_hover_text(tr!("Sort"));
                let field = TextEdit::singleline(query).hint_text(tr!("Find by name or number")).margin(4);
                ui.add(field.desired_width(f32::INFINITY)).accessible_name(tr!("Find a maze"))
            })
        });
        if wants_find {
            field.inner.request_focus();
        } else if query.is_empty() && !field.inner.has_focus() && count <= FEW_MAZES {
            self.query = None;
        }
    }

    /// The positions of the mazes to list.
    fn find(&mut self, document: &Document) -> Rc<[usize]> {
        let query = self.query.as_deref().unwrap_or_default().trim().to_lowercase();
        if let Some((known, revision, found)) = &self.found
            && *known == query
            && *revision == document.revision()
        {
            return Rc::clone(found);
        }
        let number = query.parse::<usize>().ok();
        let is_found = |&index: &usize| {
            query.is_empty()
                || number == Some(index + 1)
                || document.entries()[index].maze.name().to_lowercase().contains(&query)
        };
        let found: Rc<[usize]> = (0..document.entries().len()).filter(is_found).collect();
        self.found = Some((query, document.revision(), Rc::clone(&found)));
        found
    }

    fn rows(&mut self, cx: &mut ViewContext, ui: &mut Ui, found: &[usize]) {
        let document = cx.session.document();
        if found.is_empty() {
            widgets::aside(ui, tr!("No maze has that in its name."));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = ui.available_height() - ADD_BUTTON_HEIGHT;
        ScrollArea::vertical().max_height(height).auto_shrink([false, true]).animated(false).show_rows(
            ui,
            ROW_HEIGHT,
            found.len(),
            |ui, visible| {
                let current = found.binary_search(&document.current()).ok().map(|row| (document.current_id(), row));
                if let Some((_, row)) = current
                    && self.followed != current
                {
                    let top = ui.cursor().min + vec2(0.0, (row as f32 - visible.start as f32) * ROW_HEIGHT);
                    // The list fades out at its edges, so the row is brought a little further in.
                    let rect = Rect::from_min_size(top, vec2(1.0, ROW_HEIGHT));
                    ui.scroll_to_rect(rect.expand2(vec2(0.0, 0.4 * ROW_HEIGHT)), None);
                }
                self.followed = current;

                let shown = found.get(visible).unwrap_or_default();
                let responses = self.rows.show(cx, ui, shown);
                for (&index, response) in shown.iter().zip(responses) {
                    self.handle_click_or_drag(cx, ui, &response, index, found);
                }
            },
        );
    }

    /// Clicks select, and drags reorder.
    fn handle_click_or_drag(
        &mut self,
        cx: &mut ViewContext,
        ui: &Ui,
        response: &Response,
        index: usize,
        found: &[usize],
    ) {
        let document = cx.session.document();
        let id = document.entries()[index].id;
        let held = ui.input(|input| input.modifiers);
        if response.clicked() && held.shift {
            let span = index.min(document.current())..=index.max(document.current());
            let between: Vec<usize> = found.iter().copied().filter(|index| span.contains(index)).collect();
            cx.send(Arrange::Pick(Picking::These(ids(document, &between))));
        } else if response.clicked() && held.command {
            cx.send(Arrange::Pick(Picking::Toggle(id)));
        } else if response.clicked() || (response.drag_started() && !cx.session.view().picked.contains(&id)) {
            cx.send(Arrange::Select(id));
        }

        if response.double_clicked() && held.is_none() {
            cx.send(ViewRequest::Rename);
        }
        response.dnd_set_drag_payload(id);
        if response.dnd_hover_payload::<MazeId>().is_some_and(|dragged| *dragged != id) {
            let y = if document.current() < index { response.rect.bottom() } else { response.rect.top() };
            ui.painter().hline(response.rect.x_range(), y, (2.0, ui.visuals().hyperlink_color));
        }
        if response.dnd_release_payload::<MazeId>().is_some() {
            cx.send(Arrange::MoveTo(id));
        }
    }

    fn about(&mut self, cx: &mut ViewContext, ui: &mut Ui, wants_rename: bool) {
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.5;
            let arranging =
                [Arrange::Duplicate, Arrange::MoveUp, Arrange::MoveDown, Arrange::Delete].map(Request::from);
            for request in [DialogKind::Generate.into()].into_iter().chain(arranging) {
                cx.icon_button(ui, request);
            }
        });
        let maze = cx.session.document().maze();
        // A field remembers its own undo steps, which must not reach another maze.
        ui.push_id(cx.session.document().current_id(), |ui| {
            let name = self.name.line(cx, ui, tr!("Name"), maze.name(), Draw::Name);
            if wants_rename {
                widgets::begin_editing(ui, &name, maze.name());
            }
            self.note.lines(cx, ui, tr!("Note"), maze.note(), Draw::Note);
        });
    }
}

fn ids(document: &Document, positions: &[usize]) -> Vec<MazeId> {
    positions.iter().map(|&index| document.entries()[index].id).collect()
}

/// How many mazes have a problem. A click turns to the next of them.
fn problems_button(cx: &mut ViewContext, ui: &mut Ui) {
    if !cx.is_enabled(Request::NextProblem) {
        return;
    }
    let problems = counted(cx.session.faulty_mazes().count(), "problem");
    let text = RichText::new(format!("{problems} {}", char::from(Icon::ChevronRight)));
    let button = Button::new(text.font(style::bold(12.0)).color(ui.visuals().error_fg_color));
    let tooltip = cx.commands.of(&Request::NextProblem).tooltip(ui.ctx());
    if ui.add(button.frame_when_inactive(false)).accessible_name(problems).on_hover_text(tooltip).clicked() {
        cx.send(Request::NextProblem);
    }
}

fn add_button(cx: &mut ViewContext, ui: &mut Ui) {
    ui.add_space(4.0);
    let command = cx.commands.of(&DialogKind::AddMaze.into());
    let text = RichText::new(format!("{}  {}", char::from(Icon::Plus), tr!("Add a maze")));
    let button = Button::new(text.font(style::bold(13.5)).color(ui.visuals().hyperlink_color));
    let response = ui.add(button.frame_when_inactive(false));
    if response.accessible_name(&command.label).on_hover_text(command.tooltip(ui.ctx())).clicked() {
        cx.send(DialogKind::AddMaze);
    }
}

fn warnings(cx: &mut ViewContext, ui: &mut Ui) {
    let warnings = &cx.session.file().warnings;
    let text = tr!("{warnings} from reading", warnings = counted(warnings.len(), "warning"));
    let text = RichText::new(format!("{}  {text}", char::from(Icon::TriangleAlert))).color(ui.visuals().warn_fg_color);
    if ui.button(text).accessible_name(tr!("Warnings")).clicked() {
        let question = Question::new(tr!("What the reader noticed"), warnings.clone());
        cx.send(question.closing_choice(tr!("Close")).choice(tr!("Don't show again"), Open::DismissWarnings));
    }
}
