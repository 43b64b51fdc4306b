//! The open document and what the user is doing with it, with no window. Intents go in, and effects
//! come out. Each part has its own state and its own intents; [`Session::apply`] only routes.

pub mod activity;
mod changes;
pub mod intent;
mod outbox;
mod results;
mod scene;
mod shown;
mod storage;
mod tasks;
#[cfg(test)]
pub mod tests;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

pub use changes::Measure;
pub use outbox::{Effect, Question};
pub use results::{Layout, Results, advice};
pub use shown::Shown;
pub use storage::{
    EXAMPLES, Home, Incoming, Intake, LECTURE, LastDraft, Pick, PickMode, Product, Snapshot, Source, Unreadable,
};
pub use tasks::Task;
use tr::tr;

use crate::editor::{Document, Editor};
use crate::files::settings::Settings;
use crate::jobs::Workers;
use crate::judge::Judge;
use crate::maze::Maze;
use crate::shared::Shared;
use activity::{Activity, Clicker, Stage, Testing, Verdicts};
use changes::Aims;
use intent::{Arrange, Draw, Intent, Recover};
use outbox::Outbox;
use storage::{Drafts, Preferences};

/// Where a session keeps things between runs. Tests give it a folder of their own.
#[derive(Debug, Clone, Default)]
pub struct Places {
    pub settings_file: Option<PathBuf>,
    pub drafts_folder: Option<PathBuf>,
}

pub struct Session {
    open: OpenDocument,
    drafts: Drafts,
    preferences: Preferences,
    outbox: Outbox,
    /// Intents that wait for a long edit to end, so that none is dropped and none overtakes it.
    waiting: VecDeque<Intent>,
}

/// All that belongs to one document, and so ends with it.
struct OpenDocument {
    editor: Editor,
    home: Home,
    aims: Aims,
    verdicts: Verdicts,
    testing: Testing,
    activity: Activity,
    clicker: Clicker,
    shown: Shown,
    results: Results,
}

impl OpenDocument {
    fn new(incoming: &Incoming) -> Self {
        let mut editor = Editor::new(Document::new(incoming.mazes.clone(), incoming.slides.clone()));
        editor.tool = incoming.tool.unwrap_or(editor.tool);
        Self {
            home: Home::new(incoming, editor.document().revision()),
            aims: Aims::new(incoming.judge),
            verdicts: Verdicts::default(),
            testing: Testing::default(),
            activity: Activity::Drawing,
            clicker: Clicker::default(),
            shown: Shown::new(&editor),
            results: Results::default(),
            editor,
        }
    }

    fn stage(&mut self) -> Stage<'_> {
        let Self { editor, activity, shown, results, verdicts, .. } = self;
        Stage { editor, activity, shown, results, verdicts }
    }
}

impl Session {
    /// Begins on the tour, and offers any work that a killed session left.
    pub fn new(workers: Workers, places: Places, settings: Settings) -> Self {
        let mut session = Self {
            open: OpenDocument::new(&storage::example(0)),
            drafts: Drafts::new(places.drafts_folder),
            preferences: Preferences::new(places.settings_file, settings),
            outbox: Outbox::new(workers),
            waiting: VecDeque::new(),
        };
        session.apply(Recover::Offer);
        session
    }

    pub fn apply(&mut self, intent: impl Into<Intent>) {
        let intent = intent.into();
        if intent.interrupts_clicker() {
            self.open.clicker.forget();
        }
        self.accept(intent);
        self.start_due_work();
    }

    /// Takes in what workers have finished. Returns when to call again if nothing happens until then.
    pub fn poll(&mut self) -> Option<Duration> {
        // What has waited for an edit comes after that edit's outcome, and before any other.
        let (edited, others) = self.outbox.tasks.take_outcomes();
        let waiting = std::mem::take(&mut self.waiting);
        for intent in edited.into_iter().chain(waiting).chain(others) {
            self.accept(intent);
        }
        if let Some(cause) = self.workers().take_crash() {
            let line = tr!("Something went wrong inside Turnwise ({cause}). Your document is unharmed.", cause);
            self.outbox.ask(Question::notice(tr!("That did not work"), line));
        }
        self.start_due_work();
        self.drafts.retry_in()
    }

    /// Gives a small maze's routes a moment to arrive, since a frame without them would flicker.
    pub fn await_quick_results(&mut self) {
        self.open.results.await_quick(self.open.editor.maze());
        self.start_due_work();
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.outbox.take_effects()
    }

    /// Sees edits and writes through, and leaves a draft of any work that was not given up.
    pub fn shut_down(&mut self) {
        self.apply(Draw::Release);
        while self.outbox.tasks.wait_for_essential() {
            self.poll();
        }
        self.drafts.close(self.open.editor.document(), &self.open.home);
        self.preferences.close();
    }

    fn accept(&mut self, intent: Intent) {
        let mut queue = VecDeque::from([intent]);
        while let Some(intent) = queue.pop_front() {
            let is_held = self.outbox.tasks.is_editing() || !self.waiting.is_empty();
            if is_held && !intent.may_overtake() {
                self.waiting.push_back(intent);
            } else if self.open.editor.is_dragging() && intent.ends_gesture() {
                queue.push_front(intent);
                queue.push_front(Draw::Release.into());
            } else {
                self.route(intent);
                self.open.stage().follow_document();
                self.outbox.take_intents().into_iter().rev().for_each(|next| queue.push_front(next));
            }
        }
    }

