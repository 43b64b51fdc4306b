//! The maze model: cells, walls, signs, costs, and the rule of movement.

mod bits;
mod cell;
mod costs;
mod fingerprint;
mod flood;
mod heading;
mod lock;
mod look;
mod movement;
mod region;
mod reshape;
mod resize;
mod signs;
mod spot;
#[cfg(test)]
mod tests;
mod tiles;

use std::sync::Arc;

pub use bits::Bits;
pub use cell::{Area, Cell, MAX_SIDE, Size, SizeError};
pub use costs::{MAX_CELL_COST, MAX_TURN_COST};
pub use flood::{Flood, Reached};
pub use heading::{Heading, Headings, Turn, Turns};
use lock::LockedRoute;
pub use lock::Route;
pub use look::Look;
pub use movement::{Arrival, Blocked, Position, Start};
pub use region::joined_cells;
pub use reshape::Symmetry;
pub use resize::{Anchor, Resizing};
pub use signs::{NotationError, Signs, parse_turns};
pub use spot::Spot;
use tiles::Tiles;

/// A maze of block walls, thin walls, signs and costs, in any mixture.
///
/// Cloning is cheap at any size, because clones share their storage until one changes. As with a
/// brush on a canvas, a change to a cell outside the maze does nothing.
///
/// ```
/// use turnwise::{Cell, Heading, Maze, Turn, Turns};
///
/// let mut maze = Maze::new(3, 2)?;
/// maze.set_start(Cell::new(1, 1), Some(Heading::East));
/// maze.add_goal(Cell::new(2, 3));
/// maze.set_wall(Cell::new(2, 2), true);
/// maze.set_sign(Cell::new(1, 3), Heading::East, Some(Turns::NONE.with(Turn::Right)));
/// assert!(maze.is_wall(Cell::new(2, 2)));
/// # Ok::<(), turnwise::SizeError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Maze {
    name: Text,
    note: Text,
    size: Size,
    walls: Bits,
    /// Thin walls on the east and south side of each cell. The maze's own edge has none.
    east: Bits,
    south: Bits,
    signs: Tiles<Signs>,
    default_turns: Turns,
    /// What entering each cell costs beyond 1. It is 0 for a plain cell, so plain cells take no memory.
    surcharges: Tiles<u8>,
    /// By `Turn as usize`.
    turn_costs: [u16; 4],
    start: Option<Start>,
    /// Sorted, without repeats.
    goals: Vec<Cell>,
    locked_route: Option<LockedRoute>,
    /// Without one, the look follows from the default rule and the walls.
    fixed_look: Option<Look>,
}

/// Two mazes that look the same are equal, whether that look was set or is customary.
impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
            && self.note == other.note
            && self.locked_route == other.locked_route
            && self.look() == other.look()
            && self.has_same_layout(other)
    }
}

/// A name or a note, which clones share. An empty one takes no memory.
#[derive(Debug, Clone, PartialEq)]
struct Text(Option<Arc<str>>);

impl Text {
    fn new(text: String) -> Self {
        if text.is_empty() { Self(None) } else { Self(Some(text.into())) }
    }

    fn as_str(&self) -> &str {
        self.0.as_deref().unwrap_or_default()
    }

    fn bytes_beyond(&self, other: &Self) -> usize {
        if std::ptr::eq(self.as_str(), other.as_str()) { 0 } else { self.as_str().len() }
    }
}

impl Maze {
    /// An open floor where any turn is allowed, with no name, start or goal.
    ///
    /// # Errors
    /// If a side is 0 or longer than 8,192.
    pub fn new(width: u16, height: u16) -> Result<Self, SizeError> {
        Size::new(width.into(), height.into()).map(Self::blank)
    }

    /// The name.
    pub fn name(&self) -> &str {
        self.name.as_str()
    }

    /// Renames the maze.
    pub fn set_name(&mut self, name: impl Into<String>) {
        self.name = Text::new(name.into());
    }

    /// The free-text note.
    pub fn note(&self) -> &str {
        self.note.as_str()
    }

    /// Replaces the note.
    pub fn set_note(&mut self, note: impl Into<String>) {
        self.note = Text::new(note.into());
    }

    /// The number of columns.
    #[inline]
    pub const fn width(&self) -> u16 {
        self.size.width() as u16
    }

    /// The number of rows.
    #[inline]
    pub const fn height(&self) -> u16 {
        self.size.height() as u16
    }

