//! Opening and importing files.

use std::path::PathBuf;

use super::App;
use super::dialogs::{Ask, Repair};
use super::documents::{Home, file_name};
use crate::files::{self, Stamp};
use crate::format::{self, Diagnostic, Format, Reading};
use crate::progress::Progress;
use crate::shared::Shared;
use crate::words::counted;

/// A longer text is no pleasure to correct in a dialog.
const REPAIRABLE_BYTES: usize = 200_000;

/// Whether what is read replaces the document or joins it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Intake {
    Open,
    Import,
}

/// Why a text is no maze file, and the text if it can be corrected by hand.
pub type Unreadable = (Diagnostic, Option<String>);

pub fn parse(bytes: &[u8], progress: &Progress) -> Result<Reading, Unreadable> {
    let text = || (bytes.len() <= REPAIRABLE_BYTES).then(|| format::editable_text(bytes)).flatten();
    format::read_with(bytes, None, progress).map_err(|error| (error, text()))
}

impl App {
    pub(super) fn open(&mut self, path: PathBuf) {
        self.load(path, Intake::Open);
    }

    pub(super) fn load(&mut self, path: PathBuf, intake: Intake) {
        let (name, source) = (file_name(&path), path.clone());
        let work = move |progress: &Progress| {
            let stamp = Stamp::of(&source);
            let bytes = files::read(&source).map_err(|error| (Diagnostic::new(files::reason(&error)), None))?;
            Ok((parse(&bytes, progress)?, stamp))
        };
        self.start(format!("Reading {name}"), work, move |app, outcome| match outcome {
            Ok((reading, stamp)) => {
                app.settings.remember(&path);
                // Only a RON file is saved back to. Any other must be exported to on purpose.
                let home = if reading.format() == Format::Ron { Home::at(path, stamp) } else { Home::named(name) };
                app.take_in(reading, home, intake);
            }
            Err(unreadable) => app.refuse(name, unreadable, intake),
        });
    }

    pub(super) fn take_in(&mut self, reading: Reading, home: Home, intake: Intake) {
        let (warnings, format, name) = (reading.warnings(), reading.format(), home.name.clone());
        let what = format!("{} from {name} ({format})", counted(reading.mazes().len(), "maze"));
        let mazes = reading.into_mazes();
        if intake == Intake::Open {
            self.set_document(mazes, home);
        } else if !self.add_mazes(
            "Import",
            mazes.into_iter().map(Shared::new).collect(),
            self.editor.document().mazes().len(),
        ) {
            return;
        }
        self.notify(format!("{} {what}", if intake == Intake::Open { "Opened" } else { "Added" }));
        self.list.warnings = warnings.iter().map(|warning| warning.in_file(&name, "")).collect();
    }

    pub(super) fn refuse(&mut self, name: String, (error, text): Unreadable, intake: Intake) {
        match text.filter(|text| !text.trim().is_empty()) {
            Some(text) => self.open_dialog(Repair::new(name, text, error, intake)),
            None => self.open_dialog(
                Ask::notice(format!("{name} cannot be read"), [error.in_file(&name, "")]).quoting(error.pointer()),
            ),
        }
    }

    pub(super) fn take_dropped_files(&mut self) {
        if let Some(path) = self.ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
            self.when_saved(|app| app.open(path));
        }
    }
}
