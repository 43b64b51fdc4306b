//! The algorithms that can be played back. A new one is a file with a [`Row`], and a line in the table.

mod astar;
mod both_ends;
mod breadth_first;
mod cells_only;
mod dead_ends;
mod depth_first;
mod dijkstra;
mod greedy;
mod hands;
mod tremaux;

use tr::tr;

use super::frontier::Container;
use super::narration::Moment;
use super::{Event, Recording, SearchNode, Tenths};
use crate::maze::Maze;
use crate::progress::{Cancelled, Progress};
use crate::solve::{Hand, Puzzle, Solver};

/// Declares the enum, the list of its variants, and the way from each to its row.
macro_rules! table {
    ($($variant:ident => $row:path,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum Algorithm {
            $($variant,)*
        }

        impl Algorithm {
            pub const ALL: [Self; [$(Self::$variant),*].len()] = [$(Self::$variant),*];

            pub(super) const fn row(self) -> &'static Row {
                match self {
                    $(Self::$variant => &$row,)*
                }
            }
        }
    };
}

table! {
    BreadthFirst => breadth_first::ROW,
    DepthFirst => depth_first::ROW,
    AStar => astar::ROW,
    CellsOnly => cells_only::ROW,
    LeftHand => hands::LEFT,
    RightHand => hands::RIGHT,
    Dijkstra => dijkstra::ROW,
    Greedy => greedy::ROW,
    BothEnds => both_ends::ROW,
    Tremaux => tremaux::ROW,
    DeadEnds => dead_ends::ROW,
}

/// All that there is to know about an algorithm. Most rows take the rest from breadth-first search.
pub(super) struct Row {
    /// On the command line and in saved slides.
    pub name: &'static str,
    pub label: fn() -> String,
    pub style: Style,
    /// What its frontier is kept in, if it has one.
    pub container: Option<Container>,
    /// The solver whose work it is most like.
    pub solver: Solver,
    pub takes_weight: bool,
    /// The algorithm beside which it is most telling on this maze.
    pub best_comparison: fn(&Maze) -> Algorithm,
    /// Why it cannot run on this maze.
    pub objection: fn(&Maze) -> Option<String>,
    /// Runs it, from a recording that holds the start alone.
    pub record: fn(&mut Recording, Puzzle, &Progress) -> Result<(), Cancelled>,
    /// Each line with its depth of indentation.
    pub pseudocode: fn() -> Pseudocode,
    /// The line that an event carries out.
    pub line: fn(Event) -> usize,
    /// Its own words for a step, where the usual ones will not do.
    pub sentence: fn(Moment) -> Option<String>,
    /// What a search writes on an entry's cell.
    pub number: fn(&SearchNode) -> Tenths,
}

type Pseudocode = [(usize, String); 7];

/// The pseudocode of a search from the start, given the four lines in which those differ.
fn search_code(begin: String, take: String, skip: String, add: String) -> Pseudocode {
    [
        (0, begin),
        (0, tr!("while any are waiting:")),
        (1, take),
        (1, tr!("if s is a goal: trace back")),
        (1, tr!("for each legal move s → t:")),
        (2, skip),
        (2, add),
    ]
}

/// How a run is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Visited and waiting states, each with a number and a parent.
    Search,
    /// A walker and all of its walk.
    Follower,
    /// A walker and the marks that it leaves in passages.
    Chalk,
    /// Dead ends, found and filled.
    Filling,
}

impl Style {
    pub(super) const fn walks(self) -> bool {
        matches!(self, Self::Follower | Self::Chalk)
    }
}

impl Algorithm {
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    pub fn label(self) -> String {
        (self.row().label)()
    }

    pub const fn style(self) -> Style {
        self.row().style
    }

    /// What the frontier is kept in. A walker has none.
    pub fn container(self) -> Option<String> {
        self.row().container.map(|container| (container.label)())
    }

    /// The solver whose work it is most like.
    pub const fn solver(self) -> Solver {
        self.row().solver
    }

    pub const fn hand(self) -> Option<Hand> {
        match self.solver() {
            Solver::LeftHand => Some(Hand::Left),
            Solver::RightHand => Some(Hand::Right),
            _ => None,
        }
    }

    /// Whether [`Recording::weighted`] changes its run.
    pub const fn takes_weight(self) -> bool {
        self.row().takes_weight
    }

    /// The algorithm beside which it is most telling on `maze`.
    pub fn best_comparison(self, maze: &Maze) -> Self {
        (self.row().best_comparison)(maze)
    }

    /// Why it cannot run on `maze`.
    pub fn objection(self, maze: &Maze) -> Option<String> {
        (self.row().objection)(maze)
    }

    pub fn pseudocode(self) -> [String; 7] {
        (self.row().pseudocode)().map(|(depth, line)| "  ".repeat(depth) + &line)
    }
}
