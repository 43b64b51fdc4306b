//! Everything that workers keep up to date about the maze on show. Each thing is worked out once, on
//! a thread of its own, so that a slow one holds back no other.

mod routes;

use std::time::Duration;

pub use routes::Solved;
use tr::tr;

use super::activity::{Activity, Playback, Walk};
use super::{Aims, Shown};
use crate::analyze::Analysis;
use crate::draw::{Line, Overlay, Track};
use crate::editor::{Editor, MazeId};
use crate::generate::{self, Lock};
use crate::jobs::{Live, Workers};
use crate::judge::Judge;
use crate::maze::{Arrival, Headings, Maze, Position};
use crate::progress::Progress;
use crate::shared::Shared;
use crate::solve::recording::{Algorithm, Recording};
use crate::solve::{Puzzle, Route, Solver, Unfinished};
use routes::Routes;

/// Up to this many cells, all results are worked out for every move of the brush.
const SMALL: usize = 1 << 14;
/// How long a frame waits for a result about a small maze.
const GRACE: Duration = Duration::from_millis(1);

/// A maze, equal to another that differs only in its name or note. Results hang on these.
#[derive(Debug, Clone)]
pub struct Layout(pub Shared<Maze>);

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 || self.0.has_same_layout(&other.0)
    }
}

impl Layout {
    pub fn of(maze: &Shared<Maze>) -> Self {
        Self(maze.clone())
    }

    fn puzzle(&self) -> Puzzle<'_> {
        Puzzle::new(&self.0).expect("results are asked for only once a maze has a start and a goal")
    }

    fn is_small(&self) -> bool {
        self.0.size().cells() <= SMALL
    }
}

/// What to do about a maze that cannot be solved yet.
pub fn advice(lack: Unfinished) -> String {
    match lack {
        Unfinished::NoStart => tr!("place a start"),
        Unfinished::NoGoal => tr!("place a goal"),
    }
}

pub struct Analysed {
    pub measures: Shared<Analysis>,
    /// Another route that is just as short, if that overlay is on.
    pub equal_route: Option<Shared<Track>>,
}

pub struct LockState {
    pub lock: Lock,
    pub locked: Shared<Track>,
    pub offending: Option<Shared<Track>>,
}

#[derive(Default)]
pub struct Results {
    maze: Option<MazeId>,
    routes: Routes,
    analysis: Live<(Layout, Option<Overlay>), Analysed>,
    /// A judge may refuse a name, so these are for the whole maze.
    refusals: Live<(Shared<Maze>, Judge), Vec<String>>,
    recordings: [Live<(Layout, Algorithm, u32), Recording>; 2],
    way_on: Live<(Layout, Position), Option<Route>>,
    lock: Live<(Layout, Shared<Route>), LockState>,
    safe_exits: Live<(Layout, Shared<Route>, Arrival), Headings>,
}

impl Results {
    pub fn solved(&self, solver: Solver, maze: &Shared<Maze>) -> Option<&Shared<Solved>> {
        self.routes.get(solver, &Layout::of(maze))
    }

    pub fn in_words(&self, solver: Solver, maze: &Shared<Maze>) -> String {
        match (Puzzle::new(maze), self.solved(solver, maze)) {
            (Err(lack), _) => advice(lack),
            (Ok(_), Some(solved)) => solved.words.clone(),
            (Ok(_), None) => tr!("solving…"),
        }
    }

    /// The route to draw. Until the new one is there, the last one shows faded.
    pub fn track(&self, solver: Solver, maze: &Shared<Maze>) -> Option<(Shared<Track>, Line)> {
        self.routes.track(solver, &Layout::of(maze))
    }

    /// The chosen overlay, or where there is no route, how far one can get.
    pub fn overlay(&self, shown: &Shown, maze: &Shared<Maze>) -> Option<Overlay> {
        let has_no_route = self.solved(Solver::Shortest, maze).is_some_and(|solved| solved.track.is_none());
        let is_missed = has_no_route && shown.routes.contains(&Solver::Shortest);
        shown.overlay.or(is_missed.then_some(Overlay::Reach))
    }

    pub fn analysis(&self, maze: &Shared<Maze>) -> Option<&Shared<Analysed>> {
        let ((layout, _), analysed) = self.analysis.latest()?;
        (*layout == Layout::of(maze)).then_some(analysed)
    }

    pub fn analysis_progress(&self) -> Option<&Progress> {
        self.analysis.progress()
    }

    pub fn refusals(&self, maze: &Shared<Maze>, judge: Judge) -> Option<&Shared<Vec<String>>> {
        self.refusals.get(&(maze.clone(), judge))
    }

    /// The run on one side of the stage, and the step that it is at.
    pub fn recording(&self, playback: &Playback, side: usize) -> Option<(Shared<Recording>, usize)> {
        let run = self.recordings[side].get(&playback.subject(side)?)?;
        Some((run.clone(), playback.clock.step.min(run.last_step())))
    }

    /// The last step of the longer of the runs, once they are recorded.
    pub fn last_step(&self, playback: &Playback) -> Option<usize> {
        playback.sides().try_fold(0, |last, side| Some(self.recording(playback, side)?.0.last_step().max(last)))
    }

