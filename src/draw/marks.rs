//! What stands on top: the start, the goals, a walker, and the editor's highlights.

use super::pen::{LANE, Pen, label};
use super::{Color, Line, Point, Scene, ground};
use crate::maze::{Area, Arrival, Cell, Heading, Position, Spot};
use crate::solve::recording::{Event, Recording};

/// Past this many goals in sight, the rest are left to a closer look.
const GOALS: usize = 2000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mark {
    Selection(Area),
    Cursor(Cell),
    /// What a click would cover.
    Ghost(Area, Color),
    GhostThinWall(Cell, Heading, Color),
    GhostStart(Cell),
    GhostGoal(Cell),
    Lane(Arrival, Color),
    /// A button for one way out of an intersection, and whether that way is allowed.
    Exit(Spot, Heading, bool),
    Walker(Position, Color),
    Move(Cell, Heading, Color),
    Barred(Cell, Cell),
}

fn radius(pen: &Pen) -> f32 {
    pen.length(if pen.roads { 0.17 } else { 0.42 }).max(if pen.view.is_detailed(pen.maze) {
        pen.length(0.42).clamp(4.5, 9.0)
    } else {
        7.0
    })
}

fn marker(pen: &mut Pen, cell: Cell, letter: &str, color: Color, opacity: f32) {
    let (centre, radius) = (pen.centre(cell), radius(pen));
    pen.disc(centre, radius * 1.12, pen.theme.paper.faded(opacity));
    pen.disc(centre, radius, color.faded(opacity));
    if radius >= 6.0 {
        pen.shapes.push(label(centre, radius * 1.15, Color::WHITE.faded(opacity), letter.into()));
    }
}

fn ends(pen: &mut Pen) {
    let (maze, theme) = (pen.maze, pen.theme);
    let Some(area) = pen.view.visible(maze.size()) else { return };
    let goals = &maze.goals()[maze.goals().partition_point(|&goal| goal < area.first)..];
    for &goal in goals.iter().take_while(|&&goal| goal <= area.last).filter(|&&goal| area.contains(goal)).take(GOALS) {
        marker(pen, goal, "G", theme.goal, 1.0);
    }
    let Some(start) = maze.start() else { return };
    let radius = radius(pen);
    if let Some(heading) = maze.start_heading() {
        let at = pen.at(
            start,
            heading,
            if pen.roads { 0.21 } else { 1.38 * radius / pen.length(1.0) },
            if pen.roads { LANE / 2.0 } else { 0.0 },
        );
        pen.pointer(at, heading, 0.4 * radius, theme.start);
    }
    if maze.is_goal(start) {
        pen.disc(pen.centre(start), 1.3 * radius, theme.goal);
    }
    marker(pen, start, if maze.is_goal(start) { "SG" } else { "S" }, theme.start, 1.0);
}

/// Where a move from `cell` is shown.
fn on_the_way(pen: &Pen, cell: Cell, heading: Heading) -> Point {
    if pen.roads { pen.at(cell, heading, 0.35, LANE / 2.0) } else { pen.at(cell, heading, 0.85, 0.0) }
}

fn mark(pen: &mut Pen, mark: Mark) {
    let (theme, radius) = (pen.theme, radius(pen));
    match mark {
        Mark::Selection(area) if pen.roads && area.first == area.last => {
            pen.frame(pen.strip(area.first, Heading::North, [-0.24, 0.24], [-0.24, 0.24]), theme.current);
        }
        Mark::Selection(area) => {
            pen.block(pen.view.bounds(area), theme.current.faded(0.12));
            pen.frame(pen.view.bounds(area), theme.current);
        }
        Mark::Cursor(cell) => pen.frame(pen.place(cell), theme.routes[0]),
        Mark::Ghost(area, color) => pen.block(pen.view.bounds(area), color.faded(0.35)),
        Mark::GhostThinWall(cell, side, color) => ground::thin_wall(pen, Area::of(cell), side, color.faded(0.6)),
        Mark::GhostStart(cell) => marker(pen, cell, "S", theme.start, 0.5),
        Mark::GhostGoal(cell) => marker(pen, cell, "G", theme.goal, 0.5),
        Mark::Lane(arrival, color) => {
            pen.frame(if pen.roads { pen.lane(arrival) } else { pen.place(arrival.cell) }, color)
        }
        Mark::Exit(spot, heading, allowed) => {
            let (at, radius) = (pen.view.point(spot), pen.length(0.125));
            pen.disc(at, radius, theme.routes[0]);
            pen.disc(at, radius * 0.86, if allowed { theme.routes[0] } else { theme.paper });
            pen.pointer(at, heading, radius * 0.5, if allowed { theme.paper } else { theme.faint });
        }
        Mark::Walker(position, color) => {
            let at = match position {
                Position::Arrived(Arrival { cell, heading }) if pen.roads => pen.at(cell, heading, -0.04, LANE / 4.0),
                _ => pen.centre(position.cell()),
            };
            pen.disc(at, radius * 0.92, theme.ink);
            pen.disc(at, radius * 0.8, color);
            match position.heading() {
                Some(heading) => pen.pointer(at, heading, radius * 0.52, Color::WHITE),
                None => pen.disc(at, radius * 0.25, Color::WHITE),
            }
        }
        Mark::Move(cell, heading, color) => {
            let at = on_the_way(pen, cell, heading);
            pen.disc(at, radius * 0.62, color);
            pen.pointer(at, heading, radius * 0.36, Color::WHITE);
        }
        Mark::Barred(from, to) => {
            let at = match from.heading_to(to) {
                Some(heading) => on_the_way(pen, from, heading),
                None => pen.centre(pen.maze.size().nearest(to)),
            };
            pen.disc(at, radius * 0.62, theme.danger);
            pen.cross(at, radius * 0.26, Color::WHITE);
        }
    }
}

/// What `step` is about: the move being weighed, or the follower and the turns that it tried.
fn of_playback(pen: &Pen, run: &Recording, step: usize) -> Vec<Mark> {
    let (theme, (event, entry)) = (pen.theme, run.event(step));
    if run.algorithm.hand().is_some() {
        let facing = Arrival { cell: entry.position.cell(), heading: run.facing(pen.maze, step) };
        let (from, barred) = run.refused(pen.maze, step).unwrap_or((entry.position, Vec::new()));
        let tried = barred.into_iter().map(|(_, way)| Mark::Barred(from.cell(), from.cell().ahead(way)));
        return tried
            .chain([Mark::Walker(facing.into(), Line::Solved(run.algorithm.solver()).color(&theme))])
            .collect();
    }
    match event {
        Event::Add(arrival) => vec![Mark::Lane(arrival, theme.current)],
        Event::Seen(arrival) => vec![Mark::Lane(arrival, theme.faint)],
        Event::ThrownAway(lost) => vec![Mark::Lane(lost, theme.danger), Mark::Barred(lost.origin(), lost.cell)],
        _ => Vec::new(),
    }
}

pub fn draw(pen: &mut Pen, scene: &Scene) {
    ends(pen);
    let played = scene.playback.as_ref().map(|(run, step)| of_playback(pen, run, *step)).unwrap_or_default();
    played.iter().chain(&scene.marks).for_each(|&each| mark(pen, each));
}
