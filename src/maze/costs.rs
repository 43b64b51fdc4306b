//! What entering a cell and taking a turn cost. Only the cheapest route heeds them.

use super::{Cell, Heading, Maze, Position, Turn};

/// The most that entering a cell can cost.
pub const MAX_CELL_COST: u8 = 9;
/// The most that a turn can cost.
pub const MAX_TURN_COST: u16 = 9999;

impl Maze {
    /// What entering `cell` costs: 1 to 9, and 1 unless set.
    #[inline]
    pub fn cost(&self, cell: Cell) -> u8 {
        if self.size.contains(cell) { 1 + self.surcharges.get(cell) } else { 1 }
    }

    /// Sets what entering `cell` costs. A cost outside 1 to 9 becomes the nearer of those.
    pub fn set_cost(&mut self, cell: Cell, cost: u8) {
        if self.size.contains(cell) {
            self.surcharges.set(cell, surcharge(cost));
        }
    }

    /// What taking `turn` costs anywhere in the maze: 0 to 9,999, and 0 unless set.
    #[inline]
    pub const fn turn_cost(&self, turn: Turn) -> u16 {
        self.turn_costs[turn as usize]
    }

    /// Sets what taking `turn` costs. A cost over 9,999 becomes that.
    pub fn set_turn_cost(&mut self, turn: Turn, cost: u16) {
        self.turn_costs[turn as usize] = cost.min(MAX_TURN_COST);
    }

    pub(crate) fn has_costs(&self) -> bool {
        self.has_cell_costs() || self.has_turn_costs()
    }

    pub(crate) const fn has_cell_costs(&self) -> bool {
        self.surcharges.filled() > 0
    }

    pub(crate) fn has_turn_costs(&self) -> bool {
        self.turn_costs != [0; 4]
    }

    /// The cost of the cell entered and the turn taken. The first move takes no turn.
    pub(crate) fn move_cost(&self, from: Position, toward: Heading) -> u32 {
        let turn = match from {
            Position::Start(_) => 0,
            Position::Arrived(arrival) => self.turn_cost(arrival.heading.turn_to(toward)),
        };
        u32::from(turn) + u32::from(self.cost(from.cell().ahead(toward)))
    }

    /// The cells of row `y` that cost more than 1, with their costs.
    pub(crate) fn costs_in_row(&self, y: i32) -> impl Iterator<Item = (Cell, u8)> {
        self.surcharges.filled_in_row(y).map(|(cell, surcharge)| (cell, 1 + surcharge))
    }

    /// Fills `costs`, which is as long as the maze is wide, with those of row `y`.
    pub(crate) fn read_cost_row(&self, y: i32, costs: &mut [u8]) {
        self.surcharges.read_row(y, costs, |surcharge| 1 + surcharge);
    }

    /// Replaces the costs of row `y`, from its first column on.
    pub(crate) fn set_cost_row(&mut self, y: i32, costs: &[u8]) {
        let surcharges: Vec<u8> = costs.iter().take(self.width().into()).map(|&cost| surcharge(cost)).collect();
        self.surcharges.set_row(y, &surcharges);
    }
}

fn surcharge(cost: u8) -> u8 {
    cost.clamp(1, MAX_CELL_COST) - 1
}
