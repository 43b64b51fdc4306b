//! Drawings as the pages of a vector PDF.

use krilla::Document;
use krilla::geom::Size;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};

use super::{Drawing, FigureError, failed, fonts};

pub struct Pdf {
    document: Document,
    /// How many points one unit of a drawing takes.
    scale: f32,
}

impl Pdf {
    pub fn new(scale: f32) -> Self {
        Self { document: Document::new(), scale }
    }

    pub fn add_page(&mut self, drawing: &Drawing) -> Result<(), FigureError> {
        let tree = fonts::tree(&drawing.svg()?)?;
        let size = Size::from_wh(drawing.width * self.scale, drawing.height * self.scale);
        let size = size.ok_or_else(|| failed("the page has no size"))?;
        let mut page = self.document.start_page_with(PageSettings::new(size));
        let drawn = page.surface().draw_svg(&tree, size, SvgSettings::default());
        drawn.ok_or_else(|| failed("the page cannot be drawn"))
    }

    pub fn finish(self) -> Result<Vec<u8>, FigureError> {
        self.document.finish().map_err(failed)
    }
}
