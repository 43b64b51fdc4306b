//! What a worker has made. It comes back as an intent, and takes its turn like any other.

use std::path::PathBuf;

use super::{Incoming, OpenMode};
use crate::base::shared::Shared;
use crate::editor::{Floating, MazeEntry, Rearrangement, Revision};
use crate::format::files::OwnFile;
use crate::judge::check::Report;
use crate::judge::{Judge, trial};
use crate::maze::Maze;

#[derive(Debug, Clone, PartialEq)]
pub enum Finished {
    Edit(FinishedEdit),
    /// The mazes in their new order.
    Sort(Vec<MazeEntry>),
    Check(Shared<CheckedMazes>),
    Test(Shared<Vec<Trial>>, Judge),
    /// This revision is now in that file.
    Save {
        file: OwnFile,
        revision: Revision,
    },
    /// An export has written this file.
    Export(PathBuf),
    FailedExport,
    Read(Shared<Incoming>, OpenMode),
}

/// The current maze after an edit.
#[derive(Debug, Clone, PartialEq)]
pub struct FinishedEdit {
    pub label: String,
    pub maze: Shared<Maze>,
    /// How all the cells have moved, if they have.
    pub rearrangement: Option<Rearrangement>,
    /// The selection, if it floats after the edit.
    pub floating: Option<Floating>,
}

/// The report has one finding for each of the mazes, in the same order.
#[derive(Debug)]
pub struct CheckedMazes {
    pub entries: Vec<MazeEntry>,
    pub report: Report,
}

/// One program's name and result.
pub type Trial = trial::TestedProgram;
