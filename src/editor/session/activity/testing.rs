//! Runs somebody's programs, and shows the smallest maze that breaks one.

use std::path::PathBuf;
use std::time::Duration;

use tr::tr;

use super::Activity;
use crate::base::progress::{Cancelled, Progress};
use crate::base::shared::Shared;
use crate::base::spreadsheet;
use crate::editor::session::changes;
use crate::editor::session::intent::{
    Arrange, Check, CheckedMazes, Design, Effect, ExportItem, Finished, Intent, Pick, Question, Switch, Test, Trial,
};
use crate::editor::session::outbox::Outbox;
use crate::editor::session::tasks::TaskKind;
use crate::editor::{Editor, MazeEntry};
use crate::format::files;
use crate::judge::Judge;
use crate::judge::runner::{self, Submission};
use crate::judge::trial::{self, Suite};
use crate::maze::Maze;

pub struct Testing {
    judge: Option<Judge>,
    pub time_limit: Duration,
    pub with_own_mazes: bool,
    /// The window may be on a projector, so the names of a class are hidden until they are asked for.
    pub shows_names: bool,
    paths: Vec<PathBuf>,
    /// The problem that `trials` are for.
    tested_for: Option<Judge>,
    trials: Shared<Vec<Trial>>,
    /// The position of the trial that is on show.
    pub chosen: usize,
    /// Whether there are results that have not been shown yet.
    is_unseen: bool,
    /// The shrunk mazes that were last put into the document. The next take their place.
    failing_mazes: Vec<MazeEntry>,
}

impl Default for Testing {
    fn default() -> Self {
        Self {
            judge: None,
            time_limit: runner::TIME_LIMIT,
            with_own_mazes: false,
            shows_names: false,
            paths: Vec::new(),
            tested_for: None,
            trials: Shared::new(Vec::new()),
            chosen: 0,
            is_unseen: false,
            failing_mazes: Vec::new(),
        }
    }
}

impl Testing {
    pub fn judge(&self, likely_judge: Judge) -> Judge {
        self.judge.unwrap_or(likely_judge)
    }

    pub fn trials(&self) -> &[Trial] {
        &self.trials
    }

    pub fn can_run_again(&self) -> bool {
        !self.paths.is_empty()
    }

    pub fn csv(&self) -> Vec<u8> {
        spreadsheet::for_excel(&trial::csv(&self.trials))
    }

    /// A page for each student.
    pub fn feedback(&self) -> Option<ExportItem> {
        Some(ExportItem::Feedback(self.trials.clone(), self.tested_for?))
    }

    /// Whether to keep back all that may name a student, such as the names of files in a compiler's messages.
    pub fn hides_names(&self) -> bool {
        self.trials.len() > 1 && !self.shows_names
    }

    /// What the window calls the trial at this position.
    pub fn name_of(&self, index: usize) -> String {
        if self.hides_names() { tr!("Program {number}", number = index + 1) } else { self.trials[index].name.clone() }
    }

    /// Said wherever a program is about to be run.
    pub fn warning() -> String {
        tr!("This is no sandbox: a program runs with all your rights. Test only what you would run yourself.")
    }

    pub(in crate::editor::session) fn apply(
        &mut self,
        intent: Test,
        editor: &mut Editor,
        likely_judge: Judge,
        out: &mut Outbox,
    ) {
        match intent {
            Test::Judge(judge) => self.judge = Some(judge),
            Test::TimeLimit(limit) => self.time_limit = limit,
            Test::WithOwnMazes(with_own_mazes) => self.with_own_mazes = with_own_mazes,
            Test::ShowNames(shows_names) => self.shows_names = shows_names,
            Test::ChooseProgram => out.effect(Effect::Pick(Pick::program())),
            Test::ChooseFolder => out.effect(Effect::Pick(Pick::class())),
            Test::Offer(paths) => out.ask(offer(paths, self.judge(likely_judge))),
            Test::Run(paths) => {
                self.paths = paths;
                self.shows_names = false;
                self.run(editor, likely_judge, out);
            }
            Test::Again if self.can_run_again() => self.run(editor, likely_judge, out),
            Test::Again => out.then(Switch::Verdicts),
            Test::ShowNewResults if std::mem::take(&mut self.is_unseen) => out.then(Test::ShowFailure(self.chosen)),
            Test::ShowNewResults => {}
            Test::ShowFailure(chosen) => self.show_failure(chosen, editor, out),
            Test::Forget => {
                self.trials = Shared::new(Vec::new());
                self.is_unseen = false;
            }
        }
    }

    /// The results are shown at once only to someone who is waiting for them.
    pub(in crate::editor::session) fn take_in(
        &mut self,
        trials: Shared<Vec<Trial>>,
        judge: Judge,
        activity: &Activity,
        out: &mut Outbox,
    ) {
        self.chosen = trials.iter().position(|trial| trial.failure().is_some()).unwrap_or(0);
        self.trials = trials;
        self.tested_for = Some(judge);
        self.is_unseen = true;
        if matches!(activity, Activity::Reviewing(_)) {
            out.then(Test::ShowNewResults);
        } else {
            out.notify(tr!("The test has ended. To see the verdict, choose Solve → Test a program"));
        }
    }

