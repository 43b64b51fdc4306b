//! What is on stage, as a scene to draw and as sentences to read or hear.

use tr::tr;

use super::Session;
use super::activity::{Activity, Checked, Playback, Walk};
use crate::draw::{Exit, Line, Mark, Overlay, Scene, Theme};
use crate::editor::tools;
use crate::figure::Figure;
use crate::generate::Lock;
use crate::judge::Judge;
use crate::maze::{Arrival, Cell, Heading, Maze, Signs};
use crate::shared::Shared;
use crate::solve::Solver;
use crate::talk::Slide;
use crate::words::listed;

impl Session {
    /// How many mazes stand side by side.
    pub fn sides(&self) -> usize {
        match self.activity().on_stage() {
            Activity::Playback(playback) => playback.sides().len(),
            Activity::Reviewing(_) if self.checked().is_some_and(|checked| !checked.is_accepted()) => 2,
            _ => 1,
        }
    }

    /// The verdict on the current maze.
    pub fn checked(&self) -> Option<Checked<'_>> {
        self.verdicts().of(self.document())
    }

    /// The last step that the clock can show, once that is known.
    pub fn last_step(&self) -> Option<usize> {
        match self.activity().on_stage() {
            Activity::Playback(playback) => self.results().last_step(playback),
            Activity::Reviewing(_) => self.checked().map(Checked::moves),
            _ => None,
        }
    }

    pub fn chosen_slide(&self) -> Option<&Shared<Slide>> {
        Some(&self.document().slides()[self.shown().slide?.slide].1)
    }

    /// The chosen slide, unless one has gone on to another maze or algorithm.
    pub fn slide_on_show(&self) -> Option<&Shared<Slide>> {
        let (maze, slide) = &self.document().slides()[self.shown().slide?.slide];
        let playing = self.activity().playback().map(|playback| (playback.algorithm, playback.compared));
        let is_same_run = playing == slide.run.map(|run| (run.algorithm, run.compared));
        (*maze == self.document().id() && is_same_run && self.activity().walk().is_none()).then_some(slide)
    }

    /// POJ 3083 calls its goal the exit.
    pub fn goal_letter(&self) -> char {
        if self.aims().aimed_at(self.document()) == Some(Judge::Poj3083) { 'E' } else { 'G' }
    }

    /// What is on one side of the stage, less the editor's own highlights.
    pub fn scene(&self, side: usize, theme: Theme) -> Scene {
        let mut scene = Scene::new(self.maze().clone(), theme);
        scene.goal_letter = self.goal_letter();
        match (self.activity().on_stage(), self.checked()) {
            (Activity::Playback(playback), _) => self.add_playback(&mut scene, playback, side),
            (Activity::Walking(walk), _) => self.add_walk(&mut scene, walk),
            (Activity::Reviewing(_), Some(checked)) if !checked.is_accepted() => self.verdicts().draw(&mut scene, side),
            _ if self.activity().hides_routes() => {}
            _ => self.add_results(&mut scene),
        }
        scene
    }

    /// What is on show, for a page.
    pub fn figure(&self, theme: Theme) -> Figure {
        let mut figure = Figure::new(self.scene(0, theme));
        figure.compared = (self.sides() == 2).then(|| self.scene(1, theme));
        figure.zoom = self.shown().zoom;
        if *self.activity().on_stage() == Activity::Drawing {
            for &(_, line) in &figure.scene.routes {
                if let Line::Solved(solver) = line {
                    figure
                        .key
                        .push((line, format!("{}: {}", solver.label(), self.results().in_words(solver, self.maze()))));
                }
            }
        }
        figure
    }

    /// The selection, the cursor, and the exits of the sign that is being changed.
    pub fn editing_marks(&self, theme: &Theme) -> Vec<Mark> {
        let editor = self.editor();
        let lane = if editor.tool == tools::SIGNS && !editor.is_dragging() { editor.focus.lane() } else { None };
        // A search has colours enough, so it shows the cursor only while something is being changed.
        let is_quiet = self.activity().playback().is_some() && lane.is_none() && !editor.is_dragging();
        let mut marks = if is_quiet { Vec::new() } else { Vec::from_iter(editor.marks()) };
        if let Some(lane) = lane {
            marks.push(Mark::Lane(lane, theme.current));
            marks.extend(Heading::ALL.map(|way| Mark::Exit(lane.cell, way, self.exit(lane, way))));
        }
        marks
    }

    fn exit(&self, lane: Arrival, way: Heading) -> Exit {
        let locked = self.aims().lock(self.document());
        match locked.and_then(|locked| self.results().safe_exits(self.maze(), locked, lane)) {
            _ if self.maze().turns(lane).taken_from(lane.heading).contains(way) => Exit::Open,
            Some(safe) if safe.contains(way) => Exit::Safe,
            Some(_) => Exit::Unsafe,
            None => Exit::Closed,
        }
    }

    /// What is happening on one side of the stage.
    pub fn sentence(&self, side: usize) -> Option<String> {
        match self.activity().on_stage() {
            Activity::Walking(walk) => Some(walk.sentence(self.results())),
            Activity::Playback(playback) => {
                let (run, step) = self.results().recording(playback, side)?;
                match run.question(step) {
                    Some(question) if playback.is_quiz && side == 0 => {
                        let outcome = playback
                            .guess()
                            .map_or_else(|| run.sentence(self.maze(), step), |guess| guess.sentence.clone());
                        Some(format!("{outcome}\n{}", question.prompt))
                    }
                    _ => Some(run.sentence(self.maze(), step)),
                }
            }
            _ => None,
        }
    }

    /// The cursor's cell, its walls and its signs, for someone who cannot see them.
    pub fn cursor_in_words(&self) -> String {
        cell_in_words(self.maze(), self.editor().focus.cursor)
    }

    fn add_playback(&self, scene: &mut Scene, playback: &Playback, side: usize) {
        scene.playback = self.results().recording(playback, side);
        scene.parents = self.shown().parts.parents;
        scene.numbers = self.shown().parts.numbers;
        if side == 0 {
            scene.marks.extend(playback.guess().map(|guess| Mark::Guess(guess.cell, guess.is_right)));
        }
    }

    fn add_walk(&self, scene: &mut Scene, walk: &Walk) {
        let theme = scene.theme;
        let position = walk.position();
        let cell = position.cell();
        scene.routes.push((walk.track.clone(), Line::ByHand));
        if walk.has_arrived() {
            let shortest = self.results().solved(Solver::Shortest, self.maze()).and_then(|solved| solved.track.clone());
            scene.routes.extend(shortest.map(|track| (track, Line::Rival)));
        } else {
            scene.blinkers = self.shown().only_sign_ahead.then_some(position);
            let hint = if walk.wants_hint { walk.hint(self.results()) } else { None };
            let color = |way| if hint == Some(way) { theme.goal } else { theme.routes[0] };
            scene.marks.extend(self.maze().exits(position).iter().map(|way| Mark::Move(cell, way, color(way))));
        }
        scene.marks.extend(walk.refusal.map(|(way, _)| Mark::Barred(cell, cell.ahead(way))));
        scene.marks.push(Mark::Walker(position, theme.start));
    }

    fn add_results(&self, scene: &mut Scene) {
        let (maze, results) = (self.maze(), self.results());
        let lock = self.aims().lock(self.document()).and_then(|locked| results.lock(maze, locked));
        if let Some(state) = lock {
            scene.routes.push((state.locked.clone(), Line::Locked));
            scene.routes.extend(state.offending.clone().map(|track| (track, Line::Offending)));
            if let Lock::Broken(broken) = &state.lock {
                scene
                    .marks
                    .push(Mark::Barred(broken.cell, broken.toward.map_or(broken.cell, |way| broken.cell.ahead(way))));
            }
        }
        // The lock has shown the shortest route already, as itself or as the way that offends it.
        let solvers = self.shown().solvers(maze).filter(|&solver| lock.is_none() || solver != Solver::Shortest);
        scene.routes.extend(solvers.filter_map(|solver| results.track(solver, maze)));
        if let (Some(overlay), Some(analysis)) = (results.overlay(self.shown(), maze), results.analysis(maze)) {
            scene.overlay = Some((overlay, analysis.measures.clone()));
            if overlay == Overlay::Rival {
                scene.routes.extend(analysis.equal_route.clone().map(|track| (track, Line::Rival)));
            }
        }
    }
}

