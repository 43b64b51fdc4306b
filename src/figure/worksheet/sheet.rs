//! The layout of one page of a worksheet, in dots at 150 to an inch.

use tr::tr;

use super::exercise::{Purpose, example};
use super::{PerPage, Worksheet};
use crate::draw::{Anchor, Point, Scene, Shape, Stroke, Theme, View, has_roads, text_width};
use crate::figure::column::{Column, LEADING, Type};
use crate::figure::{Drawing, FigureError, Rect};
use crate::maze::Maze;
use crate::progress::Progress;
use crate::shared::Shared;
use crate::show::unseen_rules;

pub const POINTS_TO_A_DOT: f32 = 72.0 / 150.0;

const MARGIN: f32 = 84.0;
const GUTTER: f32 = 16.0;
const TITLE_SIZE: f32 = 38.0;
const HEADING_SIZE: f32 = 26.0;
const BODY_SIZE: f32 = 21.0;
const SMALL_SIZE: f32 = 18.0;
const NAME_LINE_WIDTH: f32 = 400.0;
/// The least side of a cell whose boxes a pencil can still write in: on roads, and on a floor.
const WRITABLE_CELL: (f64, f64) = (76.0, 22.0);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Puzzles,
    Key,
}

pub struct Sheet<'a> {
    pub worksheet: &'a Worksheet,
    pub mazes: &'a [Shared<Maze>],
    /// The number, through the whole worksheet, of this page's first maze.
    pub first_number: usize,
    pub part: Part,
    pub page_number: usize,
    pub page_total: usize,
}

impl Worksheet {
    pub(super) const fn theme(&self) -> Theme {
        if self.colour { Theme::LIGHT } else { Theme::PRINT }
    }
}

