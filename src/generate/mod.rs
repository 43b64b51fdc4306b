//! Seeded generators. A recipe gives the same maze on every platform and in every release, so
//! nothing here may use floating point or change the order in which it draws random numbers.

mod anneal;
mod carve;
mod puzzle;
mod rng;
mod rooms;
#[cfg(test)]
mod tests;

pub use rng::Rng;

use crate::maze::{Maze, Size};
use crate::progress::{Cancelled, Progress};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Backtracker,
    Prim,
    Kruskal,
    Wilson,
    Division,
    Corn,
    Arrows,
    NoLeftTurn,
}

impl Kind {
    pub const ALL: [Self; 8] = [
        Self::Backtracker,
        Self::Prim,
        Self::Kruskal,
        Self::Wilson,
        Self::Division,
        Self::Corn,
        Self::Arrows,
        Self::NoLeftTurn,
    ];

    pub const fn name(self) -> &'static str {
        ["backtracker", "prim", "kruskal", "wilson", "division", "corn", "arrows", "no-left-turn"][self as usize]
    }

    pub const fn is_puzzle(self) -> bool {
        matches!(self, Self::Arrows | Self::NoLeftTurn)
    }

    /// Whether it can be built with either kind of wall.
    pub const fn has_wall_choice(self) -> bool {
        !self.is_puzzle() && !matches!(self, Self::Corn)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub const fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Recipe {
    pub kind: Kind,
    pub size: Size,
    pub seed: u64,
    pub difficulty: Difficulty,
    pub thin_walls: bool,
    /// How many in a thousand of a perfect maze's inner walls are knocked through.
    pub loops: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error("{0}")]
    Size(String),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl Recipe {
    pub const fn new(kind: Kind, size: Size, seed: u64) -> Self {
        Self { kind, size, seed, difficulty: Difficulty::Medium, thin_walls: false, loops: 0 }
    }

    pub fn generate(self, progress: &Progress) -> Result<Maze, GenerateError> {
        let mut rng = Rng::new(self.seed);
        let mut maze = if self.kind.is_puzzle() {
            puzzle::search(self, &mut rng, progress)?
        } else {
            rooms::build(self, &mut rng, progress)?
        };
        // Letters and digits only, and at most 20, so that a judge takes the name.
        let word = ["Backtracker", "Prim", "Kruskal", "Wilson", "Division", "Corn", "Arrows", "NoLeftTurn"]
            [self.kind as usize];
        maze.set_name(format!("{word}{}", self.seed % 1_000_000_000));
        Ok(maze)
    }
}
