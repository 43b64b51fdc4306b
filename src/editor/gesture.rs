//! One press, drag and release. The draft that it shows is the very value that it commits.

use super::{Edit, Editor, Tool, trail};
use crate::maze::{Area, Arrival, Cell, Heading, Maze, Signs, Spot, Turns};
use crate::progress::to_completion;
use crate::shared::Shared;

/// A larger selection moves as an outline, and its contents follow on release.
const LIVE_MOVE: usize = 1 << 14;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Press {
    Plain,
    /// With Shift.
    Adding,
    /// With the right button.
    Erasing,
}

enum Kind {
    Brush,
    Eraser,
    /// The corner that the wall has been drawn to, once it has left the first.
    ThinWall(Option<Cell>),
    Line,
    Rectangle,
    Fill,
    Aim,
    MoveStart,
    /// The goals that stay where they are.
    PlaceGoal(Vec<Cell>),
    Select,
    MoveSelection(Area),
    Route(Vec<Cell>),
}

pub struct Gesture {
    pub draft: Shared<Maze>,
    kind: Kind,
    label: &'static str,
    builds: bool,
    from: Spot,
    last: Option<Spot>,
    has_left_cell: bool,
}

/// Whether a press on `spot` takes hold of the start or a goal.
pub fn grabs(maze: &Maze, tool: Tool, spot: Spot) -> bool {
    let is_on_marker = Spot::centre(spot.cell()).distance(spot) < if maze.has_turn_rules() { 0.22 } else { 0.4 };
    (maze.start() == Some(spot.cell()) || maze.is_goal(spot.cell()))
        && is_on_marker
        && !matches!(tool, Tool::Erase | Tool::Start | Tool::Goal)
}

impl Gesture {
    pub fn begin(editor: &mut Editor, spot: Spot, press: Press) -> Option<Self> {
        let (maze, cell, tool) = (editor.maze().clone(), spot.cell(), editor.tool);
        let builds = press != Press::Erasing;
        let others = || maze.goals().iter().copied().filter(|&goal| goal != cell).collect();
        if builds && let Some(way) = editor.exit_at(spot) {
            editor.toggle_exit(way);
            return None;
        }
        let (kind, label) = match tool {
            _ if builds && grabs(&maze, tool, spot) && maze.start() != Some(cell) => {
                (Kind::PlaceGoal(others()), "Move goal")
            }
            // With the signs tool, a route is laid from the start.
            _ if builds && grabs(&maze, tool, spot) && tool != Tool::Signs => (Kind::MoveStart, "Move start"),
            Tool::ThinWall => (Kind::ThinWall(None), tool.label()),
            Tool::Line => (Kind::Line, tool.label()),
            Tool::Rectangle => (Kind::Rectangle, tool.label()),
            Tool::Fill => (Kind::Fill, tool.label()),
            _ if !builds || tool == Tool::Erase => (Kind::Eraser, "Erase"),
            Tool::Start => (Kind::Aim, "Place start"),
            Tool::Goal if press == Press::Adding || maze.is_goal(cell) => (Kind::PlaceGoal(others()), "Place goal"),
            Tool::Goal => (Kind::PlaceGoal(Vec::new()), "Place goal"),
            Tool::Select => match editor.selection.filter(|area| area.contains(cell)) {
                Some(area) => (Kind::MoveSelection(area), "Move selection"),
                None => (Kind::Select, "Select"),
            },
            Tool::Signs => (Kind::Route(vec![cell]), "Lay signs"),
            Tool::Wall | Tool::Erase => (Kind::Brush, "Paint walls"),
        };
        let is_inside = maze.size().contains(cell);
        if !matches!(kind, Kind::MoveSelection(_)) {
            editor.selection = None;
        }
        let lane = trail::approach(&maze, spot).filter(|_| is_inside && matches!(kind, Kind::Route(_)));
        editor.approach = lane.map(|lane| lane.heading);
        if is_inside {
            editor.cursor = lane.map_or(cell, |lane| lane.cell);
        } else if matches!(kind, Kind::Aim | Kind::PlaceGoal(_) | Kind::Route(_) | Kind::Fill) {
            return None;
        }
        Some(Self { draft: maze, kind, label, builds, from: spot, last: None, has_left_cell: false })
    }

