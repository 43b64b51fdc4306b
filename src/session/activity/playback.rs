//! Stepping through a search. What is on show follows from the step number and the recordings.

use std::ops::Range;

use super::{Activity, Clock, Stage};
use crate::maze::Cell;
use crate::session::{Layout, Results};
use crate::solve::recording::{Algorithm, PLAIN_WEIGHT, Recording, Tenths};

#[derive(Debug, Clone, PartialEq)]
pub enum Play {
    /// So many seconds have passed.
    Tick(f32),
    Toggle,
    Seek(usize),
    Forward,
    Back,
    Faster,
    Slower,
    Speed(f32),

    NextLayer,
    PreviousLayer,
    /// To the arrival that marking cells should not have thrown away.
    ThrownAway,
    Algorithm(Algorithm),
    NextAlgorithm,
    CompareWith(Option<Algorithm>),
    ToggleComparison,
    NextCompared,
    /// The weight on A*'s estimate, in tenths.
    Weight(u32),
    ToggleQuiz,
    Guess(Cell),
    /// Shows what comes next, with no guess.
    Answer,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Playback {
    pub layout: Layout,
    pub algorithm: Algorithm,
    /// The algorithm that runs beside it.
    pub compared: Option<Algorithm>,
    pub weight: u32,
    pub clock: Clock,
    /// Whether the class is asked what comes next.
    pub is_quiz: bool,
    guess: Option<Marked>,
}

/// A guess, and what came of it.
#[derive(Debug, Clone, PartialEq)]
pub struct Marked {
    pub cell: Cell,
    pub is_right: bool,
    pub sentence: String,
    /// The step that answered it.
    step: usize,
}

impl Playback {
    pub const fn new(layout: Layout, algorithm: Algorithm) -> Self {
        Self {
            layout,
            algorithm,
            compared: None,
            weight: PLAIN_WEIGHT,
            clock: Clock::at(0),
            is_quiz: false,
            guess: None,
        }
    }

    /// 0 is the left of the stage, and 1 the right.
    pub fn sides(&self) -> Range<usize> {
        0..1 + usize::from(self.compared.is_some())
    }

    pub const fn algorithm_on(&self, side: usize) -> Option<Algorithm> {
        if side == 0 { Some(self.algorithm) } else { self.compared }
    }

    /// All that the recording on a side follows from. Where A* meets itself, only the right is weighted.
    pub fn subject(&self, side: usize) -> Option<(Layout, Algorithm, u32)> {
        let algorithm = self.algorithm_on(side)?;
        let is_weighted = algorithm.takes_weight() && !(side == 0 && self.compared == Some(algorithm));
        Some((self.layout.clone(), algorithm, if is_weighted { self.weight } else { PLAIN_WEIGHT }))
    }

    /// The algorithm's name, and its weight if it has one.
    pub fn title(&self, side: usize) -> String {
        match self.subject(side) {
            Some((_, algorithm, PLAIN_WEIGHT)) => algorithm.label(),
            Some((_, algorithm, weight)) => format!("{}, h × {}", algorithm.label(), Tenths(weight.into())),
            None => String::new(),
        }
    }

    /// The guess that the present step has answered.
    pub fn guess(&self) -> Option<&Marked> {
        self.guess.as_ref().filter(|guess| guess.step == self.clock.step)
    }

    /// The arrival that marking cells should not have thrown away, or failing that, the first.
    pub fn thrown_away_step(&self, results: &Results) -> Option<usize> {
        let mut runs = self.sides().filter_map(|side| results.recording(self, side));
        runs.find_map(|(run, _)| run.fatal_step.or(run.first_thrown_away))
    }

    pub(super) fn restart_on(&mut self, layout: Layout) {
        self.layout = layout;
        self.restart();
    }

    fn restart(&mut self) {
        self.guess = None;
        self.clock.seek(0);
    }

