//! Choosing a new maze's kind and size, or another size for the current one.

use eframe::egui::Ui;

use super::{Ask, Dialog, buttons, then};
use crate::app::documents::Home;
use crate::app::{Action, App, widgets};
use crate::editor::{Edit, Template};
use crate::format::Tally;
use crate::maze::Size;
use crate::shared::Shared;

pub struct NewMaze {
    is_document: bool,
    template: Template,
    size: Size,
}

fn usual_size(template: Template) -> Size {
    Size::clamped(template.usual_side(), template.usual_side())
}

impl NewMaze {
    pub fn new(is_document: bool) -> Self {
        Self { is_document, template: Template::Corn, size: usual_size(Template::Corn) }
    }
}

impl Dialog for NewMaze {
    fn title(&self) -> String {
        if self.is_document { "New document" } else { "Add a maze" }.into()
    }

    fn show(&mut self, _: &App, ui: &mut Ui) -> Option<Action> {
        let before = self.template;
        for template in Template::ALL {
            ui.radio_value(&mut self.template, template, template.label());
            ui.add_space(-10.0);
            ui.horizontal_wrapped(|ui| {
                ui.add_space(19.0);
                ui.label(eframe::egui::RichText::new(template.description()).small().weak());
            });
        }
        if self.template != before && self.size == usual_size(before) {
            self.size = usual_size(self.template);
        }
        widgets::size_fields(ui, &mut self.size);
        let Self { is_document, template, size } = *self;
        buttons(ui, "Create", true, || {
            then(move |app| {
                let mut maze = template.build(size);
                if is_document {
                    app.set_document(vec![maze], Home::named("Untitled"));
                } else {
                    maze.set_name(app.unused_name(maze.name()));
                    app.add_mazes("Add maze", vec![Shared::new(maze)], app.editor.document().current() + 1);
                }
                app.editor.tool = template.tool();
                // A thin-wall maze that is still empty would pass for a corn field.
                if template == Template::ThinWalls {
                    app.shown.routes[1..].fill(false);
                }
            })
        })
    }
}

pub struct Resize(Size);

impl Resize {
    pub const fn new(size: Size) -> Self {
        Self(size)
    }
}

impl Dialog for Resize {
    fn title(&self) -> String {
        "Resize".into()
    }

    fn show(&mut self, app: &App, ui: &mut Ui) -> Option<Action> {
        widgets::size_fields(ui, &mut self.0);
        let size = self.0;
        ui.weak(match size.contains(app.editor.maze().size().area().last) {
            true => "Everything stays where it is, counted from the top left.",
            false => "What lies past the new edges is cut off. Undo brings it back.",
        });
        buttons(ui, "Resize", true, || then(move |app| app.grow(size, Edit::resize(size))))
    }
}

impl App {
    /// Applies an edit that gives the maze `size`, if the document has room for that.
    pub(in crate::app) fn grow(&mut self, size: Size, edit: Edit) {
        let document = self.editor.document();
        let sizes = document
            .mazes()
            .iter()
            .enumerate()
            .map(|(index, maze)| if index == document.current() { size } else { maze.size() });
        match Tally::check(sizes) {
            Ok(()) => self.apply(edit),
            Err(limit) => self.open_dialog(Ask::notice("The document is full", [format!("At that size, {limit}.")])),
        }
    }
}