    /// The best way on from where the walker stands, if that is known yet: a route, or none.
    pub fn way_on(&self, walk: &Walk) -> Option<&Shared<Option<Route>>> {
        self.way_on.get(&(walk.layout.clone(), walk.position()))
    }

    pub fn lock(&self, maze: &Shared<Maze>, locked: &Shared<Route>) -> Option<&Shared<LockState>> {
        self.lock.get(&(Layout::of(maze), locked.clone()))
    }

    pub fn safe_exits(&self, maze: &Shared<Maze>, locked: &Shared<Route>, lane: Arrival) -> Option<Headings> {
        self.safe_exits.get(&(Layout::of(maze), locked.clone(), lane)).map(|exits| **exits)
    }

    pub(super) fn await_quick(&mut self, maze: &Shared<Maze>) {
        if Layout::of(maze).is_small() {
            self.routes.wait_until_aged(GRACE);
            self.analysis.wait_until_aged(GRACE);
            self.lock.wait_until_aged(GRACE);
            self.recordings.iter_mut().for_each(|recording| recording.wait_until_aged(GRACE));
        }
    }

    pub(super) fn request(
        &mut self,
        editor: &Editor,
        activity: &Activity,
        shown: &Shown,
        aims: &Aims,
        workers: &Workers,
    ) {
        let layout = Layout::of(editor.maze());
        let maze = Some(editor.document().id());
        let is_finished = Puzzle::new(&layout.0).is_ok();
        if self.maze != maze || !is_finished {
            *self = Self { maze, ..Self::default() };
        }
        if !is_finished {
            return;
        }
        self.routes.request(&layout, shown, editor.is_dragging(), workers);
        self.request_recordings(activity.playback(), workers);
        self.request_way_on(activity.walk(), workers);
        if let Some(locked) = aims.lock(editor.document()) {
            self.request_lock(&layout, locked, editor.focus.lane(), workers);
        }
        // The rest builds on the route, and on a large maze waits for the brush to lift.
        let shortest = self.routes.get(Solver::Shortest, &layout).cloned();
        match shortest {
            Some(shortest) if layout.is_small() || !editor.is_dragging() => {
                self.request_refusals(&layout, aims.aimed_at(editor.document()), &shortest, workers);
                self.request_analysis(layout, shown, shortest, workers);
            }
            _ => self.analysis.cancel(),
        }
    }

    fn request_analysis(&mut self, layout: Layout, shown: &Shown, shortest: Shared<Solved>, workers: &Workers) {
        let overlay = self.overlay(shown, &layout.0);
        if overlay.is_none() && !shown.measures {
            return self.analysis.clear();
        }
        // Only these two need more than the measures.
        let extra = overlay.filter(|overlay| matches!(overlay, Overlay::Distance | Overlay::Rival));
        self.analysis.request(&(layout, extra), workers, move |(layout, extra), progress| {
            let with_distances = *extra == Some(Overlay::Distance);
            let measures = Analysis::of_route(layout.puzzle(), shortest.solution.route(), with_distances, progress)?;
            let equal_route = match extra {
                Some(Overlay::Rival) => measures.equal_route(layout.puzzle(), progress)?,
                _ => None,
            };
            Ok(Analysed { measures: Shared::new(measures), equal_route: equal_route.map(track) })
        });
    }

    fn request_refusals(&mut self, layout: &Layout, judge: Option<Judge>, shortest: &Solved, workers: &Workers) {
        let Some(judge) = judge else { return };
        let has_route = shortest.track.is_some();
        self.refusals.request(&(layout.0.clone(), judge), workers, move |(maze, judge), _| {
            Ok(judge.refusals_knowing(maze, has_route).into_iter().map(|(_, problem)| problem).collect())
        });
    }

    fn request_recordings(&mut self, playback: Option<&Playback>, workers: &Workers) {
        for (side, recording) in self.recordings.iter_mut().enumerate() {
            match playback.and_then(|playback| playback.subject(side)) {
                Some(subject) => recording.request(&subject, workers, |(layout, algorithm, weight), progress| {
                    Recording::weighted(layout.puzzle(), *algorithm, *weight, progress)
                }),
                None => recording.clear(),
            }
        }
    }

    fn request_way_on(&mut self, walk: Option<&Walk>, workers: &Workers) {
        match walk {
            Some(walk) if !walk.has_arrived() => {
                let subject = (walk.layout.clone(), walk.position());
                self.way_on.request(&subject, workers, |(layout, from), progress| {
                    layout.puzzle().shortest_from(*from, progress)
                });
            }
            _ => self.way_on.clear(),
        }
    }

    fn request_lock(&mut self, layout: &Layout, locked: &Shared<Route>, lane: Option<Arrival>, workers: &Workers) {
        self.lock.request(&(layout.clone(), locked.clone()), workers, |(layout, locked), progress| {
            let lock = Lock::check(&layout.0, locked, progress)?;
            let locked = Shared::new(Track::of_shared(locked.clone()));
            Ok(LockState { locked, offending: lock.other_way().cloned().map(track), lock })
        });
        if let Some(lane) = lane {
            self.safe_exits.request(
                &(layout.clone(), locked.clone(), lane),
                workers,
                |(layout, locked, lane), progress| generate::safe_exits(&layout.0, locked, *lane, progress),
            );
        }
    }
}

pub fn track(route: Route) -> Shared<Track> {
    Shared::new(Track::new(route))
}
