//! A maze of UVa 816 as a list of its arrows, the form in which tests are made and shrunk.

use std::collections::HashSet;

use crate::maze::{Area, Arrival, Cell, Heading, Maze, Turn, Turns};
use crate::solve::Route;

/// The turns that the judge's signs can allow.
pub const TURNS: [Turn; 3] = [Turn::Left, Turn::Forward, Turn::Right];

/// The largest board that the judge allows.
pub const BOARD: Area = Area { first: Cell::new(1, 1), last: Cell::new(9, 9) };

/// One turn that one sign allows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Arrow {
    pub at: Arrival,
    pub turn: Turn,
}

impl Arrow {
    /// Every arrow that the cells of `area` can have, in reading order.
    pub fn all_in(area: Area) -> impl Iterator<Item = Self> {
        let arrivals = area.cells().flat_map(|cell| Heading::ALL.map(|heading| Arrival { cell, heading }));
        arrivals.flat_map(|at| TURNS.map(|turn| Self { at, turn }))
    }

    pub const fn leads_to(self) -> Arrival {
        Arrival::leaving(self.at.cell, self.at.heading.turned(self.turn))
    }
}

#[derive(Debug, Clone)]
pub struct Plan {
    pub name: String,
    pub start: Cell,
    pub heading: Heading,
    pub goal: Cell,
    pub arrows: Vec<Arrow>,
}

impl Plan {
    pub fn new(start: Cell, heading: Heading, goal: Cell, arrows: Vec<Arrow>) -> Self {
        Self { name: String::new(), start, heading, goal, arrows }
    }

    /// `None` unless the maze has a start with a heading, and a goal.
    pub fn of(maze: &Maze) -> Option<Self> {
        let mut arrows = Vec::new();
        for (cell, signs) in maze.all_signs() {
            for (heading, turns) in signs.iter() {
                arrows.extend(turns.iter().map(|turn| Arrow { at: Arrival { cell, heading }, turn }));
            }
        }
        let plan = Self::new(maze.start()?, maze.start_heading()?, *maze.goals().first()?, arrows);
        Some(plan.named(maze.name()))
    }

    /// The maze that has only the arrows of `route`, which must make a move and no U-turn.
    pub fn along(route: &Route) -> Self {
        let onward = route.arrivals().zip(&route.headings[1..]);
        let arrows = onward.map(|(at, &next)| Arrow { at, turn: at.heading.turn_to(next) }).collect();
        Self::new(route.start, route.headings[0], route.end(), arrows)
    }

    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// The maze as its file reads: just large enough for the cells that are named.
    pub fn maze(&self) -> Maze {
        let named = self.arrows.iter().map(|arrow| arrow.at.cell).chain([self.start, self.goal]);
        let mut maze = Maze::blank(named.fold(Area::of(BOARD.first), Area::including).size());
        maze.set_name(&self.name);
        maze.set_default_turns(Turns::NONE);
        maze.set_start(self.start, Some(self.heading));
        maze.add_goal(self.goal);
        for &Arrow { at, turn } in &self.arrows {
            maze.set_sign(at.cell, at.heading, Some(maze.turns(at).with(turn)));
        }
        maze
    }

    /// The arrivals that a walk can make, nearest first. It does not end at the goal.
    pub fn reached(&self) -> Vec<Arrival> {
        let maze = self.maze();
        let mut reached = vec![Arrival::leaving(self.start, self.heading)];
        let mut seen = HashSet::from([reached[0]]);
        let mut next = 0;
        while let Some(&at) = reached.get(next) {
            let onward = maze.turns(at).iter().map(|turn| Arrow { at, turn }.leads_to());
            reached.extend(onward.filter(|&arrival| seen.insert(arrival)));
            next += 1;
        }
        reached.retain(|arrival| BOARD.contains(arrival.cell));
        reached
    }

    /// Without the arrows that no walk meets before it ends.
    pub fn pruned(mut self) -> Self {
        self.arrows.retain(|arrow| arrow.at.cell != self.goal);
        let reached: HashSet<Arrival> = self.reached().into_iter().collect();
        self.arrows.retain(|arrow| reached.contains(&arrow.at));
        self
    }
}
