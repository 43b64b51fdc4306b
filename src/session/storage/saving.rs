//! The document's own file. A save writes a snapshot while one draws on, and saves take turns.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use tr::tr;

use super::{Incoming, Pick, Prefer};
use crate::editor::{Document, Revision};
use crate::files::{self, Origin, Stamp};
use crate::format::{self, SavedSlide};
use crate::maze::Maze;
use crate::progress::{Cancelled, Progress};
use crate::session::intent::Intent;
use crate::session::outbox::Outbox;
use crate::session::tasks::Kind;
use crate::session::{Effect, Question};
use crate::shared::Shared;
use crate::words::capitalised;

/// What is to follow a save that works.
pub type Then = Option<Box<Intent>>;

#[derive(Debug, Clone, PartialEq)]
pub enum Save {
    Now(Then),
    As(Then),
    /// Over whatever is there.
    To(PathBuf, Then),
    Done {
        file: Origin,
        revision: Revision,
    },
    /// Goes on to the intent once any unsaved changes are saved or given up.
    Before(Box<Intent>),
    Quit,
    /// Calls off a quit that waits for an export, since that has failed.
    Stay,
    /// Closes the window with no draft left behind.
    Leave,
    /// Something else, such as an export, has written this file.
    Overwritten(PathBuf),
}

/// The document at one moment, for a worker to write.
#[derive(Clone)]
pub struct Snapshot {
    pub mazes: Vec<Shared<Maze>>,
    pub slides: Vec<SavedSlide>,
    pub revision: Revision,
}

impl Snapshot {
    pub fn of(document: &Document) -> Self {
        let slides =
            document.slides().iter().filter_map(|(maze, slide)| Some(slide.to_saved(document.position(*maze)?)));
        Self { mazes: document.mazes().cloned().collect(), slides: slides.collect(), revision: document.revision() }
    }
}

struct Request {
    snapshot: Snapshot,
    path: PathBuf,
    /// Whether the user has agreed to replace what is there.
    may_overwrite: bool,
    then: Then,
}

/// Where the document came from, and how much of it is there.
pub struct Home {
    pub name: String,
    /// What the reader said about the last file.
    pub warnings: Vec<String>,
    file: Option<Origin>,
    /// Where the saved revision is: in that file, or in the one of another format that it was read from.
    copy: Option<PathBuf>,
    saved: Option<Revision>,
    queue: VecDeque<Request>,
    /// The file that the last save was for, though it may not have ended.
    latest_target: Option<PathBuf>,
    after_saves: Vec<Intent>,
    is_quitting: bool,
    is_given_up: bool,
}

impl Home {
    pub(in crate::session) fn new(incoming: &Incoming, revision: Revision) -> Self {
        Self {
            name: incoming.name.clone(),
            warnings: incoming.warnings.clone(),
            file: incoming.file.clone(),
            copy: incoming.path.clone(),
            saved: incoming.is_saved.then_some(revision),
            queue: VecDeque::new(),
            latest_target: None,
            after_saves: Vec::new(),
            is_quitting: false,
            is_given_up: false,
        }
    }

    /// The name without its extension, for the files that are made from it.
    pub fn stem(&self) -> String {
        let name = Path::new(&self.name);
        let stem = if super::picking::has_known_extension(name) { name.file_stem() } else { None };
        stem.map_or_else(|| self.name.clone(), |stem| stem.to_string_lossy().into_owned())
    }

    pub const fn file(&self) -> Option<&Origin> {
        self.file.as_ref()
    }

    pub fn has_saved(&self, document: &Document) -> bool {
        self.saved == Some(document.revision())
    }

    /// Whether ending now would lose work that the user has not given up.
    pub(super) fn is_at_risk(&self, document: &Document) -> bool {
        !self.is_given_up && (!self.has_saved(document) || self.has_lost_its_file())
    }

    fn has_lost_its_file(&self) -> bool {
        self.copy.as_ref().is_some_and(|path| !path.exists())
    }

    pub(super) fn is_saving(&self, out: &Outbox) -> bool {
        out.tasks.has(Kind::Saving) || !self.queue.is_empty()
    }

