//! The hostile sets: mazes that a judge would take, at every extreme that its statement allows.

use super::Judge;
use crate::format::default_name;
use crate::generate::Rng;
use crate::maze::Maze;

/// The mazes of one input file. Their order matters: neighbours expose what a program leaves over.
pub struct Group {
    pub name: &'static str,
    pub mazes: Vec<Maze>,
    /// Whether the file is tried a second time, with what the statement leaves unordered in reverse.
    pub is_also_reversed: bool,
}

impl Group {
    pub const fn new(name: &'static str, mazes: Vec<Maze>) -> Self {
        Self { name, mazes, is_also_reversed: false }
    }
}

/// The whole set as one file.
pub fn mazes(judge: Judge, seed: u64) -> Vec<Maze> {
    let mut mazes: Vec<Maze> =
        judge.hostile_groups(&mut Rng::new(seed)).into_iter().flat_map(|group| group.mazes).collect();
    if !judge.format().holds().names {
        // These are what they will be read back as, so writing them loses nothing.
        for (index, maze) in mazes.iter_mut().enumerate() {
            maze.set_name(default_name(index));
        }
    }
    mazes
}

/// A number from `low` to `high`, both included.
pub(super) fn between(low: i32, high: i32, rng: &mut Rng) -> i32 {
    low + rng.below((high - low + 1) as usize) as i32
}

pub(super) fn chance(percent: usize, rng: &mut Rng) -> bool {
    rng.below(100) < percent
}
