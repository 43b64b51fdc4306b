//! The known mistakes, and what to tell someone who has made one.

use tr::tr;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mistake {
    MarksCells,
    TurnsFirst,
    StopsAtOnce,
    SwapsHands,
    MarksStart,
    DepthFirst,
    KeepsOldSigns,
    KeepsOldMarks,
    MissesNine,
    MissesFirstArrival,
    CutsRouteShort,
    OmitsStart,
    PrintsBackwards,
    SwapsCoordinates,
    CountsMoves,
    CountsOneTooMany,
    UsesOneHand,
    TakesBetterHand,
    CountsCellsOnce,
    NeverStepsBack,
    CountsInAByte,
    CountsCells,
    PaysForStart,
    IgnoresCosts,
}

impl Mistake {
    /// Its name in JSON and CSV, which never changes.
    pub const fn id(self) -> &'static str {
        match self {
            Self::MarksCells => "marks_cells",
            Self::TurnsFirst => "turns_first",
            Self::StopsAtOnce => "stops_at_once",
            Self::SwapsHands => "swaps_hands",
            Self::MarksStart => "marks_start",
            Self::DepthFirst => "depth_first",
            Self::KeepsOldSigns => "keeps_old_signs",
            Self::KeepsOldMarks => "keeps_old_marks",
            Self::MissesNine => "misses_nine",
            Self::MissesFirstArrival => "misses_first_arrival",
            Self::CutsRouteShort => "cuts_route_short",
            Self::OmitsStart => "omits_start",
            Self::PrintsBackwards => "prints_backwards",
            Self::SwapsCoordinates => "swaps_coordinates",
            Self::CountsMoves => "counts_moves",
            Self::CountsOneTooMany => "counts_one_too_many",
            Self::UsesOneHand => "uses_one_hand",
            Self::TakesBetterHand => "takes_better_hand",
            Self::CountsCellsOnce => "counts_cells_once",
            Self::NeverStepsBack => "never_steps_back",
            Self::CountsInAByte => "counts_in_a_byte",
            Self::CountsCells => "counts_cells",
            Self::PaysForStart => "pays_for_start",
            Self::IgnoresCosts => "ignores_costs",
        }
    }

    /// A phrase for the middle of a sentence.
    pub fn label(self) -> String {
        match self {
            Self::MarksCells => tr!("marking cells rather than states"),
            Self::TurnsFirst => tr!("turning before the first move"),
            Self::StopsAtOnce => tr!("stopping at once when the start is the goal"),
            Self::SwapsHands => tr!("swapping left and right"),
            Self::MarksStart => tr!("marking the start as visited"),
            Self::DepthFirst => tr!("searching depth first"),
            Self::KeepsOldSigns => tr!("keeping the signs of earlier mazes"),
            Self::KeepsOldMarks => tr!("keeping the visited marks of earlier mazes"),
            Self::MissesNine => tr!("leaving out row 9 or column 9"),
            Self::MissesFirstArrival => tr!("missing a goal that the first move reaches"),
            Self::CutsRouteShort => tr!("tracing the route back by cells rather than states"),
            Self::OmitsStart => tr!("leaving the start out of the route"),
            Self::PrintsBackwards => tr!("printing the route backwards"),
            Self::SwapsCoordinates => tr!("printing the column before the row"),
            Self::CountsMoves => tr!("counting moves rather than cells"),
            Self::CountsOneTooMany => tr!("counting one cell too many"),
            Self::UsesOneHand => tr!("following the same hand twice"),
            Self::TakesBetterHand => tr!("taking the better hand for the shortest route"),
            Self::CountsCellsOnce => tr!("counting a cell once however often it is passed"),
            Self::NeverStepsBack => tr!("leaving dead ends out of the walks along the wall"),
            Self::CountsInAByte => tr!("keeping a count in one byte"),
            Self::CountsCells => tr!("counting cells rather than moves"),
            Self::PaysForStart => tr!("adding the cost of the start"),
            Self::IgnoresCosts => tr!("taking the shortest route for the cheapest"),
        }
    }

    /// How to put it right.
    pub fn advice(self) -> String {
        match self {
            Self::MarksCells => {
                tr!("A route may cross a cell again with another heading, so mark the cell and the heading together.")
            }
            Self::TurnsFirst => tr!(
                "The first move goes the way that the start says, and no sign applies to it. Begin the search one cell on."
            ),
            Self::StopsAtOnce => {
                tr!("The first move must be made, so such a route has to leave the start and come back.")
            }
            Self::SwapsHands => tr!(
                "Left and right are the walker's own: heading south, left is east. Check the order of the directions, and of what is printed."
            ),
            Self::MarksStart => tr!(
                "A route may come back through the start, even with the heading that it left with. Mark only where moves arrive."
            ),
            Self::DepthFirst => tr!(
                "The first route that a stack or a recursion finds need not be the shortest. Take states from a queue, oldest first."
            ),
            Self::KeepsOldSigns => tr!("Clear the table of signs before reading each maze."),
            Self::KeepsOldMarks => tr!("Clear the marks or distances before each search."),
            Self::MissesNine => tr!("Rows and columns run from 1 to 9, both included. Check the bounds."),
            Self::MissesFirstArrival => {
                tr!("Test the first state for the goal too, and not only those that follow from it.")
            }
            Self::CutsRouteShort => tr!(
                "A route may pass its first cells again. Trace back until the cell and the heading are both the first ones."
            ),
            Self::OmitsStart => {
                tr!("The search begins one cell on, but the route that is printed begins at the start.")
            }
            Self::PrintsBackwards => {
                tr!("Following the parents leads from the goal to the start, so reverse the list before printing it.")
            }
            Self::SwapsCoordinates => tr!("Each cell is printed as (row,column)."),
            Self::CountsMoves => {
                tr!("The count includes both the start and the exit, so it is one more than the number of moves.")
            }
            Self::CountsOneTooMany => tr!("The start and the exit count once each."),
            Self::UsesOneHand => tr!("The first number keeps the left hand on the wall, and the second the right."),
            Self::TakesBetterHand => {
                tr!("The shortest route need not touch a wall. It takes a breadth-first search of its own.")
            }
            Self::CountsCellsOnce => tr!("A walker who comes back out of a dead end counts those cells again."),
            Self::NeverStepsBack => {
                tr!("A wall follower marks nothing. It walks into each dead end and out again, and every step counts.")
            }
            Self::CountsInAByte => tr!("Counts run to thousands, so keep them in an int."),
            Self::CountsCells => tr!("The start is no move, so its distance is 0."),
            Self::PaysForStart => {
                tr!("A cell costs something only when a move enters it, and no move enters the start.")
            }
            Self::IgnoresCosts => {
                tr!("A longer route may cost less. Take the cheapest cell next, as Dijkstra's algorithm does.")
            }
        }
    }
}
