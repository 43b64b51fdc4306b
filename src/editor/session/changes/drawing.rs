//! Changing the current maze: with a tool, by keys, or from the side panel.

use tr::tr;

use super::room::has_room;
use super::signs;
use crate::base::progress::to_completion;
use crate::base::shared::Shared;
use crate::editor::session::intent::{Draw, Finished, FinishedEdit, Intent, Switch};
use crate::editor::session::outbox::Outbox;
use crate::editor::session::tasks::TaskKind;
use crate::editor::{Document, Edit, Editor, tools};
use crate::maze::{Area, Heading, MAX_TURN_COST, Maze, Size, Symmetry, Turn};

const WIDEST_REACH: i32 = 32;

impl FinishedEdit {
    pub(in crate::editor::session) fn commit(self, editor: &mut Editor) {
        let before = editor.document().revision();
        editor.change(|document| match self.rearrangement {
            Some(rearrangement) => document.rearrange(self.label, self.maze, rearrangement),
            None => document.replace(self.label, self.maze),
        });
        if let Some(floating) = self.floating {
            editor.float(floating, before);
        }
    }
}

impl Draw {
    /// `zoom` is the cells that are on the screen, if not all are.
    pub(in crate::editor::session) fn apply(self, editor: &mut Editor, zoom: Option<Area>, out: &mut Outbox) {
        let is_by_keys = matches!(
            self,
            Self::MoveCursor(_) | Self::ExtendSelection(_) | Self::UseTool | Self::UseToolTowards(_) | Self::Delete
        );
        editor.forget_floating_if_put_down();
        let edit = self.begin(editor, zoom, out);
        if is_by_keys {
            editor.focus.shows_cursor = true;
        }
        if let Some(edit) = edit {
            carry_out(edit, editor, out);
        }
    }

    /// Carries out a quick change. One that may take long is returned instead.
    fn begin(self, editor: &mut Editor, zoom: Option<Area>, out: &mut Outbox) -> Option<Edit> {
        let size = editor.maze().size();
        let target = editor.focus.target();
        match self {
            Self::Press(spot, press) => editor.press(spot, press),
            Self::Drag(spot) => editor.drag(spot),
            Self::Release => return editor.release(),
            Self::Undo => editor.undo(),
            Self::Redo => editor.redo(),

            Self::Take(tool) => editor.take_tool(tool),
            Self::WallKind(kind) if editor.tool == tools::LINE || editor.tool == tools::RECTANGLE => {
                editor.brush.wall = kind
            }
            Self::WallKind(kind) => editor.take_tool(kind.brush()),
            Self::WiderBrush => editor.brush.reach = (2 * editor.brush.reach).clamp(1, WIDEST_REACH),
            Self::NarrowerBrush => editor.brush.reach /= 2,
            Self::BrushCost(cost) => editor.brush.cost = cost,

            Self::MoveCursor(way) => editor.focus.step(size, way),
            Self::ExtendSelection(way) => editor.focus.extend(size, way),
            Self::PointAt(cell) => editor.focus.cursor = size.nearest(cell),
            Self::SelectAll => editor.focus.selection = Some(size.area()),
            Self::Deselect => editor.focus.clear(),
            Self::Cancel => {
                if editor.is_floating() {
                    editor.put_back();
                    out.notify(tr!("Cancelled. To keep a selection where you put it, press Enter"));
                }
                editor.focus.clear();
            }
            Self::PrepareForKeys => {
                // A class asks about walls, even where the maze has only costs.
                let usual = tools::suiting(editor.maze());
                editor.take_tool(if usual == tools::COST { tools::WALL } else { usual });
                editor.focus.shows_cursor = true;
                editor.focus.approach = Some(Heading::North);
            }
            Self::UseTool => return editor.use_tool(),
            Self::UseToolTowards(way) => return editor.use_tool_towards(way),
            Self::AddGoal => {
                let cursor = editor.focus.cursor;
                editor.alter(tr!("Place goal"), |maze| maze.add_goal(cursor));
            }
            Self::Delete => return Some(Edit::delete(editor.selected(target))),

            Self::ChooseApproach(heading) => editor.focus.approach = Some(heading),
            Self::AllowTurn(heading, turn, is_allowed) => {
                editor.focus.approach = Some(heading);
                return Some(signs::allow_turn(target, heading, turn, is_allowed));
            }
            Self::RemoveSign(heading) => return Some(signs::remove(target, heading)),
            Self::TypeSigns(typed) => return Some(Edit::signs(tr!("Type signs"), target, move |_, _| typed)),
            Self::NextCrossing => signs::go_to_next_crossing(editor, out),
            Self::PreviousCrossing => signs::go_to_previous_crossing(editor, out),
            Self::Look(look) => editor.alter(tr!("Change view"), |maze| maze.set_look(look)),
            Self::DefaultRule(turns) => editor.alter(tr!("Change default rule"), |maze| maze.set_default_turns(turns)),
            Self::TurnCost(turn, cost) => {
                editor.type_in(tr!("Change turn costs"), |maze| maze.set_turn_cost(turn, cost))
            }
            Self::FewestTurns => editor.alter(tr!("Fewest turns"), make_turns_dearest),
            Self::Name(name) => editor.type_in(tr!("Rename"), |maze| maze.set_name(name)),
            Self::Note(note) => editor.type_in(tr!("Edit note"), |maze| maze.set_note(note)),

            Self::Resize(resizing) => {
                if may_grow_to(resizing.size, editor.document(), out) {
                    return Some(Edit::resize(resizing));
                }
            }
            Self::Transform(symmetry) => return transform(editor, symmetry, out),
            Self::BlockWalls => match editor.maze().block_wall_size() {
                Ok(size) => {
                    if may_grow_to(size, editor.document(), out) {
                        return Some(Edit::block_walls(size));
                    }
                }
                Err(error) => out.notify(tr!("Its sides would double, but {error}", error)),
            },
            Self::ThinWallsEverywhere => {
                editor.tool = tools::CARVE;
                return Some(Edit::thin_walls_everywhere(editor.focus.selection.unwrap_or(size.area())));
            }
            Self::Paste(piece) => return Some(paste(editor, &piece, zoom, out)),
        }
        None
    }
}

