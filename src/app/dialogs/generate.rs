//! Generating a maze, with a preview.

use eframe::egui::{DragValue, Slider, Ui};
use tr::tr;

use super::{Dialog, Flow, beside_preview, buttons};
use crate::app::context::ViewContext;
use crate::app::look::canvas::Canvas;
use crate::app::look::widgets;
use crate::app::previews::PreviewSlot;
use crate::generate::{Difficulty, Edition, GenerateError, Kind, Recipe};
use crate::maze::Maze;
use crate::progress::{Cancelled, Progress};
use crate::session::Session;
use crate::session::intent::Arrange;
use crate::shared::Shared;
use crate::solve::Puzzle;
use crate::words::{capitalised, counted};

/// The maze and a line about it, or why there is none.
type Made = Result<(Shared<Maze>, String), String>;

#[derive(Default)]
pub struct Generator {
    /// The first one suits the maze on show.
    recipe: Option<Recipe>,
    made: PreviewSlot<Recipe, Made>,
    preview: Canvas,
}

fn controls(recipe: &mut Recipe, ui: &mut Ui) {
    let before = recipe.kind;
    widgets::choice(ui, &tr!("Kind"), 270.0, &mut recipe.kind, &Kind::ALL, Kind::label);
    if before.usual_size() != recipe.kind.usual_size() {
        recipe.size = recipe.kind.usual_size();
    }
    widgets::size_fields(ui, &mut recipe.size);
    if recipe.kind.is_puzzle() {
        widgets::segments(ui, &mut recipe.difficulty, &Difficulty::ALL, Difficulty::label);
    } else {
        if recipe.kind.has_wall_choice() {
            let label = |is_thin| if is_thin { tr!("Thin walls") } else { tr!("Block walls") };
            widgets::segments(ui, &mut recipe.thin_walls, &[false, true], label);
        }
        let mut percent = recipe.loops / 10;
        ui.add(Slider::new(&mut percent, 0..=100).suffix("%").text(tr!("Loops")));
        recipe.loops = 10 * percent;
    }
    ui.horizontal(|ui| {
        let label = ui.label(tr!("Seed"));
        ui.add(DragValue::new(&mut recipe.seed).range(0..=999_999_999).speed(0.1)).labelled_by(label.id);
        recipe.seed += u64::from(ui.button(tr!("Another one")).clicked());
    });
}

fn make(recipe: &Recipe, progress: &Progress) -> Result<Made, Cancelled> {
    let maze = match recipe.generate(progress) {
        Ok(maze) => maze,
        Err(GenerateError::Cancelled(cancelled)) => return Err(cancelled),
        Err(error) => return Ok(Err(capitalised(&error.to_string()))),
    };
    let route = Puzzle::new(&maze).ok().map(|puzzle| puzzle.shortest(progress)).transpose()?.flatten();
    let moves = counted(route.map_or(0, |route| route.moves()), "move");
    Ok(Ok((Shared::new(maze), tr!("The shortest route takes {moves}.", moves))))
}

fn first_recipe(session: &Session) -> Recipe {
    let kind = if session.maze().has_turn_rules() { Kind::Arrows } else { Kind::Backtracker };
    Recipe { edition: Edition::NEWEST, ..Recipe::new(kind, kind.usual_size(), 1) }
}

impl Dialog for Generator {
    fn title(&self) -> String {
        tr!("Generate a maze")
    }

    fn width(&self) -> f32 {
        720.0
    }

    fn closed(&mut self) {
        *self = Self { recipe: self.recipe, ..Self::default() };
    }

    fn show(&mut self, cx: &mut ViewContext, ui: &mut Ui) -> Flow {
        let session = cx.session;
        let recipe = self.recipe.get_or_insert_with(|| first_recipe(session));
        let made = cx.preview(&self.made, *recipe, make);
        let shown_recipe = *recipe;
        let is_current = made.current.is_some();
        let settings = |ui: &mut Ui| {
            controls(recipe, ui);
            match made.current.map(|made| &**made) {
                Some(Ok((_, about))) => drop(ui.weak(about)),
                Some(Err(reason)) => drop(widgets::error(ui, reason)),
                None if widgets::progress(ui, made.progress) => {}
                None => drop(ui.weak(tr!("Searching…"))),
            }
        };
        beside_preview(ui, settings, |ui| {
            let Some((maze, _)) = made.latest.and_then(|(_, made)| made.as_ref().ok()) else { return };
            ui.set_opacity(if is_current { 1.0 } else { 0.5 });
            self.preview.fit();
            self.preview.place(ui, &tr!("Preview"), maze, 24.0);
            self.preview.draw_bare(cx, ui, maze);
        });
        let made = made.current.filter(|_| *recipe == shown_recipe).and_then(|made| made.as_ref().ok());
        buttons(cx, ui, tr!("Add to the document"), made.map(|(maze, _)| || Arrange::Add(maze.clone())))
    }
}
