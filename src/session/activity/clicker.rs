//! Page Down and Page Up. Each Page Down notes what was on show, so Page Up undoes exactly one.

use tr::tr;

use super::{Activity, Clock, Go, Play, Playback, Stage};
use crate::session::Shown;
use crate::session::outbox::Outbox;
use crate::session::shown::Beat;
use crate::solve::Puzzle;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Down,
    Up,
}

/// What was on show before each Page Down since anything else was done.
#[derive(Default)]
pub struct Clicker {
    before: Vec<(Activity, Shown)>,
    /// How many of the latest had no slide left to go to.
    past_the_end: usize,
}

impl Clicker {
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    pub(in crate::session) fn press(&mut self, page: Page, stage: Stage, out: &mut Outbox) {
        let has_slides = stage.activity.talk().is_some() && stage.shown.slide.is_some();
        match page {
            Page::Down => self.down(stage, has_slides),
            Page::Up => self.up(stage, has_slides),
        }
        // Each of these takes a Page Up of its own, which must not seem to do nothing.
        match self.past_the_end {
            0 => {}
            1 => out.notify(tr!("That was the last slide")),
            presses => out.notify(tr!("That was the last slide, {presses} presses ago", presses)),
        }
    }

    fn down(&mut self, mut stage: Stage, has_slides: bool) {
        if let Activity::Playback(playback) = stage.activity.on_stage_mut() {
            playback.clock.finish();
        }
        self.before.push((stage.activity.clone(), stage.shown.clone()));
        if stage.activity.playback().is_some_and(|playback| playback.is_quiz) {
            Play::Answer.apply(stage);
        } else if !has_slides {
            advance(stage);
        } else if !next_beat(&mut stage) {
            self.past_the_end += 1;
        }
    }

    fn up(&mut self, mut stage: Stage, has_slides: bool) {
        self.past_the_end = self.past_the_end.saturating_sub(1);
        match self.before.pop() {
            Some((activity, shown)) => {
                stage.editor.show(shown.maze);
                *stage.activity = activity;
                *stage.shown = shown;
            }
            None if has_slides => previous_beat(&mut stage),
            None => retreat(stage),
        }
    }
}

/// The step that the slide at `index` plays on to, if it does.
fn plays_to(stage: &Stage, index: usize) -> Option<usize> {
    stage.editor.document().slides()[index].1.run?.plays_to
}

/// Returns whether there was one.
fn next_beat(stage: &mut Stage) -> bool {
    let Some(beat) = stage.shown.slide else { return false };
    match plays_to(stage, beat.slide) {
        Some(stop) if !beat.has_played => {
            stage.put_on_show(beat);
            stage.shown.slide = Some(Beat { has_played: true, ..beat });
            if let Activity::Playback(playback) = stage.activity.on_stage_mut() {
                playback.clock.play_to(stop.min(Clock::END));
            }
        }
        _ if beat.slide + 1 == stage.editor.document().slides().len() => return false,
        _ => stage.put_on_show(Beat::opening(beat.slide + 1)),
    }
    true
}

fn previous_beat(stage: &mut Stage) {
    let Some(beat) = stage.shown.slide else { return };
    match beat.slide.checked_sub(1) {
        Some(slide) if !beat.has_played => {
            stage.put_on_show(Beat { slide, has_played: plays_to(stage, slide).is_some() })
        }
        _ => stage.put_on_show(Beat::opening(beat.slide)),
    }
}

/// With no slides: through the search, then the answer, then the next maze.
fn advance(mut stage: Stage) {
    let is_unsolved = stage.activity.hides_routes() && Puzzle::new(stage.editor.maze()).is_ok();
    let has_step_left =
        |playback: &Playback| stage.results.last_step(playback).is_none_or(|last| playback.clock.step < last);
    match stage.activity.on_stage() {
        Activity::Playback(playback) if has_step_left(playback) => Play::Forward.apply(stage),
        Activity::Walking(walk) if !walk.has_arrived() => Go::Onward.apply(stage),
        Activity::Playback(_) | Activity::Walking(_) => stage.reveal(true),
        _ if is_unsolved => stage.begin_playback(),
        _ => stage.editor.change(|document| document.select(document.current() + 1)),
    }
}

fn retreat(mut stage: Stage) {
    let is_revealed = stage.activity.talk().is_some_and(|talk| talk.is_revealed);
    match stage.activity.on_stage() {
        Activity::Playback(playback) if playback.clock.step > 0 => Play::Back.apply(stage),
        Activity::Walking(_) => Go::Back.apply(stage),
        Activity::Playback(_) => stage.reveal(false),
        _ if is_revealed => stage.reveal(false),
        _ => stage.editor.change(|document| document.select(document.current().saturating_sub(1))),
    }
}
