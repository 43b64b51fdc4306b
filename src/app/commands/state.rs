//! When a command can be used, and how it is shown just now.

use super::Command;
use crate::app::App;
use crate::app::modes::Mode;
use crate::solve::Puzzle;

impl App {
    pub(in crate::app) fn is_enabled(&self, command: Command) -> bool {
        use Command::*;
        let (document, maze) = (self.editor.document(), self.editor.maze());
        let is_possible = match command {
            Undo => document.undo_label().is_some() || self.editor.is_dragging(),
            Redo => document.redo_label().is_some(),
            Cut => self.editor.selection.is_some(),
            DeleteMaze => document.mazes().len() > 1,
            MoveUp | PreviousMaze => document.current() > 0,
            MoveDown | NextMaze => document.current() + 1 < document.mazes().len(),
            BlockWalls => maze.has_thin_walls(),
            CopyAnswer => Puzzle::new(maze).is_ok(),
            NextRival => self.playback.rival.is_some(),
            ThrownAway => self.thrown_away_step().is_some(),
            _ => true,
        };
        is_possible && command.spec().scope & self.scope() != 0
    }

    pub(in crate::app) fn is_checked(&self, command: Command) -> bool {
        match (command, &self.mode) {
            (Command::Use(tool), Mode::Edit | Mode::Playback) => self.editor.tool == tool,
            (Command::Route(solver), _) => self.shown.routes[solver as usize],
            (Command::Measure(overlay), _) => self.shown.overlay == Some(overlay),
            (Command::Theme(choice), _) => self.settings.theme == choice,
            (Command::Walk, Mode::Walk(_)) | (Command::Playback, Mode::Playback) => true,
            (Command::Compare, _) => self.is_comparing(),
            (Command::Blinkers, _) => self.shown.only_the_sign_ahead,
            _ => false,
        }
    }

    pub(in crate::app) fn label(&self, command: Command) -> String {
        let step = match command {
            Command::Undo => self.editor.document().undo_label(),
            Command::Redo => self.editor.document().redo_label(),
            _ => None,
        };
        command.spec().label + &step.map(|step| format!(" {}", step.to_lowercase())).unwrap_or_default()
    }
}
