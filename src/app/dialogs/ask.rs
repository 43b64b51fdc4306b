//! A question with a few answers, and the question of a path.

use std::path::{Path, PathBuf};

use eframe::egui::{Label, RichText, ScrollArea, TextEdit, Ui};
use tr::tr;

use super::{Dialog, Flow, buttons, is_confirmed};
use crate::app::context::ViewContext;
use crate::app::look::widgets;
use crate::base::words::{clipped, one_line};
use crate::editor::session::intent::{Pick, PickMode, Picked, Question};

pub struct Ask(pub Question);

impl Dialog for Ask {
    fn title(&self) -> String {
        one_line(&self.0.title, 200)
    }

    fn width(&self) -> f32 {
        if self.0.lines.len() > 2 || self.0.quotation.is_some() { 580.0 } else { 440.0 }
    }

    fn show(&mut self, cx: &mut ViewContext, ui: &mut Ui) -> Flow {
        let Question { lines, quotation, choices, .. } = &self.0;
        ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
            let lines = lines.iter().take(200).map(|line| RichText::new(clipped(line, 1000)));
            for text in lines.chain(quotation.iter().map(|text| RichText::new(text).monospace())) {
                ui.add(Label::new(text).selectable(true));
            }
        });
        ui.add_space(10.0);
        let row = |ui: &mut Ui| {
            let mut clicks = choices.iter().enumerate().map(|(index, (label, _))| match index {
                0 => widgets::primary(ui, label, true).clicked() || is_confirmed(ui),
                _ => ui.button(label).clicked(),
            });
            clicks.position(|is_clicked| is_clicked)
        };
        let Some(chosen) = ui.horizontal(|ui| widgets::flush_right(ui, row)).inner else { return Flow::Stay };
        if let Some(intent) = &choices[chosen].1 {
            cx.send(intent.clone());
        }
        Flow::Close
    }
}

pub struct TypedPath {
    pick: Pick,
    path: String,
    is_new: bool,
}

impl TypedPath {
    pub fn new(pick: Pick, folder: &Path) -> Self {
        let name = if let PickMode::NewFile(name) = &pick.mode { name } else { "" };
        Self { path: folder.join(name).display().to_string(), pick, is_new: true }
    }
}

impl Dialog for TypedPath {
    fn title(&self) -> String {
        self.pick.title.clone()
    }

    fn show(&mut self, cx: &mut ViewContext, ui: &mut Ui) -> Flow {
        ui.weak(tr!("This desktop has no file dialog, so type the file's path."));
        let field = ui
            .add(TextEdit::singleline(&mut self.path).margin(5).desired_width(f32::INFINITY))
            .accessible_name(tr!("Path"));
        if self.is_new && !ui.is_sizing_pass() {
            self.is_new = false;
            widgets::begin_editing(ui, &field, &self.path);
        }
        let typed = self.path.trim();
        let at_home = typed.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        let path = at_home.unwrap_or_else(|| PathBuf::from(typed));
        let picked = || Picked { pick: self.pick.clone(), path, is_confirmed: false };
        buttons(cx, ui, tr!("OK"), (!typed.is_empty()).then_some(picked))
    }
}
