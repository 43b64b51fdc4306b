//! The same problems as a careful user of the `pathfinding` crate would pose them: nodes are
//! indices into a flat array, and finding successors allocates nothing.

use std::io::Write;

use grid_pathfinding::PathingGrid;
use grid_util::ValueGrid;
use grid_util::point::Point;
use pathfinding::prelude::{astar, bfs, bfs_bidirectional, dijkstra};
use turnwise::{Cell, Heading, Maze, Turn};

use crate::mazes::cells;

pub const SEARCHES: [&str; 3] = ["bfs", "bidirectional", "astar"];

/// A grid with a wall all round.
pub struct Grid {
    side: u32,
    open: Vec<bool>,
}

fn index(side: u32, cell: Cell) -> u32 {
    u32::from(cell.row() - 1) * side + u32::from(cell.column() - 1)
}

fn manhattan(side: u32, a: u32, b: u32) -> u32 {
    (a % side).abs_diff(b % side) + (a / side).abs_diff(b / side)
}

impl Grid {
    pub fn new(maze: &Maze) -> Self {
        Self { side: maze.width().into(), open: cells(maze.width()).map(|cell| !maze.is_wall(cell)).collect() }
    }

    pub fn moves(&self, search: &str, start: Cell, goal: Cell) -> Option<usize> {
        self.route(search, index(self.side, start), index(self.side, goal)).map(|route| route.len() - 1)
    }

    fn route(&self, search: &str, start: u32, goal: u32) -> Option<Vec<u32>> {
        let onward = |&at: &u32| {
            [at - self.side, at + 1, at + self.side, at - 1].into_iter().filter(|&next| self.open[next as usize])
        };
        match search {
            "bfs" => bfs(&start, onward, |&at| at == goal),
            "bidirectional" => bfs_bidirectional(&start, &goal, onward, onward),
            _ => astar(
                &start,
                |at| onward(at).map(|next| (next, 1)),
                |&at| manhattan(self.side, at, goal),
                |&at| at == goal,
            )
            .map(|(route, _)| route),
        }
    }
}

/// The jump point search of the `grid_pathfinding` crate, moving four ways.
pub struct JumpPoints(PathingGrid);

impl JumpPoints {
    pub fn new(maze: &Maze) -> Self {
        let mut grid = PathingGrid::new(maze.width().into(), maze.height().into(), false);
        grid.allow_diagonal_move = false;
        for wall in cells(maze.width()).filter(|&cell| maze.is_wall(cell)).map(point) {
            grid.grid.set(wall.x, wall.y, true);
        }
        grid.initialize();
        grid.generate_components();
        Self(grid)
    }

    pub fn moves(&self, start: Cell, goal: Cell) -> Option<usize> {
        self.0.get_path_single_goal(point(start), point(goal), false).map(|route| route.len() - 1)
    }
}

fn point(cell: Cell) -> Point {
    Point::new(i32::from(cell.column()) - 1, i32::from(cell.row()) - 1)
}

/// A grid with a wall all round, and costs.
pub struct Priced {
    side: u32,
    /// 0 for a wall.
    costs: Vec<u8>,
    /// By quarter turns clockwise.
    turn_costs: [u32; 4],
}

impl Priced {
    pub const SEARCHES: [&str; 2] = ["dijkstra", "astar"];

    pub fn new(maze: &Maze) -> Self {
        Self {
            side: maze.width().into(),
            costs: cells(maze.width()).map(|cell| if maze.is_wall(cell) { 0 } else { maze.cost(cell) }).collect(),
            turn_costs: [Turn::Forward, Turn::Right, Turn::Back, Turn::Left].map(|turn| maze.turn_cost(turn).into()),
        }
    }

    /// A node is a cell where turns are free, and else a cell and a heading.
    pub fn cost(&self, search: &str, start: Cell, goal: Cell) -> Option<usize> {
        let (start, goal) = (index(self.side, start), index(self.side, goal));
        let neighbours = |at: u32| {
            let priced = (0..4).zip([at - self.side, at + 1, at + self.side, at - 1]);
            priced.map(|(way, next)| (way, next, u32::from(self.costs[next as usize]))).filter(|&(.., cost)| cost > 0)
        };
        if self.turn_costs == [0; 4] {
            let onward = |&at: &u32| neighbours(at).map(|(_, next, cost)| (next, cost));
            return least_cost(search, start, onward, |&at| manhattan(self.side, at, goal), |&at| at == goal);
        }
        let onward = |&lane: &u32| {
            neighbours(lane / 4).map(move |(way, next, cost): (u32, _, _)| {
                let turn = if lane / 4 == start { 0 } else { self.turn_costs[way.wrapping_sub(lane) as usize % 4] };
                (4 * next + way, cost + turn)
            })
        };
        least_cost(search, 4 * start, onward, |lane| manhattan(self.side, lane / 4, goal), |lane| lane / 4 == goal)
    }
}

