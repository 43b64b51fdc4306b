//! The verdicts on a program's output. Each hangs on a maze's identity, and holds for its layout.

use std::collections::HashMap;
use std::path::PathBuf;

use tr::tr;

use super::answers::Answer;
use super::{Switch, Test};
use crate::draw::Scene;
use crate::editor::{Document, Entry, MazeId};
use crate::files;
use crate::judge::Judge;
use crate::judge::check::{self, Finding, Report, Verdict};
use crate::progress::{Cancelled, Progress};
use crate::session::intent::{Arrange, Intent};
use crate::session::outbox::Outbox;
use crate::session::results::advice;
use crate::session::tasks::Kind;
use crate::session::{Effect, Layout, Pick, Question};
use crate::shared::Shared;
use crate::solve::Puzzle;
use crate::words::{capitalised, counted, one_line};

#[derive(Debug, Clone, PartialEq)]
pub enum Check {
    /// A program's output for all the mazes, or else for the current one.
    Text {
        output: String,
        is_for_all: bool,
    },
    ChooseFile {
        is_for_all: bool,
    },
    File {
        path: PathBuf,
        is_for_all: bool,
    },
    /// The report has a finding for each of the entries.
    Done(Shared<(Vec<Entry>, Report)>),
    NextWrong,
    /// Which of the usual mistakes the document would catch.
    Coverage,
    Clear,
}

#[derive(Default)]
pub struct Verdicts {
    checked: Option<Shared<(Vec<Entry>, Report)>>,
    /// Where each maze is in the report.
    places: HashMap<MazeId, usize>,
    /// The two sides of the stage, for one maze at one step.
    answers: Option<((MazeId, usize), [Answer; 2])>,
}

/// The verdict on one maze.
#[derive(Clone, Copy)]
pub struct Checked<'a>(pub &'a Finding);

impl Checked<'_> {
    pub fn is_accepted(self) -> bool {
        self.0.verdict == Verdict::Accepted
    }

    /// A few words on the program's answer (side 0) or on the right one.
    pub fn summary(self, side: usize) -> String {
        match self.0.right.as_slice() {
            _ if side == 0 => self.0.verdict.label(),
            [] => tr!("no route"),
            [(_, only)] => counted(only.cell_count(), "cell"),
            several => several.iter().map(|(_, route)| route.cell_count().to_string()).collect::<Vec<_>>().join(" "),
        }
    }

    /// The length of the longest route that there is to walk.
    pub fn moves(self) -> usize {
        let routes = self.0.right.iter().chain(&self.0.mistaken).map(|(_, route)| route);
        routes.chain(&self.0.walked).map(|route| route.moves()).max().unwrap_or(0)
    }
}

impl Verdicts {
    pub fn report(&self) -> Option<&Report> {
        self.checked.as_ref().map(|checked| &checked.1)
    }

