//! Five ways to join a grid of rooms into a tree.

use super::Rng;
use super::dig::Groups;
use crate::base::progress::{Cancelled, Progress};
use crate::maze::{Area, Cell, Heading, Size};

/// Rooms, and the doors between them.
pub struct Rooms {
    pub size: Size,
    /// For each room, a bit for each side that has a door.
    doors: Vec<u8>,
    /// How many doors of the tree are open, for the progress bar.
    joined: usize,
}

pub type Carver = fn(&mut Rooms, &mut Rng, &Progress) -> Result<(), Cancelled>;

impl Rooms {
    pub fn new(size: Size) -> Self {
        Self { size, doors: vec![0; size.cells()], joined: 0 }
    }

    #[inline]
    pub fn has_door(&self, room: Cell, side: Heading) -> bool {
        self.doors[self.size.index(room)] >> side as u8 & 1 == 1
    }

    pub fn open(&mut self, room: Cell, side: Heading) {
        self.doors[self.size.index(room)] |= 1 << side as u8;
        self.doors[self.size.index(room.ahead(side))] |= 1 << side.opposite() as u8;
    }

    /// Opens one of the tree's doors, of which there are as many as rooms, less one.
    fn join(&mut self, room: Cell, side: Heading, progress: &Progress) -> Result<(), Cancelled> {
        self.open(room, side);
        self.joined += 1;
        if self.joined.is_multiple_of(4096) { progress.report(self.joined, self.doors.len()) } else { Ok(()) }
    }

    fn is_shut(&self, room: Cell) -> bool {
        self.doors[self.size.index(room)] == 0
    }

    fn room(&self, index: usize) -> Cell {
        let width = self.size.width() as usize;
        Cell::at((index % width) as i32, (index / width) as i32)
    }

    /// A random side of `room` whose neighbour is `wanted`.
    fn random_side(&self, room: Cell, rng: &mut Rng, wanted: impl Fn(Cell) -> bool) -> Option<Heading> {
        let sides = || self.size.inner_sides(room).iter().filter(|&side| wanted(room.ahead(side)));
        sides().nth(rng.below(sides().count()))
    }
}

/// Walks on at random, and backs up at a dead end: long winding corridors.
pub fn backtracker(rooms: &mut Rooms, rng: &mut Rng, progress: &Progress) -> Result<(), Cancelled> {
    let (mut here, mut trail) = (rooms.room(rng.below(rooms.size.cells())), Vec::new());
    loop {
        if let Some(side) = rooms.random_side(here, rng, |room| rooms.is_shut(room)) {
            rooms.join(here, side, progress)?;
            trail.push(side);
            here = here.ahead(side);
        } else if let Some(side) = trail.pop() {
            here = here.ahead(side.opposite());
        } else {
            return Ok(());
        }
    }
}

/// Grows outward from one room: many short dead ends.
pub fn prim(rooms: &mut Rooms, rng: &mut Rng, progress: &Progress) -> Result<(), Cancelled> {
    let size = rooms.size;
    let walls_of = |room: Cell| size.inner_sides(room).iter().map(move |side| (room, side));
    let mut frontier: Vec<_> = walls_of(rooms.room(rng.below(size.cells()))).collect();
    while !frontier.is_empty() {
        let (room, side) = frontier.swap_remove(rng.below(frontier.len()));
        if rooms.is_shut(room.ahead(side)) {
            rooms.join(room, side, progress)?;
            frontier.extend(walls_of(room.ahead(side)).filter(|&(room, side)| rooms.is_shut(room.ahead(side))));
        }
    }
    Ok(())
}

/// Takes the walls in random order, and opens each that parts two islands.
pub fn kruskal(rooms: &mut Rooms, rng: &mut Rng, progress: &Progress) -> Result<(), Cancelled> {
    let size = rooms.size;
    let mut islands = Groups::new(size);
    let mut walls: Vec<u32> = (0..2 * size.cells() as u32).collect();
    while !walls.is_empty() {
        progress.check()?;
        let wall = walls.swap_remove(rng.below(walls.len())) as usize;
        let (room, side) = (rooms.room(wall / 2), [Heading::East, Heading::South][wall % 2]);
        if size.contains(room.ahead(side)) && islands.join(room, room.ahead(side)) {
            rooms.join(room, side, progress)?;
        }
    }
    Ok(())
}

/// Loop-erased random walks, which make every tree equally likely.
pub fn wilson(rooms: &mut Rooms, rng: &mut Rng, progress: &Progress) -> Result<(), Cancelled> {
    let size = rooms.size;
    let (mut in_tree, mut last_exit) = (vec![false; size.cells()], vec![Heading::North; size.cells()]);
    in_tree[rng.below(size.cells())] = true;
    for first in size.area().cells() {
        let mut here = first;
        while !in_tree[size.index(here)] {
            progress.check()?;
            let side = rng.pick(&Heading::ALL);
            last_exit[size.index(here)] = side;
            here = size.nearest(here.ahead(side));
        }
        here = first;
        // Only the last exit from each room is followed, which leaves out the walk's loops.
        while !in_tree[size.index(here)] {
            in_tree[size.index(here)] = true;
            let side = last_exit[size.index(here)];
            rooms.join(here, side, progress)?;
            here = here.ahead(side);
        }
    }
    Ok(())
}

/// Splits the area with a wall that has one door, and then each half: long straight walls.
pub fn division(rooms: &mut Rooms, rng: &mut Rng, progress: &Progress) -> Result<(), Cancelled> {
    let mut pending = vec![rooms.size.area()];
    while let Some(area @ Area { first, last }) = pending.pop() {
        let (width, height) = (area.size().width() as usize, area.size().height() as usize);
        if width * height == 1 {
            continue;
        }
        let upright = width > height || (width == height && rng.below(2) == 0);
        let door = first.shifted((
            rng.below(width - usize::from(upright)) as i32,
            rng.below(height - usize::from(!upright)) as i32,
        ));
        rooms.join(door, if upright { Heading::East } else { Heading::South }, progress)?;
        let (end_of_first_half, start_of_second_half) = if upright {
            (Cell::at(door.x, last.y), Cell::at(door.x + 1, first.y))
        } else {
            (Cell::at(last.x, door.y), Cell::at(first.x, door.y + 1))
        };
        pending.extend([Area { first, last: end_of_first_half }, Area { first: start_of_second_half, last }]);
    }
    Ok(())
}