    /// Seeks by the first run that has not ended before `step`.
    fn seek_in_run(&mut self, results: &Results, step: usize, find: impl Fn(&Recording) -> usize) {
        let mut runs = self.sides().filter_map(|side| results.recording(self, side));
        if let Some((run, _)) = runs.find(|(run, _)| step <= run.last_step()) {
            self.clock.seek(find(&run));
        }
    }

    fn mark(&mut self, cell: Cell, results: &Results) -> Option<()> {
        let (run, step) = results.recording(self, 0)?;
        let question = run.question(step)?;
        let guess = run.mark_guess(step, cell)?;
        self.clock.seek(question.step);
        self.guess = Some(Marked { cell, is_right: guess.is_right, sentence: guess.sentence, step: question.step });
        Some(())
    }

    fn apply(&mut self, intent: Play, results: &Results) {
        let step = self.clock.step.min(results.last_step(self).unwrap_or(Clock::END));
        let subjects = [self.subject(0), self.subject(1)];
        match intent {
            Play::NextLayer => self.seek_in_run(results, step + 1, |run| run.next_layer(step)),
            Play::PreviousLayer => self.seek_in_run(results, step, |run| run.previous_layer(step)),
            Play::ThrownAway => self.clock.seek(self.thrown_away_step(results).unwrap_or(step)),
            Play::Algorithm(algorithm) => self.algorithm = algorithm,
            Play::NextAlgorithm => self.algorithm = after(self.algorithm),
            Play::CompareWith(compared) => self.compared = compared,
            Play::NextCompared => self.compared = self.compared.map(after),
            Play::ToggleComparison => {
                // The step stays, so that the other search can be seen at this very moment.
                self.compared = self.compared.is_none().then(|| self.algorithm.best_comparison(&self.layout.0));
                return;
            }
            Play::Weight(weight) => {
                self.weight = weight;
                return;
            }
            Play::ToggleQuiz => {
                self.is_quiz = !self.is_quiz;
                self.clock.seek(step);
            }
            Play::Answer => {
                self.seek_in_run(results, step, |run| run.question(step).map_or(run.last_step(), |next| next.step))
            }
            Play::Guess(cell) => self.mark(cell, results).unwrap_or_default(),
            _ => {}
        }
        if subjects != [self.subject(0), self.subject(1)] {
            self.restart();
        }
    }
}

fn after(algorithm: Algorithm) -> Algorithm {
    let later = Algorithm::ALL.into_iter().skip_while(|&each| each != algorithm).nth(1);
    later.unwrap_or(Algorithm::ALL[0])
}

impl Play {
    pub(in crate::session) fn apply(self, stage: Stage) {
        match stage.activity.on_stage_mut() {
            Activity::Playback(playback) => {
                let last = stage.results.last_step(playback);
                self.move_clock(&mut playback.clock, last);
                playback.apply(self, stage.results);
                stage.shown.algorithm = playback.algorithm;
            }
            Activity::Reviewing(clock) => {
                let last = stage.verdicts.of(stage.editor.document()).map(|checked| checked.moves());
                self.move_clock(clock, last);
            }
            _ => {}
        }
    }

    /// `last` is not known while a run is being recorded.
    fn move_clock(&self, clock: &mut Clock, last: Option<usize>) {
        let end = last.unwrap_or(Clock::END);
        match *self {
            Self::Tick(seconds) if last.is_some() => clock.advance(seconds, end),
            Self::Toggle => clock.toggle(end),
            Self::Seek(step) => clock.seek(step.min(end)),
            Self::Forward => clock.seek((clock.step + 1).min(end)),
            Self::Back => clock.seek(clock.step.min(end).saturating_sub(1)),
            Self::Faster => clock.set_speed(clock.speed * 2.0),
            Self::Slower => clock.set_speed(clock.speed / 2.0),
            Self::Speed(speed) => clock.set_speed(speed),
            _ => {}
        }
    }
}
