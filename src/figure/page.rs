//! The layout of a figure: the maze's name and note, the maze, and a key or a sentence below.

use super::{FigureError, svg};
use crate::draw::{Anchor, Color, Line, Point, Scene, Shape, Theme, Track, View};
use crate::maze::{Maze, Turns};
use crate::progress::{Cancelled, Progress};
use crate::shared::Shared;
use crate::solve::{Puzzle, Solver, TurnOrder};

const MARGIN: f32 = 36.0;
const LONGEST_SIDE: f32 = 4096.0;
const NOTE_LINES: usize = 40;

#[derive(Debug, Clone)]
pub struct Figure {
    pub scene: Scene,
    /// What each route is, and its result.
    pub key: Vec<(Line, String)>,
    pub with_note: bool,
}

/// Breaks `text` into lines of about `ems`. Wide characters may break anywhere.
fn wrapped(text: &str, ems: f32) -> Vec<String> {
    let width = |text: &str| {
        text.chars()
            .map(|c| {
                if c >= '\u{2E80}' {
                    1.0
                } else if c.is_uppercase() {
                    0.72
                } else {
                    0.55
                }
            })
            .sum::<f32>()
    };
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for c in paragraph.chars().take(20_000) {
            line.push(c);
            if width(&line) > ems {
                let cut =
                    line.rfind(' ').filter(|_| c < '\u{2E80}').map_or(line.len() - c.len_utf8(), |space| space + 1);
                let rest = line.split_off(cut);
                lines.push(std::mem::replace(&mut line, rest).trim_end().to_owned());
            }
        }
        lines.push(line);
    }
    lines
}

impl Figure {
    pub const fn new(scene: Scene) -> Self {
        Self { scene, key: Vec::new(), with_note: true }
    }

    /// `maze` with the routes of `solvers`, if it can be solved.
    pub fn solved(
        maze: Shared<Maze>,
        solvers: &[Solver],
        order: TurnOrder,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let mut figure = Self::new(Scene::new(maze.clone(), Theme::LIGHT));
        let Ok(puzzle) = Puzzle::new(&maze) else { return Ok(figure) };
        for (&solver, solution) in solvers.iter().zip(Puzzle { order, ..puzzle }.solve_each(solvers, progress)?) {
            figure.key.push((Line::Solved(solver), format!("{}: {}", solver.label(), solution.in_words())));
            figure
                .scene
                .routes
                .extend(solution.route.map(|route| (Shared::new(Track::new(route)), Line::Solved(solver))));
        }
        figure.scene.routes.sort_by_key(|(_, line)| line.is_follower());
        Ok(figure)
    }

    pub fn svg(&self) -> Result<String, FigureError> {
        let (maze, theme) = (&*self.scene.maze, self.scene.theme);
        let (columns, rows) = (f32::from(maze.width()), f32::from(maze.height()));
        let longer = columns.max(rows);
        let cell = if maze.has_turn_rules() {
            (720.0 / longer).clamp(80.0, 140.0)
        } else {
            (720.0 / longer).clamp(12.0, 48.0)
        };
        let cell = cell.floor().min(LONGEST_SIDE / longer);
        let (width, height) = ((columns * cell + 2.0 * MARGIN).max(480.0).ceil(), (rows * cell + 2.0 * MARGIN).ceil());
        let view = View::fitted(maze, width, height, MARGIN, cell);

        let mut words = Words { shapes: Vec::new(), y: 14.0, width, unit: (width / 900.0).max(1.0) };
        words.paragraph(maze.name(), 22.0, true, theme.ink, 3);
        words.paragraph(if self.with_note { maze.note() } else { "" }, 14.0, false, theme.faint, NOTE_LINES);
        let top = words.y.round();
        words.y = top + height - MARGIN / 2.0;
        if ![Turns::ALL, Turns::NONE].contains(&maze.default_turns()) {
            words.paragraph(
                &format!("Where there is no sign: {}", maze.default_turns().as_rule()),
                14.0,
                false,
                theme.ink,
                2,
            );
        }
        for (line, text) in &self.key {
            words.key(line.stroke(&theme, 4.0 * words.unit), text, theme.ink);
        }
        if let Some((run, step)) = &self.scene.playback {
            words.paragraph(&format!("{}: {}", run.algorithm.label(), run.tally(*step)), 14.0, true, theme.ink, 1);
            // Room for two lines, so that all frames of an animation are of one size.
            let end = words.y + 42.0 * words.unit;
            words.paragraph(&run.sentence(maze, *step), 14.0, false, theme.ink, 2);
            words.y = end;
        }

        let mut page = svg::Page::new(width, (words.y + 16.0).ceil(), theme.paper);
        page.shapes(&words.shapes);
        page.begin_group(top);
        if !view.is_detailed(maze)
            && let Some(raster) = self.scene.raster(view, LONGEST_SIDE as usize + 1)
        {
            page.raster(&raster, view)?;
        }
        page.shapes(&self.scene.shapes(view));
        Ok(page.finish())
    }
}

/// Text set from the top down.
struct Words {
    shapes: Vec<Shape>,
    y: f32,
    width: f32,
    /// Type grows with a large figure.
    unit: f32,
}

impl Words {
    fn line(&mut self, text: String, x: f32, size: f32, bold: bool, color: Color) {
        let size = size * self.unit;
        self.shapes.push(Shape::Text {
            at: Point::new(x, self.y + 0.75 * size),
            anchor: Anchor::Left,
            size,
            bold,
            color,
            text,
        });
        self.y += 1.5 * size;
    }

    fn paragraph(&mut self, text: &str, size: f32, bold: bool, color: Color, most_lines: usize) {
        let lines = wrapped(text, (self.width - 2.0 * MARGIN) / (size * self.unit));
        let cut = lines.len() > most_lines;
        for (index, line) in lines.into_iter().take(most_lines).enumerate() {
            self.line(if cut && index + 1 == most_lines { line + "…" } else { line }, MARGIN, size, bold, color);
        }
    }

    fn key(&mut self, stroke: crate::draw::Stroke, text: &str, color: Color) {
        let y = self.y + 10.5 * self.unit;
        self.shapes.push(Shape::Line {
            points: vec![Point::new(MARGIN, y), Point::new(MARGIN + 30.0 * self.unit, y)],
            stroke,
        });
        self.line(text.into(), MARGIN + 40.0 * self.unit, 14.0, false, color);
    }
}
