//! Editing, walking and playback, in the window or in front of a class.

use eframe::egui::ViewportCommand;

use super::App;
use crate::editor::{Tool, Walk};
use crate::maze::{Heading, Maze};
use crate::shared::Shared;
use crate::solve::recording::Algorithm;
use crate::solve::{Puzzle, Unfinished};

pub enum Mode {
    Edit,
    Walk(Walk),
    Playback,
}

#[derive(Default)]
pub struct Presenting {
    pub is_revealed: bool,
    pub is_blank: bool,
    /// Whether the maze can be changed without leaving.
    pub is_tweaking: bool,
    /// What the key hints last said, and since when.
    pub hints: (String, f64),
}

/// The maze that playback's step number is about.
pub type Played = Option<Shared<Maze>>;

pub const fn advice(lack: Unfinished) -> &'static str {
    match lack {
        Unfinished::NoStart => "place a start",
        Unfinished::NoGoal => "place a goal",
    }
}

impl App {
    pub(super) fn is_editable(&self) -> bool {
        !matches!(self.mode, Mode::Walk(_)) && self.presenting.as_ref().is_none_or(|presenting| presenting.is_tweaking)
    }

    pub(super) fn is_revealed(&self) -> bool {
        self.presenting.as_ref().is_some_and(|presenting| presenting.is_revealed)
    }

    pub(super) fn is_comparing(&self) -> bool {
        matches!(self.mode, Mode::Playback) && self.playback.rival.is_some()
    }

    fn enter(&mut self, mode: Mode) {
        self.release();
        (self.mode, self.editor.approach) = (mode, None);
        self.playback.rival = None;
        self.playback.seek(0);
        if let Some(presenting) = &mut self.presenting {
            presenting.is_tweaking = false;
        }
    }

    pub(super) fn leave_mode(&mut self) {
        self.enter(Mode::Edit);
    }

    pub(super) fn toggle_walk(&mut self) {
        let maze = self.editor.maze().clone();
        match (&self.mode, Puzzle::new(&maze)) {
            (Mode::Walk(_), _) => self.leave_mode(),
            (_, Ok(puzzle)) => self.enter(Mode::Walk(Walk::new(maze.clone(), puzzle.start))),
            (_, Err(lack)) => self.notify(format!("First {}", advice(lack))),
        }
    }

    pub(super) fn toggle_playback(&mut self) {
        match (&self.mode, Puzzle::new(self.editor.maze())) {
            (Mode::Playback, _) => self.leave_mode(),
            (_, Ok(_)) => self.enter(Mode::Playback),
            (_, Err(lack)) => self.notify(format!("First {}", advice(lack))),
        }
    }

    pub(super) fn toggle_compare(&mut self) {
        if !matches!(self.mode, Mode::Playback) {
            self.toggle_playback();
        }
        self.playback.toggle_rival(self.editor.maze().has_turn_rules());
        self.canvases = Default::default();
    }

