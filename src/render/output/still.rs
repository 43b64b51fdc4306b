//! A figure as one still picture, or as a PDF with a page for each moment of its run.

use std::ops::RangeInclusive;

use tr::tr;

use super::{Drawing, FigureError, Medium, Pdf, Picture};
use crate::base::progress::Progress;
use crate::render::show::{Figure, Pace};
use crate::solve::recording::Recording;

const LONGEST_MAZE_SIDE: f32 = 4096.0;
const LONGEST_PICTURE_SIDE: f32 = 4800.0;
const MILLIMETRES_TO_AN_INCH: f32 = 25.4;
/// The widths that a figure can have on paper, in millimetres.
pub const PAPER_WIDTHS: RangeInclusive<u16> = 40..=400;
const MOST_PAGES: usize = 500;

impl Figure {
    fn drawing(&self) -> Drawing {
        match self.millimetres {
            Some(millimetres) => self.on_paper(millimetres.into()),
            None => self.natural(LONGEST_MAZE_SIDE),
        }
    }

    pub fn svg(&self) -> Result<String, FigureError> {
        self.drawing().svg()
    }

    /// With a width on paper, it has 300 pixels to an inch.
    pub fn picture(&self) -> Result<Picture, FigureError> {
        let drawing = self.drawing();
        if let Some(inches) = drawing.inches_to_a_unit() {
            return drawing.picture(300.0 * inches);
        }
        let most = LONGEST_PICTURE_SIDE / drawing.width.max(drawing.height);
        // Zooming by a whole number keeps all walls equally thick.
        drawing.picture(most.floor().clamp(1.0, 2.0))
    }

    /// For a GIF, see [`Self::animation`].
    pub fn still(&self, medium: Medium) -> Result<Vec<u8>, FigureError> {
        match medium {
            Medium::Svg => Ok(self.svg()?.into_bytes()),
            Medium::Png => self.picture()?.png(),
            Medium::Pdf => {
                let drawing = self.drawing();
                let mut pdf = drawing.empty_pdf();
                pdf.add_page(&drawing)?;
                pdf.finish()
            }
            Medium::Gif => Err(FigureError::Refused(tr!("a GIF shows a run, not a still"))),
        }
    }

    /// A PDF with a page for each step or layer. Nothing moves from page to page, so Beamer can use them as overlays.
    pub fn overlays(
        mut self,
        pace: Pace,
        steps: RangeInclusive<usize>,
        progress: &Progress,
    ) -> Result<Vec<u8>, FigureError> {
        let runs: Vec<&Recording> = self.scenes().flat_map(|scene| &scene.playback).map(|(run, _)| &**run).collect();
        let first = *steps.start();
        if let Some(last) = runs.iter().map(|run| run.last_step()).max().filter(|&last| last < first) {
            return Err(FigureError::Refused(tr!("there is no step {first}: the last is {last}", first, last)));
        }
        let next = |&step: &usize| Some(pace.next(&runs, step)?.min(*steps.end())).filter(|&next| next > step);
        let pages: Vec<usize> = std::iter::successors(Some(first), next).take(MOST_PAGES + 1).collect();
        if pages.len() > MOST_PAGES {
            let reason = tr!("that would be more than {most} pages: choose fewer steps, or layers", most = MOST_PAGES);
            return Err(FigureError::Refused(reason));
        }
        let mut pdf = self.drawing().empty_pdf();
        for (index, &step) in pages.iter().enumerate() {
            progress.report(index, pages.len())?;
            self.set_step(step);
            pdf.add_page(&self.drawing())?;
        }
        pdf.finish()
    }
}

impl Drawing {
    fn inches_to_a_unit(&self) -> Option<f32> {
        self.millimetres.map(|millimetres| millimetres / MILLIMETRES_TO_AN_INCH / self.width)
    }

    fn empty_pdf(&self) -> Pdf {
        Pdf::new(self.inches_to_a_unit().map_or(1.0, |inches| 72.0 * inches))
    }
}
