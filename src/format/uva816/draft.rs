//! A maze whose size is not known until its last line.

use super::{MAX_COORDINATE, syntax};
use crate::format::Diagnostic;
use crate::format::diagnostic::{Kind, Log};
use crate::format::lines::Line;
use crate::format::reading::{Places, Reader};
use crate::maze::{Cell, Heading, Maze, Signs, Turns};

/// Up to this many cells, signs are gathered in one flat array.
const SMALL: usize = 4096;

/// One draft serves a whole file, so that its buffers are allocated once.
#[derive(Default)]
pub struct Draft {
    ends: Option<(Cell, Heading, Cell)>,
    places: Places,
    /// The last row and column named so far.
    reach: (i32, i32),
    signs: Vec<(Cell, Signs, usize)>,
    flat: Vec<Signs>,
}

impl Draft {
    pub fn begin(&mut self, name_line: usize, header: &Line, log: &mut Log) -> Result<(), Diagnostic> {
        let (start, heading, goal) = syntax::start_line(header)?;
        header.note_repairs(log);
        self.ends = Some((start, heading, goal));
        self.places = Places { name: name_line, header: header.number, cells: Vec::new() };
        self.reach = (start.x.max(goal.x), start.y.max(goal.y));
        self.signs.clear();
        Ok(())
    }

    #[inline]
    pub fn add(&mut self, cell: Cell, signs: Signs, line: usize) {
        self.reach = (self.reach.0.max(cell.x), self.reach.1.max(cell.y));
        self.signs.push((cell, signs, line));
    }

    pub fn finish(&mut self, name: String, reader: &mut Reader) -> Result<(), Diagnostic> {
        let Some((start, heading, goal)) = self.ends else { return Ok(()) };
        let mut places = std::mem::take(&mut self.places);
        let size = reader.admit(self.reach.0 as u64 + 1, self.reach.1 as u64 + 1, places.header)?;
        let mut maze = Maze::blank(size);
        maze.set_name(name);
        maze.set_default_turns(Turns::NONE);
        maze.set_start(start, Some(heading));
        maze.add_goal(goal);
        if !size.contains(start.ahead(heading)) {
            reader.log.warn(Kind::OffBoard, || Diagnostic::at(places.header, 1, "the first move leaves the maze"));
        }

        self.flat.clear();
        self.flat.resize(if size.cells() <= SMALL { size.cells() } else { 0 }, Signs::NONE);
        for &(cell, signs, line) in &self.signs {
            let earlier = match self.flat.get_mut(size.index(cell)) {
                Some(slot) => std::mem::replace(slot, slot.merged(signs)),
                None => {
                    let earlier = maze.signs(cell);
                    maze.set_signs(cell, earlier.merged(signs));
                    earlier
                }
            };
            if earlier.overlaps(signs) {
                let message = || format!("{cell} has a sign twice: merged their turns");
                reader.log.warn(Kind::RepeatedSign, || Diagnostic::at(line, 1, message()));
            }
            if signs.exits().bits() & !size.inner_sides(cell).bits() != 0 {
                let message = || format!("an arrow at {cell} leaves the maze: it is kept, and leads nowhere");
                reader.log.warn(Kind::OffBoard, || Diagnostic::at(line, 1, message()));
            }
            if cell.row().max(cell.column()) > MAX_COORDINATE && places.cells.len() < 1000 {
                places.cells.push((cell, line));
            }
        }
        maze.set_all_signs(&self.flat);
        reader.push(maze, places);
        Ok(())
    }
}
