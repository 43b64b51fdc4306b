//! Saving the document, and writing exports.

use std::path::PathBuf;

use super::dialogs::Ask;
use super::documents::{Home, file_name};
use super::{Action, App};
use crate::files::{self, Stamp};
use crate::format::Format;
use crate::progress::{Cancelled, Progress};
use crate::words::capitalised;

impl App {
    pub(super) fn save(&mut self, then: Action) {
        match self.home.file.clone() {
            Some((path, stamp)) => self.save_to(path, Some(stamp), then),
            None => self.save_as(then),
        }
    }

    pub(super) fn save_as(&mut self, then: Action) {
        self.pick_to_write("Save as", format!("{}.ron", self.home.stem()), |app, path| app.save_to(path, None, then));
    }

    /// With `expected`, a file that is no longer in that state is asked about first.
    fn save_to(&mut self, path: PathBuf, expected: Option<Option<Stamp>>, then: Action) {
        self.release();
        let (mazes, revision, target) =
            (self.editor.document().mazes().to_vec(), self.editor.document().revision(), path.clone());
        let work = move |progress: &Progress| {
            let bytes = crate::judge::export(&mazes, Format::Ron, progress).map_err(|error| error.to_string())?;
            if Stamp::of(&target).is_some_and(|found| expected.is_some_and(|expected| expected != Some(found))) {
                return Ok(None);
            }
            files::write(&target, bytes.bytes()).map_err(|error| files::reason(&error))?;
            Ok::<_, String>(Some(Stamp::of(&target)))
        };
        let name = file_name(&path);
        self.start_writing(format!("Saving {name}"), work, move |app, outcome| match outcome {
            Ok(Some(stamp)) => {
                app.settings.remember(&path);
                app.home = Home::at(path, stamp);
                app.editor.change(|document| document.mark_saved(Some(revision)));
                app.notify(format!("Saved {name}"));
                then(app);
            }
            Ok(None) => {
                let ask = Ask::new(
                    format!("{name} has changed on disk"),
                    ["Something else has written it since it was opened here."],
                );
                let ask = ask.choice("Save as…", |app| app.save_as(Box::new(|_| ())));
                app.open_dialog(ask.choice("Overwrite", |app| app.save_to(path, None, then)).cancel());
            }
            Err(reason) => {
                let lines = [
                    format!("{}.", capitalised(&reason)),
                    "The file on disk is as it was, and your changes are still here.".into(),
                ];
                app.open_dialog(
                    Ask::new(format!("{name} was not saved"), lines)
                        .choice("Save as…", |app| app.save_as(then))
                        .cancel(),
                );
            }
        });
    }

    /// Writes what `make` makes, each part to its own path.
    pub(super) fn write_files(
        &mut self,
        name: String,
        make: impl FnOnce(&Progress) -> Result<Vec<(PathBuf, Vec<u8>)>, String> + Send + 'static,
    ) {
        let write = |(path, bytes): &(PathBuf, Vec<u8>)| match files::write(path, bytes) {
            Ok(()) => Ok(file_name(path)),
            Err(error) => Err(format!("{}: {}", file_name(path), files::reason(&error))),
        };
        let home = self.home.file.clone();
        let work = move |progress: &Progress| {
            let parts = make(progress);
            let written = progress.check().map(|()| parts?.iter().map(write).collect::<Result<Vec<_>, _>>());
            (written, home.is_some_and(|(path, stamp)| Stamp::of(&path) != stamp))
        };
        self.start_writing(format!("Writing {name}"), work, move |app, (outcome, has_replaced_home)| {
            // An export over the document's own file leaves the document nowhere on disk.
            if has_replaced_home {
                app.editor.change(|document| document.mark_saved(None));
            }
            match outcome {
                Ok(Ok(names)) => app.notify(format!("Wrote {}", names.join(" and "))),
                Ok(Err(reason)) => app.open_dialog(Ask::notice(format!("{name} was not written"), [reason])),
                Err(Cancelled) => app.notify("Cancelled: nothing was written"),
            }
        });
    }
}
