//! What each maze is meant to be: the judge that it is for, and the route that it is built around.

use std::collections::HashMap;

use tr::tr;

use super::Draw;
use crate::analyze::Analysis;
use crate::editor::{Document, Editor, MazeId};
use crate::generate::{self, DesignError, Difficulty, Shift};
use crate::judge::Judge;
use crate::maze::Maze;
use crate::progress::Progress;
use crate::session::intent::Intent;
use crate::session::outbox::Outbox;
use crate::session::tasks::Kind;
use crate::session::{Effect, Question, Results};
use crate::shared::Shared;
use crate::solve::{Puzzle, Route, Solver};
use crate::words::{capitalised, counted};

#[derive(Debug, Clone, PartialEq)]
pub enum Design {
    AimAt(Option<Judge>),
    /// Locks the shortest route, or unlocks the one that is locked.
    ToggleLock,
    Lock(Shared<Route>),
    /// Fills the maze, or the selection, with decoys round the locked route.
    Build,
    Adjust(Shift),
}

pub struct Aims {
    /// The judge whose file this was.
    of_file: Option<Judge>,
    judges: HashMap<MazeId, Judge>,
    locks: HashMap<MazeId, Shared<Route>>,
    /// Asking again gives another puzzle.
    seed: u64,
}

impl Aims {
    pub fn new(of_file: Option<Judge>) -> Self {
        Self { of_file, judges: HashMap::new(), locks: HashMap::new(), seed: 0 }
    }

    /// The judge that the user has shown to be aiming at with the current maze.
    pub fn aimed_at(&self, document: &Document) -> Option<Judge> {
        self.judges.get(&document.id()).copied().or(self.of_file)
    }

    pub fn judge(&self, document: &Document) -> Judge {
        self.aimed_at(document).unwrap_or_else(|| Judge::suiting(document.maze()))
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
            Design::AimAt(Some(judge)) => self.judges.extend([(id, judge)]),
            Design::AimAt(None) => {
                self.judges.remove(&id);
                self.of_file = None;
            }
            Design::Lock(route) => self.locks.extend([(id, route)]),
            Design::ToggleLock => drop(self.locks.remove(&id)),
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
        None => out.start(Kind::Editing, tr!("Lock the route"), move |progress| {
            Ok(locking(Puzzle::new(&maze).map_or(Ok(None), |puzzle| puzzle.shortest(progress))?))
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
    out.start(Kind::Editing, label.clone(), move |progress| match work(&maze, progress) {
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
            let commit = Draw::Commit { label, maze: Shared::new(maze), selects: None }.into();
            Ok(Intent::All([commit].into_iter().chain(notice).collect()))
        }
        Err(DesignError::Cancelled(cancelled)) => Err(cancelled),
        Err(error) => {
            let notice = Question::notice(tr!("The maze is as it was"), capitalised(&error.to_string()));
            let pointer = error.cell().map(|cell| Draw::PointAt(cell).into());
            Ok(Intent::All(pointer.into_iter().chain([notice.into()]).collect()))
        }
    });
}
