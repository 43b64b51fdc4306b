//! When each intent takes its turn.

use super::{Clip, Draw, Finished, Intent, Open, OpenMode, Present, Save, Show, StepThrough, Switch, Test};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    /// It does not depend on the document, so it may overtake whatever waits.
    AtOnce,
    /// It reads the document, or is part of a stroke. It waits for a long edit, and for all that came before it.
    InTurn,
    /// It changes the document, or turns to another maze or activity. It waits in the same way, and then a stroke
    /// that is still being drawn is committed before it.
    AfterStroke,
}

impl Intent {
    /// Each kind of intent has a usual timing. Its exceptions stand above it.
    pub const fn timing(&self) -> Timing {
        use Timing::{AfterStroke, AtOnce, InTurn};
        match self {
            // In the middle of a stroke, Undo and Escape take that stroke back.
            Self::Draw(Draw::Drag(_) | Draw::Release | Draw::Undo) | Self::Switch(Switch::Escape) => InTurn,
            Self::Draw(_) | Self::Trace(_) | Self::Arrange(_) | Self::Design(_) | Self::EditSlides(_) => AfterStroke,
            Self::Switch(_) | Self::Present(_) | Self::PageKey(_) => AfterStroke,

            Self::Clip(Clip::Cut) => AfterStroke,
            Self::Clip(_) => InTurn,

            Self::StepThrough(StepThrough::Tick(_)) => AtOnce,
            Self::StepThrough(_) | Self::ByHand(_) => InTurn,

            Self::Test(Test::ShowFailure(_)) => AfterStroke,
            Self::Test(_) | Self::Check(_) | Self::ChooseProblem(_) => InTurn,

            // One can draw on while a file is read or written, but not while leaving the document.
            Self::Save(Save::Before(_)) | Self::Open(Open::Example(_) | Open::AddInstead(_)) => AfterStroke,
            Self::Save(_) | Self::Open(_) | Self::Export(_) | Self::Picked(_) | Self::Recover(_) => InTurn,

            Self::Finished(Finished::Edit(_) | Finished::Sort(_) | Finished::Read(..)) => AfterStroke,
            Self::Finished(Finished::Check(_) | Finished::Test(..) | Finished::Export(_)) => InTurn,
            Self::Finished(Finished::Save { .. } | Finished::FailedExport) => AtOnce,

            Self::Replace(_) | Self::ForMaze(..) | Self::ForDocument(..) => InTurn,
            Self::Show(_) | Self::Prefer(_) | Self::Cancel | Self::Tell(_) => AtOnce,
            // The intents inside it each take their own turn.
            Self::All(_) => AtOnce,
        }
    }

    /// Page Up undoes Page Downs only while the user has done nothing else since. These do not count as something else.
    pub const fn keeps_page_history(&self) -> bool {
        matches!(
            self,
            Self::PageKey(_)
                | Self::StepThrough(StepThrough::Tick(_))
                | Self::Show(Show::Zoom(_))
                | Self::Present(Present::Blank)
                | Self::Save(_)
                | Self::Prefer(_)
        )
    }

    /// Whether it still counts when a worker returns it after another document has been opened.
    pub fn outlives_its_document(&self) -> bool {
        match self {
            Self::Tell(_) | Self::Finished(Finished::Export(_) | Finished::FailedExport) => true,
            Self::Finished(Finished::Read(_, mode)) => *mode != OpenMode::Add,
            _ => false,
        }
    }
}
