//! A maze and what lies on it as plain shapes. The canvas and every figure are drawn from these.

mod ground;
mod marks;
mod pen;
mod raster;
mod rulers;
mod shape;
mod signs;
#[cfg(test)]
mod tests;
mod theme;
mod tints;
mod track;
mod view;

pub use marks::Mark;
pub use raster::Raster;
pub use shape::{Anchor, Color, Point, Shape, Stroke};
pub use signs::arrow_icon;
pub use theme::Theme;
pub use tints::Overlay;
pub use track::{Line, Track};
pub use view::View;

use crate::analyze::Analysis;
use crate::maze::{Maze, Position};
use crate::shared::Shared;
use crate::solve::recording::Recording;
use pen::Pen;

pub const REGULAR_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub const BOLD_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");

/// Everything that is to be drawn. It is cheap to clone and to compare.
#[derive(Debug, Clone, PartialEq)]
pub struct Scene {
    pub maze: Shared<Maze>,
    pub theme: Theme,
    pub routes: Vec<(Shared<Track>, Line)>,
    pub overlay: Option<(Overlay, Shared<Analysis>)>,
    pub playback: Option<(Shared<Recording>, usize)>,
    /// Hides every sign but the one that a walker in this position faces.
    pub blinkers: Option<Position>,
    pub marks: Vec<Mark>,
}

impl Scene {
    pub const fn new(maze: Shared<Maze>, theme: Theme) -> Self {
        Self { maze, theme, routes: Vec::new(), overlay: None, playback: None, blinkers: None, marks: Vec::new() }
    }

    /// The shapes in `view`, lowest first. Unless the view [`View::is_detailed`], they are only the
    /// markers and rulers, to be laid over [`Self::raster`].
    pub fn shapes(&self, view: View) -> Vec<Shape> {
        let mut pen = Pen::new(self, view);
        if let Some(area) = view.visible(self.maze.size()).filter(|_| view.is_detailed(&self.maze)) {
            ground::floor(&mut pen, area);
            let labels = tints::paint(&mut pen, self, area);
            let is_tinted =
                self.playback.is_some() || self.overlay.as_ref().is_some_and(|(kind, _)| *kind != Overlay::Rival);
            ground::walls(&mut pen, area);
            self.all_routes().for_each(|(track, line)| track.draw(&mut pen, area, line, is_tinted));
            signs::draw(&mut pen, area, self.blinkers);
            pen.shapes.extend(labels);
        }
        marks::draw(&mut pen, self);
        rulers::draw(&mut pen);
        pen.shapes
    }

    /// The routes, and the one that playback has got so far.
    fn all_routes(&self) -> impl Iterator<Item = (Shared<Track>, Line)> {
        let played = self.playback.as_ref().and_then(|(run, step)| {
            Some((Shared::new(Track::new(run.route(*step)?)), Line::Solved(run.algorithm.solver())))
        });
        self.routes.iter().cloned().chain(played)
    }
}
