//! A search as students write it, with the habits that decide which route it finds.

use std::collections::{HashSet, VecDeque};

use crate::base::progress::{Cancelled, Progress};
use crate::maze::{Arrival, Cell, Heading, Maze, Position};
use crate::solve::CompassOrder;
use crate::solve::{Route, TurnOrder};

/// The order in which moves are tried.
#[derive(Debug, Clone, Copy)]
pub enum Order<'a> {
    Turns(TurnOrder),
    Compass([Heading; 4]),
    /// These cells first, so that a breadth-first search finds them if they are any of its shortest routes.
    Along(&'a [Cell]),
}

impl Order<'_> {
    /// Every order of the turns, the usual one first, and then every order of the compass.
    pub fn all() -> Vec<Self> {
        let of_compass = CompassOrder::all().map(|order| Self::Compass(order.0));
        TurnOrder::ALL.into_iter().map(Self::Turns).chain(of_compass).collect()
    }

    fn headings(self, node: &Node) -> [Heading; 4] {
        match self {
            Self::Turns(order) => order.headings(node.position),
            Self::Compass(headings) => headings,
            Self::Along(cells) => {
                let mut headings = Heading::ALL;
                headings
                    .sort_by_key(|&heading| cells.get(node.moves + 1) != Some(&node.position.cell().ahead(heading)));
                headings
            }
        }
    }
}

/// Where the states wait that have yet to be searched.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Frontier {
    Queue,
    /// Marks a state as it is put on.
    Stack,
    /// Marks a state as it is entered.
    Recursion,
}

#[derive(Debug, Clone, Copy)]
pub struct Habits<'a> {
    pub order: Order<'a>,
    pub frontier: Frontier,
    /// Looks for the goal as a state is put in, and not as it is taken out.
    pub sees_goal_early: bool,
}

impl<'a> Habits<'a> {
    pub const fn of(order: Order<'a>) -> Self {
        Self { order, frontier: Frontier::Queue, sees_goal_early: false }
    }

    pub fn usual() -> Self {
        Self::of(Order::Turns(TurnOrder::default()))
    }

    /// Every way of writing a search with one of `frontiers`, the usual one first.
    pub fn all(frontiers: &[Frontier]) -> Vec<Self> {
        let mut all = Vec::new();
        for &frontier in frontiers {
            for sees_goal_early in [false, true] {
                all.extend(Order::all().into_iter().map(|order| Self { order, frontier, sees_goal_early }));
            }
        }
        all
    }
}

/// The rules that a program's search follows, which may be wrong ones.
pub trait SearchRules {
    fn may_go(&self, from: Position, toward: Heading) -> bool;
    fn is_done(&self, at: Position, moves: usize) -> bool;
    /// Marks `arrival` as visited. Returns whether it was new.
    fn mark(&mut self, arrival: Arrival) -> bool;
}

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    moves: usize,
    parent: Option<usize>,
}

impl Habits<'_> {
    pub fn search(
        self,
        origin: Position,
        rules: &mut impl SearchRules,
        progress: &Progress,
    ) -> Result<Option<Route>, Cancelled> {
        let mut nodes = vec![Node { position: origin, moves: 0, parent: None }];
        let mut waiting = VecDeque::from([0]);
        let marks_on_entry = self.frontier == Frontier::Recursion;
        while let Some(index) = self.take(&mut waiting) {
            progress.check()?;
            let node = nodes[index];
            if let Position::Arrived(arrival) = node.position
                && marks_on_entry
                && !rules.mark(arrival)
            {
                continue;
            }
            if rules.is_done(node.position, node.moves) {
                return Ok(Some(trace(&nodes, index)));
            }
            let mut headings = self.order.headings(&node);
            if marks_on_entry {
                headings.reverse();
            }
            for heading in headings {
                let arrival = Arrival::leaving(node.position.cell(), heading);
                if !rules.may_go(node.position, heading) || !(marks_on_entry || rules.mark(arrival)) {
                    continue;
                }
                waiting.push_back(nodes.len());
                nodes.push(Node { position: arrival.into(), moves: node.moves + 1, parent: Some(index) });
                if self.sees_goal_early && rules.is_done(arrival.into(), node.moves + 1) {
                    return Ok(Some(trace(&nodes, nodes.len() - 1)));
                }
            }
        }
        Ok(None)
    }

    fn take(self, waiting: &mut VecDeque<usize>) -> Option<usize> {
        match self.frontier {
            Frontier::Queue => waiting.pop_front(),
            Frontier::Stack | Frontier::Recursion => waiting.pop_back(),
        }
    }
}

fn trace(nodes: &[Node], last: usize) -> Route {
    let chain = std::iter::successors(Some(last), |&index| nodes[index].parent).take(nodes[last].moves);
    let mut headings: Vec<Heading> = chain.filter_map(|index| nodes[index].position.heading()).collect();
    headings.reverse();
    Route { start: nodes[0].position.cell(), headings }
}

/// A maze without turn rules, in which a program marks the cells that it has seen.
pub struct MarkedCells<'a> {
    pub maze: &'a Maze,
    pub marks: &'a mut HashSet<Cell>,
}

impl SearchRules for MarkedCells<'_> {
    fn may_go(&self, from: Position, toward: Heading) -> bool {
        self.maze.step(from, toward).is_ok()
    }

    fn is_done(&self, at: Position, _moves: usize) -> bool {
        self.maze.ends_walk(at)
    }

    fn mark(&mut self, arrival: Arrival) -> bool {
        self.marks.insert(arrival.cell)
    }
}
