//! The edits that move every cell of a maze. Slides and a traced picture must follow them.

use crate::maze::{Cell, Maze, Resizing, Size, Symmetry};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rearrangement {
    Transform(Symmetry),
    Resize(Resizing),
    /// Thin walls become blocks, which take a row or a column each.
    BlockWalls,
}

impl Rearrangement {
    /// Where `cell` goes in a maze whose size was `old`. That may be outside the new maze.
    pub fn cell(self, cell: Cell, old: Size) -> Cell {
        match self {
            Self::Transform(symmetry) => symmetry.cell(cell, old),
            Self::Resize(resizing) => cell.shifted(resizing.shift(old)),
            Self::BlockWalls => Maze::cell_among_block_walls(cell),
        }
    }
}
