//! The tools, worked with a cell cursor.

use super::{Edit, Editor, Press, Tool};
use crate::maze::{Area, Arrival, Cell, Heading, Spot, Start, Turn};

impl Editor {
    pub fn move_cursor(&mut self, way: Heading, selecting: bool) {
        let anchor = self.anchor();
        self.cursor = self.maze().size().nearest(self.cursor.ahead(way));
        self.selection = selecting.then(|| Area::between(anchor, self.cursor));
    }

    /// The corner of the selection that is across from the cursor.
    fn anchor(&self) -> Cell {
        let (Area { first, last }, cursor) = (self.target(), self.cursor);
        Cell::at(if cursor.x == first.x { last.x } else { first.x }, if cursor.y == first.y { last.y } else { first.y })
    }

    /// Does at the cursor what a click does. A line or rectangle spans the selection.
    pub fn use_tool(&mut self) -> Option<Edit> {
        let (cursor, is_wall) = (self.cursor, self.maze().is_wall(self.cursor));
        let (from, press) = match self.tool {
            Tool::Signs => {
                self.approach = Some(self.approach.map_or(Heading::North, |heading| heading.turned(Turn::Right)));
                return None;
            }
            Tool::Select => {
                self.selection = self.selection.is_none().then_some(Area::of(cursor));
                return None;
            }
            Tool::ThinWall => return None,
            Tool::Line | Tool::Rectangle => (self.anchor(), Press::Plain),
            Tool::Wall | Tool::Fill if is_wall => (cursor, Press::Erasing),
            _ => (cursor, Press::Plain),
        };
        // Off the middle, so that it does not take hold of a marker.
        let spot = |cell| {
            if self.tool == Tool::Erase { Spot::centre(cell) } else { Spot::beside(cell, Heading::North, 0.3, 0.3) }
        };
        let (from, to) = (spot(from), spot(cursor));
        self.press(from, press);
        self.drag(to);
        self.cursor = cursor;
        self.release()
    }

    /// Uses the tool in a direction: on that edge, exit or heading.
    pub fn use_tool_towards(&mut self, way: Heading) -> Option<Edit> {
        let (cursor, size) = (self.cursor, self.maze().size());
        match (self.tool, self.selection) {
            (Tool::Signs, _) => self.toggle_exit(way),
            (Tool::Start, _) => self.alter("Place start", |maze| maze.set_start(cursor, Some(way))),
            (Tool::ThinWall, _) => {
                self.alter("Thin wall", |maze| maze.set_thin_wall(cursor, way, !maze.has_thin_wall(cursor, way)))
            }
            (Tool::Erase, _) => self.alter("Erase", |maze| maze.set_thin_wall(cursor, way, false)),
            (_, Some(area)) => {
                self.cursor = size.nearest(cursor.ahead(way));
                return Some(Edit::move_area(area, area.moved_within(size, way.delta()).first));
            }
            (Tool::Wall, None) => {
                self.alter("Paint walls", |maze| {
                    [cursor, cursor.ahead(way)].into_iter().for_each(|cell| maze.set_wall(cell, true))
                });
                self.move_cursor(way, false);
            }
            _ => {}
        }
        None
    }

    /// Allows or forbids leaving the cursor's cell this way, for the chosen approach.
    pub(super) fn toggle_exit(&mut self, way: Heading) {
        let (cell, heading) = (self.cursor, *self.approach.get_or_insert(Heading::North));
        let turns = self.maze().turns(Arrival { cell, heading }).toggled(heading.turn_to(way));
        self.alter("Change signs", |maze| maze.set_sign(cell, heading, Some(turns)));
    }

    /// Goes round the ways that are open, and then to no heading.
    pub(super) fn turn_start(&mut self) {
        let Some(Start { cell, heading }) = self.maze().start_point() else { return };
        let next = self.maze().open_sides(cell).iter().find(|&way| Some(way) > heading);
        self.alter("Turn start", |maze| maze.set_start(cell, next));
    }
}
