//! The open document and what the user is doing with it, with no window. Intents go in, and effects
//! come out. Each part has its own state and carries out its own intents; [`Session::apply`] only routes.

pub mod activity;
mod changes;
mod chosen_judges;
pub mod intent;
mod layout;
mod new_maze;
mod on_show;
mod outbox;
mod results;
mod storage;
mod tasks;
#[cfg(test)]
pub mod tests;
mod view_state;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

pub use layout::Layout;
pub use results::{Checkup, Fault, FaultyMazes, Results, Sample, advice};
pub use storage::{DocumentFile, DraftWriter, EXAMPLES, LECTURE, PUZZLES, Snapshot};
pub use tasks::Task;
use tr::tr;
pub use view_state::{ViewState, is_corn_field};

use crate::base::shared::Shared;
use crate::editor::jobs::Workers;
use crate::editor::settings::Settings;
use crate::editor::{Document, Editor, MazeId};
use crate::judge::Judge;
use crate::maze::Maze;
use crate::solve::Puzzle;
use crate::teach::talk::Slide;
use activity::{Activity, Clicker, Experiments, PausedWalks, Stage, Testing, Verdicts};
use changes::{MazeTargets, SlideMazes};
use intent::{
    Arrange, ByHand, Draw, Effect, Finished, Incoming, Intent, Question, Recover, StepThrough, Switch, Timing, Trace,
};
use outbox::Outbox;
use results::Needs;
use storage::{Drafts, Judges, Preferences};
use tasks::QueuedIntent;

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
    judges: Judges,
    outbox: Outbox,
    /// What waits for a long edit to end, so that nothing is dropped and nothing overtakes it.
    waiting: VecDeque<QueuedIntent>,
}

/// All that belongs to one document, and so ends with it.
struct OpenDocument {
    editor: Editor,
    experiments: Experiments,
    document_file: DocumentFile,
    targets: MazeTargets,
    slide_mazes: SlideMazes,
    verdicts: Verdicts,
    testing: Testing,
    activity: Activity,
    clicker: Clicker,
    walks: PausedWalks,
    view: ViewState,
    results: Results,
    faulty_mazes: FaultyMazes,
}

impl OpenDocument {
    fn new(incoming: &Incoming) -> Self {
        let document = Document::new(incoming.mazes.clone(), incoming.slides.clone());
        let mut editor = Editor::new(document.with_underlay(incoming.underlay.clone()));
        editor.take_tool(incoming.tool.unwrap_or(editor.tool));
        Self {
            document_file: DocumentFile::new(incoming, editor.document().revision()),
            targets: MazeTargets::new(incoming.judge),
            experiments: Experiments::default(),
            slide_mazes: SlideMazes::default(),
            verdicts: Verdicts::default(),
            testing: Testing::default(),
            activity: Activity::Drawing,
            clicker: Clicker::default(),
            walks: PausedWalks::new(),
            view: ViewState::new(editor.document().current_id(), editor.maze()),
            results: Results::default(),
            faulty_mazes: FaultyMazes::default(),
            editor,
        }
    }

    /// The editor whose maze is on show.
    fn editor_on_stage(&self) -> &Editor {
        self.experiments.editor().unwrap_or(&self.editor)
    }

    /// The editor that drawing goes to. During a talk, that is never the document's.
    fn drawing_editor(&mut self) -> &mut Editor {
        match self.activity {
            Activity::Presenting(_) => self.experiments.begin(self.editor.document(), &self.view),
            _ => &mut self.editor,
        }
    }

    /// Lets `change` switch the activity or the slide, and then turns to the maze that it has put on show.
    fn change_stage(&mut self, change: impl FnOnce(Stage, &mut Clicker)) {
        let Self { editor, experiments, activity, view, results, walks, verdicts, clicker, .. } = self;
        let before = std::mem::discriminant(activity.on_stage());
        let has_verdict = verdicts.of(editor.document()).is_some();
        change(Stage { editor, experiments, activity, view, results, walks, has_verdict }, clicker);
        if view.maze != editor.document().current_id() {
            editor.turn_to(view.maze);
        }
        // The exits of a sign are not offered in the next activity.
        if std::mem::discriminant(activity.on_stage()) != before {
            editor.focus.approach = None;
        }
    }

    /// Brings the activity and the view in line with the document. It runs after every intent.
    fn follow_document(&mut self) {
        let Self { editor, experiments, activity, view, results, walks, .. } = self;
        Stage { editor, experiments, activity, view, results, walks, has_verdict: false }.follow_document();
        self.slide_mazes.follow(self.editor.document());
    }

