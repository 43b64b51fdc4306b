//! The window's frame: its title, size, theme, full screen and closing.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use eframe::egui::{Context, Rect, Vec2, ViewportCommand, ViewportId, vec2};

use crate::app::look::style;
use crate::base::words::one_line;
use crate::editor::session::Session;
use crate::editor::session::intent::Prefer;

/// What a title bar and a desktop's panels may take of the screen.
pub(super) const TRIM: Vec2 = vec2(0.0, 80.0);

/// The least room that the bars and panels need.
const SMALLEST: Vec2 = vec2(860.0, 540.0);

#[derive(Default)]
pub struct Frame {
    pub title: String,
    is_full_screen: bool,
    /// Where the slide is, while it shares the screen with the speaker's window.
    slides_place: Option<Rect>,
    /// Whether a talk has changed the window's size, which must be put back afterwards.
    was_resized_for_talk: bool,
    /// The screen that it was last fitted to. Under Wayland the true size comes only with the scale.
    screen: Option<Vec2>,
    /// Whether everything has been made smaller to suit the screen. It is done once, so the user can overrule it.
    has_shrunk: bool,
    /// Set once there is nothing left to ask, from any thread.
    may_close: Arc<AtomicBool>,
}

impl Frame {
    pub fn close(&self, ctx: &Context) {
        self.closer(ctx)();
    }

    /// Closes the window with no question asked.
    pub fn closer(&self, ctx: &Context) -> impl Fn() + Send + use<> {
        let may_close = Arc::clone(&self.may_close);
        let ctx = ctx.clone();
        move || {
            may_close.store(true, SeqCst);
            ctx.send_viewport_cmd_to(ViewportId::ROOT, ViewportCommand::Close);
        }
    }

    pub fn may_close(&self) -> bool {
        self.may_close.load(SeqCst)
    }

    /// Whether the user wants to close the window, which stays until the session has agreed.
    pub fn holds_back_close(&self, ctx: &Context) -> bool {
        let is_held = ctx.input(|input| input.viewport().close_requested()) && !self.may_close();
        if is_held {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
        }
        is_held
    }

    /// Brings the frame in line with the session. Returns a new size that is to be remembered.
    pub fn follow(&mut self, ctx: &Context, session: &Session, slides_place: Option<Rect>) -> Option<Prefer> {
        style::choose(ctx, session.settings().theme);
        let mark = if session.is_saved() { "" } else { "*" };
        let title = format!("{mark}{} – Turnwise", one_line(&session.file().name, 120));
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        let is_presenting = session.activity().talk().is_some();
        self.place_slide(ctx, is_presenting, slides_place);
        if !is_presenting && std::mem::take(&mut self.was_resized_for_talk) {
            ctx.send_viewport_cmd(ViewportCommand::InnerSize(
                Vec2::from(session.settings().window) / ctx.zoom_factor(),
            ));
            // The next frame fits it to the screen again.
            self.screen = None;
            return None;
        }

        let viewport = ctx.input(|input| input.viewport().clone());
        let size = ctx.content_rect().size();
        if let Some(screen) = viewport.monitor_size
            && self.screen != Some(screen)
        {
            self.fit_to(screen, ctx, is_presenting);
        }
        let is_own_size = !is_presenting && viewport.fullscreen != Some(true) && viewport.maximized != Some(true);
        let size: [f32; 2] = (size * ctx.zoom_factor()).into();
        (is_own_size && size != session.settings().window).then_some(Prefer::WindowSize(size))
    }

    /// A talk fills the screen, unless it has been given a `place` on it.
    fn place_slide(&mut self, ctx: &Context, is_presenting: bool, place: Option<Rect>) {
        let is_full_screen = is_presenting && place.is_none();
        if is_full_screen != self.is_full_screen {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(is_full_screen));
            self.is_full_screen = is_full_screen;
        }
        if let Some(rect) = place
            && self.slides_place != place
        {
            ctx.send_viewport_cmd(ViewportCommand::Maximized(false));
            ctx.send_viewport_cmd(ViewportCommand::MinInnerSize(Vec2::ZERO));
            ctx.send_viewport_cmd(ViewportCommand::InnerSize(rect.size()));
            ctx.send_viewport_cmd(ViewportCommand::OuterPosition(rect.min));
            self.was_resized_for_talk = true;
        }
        self.slides_place = place;
    }

    fn fit_to(&mut self, screen: Vec2, ctx: &Context, is_presenting: bool) {
        self.screen = Some(screen);
        // A window that may not be as small as the screen cannot be maximised either.
        ctx.send_viewport_cmd(ViewportCommand::MinInnerSize(SMALLEST.min(screen - TRIM).max(Vec2::ZERO)));

        // At 2×, a screen of 1440 × 900 pixels has only 720 × 450 points.
        let share_that_fits = (screen / (SMALLEST + TRIM)).min_elem();
        if share_that_fits < 1.0 && !self.has_shrunk {
            self.has_shrunk = true;
            ctx.set_zoom_factor(ctx.zoom_factor() * share_that_fits.max(0.5));
        }

        let needed = ctx.content_rect().size() + TRIM;
        let is_too_large = needed.x > screen.x || needed.y > screen.y;
        if is_too_large && !is_presenting {
            ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
    }
}
