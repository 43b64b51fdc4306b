//! The kinds of maze that one can start from.

use super::Tool;
use crate::maze::{Cell, Heading, Maze, Size, Turns};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Template {
    Corn,
    Arrows,
    ThinWalls,
    NoLeftTurn,
}

impl Template {
    pub const ALL: [Self; 4] = [Self::Corn, Self::Arrows, Self::ThinWalls, Self::NoLeftTurn];

    pub const fn label(self) -> &'static str {
        ["Corn maze", "Arrow maze", "Thin-wall maze", "No-left-turn maze"][self as usize]
    }

    pub const fn description(self) -> &'static str {
        match self {
            Self::Corn => "Block walls, with two gates in the outer one, as in POJ 3083.",
            Self::Arrows => "One may turn only as a sign allows, as in UVa 816.",
            Self::ThinWalls => "Walls stand between the cells, as for a micromouse.",
            Self::NoLeftTurn => "Streets on which one may only go straight on or turn right.",
        }
    }

    pub const fn tool(self) -> Tool {
        [Tool::Wall, Tool::Signs, Tool::ThinWall, Tool::ThinWall][self as usize]
    }

    pub const fn usual_side(self) -> i32 {
        [15, 4, 10, 6][self as usize]
    }

    pub fn build(self, size: Size) -> Maze {
        let (mut maze, last) = (Maze::blank(size), size.area().last);
        maze.set_name(["Corn", "Arrows", "Walls", "NoLeftTurn"][self as usize]);
        let (start, heading, goal) = match self {
            Self::Corn => {
                size.area().rim().for_each(|cell| maze.set_wall(cell, true));
                (Cell::at(1, 0), None, last.ahead(Heading::West))
            }
            Self::ThinWalls => (Cell::at(0, 0), None, last),
            Self::Arrows | Self::NoLeftTurn => {
                maze.set_default_turns(if self == Self::Arrows { Turns::NONE } else { Turns::NO_LEFT });
                (Cell::at(0, last.y), Some(Heading::North), last)
            }
        };
        maze.set_start(size.nearest(start), heading);
        maze.add_goal(size.nearest(goal));
        maze
    }
}
