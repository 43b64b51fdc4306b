//! A maze and what lies on it as plain shapes. The canvas and every figure are drawn from these.

mod diagram;
mod layers;
mod layout;
mod line;
mod outside;
mod overlay;
mod pen;
mod raster;
mod shape;
#[cfg(test)]
mod tests;
mod theme;
mod track;
mod view;

use std::collections::BTreeMap;

pub use diagram::Diagram;
pub use layers::{Exit, Mark, arrow_icon};
pub use layout::{
    approach_at, exit_at, exit_button, has_doorways, has_roads, is_exit_on_offer, is_lane_on_offer, state_spot,
};
pub use line::RouteLine;
pub use overlay::Overlay;
pub use raster::Raster;
pub use shape::{Anchor, Color, Point, Shape, Stroke};
pub use theme::Theme;
pub use track::Track;
pub use view::View;

use self::outside::Outside;
use crate::base::shared::Shared;
use crate::maze::{Arrival, Cell, Heading, Maze, Position, Spot};
use crate::solve::Solver;
use crate::solve::analyze::Analysis;
use crate::solve::recording::Recording;

/// The editor finds the outside again after each edit, so it does that only in mazes of up to this many cells.
const MOST_TINTED_CELLS: usize = 1024 * 1024;

/// Everything that is to be drawn. It is cheap to clone and to compare.
#[derive(Debug, Clone, PartialEq)]
pub struct Scene {
    pub maze: Shared<Maze>,
    pub theme: Theme,
    pub routes: Vec<(Shared<Track>, RouteLine)>,
    pub overlay: Option<(Overlay, Shared<Analysis>)>,
    pub playback: Option<(Shared<Recording>, usize)>,
    /// Whether each state of the playback points at its parent.
    pub parents: bool,
    /// Whether states show their distances or scores.
    pub numbers: bool,
    /// Whether a run that has an estimate shows it in every cell.
    pub estimates: bool,
    pub rulers: bool,
    /// Whether the block walls that a figure leaves blank have a pale tint, so that they can be edited.
    pub tints_outside: bool,
    /// Hides every sign but the one that a walker in this position faces.
    pub only_sign_at: Option<Position>,
    /// POJ 3083 calls its goal E.
    pub goal_letter: char,
    pub marks: Vec<Mark>,
    /// A few letters that a slide writes on some cells.
    pub labels: BTreeMap<Cell, String>,
}

impl Scene {
    pub const fn new(maze: Shared<Maze>, theme: Theme) -> Self {
        Self {
            maze,
            theme,
            routes: Vec::new(),
            overlay: None,
            playback: None,
            parents: false,
            numbers: true,
            estimates: false,
            rulers: true,
            tints_outside: false,
            only_sign_at: None,
            goal_letter: 'G',
            marks: Vec::new(),
            labels: BTreeMap::new(),
        }
    }

    /// The shapes in `view`, lowest first. Unless the view [`View::is_detailed`], they are only the
    /// markers and rulers, to be laid over [`Self::raster`].
    pub fn shapes(&self, view: View) -> Vec<Shape> {
        layers::all(self, view).0
    }

    /// The same shapes in two parts, so that a picture can be laid between them: the ground, and all that is on it.
    pub fn ground_and_rest(&self, view: View) -> (Vec<Shape>, Vec<Shape>) {
        let (mut shapes, ground) = layers::all(self, view);
        let rest = shapes.split_off(ground);
        (shapes, rest)
    }

    /// Where cells are specks, dark walls would drown a route that is no wider than they are. So they fade.
    fn wall_color(&self, view: View) -> Color {
        let is_tiny = view.cells_across(self.maze.size()) > view::CELLS_TO_FADE && !self.theme.is_print;
        if is_tiny { self.theme.floor.mixed(self.theme.wall, 0.4) } else { self.theme.wall }
    }

    /// A plain maze needs its doorways more than rulers. With costs or a search, people name cells, so the rulers win if
    /// the markers are large enough to tell apart.
    fn has_rulers(&self, view: View) -> bool {
        let names_cells = self.maze.has_costs() || self.playback.is_some();
        self.rulers && (!has_doorways(&self.maze, &self.theme) || (names_cells && view.scale >= 12.0))
    }

    /// What lies outside the maze's shape, if it has one.
    fn outside(&self) -> Option<Shared<Outside>> {
        if self.tints_outside && self.maze.size().cells() > MOST_TINTED_CELLS {
            return None;
        }
        Outside::of(&self.maze)
    }

    /// The colour of the outside, unless it is blank.
    fn outside_tint(&self) -> Option<Color> {
        self.tints_outside.then(|| self.theme.paper.mixed(self.theme.wall, 0.17))
    }

    /// How much of the outer cells is blank. Print has its numbers and its ways in and out there.
    pub fn blank_rim(&self) -> f32 {
        if self.theme.is_print { 0.0 } else { layout::blank_rim(&self.maze) }
    }

    /// Whether a route shows only as numbers beside the arrows that it obeys: in black, a line would bury them.
    pub fn has_beads_for_line(&self) -> bool {
        let has_arrows = has_roads(&self.maze) && self.maze.has_signs() && self.only_sign_at.is_none();
        self.theme.is_print && has_arrows && self.playback.is_none() && self.overlay.is_none()
    }

    /// The state that a pointer on `spot` means. During playback it is one that the run has met.
    pub fn state_at(&self, spot: Spot) -> Option<Position> {
        let cell = spot.cell();
        let approach = approach_at(&self.maze, spot).map(Position::from);
        // A lane between two crossings lies in the cell of the one that it leaves, but it belongs to the other.
        let is_on_lane = approach.is_some() && has_roads(&self.maze);
        if let Some((run, step)) = &self.playback {
            let mut met = run.entries(*step).iter().map(|entry| entry.position);
            let exact = met.clone().find(|&position| Some(position) == approach);
            let is_between_crossings = is_on_lane && Spot::centre(cell).bearing(spot).1 > f64::from(layout::LANE);
            if exact.is_some() || is_between_crossings {
                return exact;
            }
            return met.find(|position| position.cell() == cell);
        }
        if !self.maze.size().contains(cell) || self.maze.is_wall(cell) {
            return None;
        }
        match self.maze.start_point() {
            Some(start) if start.cell == cell && !is_on_lane => Some(Position::Start(start)),
            _ if self.maze.has_turn_rules() => approach,
            _ => Some(Arrival { cell, heading: Heading::North }.into()),
        }
    }

    /// The routes, and the one that playback has got so far, lowest first.
    fn all_routes(&self) -> Vec<(Shared<Track>, RouteLine)> {
        let mut routes = self.routes.clone();
        if let Some((run, step)) = &self.playback
            && let Some(route) = run.route(*step)
        {
            let solver = match run.algorithm.solver() {
                // In black there is no colour to keep, and a dashed line would be lost among the numbers.
                Solver::Cheapest if self.theme.is_print => Solver::Shortest,
                solver => solver,
            };
            routes.push((Shared::new(Track::new(route)), RouteLine::Solved(solver)));
        }
        routes.sort_by_key(|(_, line)| line.level());
        routes
    }
}
