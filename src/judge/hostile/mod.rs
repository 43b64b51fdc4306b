//! The hostile sets: mazes that a judge would take, at every extreme that its statement allows.

mod arrows;
mod corn;
mod queue;

use super::Judge;
use crate::format::default_name;
use crate::generate::Rng;
use crate::maze::Maze;

/// The mazes of one input file. Their order matters: neighbours expose what a program leaves over.
pub struct Group {
    pub name: &'static str,
    pub mazes: Vec<Maze>,
}

/// The set as separate files, the simplest first, so that the first failure is an easy one to read.
pub fn groups(judge: Judge, seed: u64) -> Vec<Group> {
    let mut rng = Rng::new(seed);
    let groups = match judge {
        Judge::Uva816 => arrows::groups(&mut rng),
        Judge::Poj3083 => corn::groups(&mut rng),
    };
    groups.into_iter().map(|(name, mazes)| Group { name, mazes }).collect()
}

/// The whole set as one file.
pub fn mazes(judge: Judge, seed: u64) -> Vec<Maze> {
    let mut mazes: Vec<Maze> = groups(judge, seed).into_iter().flat_map(|group| group.mazes).collect();
    if judge == Judge::Poj3083 {
        // These are what they will be read back as, so writing them loses nothing.
        for (index, maze) in mazes.iter_mut().enumerate() {
            maze.set_name(default_name(index));
        }
    }
    mazes
}

/// Small mazes of every kind, at random.
pub fn assorted(judge: Judge, count: usize, rng: &mut Rng) -> Vec<Maze> {
    match judge {
        Judge::Uva816 => arrows::assorted(count, rng),
        Judge::Poj3083 => corn::assorted(count, rng),
    }
}

/// A number from `low` to `high`, both included.
fn between(low: i32, high: i32, rng: &mut Rng) -> i32 {
    low + rng.below((high - low + 1) as usize) as i32
}

fn chance(percent: usize, rng: &mut Rng) -> bool {
    rng.below(100) < percent
}