    /// The verdict on `entry`, unless its layout has changed since.
    pub fn on(&self, entry: &Entry) -> Option<Checked<'_>> {
        let (entries, report) = &**self.checked.as_ref()?;
        let place = *self.places.get(&entry.id)?;
        (Layout::of(&entries[place].maze) == Layout::of(&entry.maze)).then(|| Checked(&report.findings[place]))
    }

    /// The verdict on the current maze.
    pub fn of(&self, document: &Document) -> Option<Checked<'_>> {
        self.on(&document.entries()[document.current()])
    }

    /// Makes the current maze's answers ready to draw as far as `step`.
    pub(in crate::session) fn walk_to(&mut self, document: &Document, step: usize) {
        let subject = (document.id(), step);
        if self.answers.as_ref().is_none_or(|(known, _)| *known != subject) {
            let both = |Checked(finding)| (subject, [Answer::given(finding, step), Answer::right(finding, step)]);
            self.answers = self.of(document).map(both);
        }
    }

    /// The program's answer is on side 0, and the right one on side 1.
    pub fn draw(&self, scene: &mut Scene, side: usize) {
        self.answers.iter().for_each(|(_, answers)| answers[side].draw(scene));
    }

    /// The next maze that was answered wrongly, going round.
    pub fn next_wrong(&self, document: &Document) -> Option<MazeId> {
        let (before, from_current) = document.entries().split_at(document.current());
        let mut others = from_current[1..].iter().chain(before);
        others.find(|entry| self.on(entry).is_some_and(|checked| !checked.is_accepted())).map(|entry| entry.id)
    }

    pub(in crate::session) fn apply(&mut self, intent: Check, document: &Document, judge: Judge, out: &mut Outbox) {
        let entries =
            |is_for_all| if is_for_all { document.entries() } else { &document.entries()[document.current()..][..1] };
        match intent {
            Check::Text { output, is_for_all } => {
                let entries = entries(is_for_all).to_vec();
                out.start(Kind::Checking, tr!("Checking"), move |progress| {
                    judged(judge, entries, output.as_bytes(), progress)
                });
            }
            Check::ChooseFile { is_for_all } => out.effect(Effect::Pick(Pick::output(is_for_all))),
            Check::File { path, is_for_all } => {
                let entries = entries(is_for_all).to_vec();
                out.start(Kind::Checking, tr!("Checking"), move |progress| match files::read(&path) {
                    Ok(output) => judged(judge, entries, &output, progress),
                    Err(error) => {
                        let title = tr!("{name} cannot be read", name = files::name(&path));
                        Ok(Question::notice(title, capitalised(&files::reason(&error))).into())
                    }
                });
            }
            Check::Done(checked) => {
                self.places = checked.0.iter().enumerate().map(|(place, entry)| (entry.id, place)).collect();
                first_wrong(&checked.1).into_iter().for_each(|place| out.then(Arrange::Select(checked.0[place].id)));
                self.checked = Some(checked);
                self.answers = None;
                out.then(Switch::Verdicts);
            }
            Check::NextWrong => self.next_wrong(document).into_iter().for_each(|id| out.then(Arrange::Select(id))),
            Check::Coverage => {
                let entries = document.entries().to_vec();
                out.start(Kind::Checking, tr!("Checking"), move |progress| coverage(judge, &entries, progress));
            }
            Check::Clear => *self = Self::default(),
        }
    }
}

/// A wrong answer says more than a missing one.
fn first_wrong(report: &Report) -> Option<usize> {
    let verdicts = || report.findings.iter().map(|finding| finding.verdict);
    let wrong = verdicts().position(|verdict| !matches!(verdict, Verdict::Accepted | Verdict::Missing));
    wrong.or_else(|| verdicts().position(|verdict| verdict == Verdict::Missing))
}

fn puzzles(entries: &[Entry]) -> Result<Vec<Puzzle<'_>>, Question> {
    let refusal = |entry: &Entry, lack| {
        let line = tr!("In {name}, {advice}.", name = one_line(entry.maze.name(), 60), advice = advice(lack));
        Question::notice(tr!("Every maze needs a start and a goal"), line)
    };
    entries.iter().map(|entry| Puzzle::new(&entry.maze).map_err(|lack| refusal(entry, lack))).collect()
}

fn judged(judge: Judge, entries: Vec<Entry>, output: &[u8], progress: &Progress) -> Result<Intent, Cancelled> {
    let report = match puzzles(&entries) {
        Ok(puzzles) => check::check(judge, &puzzles, &check::text_of(output), progress)?,
        Err(refusal) => return Ok(refusal.into()),
    };
    Ok(Intent::All(vec![Test::Forget.into(), Check::Done(Shared::new((entries, report))).into()]))
}

fn coverage(judge: Judge, entries: &[Entry], progress: &Progress) -> Result<Intent, Cancelled> {
    let found = match puzzles(entries) {
        Ok(puzzles) => check::coverage(judge, &puzzles, progress)?,
        Err(refusal) => return Ok(refusal.into()),
    };
    let name = |index: usize| one_line(entries[index].maze.name(), 60);
    let lines = found.iter().map(|each| format!("{}: {}", capitalised(&each.mistake.label()), each.in_words(name)));
    let title = tr!("Usual mistakes in {judge}, against this document", judge = judge.label());
    Ok(Question::new(title, lines).or(tr!("OK")).into())
}