    /// Whether `cell` is a block wall.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.walls.get(cell)
    }

    /// Makes `cell` a block wall or floor. The start and the goals always stay floor.
    pub fn set_wall(&mut self, cell: Cell, wall: bool) {
        if self.size.contains(cell) && !self.is_end(cell) {
            self.walls.set(cell, wall);
        }
    }

    /// Whether a thin wall stands between `cell` and its neighbour on that side.
    #[inline]
    pub fn has_thin_wall(&self, cell: Cell, side: Heading) -> bool {
        self.edge_owner(cell, side).is_some_and(|owner| match side {
            Heading::East | Heading::West => self.east.get(owner),
            Heading::North | Heading::South => self.south.get(owner),
        })
    }

    /// Builds or removes the thin wall between `cell` and its neighbour on that side.
    pub fn set_thin_wall(&mut self, cell: Cell, side: Heading, wall: bool) {
        match (self.edge_owner(cell, side), side) {
            (Some(owner), Heading::East | Heading::West) => self.east.set(owner, wall),
            (Some(owner), Heading::North | Heading::South) => self.south.set(owner, wall),
            (None, _) => {}
        }
    }

    /// The sign that one meets on arriving in `cell` with `heading`.
    #[inline]
    pub fn sign(&self, cell: Cell, heading: Heading) -> Option<Turns> {
        self.signs(cell).get(heading)
    }

    /// Puts up a sign, or with `None` takes it down, so that the default rule applies again.
    pub fn set_sign(&mut self, cell: Cell, heading: Heading, sign: Option<Turns>) {
        self.set_signs(cell, self.signs(cell).with(heading, sign));
    }

    /// The turns that are allowed where there is no sign.
    #[inline]
    pub const fn default_turns(&self) -> Turns {
        self.default_turns
    }

    /// Sets the turns that are allowed where there is no sign.
    pub fn set_default_turns(&mut self, turns: Turns) {
        self.default_turns = turns;
    }

    /// The start, unless the maze lacks one.
    pub fn start(&self) -> Option<Cell> {
        self.start.map(|start| start.cell)
    }

    /// The way that the first move must go, if that is prescribed.
    pub fn start_heading(&self) -> Option<Heading> {
        self.start?.heading
    }

    /// Moves the start to `cell`, which becomes floor.
    pub fn set_start(&mut self, cell: Cell, heading: Option<Heading>) {
        if self.size.contains(cell) {
            self.walls.set(cell, false);
            self.start = Some(Start { cell, heading });
        }
    }

    /// Leaves the maze without a start.
    pub fn remove_start(&mut self) {
        self.start = None;
    }

    /// The goals, in reading order.
    #[inline]
    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    /// Adds a goal on `cell`, which becomes floor.
    pub fn add_goal(&mut self, cell: Cell) {
        if self.size.contains(cell)
            && let Err(place) = self.goals.binary_search(&cell)
        {
            self.walls.set(cell, false);
            self.goals.insert(place, cell);
        }
    }

    /// Removes the goal on `cell`, if there is one.
    pub fn remove_goal(&mut self, cell: Cell) {
        if let Ok(place) = self.goals.binary_search(&cell) {
            self.goals.remove(place);
        }
    }
}

/// What the rest of the crate needs beyond the public interface.
impl Maze {
    pub(crate) const fn blank(size: Size) -> Self {
        Self::with_walls(size, Bits::new(size))
    }

    /// `walls` must have been made for `size`.
    pub(crate) const fn with_walls(size: Size, walls: Bits) -> Self {
        Self {
            name: Text(None),
            note: Text(None),
            size,
            walls,
            east: Bits::new(size),
            south: Bits::new(size),
            signs: Tiles::new(size),
            default_turns: Turns::ALL,
            surcharges: Tiles::new(size),
            turn_costs: [0; 4],
            start: None,
            goals: Vec::new(),
            locked_route: None,
            fixed_look: None,
        }
    }

    #[inline]
    pub(crate) const fn size(&self) -> Size {
        self.size
    }

    pub(crate) const fn start_point(&self) -> Option<Start> {
        self.start
    }

    /// The smallest rectangle that holds every goal, if there is one.
    pub(crate) fn goal_area(&self) -> Option<Area> {
        let (&first, others) = self.goals.split_first()?;
        Some(others.iter().copied().fold(Area::of(first), Area::including))
    }

    /// Whether `cell` is the start or a goal.
    pub(crate) fn is_end(&self, cell: Cell) -> bool {
        self.start() == Some(cell) || self.is_goal(cell)
    }

    #[inline]
    pub(crate) fn is_goal(&self, cell: Cell) -> bool {
        match self.goals.as_slice() {
            [only] => *only == cell,
            goals => goals.binary_search(&cell).is_ok(),
        }
    }

    /// Replaces the goals at once, which stays quick when there are very many.
    pub(crate) fn set_goals(&mut self, goals: impl IntoIterator<Item = Cell>) {
        let mut goals: Vec<Cell> = goals.into_iter().collect();
        // In sorted order, each goal is added at the end, and no other has to move.
        goals.sort_unstable();
        self.goals.clear();
        for goal in goals {
            self.add_goal(goal);
        }
    }

    #[inline]
    pub(crate) fn signs(&self, cell: Cell) -> Signs {
        if self.size.contains(cell) { self.signs.get(cell) } else { Signs::NONE }
    }

    pub(crate) fn set_signs(&mut self, cell: Cell, signs: Signs) {
        if self.size.contains(cell) {
            self.signs.set(cell, signs);
        }
    }

    /// Replaces the signs of every cell, given in reading order.
    pub(crate) fn set_all_signs(&mut self, signs: &[Signs]) {
        self.signs.set_rows(signs);
    }