    /// Hands finished work to the part that asked for it.
    fn take_in(&mut self, finished: Finished, out: &mut Outbox) {
        match finished {
            Finished::Edit(edit) => edit.commit(self.drawing_editor()),
            Finished::Sort(entries) => self.editor.change(|document| document.arrange(tr!("Sort"), entries)),
            Finished::Check(checked) => self.verdicts.take_in(checked, out),
            Finished::Test(trials, judge) => self.testing.take_in(trials, judge, &self.activity, out),
            Finished::Save { file, revision } => self.document_file.note_save(file, revision, out),
            Finished::Export(path) => self.document_file.note_export(&path),
            Finished::FailedExport => self.document_file.cancel_quit(),
            Finished::Read(incoming, mode) => {
                storage::take_in(incoming, mode, &mut self.editor, &mut self.document_file, out);
            }
        }
    }

    /// A search and a wrong answer are stepped through with the same controls.
    fn step_through(&mut self, intent: StepThrough) {
        match self.activity.on_stage_mut() {
            Activity::Playback(playback) => {
                playback.apply(intent, &self.results);
                self.view.algorithm = playback.run.algorithm;
            }
            Activity::Reviewing(clock) => {
                intent.move_clock(clock, self.verdicts.of(self.editor.document()).map(|checked| checked.moves()));
            }
            _ => {}
        }
    }
}

impl Session {
    /// Begins on the tour, and offers any work that a killed session left.
    pub fn new(workers: Workers, places: Places, settings: Settings) -> Self {
        let open = OpenDocument::new(&storage::example(0));
        let mut session = Self {
            drafts: Drafts::new(places.drafts_folder),
            preferences: Preferences::new(places.settings_file, settings),
            judges: Judges::default(),
            outbox: Outbox::new(workers, open.editor.document().document_id()),
            open,
            waiting: VecDeque::new(),
        };
        session.apply(Recover::Offer);
        session
    }

    pub fn apply(&mut self, intent: impl Into<Intent>) {
        let intent = intent.into();
        if !intent.keeps_page_history() {
            self.open.clicker.forget();
        }
        self.accept(QueuedIntent::new(intent));
        self.start_due_work();
    }

