//! Page Down and Page Up. Each Page Down notes what was on show, so Page Up undoes exactly one.

use tr::tr;

use super::{Activity, Clock, Go, Play, Playback, Stage};
use crate::session::ViewState;
use crate::session::intent::Arrange;
use crate::session::outbox::Outbox;
use crate::session::timing::Timing;
use crate::session::view_state::SlidePosition;
use crate::solve::Puzzle;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Down,
    Up,
}

impl Page {
    pub(in crate::session) const fn timing(self) -> Timing {
        match self {
            Self::Down | Self::Up => Timing::CHANGE.keeping_page_history(),
        }
    }
}

/// What was on show before each Page Down since anything else was done.
#[derive(Default)]
pub struct Clicker {
    before: Vec<(Activity, ViewState)>,
    /// How many of the latest had no slide left to go to.
    past_the_end: usize,
}

impl Clicker {
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    pub(in crate::session) fn press(&mut self, page: Page, stage: Stage, out: &mut Outbox) {
        let has_slides = stage.activity.talk().is_some() && stage.view.slide.is_some();
        match page {
            Page::Down => self.down(stage, has_slides, out),
            Page::Up => self.up(stage, has_slides, out),
        }
        // Each press past the end takes a Page Up to undo, so say how many there are.
        match self.past_the_end {
            0 => {}
            1 => out.notify(tr!("That was the last slide")),
            presses => out.notify(tr!("That was the last slide, {presses} presses ago", presses)),
        }
    }

    fn down(&mut self, mut stage: Stage, has_slides: bool, out: &mut Outbox) {
        if let Activity::Playback(playback) = stage.activity.on_stage_mut() {
            playback.clock.finish();
        }
        self.before.push((stage.activity.clone(), stage.view.clone()));
        if stage.activity.playback().is_some_and(|playback| playback.run.is_question) {
            out.then(Play::Answer);
        } else if !has_slides {
            advance(stage, out);
        } else if !next_position(&mut stage) {
            self.past_the_end += 1;
        }
    }

    fn up(&mut self, mut stage: Stage, has_slides: bool, out: &mut Outbox) {
        self.past_the_end = self.past_the_end.saturating_sub(1);
        match self.before.pop() {
            Some((activity, view)) => {
                *stage.activity = activity;
                *stage.view = view;
            }
            None if has_slides => previous_position(&mut stage),
            None => retreat(stage, out),
        }
    }
}

/// The step that the slide at `index` plays on to, if it does.
fn plays_to(stage: &Stage, index: usize) -> Option<usize> {
    stage.editor.document().slides()[index].1.plays_to
}

/// Returns whether there was one.
fn next_position(stage: &mut Stage) -> bool {
    let Some(position) = stage.view.slide else { return false };
    match plays_to(stage, position.slide) {
        Some(stop) if !position.has_played => {
            stage.put_on_show(position);
            stage.view.slide = Some(SlidePosition { has_played: true, ..position });
            if let Activity::Playback(playback) = stage.activity.on_stage_mut() {
                playback.clock.play_to(stop.min(Clock::END));
            }
        }
        _ if position.slide + 1 == stage.editor.document().slides().len() => return false,
        _ => stage.put_on_show(SlidePosition::start_of(position.slide + 1)),
    }
    true
}

fn previous_position(stage: &mut Stage) {
    let Some(position) = stage.view.slide else { return };
    match position.slide.checked_sub(1) {
        Some(slide) if !position.has_played => {
            stage.put_on_show(SlidePosition { slide, has_played: plays_to(stage, slide).is_some() })
        }
        _ => stage.put_on_show(SlidePosition::start_of(position.slide)),
    }
}

/// With no slides: through the search, then the answer, then the next maze.
fn advance(mut stage: Stage, out: &mut Outbox) {
    let is_unsolved = stage.activity.hides_routes() && Puzzle::new(stage.editor.maze()).is_ok();
    let has_step_left =
        |playback: &Playback| playback.last_step(stage.results).is_none_or(|last| playback.clock.step < last);
    match stage.activity.on_stage() {
        Activity::Playback(playback) if has_step_left(playback) => out.then(Play::Forward),
        Activity::Walking(walk) if !walk.has_arrived() => out.then(Go::Onward),
        Activity::Playback(_) | Activity::Walking(_) => stage.reveal(true),
        _ if is_unsolved => stage.begin_playback(),
        _ => out.then(Arrange::Next),
    }
}

fn retreat(mut stage: Stage, out: &mut Outbox) {
    let is_revealed = stage.activity.talk().is_some_and(|talk| talk.is_revealed);
    match stage.activity.on_stage() {
        Activity::Playback(playback) if playback.clock.step > 0 => out.then(Play::Back),
        Activity::Walking(_) => out.then(Go::Back),
        Activity::Playback(_) => stage.reveal(false),
        _ if is_revealed => stage.reveal(false),
        _ => out.then(Arrange::Previous),
    }
}
