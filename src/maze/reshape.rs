//! Resizing, cutting, pasting, rotating and mirroring, with everything in the maze carried along.

use super::{Area, Cell, Heading, Maze, Route, Signs, Size, SizeError, Turn, Turns};
use crate::base::progress::{Cancelled, Progress};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Symmetry {
    RotateRight,
    RotateLeft,
    MirrorLeftRight,
    MirrorTopBottom,
}

impl Symmetry {
    pub fn size(self, size: Size) -> Size {
        if self.is_mirror() { size } else { Size::clamped(size.height(), size.width()) }
    }

    pub fn is_mirror(self) -> bool {
        matches!(self, Self::MirrorLeftRight | Self::MirrorTopBottom)
    }

    pub fn cell(self, Cell { x, y }: Cell, size: Size) -> Cell {
        let (from_right, from_bottom) = (size.width() - 1 - x, size.height() - 1 - y);
        match self {
            Self::RotateRight => Cell::at(from_bottom, x),
            Self::RotateLeft => Cell::at(y, from_right),
            Self::MirrorLeftRight => Cell::at(from_right, y),
            Self::MirrorTopBottom => Cell::at(x, from_bottom),
        }
    }

    fn heading(self, heading: Heading) -> Heading {
        match (self, heading) {
            (Self::RotateRight, _) => heading.turned(Turn::Right),
            (Self::RotateLeft, _) => heading.turned(Turn::Left),
            (Self::MirrorLeftRight, Heading::East | Heading::West)
            | (Self::MirrorTopBottom, Heading::North | Heading::South) => heading.opposite(),
            _ => heading,
        }
    }

    fn turns(self, turns: Turns) -> Turns {
        if self.is_mirror() { turns.mirrored() } else { turns }
    }
}

impl Maze {
    /// An empty maze of `size` with this one's name, note, look, default rule and turn costs.
    pub(crate) fn emptied(&self, size: Size) -> Self {
        Self {
            name: self.name.clone(),
            note: self.note.clone(),
            default_turns: self.default_turns,
            turn_costs: self.turn_costs,
            fixed_look: self.fixed_look,
            ..Self::blank(size)
        }
    }

    /// What lies in `area`, as a maze of its own.
    pub(crate) fn cropped(&self, area: Area, progress: &Progress) -> Result<Self, Cancelled> {
        let mut piece = self.emptied(area.size());
        piece.stamp(self, area, |cell| cell.shifted((-area.first.x, -area.first.y)), None, progress)?;
        piece.copy_lock_from(self, (-area.first.x, -area.first.y));
        Ok(piece)
    }

    pub(crate) fn transformed(&self, symmetry: Symmetry, progress: &Progress) -> Result<Self, Cancelled> {
        let mut image = self.emptied(symmetry.size(self.size));
        image.default_turns = symmetry.turns(self.default_turns);
        if symmetry.is_mirror() {
            image.set_turn_cost(Turn::Left, self.turn_cost(Turn::Right));
            image.set_turn_cost(Turn::Right, self.turn_cost(Turn::Left));
        }
        image.stamp(self, self.size.area(), |cell| symmetry.cell(cell, self.size), Some(symmetry), progress)?;
        if let Some(route) = self.locked_route() {
            let headings = route.headings.iter().map(|&heading| symmetry.heading(heading)).collect();
            image.set_locked_route(Some(Route { start: symmetry.cell(route.start, self.size), headings }));
        }
        Ok(image)
    }

    /// Empties `area`. Thin walls on its outline belong to the outside, and stay.
    pub(crate) fn clear(&mut self, area: Area, progress: &Progress) -> Result<(), Cancelled> {
        let Some(area) = area.overlap(self.size.area()) else { return Ok(()) };
        let before = self.clone();
        self.start = self.start.filter(|start| !area.contains(start.cell));
        self.goals.retain(|&goal| !area.contains(goal));
        for y in area.first.y..=area.last.y {
            progress.report((y - area.first.y) as usize, area.size().height() as usize)?;
            for feature in before.features(area, y) {
                match feature {
                    Feature::Wall(cell) => self.walls.set(cell, false),
                    Feature::ThinWall(cell, side) => self.set_thin_wall(cell, side, false),
                    Feature::Signs(cell, _) => self.set_signs(cell, Signs::NONE),
                    Feature::Cost(cell, _) => self.set_cost(cell, 1),
                }
            }
        }
        Ok(())
    }

    /// Replaces what lies under `piece`, with its top left on `corner`. What overhangs is cut off.
    pub(crate) fn paste(&mut self, piece: &Self, corner: Cell, progress: &Progress) -> Result<(), Cancelled> {
        let (area, offset) = (piece.size.area(), (corner.x, corner.y));
        self.clear(area.shifted(offset), &progress.part())?;
        // The piece brings its start along, so the route from that start comes too.
        if piece.locked_route.is_some() {
            self.copy_lock_from(piece, offset);
        }
        self.stamp(piece, area, |cell| cell.shifted(offset), None, progress)
    }

    /// The size of [`Self::with_block_walls`].
    pub(crate) fn block_wall_size(&self) -> Result<Size, SizeError> {
        Size::new(2 * u64::from(self.width()) + 1, 2 * u64::from(self.height()) + 1)
    }

    /// Where [`Self::with_block_walls`] puts `cell`.
    pub(crate) const fn cell_among_block_walls(cell: Cell) -> Cell {
        Cell::at(2 * cell.x + 1, 2 * cell.y + 1)
    }