    /// Takes in what workers have finished. Returns when to call again if nothing happens until then.
    pub fn poll(&mut self) -> Option<Duration> {
        // The order matters: the finished edit, then the intents that waited for it, and then other finished work.
        let (edited, others) = self.outbox.tasks.take_finished();
        let waiting = std::mem::take(&mut self.waiting);
        for queued in edited.into_iter().chain(waiting).chain(others) {
            self.accept(queued);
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
        let maze = self.maze().clone();
        self.open.results.await_quick(&maze);
        self.start_due_work();
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.outbox.take_effects()
    }

    /// Waits for edits and writes to end, and leaves a draft of any work that was not given up.
    pub fn shut_down(&mut self) {
        self.apply(Draw::Release);
        while self.outbox.tasks.wait_for_essential() {
            self.poll();
        }
        self.drafts.close(self.open.editor.document(), &self.open.document_file);
        self.preferences.close();
    }

    /// Carries out an intent, and all that follows from it, each when its [`Timing`] allows.
    fn accept(&mut self, first: QueuedIntent) {
        // The last is taken first, so what follows from an intent comes before whatever stood behind it.
        let mut stack = vec![first];
        while let Some(queued) = stack.pop() {
            if let Intent::All(intents) = queued.intent {
                let begun_for = queued.begun_for;
                stack.extend(intents.into_iter().rev().map(|intent| QueuedIntent { intent, begun_for }));
                continue;
            }
            if queued.is_out_of_date(self.outbox.document) {
                continue;
            }
            if self.must_wait(&queued.intent) {
                self.waiting.push_back(queued);
                continue;
            }
            if self.editor().is_dragging() && queued.intent.timing() == Timing::AfterStroke {
                stack.push(queued);
                stack.push(QueuedIntent::new(Draw::Release));
                continue;
            }
            self.route(queued.intent);
            self.open.follow_document();
            stack.extend(self.outbox.take_follow_ups().into_iter().rev().map(QueuedIntent::new));
        }
    }

    fn must_wait(&self, intent: &Intent) -> bool {
        // Replacing the document would drop the saves that are queued for it.
        if matches!(intent, Intent::Replace(_)) && self.file().is_saving(&self.outbox) {
            return true;
        }
        let has_work_ahead = self.outbox.tasks.is_editing() || !self.waiting.is_empty();
        has_work_ahead && intent.timing() != Timing::AtOnce
    }

    /// Hands an intent to its part, which gets only what it needs.
    fn route(&mut self, intent: Intent) {
        let judge = self.judge();
        let Self { open, outbox: out, .. } = self;
        match intent {
            // During a walk, Undo takes back a move and not an edit.
            Intent::Draw(Draw::Undo) if open.activity.walk().is_some() => out.then(ByHand::Back),
            Intent::Draw(Draw::Redo) if open.activity.walk().is_some() => out.then(ByHand::Redo),
            Intent::Draw(intent) => {
                let zoom = open.view.chosen.zoom;
                intent.apply(open.drawing_editor(), zoom, out);
            }
            Intent::Trace(intent) => intent.apply(&mut open.editor, &mut open.view, out),
            Intent::Arrange(intent) if open.activity.is_play() => {
                if let Some(intent) = intent.among_puzzles(open.editor.document(), out) {
                    intent.apply(&mut open.editor, &mut open.view, out);
                }
            }
            Intent::Arrange(intent) => intent.apply(&mut open.editor, &mut open.view, out),
            Intent::Clip(intent) => intent.apply(&open.editor, judge, out),
            Intent::Design(intent) => open.targets.apply(intent, &open.editor, &open.results, out),
            // A slide can show only a maze of the document.
            Intent::EditSlides(_) if open.experiments.has_changed_maze() => {
                out.notify(tr!("This is an experiment. You can keep it after the talk"))
            }
            Intent::EditSlides(intent) => {
                let speed = self.activity().playback().and_then(|playback| playback.clock.chosen_speed());
                let shown = Slide { speed, ..Slide::of(self.on_show()) };
                let OpenDocument { editor, view, slide_mazes, .. } = &mut self.open;
                intent.apply(editor, shown, view, slide_mazes, &mut self.outbox);
            }
            Intent::Show(intent) => open.view.apply(intent),
            Intent::Switch(intent) => open.change_stage(|stage, _| intent.apply(stage, out)),
            Intent::Present(intent) => open.change_stage(|stage, _| intent.apply(stage, out)),
            Intent::PageKey(page) => open.change_stage(|stage, clicker| clicker.press(page, stage, out)),
            Intent::StepThrough(intent) => open.step_through(intent),
            Intent::ByHand(intent) => {
                if let Activity::Walking(walk) = open.activity.on_stage_mut() {
                    intent.apply(walk, &open.results, out);
                }
            }
            Intent::Check(intent) => open.verdicts.apply(intent, open.editor.document(), judge, out),
            Intent::Test(intent) => open.testing.apply(intent, &mut open.editor, judge, out),
            Intent::Save(intent) => open.document_file.apply(intent, open.editor.document(), out),
            Intent::Open(intent) => intent.apply(&mut open.editor, &mut open.document_file, judge, out),
            Intent::Export(intent) => intent.apply(open.editor.document(), &open.document_file, out),
            Intent::Picked(intent) => intent.apply(&open.document_file, out),
            Intent::Recover(intent) => self.drafts.apply(intent, out),
            Intent::Prefer(intent) => self.preferences.apply(intent),
            Intent::ChooseProblem(intent) => self.judges.apply(intent, out),
            Intent::Finished(finished) => open.take_in(finished, out),
            Intent::Replace(incoming) => {
                out.tasks.cancel_checks_and_tests();
                self.drafts.supersede(incoming.draft.clone());
                *open = OpenDocument::new(&incoming);
                out.document = open.editor.document().document_id();
                out.effect(Effect::Replaced);
                if incoming.starts_playing {
                    out.then(Switch::Walk);
                }
                if incoming.underlay.is_some() {
                    out.then(Trace::Begin);
                }
            }
            Intent::ForMaze(maze, intent) => {
                let current = open.editor.document().current_id();
                if maze == current {
                    out.then(*intent);
                } else if open.editor.document().position(maze).is_some() {
                    // Intents act on the current maze, so turn to that one and back.
                    out.then(Intent::All(vec![Arrange::Select(maze).into(), *intent, Arrange::Select(current).into()]));
                }
            }
            Intent::ForDocument(document, intent) if document == out.document => out.then(*intent),
            Intent::ForDocument(..) => out.notify(tr!("That document is no longer open")),
            Intent::Cancel => out.cancel_task(),
            Intent::Tell(effect) => out.effect(effect),
            Intent::All(_) => unreachable!("`accept` hands its intents over one at a time"),
        }
    }

    /// Puts workers on whatever is out of date.
    fn start_due_work(&mut self) {
        let on_show = self.on_show();
        let OpenDocument {
            editor,
            experiments,
            document_file,
            targets,
            verdicts,
            activity,
            view,
            results,
            faulty_mazes,
            ..
        } = &mut self.open;
        if let Activity::Reviewing(clock) = activity {
            verdicts.walk_to(editor.document(), clock.step);
        }
        for intent in document_file.start_next_save(&mut self.outbox) {
            self.waiting.push_back(QueuedIntent::new(intent));
            // Only the next poll takes these up, so make sure that there is one.
            self.outbox.workers().wake();
        }
        let on_stage = experiments.editor().unwrap_or(editor);
        let needs = Needs {
            maze_id: editor.document().current_id(),
            maze: on_stage.maze(),
            on_show,
            wants_measures: view.measures,
            is_dragging: on_stage.is_dragging(),
            walker: activity.walk().filter(|walk| !walk.has_arrived()).map(|walk| walk.position()),
            locked_route: on_stage.maze().locked_route().cloned(),
            lane: on_stage.focus.lane(),
            judge: targets.chosen_judge(editor.document()),
        };
        let workers = self.outbox.workers();
        results.request(&needs, workers);
        self.drafts.keep_up_to_date(editor.document(), document_file, workers);
        faulty_mazes.request(editor.document(), &targets.judges, workers);
        self.preferences.keep_up_to_date(workers);
    }
}

/// What a view may look at.
impl Session {
    /// During an experiment, its maze and its history are not those of [`Self::document`].
    pub fn editor(&self) -> &Editor {
        self.open.editor_on_stage()
    }

