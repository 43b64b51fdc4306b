//! Exporting a figure.

use eframe::egui::Ui;

use super::{Dialog, buttons, then};
use crate::app::documents::file_name;
use crate::app::modes::Mode;
use crate::app::{Action, App, widgets};
use crate::draw::{Line, Scene, Theme};
use crate::figure::{self, Figure, FigureError, Medium};
use crate::progress::Progress;
use crate::shared::Shared;
use crate::solve::recording::{Algorithm, Recording};
use crate::solve::{Puzzle, Solver, TurnOrder};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Subject {
    AsShown,
    Puzzle,
    Run,
    Booklet,
}

#[derive(Clone, Copy)]
pub struct ExportFigure {
    subject: Subject,
    medium: Medium,
    is_dark: bool,
    algorithm: Algorithm,
}

impl ExportFigure {
    pub const fn new(algorithm: Algorithm) -> Self {
        Self { subject: Subject::AsShown, medium: Medium::Svg, is_dark: false, algorithm }
    }
}

impl App {
    /// What is on show, for a white page.
    pub(in crate::app) fn figure(&self) -> Figure {
        let mut figure = Figure::new(Scene { theme: Theme::LIGHT, ..self.scene(0) });
        for &(_, line) in &figure.scene.routes {
            if let Line::Solved(solver) = line {
                figure.key.push((line, format!("{}: {}", solver.label(), self.result_in_words(solver))));
            }
        }
        figure
    }
}

impl Dialog for ExportFigure {
    fn title(&self) -> String {
        "Export a figure".into()
    }

    fn show(&mut self, app: &App, ui: &mut Ui) -> Option<Action> {
        let shown = if matches!(app.mode, Mode::Playback) {
            "This step of the playback"
        } else {
            "The maze and its routes, as on show"
        };
        ui.radio_value(&mut self.subject, Subject::AsShown, shown);
        ui.radio_value(&mut self.subject, Subject::Puzzle, "The puzzle alone");
        ui.horizontal(|ui| {
            if Puzzle::new(app.editor.maze()).is_err() {
                ui.disable();
            }
            ui.radio_value(&mut self.subject, Subject::Run, "An animation of");
            let label = |algorithm: Algorithm| algorithm.label().into();
            if widgets::choice(ui, "Animated algorithm", 260.0, &mut self.algorithm, &Algorithm::ALL, label) {
                self.subject = Subject::Run;
            }
        });
        ui.radio_value(&mut self.subject, Subject::Booklet, "The whole document to print: puzzles, then solutions");
        let media: &[Medium] = match self.subject {
            Subject::AsShown | Subject::Puzzle => &[Medium::Svg, Medium::Png, Medium::Pdf],
            Subject::Run => &[Medium::Gif],
            Subject::Booklet => &[Medium::Pdf],
        };
        if !media.contains(&self.medium) {
            self.medium = media[0];
        }
        widgets::segments(ui, &mut self.medium, media, |medium| medium.extension().to_uppercase());
        ui.add_enabled(
            self.subject != Subject::Booklet,
            eframe::egui::Checkbox::new(&mut self.is_dark, "Dark, for dark slides"),
        );
        let choices = *self;
        buttons(ui, "Export…", true, || then(move |app| export(app, choices)))
    }
}

fn export(app: &mut App, ExportFigure { subject, medium, is_dark, algorithm }: ExportFigure) {
    let (mut shown, mazes) = (app.figure(), app.editor.document().mazes().to_vec());
    let theme = if is_dark { Theme::DARK } else { Theme::LIGHT };
    shown.scene.theme = theme;
    let bare = Scene::new(shown.scene.maze.clone(), theme);
    let stem = if subject == Subject::Booklet {
        app.home.stem()
    } else {
        bare.maze.name().replace(|c: char| !c.is_alphanumeric(), "-")
    };
    let make = move |progress: &Progress| -> Result<Vec<u8>, FigureError> {
        match (subject, Puzzle::new(&bare.maze)) {
            (Subject::Run, Ok(puzzle)) => {
                figure::animation(&bare, &Shared::new(Recording::new(puzzle, algorithm, progress)?), progress)
            }
            (Subject::Booklet, _) => figure::booklet(&mazes, &[Solver::Shortest], TurnOrder::default(), progress),
            (Subject::AsShown, _) => shown.still(medium),
            _ => Figure::new(bare.clone()).still(medium),
        }
    };
    app.pick_to_write("Export a figure", format!("{stem}.{}", medium.extension()), |app, path| {
        app.write_files(file_name(&path), move |progress| {
            Ok(vec![(path, make(progress).map_err(|error| error.to_string())?)])
        });
    });
}
