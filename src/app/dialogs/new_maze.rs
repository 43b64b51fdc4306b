//! Choosing a new maze's kind and size, or another size for the current one.

use eframe::egui::Ui;
use tr::tr;

use super::{Dialog, Flow, buttons};
use crate::app::context::ViewContext;
use crate::app::look::widgets;
use crate::editor::Template;
use crate::maze::Size;
use crate::session::OpenMode;
use crate::session::intent::{Draw, Open};

pub struct NewMaze {
    mode: OpenMode,
    template: Template,
    size: Size,
}

impl NewMaze {
    pub fn new(mode: OpenMode) -> Self {
        Self { mode, template: Template::Corn, size: Template::Corn.usual_size() }
    }
}

impl Dialog for NewMaze {
    fn title(&self) -> String {
        if self.mode == OpenMode::Add { tr!("Add a maze") } else { tr!("New document") }
    }

    fn show(&mut self, cx: &mut ViewContext, ui: &mut Ui) -> Flow {
        let before = self.template;
        for template in Template::ALL {
            ui.radio_value(&mut self.template, template, template.label());
            ui.add_space(-10.0);
            ui.horizontal_wrapped(|ui| {
                ui.add_space(19.0);
                widgets::aside(ui, template.description());
            });
        }
        if self.template != before && self.size == before.usual_size() {
            self.size = self.template.usual_size();
        }
        widgets::size_fields(ui, &mut self.size);
        buttons(cx, ui, tr!("Create"), Some(|| Open::New(self.template, self.size, self.mode)))
    }
}

/// Until a size is chosen, it is the maze's own.
#[derive(Default)]
pub struct Resize(Option<Size>);

impl Dialog for Resize {
    fn title(&self) -> String {
        tr!("Resize")
    }

    fn closed(&mut self) {
        self.0 = None;
    }

    fn show(&mut self, cx: &mut ViewContext, ui: &mut Ui) -> Flow {
        let own = cx.session.maze().size();
        let size = self.0.get_or_insert(own);
        widgets::size_fields(ui, size);
        ui.weak(if size.contains(own.area().last) {
            tr!("Everything stays where it is, counted from the top left.")
        } else {
            tr!("What lies past the new edges is cut off. Undo brings it back.")
        });
        buttons(cx, ui, tr!("Resize"), Some(|| Draw::Resize(*size)))
    }
}
