//! What a view, a key or a menu can ask for.

use crate::editor::session::intent::Intent;

#[derive(Debug, Clone, PartialEq)]
pub enum Request {
    Session(Intent),
    Dialog(DialogKind),
    View(ViewRequest),
    Fit,
    /// Turns to the next maze that has no route, or that its judge would refuse.
    NextProblem,
    Paste,
    CopyPicture,
    /// Takes the wall brush of the kind that is in use.
    WallTool,
    /// Takes the Signs tool, and puts the focus in the field for signs.
    TypeSigns,
    NextPuzzle,
}

/// The dialogs that a command opens.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum DialogKind {
    NewDocument,
    AddMaze,
    Resize,
    Generate,
    Export(ExportPage),
    Welcome,
    Check,
    Palette,
    Help,
}

/// The pages of the export dialog.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum ExportPage {
    Judge,
    OtherFormat,
    Figure,
    Worksheet,
    Slides,
    WebPage,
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
