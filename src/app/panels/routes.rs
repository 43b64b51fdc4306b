//! The three routes' results, and the judge's answer.

use eframe::egui::{self, Pos2, RichText, Ui, vec2};

use crate::app::commands::Command;
use crate::app::modes::advice;
use crate::app::{App, paint, widgets};
use crate::draw::{Line, Point, Shape};
use crate::judge::Judge;
use crate::solve::{Puzzle, Route, Solution, Solver};
use crate::words::{capitalised, counted};

/// The panel shows this many cells of a route. Copy takes them all.
const SHOWN_MOVES: usize = 199;

impl App {
    pub(in crate::app) fn result_in_words(&self, solver: Solver) -> String {
        let maze = self.editor.maze();
        match (Puzzle::new(maze), self.results.solved(solver, maze)) {
            (Err(lack), _) => advice(lack).into(),
            (Ok(_), Some(solved)) => solved.words.clone(),
            (Ok(_), None) => "solving…".into(),
        }
    }
}

/// A sample of the solver's line.
pub fn swatch(app: &App, ui: &Ui, solver: Solver, from: Pos2, length: f32) {
    let stroke = Line::Solved(solver).stroke(&app.theme(), length / if solver == Solver::Shortest { 5.0 } else { 9.0 });
    paint::shapes(
        ui.painter(),
        from,
        vec![Shape::Line { points: vec![Point::default(), Point::new(length, 0.0)], stroke }],
    );
}

pub fn show(app: &mut App, ui: &mut Ui) {
    widgets::section(ui, "Routes");
    for solver in Solver::ALL {
        ui.horizontal(|ui| {
            let key = Command::Route(solver).shortcut(ui.ctx()).unwrap_or_default();
            let toggle = ui
                .checkbox(&mut app.shown.routes[solver as usize], solver.label())
                .on_hover_text(format!("Show this route ({key})"));
            swatch(app, ui, solver, toggle.rect.left_center() + vec2(94.0, 0.0), 20.0);
            ui.add_space(116.0 - toggle.rect.width() - 6.0);
            // Long counts leave no room to say them twice, as cells and as moves.
            let words = app.result_in_words(solver);
            let shown = words.split_once(", ").filter(|_| words.len() > 21).map_or(&*words, |(cells, _)| cells);
            widgets::flush_right(ui, |ui| ui.add(egui::Label::new(RichText::new(shown).weak()).truncate()));
        });
        ui.add_space(-5.0);
    }
    answer(app, ui);
}

fn answer_text(app: &App, judge: Judge) -> Option<String> {
    let maze = app.editor.maze();
    let solved: Vec<_> =
        judge.solvers().iter().map(|&solver| app.results.solved(solver, maze)).collect::<Option<_>>()?;
    let mut out = Vec::new();
    match solved[0].solution.route().filter(|route| judge == Judge::Uva816 && route.moves() > SHOWN_MOVES) {
        Some(route) => {
            let head = Route { start: route.start, headings: route.headings[..SHOWN_MOVES].to_vec() };
            judge.lay_out(maze.name(), [&Solution::of_search(Some(head))], &mut out);
            out.extend(format!("  … and {}", counted(route.moves() - SHOWN_MOVES, "more cell")).bytes());
        }
        None => judge.lay_out(maze.name(), solved.iter().map(|solved| &solved.solution), &mut out),
    }
    Some(String::from_utf8_lossy(&out).trim_end().to_owned())
}

fn answer(app: &mut App, ui: &mut Ui) {
    let mut judge = app.judge();
    ui.add_space(8.0);
    ui.horizontal(|ui| {
        ui.label(widgets::section_title(ui, "Judge answer"));
        widgets::flush_right(ui, |ui| {
            app.button(ui, Command::CopyAnswer, false);
            if widgets::choice(ui, "Judge", 96.0, &mut judge, &Judge::ALL, |judge| judge.label().into()) {
                app.shown.judge = Some(judge).filter(|&judge| judge != Judge::suiting(app.editor.maze()));
            }
        });
    });
    let text = answer_text(app, judge).unwrap_or_else(|| {
        app.result_in_words(
            *judge
                .solvers()
                .iter()
                .find(|&&solver| app.results.solved(solver, app.editor.maze()).is_none())
                .unwrap_or(&Solver::Shortest),
        )
    });
    // A fixed height, so that what is below does not jump while one draws.
    let (height, size) = if judge == Judge::Uva816 {
        (if ui.ctx().content_rect().height() > 720.0 { 78.0 } else { 52.0 }, 10.0)
    } else {
        (17.0, 13.5)
    };
    widgets::card(ui, "answer", height, |ui| {
        ui.set_min_height(height);
        let label = egui::Label::new(RichText::new(text).size(size)).selectable(true).extend();
        egui::ScrollArea::horizontal().show(ui, |ui| ui.add(label));
    });
    // A maze of thin walls is not meant for either judge, unless one has been chosen.
    let is_meant = app.shown.judge.is_some() || app.editor.maze().has_walls() || !app.editor.maze().has_thin_walls();
    if let Some(refusals) =
        app.results.refusals(app.editor.maze(), judge).filter(|refusals| is_meant && !refusals.is_empty())
    {
        let more = if refusals.len() > 1 { format!(" (and {} more)", refusals.len() - 1) } else { String::new() };
        let line = RichText::new(format!("The judge would refuse it: {}{more}", refusals[0]))
            .small()
            .color(ui.visuals().warn_fg_color);
        ui.label(line)
            .on_hover_text(refusals.iter().map(|problem| capitalised(problem)).collect::<Vec<_>>().join("\n"));
    }
}
