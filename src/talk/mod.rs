//! Slides: what is on show at each moment of a talk.

mod pictures;
mod saved;
#[cfg(test)]
mod tests;

pub use pictures::pdf;

use crate::maze::Maze;
use crate::show::{OnShow, Parts};

/// A slide does not name its maze. The document keeps the two together, so the slide follows the maze through edits.
#[derive(Debug, Clone, PartialEq)]
pub struct Slide {
    /// What is on show when the slide comes up. Its title is the slide's caption.
    pub on_show: OnShow,
    /// The later step that the next press plays the run on to.
    pub plays_to: Option<usize>,
    /// How far each press plays.
    pub pace: Pace,
    /// Steps to a second, if the speaker has chosen a speed.
    pub speed: Option<f32>,
    /// Only the speaker sees these.
    pub notes: String,
}

/// How much of a slide's run one press plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    All,
    Layer,
    Step,
}

impl Pace {
    pub const ALL: [Self; 3] = [Self::All, Self::Layer, Self::Step];

    /// The name in saved slides and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::Layer => "layer",
            Self::Step => "step",
        }
    }
}

impl Default for Slide {
    fn default() -> Self {
        Self::of(OnShow { parts: Parts::WINDOW, ..OnShow::default() })
    }
}

impl Slide {
    pub const fn of(on_show: OnShow) -> Self {
        Self { on_show, plays_to: None, pace: Pace::All, speed: None, notes: String::new() }
    }

    pub fn caption(&self) -> &str {
        &self.on_show.title
    }

    /// What the class sees of `maze`, before the slide has played on or after.
    pub fn on_show(&self, maze: &Maze, has_played: bool) -> OnShow {
        let mut on_show = self.on_show.clone().for_screen(maze);
        if has_played && let Some(step) = self.plays_to {
            on_show.step = step;
        }
        on_show
    }
}
