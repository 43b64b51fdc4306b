//! A figure: one maze or two side by side, and what is to be shown with them.

use tr::tr;

use super::{FigureError, Medium, Pdf, Picture};
use crate::draw::{Line, Scene, Theme, Track};
use crate::maze::{Area, Maze};
use crate::progress::{Cancelled, Progress};
use crate::shared::Shared;
use crate::solve::{Puzzle, Solver, TurnOrder};

const LONGEST_MAZE_SIDE: f32 = 4096.0;
const LONGEST_PICTURE_SIDE: f32 = 4800.0;

#[derive(Debug, Clone)]
pub struct Figure {
    pub scene: Scene,
    /// The right side of a comparison.
    pub compared: Option<Scene>,
    pub title: String,
    /// What each route is, and its result.
    pub key: Vec<(Line, String)>,
    pub zoom: Option<Area>,
    pub parts: Parts,
}

/// What a figure shows besides its maze.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Parts {
    pub title: bool,
    pub note: bool,
    pub key: bool,
    pub queue: bool,
    pub code: bool,
    pub tree: bool,
    pub graph: bool,
    /// Without it the figure is transparent.
    pub ground: bool,
}

impl Default for Parts {
    fn default() -> Self {
        Self { title: true, note: true, key: true, queue: false, code: false, tree: false, graph: false, ground: true }
    }
}

impl Figure {
    pub fn new(scene: Scene) -> Self {
        let title = scene.maze.name().to_owned();
        Self { scene, compared: None, title, key: Vec::new(), zoom: None, parts: Parts::default() }
    }

    /// `maze` with the routes of `solvers`, if it can be solved.
    pub fn solved(
        maze: Shared<Maze>,
        solvers: &[Solver],
        order: TurnOrder,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let mut figure = Self::new(Scene::new(maze.clone(), Theme::LIGHT));
        let Ok(puzzle) = Puzzle::new(&maze) else { return Ok(figure) };
        for (&solver, solution) in solvers.iter().zip(Puzzle { order, ..puzzle }.solve_each(solvers, progress)?) {
            let line = Line::Solved(solver);
            figure.key.push((line, tr!("{solver}: {result}", solver = solver.label(), result = solution.in_words())));
            figure.scene.routes.extend(solution.route.map(|route| (Shared::new(Track::new(route)), line)));
        }
        Ok(figure)
    }

    pub fn scenes(&self) -> impl Iterator<Item = &Scene> {
        std::iter::once(&self.scene).chain(&self.compared)
    }

    pub fn scenes_mut(&mut self) -> impl Iterator<Item = &mut Scene> {
        std::iter::once(&mut self.scene).chain(&mut self.compared)
    }

    pub fn svg(&self) -> Result<String, FigureError> {
        self.natural(LONGEST_MAZE_SIDE).svg()
    }

    pub fn picture(&self) -> Result<Picture, FigureError> {
        let drawing = self.natural(LONGEST_MAZE_SIDE);
        let most = LONGEST_PICTURE_SIDE / drawing.width.max(drawing.height);
        // A whole zoom keeps all walls equally thick.
        drawing.picture(most.floor().clamp(1.0, 2.0))
    }

    /// The figure as one still. For a GIF, see [`Self::animation`].
    pub fn still(&self, medium: Medium) -> Result<Vec<u8>, FigureError> {
        match medium {
            Medium::Svg => Ok(self.svg()?.into_bytes()),
            Medium::Png => self.picture()?.png(),
            Medium::Pdf => {
                let mut pdf = Pdf::new(1.0);
                pdf.add_page(&self.natural(LONGEST_MAZE_SIDE))?;
                pdf.finish()
            }
            Medium::Gif => Err(FigureError::Refused(tr!("a GIF shows a run, not a still"))),
        }
    }

    /// The part of the maze that is on show.
    pub fn area(&self) -> Area {
        let whole = self.scene.maze.size().area();
        self.zoom.and_then(|zoom| zoom.overlap(whole)).unwrap_or(whole)
    }
}
