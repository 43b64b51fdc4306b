//! How a search guesses the cost that remains.

use tr::tr;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Estimate {
    #[default]
    Manhattan,
    StraightLine,
    Zero,
}

impl Estimate {
    pub const ALL: [Self; 3] = [Self::Manhattan, Self::StraightLine, Self::Zero];

    /// The name in saved slides and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Manhattan => "manhattan",
            Self::StraightLine => "straight-line",
            Self::Zero => "zero",
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Manhattan => tr!("Manhattan distance"),
            Self::StraightLine => tr!("Straight-line distance"),
            Self::Zero => tr!("Zero"),
        }
    }
}
