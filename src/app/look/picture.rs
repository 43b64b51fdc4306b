//! A picture that a worker draws whenever its subject changes.

use eframe::egui::{Color32, ColorImage, Context, Rect, Spinner, StrokeKind, TextureHandle, TextureOptions, Ui, pos2};

use super::widgets;
use crate::figure::{FigureError, Picture};
use crate::jobs::{Live, Workers};
use crate::progress::Progress;
use crate::shared::Shared;
use crate::words::capitalised;

pub struct LivePicture<K> {
    drawn: Live<K, Result<ColorImage, String>>,
    texture: Option<(Shared<Result<ColorImage, String>>, TextureHandle)>,
}

impl<K> Default for LivePicture<K> {
    fn default() -> Self {
        Self { drawn: Live::default(), texture: None }
    }
}

impl<K: PartialEq + Clone + Send + 'static> LivePicture<K> {
    pub fn request(
        &mut self,
        key: &K,
        workers: &Workers,
        draw: impl FnOnce(&K, &Progress) -> Result<Picture, FigureError> + Send + 'static,
    ) {
        self.drawn.request(key, workers, |key, progress| match draw(key, progress) {
            Ok(picture) => Ok(Ok(shrunk(picture))),
            Err(FigureError::Cancelled(cancelled)) => Err(cancelled),
            Err(error) => Ok(Err(capitalised(&error.to_string()))),
        });
    }

    /// Why the picture of `key` cannot be drawn.
    pub fn failure(&self, key: &K) -> Option<&String> {
        self.drawn.get(key)?.as_ref().err()
    }

    /// Paints the latest picture as large as `rect` has room for.
    pub fn paint(&mut self, ui: &Ui, rect: Rect) {
        if let Some(texture) = self.texture(ui.ctx()) {
            paint_within(ui, rect, texture);
        }
    }

    /// Takes the rest of `ui` for the picture, or for why there is none.
    pub fn show(&mut self, ui: &mut Ui, key: &K) {
        let rect = ui.available_rect_before_wrap();
        match self.failure(key) {
            Some(reason) => drop(widgets::error(ui, reason)),
            None if self.drawn.latest().is_none() => drop(ui.place(rect, Spinner::new().size(24.0))),
            None => self.paint(ui, rect),
        }
        ui.expand_to_include_rect(rect);
    }

    fn texture(&mut self, ctx: &Context) -> Option<&TextureHandle> {
        let (_, drawn) = self.drawn.latest()?;
        if self.texture.as_ref().is_none_or(|(uploaded, _)| uploaded != drawn) {
            let image = drawn.as_ref().ok()?.clone();
            self.texture = Some((drawn.clone(), ctx.load_texture("picture", image, TextureOptions::LINEAR)));
        }
        self.texture.as_ref().map(|(_, texture)| texture)
    }
}

/// No larger than any graphics card takes, or than a preview needs.
fn shrunk(Picture { width, height, rgba }: Picture) -> ColorImage {
    const LONGEST_SIDE: usize = 1000;
    let image = image::RgbaImage::from_raw(width as u32, height as u32, rgba).unwrap_or_default();
    let side = |side: usize| (side * LONGEST_SIDE / width.max(height).max(LONGEST_SIDE)).max(1) as u32;
    let image = image::imageops::thumbnail(&image, side(width), side(height));
    ColorImage::from_rgba_unmultiplied([image.width() as usize, image.height() as usize], &image)
}

/// Returns where the picture has gone.
pub fn paint_within(ui: &Ui, room: Rect, texture: &TextureHandle) -> Rect {
    let size = texture.resolution_vec2();
    let rect = Rect::from_center_size(room.center(), size * (room.size() / size).min_elem());
    ui.painter().image(texture.id(), rect, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
    ui.painter().rect_stroke(rect, 0, ui.visuals().window_stroke, StrokeKind::Outside);
    rect
}
