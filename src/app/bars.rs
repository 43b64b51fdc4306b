//! The menu bar, the toolbar and the status bar.

use std::time::Duration;

use eframe::egui::{self, Frame, Label, Margin, MenuBar, Panel, Ui};

use super::commands::{self, Command};
use super::documents::{Home, file_name};
use super::modes::Mode;
use super::{App, examples, widgets};
use crate::editor::Tool;

const MENUS: usize = 6;
/// How long a notice stays, in seconds.
const NOTICE: f64 = 6.0;

pub fn show(app: &mut App, ui: &mut Ui) {
    let frame = |vertical| Frame::NONE.fill(ui.visuals().panel_fill).inner_margin(Margin::symmetric(10, vertical));
    let frames = [frame(3), frame(6), frame(2)];
    Panel::top("menus").frame(frames[0]).show(ui, |ui| MenuBar::new().ui(ui, |ui| menus(app, ui)));
    Panel::top("tools").frame(frames[1]).show(ui, |ui| ui.horizontal(|ui| toolbar(app, ui)));
    Panel::bottom("status").frame(frames[2]).show(ui, |ui| ui.horizontal(|ui| status(app, ui)));
}

fn menus(app: &mut App, ui: &mut Ui) {
    ui.spacing_mut().button_padding.x = 7.0;
    for (title, sections) in commands::groups().into_iter().take(MENUS) {
        ui.menu_button(title, |ui| {
            ui.set_min_width(230.0);
            ui.spacing_mut().item_spacing.y = 1.0;
            for (index, section) in sections.into_iter().enumerate() {
                if index > 0 {
                    ui.separator();
                }
                for command in section {
                    app.menu_item(ui, command);
                    if command == Command::Open {
                        ui.add_enabled_ui(!app.settings.recent.is_empty(), |ui| {
                            ui.menu_button("Recent", |ui| recent(app, ui))
                        });
                        ui.menu_button("Examples", |ui| example_menu(app, ui));
                    }
                }
            }
        });
    }
}

fn recent(app: &mut App, ui: &mut Ui) {
    for path in app.settings.recent.clone() {
        if ui.button(file_name(&path)).on_hover_text(path.display().to_string()).clicked() {
            app.when_saved(|app| app.open(path));
        }
    }
}

fn example_menu(app: &mut App, ui: &mut Ui) {
    for (index, (name, _)) in examples::EXAMPLES.into_iter().enumerate() {
        if ui.button(name).clicked() {
            app.open_example(index);
        }
    }
}

impl App {
    pub(super) fn open_example(&mut self, index: usize) {
        let home = Home::named(examples::EXAMPLES[index].0);
        self.when_saved(move |app| {
            app.start("Opening", move |_| examples::mazes(index), |app, mazes| app.set_document(mazes, home))
        });
    }
}

fn toolbar(app: &mut App, ui: &mut Ui) {
    ui.spacing_mut().item_spacing.x = 4.0;
    let width = ui.available_width();
    for tool in Tool::ALL {
        // In a narrow window, the tools that people look for keep their words the longest.
        let is_main =
            matches!(tool, Tool::Wall | Tool::ThinWall | Tool::Erase | Tool::Start | Tool::Goal | Tool::Signs);
        app.button(ui, Command::Use(tool), width > if is_main { 960.0 } else { 1180.0 });
    }
    widgets::flush_right(ui, |ui| {
        for command in [Command::Present, Command::Playback, Command::Walk] {
            app.button(ui, command, true);
        }
    });
}

fn status(app: &mut App, ui: &mut Ui) {
    widgets::flush_right(ui, |ui| {
        let zoom = app.canvases[0]
            .view()
            .map(|view| format!("{:.*} px a cell", if view.scale < 4.0 { 2 } else { 0 }, view.scale));
        let brush = (app.editor.reach > 0).then(|| format!("brush {}", 2 * app.editor.reach + 1));
        let cell = app.pointed_cell.or(app.shown.cursor.then_some(app.editor.cursor)).map(|cell| cell.to_string());
        let selection = app.editor.selection.map(|area| format!("{} selected", area.size()));
        let saved = if app.editor.document().is_saved() { "No unsaved changes" } else { "Unsaved changes" };
        let facts: Vec<String> = [cell, selection, brush, zoom, Some(saved.into())].into_iter().flatten().collect();
        ui.label(egui::RichText::new(facts.join("  ·  ")).small().weak());
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            let text = match (app.fresh_notice(), &app.mode) {
                (Some(notice), _) => widgets::strong(ui, notice).color(ui.visuals().hyperlink_color),
                (None, Mode::Walk(_)) => "Walk with the arrow keys, or click the way to go. Esc leaves".into(),
                (None, Mode::Playback) => {
                    "Space plays, ← and → step, ↑ and ↓ take a layer. An edit restarts the run. Esc leaves".into()
                }
                (None, Mode::Edit) => app.editor.tool.hint().into(),
            };
            ui.add(Label::new(if app.fresh_notice().is_some() { text } else { text.small().weak() }).truncate());
        });
    });
}

impl App {
    pub(super) fn fresh_notice(&self) -> Option<&str> {
        let (text, since) = self.notice.as_ref()?;
        let left = Duration::try_from_secs_f64(since + NOTICE - self.now()).ok()?;
        self.ctx.request_repaint_after(left);
        Some(text)
    }
}
