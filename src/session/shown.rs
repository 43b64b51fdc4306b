//! What the user has chosen to see.

use std::collections::HashSet;

use crate::draw::Overlay;
use crate::editor::{Editor, MazeId};
use crate::maze::{Area, Maze};
use crate::solve::Solver;
use crate::solve::recording::Algorithm;
use crate::talk::Shows;

#[derive(Debug, Clone, PartialEq)]
pub enum Show {
    ToggleRoute(Solver),
    ToggleOverlay(Overlay),
    /// Whether the measures are on show, which a large maze gets only then.
    Measures(bool),
    ToggleOnlySignAhead,
    Parts(Shows),
    /// The cells in view, or `None` for all.
    Zoom(Option<Area>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Shown {
    /// The maze that the routes and the zoom were chosen for.
    pub maze: MazeId,
    pub routes: Vec<Solver>,
    pub zoom: Option<Area>,
    pub overlay: Option<Overlay>,
    pub measures: bool,
    pub only_sign_ahead: bool,
    /// What is beside and on the maze in playback.
    pub parts: Shows,
    /// What the next playback begins with.
    pub algorithm: Algorithm,
    /// The slide that was last put on show.
    pub slide: Option<Beat>,
    /// The mazes that are selected in the list, where there are several.
    pub picked: HashSet<MazeId>,
}

/// A place in the talk. A slide that plays on to a later step has two.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Beat {
    pub slide: usize,
    pub has_played: bool,
}

impl Beat {
    pub const fn opening(slide: usize) -> Self {
        Self { slide, has_played: false }
    }
}

impl Shown {
    pub fn new(editor: &Editor) -> Self {
        Self {
            maze: editor.document().id(),
            routes: suitable_routes(editor.maze()),
            zoom: None,
            overlay: None,
            measures: false,
            only_sign_ahead: false,
            parts: Shows::default(),
            algorithm: Algorithm::BreadthFirst,
            slide: None,
            picked: HashSet::new(),
        }
    }

    /// Suits a maze that has just come on show.
    pub(super) fn turn_to(&mut self, editor: &Editor) {
        self.maze = editor.document().id();
        self.routes = suitable_routes(editor.maze());
        self.zoom = None;
        if !self.picked.contains(&self.maze) {
            self.picked.clear();
        }
    }

    /// The routes that are switched on and mean something on `maze`.
    pub fn solvers(&self, maze: &Maze) -> impl Iterator<Item = Solver> {
        Solver::ALL.into_iter().filter(move |solver| self.routes.contains(solver) && solver.suits(maze))
    }

    pub(super) fn apply(&mut self, intent: Show) {
        match intent {
            Show::ToggleRoute(solver) if self.routes.contains(&solver) => self.routes.retain(|&each| each != solver),
            Show::ToggleRoute(solver) => self.routes.push(solver),
            Show::ToggleOverlay(overlay) if self.overlay == Some(overlay) => self.overlay = None,
            Show::ToggleOverlay(overlay) => {
                self.overlay = Some(overlay);
                self.measures = true;
            }
            Show::Measures(measures) => {
                self.measures = measures;
                self.overlay = None;
            }
            Show::ToggleOnlySignAhead => self.only_sign_ahead = !self.only_sign_ahead,
            Show::Parts(parts) => self.parts = parts,
            Show::Zoom(zoom) => self.zoom = zoom,
        }
    }
}

/// Followers belong to corn fields. Among signs or costs, or on a large maze, they only hide the route.
fn suitable_routes(maze: &Maze) -> Vec<Solver> {
    let is_corn = maze.has_walls() && !(maze.has_turn_rules() || maze.has_thin_walls() || maze.has_costs());
    let has_followers = is_corn && maze.size().cells() <= 64 * 64;
    let is_follower = |solver: &Solver| matches!(solver, Solver::LeftHand | Solver::RightHand);
    Solver::ALL.into_iter().filter(|solver| has_followers || !is_follower(solver)).collect()
}
