//! Digging passages through any part of a maze, with block walls or thin walls.
//!
//! First the part is filled with walls. Trees of passages then grow in it, and last they are joined to each other and
//! to the floor around them by the shortest tunnels. No step makes a loop where it can be avoided.

use super::Rng;
use super::carve::Rooms;
use crate::base::progress::{Cancelled, Progress};
use crate::maze::{Cell, Flood, Heading, Maze, Reached, Size, Turn, Turns};
use crate::solve::Route;

/// Digging keeps several numbers for each cell of the maze, which bounds the size that is quick.
pub const MAX_SIDE: i32 = 1024;

const ONWARD: [Heading; 2] = [Heading::East, Heading::South];

/// Whether only walls decide where one can go. A ban on U-turns changes no route.
pub fn is_wall_maze(maze: &Maze) -> bool {
    !maze.has_signs() && maze.default_turns().with(Turn::Back) == Turns::ALL
}

/// Whether new walls in `maze` should be thin. Among thin walls, block walls are the outside of a shape.
pub const fn suits_thin_walls(maze: &Maze) -> bool {
    maze.has_thin_walls() || !maze.has_walls()
}

#[derive(Clone)]
pub struct Site<'a> {
    original: &'a Maze,
    /// Holds the thin walls so far. The block walls are put in at the end.
    maze: Maze,
    size: Size,
    is_thin: bool,
    /// The cells that may change.
    is_free: Vec<bool>,
    /// The cells that are part of a passage so far.
    is_open: Vec<bool>,
    /// With block walls, passages meet on every second column and row. This is the first such cell.
    first_room: Cell,
}

impl<'a> Site<'a> {
    /// Fills the cells that `may_change` with walls. An outer wall stays, and so do block walls among thin ones.
    pub fn new(original: &'a Maze, is_thin: bool, may_change: impl Fn(Cell) -> bool) -> Self {
        let size = original.size();
        let mut site = Self {
            original,
            maze: original.clone(),
            size,
            is_thin,
            is_free: Vec::with_capacity(size.cells()),
            is_open: Vec::with_capacity(size.cells()),
            first_room: if is_thin { Cell::at(0, 0) } else { first_room(original) },
        };
        for cell in size.area().cells() {
            let is_on_rim = size.inward(cell).is_some();
            let is_fixed_wall = original.is_wall(cell) && (is_thin || is_on_rim);
            let is_free = may_change(cell) && !is_fixed_wall;
            // Passages keep clear of an end that is between rooms, or it could join two of them into a loop.
            let is_in_the_way = site.original.is_end(cell) && !site.is_room(cell) && !is_on_rim;
            site.is_free.push(is_free);
            site.is_open.push(if is_free { is_in_the_way } else { !original.is_wall(cell) });
        }
        for cell in size.area().cells() {
            for side in Heading::ALL {
                let neighbour = cell.ahead(side);
                if site.is_free(cell) && is_thin && !original.is_wall(neighbour) {
                    site.maze.set_thin_wall(cell, side, true);
                } else if site.is_free(cell) && site.is_free(neighbour) {
                    site.maze.set_thin_wall(cell, side, false);
                }
            }
        }
        site
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.is_free[self.size.index(cell)]
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.is_open[self.size.index(cell)]
    }

    fn is_room(&self, cell: Cell) -> bool {
        self.is_thin || (cell.x % 2 == self.first_room.x && cell.y % 2 == self.first_room.y)
    }

    fn open(&mut self, cell: Cell) {
        self.is_open[self.size.index(cell)] = true;
    }

    pub fn open_route(&mut self, route: &Route) {
        self.open(route.start);
        for arrival in route.arrivals() {
            self.open(arrival.cell);
            self.maze.set_thin_wall(arrival.origin(), arrival.heading, false);
        }
    }

    /// Whether a passage can enter `cell` with `heading` and touch no other passage, not even at a corner.
    fn has_space(&self, cell: Cell, heading: Heading) -> bool {
        if !self.is_free(cell) || self.is_open(cell) {
            return false;
        }
        if self.is_thin {
            return true;
        }
        let (left, right, front) = (heading.turned(Turn::Left), heading.turned(Turn::Right), cell.ahead(heading));
        let around = [cell.ahead(left), cell.ahead(right), front, front.ahead(left), front.ahead(right)];
        self.size.inward(cell).is_none() && !around.into_iter().any(|near| self.is_open(near))
    }

    /// Digs from `from` to the next room, if there is space, and returns that room.
    pub fn dig(&mut self, from: Cell, heading: Heading) -> Option<Cell> {
        let next = from.ahead(heading);
        let room = if self.is_room(next) { next } else { next.ahead(heading) };
        if !self.is_room(room) || !self.has_space(next, heading) || !self.has_space(room, heading) {
            return None;
        }
        self.maze.set_thin_wall(from, heading, false);
        self.open(next);
        self.open(room);
        Some(room)
    }

    /// Opens `cell` as the root of a new tree, if it is a room that touches no passage.
    pub fn plant(&mut self, cell: Cell) -> bool {
        let has_space = self.is_room(cell) && Heading::ALL.into_iter().all(|heading| self.has_space(cell, heading));
        if has_space {
            self.open(cell);
        }
        has_space
    }

    /// The size of a grid that has all the rooms.
    pub fn room_grid(&self) -> Size {
        if self.is_thin { self.size } else { Size::clamped((self.size.width() + 1) / 2, (self.size.height() + 1) / 2) }
    }

