//! What the window has on show, as a description, as a figure, and in words.

use tr::tr;

use super::Session;
use super::activity::{Activity, MazeVerdict};
use crate::base::shared::Shared;
use crate::base::words::listed;
use crate::editor::{Underlay, tools};
use crate::generate::Lock;
use crate::judge::Judge;
use crate::maze::{Arrival, Cell, Heading, Maze, Signs};
use crate::render::draw::{Exit, Mark, RouteLine, Theme, is_exit_on_offer};
use crate::render::show::{Annotation, Figure, OnShow, Part};
use crate::solve::Solver;
use crate::teach::talk::Slide;

impl Session {
    /// What the user has chosen to see, as far as the present activity shows it.
    pub fn on_show(&self) -> OnShow {
        let activity = self.activity();
        let slide = self.slide_on_show();
        // The caption, the text and the labels belong to the slide, so they go when one leaves it.
        let words = slide.map(|slide| slide.on_show.clone()).unwrap_or_default();
        let playback = activity.playback();
        let mut on_show = OnShow {
            title: words.title,
            text: words.text,
            is_text_only: words.is_text_only,
            labels: words.labels,
            run: playback.map(|playback| playback.run),
            step: playback.map_or(0, |playback| playback.clock.step),
            goal_letter: self.goal_letter(),
            ..self.view().chosen.clone()
        };
        if self.hides_answers() || self.is_comparing_answers() {
            on_show.routes.clear();
            on_show.overlay = None;
        }
        // The graph's switch is in the playback panel, so without a run only a slide can ask for it.
        if playback.is_none() && slide.is_none_or(|slide| !slide.on_show.parts.has(Part::Graph)) {
            on_show.parts.set(Part::Graph, false);
        }
        on_show.for_screen(self.maze())
    }

    /// Whether the window must not show any maze's route, its length, or whether it has one.
    pub fn hides_answers(&self) -> bool {
        self.activity().walk().is_some() || self.activity().hides_routes()
    }

    /// What is on show, without the editor's own highlights.
    pub fn figure(&self, theme: Theme) -> Figure {
        self.figure_of(&self.on_show(), theme)
    }

    /// A variation on [`Self::on_show`], such as one with other parts. It uses only results that are ready.
    pub fn figure_of(&self, on_show: &OnShow, theme: Theme) -> Figure {
        let mut findings = self.results().findings(self.maze(), on_show);
        findings.annotations = match self.activity().on_stage() {
            Activity::Playback(playback) => vec![playback.annotation()],
            Activity::Walking(walk) => vec![walk.annotation(self.results(), self.view().only_sign_ahead, &theme)],
            _ if self.is_comparing_answers() => self.verdicts().annotations(self.document(), &theme),
            _ => match self.lock_annotation() {
                Some(lock) => {
                    // The shortest route is either the locked one or the one that beats it, and both are drawn already.
                    findings.routes.retain(|found| found.solver != Solver::Shortest);
                    vec![lock]
                }
                None => Vec::new(),
            },
        };
        Figure::new(self.maze(), on_show, findings, theme)
    }

    /// The picture that the maze is being traced from. It shows only while one draws, and is in no figure.
    pub fn underlay(&self) -> Option<&Underlay> {
        self.document().underlay().filter(|_| *self.activity() == Activity::Drawing)
    }

    /// The cells that may have been read wrongly from that picture.
    pub fn doubtful_cells(&self) -> Vec<Cell> {
        self.underlay().map(|underlay| underlay.doubtful(self.maze().size())).unwrap_or_default()
    }

    /// How many mazes stand side by side.
    pub fn sides(&self) -> usize {
        let compares_runs = self.activity().playback().is_some_and(|playback| playback.run.compared.is_some());
        if compares_runs || self.is_comparing_answers() { 2 } else { 1 }
    }

