//! Places between the cells' whole coordinates, for pointers and for drawing.

use super::{Cell, Heading};

/// A cell spans from its `x` and `y` to one more than those.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Spot {
    pub x: f64,
    pub y: f64,
}

impl Spot {
    pub fn corner(cell: Cell) -> Self {
        Self { x: cell.x.into(), y: cell.y.into() }
    }

    pub fn centre(cell: Cell) -> Self {
        Self { x: f64::from(cell.x) + 0.5, y: f64::from(cell.y) + 0.5 }
    }

    /// From the middle of `cell`, so far ahead and so far to the right of one who has `heading`.
    pub fn beside(cell: Cell, heading: Heading, ahead: f32, right: f32) -> Self {
        let (centre, (dx, dy)) = (Self::centre(cell), heading.delta());
        let (dx, dy) = (dx as f32, dy as f32);
        Self { x: centre.x + f64::from(dx * ahead - dy * right), y: centre.y + f64::from(dy * ahead + dx * right) }
    }

    pub fn cell(self) -> Cell {
        // However far a pointer strays, sums of coordinates must not overflow.
        let whole = |at: f64| at.floor().clamp(-1e6, 1e6) as i32;
        Cell::at(whole(self.x), whole(self.y))
    }

    pub fn distance(self, other: Self) -> f64 {
        (other.x - self.x).hypot(other.y - self.y)
    }

    /// The main direction in which `other` lies, and how far it lies that way.
    pub fn bearing(self, other: Self) -> (Heading, f64) {
        let (dx, dy) = (other.x - self.x, other.y - self.y);
        if dx.abs() > dy.abs() {
            (if dx > 0.0 { Heading::East } else { Heading::West }, dx.abs())
        } else {
            (if dy > 0.0 { Heading::South } else { Heading::North }, dy.abs())
        }
    }
}
