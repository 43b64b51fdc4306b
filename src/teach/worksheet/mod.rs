//! Worksheets: puzzles to hand out, several to a page, and their key.

mod exercise;
mod sheet;
#[cfg(test)]
mod tests;
mod warnings;

pub use crate::teach::exercise::Exercise;
use tr::tr;
pub use warnings::print_warnings;

use crate::base::progress::Progress;
use crate::base::shared::Shared;
use crate::maze::Maze;
use crate::render::output::{FigureError, Pdf, Picture};
use crate::solve::{CompassOrder, Solver, TurnOrder};
use sheet::{POINTS_TO_A_DOT, Part, Sheet};

/// The widest gutter, in millimetres.
pub const MOST_GUTTER: u8 = 25;
const BOOK_GUTTER: u8 = 8;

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

    /// The columns and rows of a book's key.
    const fn dense_grid(self) -> (usize, usize) {
        match self {
            Self::One | Self::Two => (2, 3),
            Self::Four => (3, 3),
            Self::Six => (3, 4),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
    A5,
    SixByNine,
}

impl Paper {
    pub const ALL: [Self; 4] = [Self::A4, Self::Letter, Self::A5, Self::SixByNine];

    pub const fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
            Self::A5 => "a5",
            Self::SixByNine => "6x9",
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::A4 => "A4".into(),
            Self::Letter => tr!("Letter"),
            Self::A5 => "A5".into(),
            Self::SixByNine => tr!("6 × 9 in"),
        }
    }

    /// Whether this is a small page, which is laid out as a book unless the user says otherwise.
    pub const fn is_for_books(self) -> bool {
        matches!(self, Self::A5 | Self::SixByNine)
    }

    /// The width and the height in points.
    const fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.276, 841.89),
            Self::Letter => (612.0, 792.0),
            Self::A5 => (419.528, 595.276),
            Self::SixByNine => (432.0, 648.0),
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
    /// A book states the rules once, has a denser key, and has no line for a name.
    pub is_book: bool,
    /// Extra margin on the side of the binding, in millimetres.
    pub gutter: u8,
    pub exercise: Exercise,
    pub key: Key,
    pub title: String,
    pub name_line: bool,
    pub page_numbers: bool,
    /// Whether the rules are stated, with an example.
    pub rules: bool,
    /// Whether the key shows the mazes' notes, where it has room for them.
    pub notes: bool,
    pub colour: bool,
    /// The routes in the key to [`Exercise::Route`]. With none, the cheapest or the shortest, as suits each maze.
    pub solvers: Vec<Solver>,
    pub order: TurnOrder,
    /// If there is one, a search tries neighbours in this order, and not by their turns.
    pub compass: Option<CompassOrder>,
    pub goal_letter: char,
}

impl Default for Worksheet {
    fn default() -> Self {
        Self {
            per_page: PerPage::One,
            paper: Paper::A4,
            is_book: false,
            gutter: 0,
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
            compass: None,
            goal_letter: 'G',
        }
    }
}

impl Worksheet {
    /// Makes it a book with the usual gutter, or loose pages with none.
    pub const fn set_book(&mut self, is_book: bool) {
        self.is_book = is_book;
        self.gutter = if is_book { BOOK_GUTTER } else { 0 };
    }

    pub fn has_room_for_notes(&self) -> bool {
        self.key != Key::Omitted && matches!(self.per_page, PerPage::One | PerPage::Two)
    }

    /// Numbers in boxes would be too small to read in a dense key.
    const fn has_dense_key(&self) -> bool {
        self.is_book && !self.exercise.has_boxes()
    }

    /// The columns and rows of mazes on a page of `part`.
    fn grid(&self, part: Part) -> (usize, usize) {
        if part == Part::Key && self.has_dense_key() { self.per_page.dense_grid() } else { self.per_page.grid() }
    }

    fn mazes_to_a_page(&self, part: Part) -> usize {
        let (columns, rows) = self.grid(part);
        columns * rows
    }

    fn pages_of(&self, part: Part, mazes: usize) -> usize {
        match part {
            // A single page of puzzles has the rules at its top instead.
            Part::Rules => usize::from(self.is_book && self.rules && self.pages_of(Part::Puzzles, mazes) > 1),
            Part::Key if self.key == Key::Omitted => 0,
            Part::Puzzles | Part::Key => mazes.div_ceil(self.mazes_to_a_page(part)),
        }
    }

    fn pages_before_key(&self, mazes: usize) -> usize {
        self.pages_of(Part::Rules, mazes) + self.pages_of(Part::Puzzles, mazes)
    }

    /// All the pages, even when the key is apart.
    pub fn page_count(&self, mazes: usize) -> usize {
        self.pages_before_key(mazes) + self.pages_of(Part::Key, mazes)
    }

    pub fn sheet<'a>(&'a self, mazes: &'a [Shared<Maze>], page: usize) -> Sheet<'a> {
        let rules_pages = self.pages_of(Part::Rules, mazes.len());
        let before_key = self.pages_before_key(mazes.len());
        let (part, page_in_part) = if page < rules_pages {
            (Part::Rules, page)
        } else if page < before_key {
            (Part::Puzzles, page - rules_pages)
        } else {
            (Part::Key, page - before_key)
        };
        let count = if part == Part::Rules { mazes.len() } else { self.mazes_to_a_page(part) };
        let first = page_in_part * count;
        let (page_number, page_total) = match (self.key, part) {
            (Key::Apart, Part::Key) => (page_in_part + 1, self.pages_of(Part::Key, mazes.len())),
            (Key::Apart, _) => (page + 1, before_key),
            _ => (page + 1, self.page_count(mazes.len())),
        };
        Sheet {
            worksheet: self,
            mazes: &mazes[first..mazes.len().min(first + count)],
            first_number: first + 1,
            part,
            has_rules_box: self.rules && part == Part::Puzzles && rules_pages == 0,
            page_number,
            page_total,
        }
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
        self.sheet(&self.as_printed(mazes), page).drawing(progress)?.preview(height)
    }

    /// The worksheet, and its key if that is apart.
    pub fn pdfs(&self, mazes: &[Shared<Maze>], progress: &Progress) -> Result<(Vec<u8>, Option<Vec<u8>>), FigureError> {
        let mazes = &self.as_printed(mazes);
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
        let before_key = self.pages_before_key(mazes.len());
        Ok((pdf(0..before_key)?, Some(pdf(before_key..count)?)))
    }
}
