//! Generating a maze, with a preview.

use eframe::egui::{self, DragValue, ProgressBar, Slider, Ui, vec2};

use super::{Dialog, buttons, then};
use crate::app::canvas::Canvas;
use crate::app::{Action, App, widgets};
use crate::draw::Scene;
use crate::generate::{Difficulty, GenerateError, Kind, Recipe};
use crate::jobs::Live;
use crate::maze::{Maze, Size};
use crate::shared::Shared;
use crate::solve::Puzzle;
use crate::words::{capitalised, counted};

pub struct Generator {
    recipe: Recipe,
    /// The maze and a line about it, or why there is none.
    made: Live<Recipe, Result<(Shared<Maze>, String), String>>,
    preview: Canvas,
}

fn usual_size(kind: Kind) -> Size {
    match kind {
        Kind::Arrows => Size::clamped(4, 4),
        Kind::NoLeftTurn => Size::clamped(6, 6),
        _ => Size::clamped(31, 21),
    }
}

const fn label(kind: Kind) -> &'static str {
    match kind {
        Kind::Backtracker => "Backtracker: long corridors",
        Kind::Prim => "Prim: short dead ends",
        Kind::Kruskal => "Kruskal: even texture",
        Kind::Wilson => "Wilson: unbiased",
        Kind::Division => "Division: long walls",
        Kind::Corn => "Corn field for POJ 3083",
        Kind::Arrows => "Arrow puzzle",
        Kind::NoLeftTurn => "No-left-turn puzzle",
    }
}

impl Generator {
    pub fn new(like: &Maze) -> Self {
        let kind = if like.has_turn_rules() { Kind::Arrows } else { Kind::Backtracker };
        Self { recipe: Recipe::new(kind, usual_size(kind), 1), made: Live::default(), preview: Canvas::default() }
    }

    fn controls(&mut self, ui: &mut Ui) {
        let (before, recipe) = (self.recipe.kind, &mut self.recipe);
        widgets::choice(ui, "Kind", 240.0, &mut recipe.kind, &Kind::ALL, |kind| label(kind).into());
        if usual_size(before) != usual_size(recipe.kind) {
            recipe.size = usual_size(recipe.kind);
        }
        widgets::size_fields(ui, &mut recipe.size);
        if recipe.kind.is_puzzle() {
            widgets::segments(ui, &mut recipe.difficulty, &Difficulty::ALL, |difficulty| {
                capitalised(difficulty.name())
            });
        } else {
            if recipe.kind.has_wall_choice() {
                widgets::segments(ui, &mut recipe.thin_walls, &[false, true], |thin| {
                    if thin { "Thin walls" } else { "Block walls" }.into()
                });
            }
            let mut percent = recipe.loops / 10;
            ui.add(Slider::new(&mut percent, 0..=100).suffix("%").text("Loops"));
            recipe.loops = 10 * percent;
        }
        ui.horizontal(|ui| {
            let label = ui.label("Seed");
            ui.add(DragValue::new(&mut recipe.seed).range(0..=999_999_999).speed(0.1)).labelled_by(label.id);
            recipe.seed += u64::from(ui.button("Another one").clicked());
        });
    }
}

impl Dialog for Generator {
    fn title(&self) -> String {
        "Generate a maze".into()
    }

    fn width(&self) -> f32 {
        690.0
    }

    fn show(&mut self, app: &App, ui: &mut Ui) -> Option<Action> {
        self.made.request(&self.recipe, &app.wake, |recipe, progress| match recipe.generate(progress) {
            Ok(maze) => {
                let route = Puzzle::new(&maze).ok().map(|puzzle| puzzle.shortest(progress)).transpose()?.flatten();
                let about =
                    format!("The shortest route takes {}.", counted(route.map_or(0, |route| route.moves()), "move"));
                Ok(Ok((Shared::new(maze), about)))
            }
            Err(GenerateError::Cancelled(cancelled)) => Err(cancelled),
            Err(error) => Ok(Err(format!("{error}."))),
        });
        let made = self.made.get(&self.recipe).cloned();
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(vec2(250.0, 340.0), egui::Layout::top_down(egui::Align::Min), |ui| {
                ui.set_width(250.0);
                self.controls(ui);
                match made.as_deref() {
                    Some(Ok((_, about))) => ui.weak(about),
                    Some(Err(reason)) => ui.colored_label(ui.visuals().error_fg_color, reason),
                    None => {
                        ui.ctx().request_repaint_after_secs(0.1);
                        let fraction = self.made.progress().and_then(|progress| progress.fraction());
                        fraction
                            .map(|done| {
                                ui.add(ProgressBar::new(done).desired_height(6.0)).accessible_name("Generating")
                            })
                            .unwrap_or_else(|| ui.weak("Searching…"))
                    }
                };
            });
            ui.allocate_ui(vec2(ui.available_width(), 340.0), |ui| {
                match self.made.latest().and_then(|(_, made)| made.as_ref().ok()) {
                    Some((maze, _)) => {
                        ui.set_opacity(if made.is_some() { 1.0 } else { 0.5 });
                        self.preview.fit();
                        self.preview.place(ui, "Preview", maze, 24.0);
                        self.preview.draw(ui, &Scene::new(maze.clone(), app.theme()), &app.wake);
                    }
                    None => ui.set_min_size(ui.available_size()),
                }
            });
        });
        let maze = made
            .filter(|_| self.made.get(&self.recipe).is_some())
            .and_then(|made| made.as_ref().ok().map(|(maze, _)| maze.clone()));
        buttons(ui, "Add to the document", maze.is_some(), || {
            then(|app| {
                app.add_mazes("Generate", maze.into_iter().collect(), app.editor.document().current() + 1);
            })
        })
    }
}
