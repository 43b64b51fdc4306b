//! What each maze is meant to be: the judge that it is for, and the route that it is built around.

use std::collections::HashMap;

use tr::tr;

use super::{Draw, FinishedEdit};
use crate::analyze::Analysis;
use crate::editor::{Document, Editor, MazeId};
use crate::generate::{self, DesignError, Difficulty, Shift};
use crate::judge::Judge;
use crate::maze::Maze;
use crate::progress::Progress;
use crate::session::finished::Finished;
use crate::session::intent::Intent;
use crate::session::outbox::Outbox;
use crate::session::tasks::TaskKind;
use crate::session::timing::Timing;
use crate::session::{Effect, Question, Results};
use crate::shared::Shared;
use crate::solve::{Puzzle, Route, Solver};
use crate::words::{capitalised, counted};

#[derive(Debug, Clone, PartialEq)]
pub enum Design {
    ChooseJudge(Option<Judge>),
    /// Locks the shortest route, or unlocks the one that is locked.
    ToggleLock,
    Lock(Shared<Route>),
    /// Fills the maze, or the selection, with decoys round the locked route.
    Build,
    Adjust(Shift),
}

impl Design {
    pub(in crate::session) const fn timing(&self) -> Timing {
        match self {
            Self::ChooseJudge(_) | Self::ToggleLock | Self::Lock(_) | Self::Build | Self::Adjust(_) => Timing::CHANGE,
        }
    }
}

pub struct MazeTargets {
    /// The judge whose file this was.
    of_file: Option<Judge>,
    /// The user's choice for a maze overrides the file's judge, even when that choice is no judge.
    judges: HashMap<MazeId, Option<Judge>>,
    locks: HashMap<MazeId, Shared<Route>>,
    /// Asking again gives another puzzle.
    seed: u64,
}

impl MazeTargets {
    pub fn new(of_file: Option<Judge>) -> Self {
        Self { of_file, judges: HashMap::new(), locks: HashMap::new(), seed: 0 }
    }

    /// The judge that the current maze is meant for, if the user or its file has said so.
    pub fn chosen_judge(&self, document: &Document) -> Option<Judge> {
        self.judges.get(&document.id()).copied().unwrap_or(self.of_file)
    }

    pub fn judge(&self, document: &Document) -> Judge {
        self.chosen_judge(document).unwrap_or_else(|| Judge::suiting(document.maze()))
    }

    pub fn lock(&self, document: &Document) -> Option<&Shared<Route>> {
        self.locks.get(&document.id())
    }

    pub(in crate::session) fn apply(&mut self, intent: Design, editor: &Editor, results: &Results, out: &mut Outbox) {
        let id = editor.document().id();
        let needs_route = matches!(intent, Design::ToggleLock | Design::Build) && !self.locks.contains_key(&id);
        if needs_route {
            return lock_shortest(intent == Design::Build, editor, results, out);
        }
        let area = editor.focus.selection;
        self.seed += 1;
        let seed = self.seed;
        match intent {
            Design::ChooseJudge(judge) => {
                self.judges.insert(id, judge);
            }
            Design::Lock(route) => {
                self.locks.insert(id, route);
            }
            Design::ToggleLock => {
                self.locks.remove(&id);
            }
            Design::Build => {
                let route = self.locks[&id].clone();
                redesign(tr!("Build around the route"), editor, out, move |maze, progress| {
                    generate::build_around(maze, &route, Difficulty::Medium, area, seed, progress)
                });
            }
            Design::Adjust(shift) => {
                let route = self.locks.get(&id).cloned();
                let label = if shift == Shift::Harder { tr!("Make it harder") } else { tr!("Make it easier") };
                redesign(label, editor, out, move |maze, progress| {
                    generate::adjust(maze, route.as_deref(), shift, area, seed, progress)
                });
            }
        }
    }
}

fn lock_shortest(and_build: bool, editor: &Editor, results: &Results, out: &mut Outbox) {
    let locking = move |route: Option<Route>| match route.map(Shared::new).map(Design::Lock) {
        Some(lock) if and_build => Intent::All(vec![lock.into(), Design::Build.into()]),
        Some(lock) => lock.into(),
        None => Effect::Notify(tr!("First draw a route: with the Signs tool, drag from the start to the goal")).into(),
    };
    let maze = editor.maze().clone();
    match results.solved(Solver::Shortest, &maze) {
        Some(solved) => out.then(locking(solved.solution.route().cloned())),
        None => out.start(TaskKind::Editing, tr!("Lock the route"), move |progress| {
            let route = Puzzle::new(&maze).map_or(Ok(None), |puzzle| puzzle.shortest(progress))?;
            Ok(Finished::Then(locking(route)))
        }),
    }
}

fn redesign(
    label: String,
    editor: &Editor,
    out: &mut Outbox,
    work: impl FnOnce(&Maze, &Progress) -> Result<Maze, DesignError> + Send + 'static,
) {
    let maze = editor.maze().clone();
    out.start(TaskKind::Editing, label.clone(), move |progress| match work(&maze, progress) {
        Ok(maze) => {
            let measures = Puzzle::new(&maze).ok().map(|puzzle| Analysis::new(puzzle, false, progress)).transpose()?;
            let notice = measures.map(|found| {
                let decisions = counted(found.decisions.len(), "decision");
                Effect::Notify(tr!(
                    "Now {decisions} forwards, and {backward} backwards",
                    decisions,
                    backward = found.backward_decisions
                ))
                .into()
            });
            let edit = Finished::Edit(FinishedEdit { label, maze, selects: None });
            Ok(Finished::All([edit].into_iter().chain(notice).collect()))
        }
        Err(DesignError::Cancelled(cancelled)) => Err(cancelled),
        Err(error) => {
            let notice = Question::notice(tr!("The maze was not changed"), capitalised(&error.to_string()));
            let pointer = error.cell().map(|cell| Finished::then(Draw::PointAt(cell)));
            Ok(Finished::All(pointer.into_iter().chain([notice.into()]).collect()))
        }
    });
}
