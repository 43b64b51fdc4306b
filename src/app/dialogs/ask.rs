//! A question with a few answers, and the question of a path.

use std::path::{Path, PathBuf};

use eframe::egui::{Label, RichText, ScrollArea, TextEdit, Ui};

use super::{Dialog, buttons, is_confirmed, then};
use crate::app::picker::WithPath;
use crate::app::{Action, App, widgets};

pub struct Ask {
    title: String,
    lines: Vec<String>,
    quotation: Option<String>,
    /// The first is the one that Enter gives.
    choices: Vec<(&'static str, Action)>,
}

impl Ask {
    pub fn new(title: impl Into<String>, lines: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            title: title.into(),
            lines: lines.into_iter().map(Into::into).collect(),
            quotation: None,
            choices: Vec::new(),
        }
    }

    pub fn notice(title: impl Into<String>, lines: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self::new(title, lines).choice("OK", |_| ())
    }

    pub fn quoting(self, quotation: Option<String>) -> Self {
        Self { quotation, ..self }
    }

    pub fn choice(mut self, label: &'static str, action: impl FnOnce(&mut App) + Send + 'static) -> Self {
        self.choices.push((label, then(action)));
        self
    }

    pub fn cancel(self) -> Self {
        self.choice("Cancel", |_| ())
    }
}

impl Dialog for Ask {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn width(&self) -> f32 {
        if self.lines.len() > 2 || self.quotation.is_some() { 580.0 } else { 420.0 }
    }

    fn show(&mut self, _: &App, ui: &mut Ui) -> Option<Action> {
        ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
            for text in self
                .lines
                .iter()
                .map(RichText::new)
                .chain(self.quotation.iter().map(|text| RichText::new(text).monospace()))
            {
                ui.add(Label::new(text).selectable(true));
            }
        });
        ui.add_space(10.0);
        let row = |ui: &mut Ui| {
            let mut clicks = self.choices.iter().enumerate().map(|(index, (label, _))| match index {
                0 => widgets::primary(ui, label, true).clicked() || is_confirmed(ui),
                _ => ui.button(*label).clicked(),
            });
            clicks.position(|is_clicked| is_clicked)
        };
        let chosen = ui.horizontal(|ui| widgets::flush_right(ui, row)).inner?;
        Some(self.choices.swap_remove(chosen).1)
    }
}

pub struct TypedPath {
    title: &'static str,
    path: String,
    then: Option<WithPath>,
    is_new: bool,
}

impl TypedPath {
    pub fn new(title: &'static str, suggestion: &Path, then: WithPath) -> Self {
        Self { title, path: suggestion.display().to_string(), then: Some(then), is_new: true }
    }
}

impl Dialog for TypedPath {
    fn title(&self) -> String {
        self.title.into()
    }

    fn show(&mut self, _: &App, ui: &mut Ui) -> Option<Action> {
        ui.weak("This desktop has no file dialog, so type the file's path.");
        let field =
            ui.add(TextEdit::singleline(&mut self.path).margin(5).desired_width(f32::INFINITY)).accessible_name("Path");
        if self.is_new && !ui.is_sizing_pass() {
            self.is_new = false;
            field.request_focus();
            widgets::select(ui, field.id, 0..self.path.chars().count());
        }
        let typed = self.path.trim();
        let at_home = typed.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        let path = at_home.unwrap_or_else(|| PathBuf::from(typed));
        buttons(ui, "OK", !typed.is_empty(), || {
            let with_path = self.then.take();
            then(move |app| with_path.into_iter().for_each(|with_path| with_path(app, path.clone())))
        })
    }
}
