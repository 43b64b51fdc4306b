//! Where playback stands. What it shows follows from this and the recordings.

use crate::solve::recording::Algorithm;

#[derive(Debug, Clone, PartialEq)]
pub struct Playback {
    pub algorithm: Algorithm,
    /// The algorithm that runs beside it.
    pub rival: Option<Algorithm>,
    pub step: usize,
    pub is_playing: bool,
    /// Steps to a second.
    pub speed: f32,
    /// The part of a step that has passed.
    carry: f32,
}

impl Default for Playback {
    fn default() -> Self {
        Self { algorithm: Algorithm::BreadthFirst, rival: None, step: 0, is_playing: false, speed: 4.0, carry: 0.0 }
    }
}

fn after(algorithm: Algorithm) -> Algorithm {
    Algorithm::ALL[(algorithm as usize + 1) % Algorithm::ALL.len()]
}

impl Playback {
    pub const SPEEDS: std::ops::RangeInclusive<f32> = 0.5..=16384.0;

    /// What runs on the left of the stage, and what on the right.
    pub const fn sides(&self) -> [Option<Algorithm>; 2] {
        [Some(self.algorithm), self.rival]
    }

    /// Goes to `step` and waits there.
    pub fn seek(&mut self, step: usize) {
        (self.step, self.is_playing, self.carry) = (step, false, 0.0);
    }

    /// Played at the end, it begins again.
    pub fn toggle(&mut self, last: usize) {
        self.is_playing = !self.is_playing;
        if self.is_playing && self.step >= last {
            self.step = 0;
        }
    }

    pub fn advance(&mut self, seconds: f32, last: usize) {
        if self.is_playing {
            self.carry += seconds * self.speed;
            self.step += self.carry as usize;
            self.carry = self.carry.fract();
            self.is_playing = self.step < last;
        }
        self.step = self.step.min(last);
    }

    pub fn scale_speed(&mut self, factor: f32) {
        self.speed = (self.speed * factor).clamp(*Self::SPEEDS.start(), *Self::SPEEDS.end());
    }

    pub fn next_algorithm(&mut self) {
        self.algorithm = after(self.algorithm);
        self.seek(0);
    }

    pub fn next_rival(&mut self) {
        self.rival = self.rival.map(after);
        self.seek(0);
    }

    /// Sets the most telling rival beside the algorithm, or takes it away.
    pub fn toggle_rival(&mut self, has_turn_rules: bool) {
        self.rival = self.rival.is_none().then_some(match self.algorithm {
            Algorithm::BreadthFirst if has_turn_rules => Algorithm::CellsOnly,
            Algorithm::BreadthFirst => Algorithm::AStar,
            Algorithm::LeftHand => Algorithm::RightHand,
            Algorithm::RightHand => Algorithm::LeftHand,
            _ => Algorithm::BreadthFirst,
        });
    }
}
