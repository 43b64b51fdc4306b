//! Solving a maze by hand.

use crate::draw::{Line, Mark, Scene, Track};
use crate::maze::{Arrival, Blocked, Cell, Heading, Maze, Position, Start};
use crate::shared::Shared;
use crate::solve::Route;
use crate::words::{capitalised, counted, listed};

#[derive(Debug, Clone)]
pub struct Walk {
    pub maze: Shared<Maze>,
    start: Start,
    trail: Vec<Arrival>,
    refusal: Option<(Heading, Blocked)>,
    pub wants_hint: bool,
}

impl Walk {
    pub const fn new(maze: Shared<Maze>, start: Start) -> Self {
        Self { maze, start, trail: Vec::new(), refusal: None, wants_hint: false }
    }

    pub fn position(&self) -> Position {
        self.trail.last().map_or(Position::Start(self.start), |&arrival| arrival.into())
    }

    pub fn moves(&self) -> usize {
        self.trail.len()
    }

    pub fn has_arrived(&self) -> bool {
        self.maze.ends_walk(self.position())
    }

    pub fn go(&mut self, way: Heading) {
        if !self.has_arrived() {
            let step = self.maze.step(self.position(), way);
            self.trail.extend(step.ok());
            self.refusal = step.err().map(|blocked| (way, blocked));
            self.wants_hint &= self.refusal.is_some();
        }
    }

    /// Goes straight on to `cell` for as long as that is legal.
    pub fn go_towards(&mut self, cell: Cell, way: Heading) {
        let here = self.position().cell();
        let is_in_line = here.x == cell.x || here.y == cell.y;
        for _ in 0..if is_in_line { here.distance(cell).max(1) } else { 1 } {
            self.go(way);
            if self.refusal.is_some() {
                break;
            }
        }
    }

    /// Takes back moves until `moves` are left.
    pub fn rewind(&mut self, moves: usize) {
        self.trail.truncate(moves);
        (self.refusal, self.wants_hint) = (None, false);
    }

    /// What to say, given the shortest route's length and the best way on, once they are known.
    pub fn sentence(&self, shortest: Option<usize>, hint: Option<Option<&Route>>) -> String {
        let (position, moves) = (self.position(), counted(self.moves(), "move"));
        let ways: Vec<String> = self.maze.exits(position).iter().map(|way| way.to_string()).collect();
        match (self.refusal, hint.filter(|_| self.wants_hint)) {
            _ if self.has_arrived() => match shortest {
                Some(shortest) if shortest < self.moves() => {
                    format!("Goal in {moves}. The shortest route takes {shortest}")
                }
                Some(_) => format!("Goal in {moves}: no route is shorter!"),
                None => format!("Goal in {moves}"),
            },
            (_, Some(Some(route))) => {
                format!("Hint: go {}. The goal is {} away", route.headings[0], counted(route.moves(), "move"))
            }
            (_, Some(None)) => "Hint: no route leads from here to a goal. Step back".into(),
            (Some((way, blocked)), _) => format!("Not {way}: {blocked}"),
            _ if ways.is_empty() => format!("{} is a dead end. Step back", position.cell()),
            _ => capitalised(&format!("at {} you may go {}", position.cell(), listed(&ways, "or"))),
        }
    }

    pub fn decorate(&self, scene: &mut Scene, hint: Option<Heading>) {
        let (position, theme) = (self.position(), scene.theme);
        let (cell, headings) = (position.cell(), self.trail.iter().map(|arrival| arrival.heading).collect());
        scene.routes.push((Shared::new(Track::new(Route { start: self.start.cell, headings })), Line::ByHand));
        for way in self.maze.exits(position).iter().filter(|_| !self.has_arrived()) {
            scene.marks.push(Mark::Move(
                cell,
                way,
                if self.wants_hint && hint == Some(way) { theme.goal } else { theme.routes[0] },
            ));
        }
        scene.marks.extend(self.refusal.map(|(way, _)| Mark::Barred(cell, cell.ahead(way))));
        scene.marks.push(Mark::Walker(position, theme.start));
    }
}
