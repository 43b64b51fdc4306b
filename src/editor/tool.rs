//! The drawing tools.

use crate::maze::Maze;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Select,
    Wall,
    ThinWall,
    Erase,
    Line,
    Rectangle,
    Fill,
    Start,
    Goal,
    Signs,
}

impl Tool {
    pub const ALL: [Self; 10] = [
        Self::Select,
        Self::Wall,
        Self::ThinWall,
        Self::Erase,
        Self::Line,
        Self::Rectangle,
        Self::Fill,
        Self::Start,
        Self::Goal,
        Self::Signs,
    ];

    /// The tool that `maze` was most likely made with.
    pub fn suiting(maze: &Maze) -> Self {
        if maze.has_signs() || maze.default_turns() == crate::maze::Turns::NONE {
            Self::Signs
        } else if maze.has_walls() {
            Self::Wall
        } else {
            Self::ThinWall
        }
    }

    pub const fn label(self) -> &'static str {
        ["Select", "Wall", "Thin wall", "Erase", "Line", "Rectangle", "Fill", "Start", "Goal", "Signs"][self as usize]
    }

    pub const fn hint(self) -> &'static str {
        match self {
            Self::Select => "Drag to select, and drag the selection to move it",
            Self::Wall => "Drag to paint walls. The right button erases",
            Self::ThinWall => "Click an edge, or drag along the grid. The right button erases",
            Self::Erase => "Drag over walls, signs, the start or a goal",
            Self::Line => "Drag a line of walls. The right button erases",
            Self::Rectangle => "Drag the outline of a rectangle. The right button erases",
            Self::Fill => "Click to fill an area with wall. The right button clears connected walls",
            Self::Start => "Click to place the start, and drag away from it to set its heading",
            Self::Goal => "Click to place the goal. Shift+click adds another",
            Self::Signs => "Click an approach and then its exits, or drag a route to lay its signs",
        }
    }
}
