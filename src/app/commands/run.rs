//! What each command does, and when it can.

use eframe::egui::ViewportCommand;

use super::Command;
use crate::app::dialogs::{Ask, CheckAnswer, ExportFigure, ExportMazes, Generator, Help, NewMaze, Palette, Resize};
use crate::app::documents::Intake;
use crate::app::modes::Mode;
use crate::app::{App, style};
use crate::editor::{Document, Edit, Press, Walk};
use crate::maze::{Maze, Spot};
use crate::shared::Shared;
use crate::solve::Puzzle;

const WIDEST_REACH: i32 = 32;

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
            (Command::Theme(choice), _) => self.settings.theme == choice,
            (Command::Walk, Mode::Walk(_)) | (Command::Playback, Mode::Playback) => true,
            (Command::Compare, Mode::Playback) => self.playback.rival.is_some(),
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

    pub(in crate::app) fn run(&mut self, command: Command) {
        // Any key brings a blank screen back, and does nothing else.
        if self.presenting.as_mut().is_some_and(|presenting| std::mem::take(&mut presenting.is_blank)) {
            return;
        }
        if self.is_enabled(command) && self.task.is_none() {
            if !matches!(command, Command::Undo | Command::Escape | Command::ZoomIn | Command::ZoomOut) {
                self.release();
            }
            self.notice = None;
            self.run_on_files(command);
            self.run_on_document(command);
            self.run_on_cursor(command);
            self.run_on_lecture(command);
            self.run_on_view(command);
            self.ctx.request_repaint();
        }
    }

    fn run_on_files(&mut self, command: Command) {
        use Command::*;
        match command {
            New => self.when_saved(|app| app.open_dialog(NewMaze::new(true))),
            Open => self.when_saved(|app| app.pick_to_read("Open", Self::open)),
            Save => self.save(Box::new(|_| ())),
            SaveAs => self.save_as(Box::new(|_| ())),
            Import => self.pick_to_read("Import", |app, path| app.load(path, Intake::Import)),
            Export => self.open_dialog(ExportMazes::new(self)),
            Command::ExportFigure => self.open_dialog(self::ExportFigure::default()),
            Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
            Cut | Copy => self.copy(command == Cut),
            Paste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            CopyJudgeText => self.copy_judge_text(),
            CopyAnswer => self.copy_answer(),
            CopyPicture => self.copy_picture(),
            Check => self.open_dialog(CheckAnswer::default()),
            Coverage => self.report_coverage(),
            _ => {}
        }
    }

    fn run_on_document(&mut self, command: Command) {
        let (current, maze) = (self.editor.document().current(), self.editor.maze().clone());
        match command {
            Command::Undo => self.editor.undo(),
            Command::Redo => self.editor.change(Document::redo),
            Command::AddMaze => self.open_dialog(NewMaze::new(false)),
            Command::Generate => self.open_dialog(Generator::new(&maze)),
            Command::Resize => self.open_dialog(Resize::new(maze.size())),
            Command::Duplicate => {
                let mut copy = Maze::clone(&maze);
                copy.set_name(self.unused_name(maze.name()));
                self.add_mazes("Duplicate maze", vec![Shared::new(copy)], current + 1);
            }
            Command::Rename => self.list.wants_rename = true,
            Command::DeleteMaze => {
                self.editor.change(Document::remove);
                self.settle_on_maze();
                self.notify(format!("Deleted {}. Undo brings it back", maze.name()));
            }
            Command::MoveUp => self.editor.change(|document| document.reorder(current - 1)),
            Command::MoveDown => self.editor.change(|document| document.reorder(current + 1)),
            Command::PreviousMaze => self.select(current - 1),
            Command::NextMaze => self.select(current + 1),
            Command::Transform(symmetry) => match Edit::transform(&maze, self.editor.selection, symmetry) {
                Some(edit) => self.apply(edit),
                None => self.notify("Turned, the selection would not fit in the maze"),
            },
            Command::BlockWalls => match maze.block_wall_size() {
                Ok(size) => self.grow(size, Edit::block_walls(size)),
                Err(error) => self.open_dialog(Ask::notice(
                    "The maze is too large for that",
                    [format!("Its sides would double, but {error}.")],
                )),
            },
            _ => {}
        }
        self.list.wants_scroll |= current != self.editor.document().current();
    }

    fn run_on_cursor(&mut self, command: Command) {
        let (editor, cursor) = (&mut self.editor, self.shown.cursor);
        let (here, mut edit) = (editor.cursor, None);
        self.shown.cursor = true;
        match command {
            Command::Cursor(way) => editor.move_cursor(way, false),
            Command::Extend(way) => editor.move_cursor(way, true),
            Command::Towards(way) => edit = editor.use_tool_towards(way),
            Command::Apply => edit = editor.use_tool(Press::Plain),
            Command::AddGoal => editor.alter("Place goal", |maze| maze.add_goal(here)),
            Command::Delete => edit = Some(Edit::clear(editor.target())),
            _ => self.shown.cursor = cursor,
        }
        match command {
            Command::SelectAll => editor.selection = Some(editor.maze().size().area()),
            Command::WiderBrush => editor.reach = (2 * editor.reach).clamp(1, WIDEST_REACH),
            Command::NarrowerBrush => editor.reach /= 2,
            Command::Use(tool) => editor.tool = tool,
            _ => {}
        }
        if self.editor.cursor != here {
            let spot = Spot::centre(self.editor.cursor);
            self.canvases[0].adjust(|view| view.reveal(spot));
        }
        edit.into_iter().for_each(|edit| self.apply(edit));
    }

    fn run_on_lecture(&mut self, command: Command) {
        let last = self.last_step().unwrap_or(0);
        let mut walk = |act: &dyn Fn(&mut Walk)| {
            if let Mode::Walk(walk) = &mut self.mode {
                act(walk);
            }
        };
        match command {
            Command::Go(way) => walk(&|walk| walk.go(way)),
            Command::Restart => walk(&|walk| walk.rewind(0)),
            Command::Hint => walk(&|walk| walk.wants_hint = true),
            Command::Use(_) if matches!(self.mode, Mode::Walk(_)) => self.leave_mode(),
            Command::Blinkers => self.shown.only_the_sign_ahead ^= true,
            Command::Walk => self.toggle_walk(),
            Command::Playback => self.toggle_playback(),
            Command::Compare => self.toggle_compare(),
            Command::Play => self.playback.toggle(last),
            Command::Forward => self.advance(),
            Command::Back | Command::TakeBack => self.retreat(),
            Command::NextLayer | Command::PreviousLayer => self.seek_layer(command == Command::NextLayer),
            Command::ToStart => self.playback.seek(0),
            Command::ToEnd => self.playback.seek(usize::MAX / 2),
            Command::Faster => self.playback.scale_speed(2.0),
            Command::Slower => self.playback.scale_speed(0.5),
            Command::NextAlgorithm => self.playback.next_algorithm(),
            Command::NextRival => self.playback.next_rival(),
            Command::ThrownAway => self.playback.seek(self.thrown_away_step().unwrap_or(0)),
            Command::Present => self.toggle_presenting(),
            Command::Reveal => self.reveal(!(self.is_revealed() && matches!(self.mode, Mode::Edit))),
            Command::Tweak => self.toggle_tweaking(),
            Command::Blank => self.presenting.iter_mut().for_each(|presenting| presenting.is_blank = true),
            _ => {}
        }
    }

    fn run_on_view(&mut self, command: Command) {
        match command {
            Command::Route(solver) => self.shown.routes[solver as usize] ^= true,
            Command::ZoomIn => self.canvases.iter_mut().for_each(|canvas| canvas.zoom(1.4)),
            Command::ZoomOut => self.canvases.iter_mut().for_each(|canvas| canvas.zoom(1.0 / 1.4)),
            Command::Fit => self.canvases.iter_mut().for_each(|canvas| canvas.fit()),
            Command::Theme(choice) => {
                self.settings.theme = choice;
                style::choose(&self.ctx, choice);
            }
            Command::Help => self.open_dialog(Help),
            Command::Palette => self.open_dialog(Palette::default()),
            Command::Escape if self.editor.is_dragging() => self.editor.undo(),
            Command::Escape if self.presenting.is_some() => self.toggle_presenting(),
            Command::Escape if !matches!(self.mode, Mode::Edit) => self.leave_mode(),
            Command::Escape => (self.editor.selection, self.editor.approach, self.shown.cursor) = (None, None, false),
            _ => {}
        }
    }
}
