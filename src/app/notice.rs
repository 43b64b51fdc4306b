//! A line that is shown for a few seconds.

use std::time::Duration;

use eframe::egui::Context;

const SECONDS: f64 = 6.0;

/// The line, and when it was said.
#[derive(Default)]
pub struct Notice(Option<(String, f64)>);

impl Notice {
    pub fn say(&mut self, line: String, ctx: &Context) {
        self.0 = Some((line, ctx.input(|input| input.time)));
    }

    pub fn clear(&mut self) {
        self.0 = None;
    }

    pub fn fresh(&self, ctx: &Context) -> Option<&str> {
        let (line, since) = self.0.as_ref()?;
        let left = Duration::try_from_secs_f64(since + SECONDS - ctx.input(|input| input.time)).ok()?;
        ctx.request_repaint_after(left);
        Some(line)
    }
}