fn cell_in_words(maze: &Maze, cell: Cell) -> String {
    let mut facts = vec![tr!("Row {row}, column {column}", row = cell.row(), column = cell.column())];
    if maze.is_wall(cell) {
        facts.push(tr!("A wall"));
    }
    if maze.start() == Some(cell) {
        facts.push(
            maze.start_heading()
                .map_or_else(|| tr!("The start"), |heading| tr!("The start, heading {heading}", heading)),
        );
    }
    if maze.is_goal(cell) {
        facts.push(tr!("A goal"));
    }
    if maze.cost(cell) > 1 {
        facts.push(tr!("It costs {cost}", cost = maze.cost(cell)));
    }
    let closed = Heading::ALL.into_iter().filter(|&side| maze.barrier(cell, side).is_some());
    let closed: Vec<String> = closed.map(|side| side.to_string()).collect();
    facts.push(if closed.is_empty() {
        tr!("Open on all sides")
    } else {
        tr!("Walls to the {sides}", sides = listed(&closed, "and"))
    });
    facts.extend(signs_in_words(maze.signs(cell)));
    facts.join(". ")
}

fn signs_in_words(signs: Signs) -> impl Iterator<Item = String> {
    signs.iter().map(|(heading, turns)| match turns.iter().count() {
        0 => tr!("Heading {heading}, a dead end", heading),
        _ => tr!("Heading {heading}, go {turns}", heading, turns = turns.in_words()),
    })
}