    /// Whether a program's wrong answer is on show beside the right one.
    fn is_comparing_answers(&self) -> bool {
        matches!(self.activity(), Activity::Reviewing(_))
            && self.checked().is_some_and(|checked| !checked.is_accepted())
    }

    /// The verdict on the current maze.
    pub fn checked(&self) -> Option<MazeVerdict<'_>> {
        self.verdicts().of(self.document())
    }

    /// The last step that the clock can show, once that is known.
    pub fn last_step(&self) -> Option<usize> {
        match self.activity().on_stage() {
            Activity::Playback(playback) => playback.last_step(self.results()),
            Activity::Reviewing(_) => self.checked().map(MazeVerdict::moves),
            _ => None,
        }
    }

    pub fn chosen_slide(&self) -> Option<&Shared<Slide>> {
        Some(&self.document().slides()[self.view().slide?.slide].1)
    }

    /// The chosen slide, unless one has gone on to another maze or algorithm.
    pub fn slide_on_show(&self) -> Option<&Shared<Slide>> {
        let (maze, slide) = &self.document().slides()[self.view().slide?.slide];
        let playing = self.activity().playback().map(|playback| (playback.run.algorithm, playback.run.compared));
        let is_same_run = playing == slide.on_show.run.map(|run| (run.algorithm, run.compared));
        (*maze == self.document().current_id() && is_same_run && self.activity().walk().is_none()).then_some(slide)
    }

    pub fn goal_letter(&self) -> char {
        self.targets().chosen_judge(self.document()).map_or('G', Judge::goal_letter)
    }

    /// The selection, the cursor, and the exits of the sign that is being changed.
    pub fn editing_marks(&self, theme: &Theme) -> Vec<Mark> {
        let editor = self.editor();
        let lane = if editor.tool == tools::SIGNS && !editor.is_dragging() { editor.focus.lane() } else { None };
        // The cursor would be mistaken for a state of the search, so it shows only while something is being changed.
        let is_quiet = matches!(self.activity(), Activity::Playback(_)) && lane.is_none() && !editor.is_dragging();
        let mut marks = if is_quiet { Vec::new() } else { Vec::from_iter(editor.focus_mark()) };
        if let Some(lane) = lane {
            marks.push(Mark::Approach(lane, theme.current));
            let ways = Heading::ALL.into_iter().filter(|&way| is_exit_on_offer(self.maze(), lane, way));
            marks.extend(ways.map(|way| Mark::Exit(lane.cell, way, self.exit(lane, way))));
        }
        marks
    }

    fn exit(&self, lane: Arrival, way: Heading) -> Exit {
        if self.maze().turns(lane).taken_from(lane.heading).contains(way) {
            return Exit::Open;
        }
        // With a locked route, a closed exit also shows whether opening it would spoil that route.
        let locked = self.maze().locked_route();
        match locked.and_then(|locked| self.results().safe_exits(self.maze(), locked, lane)) {
            Some(safe) if safe.contains(way) => Exit::Safe,
            Some(_) => Exit::Unsafe,
            None => Exit::Closed,
        }
    }

    /// The cursor's cell, its walls and its signs, for someone who cannot see them.
    pub fn cursor_in_words(&self) -> String {
        cell_in_words(self.maze(), self.editor().focus.cursor)
    }

    /// The locked route, and whatever spoils it. A class does not see it.
    fn lock_annotation(&self) -> Option<Annotation> {
        if self.activity().talk().is_some() {
            return None;
        }
        let state = self.results().lock(self.maze(), self.maze().locked_route()?)?;
        let mut annotation = Annotation::default();
        annotation.routes.push((state.locked.clone(), RouteLine::Locked));
        if let Some(track) = &state.offending {
            annotation.routes.push((track.clone(), RouteLine::Offending));
        }
        if let Lock::Broken(broken) = &state.lock {
            let towards = broken.toward.map_or(broken.cell, |way| broken.cell.ahead(way));
            annotation.marks.push(Mark::Barred(broken.cell, towards));
        }
        Some(annotation)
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
