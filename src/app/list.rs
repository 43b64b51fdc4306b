//! The list of mazes, and the current one's name and note.

use eframe::egui::{self, FontId, Frame, Margin, Panel, Rect, Role, ScrollArea, Sense, TextEdit, Ui, WidgetInfo, vec2};
use lucide_icons::Icon;

use super::commands::Command;
use super::dialogs::Ask;
use super::{App, style, widgets};
use crate::jobs::Live;
use crate::judge::check::Verdict;
use crate::maze::Maze;
use crate::progress::{Cancelled, Progress};
use crate::shared::Shared;
use crate::solve::{Puzzle, Route};
use crate::words::{clipped, counted};

const ROW: f32 = 44.0;
/// Larger mazes are listed with their size alone.
const SOLVED_CELLS: usize = 1 << 16;

#[derive(Default)]
pub struct State {
    pub wants_scroll: bool,
    pub wants_rename: bool,
    /// What the reader said about the last file.
    pub warnings: Vec<String>,
    lengths: Live<Vec<Shared<Maze>>, Vec<String>>,
}

fn length(maze: &Maze, progress: &Progress) -> Result<String, Cancelled> {
    Ok(match Puzzle::new(maze) {
        _ if maze.size().cells() > SOLVED_CELLS => String::new(),
        Ok(puzzle) => puzzle
            .shortest(progress)?
            .as_ref()
            .map(Route::cell_count)
            .map_or(" · no route".into(), |cells| format!(" · {}", counted(cells, "cell"))),
        Err(_) => " · unfinished".into(),
    })
}

impl App {
    /// `name` with the first number after it that no maze has.
    pub(super) fn unused_name(&self, name: &str) -> String {
        let taken: std::collections::HashSet<&str> =
            self.editor.document().mazes().iter().map(|maze| maze.name()).collect();
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        std::iter::once(name.to_owned())
            .chain((2..).map(|number| format!("{stem}{number}")))
            .find(|name| !taken.contains(&**name))
            .unwrap_or_default()
    }
}

pub fn show(app: &mut App, ui: &mut Ui) {
    let frame = Frame::NONE.fill(ui.visuals().panel_fill).inner_margin(Margin::symmetric(8, 4));
    Panel::left("mazes").frame(frame).default_size(212.0).size_range(212.0..=360.0).show(ui, |ui| {
        Panel::bottom("about")
            .frame(Frame::NONE)
            .resizable(false)
            .show_separator_line(false)
            .show(ui, |ui| about(app, ui));
        let count = app.editor.document().mazes().len();
        widgets::section(ui, &if count > 9 { counted(count, "maze") } else { "Mazes".into() });
        rows(app, ui);
    });
}

fn rows(app: &mut App, ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let (count, current) = (app.editor.document().mazes().len(), app.editor.document().current());
    ScrollArea::vertical().auto_shrink(false).animated(false).show_rows(ui, ROW, count, |ui, visible| {
        if std::mem::take(&mut app.list.wants_scroll) {
            let top = ui.cursor().min + vec2(0.0, (current as f32 - visible.start as f32) * ROW);
            ui.scroll_to_rect(Rect::from_min_size(top, vec2(1.0, ROW)), None);
        }
        let mazes = app.editor.document().mazes().get(visible.clone()).unwrap_or_default().to_vec();
        app.list
            .lengths
            .request(&mazes, &app.wake, |mazes, progress| mazes.iter().map(|maze| length(maze, progress)).collect());
        for (index, maze) in visible.zip(&mazes) {
            row(app, ui, index, maze);
        }
    });
}

