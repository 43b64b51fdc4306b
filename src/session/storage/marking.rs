//! Marking the homework in files that the user has dropped or chosen.

use std::path::PathBuf;

use tr::tr;

use super::Open;
use crate::editor::Document;
use crate::homework::{self, Marking};
use crate::maze::Maze;
use crate::session::Effect;
use crate::session::finished::Finished;
use crate::session::outbox::Outbox;
use crate::session::tasks::TaskKind;
use crate::shared::Shared;

/// Files that were dropped are marked only if they hold a code. Otherwise they are opened.
pub(super) fn mark(paths: Vec<PathBuf>, were_dropped: bool, document: &Document, out: &mut Outbox) {
    let mazes: Vec<Shared<Maze>> = document.mazes().cloned().collect();
    out.start(TaskKind::Plain, tr!("Reading"), move |progress| {
        let collected = homework::collect(&paths, progress)?;
        if were_dropped && !collected.iter().filter_map(|file| file.text.as_deref()).any(homework::has_code) {
            return Ok(Finished::then(Open::Several(paths)));
        }
        let marking = Marking::new(mazes.iter().map(|maze| &**maze), &collected, progress)?;
        Ok(Effect::Marks(Shared::new(marking)).into())
    });
}