    pub(in crate::session) fn apply(&mut self, intent: Save, document: &Document, out: &mut Outbox) {
        match intent {
            Save::Now(then) => match self.target(out) {
                Some(path) => {
                    self.enqueue(Request { snapshot: Snapshot::of(document), path, may_overwrite: false, then })
                }
                None => out.then(Save::As(then)),
            },
            Save::As(then) => out.effect(Effect::Pick(Pick::save_as(&self.stem(), then))),
            Save::To(path, then) => {
                self.enqueue(Request { snapshot: Snapshot::of(document), path, may_overwrite: true, then })
            }
            Save::Done { file, revision } => {
                self.name = files::name(&file.0);
                self.saved = Some(revision);
                out.notify(tr!("Saved {name}", name = self.name));
                out.then(Prefer::Recent(file.0.clone()));
                self.copy = Some(file.0.clone());
                self.file = Some(file);
            }
            Save::Before(next) if self.is_saving(out) => self.after_saves.push(Save::Before(next).into()),
            Save::Before(next) if self.is_at_risk(document) => out.ask(self.question_before(next).or_cancel()),
            Save::Before(next) => out.then(*next),
            Save::Quit if out.tasks.has(Kind::Exporting) => self.is_quitting = true,
            Save::Stay => self.is_quitting = false,
            Save::Quit => out.then(Save::Before(Box::new(Save::Leave.into()))),
            Save::Leave => {
                self.is_given_up = true;
                out.effect(Effect::Close);
            }
            Save::Overwritten(path) => {
                if self.copy.as_ref().is_some_and(|own| same_file::is_same_file(own, &path).unwrap_or(false)) {
                    self.saved = None;
                }
            }
        }
    }

    fn target(&self, out: &Outbox) -> Option<PathBuf> {
        if self.is_saving(out) {
            return self.latest_target.clone();
        }
        self.file.as_ref().map(|(path, _)| path.clone())
    }

    fn enqueue(&mut self, mut request: Request) {
        request.path = std::path::absolute(&request.path).unwrap_or(request.path);
        self.latest_target = Some(request.path.clone());
        self.queue.push_back(request);
    }

    /// Starts the next save when the last has ended. After them all, returns what has waited for them.
    pub(in crate::session) fn resume(&mut self, out: &mut Outbox) -> Vec<Intent> {
        if !out.tasks.has(Kind::Exporting) && std::mem::take(&mut self.is_quitting) {
            self.after_saves.push(Save::Quit.into());
        }
        if out.tasks.has(Kind::Saving) {
            return Vec::new();
        }
        let Some(request) = self.queue.pop_front() else { return std::mem::take(&mut self.after_saves) };
        let known = self.file.as_ref().and_then(|(_, stamp)| *stamp);
        let label = tr!("Saving {name}", name = files::name(&request.path));
        out.start(Kind::Saving, label, move |progress| request.write(known, progress));
        Vec::new()
    }

    pub(super) fn question_before(&self, next: Box<Intent>) -> Question {
        let line = if self.has_lost_its_file() {
            tr!("Its file is no longer on disk, so this is the only copy.")
        } else {
            tr!("They will be lost otherwise.")
        };
        // One may draw on during the save, so the question is put again after it.
        let save_first = Save::Now(Some(Box::new(Save::Before(next.clone()).into())));
        Question::new(tr!("Save the changes to {name}?", name = self.name), [line])
            .choice(tr!("Save"), save_first)
            .choice(tr!("Don't save"), *next)
    }
}

impl Request {
    /// `known` is the file's state when it was last read or written here.
    fn write(self, known: Option<Stamp>, progress: &Progress) -> Result<Intent, Cancelled> {
        let Self { snapshot, path, may_overwrite, then } = self;
        let name = files::name(&path);
        let mazes: Vec<&Maze> = snapshot.mazes.iter().map(|maze| &**maze).collect();
        let bytes = format::save(&mazes, &snapshot.slides, progress)?;
        if !may_overwrite && Stamp::of(&path).is_some_and(|found| known != Some(found)) {
            let line = tr!("Something else has written it since it was opened here.");
            let question = Question::new(tr!("{name} has changed on disk", name), [line]);
            let question = question.choice(tr!("Save as…"), Save::As(then.clone()));
            return Ok(question.choice(tr!("Overwrite"), Save::To(path, then)).or_cancel().into());
        }
        if let Err(error) = files::write(&path, &bytes) {
            let lines = [capitalised(&files::reason(&error)), tr!("Your changes are still here.")];
            let question = Question::new(tr!("{name} was not saved", name), lines);
            return Ok(question.choice(tr!("Save as…"), Save::As(then)).or_cancel().into());
        }
        let stamp = Stamp::of(&path);
        let done = Save::Done { file: (path, stamp), revision: snapshot.revision };
        Ok(Intent::All(std::iter::once(done.into()).chain(then.map(|next| *next)).collect()))
    }
}
