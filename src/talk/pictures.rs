//! Slides as figures, thumbnails and a PDF.

use super::{Run, Slide};
use crate::analyze::Analysis;
use crate::draw::{Line, Overlay, Scene, Theme, Track, View};
use crate::figure::{Drawing, Figure, FigureError, Parts, Pdf, Picture, Rect};
use crate::maze::Maze;
use crate::progress::{Cancelled, Progress};
use crate::shared::Shared;
use crate::solve::recording::Recording;
use crate::solve::{Puzzle, TurnOrder};

const PAGE: Rect = Rect::sized(1280.0, 720.0);
const TYPE_SIZE: f32 = 21.0;
/// It makes a page 13⅓ by 7½ inches, as presentation programs do.
const POINTS_TO_A_UNIT: f32 = 0.75;

impl Slide {
    /// What the slide shows when it comes up. A maze that lacks a start or a goal is shown bare.
    pub fn figure(&self, maze: &Shared<Maze>, theme: Theme, progress: &Progress) -> Result<Figure, Cancelled> {
        let shows = self.shows;
        let mut figure = Figure::solved(maze.clone(), &self.routes, TurnOrder::default(), progress)?;
        if !self.caption.trim().is_empty() {
            figure.title.clone_from(&self.caption);
        }
        figure.zoom = self.zoom;
        figure.parts = Parts {
            note: false,
            // Two mazes leave no room for two programs.
            code: shows.code && self.run.is_some_and(|run| run.compared.is_none()),
            queue: shows.queue,
            tree: shows.tree,
            graph: shows.graph,
            ..Parts::default()
        };
        figure.scene = Scene { theme, parents: shows.parents, numbers: shows.numbers, ..figure.scene };
        let Ok(puzzle) = Puzzle::new(maze) else { return Ok(figure) };

        if let Some(overlay) = self.overlay {
            let analysis = Analysis::new(puzzle, overlay == Overlay::Distance, progress)?;
            if overlay == Overlay::Rival
                && let Some(route) = analysis.equal_route(puzzle, progress)?
            {
                figure.scene.routes.push((Shared::new(Track::new(route)), Line::Rival));
            }
            figure.scene.overlay = Some((overlay, Shared::new(analysis)));
        }
        if let Some(Run { algorithm, compared, step, weight, .. }) = self.run {
            let playing = |algorithm| {
                let run = Recording::weighted(puzzle, algorithm, weight, progress)?;
                let step = step.min(run.last_step());
                Ok(Scene { playback: Some((Shared::new(run), step)), ..figure.scene.clone() })
            };
            figure.compared = compared.map(playing).transpose()?;
            figure.scene = playing(algorithm)?;
        }
        Ok(figure)
    }

    /// A still says most at the step that the slide plays to.
    fn played_out(&self) -> Self {
        Self { run: self.run.map(|run| Run { step: run.plays_to.unwrap_or(run.step), ..run }), ..self.clone() }
    }

    /// The slide's mazes alone, in a 16:9 picture about `width` pixels wide.
    pub fn thumbnail(
        &self,
        maze: &Shared<Maze>,
        theme: Theme,
        width: usize,
        progress: &Progress,
    ) -> Result<Picture, FigureError> {
        let figure = self.played_out().figure(maze, theme, progress)?;
        let page = Rect::sized(PAGE.width / 2.0, PAGE.height / 2.0);
        let mut drawing = Drawing::new(page.width, page.height, Some(theme.paper));
        for (index, scene) in figure.scenes().enumerate() {
            let side = page.column(index, figure.scenes().count());
            let view = View::showing(maze, figure.area(), side.width, side.height, 14.0, 140.0);
            drawing.add_scene(side.corner(), &Scene { rulers: false, numbers: false, ..scene.clone() }, view);
        }
        drawing.preview(width * 9 / 16)
    }
}

/// A 16:9 page for each slide. The speaker's notes are left out.
pub fn pdf(slides: &[(Shared<Maze>, Slide)], theme: Theme, progress: &Progress) -> Result<Vec<u8>, FigureError> {
    let mut pdf = Pdf::new(POINTS_TO_A_UNIT);
    for (index, (maze, slide)) in slides.iter().enumerate() {
        progress.report(index, slides.len())?;
        let figure = slide.played_out().figure(maze, theme.projected(), &progress.part())?;
        pdf.add_page(&figure.fitted(PAGE.width, PAGE.height, TYPE_SIZE))?;
    }
    pdf.finish()
}
