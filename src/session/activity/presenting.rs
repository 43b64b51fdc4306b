//! In front of a class, and what a slide puts on show.

use super::{Activity, Clock, Playback, Stage};
use crate::editor::tools;
use crate::maze::Heading;
use crate::session::shown::Beat;
use crate::solve::Puzzle;
use crate::solve::recording::Algorithm;
use crate::talk::{Run, Slide};

#[derive(Debug, Clone, PartialEq)]
pub enum Present {
    /// Begins at the first slide, or ends.
    Toggle,
    FromChosenSlide,
    /// Back to the slide that was left to answer a question.
    Return,
    Reveal,
    Tweak,
    Blank,
}

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Talk {
    /// Drawing, playback or walking.
    pub(super) on_stage: Box<Activity>,
    /// Whether the routes are on show.
    pub is_revealed: bool,
    /// Whether the maze can be changed without leaving.
    pub is_tweaking: bool,
    pub is_blank: bool,
}

impl Present {
    pub(in crate::session) fn apply(self, mut stage: Stage) {
        let chosen = stage.shown.slide;
        let Activity::Presenting(talk) = stage.activity else {
            return match self {
                Self::Toggle => stage.begin_talk(Beat::opening(0)),
                Self::FromChosenSlide => stage.begin_talk(chosen.unwrap_or(Beat::opening(0))),
                _ => {}
            };
        };
        match self {
            Self::Toggle | Self::FromChosenSlide => *stage.activity = std::mem::take(&mut *talk.on_stage),
            Self::Blank => talk.is_blank = !talk.is_blank,
            Self::Return => chosen.into_iter().for_each(|beat| stage.put_on_show(beat)),
            Self::Reveal => {
                let is_revealed = talk.is_revealed && *talk.on_stage == Activity::Drawing;
                stage.reveal(!is_revealed);
            }
            Self::Tweak => {
                *talk = Talk { is_tweaking: !talk.is_tweaking, is_revealed: talk.is_revealed, ..Talk::default() };
                stage.editor.tool = tools::suiting(stage.editor.maze());
                stage.editor.focus.shows_cursor = true;
                stage.editor.focus.approach = Some(Heading::North);
            }
        }
    }
}

impl Stage<'_> {
    fn begin_talk(&mut self, beat: Beat) {
        let on_stage = match std::mem::take(self.activity) {
            activity @ (Activity::Playback(_) | Activity::Walking(_)) => activity,
            _ => {
                // A talk begins the same way however it was rehearsed.
                self.shown.algorithm = Algorithm::BreadthFirst;
                Activity::Drawing
            }
        };
        *self.activity = Activity::Presenting(Talk { on_stage: Box::new(on_stage), ..Talk::default() });
        self.shown.zoom = None;
        self.put_on_show(beat);
    }

    pub(super) fn reveal(&mut self, is_revealed: bool) {
        if let Activity::Presenting(talk) = self.activity {
            *talk = Talk { is_revealed, ..Talk::default() };
        }
        // A slide that hides the answer has no routes of its own.
        if is_revealed && self.shown.routes.is_empty() {
            self.shown.turn_to(self.editor);
        }
    }

    /// What is on show, with no caption yet.
    pub fn as_slide(&self) -> Slide {
        let run = self.activity.playback().map(|playback| {
            let Playback { algorithm, compared, weight, .. } = *playback;
            Run { algorithm, compared, weight, step: playback.clock.step, plays_to: None }
        });
        let mut slide = Slide { run, zoom: self.shown.zoom, shows: self.shown.parts, ..Slide::default() };
        if *self.activity.on_stage() == Activity::Drawing && !self.activity.hides_routes() {
            slide.routes = self.shown.solvers(self.editor.maze()).collect();
            slide.overlay = self.shown.overlay;
        }
        slide
    }

    /// Shows a slide as it stands at `beat`.
    pub fn put_on_show(&mut self, beat: Beat) {
        let Some((id, slide)) = self.editor.document().slides().get(beat.slide).cloned() else { return };
        self.editor.show(id);
        self.shown.turn_to(self.editor);
        self.shown.slide = Some(beat);
        self.shown.routes.clone_from(&slide.routes);
        self.shown.overlay = slide.overlay;
        self.shown.zoom = slide.zoom;
        self.shown.parts = slide.shows;
        if let Activity::Presenting(talk) = self.activity {
            talk.is_revealed = !slide.routes.is_empty() || slide.overlay.is_some();
        }
        match slide.run {
            Some(run) if Puzzle::new(self.editor.maze()).is_ok() => {
                let mut playback = Playback::new(self.layout(), run.algorithm);
                playback.compared = run.compared;
                playback.weight = run.weight;
                let step = if beat.has_played { run.plays_to.unwrap_or(run.step) } else { run.step };
                playback.clock = Clock::at(step.min(Clock::END));
                self.enter(Activity::Playback(playback));
            }
            _ => self.enter(Activity::Drawing),
        }
    }
}
