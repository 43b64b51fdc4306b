//! What the user wants, or what a worker has finished, as plain data.

pub use super::activity::{Check, Go, Page, Play, Present, Switch, Test};
pub use super::changes::{Arrange, Clip, Design, Draw, EditSlides, Picking};
pub use super::shown::Show;
pub use super::storage::{Export, Open, Picked, Prefer, Recover, Save};
use super::{Effect, Incoming, Question};
use crate::editor::MazeId;
use crate::shared::Shared;

/// Declares [`Intent`] with a variant for each part's intents, and lets those convert into it.
macro_rules! intents {
    ($($part:ident),*) => {
        #[derive(Debug, Clone, PartialEq)]
        pub enum Intent {
            $($part($part),)*
            /// Puts another document in place of this one, with no question asked.
            Replace(Shared<Incoming>),
            /// Typing that is meant for this maze, whichever is current by the time that its turn comes.
            For(MazeId, Box<Intent>),
            /// Stops the latest task.
            Cancel,
            Tell(Effect),
            /// One after another.
            All(Vec<Intent>),
        }

        $(impl From<$part> for Intent {
            fn from(intent: $part) -> Self {
                Self::$part(intent)
            }
        })*
    };
}

intents!(
    Draw, Arrange, Clip, Design, EditSlides, Show, Switch, Play, Go, Present, Page, Check, Test, Save, Open, Export,
    Picked, Recover, Prefer
);

impl From<Effect> for Intent {
    fn from(effect: Effect) -> Self {
        Self::Tell(effect)
    }
}

impl From<Question> for Intent {
    fn from(question: Question) -> Self {
        Self::Tell(Effect::Ask(question))
    }
}

impl Intent {
    /// Whether it has no bearing on the document, and so need not wait for a long edit.
    pub(super) const fn may_overtake(&self) -> bool {
        matches!(
            self,
            Self::Cancel
                | Self::All(_)
                | Self::Tell(_)
                | Self::Prefer(_)
                | Self::Show(_)
                | Self::Play(Play::Tick(_))
                | Self::Save(Save::Done { .. } | Save::Stay)
        )
    }

    /// Whether a stroke in progress is committed first. Under a save or an export, one draws on.
    pub(super) const fn ends_gesture(&self) -> bool {
        match self {
            Self::Draw(draw) => !matches!(draw, Draw::Drag(_) | Draw::Release | Draw::Undo),
            Self::Switch(switch) => !matches!(switch, Switch::Escape),
            Self::Save(save) => matches!(save, Save::Before(_)),
            Self::Arrange(_) | Self::Design(_) | Self::EditSlides(_) | Self::Present(_) | Self::Page(_) => true,
            Self::Open(Open::Arrived(..)) | Self::Test(Test::Land(_)) | Self::Clip(Clip::Cut) => true,
            _ => false,
        }
    }

    /// Whether Page Up has no Page Down left to take back after it.
    pub(super) const fn interrupts_clicker(&self) -> bool {
        !matches!(
            self,
            Self::Page(_)
                | Self::Prefer(_)
                | Self::Save(_)
                | Self::Play(Play::Tick(_))
                | Self::Show(Show::Zoom(_))
                | Self::Present(Present::Blank)
        )
    }
}