    fn run(&mut self, editor: &Editor, likely_judge: Judge, out: &mut Outbox) {
        if out.tasks.has(TaskKind::Testing) {
            return out.notify(tr!("A test is running already"));
        }
        let judge = *self.judge.get_or_insert(likely_judge);
        let own = if self.with_own_mazes { editor.document().entries() } else { &[] };
        let own: Vec<Maze> = own.iter().map(|entry| Maze::clone(&entry.maze)).collect();
        let paths = self.paths.clone();
        let time_limit = self.time_limit;
        let label = tr!("Testing {name}", name = paths.first().map(|path| files::name(path)).unwrap_or_default());
        out.then(Switch::Verdicts);
        out.start(TaskKind::Testing, label, move |progress| {
            let mut suite = Suite::new(judge, 1);
            let left_out = suite.add(&own);
            let outcome = try_all(&paths, &suite, time_limit, progress)?;
            if left_out.is_empty() {
                return Ok(outcome);
            }
            let remark = Question::new(tr!("Some of your mazes were left out"), left_out).closing_choice(tr!("OK"));
            Ok(Intent::All(vec![outcome, remark.into()]))
        });
    }

    fn show_failure(&mut self, chosen: usize, editor: &mut Editor, out: &mut Outbox) {
        self.chosen = chosen;
        // A failing maze from the last test stays if the user has changed it or put it on a slide.
        let has_slide = |entry: &MazeEntry| editor.document().slides().iter().any(|(maze, _)| *maze == entry.id);
        let is_kept = |entry: &&MazeEntry| !self.failing_mazes.contains(entry) || has_slide(entry);
        let kept = editor.document().entries().iter().filter(is_kept).cloned().collect();
        editor.change(|document| document.arrange(tr!("Remove the failing input"), kept));
        self.failing_mazes.clear();
        out.then(Check::Clear);
        out.then(Switch::Verdicts);

        let Some(trial) = self.trials.get(chosen) else { return };
        let Some(failure) = trial.failure() else { return };
        let entries: Vec<MazeEntry> = failure.mazes.iter().map(failing_entry).collect();
        let end = editor.document().entries().len();
        if changes::add(tr!("Add the failing input"), end, entries.clone(), Vec::new(), editor, out) {
            let checked = CheckedMazes { entries: entries.clone(), report: failure.report.clone() };
            out.then(Finished::Check(Shared::new(checked)));
            out.then(Arrange::Select(entries[failure.culprit()].id));
            out.then(Design::ChooseJudge(self.tested_for));
            self.failing_mazes = entries;
        }
    }
}

/// A failing maze, with a note that says where it came from. The note stays in the document, so it names no student.
fn failing_entry(maze: &Maze) -> MazeEntry {
    let mut maze = maze.clone();
    if maze.name().is_empty() {
        maze.set_name("Failing");
    }
    maze.set_note(tr!(
        "From the smallest input that breaks the program. The next test replaces it, unless you change it."
    ));
    MazeEntry::new(Shared::new(maze))
}

fn offer(paths: Vec<PathBuf>, likely: Judge) -> Question {
    let name = paths.first().map(|path| files::name(path)).unwrap_or_default();
    let mut question = Question::new(tr!("Test {name}?", name), [Testing::warning()]);
    // Enter gives the first choice, so the likely judge comes first.
    let others = Judge::ALL.into_iter().filter(|&judge| judge != likely);
    for judge in std::iter::once(likely).chain(others) {
        let run = Intent::All(vec![Test::Judge(judge).into(), Test::Run(paths.clone()).into()]);
        question = question.choice(tr!("Run it for {judge}", judge = judge.label()), run);
    }
    question.or_cancel()
}

fn try_all(paths: &[PathBuf], suite: &Suite, time_limit: Duration, progress: &Progress) -> Result<Intent, Cancelled> {
    let mut submissions = Vec::new();
    for path in paths {
        let name = files::name(path);
        let found = Submission::all_at(name.clone(), path, progress);
        progress.check()?;
        match found {
            Ok(found) => submissions.extend(found),
            Err(error) => {
                let reason = tr!("{file} was not read: {reason}.", file = name, reason = files::reason(&error));
                return Ok(Question::notice(tr!("Nothing was tested"), reason).into());
            }
        }
    }
    if matches!(submissions[..], [Submission::Empty(_)]) {
        return Ok(Question::notice(tr!("Nothing was tested"), tr!("That folder holds no program.")).into());
    }
    let settings = runner::Settings { time_limit, command: None };
    let mut trials = runner::test_all(&submissions, suite, &settings, progress)?;
    if let ([_], [first, ..]) = (paths, &submissions[..]) {
        // The list is narrow, and the folder of the class is the same in every row.
        let class_folder = first.name().rfind('/').map_or("", |end| &first.name()[..=end]);
        for trial in &mut trials {
            trial.name = trial.name.strip_prefix(class_folder).unwrap_or(&trial.name).to_owned();
        }
    }
    Ok(Finished::Test(Shared::new(trials), suite.judge).into())
}