    /// The cells of row `y` that have signs.
    pub(crate) fn signs_in_row(&self, y: i32) -> impl Iterator<Item = (Cell, Signs)> {
        self.signs.filled_in_row(y)
    }

    /// Fills `row`, which is as long as the maze is wide, with what `convert` makes of the signs of row `y`.
    #[inline]
    pub(crate) fn read_sign_row<T: Copy>(&self, y: i32, row: &mut [T], convert: impl Fn(Signs) -> T) {
        self.signs.read_row(y, row, convert);
    }

    /// The cells that have signs, in reading order.
    pub(crate) fn all_signs(&self) -> impl Iterator<Item = (Cell, Signs)> {
        let rows_to_read = if self.has_signs() { self.size.height() } else { 0 };
        (0..rows_to_read).flat_map(|y| self.signs_in_row(y))
    }

    #[inline]
    pub(crate) const fn walls(&self) -> &Bits {
        &self.walls
    }

    /// The words of row `y` with a bit for each cell that is floor.
    #[inline]
    pub(crate) fn floor_in_row(&self, y: i32) -> impl Iterator<Item = u64> {
        let width = usize::from(self.width());
        self.walls.row(y).iter().enumerate().map(move |(index, walls)| {
            let bits_past_edge = (64 * (index + 1)).saturating_sub(width);
            !walls & (u64::MAX >> bits_past_edge)
        })
    }

    #[inline]
    pub(crate) const fn east_walls(&self) -> &Bits {
        &self.east
    }

    #[inline]
    pub(crate) const fn south_walls(&self) -> &Bits {
        &self.south
    }

    #[inline]
    pub(crate) const fn has_walls(&self) -> bool {
        !self.walls.is_empty()
    }

    #[inline]
    pub(crate) const fn has_thin_walls(&self) -> bool {
        !(self.east.is_empty() && self.south.is_empty())
    }

    #[inline]
    pub(crate) const fn has_signs(&self) -> bool {
        self.signed_cells() > 0
    }

    /// How many cells have signs.
    #[inline]
    pub(crate) const fn signed_cells(&self) -> usize {
        self.signs.filled()
    }

    /// Whether it can matter how one arrived.
    #[inline]
    pub(crate) fn has_turn_rules(&self) -> bool {
        self.has_signs() || self.default_turns != Turns::ALL
    }

    /// Whether the maze is large, and only a few signs lead anywhere in it.
    pub(crate) fn is_mostly_dead_ends(&self) -> bool {
        // Fewer than one cell in 256 has a sign. The extra 16 keeps out every maze of up to 64 × 64.
        self.default_turns == Turns::NONE && (self.signed_cells() + 16) * 256 < self.size.cells()
    }

    /// The upper or left of the two cells that share this side, if both are in the maze.
    #[inline]
    fn edge_owner(&self, cell: Cell, side: Heading) -> Option<Cell> {
        let neighbour = cell.ahead(side);
        let is_inner_edge = self.size.contains(cell) && self.size.contains(neighbour);
        if is_inner_edge { Some(cell.min(neighbour)) } else { None }
    }

    /// Whether all but the name, the note, the look and the locked route is the same. Shared storage is skipped.
    pub(crate) fn has_same_layout(&self, other: &Self) -> bool {
        // Every field is named, so that this does not compile until a new field has been considered.
        let Self {
            name: _,
            note: _,
            locked_route: _,
            fixed_look: _,
            size,
            walls,
            east,
            south,
            signs,
            default_turns,
            surcharges,
            turn_costs,
            start,
            goals,
        } = self;
        (size, default_turns, turn_costs) == (&other.size, &other.default_turns, &other.turn_costs)
            && (start, goals) == (&other.start, &other.goals)
            && (walls, east, south) == (&other.walls, &other.east, &other.south)
            && (signs, surcharges) == (&other.signs, &other.surcharges)
    }

    /// The cells where a block wall, a sign, or a thin wall to the east or south differs in `other`, which is of the
    /// same size. Storage that the two share is skipped. A cell may come more than once.
    pub(crate) fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Cell> {
        let thin_walls = self.east.differences(&other.east).chain(self.south.differences(&other.south));
        self.walls.differences(&other.walls).chain(thin_walls).chain(self.signs.differences(&other.signs))
    }

    /// The memory that keeping this maze costs to someone who already holds `other`.
    pub(crate) fn bytes_beyond(&self, other: &Self) -> usize {
        size_of::<Self>()
            + self.name.bytes_beyond(&other.name)
            + self.note.bytes_beyond(&other.note)
            + size_of_val(self.goals.as_slice())
            + self.locked_route.as_ref().map_or(0, |route| route.bytes_beyond(other.locked_route.as_ref()))
            + self.walls.bytes_beyond(&other.walls)
            + self.east.bytes_beyond(&other.east)
            + self.south.bytes_beyond(&other.south)
            + self.signs.bytes_beyond(&other.signs)
            + self.surcharges.bytes_beyond(&other.surcharges)
    }
}
