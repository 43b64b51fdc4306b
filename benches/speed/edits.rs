//! From an edit to its drawn route, for seeded strokes of each kind.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use turnwise::internals::RouteOnScreen;
use turnwise::{Cell, Maze, Solver};

use crate::mazes::{self, Dice, FAMILIES};
use crate::{best, ms, percentile, sides};

const STROKES: usize = 21;
const STROKE_CELLS: u16 = 5;
/// Strokes are drawn at random until enough are of the kind, or so many have been tried.
const MOST_TRIES: usize = 4000;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Kind {
    WallOnRoute,
    WallOffRoute,
    Shortcut,
    OtherErasure,
    DraggedGoal,
    /// Across the route, and a quarter of the side long. A repair often gives up on it.
    LongWall,
}

struct Subject {
    maze: Maze,
    route: Vec<Cell>,
    on_route: HashSet<Cell>,
    dice: Dice,
}

impl Subject {
    /// Corridors run from corner to corner. On open ground that takes no detour, so it runs from side to side.
    fn new(family: &str, side: u16) -> Self {
        let maze = mazes::family(family, side);
        let maze = match family {
            "perfect" | "braided" => mazes::corner_to_corner(&maze),
            _ => mazes::with_ends(&maze, Cell::new(side / 2 + 16, 16), Cell::new(side / 2 + 16, side - 16)),
        };
        let route: Vec<Cell> = turnwise::solve(&maze, Solver::Shortest).unwrap().route().unwrap().cells().collect();
        Self { maze, on_route: route.iter().copied().collect(), route, dice: Dice::new(3) }
    }

    fn anywhere(&mut self) -> Cell {
        let inner = self.maze.width() - 2 * STROKE_CELLS;
        Cell::new(STROKE_CELLS + self.dice.below(inner), STROKE_CELLS + self.dice.below(inner))
    }

    /// A line along a row or a column, with `middle` in its middle.
    fn line(&mut self, middle: Cell, length: u16) -> Vec<Cell> {
        let (down, along) = if self.dice.below(2) == 0 { (1, 0) } else { (0, 1) };
        let first_row = middle.row().saturating_sub(down * length / 2);
        let first_column = middle.column().saturating_sub(along * length / 2);
        (0..length).map(|step| Cell::new(first_row + down * step, first_column + along * step)).collect()
    }

    /// The maze after a random stroke, if that is of the kind.
    fn stroke(&mut self, kind: Kind, screen: &mut RouteOnScreen) -> Option<Maze> {
        let mut maze = self.maze.clone();
        let middle = match kind {
            Kind::WallOnRoute | Kind::Shortcut | Kind::LongWall => *self.dice.pick(&self.route),
            Kind::WallOffRoute | Kind::OtherErasure | Kind::DraggedGoal => self.anywhere(),
        };
        let line = self.line(middle, if kind == Kind::LongWall { maze.width() / 4 } else { STROKE_CELLS });
        match kind {
            Kind::WallOnRoute | Kind::WallOffRoute | Kind::LongWall => {
                line.iter().for_each(|&cell| maze.set_wall(cell, true))
            }
            Kind::Shortcut | Kind::OtherErasure => line.iter().for_each(|&cell| maze.set_wall(cell, false)),
            Kind::DraggedGoal => {
                maze.remove_goal(maze.goals()[0]);
                maze.add_goal(middle);
            }
        }
        let mut is_shorter = || screen.find(&maze).is_some_and(|moves| moves + 1 < self.route.len());
        let is_of_kind = maze != self.maze
            && match kind {
                Kind::WallOnRoute | Kind::DraggedGoal | Kind::LongWall => true,
                Kind::WallOffRoute => !line.iter().any(|cell| self.on_route.contains(cell)),
                Kind::Shortcut => is_shorter(),
                Kind::OtherErasure => !is_shorter(),
            };
        is_of_kind.then_some(maze)
    }
}

fn from_scratch(maze: &Maze) -> (Duration, Option<usize>) {
    let began = Instant::now();
    let moves = turnwise::solve(maze, Solver::Shortest).unwrap().route().map(|route| route.moves());
    (began.elapsed(), moves)
}

fn measure(subject: &mut Subject, kind: Kind, screen: &mut RouteOnScreen) {
    let strokes: Vec<Maze> = (0..MOST_TRIES).filter_map(|_| subject.stroke(kind, screen)).take(STROKES).collect();
    let [mut found, mut drawn, mut scratch] = [(); 3].map(|()| Vec::new());
    for edited in &strokes {
        let (time, expected) = from_scratch(edited);
        scratch.push(time.min(from_scratch(edited).0));
        // The least of three, each after an undo.
        let timings = [(); 3].map(|()| {
            screen.find(&subject.maze);
            screen.draw(&subject.maze);
            let began = Instant::now();
            assert_eq!(screen.find(edited), expected);
            (began.elapsed(), screen.draw(edited))
        });
        found.extend(timings.iter().map(|&(finding, _)| finding).min());
        drawn.extend(timings.iter().map(|&(finding, drawing)| finding + drawing).min());
    }
    let [found, drawn, scratch] = [found, drawn, scratch]
        .map(|mut times| format!("{:6.2} /{:6.2} ms", percentile(&mut times, 50), percentile(&mut times, 100)));
    println!(
        "  {:13} {:2} strokes: found {found}, drawn {drawn}, from scratch {scratch}",
        format!("{kind:?}"),
        strokes.len()
    );
}

pub fn strokes() {
    println!("median / worst");
    for (side, family) in sides(&[4097]).into_iter().flat_map(|side| FAMILIES.map(|family| (side, family))) {
        let mut subject = Subject::new(family, side);
        let (first, mut screen) = best(|| {
            let mut screen = RouteOnScreen::default();
            screen.find(&subject.maze);
            screen.prepare();
            screen
        });
        println!("{family} {side}², {} cells: first search and survey {:.0} ms", subject.route.len(), ms(first));
        for kind in [
            Kind::WallOnRoute,
            Kind::WallOffRoute,
            Kind::Shortcut,
            Kind::OtherErasure,
            Kind::DraggedGoal,
            Kind::LongWall,
        ] {
            measure(&mut subject, kind, &mut screen);
        }
    }
}

pub fn fill() {
    for family in FAMILIES {
        let maze = mazes::family(family, 8192);
        let (time, _) = best(|| {
            let mut filled = maze.clone();
            turnwise::internals::fill(&mut filled, Cell::new(2, 2), true);
            assert!(filled.is_wall(Cell::new(8190, 8190)));
        });
        println!("{family:10} 8192² {:7.1} ms", ms(time));
    }
}