    /// The same passages with every edge, the outer ones too, widened into a cell of its own.
    ///
    /// With no turn rules, a start and a single goal on the rim move out into doors in the outer
    /// wall, which is where POJ 3083 wants them.
    pub(crate) fn with_block_walls(&self, size: Size, progress: &Progress) -> Result<Self, Cancelled> {
        let room = Self::cell_among_block_walls;
        let mut blocks = self.emptied(size);
        for y in 0..size.height() {
            for x in 0..size.width() {
                blocks.walls.set(Cell::at(x, y), true);
            }
            progress.report(y as usize, 2 * size.height() as usize)?;
        }
        // A passage must lead straight on, or it would add or take away moves. The default rule may see to that.
        let has_turn_rules = self.has_turn_rules();
        let leads_straight_on = self.default_turns.contains(Turn::Forward) && !self.default_turns.contains(Turn::Back);
        let passages_need_signs = has_turn_rules && !leads_straight_on;
        for cell in self.size.area().cells().filter(|&cell| !self.is_wall(cell)) {
            if cell.x == 0 {
                progress.report((self.size.height() + cell.y) as usize, size.height() as usize)?;
            }
            blocks.walls.set(room(cell), false);
            blocks.set_signs(room(cell), self.signs(cell));
            blocks.set_cost(room(cell), self.cost(cell));
            for side in self.open_sides(cell).iter() {
                let passage = room(cell).ahead(side);
                blocks.walls.set(passage, false);
                if passages_need_signs {
                    blocks.set_sign(passage, side, Some(Turns::NONE.with(Turn::Forward)));
                }
            }
        }
        let gets_doors = !has_turn_rules && self.goals.len() == 1 && self.start() != Some(self.goals[0]);
        let door = |cell: Cell| {
            let outward = self.size.inward(cell)?.opposite();
            if gets_doors { Some(room(cell).ahead(outward)) } else { None }
        };
        if let Some(start) = self.start {
            match (door(start.cell), start.heading) {
                (Some(door), None) => blocks.set_start(door, None),
                _ => blocks.set_start(room(start.cell), start.heading),
            }
        }
        blocks.set_goals(self.goals.iter().map(|&goal| door(goal).unwrap_or(room(goal))));
        if let Some(route) = self.locked_route() {
            // Each move now takes two, and there is one more through each door.
            let mut start = room(route.start);
            let mut headings: Vec<Heading> = route.headings.iter().flat_map(|&heading| [heading; 2]).collect();
            let end = start.after(&headings);
            if self.start() == Some(route.start)
                && let Some(door) = blocks.start()
                && let Some(inward) = door.heading_to(start)
            {
                headings.insert(0, inward);
                start = door;
            }
            headings.extend(blocks.goals.iter().find_map(|&door| end.heading_to(door)));
            blocks.set_locked_route(Some(Route { start, headings }));
        }
        Ok(blocks)
    }

    /// Adds the contents of `area` of `source`, each cell going where `place` says.
    fn stamp(
        &mut self,
        source: &Self,
        area: Area,
        place: impl Fn(Cell) -> Cell,
        symmetry: Option<Symmetry>,
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        let heading = |heading| symmetry.map_or(heading, |symmetry| symmetry.heading(heading));
        let turns = |turns| symmetry.map_or(turns, |symmetry| symmetry.turns(turns));
        for y in area.first.y..=area.last.y {
            progress.report((y - area.first.y) as usize, area.size().height() as usize)?;
            for feature in source.features(area, y) {
                match feature {
                    Feature::Wall(cell) => self.set_wall(place(cell), true),
                    Feature::ThinWall(cell, side) => self.set_thin_wall(place(cell), heading(side), true),
                    Feature::Signs(cell, signs) => {
                        let turned = signs.iter().map(|(arrived, allowed)| (heading(arrived), turns(allowed)));
                        self.set_signs(place(cell), turned.collect());
                    }
                    Feature::Cost(cell, cost) => self.set_cost(place(cell), cost),
                }
            }
        }
        if let Some(start) = source.start.filter(|start| area.contains(start.cell)) {
            self.set_start(place(start.cell), start.heading.map(heading));
        }
        let added = source.goals.iter().filter(|&&goal| area.contains(goal)).map(|&goal| place(goal));
        let kept = std::mem::take(&mut self.goals);
        self.set_goals(kept.into_iter().chain(added));
        Ok(())
    }

    /// The walls, signs and costs in row `y` of `area`.
    fn features(&self, area: Area, y: i32) -> impl Iterator<Item = Feature> {
        let walls = self.walls.ones(y).map(Feature::Wall);
        let east = self.east.ones(y).map(|cell| Feature::ThinWall(cell, Heading::East));
        let south = self.south.ones(y).map(|cell| Feature::ThinWall(cell, Heading::South));
        let signs = self.signs_in_row(y).map(|(cell, signs)| Feature::Signs(cell, signs));
        let costs = self.costs_in_row(y).map(|(cell, cost)| Feature::Cost(cell, cost));
        walls.chain(east).chain(south).chain(signs).chain(costs).filter(move |feature| match *feature {
            Feature::Wall(cell) | Feature::Signs(cell, _) | Feature::Cost(cell, _) => area.contains(cell),
            Feature::ThinWall(cell, side) => area.contains(cell) && area.contains(cell.ahead(side)),
        })
    }
}

enum Feature {
    Wall(Cell),
    ThinWall(Cell, Heading),
    Signs(Cell, Signs),
    Cost(Cell, u8),
}
