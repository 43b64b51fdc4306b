//! What each command does.

use eframe::egui::ViewportCommand;

use super::Command;
use crate::app::canvas::Canvas;
use crate::app::modes::Mode;
use crate::app::opening::Intake;
use crate::app::{App, dialogs, style};
use crate::editor::{Document, Edit, Editor, Tool, Walk};
use crate::maze::{Maze, Spot, Symmetry};
use crate::shared::Shared;

const WIDEST_REACH: i32 = 32;
const ZOOM_STEP: f32 = 1.4;

impl App {
    pub(in crate::app) fn run(&mut self, command: Command) {
        // Any command brings a blank screen back, and does nothing else.
        if self.presenting.as_mut().is_some_and(|presenting| std::mem::take(&mut presenting.is_blank)) {
            return;
        }
        if !matches!(command, Command::Undo | Command::Escape | Command::ZoomIn | Command::ZoomOut) {
            self.release();
        }
        if self.is_enabled(command) && self.task.is_none() {
            let before = self.editor.document().current();
            self.notice = None;
            self.carry_out(command);
            self.list.wants_scroll |= before != self.editor.document().current();
            self.ctx.request_repaint();
        }
    }

    fn carry_out(&mut self, command: Command) {
        use Command::*;
        let (current, cursor) = (self.editor.document().current(), self.editor.cursor);
        match command {
            New => self.when_saved(|app| app.open_dialog(dialogs::NewMaze::new(true))),
            Open => self.when_saved(|app| app.pick_to_read("Open", Self::open)),
            Save => self.save(Box::new(|_| ())),
            SaveAs => self.save_as(Box::new(|_| ())),
            Import => self.pick_to_read("Import", |app, path| app.load(path, Intake::Import)),
            Export => self.open_dialog(dialogs::ExportMazes::new(self)),
            ExportFigure => self.open_dialog(dialogs::ExportFigure::new(self.playback.algorithm)),
            Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),

            Undo => self.editor.undo(),
            Redo => self.editor.change(Document::redo),
            Cut | Copy => self.copy(command == Cut),
            Paste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Delete => self.at_cursor(|editor| Some(Edit::clear(editor.target()))),
            SelectAll => self.editor.selection = Some(self.editor.maze().size().area()),
            CopyJudgeText => self.copy_judge_text(),
            CopyAnswer => self.copy_answer(),
            CopyPicture => self.copy_picture(),
            Palette => self.open_dialog(dialogs::Palette::default()),
            Escape => self.escape(),

            AddMaze => self.open_dialog(dialogs::NewMaze::new(false)),
            Generate => self.open_dialog(dialogs::Generator::new(self.editor.maze())),
            Duplicate => self.duplicate(),
            Rename => self.list.wants_rename = true,
            DeleteMaze => self.delete_maze(),
            MoveUp => self.editor.change(|document| document.reorder(current - 1)),
            MoveDown => self.editor.change(|document| document.reorder(current + 1)),
            PreviousMaze => self.select(current - 1),
            NextMaze => self.select(current + 1),
            Resize => self.open_dialog(dialogs::Resize::new(self.editor.maze().size())),
            Transform(symmetry) => self.transform(symmetry),
            BlockWalls => self.make_block_walls(),

            Use(tool) => self.take_tool(tool),
            WiderBrush => self.editor.reach = (2 * self.editor.reach).clamp(1, WIDEST_REACH),
            NarrowerBrush => self.editor.reach /= 2,
            Cursor(way) | Extend(way) => self.at_cursor(|editor| {
                editor.move_cursor(way, command == Extend(way));
                None
            }),
            Towards(way) => self.at_cursor(|editor| editor.use_tool_towards(way)),
            Apply => self.at_cursor(Editor::use_tool),
            AddGoal => self.editor.alter("Place goal", |maze| maze.add_goal(cursor)),

            Route(solver) => self.shown.routes[solver as usize] ^= true,
            Measure(overlay) => self.shown.overlay = Some(overlay).filter(|_| !self.is_checked(command)),
            Check => self.open_dialog(dialogs::CheckAnswer::default()),
            Coverage => self.report_coverage(),
            Walk => self.toggle_walk(),
            Go(way) => self.on_foot(|walk| walk.go(way)),
            Restart => self.on_foot(|walk| walk.rewind(0)),
            Hint => self.on_foot(|walk| walk.wants_hint = true),
            Blinkers => self.shown.only_the_sign_ahead ^= true,
            Playback => self.toggle_playback(),
            Compare => self.toggle_compare(),
            Play => self.playback.toggle(self.last_step().unwrap_or(usize::MAX)),
            Forward => self.advance(),
            Back | TakeBack => self.retreat(),
            NextLayer | PreviousLayer => self.seek_layer(command == NextLayer),
            ToStart => self.playback.seek(0),
            ToEnd => self.playback.seek(self.last_step().unwrap_or(usize::MAX / 2)),
            Faster => self.playback.scale_speed(2.0),
            Slower => self.playback.scale_speed(0.5),
            NextAlgorithm => self.playback.next_algorithm(),
            NextRival => self.playback.next_rival(),
            ThrownAway => self.playback.seek(self.thrown_away_step().unwrap_or(0)),

            Present => self.toggle_presenting(),
            Reveal => self.reveal(!(self.is_revealed() && matches!(self.mode, Mode::Edit))),
            Tweak => self.toggle_tweaking(),
            Blank => self.presenting.iter_mut().for_each(|presenting| presenting.is_blank = true),
            ZoomIn => self.canvases.iter_mut().for_each(|canvas| canvas.zoom(ZOOM_STEP)),
            ZoomOut => self.canvases.iter_mut().for_each(|canvas| canvas.zoom(1.0 / ZOOM_STEP)),
            Fit => self.canvases.iter_mut().for_each(Canvas::fit),
            Theme(choice) => {
                self.settings.theme = choice;
                style::choose(&self.ctx, choice);
            }
            Help => self.open_dialog(dialogs::Help),
        }
    }

    /// Shows the cell cursor, acts with it, and keeps it in sight.
    fn at_cursor(&mut self, act: impl FnOnce(&mut Editor) -> Option<Edit>) {
        let edit = act(&mut self.editor);
        let spot = Spot::centre(self.editor.cursor);
        self.shown.cursor = true;
        self.canvases[0].follow(spot);
        edit.into_iter().for_each(|edit| self.apply(edit));
    }

    fn on_foot(&mut self, act: impl FnOnce(&mut Walk)) {
        if let Mode::Walk(walk) = &mut self.mode {
            act(walk);
            self.canvases[0].follow(Spot::centre(walk.position().cell()));
        }
    }

    fn take_tool(&mut self, tool: Tool) {
        self.editor.tool = tool;
        if matches!(self.mode, Mode::Walk(_)) {
            self.leave_mode();
        }
    }

    /// Gives up the innermost thing that is going on.
    fn escape(&mut self) {
        if self.editor.is_dragging() {
            self.editor.undo();
        } else if self.presenting.is_some() {
            self.toggle_presenting();
        } else if !matches!(self.mode, Mode::Edit) {
            self.leave_mode();
        } else {
            (self.editor.selection, self.editor.approach, self.shown.cursor) = (None, None, false);
        }
    }

    fn duplicate(&mut self) {
        let mut copy = Maze::clone(self.editor.maze());
        copy.set_name(self.unused_name(copy.name()));
        self.add_mazes("Duplicate maze", vec![Shared::new(copy)], self.editor.document().current() + 1);
    }

    fn delete_maze(&mut self) {
        self.notify(format!("Deleted {}. Undo brings it back", self.editor.maze().name()));
        self.editor.change(Document::remove);
        self.settle_on_maze();
    }

    fn transform(&mut self, symmetry: Symmetry) {
        match Edit::transform(self.editor.maze(), self.editor.selection, symmetry) {
            Some(edit) => self.apply(edit),
            None => self.notify("Turned, the selection would not fit in the maze"),
        }
    }

    fn make_block_walls(&mut self) {
        match self.editor.maze().block_wall_size() {
            Ok(size) => self.grow(size, Edit::block_walls(size)),
            Err(error) => self.notify(format!("Its sides would double, but {error}")),
        }
    }
}
