//! The editor's highlights: what is selected, and what a click would do.

use super::{Editor, Tool, edit, gesture, trail};
use crate::draw::{Mark, Theme};
use crate::maze::{Area, Arrival, Heading, Spot};
use crate::progress::to_completion;

/// In a larger maze, a fill previews only the cell that it starts from.
const LIVE_FILL: usize = 1 << 13;

impl Editor {
    pub fn marks(&self, shows_cursor: bool, theme: &Theme) -> Vec<Mark> {
        let (maze, cursor) = (self.maze(), self.cursor);
        let mut marks = Vec::from_iter(self.selection.map(Mark::Selection));
        if self.selection.is_none() && (self.tool == Tool::Signs || (maze.has_turn_rules() && !self.is_dragging())) {
            marks.push(Mark::Selection(Area::of(cursor)));
        } else if shows_cursor {
            marks.push(Mark::Cursor(cursor));
        }
        let approach = self.approach.filter(|_| self.tool == Tool::Signs && !self.is_dragging());
        if let Some(heading) = approach {
            let lane = Arrival { cell: cursor, heading };
            let allowed = maze.turns(lane).taken_from(heading);
            marks.push(Mark::Lane(lane, theme.current));
            marks.extend(
                Heading::ALL.map(|way| Mark::Exit(trail::exit_button(cursor, way), way, allowed.contains(way))),
            );
        }
        marks
    }

    /// Whether a drag from `spot` would move something.
    pub fn can_grab(&self, spot: Spot) -> bool {
        let lays_route = self.tool == Tool::Signs && self.maze().start() == Some(spot.cell());
        (gesture::grabs(self.maze(), self.tool, spot) && !lays_route)
            || (self.tool == Tool::Select && self.selection.is_some_and(|area| area.contains(spot.cell())))
    }

    pub fn preview(&self, spot: Spot, theme: &Theme) -> Vec<Mark> {
        let is_on_exit = self.exit_at(spot).is_some();
        let mut marks = Vec::new();
        if is_on_exit || self.is_dragging() || self.can_grab(spot) || !self.maze().size().contains(spot.cell()) {
            return marks;
        }
        let (maze, (cell, side, _)) = (self.maze(), trail::edge(spot));
        let brush = trail::brush(cell, self.reach);
        marks.push(match (self.tool, trail::approach(maze, spot)) {
            (Tool::Wall, _) => Mark::Ghost(brush, theme.wall),
            (Tool::Erase, _) if trail::thin_wall_at(maze, spot).is_some() => {
                Mark::GhostThinWall(cell, side, theme.danger)
            }
            (Tool::Erase, Some(lane)) if maze.sign(lane.cell, lane.heading).is_some() => Mark::Lane(lane, theme.danger),
            (Tool::Erase, _) => Mark::Ghost(brush, theme.danger),
            (Tool::ThinWall, _) => Mark::GhostThinWall(cell, side, theme.routes[0]),
            (Tool::Fill, _) if maze.size().cells() <= LIVE_FILL => {
                let ghost = |cell| marks.push(Mark::Ghost(Area::of(cell), theme.wall));
                to_completion(|progress| edit::flood(maze, cell, true, progress, ghost));
                return marks;
            }
            (Tool::Line | Tool::Rectangle | Tool::Fill, _) => Mark::Ghost(Area::of(cell), theme.wall),
            (Tool::Start, _) => Mark::GhostStart(cell),
            (Tool::Goal, _) => Mark::GhostGoal(cell),
            (Tool::Signs, Some(lane)) if lane.cell == self.cursor && self.approach == Some(lane.heading) => {
                return marks;
            }
            (Tool::Signs, Some(lane)) => Mark::Lane(lane, theme.routes[0].faded(0.7)),
            (Tool::Signs | Tool::Select, _) => Mark::Cursor(cell),
        });
        marks
    }
}
