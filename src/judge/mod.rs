//! What the two online judges print, accept and refuse, and how to break a program.

mod answer;
pub mod check;
mod field;
pub mod hostile;
mod mistakes;
pub mod package;
mod plan;
mod shrink;
#[cfg(test)]
mod tests;
pub mod trial;
mod validate;

pub use validate::LONGEST_NAME;

use crate::format::Format;
use crate::maze::Maze;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Judge {
    Uva816,
    Poj3083,
}

impl Judge {
    pub const ALL: [Self; 2] = [Self::Uva816, Self::Poj3083];

    pub const fn of(format: Format) -> Option<Self> {
        match format {
            Format::Uva816 => Some(Self::Uva816),
            Format::Poj3083 => Some(Self::Poj3083),
            _ => None,
        }
    }

    /// The judge whose problem `maze` is more like.
    pub fn suiting(maze: &Maze) -> Self {
        if maze.has_turn_rules() || (maze.has_thin_walls() && !maze.has_walls()) { Self::Uva816 } else { Self::Poj3083 }
    }

    pub const fn format(self) -> Format {
        match self {
            Self::Uva816 => Format::Uva816,
            Self::Poj3083 => Format::Poj3083,
        }
    }

    pub const fn label(self) -> &'static str {
        match self {
            Self::Uva816 => "UVa 816",
            Self::Poj3083 => "POJ 3083",
        }
    }
}
