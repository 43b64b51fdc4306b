//! Slides as figures, thumbnails and a PDF.

use super::Slide;
use crate::draw::{Theme, View};
use crate::figure::{Drawing, FigureError, Pdf, Picture, Rect};
use crate::maze::Maze;
use crate::progress::{Cancelled, Progress};
use crate::shared::Shared;
use crate::show::{Figure, Part};

const PAGE: Rect = Rect::sized(1280.0, 720.0);
const TYPE_SIZE: f32 = 21.0;
/// It makes a page 13⅓ by 7½ inches, as presentation programs do.
const POINTS_TO_A_UNIT: f32 = 0.75;

impl Slide {
    /// The slide as a still. It shows the step that the slide plays on to, which says the most.
    pub fn figure(&self, maze: &Shared<Maze>, theme: Theme, progress: &Progress) -> Result<Figure, Cancelled> {
        Figure::work_out(maze, &self.on_show(maze, true), theme, progress)
    }

    /// The slide as a page of the talk's PDF.
    pub fn page(&self, maze: &Shared<Maze>, theme: Theme, progress: &Progress) -> Result<Drawing, Cancelled> {
        Ok(self.figure(maze, theme.projected(), progress)?.fitted(PAGE.width, PAGE.height, TYPE_SIZE))
    }

    /// The slide's mazes alone, in a 16:9 picture about `width` pixels wide.
    pub fn thumbnail(
        &self,
        maze: &Shared<Maze>,
        theme: Theme,
        width: usize,
        progress: &Progress,
    ) -> Result<Picture, FigureError> {
        let mut on_show = self.on_show(maze, true);
        on_show.parts = on_show.parts.without(&[Part::Rulers, Part::Numbers]);
        let figure = Figure::work_out(maze, &on_show, theme, progress)?;
        let page = Rect::sized(PAGE.width / 2.0, PAGE.height / 2.0);
        let mut drawing = Drawing::new(page.width, page.height, Some(theme.paper));
        for (index, scene) in figure.scenes().enumerate() {
            let side = page.column(index, figure.scenes().count());
            let view = View::showing(maze, figure.area, side.width, side.height, 14.0, 140.0);
            drawing.add_scene(side.corner(), scene, view);
        }
        drawing.preview(width * 9 / 16)
    }
}

/// A 16:9 page for each slide. The speaker's notes are left out.
pub fn pdf(slides: &[(Shared<Maze>, Slide)], theme: Theme, progress: &Progress) -> Result<Vec<u8>, FigureError> {
    let mut pdf = Pdf::new(POINTS_TO_A_UNIT);
    for (index, (maze, slide)) in slides.iter().enumerate() {
        progress.report(index, slides.len())?;
        pdf.add_page(&slide.page(maze, theme, &progress.part())?)?;
    }
    pdf.finish()
}
