//! Everything that workers keep up to date about the maze on show.

use std::time::Duration;

use super::App;
use super::modes::Mode;
use crate::analyze::Analysis;
use crate::draw::{Line, Overlay, Track};
use crate::jobs::Live;
use crate::judge::Judge;
use crate::maze::{Heading, Maze, Position};
use crate::progress::{Cancelled, Progress};
use crate::shared::Shared;
use crate::solve::recording::{Algorithm, Recording};
use crate::solve::{Puzzle, Route, Solution, Solver};

/// Up to this many cells, all results are worked out for every move of the brush.
const SMALL: usize = 1 << 14;
/// A small maze is solved in microseconds. Showing it a frame later would make its route flicker.
const GRACE: Duration = Duration::from_millis(1);

pub struct Solved {
    pub solution: Solution,
    pub words: String,
    pub track: Option<Shared<Track>>,
}

pub struct Analysed {
    pub measures: Shared<Analysis>,
    pub rival: Option<Shared<Track>>,
}

/// Each has a thread of its own, so that a slow one holds back no other.
#[derive(Default)]
pub struct Results {
    solved: [Live<Shared<Maze>, Solved>; 3],
    analysis: Live<(Shared<Maze>, bool), Analysed>,
    refusals: Live<(Shared<Maze>, Judge), Vec<String>>,
    recordings: [Live<(Shared<Maze>, Algorithm), Recording>; 2],
    hint: Live<(Shared<Maze>, Position), Option<Route>>,
    /// The maze that these are about, by its place in the document.
    position: usize,
    pub wants_measures: bool,
}

/// Results are asked for only once a maze has a start and a goal.
fn puzzle(maze: &Maze) -> Puzzle<'_> {
    Puzzle::new(maze).expect("the maze was checked before the job began")
}

fn solve(maze: &Maze, solver: Solver, progress: &Progress) -> Result<Solved, Cancelled> {
    let solution = puzzle(maze).solve(solver, progress)?;
    let track = solution.route.clone().map(|route| Shared::new(Track::new(route)));
    Ok(Solved { words: solution.in_words(), solution, track })
}

impl Results {
    pub fn solved(&self, solver: Solver, maze: &Shared<Maze>) -> Option<&Shared<Solved>> {
        self.solved[solver as usize].get(maze)
    }

    /// The route to draw. Until the new one is there, the last one shows faded.
    pub fn track(&self, solver: Solver, maze: &Shared<Maze>) -> Option<(Shared<Track>, Line)> {
        let (of, solved) = self.solved[solver as usize].latest().filter(|(of, _)| of.size() == maze.size())?;
        Some((solved.track.clone()?, if of == maze { Line::Solved(solver) } else { Line::Stale(solver) }))
    }

    pub fn analysis(&self, maze: &Shared<Maze>) -> Option<&Shared<Analysed>> {
        self.analysis.latest().filter(|((of, _), _)| of == maze).map(|(_, analysed)| analysed)
    }

    pub fn analysis_progress(&self) -> Option<&Progress> {
        self.analysis.progress()
    }

    pub fn refusals(&self, maze: &Shared<Maze>, judge: Judge) -> Option<&Shared<Vec<String>>> {
        self.refusals.get(&(maze.clone(), judge))
    }

    #[cfg(any(test, feature = "unstable-internals"))]
    pub fn is_working(&self) -> bool {
        let (solving, recording) = (self.solved.iter().map(Live::progress), self.recordings.iter().map(Live::progress));
        solving
            .chain(recording)
            .chain([self.analysis.progress(), self.refusals.progress(), self.hint.progress()])
            .any(|job| job.is_some())
    }

    pub fn catch_up(&mut self, maze: &Maze) {
        if maze.size().cells() <= SMALL {
            self.solved.iter_mut().for_each(|live| live.linger(GRACE));
            self.analysis.linger(GRACE);
        }
    }
}

impl App {
    pub(super) fn judge(&self) -> Judge {
        self.shown.judge.unwrap_or_else(|| Judge::suiting(self.editor.maze()))
    }

    /// The run on one side of the stage, and the step that it is at.
    pub(super) fn recording(&self, side: usize) -> Option<(Shared<Recording>, usize)> {
        let algorithm = self.playback.sides()[side]?;
        let run = self.results.recordings[side].get(&(self.editor.maze().clone(), algorithm))?;
        Some((run.clone(), self.playback.step.min(run.last_step())))
    }

    /// The best way on from where the walker stands, once that is known.
    pub(super) fn hint(&self) -> Option<Option<&Route>> {
        let Mode::Walk(walk) = &self.mode else { return None };
        self.results.hint.get(&(walk.maze.clone(), walk.position())).map(|route| route.as_ref())
    }

    pub(super) fn hinted_way(&self) -> Option<Heading> {
        self.hint()??.headings.first().copied()
    }

    pub(super) fn request_results(&mut self) {
        let (maze, position) = (self.editor.maze().clone(), self.editor.document().current());
        let (judge, overlay, wake) = (self.judge(), self.overlay(), &self.wake);
        let results = &mut self.results;
        if Puzzle::new(&maze).is_err() || results.position != position {
            *results = Results { position, ..Results::default() };
        }
        if Puzzle::new(&maze).is_err() {
            return;
        }
        let mut crashes = Vec::new();
        let (is_small, is_dragging) = (maze.size().cells() <= SMALL, self.editor.is_dragging());
        for solver in Solver::ALL {
            // While the brush moves over a large maze, the processors work on what is drawn.
            if is_small || !is_dragging || self.shown.routes[solver as usize] {
                crashes.push(
                    results.solved[solver as usize]
                        .request(&maze, wake, move |maze, progress| solve(maze, solver, progress)),
                );
            }
        }
        let has_time = is_small || (!is_dragging && results.solved(Solver::Shortest, &maze).is_some());
        if has_time && (overlay.is_some() || results.wants_measures || is_small) {
            let key = (maze.clone(), overlay == Some(Overlay::Distance));
            crashes.push(results.analysis.request(&key, wake, |(maze, with_distances), progress| {
                let measures = Analysis::new(puzzle(maze), *with_distances, progress)?;
                Ok(Analysed {
                    rival: measures.rival.clone().map(|route| Shared::new(Track::new(route))),
                    measures: Shared::new(measures),
                })
            }));
        } else {
            results.analysis.clear();
        }
        if has_time {
            crashes.push(results.refusals.request(&(maze.clone(), judge), wake, |(maze, judge), progress| {
                Ok(judge.refusals(maze, progress)?.into_iter().map(|(_, problem)| problem).collect())
            }));
        }
        for (live, algorithm) in results.recordings.iter_mut().zip(self.playback.sides()) {
            match algorithm.filter(|_| matches!(self.mode, Mode::Playback)) {
                None => live.clear(),
                Some(algorithm) => {
                    crashes.push(live.request(&(maze.clone(), algorithm), wake, |(maze, algorithm), progress| {
                        Recording::new(puzzle(maze), *algorithm, progress)
                    }))
                }
            }
        }
        match &self.mode {
            Mode::Walk(walk) if !walk.has_arrived() => {
                let key = (maze.clone(), walk.position());
                crashes.push(
                    results
                        .hint
                        .request(&key, wake, |(maze, from), progress| puzzle(maze).shortest_from(*from, progress)),
                );
            }
            _ => results.hint.clear(),
        }
        if let Some(crash) = crashes.into_iter().flatten().next() {
            self.notify(crash.to_string());
        }
    }
}
