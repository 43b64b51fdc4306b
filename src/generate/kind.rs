//! The table of what can be generated.

use tr::tr;

use super::carve::{self, Carver};
use super::puzzle::Rules;
use crate::maze::Size;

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

#[derive(Clone, Copy)]
pub enum Method {
    /// A perfect maze, with either kind of wall.
    Carve(Carver),
    /// Block walls and two gates, as POJ 3083 promises them.
    Corn,
    Search(Rules),
}

pub struct Row {
    /// On the command line.
    name: &'static str,
    /// What the names of its mazes begin with.
    pub word: &'static str,
    label: fn() -> String,
    usual_size: (i32, i32),
    pub method: Method,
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

    pub(super) const fn row(self) -> Row {
        match self {
            Self::Backtracker => Row {
                name: "backtracker",
                word: "Backtracker",
                label: || tr!("Backtracker: long corridors"),
                usual_size: (31, 21),
                method: Method::Carve(carve::backtracker),
            },
            Self::Prim => Row {
                name: "prim",
                word: "Prim",
                label: || tr!("Prim: short dead ends"),
                usual_size: (31, 21),
                method: Method::Carve(carve::prim),
            },
            Self::Kruskal => Row {
                name: "kruskal",
                word: "Kruskal",
                label: || tr!("Kruskal: even texture"),
                usual_size: (31, 21),
                method: Method::Carve(carve::kruskal),
            },
            Self::Wilson => Row {
                name: "wilson",
                word: "Wilson",
                label: || tr!("Wilson: unbiased"),
                usual_size: (31, 21),
                method: Method::Carve(carve::wilson),
            },
            Self::Division => Row {
                name: "division",
                word: "Division",
                label: || tr!("Division: long walls"),
                usual_size: (31, 21),
                method: Method::Carve(carve::division),
            },
            Self::Corn => Row {
                name: "corn",
                word: "Corn",
                label: || tr!("Corn field for POJ 3083"),
                usual_size: (31, 21),
                method: Method::Corn,
            },
            Self::Arrows => Row {
                name: "arrows",
                word: "Arrows",
                label: || tr!("Arrow puzzle"),
                usual_size: (4, 4),
                method: Method::Search(Rules::Arrows),
            },
            Self::NoLeftTurn => Row {
                name: "no-left-turn",
                word: "NoLeftTurn",
                label: || tr!("No-left-turn puzzle"),
                usual_size: (6, 6),
                method: Method::Search(Rules::NoLeftTurn),
            },
        }
    }

    pub const fn name(self) -> &'static str {
        self.row().name
    }

    pub fn label(self) -> String {
        (self.row().label)()
    }

    /// The size to offer first.
    pub fn usual_size(self) -> Size {
        let (width, height) = self.row().usual_size;
        Size::clamped(width, height)
    }

    pub const fn is_puzzle(self) -> bool {
        matches!(self.row().method, Method::Search(_))
    }

    /// Whether it can be built with either kind of wall.
    pub const fn has_wall_choice(self) -> bool {
        matches!(self.row().method, Method::Carve(_))
    }
}
