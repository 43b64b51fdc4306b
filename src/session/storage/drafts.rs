//! Keeping a draft of unsaved changes, and offering back those of a session that was killed.

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tr::tr;

use super::{Home, Incoming, Intake, Open, Snapshot};
use crate::editor::{Document, Revision};
use crate::files::recovery::Slot;
use crate::files::{self, Origin};
use crate::jobs::{Job, State, Workers, lock};
use crate::progress::Progress;
use crate::session::Question;
use crate::session::intent::Intent;
use crate::session::outbox::Outbox;
use crate::session::tasks::Kind;
use crate::shared::Shared;
use crate::words::counted;

/// How long after a failure the draft is tried again, unless an edit comes first.
const RETRY: Duration = Duration::from_secs(5);

#[derive(Debug, Clone, PartialEq)]
pub enum Recover {
    /// Offers the newest draft. The others wait until it is discarded, or for the next session.
    Offer,
    Take(Shared<Slot>),
    Discard(Shared<Slot>),
}

/// What should be on disk.
enum Wish {
    Draft(Snapshot, Option<Origin>),
    NoDraft,
}

struct Writer {
    folder: PathBuf,
    /// Made when it is first needed.
    slot: Option<Slot>,
}

/// Writes whatever is still to be drafted, from any thread. A signal handler holds one.
#[derive(Clone, Default)]
pub struct LastDraft {
    wish: Arc<Mutex<Option<Wish>>>,
    writer: Option<Arc<Mutex<Writer>>>,
    /// A recovered draft stays until this session has its own, or no need of one.
    superseded: Arc<Mutex<Option<Shared<Slot>>>>,
}

impl LastDraft {
    pub fn write(&self) -> io::Result<()> {
        let Some(writer) = &self.writer else { return Ok(()) };
        let mut writer = lock(writer);
        let Some(wish) = lock(&self.wish).take() else { return Ok(()) };
        if let Err(error) = writer.fulfil(&wish) {
            lock(&self.wish).get_or_insert(wish);
            return Err(error);
        }
        // A later wish may be the first that holds the recovered work.
        if lock(&self.wish).is_none() {
            lock(&self.superseded).take().inspect(|slot| slot.discard());
        }
        Ok(())
    }
}

impl Writer {
    fn fulfil(&mut self, wish: &Wish) -> io::Result<()> {
        let Wish::Draft(snapshot, origin) = wish else {
            self.slot.take().inspect(Slot::discard);
            return Ok(());
        };
        let slot = match self.slot.take() {
            // Its folder may have been cleared away.
            Some(slot) if self.folder.is_dir() => self.slot.insert(slot),
            _ => self.slot.insert(Slot::create(&self.folder)?),
        };
        slot.store(&snapshot.mazes, &snapshot.slides, origin.as_ref())
    }
}

pub struct Drafts {
    folder: Option<PathBuf>,
    shared: LastDraft,
    /// What the last wish was for. With none, it was for no draft.
    wished: Option<(Revision, Option<Origin>)>,
    recovered: Option<Shared<Slot>>,
    job: Option<Job<io::Result<()>>>,
    failure: Option<(String, Instant)>,
    is_due: bool,
}

impl Drafts {
    pub fn new(folder: Option<PathBuf>) -> Self {
        let writer = folder.clone().map(|folder| Arc::new(Mutex::new(Writer { folder, slot: None })));
        let shared = LastDraft { writer, ..LastDraft::default() };
        Self { folder, shared, wished: None, recovered: None, job: None, failure: None, is_due: false }
    }

    pub fn last_draft(&self) -> LastDraft {
        self.shared.clone()
    }

    pub fn failure(&self) -> Option<&str> {
        self.failure.as_ref().map(|(reason, _)| &**reason)
    }

    pub fn retry_in(&self) -> Option<Duration> {
        self.failure.as_ref().map(|(_, since)| RETRY.saturating_sub(since.elapsed()))
    }