    pub fn extend(&mut self, editor: &mut Editor, spot: Spot) {
        let last = self.last.replace(spot);
        if last == Some(spot) {
            return;
        }
        let (base, builds, reach) = (editor.document.maze().clone(), self.builds, editor.reach);
        let (first, cell, inside) = (self.from.cell(), spot.cell(), base.size().nearest(spot.cell()));
        self.has_left_cell |= cell != first;
        let is_stroke = matches!(self.kind, Kind::Brush | Kind::Eraser | Kind::ThinWall(Some(_)));
        let mut maze = Maze::clone(if is_stroke { &self.draft } else { &base });
        match &mut self.kind {
            Kind::Brush => sweep(last.map(Spot::cell), cell, reach, |cell| maze.set_wall(cell, true)),
            Kind::Eraser => erase(&mut maze, last, spot, reach),
            Kind::ThinWall(reached) => draw_thin_wall(&mut maze, reached, self.from, spot, builds),
            Kind::Line => trail::between(first, cell).chain([first]).for_each(|cell| maze.set_wall(cell, builds)),
            Kind::Rectangle => {
                Area::between(base.size().nearest(first), inside).rim().for_each(|cell| maze.set_wall(cell, builds))
            }
            Kind::Fill => {}
            Kind::Aim => {
                let (heading, far) = Spot::centre(first).bearing(spot);
                maze.set_start(first, if far > 0.5 { Some(heading) } else { base.start_heading() });
            }
            Kind::MoveStart => maze.set_start(inside, base.start_heading()),
            Kind::PlaceGoal(others) => maze.set_goals(others.iter().copied().chain([inside])),
            Kind::Select if self.has_left_cell || base.size().contains(cell) => {
                editor.selection = Area::between(first, cell).overlap(base.size().area());
            }
            Kind::Select => {}
            Kind::MoveSelection(area) => {
                let moved = area.moved_within(base.size(), (cell.x - first.x, cell.y - first.y));
                editor.selection = Some(moved);
                if area.size().cells() <= LIVE_MOVE {
                    maze = to_completion(|progress| Edit::move_area(*area, moved.first).apply(&base, progress));
                }
            }
            Kind::Route(cells) => {
                // Only the middle of a cell counts, so that a wobble along a lane lays nothing.
                if Spot::centre(inside).bearing(spot).1 < 0.36 || cells[cells.len() - 1].distance(inside) > 1 {
                    follow(cells, inside);
                }
                if let [.., before, end] = cells[..] {
                    (editor.cursor, editor.approach) = (end, before.heading_to(end).filter(|_| !base.is_goal(end)));
                }
                lay_signs(&mut maze, cells);
            }
        }
        if maze != *self.draft {
            self.draft = Shared::new(maze);
        }
    }

    pub fn finish(self, editor: &mut Editor) -> Option<Edit> {
        let cell = self.from.cell();
        match self.kind {
            Kind::Fill => return Some(Edit::fill(cell, self.builds)),
            Kind::MoveSelection(area) if area.size().cells() > LIVE_MOVE => {
                return Some(Edit::move_area(area, editor.selection?.first));
            }
            Kind::Aim if !self.has_left_cell && editor.maze().start() == Some(cell) => editor.turn_start(),
            _ => editor.change(|document| document.replace(self.label, self.draft)),
        }
        None
    }
}

/// Visits what a square brush covers on its way to `to`, and did not cover at `from`.
fn sweep(from: Option<Cell>, to: Cell, reach: i32, mut visit: impl FnMut(Cell)) {
    match from {
        None => trail::brush(to, reach).cells().for_each(visit),
        Some(from) => trail::between(from, to).for_each(|cell| trail::brush(cell, reach).rim().for_each(&mut visit)),
    }
}

fn erase(maze: &mut Maze, from: Option<Spot>, to: Spot, reach: i32) {
    let wipe = |maze: &mut Maze, cell: Cell| {
        maze.set_signs(cell, Signs::NONE);
        maze.remove_goal(cell);
        if maze.start() == Some(cell) {
            maze.remove_start();
        }
    };
    sweep(from.map(Spot::cell), to.cell(), reach, |cell| {
        maze.set_wall(cell, false);
        if reach > 0 {
            maze.set_signs(cell, Signs::NONE);
            Heading::ALL.into_iter().for_each(|side| maze.set_thin_wall(cell, side, false));
        }
    });
    // Thin walls and signs are smaller than a cell, so the pointer's path is followed closely.
    let start = from.unwrap_or(to);
    let steps = (start.distance(to) * 8.0).ceil().clamp(1.0, 1e5);
    for share in (1..=steps as u32).map(|step| f64::from(step) / steps) {
        let spot = Spot { x: start.x + (to.x - start.x) * share, y: start.y + (to.y - start.y) * share };
        match (trail::thin_wall_at(maze, spot), trail::approach(maze, spot)) {
            (Some((cell, side)), _) => maze.set_thin_wall(cell, side, false),
            (None, Some(Arrival { cell, heading })) => maze.set_sign(cell, heading, None),
            (None, None) => wipe(maze, spot.cell()),
        }
    }
}

fn draw_thin_wall(maze: &mut Maze, reached: &mut Option<Cell>, from: Spot, to: Spot, builds: bool) {
    let (mut here, corner) = (reached.unwrap_or(trail::corner(from)), trail::corner(to));
    let has_moved = corner != here && Spot::corner(here).distance(to) > 0.7;
    // Pressed close to a corner, the nearest edge may not be the one that the drag goes along.
    if reached.is_none() && (!has_moved || Spot::corner(here).distance(from) > 0.3) {
        let (cell, side, _) = trail::edge(from);
        maze.set_thin_wall(cell, side, builds);
    }
    for next in trail::between(here, corner).take_while(|_| has_moved) {
        let (cell, side) = trail::edge_between(here, next);
        maze.set_thin_wall(cell, side, builds);
        (here, *reached) = (next, Some(next));
    }
}

/// Extends a route to `to`. Going back the way it came shortens it.
fn follow(cells: &mut Vec<Cell>, to: Cell) {
    for next in trail::between(cells[cells.len() - 1], to) {
        if cells.len() >= 2 && cells[cells.len() - 2] == next {
            cells.pop();
        } else {
            cells.push(next);
        }
    }
}

fn lay_signs(maze: &mut Maze, cells: &[Cell]) {
    if let [first, second, ..] = *cells
        && maze.start() == Some(first)
    {
        maze.set_start(first, first.heading_to(second));
    }
    for &[before, cell, after] in cells.array_windows() {
        if let (Some(heading), Some(onward)) = (before.heading_to(cell), cell.heading_to(after)) {
            maze.set_sign(
                cell,
                heading,
                Some(maze.sign(cell, heading).unwrap_or(Turns::NONE).with(heading.turn_to(onward))),
            );
        }
    }
}