    /// Digs the passages of `pattern` wherever they fit, and others where the pattern is cut off.
    pub fn copy(&mut self, pattern: &Rooms, rng: &mut Rng, progress: &Progress) -> Result<(), Cancelled> {
        let step = if self.is_thin { 1 } else { 2 };
        for root in self.size.area().cells() {
            if !self.plant(root) {
                continue;
            }
            let mut rooms = vec![root];
            let mut spare_doors = Vec::new();
            while !rooms.is_empty() || !spare_doors.is_empty() {
                progress.check()?;
                let Some(room) = rooms.pop() else {
                    let (room, side) = spare_doors.swap_remove(rng.below(spare_doors.len()));
                    rooms.extend(self.dig(room, side));
                    continue;
                };
                for side in Heading::ALL {
                    if pattern.has_door(Cell::at(room.x / step, room.y / step), side) {
                        rooms.extend(self.dig(room, side));
                    } else {
                        spare_doors.push((room, side));
                    }
                }
            }
        }
        Ok(())
    }

    /// Joins all passages that can be joined, each time by the shortest tunnel.
    pub fn join(&mut self, rng: &mut Rng, progress: &Progress) -> Result<(), Cancelled> {
        let size = self.size;
        for end in self.original.ends() {
            self.open(end);
        }
        let nearest = self.nearest_passages();
        let mut groups = Groups::new(size);
        let mut tunnels = Vec::new();
        for cell in size.area().cells() {
            progress.check()?;
            for side in ONWARD {
                let other = cell.ahead(side);
                if !size.contains(other) {
                    continue;
                }
                let (Some(ours), Some(theirs)) = (nearest[size.index(cell)], nearest[size.index(other)]) else {
                    continue;
                };
                let length = ours.distance + theirs.distance;
                if length == 0 && !self.maze.has_thin_wall(cell, side) {
                    groups.join(cell, other);
                } else if (self.is_free(cell) && self.is_free(other)) || !self.original.has_thin_wall(cell, side) {
                    tunnels.push((length, rng.below(1 << 30), cell, side, [ours.passage, theirs.passage]));
                }
            }
        }
        tunnels.sort_unstable();
        for (_, _, cell, side, [ours, theirs]) in tunnels {
            if !groups.join(ours, theirs) {
                continue;
            }
            self.maze.set_thin_wall(cell, side, false);
            for mut here in [cell, cell.ahead(side)] {
                while let Some(Nearest { way: Some(way), .. }) = nearest[size.index(here)] {
                    self.open(here);
                    self.maze.set_thin_wall(here, way, false);
                    here = here.ahead(way);
                }
            }
        }
        Ok(())
    }

    /// For each cell that is open or could be dug, the nearest open cell.
    fn nearest_passages(&self) -> Vec<Option<Nearest>> {
        let open_cells = self.size.area().cells().filter(|&cell| self.is_open(cell));
        let diggable_neighbours =
            |cell: Cell| Heading::ALL.into_iter().map(move |side| cell.ahead(side)).filter(|&next| self.is_free(next));
        let mut nearest: Vec<Option<Nearest>> = vec![None; self.size.cells()];
        for Reached { cell, from, distance } in Flood::new(self.size, open_cells, diggable_neighbours) {
            let passage = nearest[self.size.index(from)].map_or(cell, |before| before.passage);
            nearest[self.size.index(cell)] = Some(Nearest { passage, distance, way: cell.heading_to(from) });
        }
        nearest
    }

    /// Opens so many in a thousand of the walls between two rooms.
    pub fn add_loops(&mut self, thousandths: u32, rng: &mut Rng) {
        for room in self.size.area().cells() {
            for side in ONWARD {
                let door = room.ahead(side);
                let other = if self.is_thin { door } else { door.ahead(side) };
                let is_inner = self.is_room(room) && [room, door, other].into_iter().all(|cell| self.is_free(cell));
                if is_inner && self.is_open(room) && self.is_open(other) && rng.below(1000) < thousandths as usize {
                    self.open(door);
                    self.maze.set_thin_wall(room, side, false);
                }
            }
        }
    }

    pub fn finish(mut self) -> Maze {
        for cell in self.size.area().cells() {
            if self.is_free(cell) && !self.is_thin {
                self.maze.set_wall(cell, !self.is_open(cell));
            }
        }
        self.maze
    }
}

#[derive(Clone, Copy)]
struct Nearest {
    passage: Cell,
    distance: u32,
    /// The first move towards the passage, unless this cell is in it.
    way: Option<Heading>,
}

/// Of the four ways to lay rooms on every second column and row, the one that puts the most on floor.
fn first_room(maze: &Maze) -> Cell {
    let mut floor = [[0_usize; 2]; 2];
    for cell in maze.size().area().cells() {
        if !maze.is_wall(cell) && maze.size().inward(cell).is_none() {
            floor[cell.y as usize % 2][cell.x as usize % 2] += 1;
        }
    }
    let mut best = Cell::at(1, 1);
    for cell in Size::clamped(2, 2).area().cells() {
        if floor[cell.y as usize][cell.x as usize] > floor[best.y as usize][best.x as usize] {
            best = cell;
        }
    }
    best
}

/// Which cells are connected to each other.
pub struct Groups {
    size: Size,
    parents: Vec<u32>,
}

impl Groups {
    pub fn new(size: Size) -> Self {
        Self { size, parents: (0..size.cells() as u32).collect() }
    }

    /// A number that all cells of one group share.
    pub fn of(&mut self, cell: Cell) -> usize {
        let mut index = self.size.index(cell);
        while self.parents[index] as usize != index {
            self.parents[index] = self.parents[self.parents[index] as usize];
            index = self.parents[index] as usize;
        }
        index
    }

    /// Returns whether the two were apart until now.
    pub fn join(&mut self, one: Cell, other: Cell) -> bool {
        let (ours, theirs) = (self.of(one), self.of(other));
        self.parents[ours.max(theirs)] = ours.min(theirs) as u32;
        ours != theirs
    }
}