    pub const fn experiments(&self) -> &Experiments {
        &self.open.experiments
    }

    pub const fn document(&self) -> &Document {
        self.open.editor.document()
    }

    /// The document whose history Undo and Redo go through. In a talk there is none until an experiment begins.
    pub fn history(&self) -> Option<&Document> {
        let editor = if self.activity().talk().is_some() { self.experiments().editor()? } else { self.editor() };
        Some(editor.document())
    }

    pub fn maze(&self) -> &Shared<Maze> {
        self.editor().maze()
    }

    pub const fn file(&self) -> &DocumentFile {
        &self.open.document_file
    }

    pub fn is_saved(&self) -> bool {
        self.open.document_file.has_saved(self.document())
    }

    pub const fn activity(&self) -> &Activity {
        &self.open.activity
    }

    pub const fn view(&self) -> &ViewState {
        &self.open.view
    }

    pub const fn results(&self) -> &Results {
        &self.open.results
    }

    pub const fn faulty_mazes(&self) -> &FaultyMazes {
        &self.open.faulty_mazes
    }

    pub const fn verdicts(&self) -> &Verdicts {
        &self.open.verdicts
    }

    pub const fn testing(&self) -> &Testing {
        &self.open.testing
    }

    pub const fn targets(&self) -> &MazeTargets {
        &self.open.targets
    }

    /// What to say if edits to the current maze have changed slides, until the user has decided what to do.
    pub fn slide_warning(&self) -> Option<String> {
        self.open.slide_mazes.warning(self.document())
    }

    /// The next maze after the current one that can be played, going round to the first.
    pub fn next_puzzle(&self) -> Option<MazeId> {
        let mut others = self.document().others_in_turn();
        others.find(|entry| Puzzle::new(&entry.maze).is_ok()).map(|entry| entry.id)
    }

    /// The judge that the user has chosen, or else the one that suits the maze.
    pub fn judge(&self) -> Judge {
        self.open.targets.judge(self.document())
    }

    /// The judges that one can choose from.
    pub const fn judges(&self) -> &Judges {
        &self.judges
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

    /// Whether an intent that is waiting will change the activity, and so what a key means.
    pub fn is_about_to_switch(&self) -> bool {
        self.waiting.iter().any(|queued| matches!(queued.intent, Intent::Switch(_) | Intent::Present(_)))
    }

    /// Why there is no draft of the unsaved work, for as long as that is so.
    pub fn draft_failure(&self) -> Option<&str> {
        self.drafts.failure()
    }

    pub fn draft_writer(&self) -> DraftWriter {
        self.drafts.draft_writer()
    }

    pub const fn workers(&self) -> &Workers {
        self.outbox.workers()
    }
}
