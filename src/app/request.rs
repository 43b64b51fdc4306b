//! What a view, a key or a menu can ask for.

use crate::session::intent::Intent;

#[derive(Debug, Clone, PartialEq)]
pub enum Request {
    Session(Intent),
    Dialog(DialogKind),
    View(ViewRequest),
    Fit,
    Paste,
    CopyPicture,
    ExportSlides,
}

/// The dialogs that a command opens.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum DialogKind {
    NewDocument,
    AddMaze,
    Resize,
    Generate,
    Export,
    Figure,
    Worksheet,
    Check,
    Palette,
    Help,
}

/// What concerns only the window.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ViewRequest {
    Zoom(f32),
    Rename,
    Find,
    /// Selects all the mazes that the list shows.
    PickAll,
    Speaker,
    DismissWelcome,
}

impl<T: Into<Intent>> From<T> for Request {
    fn from(intent: T) -> Self {
        Self::Session(intent.into())
    }
}

impl From<DialogKind> for Request {
    fn from(kind: DialogKind) -> Self {
        Self::Dialog(kind)
    }
}

impl From<ViewRequest> for Request {
    fn from(request: ViewRequest) -> Self {
        Self::View(request)
    }
}
