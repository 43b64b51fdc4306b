//! The order in which a search tries its moves, which decides between equally short routes.

use std::str::FromStr;

use crate::maze::{Heading, Position, Turn};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TurnOrder {
    first_moves: [Heading; 4],
    turns: [Turn; 4],
}

impl TurnOrder {
    /// The default first: every order of F, R and L.
    pub const ALL: [Self; 6] = {
        use Turn::{Forward as F, Left as L, Right as R};
        [
            Self::of(F, R, L),
            Self::of(F, L, R),
            Self::of(L, F, R),
            Self::of(L, R, F),
            Self::of(R, F, L),
            Self::of(R, L, F),
        ]
    };

    const fn of(first: Turn, second: Turn, third: Turn) -> Self {
        Self { first_moves: Heading::ALL, turns: [first, second, third, Turn::Back] }
    }

    /// Finds the last of the shortest routes where this order finds the first.
    pub fn reversed(mut self) -> Self {
        self.first_moves.reverse();
        self.turns.reverse();
        self
    }

    /// All four ways on from `position`, legal or not, the first to try first.
    #[inline]
    pub fn headings(self, position: Position) -> [Heading; 4] {
        match position {
            Position::Start(_) => self.first_moves,
            Position::Arrived(arrival) => self.turns.map(|turn| arrival.heading.turned(turn)),
        }
    }
}

impl Default for TurnOrder {
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl FromStr for TurnOrder {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let spelled = |order: &Self| text.chars().map(Turn::from_letter).eq(order.turns[..3].iter().copied().map(Some));
        Self::ALL.into_iter().find(spelled).ok_or("expected F, R and L in some order, such as FLR")
    }
}

/// The four points of the compass, in the order in which a search tries a cell's neighbours.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CompassOrder(pub [Heading; 4]);

impl CompassOrder {
    /// All 24 orders, NESW first.
    pub fn all() -> impl Iterator<Item = Self> {
        let spelled = |number: usize| [64, 16, 4, 1].map(|place| Heading::ALL[number / place % 4]);
        (0..256).map(spelled).map(Self).filter(|order| order.is_complete())
    }

    fn is_complete(self) -> bool {
        Heading::ALL.iter().all(|heading| self.0.contains(heading))
    }
}

impl FromStr for CompassOrder {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let expected = "expected N, E, S and W in some order, such as NESW";
        let headings: Option<Vec<Heading>> = text.trim().chars().map(Heading::from_letter).collect();
        let headings: [Heading; 4] = headings.ok_or(expected)?.try_into().map_err(|_| expected)?;
        Some(Self(headings)).filter(|order| order.is_complete()).ok_or(expected)
    }
}

impl std::fmt::Display for CompassOrder {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.iter().try_for_each(|heading| write!(f, "{}", heading.letter()))
    }
}
