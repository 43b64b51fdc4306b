//! What is on show, described once.
//!
//! An [`OnShow`] is plain data. A slide stores one, the flags of `render` build one, and the window holds the
//! current one. [`Findings`] are the routes and searches that it asks for, once they have been worked out.
//! [`Figure::new`] turns the two into scenes, headings and a key, for the canvas and for every export.

mod figure;
mod findings;
mod parts;
mod run_panel;

pub use figure::{Figure, KeySample, Side};
pub use findings::{Analysed, Annotation, Findings, FoundRoute};
pub use parts::{Part, Parts};
pub use run_panel::RunPanel;

use crate::draw::Overlay;
use crate::maze::{Area, Maze};
use crate::progress::{Cancelled, Progress};
use crate::solve::recording::{Algorithm, PLAIN_WEIGHT, Recording, Tenths};
use crate::solve::{Puzzle, Solver, TurnOrder};

/// What to show of a maze. It does not name the maze, so it stays valid when the maze is edited.
#[derive(Debug, Clone, PartialEq)]
pub struct OnShow {
    /// If this is blank, the title is the maze's name.
    pub title: String,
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

/// One algorithm at work, or two side by side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Run {
    pub algorithm: Algorithm,
    /// The algorithm that runs on the right.
    pub compared: Option<Algorithm>,
    /// The weight on A*'s estimate, in tenths.
    pub weight: u32,
    /// Whether the class is asked what comes next. The queue is then hidden.
    pub is_question: bool,
}

impl Run {
    pub const fn of(algorithm: Algorithm) -> Self {
        Self { algorithm, compared: None, weight: PLAIN_WEIGHT, is_question: false }
    }

    /// When A* is compared with A*, the weight applies to the right-hand side only.
    pub fn search(self, side: usize) -> Option<Search> {
        let algorithm = if side == 0 { self.algorithm } else { self.compared? };
        let is_the_unweighted_twin = side == 0 && self.compared == Some(algorithm);
        let weight = if algorithm.takes_weight() && !is_the_unweighted_twin { self.weight } else { PLAIN_WEIGHT };
        Some(Search { algorithm, weight })
    }

    pub fn searches(self) -> impl Iterator<Item = Search> {
        (0..2).filter_map(move |side| self.search(side))
    }
}

/// The algorithm on one side of a run, with everything that its recording depends on besides the maze.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Search {
    pub algorithm: Algorithm,
    pub weight: u32,
}

impl Search {
    /// The algorithm's name, and its weight if it has one.
    pub fn heading(self) -> String {
        if self.weight == PLAIN_WEIGHT {
            return self.algorithm.label();
        }
        format!("{}, h × {}", self.algorithm.label(), Tenths(self.weight.into()))
    }

    pub fn record(self, puzzle: Puzzle, progress: &Progress) -> Result<Recording, Cancelled> {
        Recording::weighted(puzzle, self.algorithm, self.weight, progress)
    }
}