    pub(super) fn toggle_presenting(&mut self) {
        self.release();
        self.presenting = self.presenting.is_none().then(Presenting::default);
        // A talk begins the same way however it was rehearsed.
        if self.presenting.is_some() && !matches!(self.mode, Mode::Playback) {
            self.playback.algorithm = Algorithm::BreadthFirst;
        }
        self.canvases = Default::default();
        self.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(self.presenting.is_some()));
    }

    pub(super) fn toggle_tweaking(&mut self) {
        let wanted = !self.is_editable();
        self.leave_mode();
        (self.editor.tool, self.shown.cursor) = (Tool::suiting(self.editor.maze()), true);
        self.editor.approach = Some(Heading::North);
        self.presenting.iter_mut().for_each(|presenting| presenting.is_tweaking = wanted);
    }

    pub(super) fn reveal(&mut self, revealed: bool) {
        self.leave_mode();
        self.presenting.iter_mut().for_each(|presenting| presenting.is_revealed = revealed);
    }

    /// Turns to another maze of the document.
    pub(super) fn select(&mut self, index: usize) {
        if index != self.editor.document().current() && index < self.editor.document().mazes().len() {
            self.release();
            self.editor.change(|document| document.select(index));
            self.settle_on_maze();
        }
    }

    /// Makes the view, the tool and the routes suit a maze that has just come on show.
    pub(super) fn settle_on_maze(&mut self) {
        self.canvases = Default::default();
        self.list.wants_scroll = true;
        self.show_suitable_routes();
        if matches!(self.editor.tool, Tool::Wall | Tool::ThinWall | Tool::Signs) {
            self.editor.tool = Tool::suiting(self.editor.maze());
        }
        if self.presenting.is_some() {
            self.reveal(false);
        }
    }

    /// Followers belong to corn fields. Among signs, or on a large maze, they only hide the route.
    pub(super) fn show_suitable_routes(&mut self) {
        let maze = self.editor.maze();
        let followers = !maze.has_turn_rules() && !maze.has_thin_walls() && maze.size().cells() <= 64 * 64;
        self.shown.routes = [true, followers, followers];
    }

    /// The last step of the longer of the runs, once they are recorded.
    pub(super) fn last_step(&self) -> Option<usize> {
        let sides = 0..1 + usize::from(self.playback.rival.is_some());
        sides.map(|side| Some(self.recording(side)?.0.last_step())).try_fold(0, |last, own| Some(own?.max(last)))
    }

    pub(super) fn seek_layer(&mut self, forward: bool) {
        let (step, last) = (self.playback.step, self.last_step().unwrap_or(0));
        let run = (0..2)
            .filter_map(|side| self.recording(side))
            .find(|(run, _)| step < run.last_step() + usize::from(!forward));
        self.playback
            .seek(run.map_or(last, |(run, _)| if forward { run.next_layer(step) } else { run.previous_layer(step) }));
    }

    /// The arrival that marking cells should not have thrown away, or failing that, the first.
    pub(super) fn thrown_away_step(&self) -> Option<usize> {
        (0..2).filter_map(|side| self.recording(side)).find_map(|(run, _)| run.fatal_step.or(run.first_thrown_away))
    }

    /// One press of a clicker: through the search, then the answer, then the next maze.
    pub(super) fn advance(&mut self) {
        let is_revealed = self.is_revealed();
        let (last, hint) = (self.last_step(), self.hinted_way());
        match &mut self.mode {
            Mode::Playback if last.is_none_or(|last| self.playback.step < last) => {
                self.playback.seek(self.playback.step + 1)
            }
            Mode::Walk(walk) if !walk.has_arrived() => match hint {
                Some(way) => walk.go(way),
                None => walk.wants_hint = true,
            },
            _ if self.presenting.is_none() => {}
            Mode::Playback | Mode::Walk(_) => self.reveal(true),
            Mode::Edit if is_revealed || Puzzle::new(self.editor.maze()).is_err() => {
                self.select(self.editor.document().current() + 1)
            }
            Mode::Edit => self.toggle_playback(),
        }
    }

    pub(super) fn retreat(&mut self) {
        let is_revealed = self.is_revealed();
        match &mut self.mode {
            Mode::Playback if self.playback.step > 0 => self.playback.seek(self.playback.step - 1),
            Mode::Walk(walk) => walk.rewind(walk.moves().saturating_sub(1)),
            _ if self.presenting.is_none() => {}
            Mode::Edit if !is_revealed => self.select(self.editor.document().current().saturating_sub(1)),
            _ => self.reveal(false),
        }
    }

    /// An edit starts a run or a walk afresh.
    pub(super) fn keep_mode(&mut self) {
        let maze = self.editor.maze().clone();
        if self.played.replace(maze.clone()).as_ref() != Some(&maze) {
            self.playback.seek(0);
            match (&self.mode, Puzzle::new(&maze)) {
                (Mode::Walk(_), Ok(puzzle)) => self.mode = Mode::Walk(Walk::new(maze.clone(), puzzle.start)),
                (_, Err(_)) => self.mode = Mode::Edit,
                _ => {}
            }
        }
    }

    /// Lets a frame's time pass in playback.
    pub(super) fn tick(&mut self) {
        if let (Mode::Playback, Some(last)) = (&self.mode, self.last_step()) {
            self.playback.advance(self.ctx.input(|input| input.stable_dt).min(0.25), last);
            if self.playback.is_playing {
                self.ctx.request_repaint();
            }
        }
    }
}
