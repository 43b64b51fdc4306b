//! A rectangle of symbols whose meaning is not yet known.

use crate::format::diagnostic::Log;
use crate::format::ends::Gaps;
use crate::format::grid::check_sides;
use crate::format::lines::Line;
use crate::format::reading::{Places, Reader};
use crate::format::{Diagnostic, Hints, Meaning, Symbol};
use crate::maze::{Bits, Cell, Maze, Size};

/// A sheet with more different symbols than this is some other table.
const MAX_SYMBOLS: usize = 64;

/// An empty field, a space, and what a short row lacks.
pub const BLANK: &str = " ";

/// The index of a symbol in its sheet.
pub type Id = u8;

/// Whether a sheet is the kind of grid that is looked for.
pub type Fits = fn(&Sheet) -> bool;

/// A symbol, with where it is first and second seen.
pub struct SeenSymbol {
    pub text: String,
    pub count: usize,
    pub first: Diagnostic,
    pub second: Option<Diagnostic>,
}

impl SeenSymbol {
    /// What it costs to enter, where digits are costs.
    pub fn cost(&self) -> Option<u8> {
        match self.text.as_bytes() {
            [digit @ b'1'..=b'9'] => Some(digit - b'0'),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct Sheet {
    pub entries: Vec<SeenSymbol>,
    cells: Vec<Id>,
    width: usize,
    /// The line of each row.
    pub lines: Vec<usize>,
}

impl Sheet {
    /// Adds a row of `width` symbols, each with the part of `line` that it stands at. Missing ones are blank.
    pub fn push_row<'a>(
        &mut self,
        line: &'a Line,
        width: usize,
        symbols: impl Iterator<Item = (&'a str, &'a str)>,
    ) -> Result<(), Diagnostic> {
        check_sides(width, self.lines.len() + 1, line)?;
        for (text, place) in symbols.chain(std::iter::repeat((BLANK, line.end()))).take(width) {
            let text = if text.is_empty() { BLANK } else { text };
            let id = self.count(text, || line.about(place, ""))?;
            self.cells.push(id);
        }
        self.width = width;
        self.lines.push(line.number);
        Ok(())
    }

    fn count(&mut self, text: &str, place: impl Fn() -> Diagnostic) -> Result<Id, Diagnostic> {
        if let Some(id) = self.find(text) {
            let entry = &mut self.entries[usize::from(id)];
            entry.count += 1;
            entry.second.get_or_insert_with(place);
            return Ok(id);
        }
        if self.entries.len() == MAX_SYMBOLS {
            return Err(place().saying("this is no maze: it has too many different symbols"));
        }
        self.entries.push(SeenSymbol { text: text.to_owned(), count: 1, first: place(), second: None });
        Ok(self.entries.len() as Id - 1)
    }

    pub fn find(&self, text: &str) -> Option<Id> {
        self.entries.iter().position(|entry| entry.text.bytes().eq(text.bytes())).map(|index| index as Id)
    }

    pub fn size(&self) -> Size {
        Size::clamped(self.width as i32, self.lines.len() as i32)
    }

    pub fn get(&self, cell: Cell) -> Id {
        self.cells[cell.y as usize * self.width + cell.x as usize]
    }

    /// The entry that makes up the outer ring, but for the ends and a few gaps.
    pub fn ring(&self) -> Option<usize> {
        let size = self.size();
        let mut on_rim = vec![0; self.entries.len()];
        size.area().rim().for_each(|cell| on_rim[usize::from(self.get(cell))] += 1);
        let (ring, &count) = on_rim.iter().enumerate().max_by_key(|&(_, count)| count)?;
        let length: usize = on_rim.iter().sum();
        let marks =
            self.entries.iter().zip(&on_rim).filter(|&(entry, &on_rim)| entry.count == 1 && on_rim == 1).count();
        let has_inside = size.width().min(size.height()) >= 3;
        (has_inside && length - count <= marks.min(2) + 2.max(length / 16)).then_some(ring)
    }

    /// Whether it is large enough for a maze, and mostly made of a few symbols as one is.
    pub fn is_maze_like(&self) -> bool {
        self.has_few_kinds(self.entries.iter().map(|entry| entry.count).collect())
    }

    /// As [`Self::is_maze_like`], but the digits that may be costs count as one symbol.
    pub fn is_maze_like_with_costs(&self) -> bool {
        let counts = |are_digits: bool| {
            self.entries.iter().filter(move |entry| entry.cost().is_some() == are_digits).map(|entry| entry.count)
        };
        self.width > 2 && self.has_few_kinds(counts(false).chain([counts(true).sum()]).collect())
    }

    fn has_few_kinds(&self, mut counts: Vec<usize>) -> bool {
        counts.sort_unstable_by(|one, other| other.cmp(one));
        let rare: usize = counts.iter().skip(4).sum();
        let is_word = |entry: &SeenSymbol| entry.text.chars().count() > 5 && entry.count > 1;
        self.width >= 2
            && self.lines.len() >= 2
            && self.entries.len() >= 2
            && 3 * counts[0] >= self.cells.len()
            && 8 * rare <= self.cells.len()
            && !self.entries.iter().any(is_word)
    }

    /// The maze that it is, given what each entry means.
    pub fn maze(&self, meanings: &[Meaning]) -> Maze {
        let size = self.size();
        let words_in_row = self.width.div_ceil(64);
        let mut words = vec![0; words_in_row * self.lines.len()];
        let mut start = None;
        let mut goals = Vec::new();
        for (cell, &id) in size.area().cells().zip(&self.cells) {
            match meanings[usize::from(id)] {
                Meaning::Wall => words[cell.y as usize * words_in_row + cell.x as usize / 64] |= 1 << (cell.x % 64),
                Meaning::Floor => {}
                Meaning::Start => start = start.or(Some(cell)),
                Meaning::Goal => goals.push(cell),
            }
        }
        let mut maze = Maze::with_walls(size, Bits::from_rows(size, &words));
        if let Some(start) = start {
            maze.set_start(start, None);
        }
        maze.set_goals(goals);
        maze
    }

    /// As [`Self::maze`], with costs if `hints` ask for them, and with the ends that its gaps give.
    pub fn finished_maze(&self, meanings: &[Meaning], hints: &Hints, log: &mut Log) -> Maze {
        let mut maze = self.maze(meanings);
        Gaps::in_blocks(&maze).supply_ends(&mut maze, log);
        if hints.costs {
            self.set_costs(&mut maze, meanings);
        }
        maze
    }

    /// Makes each digit on the floor the cost of its cell.
    pub fn set_costs(&self, maze: &mut Maze, meanings: &[Meaning]) {
        for (cell, &id) in self.size().area().cells().zip(&self.cells) {
            if let (Meaning::Floor, Some(cost @ 2..)) =
                (meanings[usize::from(id)], self.entries[usize::from(id)].cost())
            {
                maze.set_cost(cell, cost);
            }
        }
    }

    /// The entries with their meanings, the most frequent first.
    pub fn legend(&self, meanings: &[Meaning]) -> Vec<Symbol> {
        let symbol =
            |(entry, &meaning): (&SeenSymbol, _)| Symbol { text: entry.text.clone(), meaning, count: entry.count };
        let mut legend: Vec<Symbol> = self.entries.iter().zip(meanings).map(symbol).collect();
        legend.sort_by_key(|symbol| std::cmp::Reverse(symbol.count));
        legend
    }

    /// The first cells whose digits were taken for floor with no hint to say so.
    fn possible_costs(&self, meanings: &[Meaning], hints: &Hints) -> Vec<Cell> {
        let may_be_cost = |id: usize| meanings[id] == Meaning::Floor && matches!(self.entries[id].cost(), Some(2..));
        if hints.costs || hints.wall.is_some() || !(0..meanings.len()).any(may_be_cost) {
            return Vec::new();
        }
        // A start and a goal in the gaps, or those of the hints, may stand on digits. One cell more than that is enough.
        let most_ends = 2 + hints.goals.len();
        let cells = self.size().area().cells().filter(|&cell| may_be_cost(self.get(cell).into()));
        cells.take(most_ends + 1).collect()
    }

    /// Hands `reader` the maze and its legend.
    pub fn deliver(&self, maze: Maze, meanings: &[Meaning], reader: &mut Reader) {
        reader.legend = self.legend(meanings);
        reader.possible_costs = self.possible_costs(meanings, reader.hints);
        reader.push_unnamed(maze, Places { header: self.lines[0], ..Places::default() });
    }
}