    fn route(&mut self, intent: Intent) {
        let Self { open, outbox: out, .. } = self;
        let judge = open.aims.judge(open.editor.document());
        match intent {
            Intent::Draw(intent) => intent.apply(&mut open.editor, out),
            Intent::Arrange(intent) => intent.apply(&mut open.editor, &mut open.shown.picked, out),
            Intent::Clip(intent) => intent.apply(&open.editor, judge, out),
            Intent::Design(intent) => open.aims.apply(intent, &open.editor, &open.results, out),
            Intent::EditSlides(intent) => intent.apply(open.stage(), out),
            Intent::Show(intent) => open.shown.apply(intent),
            Intent::Switch(intent) => intent.apply(open.stage(), out),
            Intent::Play(intent) => intent.apply(open.stage()),
            Intent::Go(intent) => intent.apply(open.stage()),
            Intent::Present(intent) => intent.apply(open.stage()),
            Intent::Page(page) => {
                let OpenDocument { editor, activity, shown, results, verdicts, clicker, .. } = open;
                clicker.press(page, Stage { editor, activity, shown, results, verdicts }, out);
            }
            Intent::Check(intent) => open.verdicts.apply(intent, open.editor.document(), judge, out),
            Intent::Test(intent) => open.testing.apply(intent, &mut open.editor, &open.activity, judge, out),
            Intent::Save(intent) => open.home.apply(intent, open.editor.document(), out),
            Intent::Open(intent) => intent.apply(&mut open.editor, &mut open.home, out),
            Intent::Export(intent) => intent.apply(&open.home, out),
            Intent::Picked(intent) => intent.apply(out),
            Intent::Recover(intent) => self.drafts.apply(intent, out),
            Intent::Prefer(intent) => self.preferences.apply(intent),
            Intent::Replace(incoming) => {
                out.tasks.cancel_those_of_the_document();
                self.drafts.supersede(incoming.draft.clone());
                *open = OpenDocument::new(&incoming);
                out.effect(Effect::Replaced);
            }
            Intent::For(maze, intent) => {
                let current = open.editor.document().id();
                if maze == current {
                    out.then(*intent);
                } else if open.editor.document().position(maze).is_some() {
                    out.then(Intent::All(vec![Arrange::Select(maze).into(), *intent, Arrange::Select(current).into()]));
                }
            }
            Intent::Cancel => out.cancel_task(),
            Intent::Tell(effect) => out.effect(effect),
            Intent::All(intents) => intents.into_iter().for_each(|intent| out.then(intent)),
        }
    }

    /// Puts workers on whatever is out of date.
    fn start_due_work(&mut self) {
        let OpenDocument { editor, home, aims, verdicts, activity, shown, results, .. } = &mut self.open;
        if let Activity::Reviewing(clock) = activity {
            verdicts.walk_to(editor.document(), clock.step);
        }
        for intent in home.resume(&mut self.outbox) {
            self.waiting.push_back(intent);
            self.outbox.workers().wake();
        }
        let workers = self.outbox.workers();
        results.request(editor, activity, shown, aims, workers);
        self.drafts.keep(editor.document(), home, workers);
        self.preferences.keep(workers);
    }
}

/// What a view may look at.
impl Session {
    pub const fn editor(&self) -> &Editor {
        &self.open.editor
    }

    pub const fn document(&self) -> &Document {
        self.open.editor.document()
    }

    pub fn maze(&self) -> &Shared<Maze> {
        self.open.editor.maze()
    }

    pub const fn home(&self) -> &Home {
        &self.open.home
    }

    pub fn is_saved(&self) -> bool {
        self.open.home.has_saved(self.document())
    }

    pub const fn activity(&self) -> &Activity {
        &self.open.activity
    }

    pub const fn shown(&self) -> &Shown {
        &self.open.shown
    }

    pub const fn results(&self) -> &Results {
        &self.open.results
    }

    pub const fn verdicts(&self) -> &Verdicts {
        &self.open.verdicts
    }

    pub const fn testing(&self) -> &Testing {
        &self.open.testing
    }

    pub const fn aims(&self) -> &Aims {
        &self.open.aims
    }

    /// The judge that the user aims at, or else the one that suits the maze.
    pub fn judge(&self) -> Judge {
        self.open.aims.judge(self.document())
    }

    pub const fn settings(&self) -> &Settings {
        self.preferences.settings()
    }

    /// The work that Cancel would stop.
    pub fn task(&self) -> Option<&Task> {
        self.outbox.tasks.latest()
    }

    /// Whether intents are waiting their turn, so that the document does not show them yet.
    pub fn is_behind(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Whether one of those will change the activity, and so what a key means.
    pub fn is_about_to_switch(&self) -> bool {
        self.waiting.iter().any(|intent| matches!(intent, Intent::Switch(_) | Intent::Present(_)))
    }

    /// Why there is no draft of the unsaved work, for as long as that is so.
    pub fn draft_failure(&self) -> Option<&str> {
        self.drafts.failure()
    }

    pub fn last_draft(&self) -> LastDraft {
        self.drafts.last_draft()
    }

    pub const fn workers(&self) -> &Workers {
        self.outbox.workers()
    }
}