fn row(app: &mut App, ui: &mut Ui, index: usize, maze: &Shared<Maze>) {
    let is_current = index == app.editor.document().current();
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click_and_drag());
    let name = clipped(&maze.name().replace(char::is_control, " "), 80);
    response.widget_info(|| {
        WidgetInfo::selected(Role::ListBoxOption, true, is_current, format!("Maze {}: {name}", index + 1))
    });
    let visuals = ui.visuals().clone();
    if is_current || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(
            rect.shrink2(vec2(0.0, 1.0)),
            6,
            visuals.faint_bg_color.gamma_multiply(if is_current { 1.0 } else { 0.45 }),
        );
    }
    let known = app
        .list
        .lengths
        .latest()
        .and_then(|(mazes, lengths)| Some(&*lengths[mazes.iter().position(|known| known == maze)?]));
    // The length would give the answer away to someone who is walking.
    let known = known.filter(|_| !matches!(app.mode, super::Mode::Walk(_)));
    let (detail, color) = match app.review.as_ref().and_then(|review| review.of(maze, index)) {
        Some((finding, _)) if finding.verdict == Verdict::Accepted => {
            (finding.verdict.label().into(), super::paint::color(app.theme().start))
        }
        Some((finding, _)) => (finding.verdict.label().into(), visuals.error_fg_color),
        None => (format!("{}{}", maze.size(), known.unwrap_or_default()), visuals.weak_text_color()),
    };
    for (text, font, color, y) in
        [(name, style::bold(13.5), visuals.text_color(), 5.0), (detail, FontId::proportional(12.0), color, 24.0)]
    {
        let mut job = egui::text::LayoutJob::simple_singleline(text, font, color);
        job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width() - 16.0);
        ui.painter().galley(rect.min + vec2(8.0, y), ui.painter().layout_job(job), color);
    }
    if app.is_held() {
        return;
    } else if response.clicked() || response.drag_started() {
        app.select(index);
        app.list.wants_rename = response.double_clicked();
    }
    response.dnd_set_drag_payload(index);
    if let Some(from) = response.dnd_hover_payload::<usize>().filter(|from| **from != index) {
        ui.painter().hline(
            rect.x_range(),
            if *from < index { rect.bottom() } else { rect.top() },
            (2.0, visuals.hyperlink_color),
        );
    }
    if response.dnd_release_payload::<usize>().is_some() {
        app.editor.change(|document| document.reorder(index));
    }
}

fn about(app: &mut App, ui: &mut Ui) {
    ui.add_space(4.0);
    if !app.list.warnings.is_empty() {
        let text = format!(
            "{}  {} from reading",
            char::from(Icon::TriangleAlert),
            counted(app.list.warnings.len(), "warning")
        );
        if ui.button(egui::RichText::new(text).color(ui.visuals().warn_fg_color)).accessible_name("Warnings").clicked()
        {
            let ask = Ask::new("What the reader noticed", app.list.warnings.clone());
            app.open_dialog(ask.choice("Close", |_| ()).choice("Dismiss", |app| app.list.warnings.clear()));
        }
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.5;
        for command in [
            Command::AddMaze,
            Command::Generate,
            Command::Duplicate,
            Command::MoveUp,
            Command::MoveDown,
            Command::DeleteMaze,
        ] {
            app.button(ui, command, false);
        }
    });
    let maze = app.editor.document().maze().clone();
    let (mut name, mut note) = (maze.name().to_owned(), maze.note().to_owned());
    let field = TextEdit::singleline(&mut name).hint_text("Name").margin(5).desired_width(f32::INFINITY).show(ui);
    if std::mem::take(&mut app.list.wants_rename) {
        field.response.request_focus();
        widgets::select(ui, field.response.id, 0..name.chars().count());
    }
    field.response.response.accessible_name("Name");
    ScrollArea::vertical().id_salt("note").max_height(132.0).min_scrolled_height(132.0).show(ui, |ui| {
        ui.add(
            TextEdit::multiline(&mut note)
                .hint_text("Note")
                .font(egui::TextStyle::Small)
                .margin(5)
                .desired_rows(8)
                .desired_width(f32::INFINITY),
        )
        .accessible_name("Note");
    });
    ui.add_space(4.0);
    if (name != maze.name() || note != maze.note()) && app.task.is_none() {
        let (label, mut changed) = (if name == maze.name() { "Edit note" } else { "Rename" }, Maze::clone(&maze));
        changed.set_name(name);
        changed.set_note(note);
        app.editor.change(|document| document.type_into(label, changed));
    }
}
