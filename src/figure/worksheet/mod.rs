//! Worksheets: puzzles to hand out, several to a page, and their key.

mod exercise;
mod sheet;

pub use exercise::Exercise;
use tr::tr;

use super::{FigureError, Pdf, Picture};
use crate::maze::Maze;
use crate::progress::Progress;
use crate::shared::Shared;
use crate::solve::{Solver, TurnOrder};
use sheet::{POINTS_TO_A_DOT, Part, Sheet};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PerPage {
    One,
    Two,
    Four,
    Six,
}

impl PerPage {
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Four, Self::Six];

    pub const fn name(self) -> &'static str {
        match self {
            Self::One => "1",
            Self::Two => "2",
            Self::Four => "4",
            Self::Six => "6",
        }
    }

    pub fn label(self) -> String {
        self.name().into()
    }

    /// Columns and rows.
    const fn grid(self) -> (usize, usize) {
        match self {
            Self::One => (1, 1),
            Self::Two => (1, 2),
            Self::Four => (2, 2),
            Self::Six => (2, 3),
        }
    }

    const fn count(self) -> usize {
        let (columns, rows) = self.grid();
        columns * rows
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    pub const ALL: [Self; 2] = [Self::A4, Self::Letter];

    pub const fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::A4 => "A4".into(),
            Self::Letter => tr!("Letter"),
        }
    }

    /// The width and the height in points.
    const fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.276, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

/// Where the answers go.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    After,
    Apart,
    Omitted,
}

impl Key {
    pub const ALL: [Self; 3] = [Self::After, Self::Apart, Self::Omitted];

    pub fn label(self) -> String {
        match self {
            Self::After => tr!("After the puzzles"),
            Self::Apart => tr!("In a file of its own"),
            Self::Omitted => tr!("Left out"),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Worksheet {
    pub per_page: PerPage,
    pub paper: Paper,
    pub exercise: Exercise,
    pub key: Key,
    pub title: String,
    pub name_line: bool,
    pub page_numbers: bool,
    /// Whether each page of puzzles states the rules, with an example.
    pub rules: bool,
    /// Whether mazes show their notes, where a page has room for them.
    pub notes: bool,
    pub colour: bool,
    /// The routes in the key to [`Exercise::Route`]. With none, the cheapest or the shortest, as suits each maze.
    pub solvers: Vec<Solver>,
    pub order: TurnOrder,
    pub goal_letter: char,
}

impl Default for Worksheet {
    fn default() -> Self {
        Self {
            per_page: PerPage::One,
            paper: Paper::A4,
            exercise: Exercise::Route,
            key: Key::After,
            title: String::new(),
            name_line: true,
            page_numbers: true,
            rules: true,
            notes: true,
            colour: false,
            solvers: Vec::new(),
            order: TurnOrder::default(),
            goal_letter: 'G',
        }
    }
}

impl Worksheet {
    fn puzzle_pages(&self, mazes: usize) -> usize {
        mazes.div_ceil(self.per_page.count())
    }

    /// The pages of puzzles and of the key together, even when the key is apart.
    pub fn page_count(&self, mazes: usize) -> usize {
        self.puzzle_pages(mazes) * if self.key == Key::Omitted { 1 } else { 2 }
    }

    pub(super) fn sheet<'a>(&'a self, mazes: &'a [Shared<Maze>], page: usize) -> Sheet<'a> {
        let pages = self.puzzle_pages(mazes.len()).max(1);
        let first = page % pages * self.per_page.count();
        let last = mazes.len().min(first + self.per_page.count());
        let (page_number, page_total) = match self.key {
            Key::After => (page + 1, 2 * pages),
            Key::Apart | Key::Omitted => (page % pages + 1, pages),
        };
        let part = if page < pages { Part::Puzzles } else { Part::Key };
        Sheet { worksheet: self, mazes: &mazes[first..last], first_number: first + 1, part, page_number, page_total }
    }

    /// One page, counted from 0, as a picture `height` pixels high.
    pub fn preview(
        &self,
        mazes: &[Shared<Maze>],
        page: usize,
        height: usize,
        progress: &Progress,
    ) -> Result<Picture, FigureError> {
        let page = page.min(self.page_count(mazes.len()).saturating_sub(1));
        self.sheet(mazes, page).drawing(progress)?.preview(height)
    }

    /// The worksheet, and its key if that is apart.
    pub fn pdfs(&self, mazes: &[Shared<Maze>], progress: &Progress) -> Result<(Vec<u8>, Option<Vec<u8>>), FigureError> {
        let count = self.page_count(mazes.len());
        let pdf = |pages: std::ops::Range<usize>| {
            let mut pdf = Pdf::new(POINTS_TO_A_DOT);
            for page in pages {
                progress.report(page, count)?;
                pdf.add_page(&self.sheet(mazes, page).drawing(&progress.part())?)?;
            }
            pdf.finish()
        };
        if self.key != Key::Apart {
            return Ok((pdf(0..count)?, None));
        }
        Ok((pdf(0..count / 2)?, Some(pdf(count / 2..count)?)))
    }
}