    /// The document is about to be replaced, perhaps by one from `draft`.
    pub fn supersede(&mut self, draft: Option<Shared<Slot>>) {
        self.recovered = draft;
    }

    /// Brings the draft up to date. One write follows another at once, with the latest document.
    pub fn keep(&mut self, document: &Document, home: &Home, workers: &Workers) {
        self.wish_for(document, home, !home.has_saved(document));
        match self.job.as_ref().map(Job::poll) {
            Some(State::Running) => return,
            Some(State::Done(outcome)) => {
                self.failure = outcome.err().map(|error| (files::reason(&error), Instant::now()))
            }
            Some(State::Crashed) => self.failure = Some((tr!("something went wrong inside Turnwise"), Instant::now())),
            None => {}
        }
        self.job = None;
        if std::mem::take(&mut self.is_due) || self.retry_in() == Some(Duration::ZERO) {
            let shared = self.shared.clone();
            self.job = Some(workers.spawn(move |_| shared.write()));
        }
    }

    pub fn close(&mut self, document: &Document, home: &Home) {
        self.wish_for(document, home, home.is_at_risk(document));
        // There is no window left to say that it failed.
        let _ = self.shared.write();
    }

    fn wish_for(&mut self, document: &Document, home: &Home, needs_draft: bool) {
        let wished = needs_draft.then(|| (document.revision(), home.file().cloned()));
        if wished == self.wished {
            return;
        }
        let wish = wished.clone().map_or(Wish::NoDraft, |(_, origin)| Wish::Draft(Snapshot::of(document), origin));
        *lock(&self.shared.wish) = Some(wish);
        if let Some(recovered) = self.recovered.take() {
            *lock(&self.shared.superseded) = Some(recovered);
        }
        self.wished = wished;
        self.is_due = true;
    }

    pub(in crate::session) fn apply(&self, intent: Recover, out: &mut Outbox) {
        match intent {
            Recover::Offer => {
                let newest = self.folder.as_deref().and_then(|folder| Slot::orphans(folder).pop());
                newest.into_iter().for_each(|slot| out.ask(offer(Shared::new(slot))));
            }
            Recover::Take(slot) => {
                out.start(Kind::Plain, tr!("Recovering"), move |progress| Ok(recovered(slot, progress)))
            }
            Recover::Discard(slot) => {
                slot.discard();
                out.then(Recover::Offer);
            }
        }
    }
}

fn offer(slot: Shared<Slot>) -> Question {
    let name = slot.origin().map_or_else(|| tr!("a document that was never saved"), |(path, _)| files::name(&path));
    let age = slot.written().and_then(|time| time.elapsed().ok()).unwrap_or_default();
    let when = match age.as_secs() as usize / 60 {
        0 => tr!("a moment"),
        minutes @ 1..120 => counted(minutes, "minute"),
        minutes @ 120..2880 => counted(minutes / 60, "hour"),
        minutes => counted(minutes / 1440, "day"),
    };
    Question::new(
        tr!("Recover unsaved work?"),
        [tr!("Turnwise stopped {when} ago with changes to {name}.", when, name)],
    )
    .choice(tr!("Recover"), Recover::Take(slot.clone()))
    .choice(tr!("Discard"), Recover::Discard(slot))
    .or(tr!("Later"))
}

fn recovered(slot: Shared<Slot>, progress: &Progress) -> Intent {
    let file = slot.origin();
    let name = file.as_ref().map_or_else(|| tr!("Recovered"), |(path, _)| files::name(path));
    match slot.load(progress).and_then(|(mazes, slides)| Incoming::new(name, mazes, &slides)) {
        Ok(incoming) => {
            let incoming = Incoming { file, is_saved: false, draft: Some(slot), ..incoming };
            Open::Arrived(Shared::new(incoming), Intake::Replace).into()
        }
        Err(reason) => Question::notice(tr!("The draft cannot be read"), reason).into(),
    }
}
