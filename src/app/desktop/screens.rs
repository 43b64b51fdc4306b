//! Where the speaker's window goes, so that it never covers the slide.

use eframe::egui::{Context, Rect, ViewportBuilder, pos2, vec2};

use super::frame::TRIM;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum SpeakersPlace {
    /// Wherever the desktop puts it. There is no talk to cover.
    Anywhere,
    /// The index of a screen that the talk is not on.
    OtherScreen(usize),
    /// There is only this screen, so the speaker gets its left half and the slide its right half.
    SharedScreen(Rect),
}

impl SpeakersPlace {
    pub fn during_talk(frame: &eframe::Frame, ctx: &Context) -> Self {
        let Some(window) = frame.winit_window() else { return Self::Anywhere };
        let Some(own) = window.current_monitor() else { return Self::Anywhere };
        // A projector that mirrors a screen is in the same place as that screen.
        if let Some(index) = window.available_monitors().position(|screen| screen.position() != own.position()) {
            return Self::OtherScreen(index);
        }
        let corner = pos2(own.position().x as f32, own.position().y as f32);
        let size = vec2(own.size().width as f32, own.size().height as f32);
        Self::SharedScreen(Rect::from_min_size(corner, size) / ctx.pixels_per_point())
    }

    pub fn window(self) -> ViewportBuilder {
        let window = ViewportBuilder::default();
        match self {
            Self::Anywhere => window.with_inner_size([860.0, 720.0]),
            Self::OtherScreen(index) => window.with_monitor(index),
            Self::SharedScreen(screen) => {
                window.with_position(screen.min).with_inner_size([screen.width() / 2.0 - 4.0, screen.height() - TRIM.y])
            }
        }
    }

    /// Where the slide goes, if it cannot have the whole screen.
    pub fn slide(self) -> Option<Rect> {
        let Self::SharedScreen(screen) = self else { return None };
        let width = screen.width() / 2.0 - 4.0;
        Some(Rect::from_min_size(screen.center_top(), vec2(width, width * 9.0 / 16.0)))
    }
}
