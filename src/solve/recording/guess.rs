//! "What comes next?": the next thing that a run does to a position, and the marking of a guess.

use tr::tr;

use super::{Event, Recording};
use crate::maze::{Cell, Position};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Question {
    /// The step that answers it.
    pub step: usize,
    pub position: Position,
    pub prompt: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Guess {
    pub is_right: bool,
    pub sentence: String,
}

impl Recording {
    /// The first step after `step` that takes, adds, fills or walks to a position.
    pub fn question(&self, step: usize) -> Option<Question> {
        (step + 1..=self.last_step()).find_map(|step| self.question_about(step))
    }

    /// Marks `cell` as an answer to [`Self::question`].
    pub fn mark_guess(&self, step: usize, cell: Cell) -> Option<Guess> {
        let question = self.question(step)?;
        let answer = self.name(question.position);
        let is_right = question.position.cell() == cell;
        let is_taken = matches!(self.event(question.step).0, Event::Take | Event::Outdated | Event::Fill);
        let sentence = if is_right {
            tr!("Right: it is {answer}", answer)
        } else if !is_taken {
            tr!("Not {cell}: it is {answer}", cell, answer)
        } else if self.queue(question.step - 1).any(|entry| entry.position.cell() == cell) {
            tr!("Not yet: {cell} is waiting, but {answer} comes first", cell, answer)
        } else {
            tr!("No: {cell} is not waiting. It is {answer}", cell, answer)
        };
        Some(Guess { is_right, sentence })
    }

    fn question_about(&self, step: usize) -> Option<Question> {
        let (event, entry) = self.event(step);
        let container = || self.algorithm.container().unwrap_or_default();
        let (position, prompt) = match event {
            Event::Take | Event::Outdated => {
                (entry.position, tr!("What leaves the {container} next?", container = container()))
            }
            Event::Add(arrival) => (arrival.into(), tr!("What joins the {container} next?", container = container())),
            Event::Fill => (entry.position, tr!("Which dead end is filled next?")),
            Event::Enter => (entry.position, tr!("What is visited next?")),
            _ if event.is_on_foot() => (entry.position, tr!("Where does the walker go next?")),
            _ => return None,
        };
        Some(Question { step, position, prompt })
    }
}
