//! A scene as SVG, PNG, PDF or an animated GIF. All four are made from the same SVG.

mod gif;
mod page;
mod pdf;
mod svg;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::{Arc, LazyLock};

pub use gif::animation;
pub use page::Figure;
pub use pdf::booklet;
use resvg::usvg::fontdb::Database;
use resvg::{tiny_skia, usvg};

use crate::draw::{BOLD_FONT, REGULAR_FONT};
use crate::progress::Cancelled;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Svg,
    Png,
    Pdf,
    Gif,
}

impl Medium {
    pub const ALL: [Self; 4] = [Self::Svg, Self::Png, Self::Pdf, Self::Gif];

    pub const fn extension(self) -> &'static str {
        ["svg", "png", "pdf", "gif"][self as usize]
    }

    pub fn of(path: &Path) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|medium| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(medium.extension())))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum FigureError {
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error("the figure cannot be made: {0}")]
    Encoding(String),
}

fn failed(error: impl std::fmt::Debug) -> FigureError {
    FigureError::Encoding(format!("{error:?}"))
}

fn fonts(with_system: bool) -> Arc<Database> {
    let mut fonts = Database::new();
    [REGULAR_FONT, BOLD_FONT].into_iter().for_each(|font| fonts.load_font_data(font.to_vec()));
    if with_system {
        fonts.load_system_fonts();
        // An installed Inter must not take the place of the bundled one, whose widths are known.
        let twins: Vec<_> = fonts
            .faces()
            .skip(2)
            .filter(|face| face.families.iter().any(|(name, _)| name == "Inter"))
            .map(|face| face.id)
            .collect();
        twins.into_iter().for_each(|id| fonts.remove_face(id));
    }
    Arc::new(fonts)
}

fn tree(svg: &str) -> Result<usvg::Tree, FigureError> {
    static OWN: LazyLock<Arc<Database>> = LazyLock::new(|| fonts(false));
    static ALL: LazyLock<Arc<Database>> = LazyLock::new(|| fonts(true));
    let fontdb = Arc::clone(if svg.is_ascii() { &OWN } else { &ALL });
    usvg::Tree::from_str(svg, &usvg::Options { fontdb, ..Default::default() }).map_err(failed)
}

/// Opaque pixels, four bytes each.
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub rgba: Vec<u8>,
}

impl Picture {
    /// Draws `svg` at `zoom` times its own size, or smaller if a side would pass `max_side`.
    pub fn of(svg: &str, zoom: f32, max_side: f32) -> Result<Self, FigureError> {
        let tree = tree(svg)?;
        let (width, height) = (tree.size().width(), tree.size().height());
        let zoom = zoom.min(max_side / width.max(height));
        let pixmap = tiny_skia::Pixmap::new(((width * zoom) as u32).max(1), ((height * zoom) as u32).max(1));
        let mut pixmap = pixmap.ok_or_else(|| failed("no room for the picture"))?;
        resvg::render(&tree, tiny_skia::Transform::from_scale(zoom, zoom), &mut pixmap.as_mut());
        Ok(Self { width: pixmap.width() as usize, height: pixmap.height() as usize, rgba: pixmap.take() })
    }

    fn png(&self) -> Result<Vec<u8>, FigureError> {
        let mut out = Vec::new();
        let mut encoder = png::Encoder::new(&mut out, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header().and_then(|mut image| image.write_image_data(&self.rgba)).map_err(failed)?;
        Ok(out)
    }
}

impl Figure {
    pub fn picture(&self) -> Result<Picture, FigureError> {
        Picture::of(&self.svg()?, 2.0, 4800.0)
    }

    /// The figure as one still. For a GIF that moves, see [`animation`].
    pub fn still(&self, medium: Medium) -> Result<Vec<u8>, FigureError> {
        match medium {
            Medium::Svg => Ok(self.svg()?.into_bytes()),
            Medium::Pdf => pdf::single(self),
            Medium::Png => self.picture()?.png(),
            Medium::Gif => Err(FigureError::Encoding("a GIF shows a run, not a still".into())),
        }
    }
}