fn least_cost<Moves: IntoIterator<Item = (u32, u32)>>(
    search: &str,
    start: u32,
    onward: impl Fn(&u32) -> Moves,
    estimate: impl Fn(&u32) -> u32,
    is_goal: impl Fn(&u32) -> bool,
) -> Option<usize> {
    let found =
        if search == "astar" { astar(&start, onward, estimate, is_goal) } else { dijkstra(&start, onward, is_goal) };
    found.map(|(_, cost)| cost as usize)
}

/// For each (cell, heading), the headings that may follow, as bits.
pub struct Lanes {
    side: u32,
    exits: Vec<u8>,
}

impl Lanes {
    pub fn new(maze: &Maze) -> Self {
        let side = maze.width();
        let exits = cells(side).flat_map(|cell| {
            let inside = [cell.row() > 1, cell.column() < side, cell.row() < side, cell.column() > 1];
            (0..).zip([Heading::North, Heading::East, Heading::South, Heading::West]).map(
                move |(from, heading): (usize, _)| {
                    let turns = maze.sign(cell, heading).unwrap_or(maze.default_turns());
                    let ways = (from..).zip([Turn::Forward, Turn::Right, Turn::Back, Turn::Left]);
                    ways.filter(|&(way, turn)| turns.contains(turn) && inside[way % 4])
                        .map(|(way, _)| 1 << (way % 4))
                        .sum::<u8>()
                },
            )
        });
        Self { side: side.into(), exits: exits.collect() }
    }

    /// The start must have no sign, so that any first move is allowed.
    pub fn moves(&self, search: &str, start: Cell, goal: Cell) -> Option<usize> {
        let (side, start, goal) = (self.side, 4 * index(self.side, start), index(self.side, goal));
        let steps = [side.wrapping_neg(), 1, side, u32::MAX];
        let allows = |lane: u32, way: u32| self.exits[lane as usize] >> way & 1 == 1;
        let onward = |&lane: &u32| {
            let next = |way: u32| allows(lane, way).then(|| 4 * (lane / 4).wrapping_add(steps[way as usize]) + way);
            [0, 1, 2, 3].map(next).into_iter().flatten()
        };
        let backward = |&lane: &u32| {
            let cell = (lane / 4).wrapping_sub(steps[lane as usize % 4]);
            let before =
                |heading: u32| (cell < side * side && allows(4 * cell + heading, lane % 4)).then(|| 4 * cell + heading);
            [0, 1, 2, 3].map(before).into_iter().flatten()
        };
        let route = match search {
            "bfs" => bfs(&start, onward, |lane| lane / 4 == goal),
            "bidirectional" => {
                let goals = [0, 1, 2, 3].map(|heading| 4 * goal + heading);
                bfs_bidirectional(&start, goals.iter().collect::<pathfinding::NodeRefs<u32>>(), onward, backward)
            }
            _ => astar(
                &start,
                |lane| onward(lane).map(|next| (next, 1)),
                |lane| manhattan(side, lane / 4, goal),
                |lane| lane / 4 == goal,
            )
            .map(|(route, _)| route),
        };
        route.map(|route| route.len() - 1)
    }
}

/// A whole program: reads a grid file, and prints its route as JSON. `$SEARCH` picks the search.
pub fn program(file: &str) {
    let text = std::fs::read(file).unwrap();
    let side = text.iter().position(|&byte| byte == b'\n').unwrap() as u32 + 1;
    let find = |letter: u8| text.iter().position(|&byte| byte == letter).unwrap() as u32;
    let grid = Grid { side, open: text.iter().map(|&byte| byte != b'#').collect() };
    let route = grid.route(&std::env::var("SEARCH").unwrap(), find(b'S'), find(b'E')).unwrap();
    let cells: Vec<[u32; 2]> = route.iter().map(|at| [at / side + 1, at % side + 1]).collect();
    let mut out = std::io::BufWriter::new(std::io::stdout().lock());
    write!(out, "{{\"cells\":{},\"route\":", cells.len()).unwrap();
    serde_json::to_writer(&mut out, &cells).unwrap();
    writeln!(out, "}}").unwrap();
}