/// Makes a quick edit at once, and gives a long one to a worker.
fn carry_out(edit: Edit, editor: &Editor, out: &mut Outbox) {
    let maze = editor.document().maze().clone();
    let is_instant = edit.is_instant(&maze);
    let label = edit.label.clone();
    let work = move |progress: &_| {
        let label = edit.label.clone();
        let rearrangement = edit.rearrangement;
        let (maze, floating) = edit.apply_and_float(&maze, progress)?;
        Ok(Intent::from(Finished::Edit(FinishedEdit { label, maze: Shared::new(maze), rearrangement, floating })))
    };
    if is_instant {
        out.then(to_completion(work));
    } else {
        out.start(TaskKind::Editing, label, work);
    }
}

fn transform(editor: &Editor, symmetry: Symmetry, out: &mut Outbox) -> Option<Edit> {
    let selected = editor.focus.selection.map(|area| editor.selected(area));
    let changes_shape = selected.as_ref().is_some_and(|selected| symmetry.size(selected.size()) != selected.size());
    let Some(edit) = Edit::transform(editor.maze(), selected, symmetry) else {
        out.notify(tr!("The selection would not fit in the maze after turning"));
        return None;
    };
    let turns_whole_maze = edit.rearrangement.is_some();
    if changes_shape && !turns_whole_maze && !editor.is_floating() {
        out.notify(tr!("The selection now covers other cells. Enter replaces them, and Esc cancels"));
    }
    Some(edit)
}

fn paste(editor: &mut Editor, piece: &Maze, zoom: Option<Area>, out: &mut Outbox) -> Edit {
    // Esc is to cancel only this paste, and not an earlier one that still floats.
    editor.put_down();
    editor.tool = tools::SELECT;
    out.then(Switch::Draw);
    let whole = editor.maze().size().area();
    if whole.contains(piece.size().area().last) {
        out.notify(tr!("Pasted. Drag it into place. Enter puts it down, and Esc cancels"));
    } else {
        out.notify(tr!("This piece is larger than the maze. What hangs over the edge is cut off when you put it down"));
    }
    let in_view = zoom.and_then(|area| area.overlap(whole)).unwrap_or(whole);
    Edit::paste(piece.clone(), editor.focus.target().first, in_view)
}

fn make_turns_dearest(maze: &mut Maze) {
    for turn in Turn::ALL {
        maze.set_turn_cost(turn, if turn == Turn::Forward { 0 } else { MAX_TURN_COST });
    }
}

/// Whether the current maze may grow to `size`. If not, says so.
fn may_grow_to(size: Size, document: &Document, out: &mut Outbox) -> bool {
    let others = document.entries().iter().filter(|entry| entry.id != document.current_id());
    has_room(others.map(|entry| entry.maze.size()).chain([size]), out)
}
