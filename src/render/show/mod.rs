//! What is on show, described once.
//!
//! An [`OnShow`] is plain data. A slide stores one, the flags of `render` build one, and the window holds the
//! current one. [`Findings`] are the routes and searches that it asks for, once they have been worked out.
//! [`Figure::new`] turns the two into scenes, headings and a key, for the canvas and for every export.

mod figure;
mod findings;
mod pace;
mod parts;
mod run;
mod run_panel;

use std::collections::BTreeMap;

pub use figure::{Figure, KeySample, Side};
pub use findings::{Analysed, Annotation, Findings, FoundRoute};
pub use pace::{Pace, USUAL_SPEED, speed_of_slide};
pub use parts::{Part, Parts};
pub use run::{Run, Search};
pub use run_panel::{QueueRow, RunPanel};

use crate::maze::{Area, Cell, Maze, Size};
use crate::render::draw::Overlay;
use crate::solve::{Solver, TurnOrder};

/// What to show of a maze. It does not name the maze, so it stays valid when the maze is edited.
#[derive(Debug, Clone, PartialEq)]
pub struct OnShow {
    /// If this is blank, the title is the maze's name.
    pub title: String,
    /// Words beside the maze. They can have points, bold words and code, as `output::Block` reads them.
    pub text: String,
    /// Whether the title and the text stand alone, without the maze.
    pub is_text_only: bool,
    /// A few letters on some cells.
    pub labels: BTreeMap<Cell, String>,
    pub routes: Vec<Solver>,
    pub overlay: Option<Overlay>,
    pub run: Option<Run>,
    /// The step of the run. A step past its end means its end.
    pub step: usize,
    pub order: TurnOrder,
    /// The cells in view, or `None` for the whole maze.
    pub zoom: Option<Area>,
    pub parts: Parts,
    /// POJ 3083 calls its goal E.
    pub goal_letter: char,
}

impl Default for OnShow {
    fn default() -> Self {
        Self {
            title: String::new(),
            text: String::new(),
            is_text_only: false,
            labels: BTreeMap::new(),
            routes: Vec::new(),
            overlay: None,
            run: None,
            step: 0,
            order: TurnOrder::default(),
            zoom: None,
            parts: Parts::FIGURE,
            goal_letter: 'G',
        }
    }
}

impl OnShow {
    pub fn title_for<'a>(&'a self, maze: &'a Maze) -> &'a str {
        if self.title.trim().is_empty() { maze.name() } else { &self.title }
    }

    /// The cells of `maze` that are in view.
    pub fn area_in(&self, maze: &Maze) -> Area {
        let whole = maze.size().area();
        self.zoom.and_then(|zoom| zoom.overlap(whole)).unwrap_or(whole)
    }

    /// Leaves out what the window and a slide do not draw for `maze`.
    pub fn for_screen(mut self, maze: &Maze) -> Self {
        // Some routes mean nothing on some mazes, such as the cheapest one where there are no costs.
        self.routes =
            Solver::ALL.into_iter().filter(|solver| self.routes.contains(solver) && solver.suits(maze)).collect();
        let Some(run) = self.run else { return self };
        self.routes.clear();
        self.overlay = None;
        // Two mazes leave no room for code or a diagram.
        if run.compared.is_some() {
            self.parts = self.parts.without(&[Part::Code, Part::Tree, Part::Graph]);
        }
        self
    }

    /// The same cells in view and the same cells labelled, after each has `moved`. Those that are cut off are left out.
    pub fn with_cells_moved(&self, moved: impl Fn(Cell) -> Cell, old: Size, new: Size) -> Self {
        let zoom = self.zoom.and_then(|zoom| zoom.overlap(old.area()));
        let labels = self.labels.iter().filter(|&(&cell, _)| old.contains(cell) && new.contains(moved(cell)));
        Self {
            zoom: zoom.and_then(|zoom| Area::between(moved(zoom.first), moved(zoom.last)).overlap(new.area())),
            labels: labels.map(|(&cell, label)| (moved(cell), label.clone())).collect(),
            ..self.clone()
        }
    }

    /// The overlay that is drawn. Where the shortest route is missing, it can show how far one gets instead.
    pub fn drawn_overlay(&self, has_no_route: bool) -> Option<Overlay> {
        let explains_no_route = has_no_route && self.parts.has(Part::Reach) && self.routes.contains(&Solver::Shortest);
        self.overlay.or(explains_no_route.then_some(Overlay::Reach))
    }

    /// The search on the left (side 0) or on the right (side 1).
    pub fn search(&self, side: usize) -> Option<Search> {
        self.run?.search(side)
    }
}
