//! A figure as one still picture: SVG, PNG or PDF.

use tr::tr;

use super::{FigureError, Medium, Pdf, Picture};
use crate::show::Figure;

const LONGEST_MAZE_SIDE: f32 = 4096.0;
const LONGEST_PICTURE_SIDE: f32 = 4800.0;

impl Figure {
    pub fn svg(&self) -> Result<String, FigureError> {
        self.natural(LONGEST_MAZE_SIDE).svg()
    }

    pub fn picture(&self) -> Result<Picture, FigureError> {
        let drawing = self.natural(LONGEST_MAZE_SIDE);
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
                let mut pdf = Pdf::new(1.0);
                pdf.add_page(&self.natural(LONGEST_MAZE_SIDE))?;
                pdf.finish()
            }
            Medium::Gif => Err(FigureError::Refused(tr!("a GIF shows a run, not a still"))),
        }
    }
}
