//! Colour on lanes and cells: the state of a search, or a measure of the maze.

use super::pen::{LANE, Pen, label};
use super::{Color, Scene, Shape, Theme};
use crate::analyze::Analysis;
use crate::maze::{Area, Arrival, Cell, Heading, Headings, Maze, Position};
use crate::solve::recording::{Event, Recording};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Overlay {
    Reach,
    Distance,
    Rival,
    Decisions,
    Traps,
    UnreachableSigns,
}

impl Overlay {
    pub const ALL: [Self; 6] =
        [Self::Distance, Self::Rival, Self::Decisions, Self::Reach, Self::Traps, Self::UnreachableSigns];

    /// The measure that it shows.
    pub const fn label(self) -> &'static str {
        ["States", "Length", "Shortest routes", "Decisions", "Traps", "Unreachable signs"][self as usize]
    }

    pub const fn legend(self) -> &'static str {
        match self {
            Self::Reach => "Yellow: the (cell, heading) arrivals that can be reached.",
            Self::Distance => "Each cell's distance from the start, from yellow (near) to blue (far).",
            Self::Rival => "Dashed: another route that is just as short.",
            Self::Decisions => "Orange: arrivals on the route with a choice of moves, U-turns aside.",
            Self::Traps => "Red: states from which no goal can be reached.",
            Self::UnreachableSigns => "Red: signs that no walk from the start ever meets.",
        }
    }

    /// The lanes into `cell` that are coloured, and their colour.
    pub(super) fn tint(self, analysis: &Analysis, maze: &Maze, theme: &Theme, cell: Cell) -> Option<(Headings, Color)> {
        let alarm = theme.road.mixed(theme.danger, 0.45);
        let (lanes, color) = match self {
            Self::Reach => (analysis.reach.reached(cell), theme.frontier.mixed(theme.floor, 0.2)),
            Self::Distance => {
                let share = analysis.reach.distance(cell)? as f32 / analysis.reach.farthest.max(1) as f32;
                (Headings::ALL, theme.frontier.mixed(theme.visited.mixed(theme.routes[0], 0.35), share))
            }
            Self::Rival => return None,
            Self::Decisions => {
                let first = analysis.decisions.partition_point(|at| at.cell < cell);
                let here = analysis.decisions[first..].iter().take_while(|at| at.cell == cell);
                (Headings::from_bits(here.map(|at| Headings::only(at.heading).bits()).sum()), theme.current)
            }
            Self::Traps => (analysis.traps_at(cell), alarm),
            Self::UnreachableSigns => (analysis.unreachable_signs_at(maze, cell), alarm),
        };
        (lanes.count() > 0).then_some((lanes, color))
    }
}

/// Each position that a run has met by `step`, with its colour and its distance.
pub fn played(run: &Recording, step: usize, theme: Theme) -> impl Iterator<Item = (Position, Color, u32)> {
    let (event, current) = run.event(step);
    let is_search = run.algorithm.hand().is_none();
    let met = run
        .entries(step)
        .iter()
        .map(move |entry| (entry, if entry.is_waiting(step) { theme.frontier } else { theme.visited }));
    let lit = (event != Event::Exhausted).then_some((current, theme.current));
    met.chain(lit).filter(move |_| is_search).map(|(entry, color)| (entry.position, color, entry.distance))
}

/// Paints the tints, and returns their numbers and outlines, which belong above the routes.
pub fn paint(pen: &mut Pen, scene: &Scene, area: Area) -> Vec<Shape> {
    let (theme, mut labels, mut frames) = (pen.theme, Vec::new(), Vec::new());
    let mut number = |pen: &Pen, position: Position, value: u32| {
        let (text, on_lane) = (value.to_string(), pen.roads && matches!(position, Position::Arrived(_)));
        let (at, room) = match position {
            Position::Arrived(Arrival { cell, heading }) if on_lane => {
                (pen.at(cell, heading, -0.615, LANE / 2.0), 0.17)
            }
            _ => (pen.centre(position.cell()), if pen.roads { 0.22 } else { 0.48 }),
        };
        let size = pen.length(room) * (2.4 / text.len() as f32).min(1.0);
        labels.extend((size >= 7.0).then(|| label(at, size, theme.ink, text)));
    };
    if let Some((overlay, analysis)) = &scene.overlay {
        for cell in area.cells() {
            let Some((lanes, color)) = overlay.tint(analysis, pen.maze, &theme, cell) else { continue };
            if pen.roads && *overlay != Overlay::Distance {
                lanes.iter().for_each(|heading: Heading| pen.block(pen.lane(Arrival { cell, heading }), color));
            } else {
                pen.block(pen.place(cell), color);
            }
            if pen.roads && *overlay == Overlay::Decisions {
                frames.extend(lanes.iter().map(|heading| pen.frame_shape(pen.lane(Arrival { cell, heading }), color)));
            }
            if let (Overlay::Distance, Some(distance)) = (overlay, analysis.reach.distance(cell)) {
                number(pen, Position::Start(crate::maze::Start { cell, heading: None }), distance);
            }
        }
    }
    if let Some((run, step)) = &scene.playback {
        for (position, color, distance) in
            played(run, *step, theme).filter(|(position, ..)| area.contains(position.cell()))
        {
            match position {
                Position::Arrived(arrival) if pen.roads => pen.block(pen.lane(arrival), color),
                Position::Start(_) if pen.roads => pen.disc(pen.centre(position.cell()), pen.length(LANE), color),
                _ => pen.block(pen.place(position.cell()), color),
            }
            if color != theme.current {
                number(pen, position, distance);
            }
        }
    }
    [frames, labels].concat()
}
