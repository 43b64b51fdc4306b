//! What is said about a run: names, pseudocode, and a sentence for each step.

use super::{Algorithm, Entry, Event, Recording};
use crate::maze::{Heading, Maze, Position, Turn};
use crate::solve::follow::facing;
use crate::words::{counted, listed};

impl Algorithm {
    pub const fn label(self) -> &'static str {
        match self {
            Self::BreadthFirst => "Breadth-first search",
            Self::DepthFirst => "Depth-first search",
            Self::AStar => "A* search",
            Self::CellsOnly => "BFS marking cells only (a mistake)",
            Self::LeftHand => "Left hand",
            Self::RightHand => "Right hand",
        }
    }

    /// What the frontier is kept in. A follower has none.
    pub const fn container(self) -> Option<&'static str> {
        match self {
            Self::BreadthFirst | Self::CellsOnly => Some("queue"),
            Self::DepthFirst => Some("stack"),
            Self::AStar => Some("priority queue"),
            Self::LeftHand | Self::RightHand => None,
        }
    }

    pub const fn pseudocode(self) -> [&'static str; 7] {
        let (begin, take, skip, add) = match self {
            Self::BreadthFirst => {
                ("queue = [start]", "  s = oldest in queue", "    if t is seen: skip", "    mark t, enqueue t")
            }
            Self::CellsOnly => (
                "queue = [start]",
                "  s = oldest in queue",
                "    if t's CELL is seen: skip",
                "    mark the cell, enqueue t",
            ),
            Self::DepthFirst => {
                ("stack = [start]", "  s = newest on stack", "    if t is seen: skip", "    mark t, push t")
            }
            Self::AStar => (
                "open = [start]",
                "  s = least cost + estimate",
                "    if t is no cheaper: skip",
                "    note its cost, add t",
            ),
            Self::LeftHand => return follower_code("  try left, ahead, right, back"),
            Self::RightHand => return follower_code("  try right, ahead, left, back"),
        };
        [
            begin,
            "while any are waiting:",
            take,
            "  if s is a goal: trace back",
            "  for each legal move s → t:",
            skip,
            add,
        ]
    }
}

const fn follower_code(tries: &'static str) -> [&'static str; 7] {
    [
        "stand on the start",
        "repeat:",
        "  if on a goal: done",
        "  if here before, this way: loop",
        tries,
        "  if none is legal: stuck",
        "  take the first legal one",
    ]
}

impl Recording {
    /// The line of [`Algorithm::pseudocode`] that `step` carries out.
    pub fn line(&self, step: usize) -> usize {
        match self.event(step).0 {
            Event::Begin => 0,
            Event::Exhausted => 1,
            Event::Take | Event::Outdated => 2,
            Event::Goal if self.algorithm.hand().is_some() => 2,
            Event::Goal | Event::Trace | Event::Loops => 3,
            Event::Seen(_) | Event::ThrownAway(_) | Event::Stuck => 5,
            Event::Add(_) | Event::Walk => 6,
        }
    }

    pub fn name(&self, position: Position) -> String {
        match position {
            Position::Arrived(arrival) if self.by_lanes => arrival.to_string(),
            Position::Arrived(arrival) => arrival.cell.to_string(),
            Position::Start(start) => format!("the start {}", start.cell),
        }
    }

    /// Where a follower stood at `step`, and the ways that it found barred there.
    pub fn refused(&self, maze: &Maze, step: usize) -> Option<(Position, Vec<(Turn, Heading)>)> {
        let from = match self.event(step) {
            (Event::Walk, entry) => self.entries[entry.parent? as usize].position,
            (Event::Stuck, entry) => entry.position,
            _ => return None,
        };
        let barred = self.algorithm.hand()?.tries(maze, from).take_while(|(_, step)| step.is_err());
        Some((from, barred.map(|(turn, _)| (turn, facing(maze, from).turned(turn))).collect()))
    }

    /// The way that a follower faces at `step`.
    pub fn facing(&self, maze: &Maze, step: usize) -> Heading {
        facing(maze, self.event(step).1.position)
    }

    pub fn sentence(&self, maze: &Maze, step: usize) -> String {
        let (event, &Entry { position, distance, priority, .. }) = self.event(step);
        let (here, cell) = (self.name(position), position.cell());
        let container = self.algorithm.container().unwrap_or_default();
        if step == self.last_step() && self.solution.is_none() {
            return format!("The recording ends here: the run takes more than {}", counted(super::MAX_STEPS, "step"));
        }
        match event {
            Event::Begin if container.is_empty() => format!("Stand on {here}, facing {}", self.facing(maze, step)),
            Event::Begin => format!("Put {here} in the {container}"),
            Event::Take if self.algorithm == Algorithm::AStar => {
                format!("Take {here}: cost {distance} + estimate {}", priority - distance)
            }
            Event::Take if maze.exits(position).count() == 0 && !maze.ends_walk(position) => {
                format!("Take {here}: a dead end")
            }
            Event::Take => format!("Take {here}, at distance {distance}"),
            Event::Outdated => format!("{here}: already reached more cheaply"),
            Event::Add(next) => format!("{}: new, so it joins the {container}", self.name(next.into())),
            Event::Seen(next) => format!("{}: already seen", self.name(next.into())),
            Event::ThrownAway(next) if self.fatal_step == Some(step) => {
                format!("{next}: thrown away, as its cell is marked. The route needs this very arrival!")
            }
            Event::ThrownAway(next) => format!("{next}: thrown away, as its cell is marked"),
            Event::Walk => self.walk_sentence(maze, step),
            Event::Goal => format!("{cell} is a goal, reached in {}", counted(distance as usize, "move")),
            Event::Trace if distance == 0 => "Traced back to the start: the route is complete".into(),
            Event::Trace => format!("Trace back to its parent, {here}"),
            Event::Exhausted if self.fatal_step.is_some() => {
                format!("The {container} is empty, so it says “no route”. That is wrong: there is one")
            }
            Event::Exhausted => format!("The {container} is empty: there is no route"),
            Event::Stuck => format!("At {cell} no turn is legal: stuck"),
            Event::Loops => format!("{cell} heading {} again: it will loop for ever", self.facing(maze, step)),
        }
    }

    fn walk_sentence(&self, maze: &Maze, step: usize) -> String {
        let Some((from, barred)) = self.refused(maze, step) else { return String::new() };
        let taken = facing(maze, from).turn_to(self.facing(maze, step));
        let action = match taken {
            Turn::Forward => "go forward".to_owned(),
            Turn::Back => "turn round".to_owned(),
            turn => format!("turn {}", turn.word()),
        };
        let barred: Vec<&str> = barred.iter().map(|(turn, _)| turn.word()).collect();
        match barred.as_slice() {
            [] => format!("At {}: {action}", from.cell()),
            _ => format!("At {}: no way {}, so {action}", from.cell(), listed(&barred, "or")),
        }
    }

    /// The counts at `step`, or how the run ended once it has.
    pub fn tally(&self, step: usize) -> String {
        let ending = self.solution.as_ref().filter(|_| step == self.last_step());
        let visited = self.visited(step);
        match (self.algorithm.container(), ending) {
            (None, None) => counted(visited, "move"),
            (None, Some(solution)) => solution.in_words(),
            (Some(_), None) => format!("{visited} visited, {} waiting", self.entries(step).len() - visited),
            (Some(_), Some(solution)) => format!("{visited} visited → {}", solution.in_words()),
        }
    }
}