impl Sheet<'_> {
    pub fn drawing(&self, progress: &Progress) -> Result<Drawing, FigureError> {
        let worksheet = self.worksheet;
        let theme = worksheet.theme();
        let (width, height) = worksheet.paper.size();
        let mut drawing = Drawing::new(width / POINTS_TO_A_DOT, height / POINTS_TO_A_DOT, Some(theme.paper));
        let mut body =
            Rect { top: MARGIN, ..Rect::sized(drawing.width, drawing.height - 2.0 * MARGIN) }.narrowed(MARGIN);

        let header = self.header(body.width);
        drawing.add(body.corner(), header.shapes);
        body = body.below(body.top + header.height);
        if worksheet.rules && self.part == Part::Puzzles {
            body = body.below(body.top + self.rules(&mut drawing, body, progress)?);
        }
        self.grid(&mut drawing, body, progress)?;
        if worksheet.page_numbers {
            let text = tr!("Page {page} of {pages}", page = self.page_number, pages = self.page_total);
            let at = Point::new(drawing.width / 2.0, drawing.height - 0.75 * MARGIN);
            drawing.add(at, vec![Type::plain(SMALL_SIZE, theme.ink).set(text, Point::default(), Anchor::Middle)]);
        }
        Ok(drawing)
    }

    fn header(&self, width: f32) -> Column {
        let Worksheet { title, name_line, .. } = self.worksheet;
        let ink = self.worksheet.theme().ink;
        let has_name_line = *name_line && self.part == Part::Puzzles;
        let title = match self.part {
            Part::Puzzles => title.clone(),
            Part::Key if title.trim().is_empty() => tr!("Answers"),
            Part::Key => tr!("Answers: {title}", title),
        };
        let mut column = Column::new(if has_name_line { width - NAME_LINE_WIDTH - GUTTER } else { width });
        column.paragraph(&title, Type::bold(TITLE_SIZE, ink), 2);
        if has_name_line {
            let label = tr!("Name");
            let at = Point::new(width - NAME_LINE_WIDTH, 0.9 * TITLE_SIZE);
            let from = at.shifted(text_width(&label, BODY_SIZE) + 8.0, 0.4 * BODY_SIZE).rounded();
            column.shapes.push(Shape::Block { min: from, max: Point::new(width, from.y + 1.0), color: ink });
            column.shapes.push(Type::plain(BODY_SIZE, ink).set(label, at, Anchor::Left));
            column.height = column.height.max(LEADING * TITLE_SIZE);
        }
        column.height += GUTTER;
        column
    }

    /// The rules in a frame, with a solved example on the right. Returns the height that they take.
    fn rules(&self, drawing: &mut Drawing, body: Rect, progress: &Progress) -> Result<f32, FigureError> {
        let with_arrows = self.mazes.iter().find(|maze| has_roads(maze) && maze.has_signs());
        let Some(typical) = with_arrows.or(self.mazes.first()) else { return Ok(0.0) };
        let ink = self.worksheet.theme().ink;
        let maze = Shared::new(example(typical));
        let (cell, picture) =
            if has_roads(&maze) { (100.0, Rect::sized(330.0, 212.0)) } else { (34.0, Rect::sized(260.0, 164.0)) };
        let example = self.worksheet.figure(&maze, Purpose::Example, progress)?;

        let mut words = Column::new(body.width - picture.width - 2.0 * GUTTER);
        words.paragraph(&self.worksheet.instructions(self.mazes), Type::plain(BODY_SIZE, ink), 12);
        let picture_height = picture.height + SMALL_SIZE;
        let height = (words.height + 2.0 * GUTTER).max(picture_height + GUTTER / 2.0).ceil();
        drawing.add(body.corner().shifted(1.4 * GUTTER, (height - words.height) / 2.0), words.shapes);

        let corner = body.corner().shifted(body.width - picture.width, (height - picture_height) / 2.0);
        drawing.add_scene(
            corner,
            example.scene(),
            View::trimmed(maze.size().area(), 0.0, picture.width, picture.height, 0.0, cell),
        );
        let under = Point::new(picture.width / 2.0, picture.height);
        drawing.add(corner, vec![Type::plain(SMALL_SIZE, ink).set(tr!("Example"), under, Anchor::Middle)]);
        let stroke = Stroke::solid(2.0, ink);
        let max = Point::new(body.width.round(), height);
        drawing.add(body.corner(), vec![Shape::Frame { min: Point::default(), max, radius: 12.0, stroke }]);
        Ok(height + GUTTER)
    }

    fn grid(&self, drawing: &mut Drawing, body: Rect, progress: &Progress) -> Result<(), FigureError> {
        let (columns, rows) = self.worksheet.per_page.grid();
        let body = body.narrowed(-GUTTER);
        let mut blocks = Vec::new();
        for (index, maze) in self.mazes.iter().enumerate() {
            let place = body.row(index / columns, rows).column(index % columns, columns).narrowed(GUTTER);
            // A maze that cannot fit is refused before anything is worked out for it.
            self.check_cell(maze, view(maze, place))?;
            let purpose = if self.part == Part::Key { Purpose::Key } else { Purpose::Puzzle };
            let figure = self.worksheet.figure(maze, purpose, progress)?;
            let scene = figure.scene().clone();
            let mut words = self.heading(&scene.maze, self.first_number + index, place.width);
            words.key(&figure.key, &scene.theme, Type::plain(SMALL_SIZE, scene.theme.ink));
            blocks.push((place, words, scene));
        }
        // Mazes that stand side by side begin at one height.
        let tallest = |row: &[(Rect, Column, Scene)]| row.iter().map(|(_, words, _)| words.height).fold(0.0, f32::max);
        let heights: Vec<f32> = blocks.chunks(columns).map(tallest).collect();
        for (index, (place, words, scene)) in blocks.into_iter().enumerate() {
            drawing.add(place.corner(), words.shapes);
            let room = place.below(place.top + heights[index / columns]);
            let view = view(&scene.maze, room);
            self.check_cell(&scene.maze, view)?;
            drawing.add_scene(room.corner(), &scene, view);
        }
        Ok(())
    }

    fn heading(&self, maze: &Maze, number: usize, width: f32) -> Column {
        let worksheet = self.worksheet;
        let theme = worksheet.theme();
        let mut column = Column::new(width);
        column.slot(&format!("{number}. {}", maze.name()), Type::bold(HEADING_SIZE, theme.ink), 1);
        if self.part == Part::Key {
            return column;
        }
        let small = Type::plain(SMALL_SIZE, theme.ink);
        match worksheet.per_page {
            PerPage::One if worksheet.notes => column.paragraph(maze.note(), small, 12),
            PerPage::Two if worksheet.notes => column.paragraph(maze.note(), small, 2),
            _ => {}
        }
        for rule in worksheet.about_costs(maze).into_iter().chain(unseen_rules(maze)) {
            column.paragraph(&rule, Type { bold: true, ..small }, 2);
        }
        column
    }

    fn check_cell(&self, maze: &Maze, view: View) -> Result<(), FigureError> {
        let least = if has_roads(maze) { WRITABLE_CELL.0 } else { WRITABLE_CELL.1 };
        if !self.worksheet.exercise.has_boxes() || view.scale >= least {
            return Ok(());
        }
        let name = maze.name();
        Err(FigureError::Refused(if self.worksheet.per_page == PerPage::One {
            tr!("{name} is too large to write numbers in, even on a page of its own", name)
        } else {
            tr!("{name} is too large to write numbers in: put fewer on a page", name)
        }))
    }
}

/// `maze` as large as `room` allows, and at its top rather than in its middle.
fn view(maze: &Maze, room: Rect) -> View {
    let (margin, largest_cell) = if has_roads(maze) { (28.0, 240.0) } else { (32.0, 90.0) };
    let fitted = |height| View::trimmed(maze.size().area(), 0.0, room.width, height, margin, largest_cell);
    let needed = fitted(room.height).scale as f32 * f32::from(maze.height()) + 2.0 * margin + 1.0;
    fitted(room.height.min(needed))
}
