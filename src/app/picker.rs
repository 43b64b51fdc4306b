//! Asking for a path: with the desktop's dialog, or where it has none, with a text field.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::time::{Duration, Instant};

use super::App;
use super::dialogs::{Ask, TypedPath};
use super::documents::file_name;

/// A missing dialog looks like Cancel, but comes back sooner than anyone could have clicked.
const TOO_QUICK: Duration = Duration::from_millis(350);

pub type WithPath = Box<dyn FnOnce(&mut App, PathBuf) + Send>;

impl App {
    pub(super) fn pick_to_read(&mut self, title: &'static str, then: impl FnOnce(&mut Self, PathBuf) + Send + 'static) {
        self.pick(title, None, Box::new(then));
    }

    /// A path with no extension gets that of `name`.
    pub(super) fn pick_to_write(
        &mut self,
        title: &'static str,
        name: String,
        then: impl FnOnce(&mut Self, PathBuf) + Send + 'static,
    ) {
        self.pick(title, Some(name), Box::new(then));
    }

    fn folder(&self) -> PathBuf {
        let recent = self.settings.recent.first().and_then(|path| path.parent()).map(Path::to_owned);
        recent.or_else(|| std::env::current_dir().ok()).unwrap_or_default()
    }

    fn pick(&mut self, title: &'static str, name: Option<String>, then: WithPath) {
        let folder = self.folder();
        if !self.surroundings.has_file_dialogs {
            let suggestion = folder.join(name.as_deref().unwrap_or_default());
            return self.open_dialog(TypedPath::new(
                title,
                &suggestion,
                Box::new(|app, path| app.picked(path, name, false, then)),
            ));
        }
        let dialog = rfd::AsyncFileDialog::new().set_title(title).set_directory(folder);
        // macOS wants the dialog made on this thread. It may be waited for on any.
        let answer: Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> = match &name {
            Some(name) => Box::pin(dialog.set_file_name(name).save_file()),
            None => Box::pin(dialog.pick_file()),
        };
        let asked = Instant::now();
        let wait = move |_: &_| (pollster::block_on(answer).map(|file| file.path().to_owned()), asked.elapsed());
        self.start("Choose a file in the other window", wait, move |app, answer| match answer {
            (Some(path), _) => app.picked(path, name, true, then),
            (None, waited) if waited < TOO_QUICK => {
                app.surroundings.has_file_dialogs = false;
                app.pick(title, name, then);
            }
            (None, _) => {}
        });
    }

    /// `is_confirmed` says that the dialog has already asked about replacing this very path.
    fn picked(&mut self, path: PathBuf, name: Option<String>, is_confirmed: bool, then: WithPath) {
        let Some(name) = name else { return then(self, path) };
        let completed = if path.extension().is_some() {
            path.clone()
        } else {
            path.with_extension(Path::new(&name).extension().unwrap_or_default())
        };
        if is_confirmed && completed == path { then(self, path) } else { self.confirm_replacing(completed, then) }
    }

    pub(super) fn confirm_replacing(&mut self, path: PathBuf, then: WithPath) {
        if !path.exists() {
            return then(self, path);
        }
        let ask = Ask::new(format!("Replace {}?", file_name(&path)), [format!("{} already exists.", path.display())]);
        self.open_dialog(ask.choice("Replace", |app| then(app, path)).cancel());
    }
}
