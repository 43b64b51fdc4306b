//! What reading a file gives, and the part of the work that all formats share.

use std::slice::SliceIndex;

use super::diagnostic::{Kind, Log};
use super::{
    Corners, Diagnostic, Format, Hint, Hints, Lattice, Meaning, Need, SavedSlide, Sketch, Symbol, Tally, ends,
};
use crate::base::progress::Progress;
use crate::maze::{Cell, Maze, Size};

/// The mazes in a file, and what the reader had to say about it.
#[derive(Debug, Clone)]
pub struct Reading {
    format: Format,
    mazes: Vec<Maze>,
    places: Vec<Places>,
    slides: Vec<SavedSlide>,
    legend: Vec<Symbol>,
    possible_costs: Vec<Cell>,
    lattice: Option<Lattice>,
    corners: Option<Corners>,
    sketch: Option<Box<Sketch>>,
    log: Log,
}

/// The lines on which a maze's parts stand.
#[derive(Debug, Clone, Default)]
pub struct Places {
    pub name: usize,
    pub header: usize,
    /// In `uva816`, the cells past the judge's limit. Elsewhere, the rows that follow a gap.
    pub cells: Vec<(Cell, usize)>,
}

/// The part of a maze that a complaint is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Name,
    Whole,
    Cell(Cell),
}

impl Reading {
    /// The format that the file was read as.
    pub const fn format(&self) -> Format {
        self.format
    }

    /// The mazes, in the file's order. There is at least one.
    pub fn mazes(&self) -> &[Maze] {
        &self.mazes
    }

    /// Takes the mazes out.
    pub fn into_mazes(self) -> Vec<Maze> {
        self.mazes
    }

    /// What was skipped, repaired or assumed. Many of one kind are summed up in one.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        self.log.summary()
    }

    pub(crate) fn slides(&self) -> &[SavedSlide] {
        &self.slides
    }

    /// Whether somebody should look at the result before trusting it.
    pub(crate) fn needed_guess(&self) -> bool {
        self.log.has(Kind::Guess) || self.log.has(Kind::Ends)
    }

    /// Whether the mazes are all that the file holds: no text was skipped, and no drawing interpreted.
    pub(crate) fn is_whole(&self) -> bool {
        !self.log.has(Kind::SkippedText) && !self.log.has(Kind::Guess) && self.legend.is_empty()
    }

    /// What the file says that writing its mazes again would not: comments, skipped text, and sizes that were
    /// the other way round.
    pub(crate) fn lost_in_rewriting(&self) -> Vec<Diagnostic> {
        self.log.of_kinds(&[Kind::Comment, Kind::SkippedText, Kind::Size])
    }

    /// Where a RON file's comments begin.
    pub(crate) fn first_comment(&self) -> Option<Diagnostic> {
        self.log.of_kinds(&[Kind::Comment]).pop()
    }

    /// Whether digits that may be costs were taken for plain floor. A digit on an end is only its mark.
    pub(crate) fn has_unread_costs(&self) -> bool {
        let maze = &self.mazes[0];
        self.possible_costs.iter().any(|&cell| !maze.is_end(cell))
    }

    /// How the symbols of a grid in another alphabet than ours were read, the most frequent first.
    pub(crate) fn legend(&self) -> &[Symbol] {
        let has_cells = self.legend.iter().any(|symbol| matches!(symbol.meaning, Meaning::Wall | Meaning::Floor));
        if has_cells { &self.legend } else { &[] }
    }

    pub(crate) const fn lattice(&self) -> Option<&Lattice> {
        self.lattice.as_ref()
    }

    /// Where the maze is in a photograph that was straightened. The lattice is that of the straight picture.
    pub(crate) const fn corners(&self) -> Option<Corners> {
        self.corners
    }

    /// The maze as it lies in its picture, to be checked by hand.
    pub(crate) fn sketch(&self) -> Option<Sketch> {
        let sketch = self.sketch.as_deref()?;
        Some(Sketch { maze: self.mazes[0].clone(), ..sketch.clone() })
    }

    /// Gives the `chosen` mazes the ends that `hints` name.
    pub(crate) fn with_ends(
        mut self,
        hints: &Hints,
        chosen: impl SliceIndex<[Maze], Output = [Maze]>,
    ) -> Result<Self, Diagnostic> {
        if hints.start.is_none() && hints.goals.is_empty() {
            return Ok(self);
        }
        for maze in &mut self.mazes[chosen] {
            ends::replace(maze, hints, &self.legend)?;
        }
        if hints.start.is_some() && !hints.goals.is_empty() {
            self.log.forget(Kind::Ends);
            self.log.forget(Kind::CustomaryEnds);
        }
        Ok(self)
    }

    /// Each place where the file departs from its format.
    pub(crate) fn repairs(&self) -> Vec<Diagnostic> {
        self.log.repairs()
    }

    /// `message`, placed where the file says `subject` of the maze at `index`.
    pub(crate) fn locate(&self, index: usize, subject: Subject, message: String) -> Diagnostic {
        let places = &self.places[index];
        let in_rows = |cell: Cell| {
            let (row, line) = places.cells.iter().rfind(|(row, _)| row.y <= cell.y)?;
            Some((line + (cell.y - row.y) as usize, usize::from(cell.column())))
        };
        let place = match subject {
            Subject::Name => Some((places.name, 1)),
            Subject::Whole => None,
            Subject::Cell(cell) if self.format == Format::Uva816 => {
                places.cells.iter().find(|(named, _)| *named == cell).map(|&(_, line)| (line, 1))
            }
            Subject::Cell(cell) => in_rows(cell),
        };
        match place.filter(|&(line, _)| line > 0).unwrap_or((places.header, 1)) {
            (0, _) => Diagnostic::new(message),
            (line, column) => Diagnostic::at(line, column, message),
        }
    }
}

/// What the maze at `index`, from 0, is called if its file does not say.
pub fn default_name(index: usize) -> String {
    // One allocation, since a judge's file may have a million of these.
    ["Maze ", itoa::Buffer::new().format(index + 1)].concat()
}

pub fn is_default_name(name: &str) -> bool {
    name.strip_prefix("Maze ").is_some_and(|number| number.parse::<usize>().is_ok())
}

/// A [`Reading`] in the making.
pub struct Reader<'a> {
    pub log: Log,
    pub progress: Progress,
    pub hints: &'a Hints,
    pub slides: Vec<SavedSlide>,
    pub legend: Vec<Symbol>,
    /// Some cells of a grid whose digit from 2 to 9 was taken for floor, though no hint says so.
    pub possible_costs: Vec<Cell>,
    pub lattice: Option<Lattice>,
    pub corners: Option<Corners>,
    pub sketch: Option<Box<Sketch>>,
    tally: Tally,
    mazes: Vec<Maze>,
    places: Vec<Places>,
}

impl<'a> Reader<'a> {
    pub fn new(hints: &'a Hints, progress: &Progress) -> Self {
        Self {
            log: Log::default(),
            progress: progress.clone(),
            hints,
            slides: Vec::new(),
            legend: Vec::new(),
            possible_costs: Vec::new(),
            lattice: None,
            corners: None,
            sketch: None,
            tally: Tally::default(),
            mazes: Vec::new(),
            places: Vec::new(),
        }
    }

    /// A reader for one of several parts that are read at once.
    pub fn for_part(&self) -> Self {
        Self::new(self.hints, &self.progress.part())
    }

    /// Tries one way of reading the whole file, and leaves this reader as it is.
    pub fn attempt(&self, read: impl FnOnce(&mut Self) -> Result<(), Diagnostic>) -> Result<Self, Diagnostic> {
        let mut trial = Self::new(self.hints, &self.progress);
        trial.log = self.log.clone();
        read(&mut trial)?;
        Ok(trial)
    }

    /// Counts one more of a drawing's marks in the legend.
    pub fn note_mark(&mut self, mark: char, meaning: Meaning) {
        let text = mark.to_string();
        match self.legend.iter_mut().find(|symbol| symbol.text == text) {
            Some(symbol) => symbol.count += 1,
            None => self.legend.push(Symbol { text, meaning, count: 1 }),
        }
    }

    pub fn guess(&mut self, message: impl std::fmt::Display) {
        self.log.warn(Kind::Guess, || Diagnostic::new(message));
    }

    pub fn mazes(&self) -> &[Maze] {
        &self.mazes
    }

    pub fn count(&self) -> usize {
        self.mazes.len()
    }

    /// Holds the next maze, announced on `line`, against the limits.
    pub fn admit(&mut self, width: u64, height: u64, line: usize) -> Result<Size, Diagnostic> {
        let size = Size::new(width, height).map_err(|error| Diagnostic::at(line, 1, error))?;
        self.tally.add(size).map_err(|error| Diagnostic::at(line, 1, error))?;
        Ok(size)
    }

    /// The default name of the next maze.
    pub fn default_name(&self) -> String {
        default_name(self.mazes.len())
    }

    pub fn push(&mut self, maze: Maze, places: Places) {
        self.mazes.push(maze);
        self.places.push(places);
    }

    pub fn push_unnamed(&mut self, mut maze: Maze, places: Places) {
        maze.set_name(self.default_name());
        self.push(maze, places);
    }

    /// Gives every maze its default name.
    pub fn number_mazes(&mut self) {
        for (index, maze) in self.mazes.iter_mut().enumerate() {
            maze.set_name(default_name(index));
        }
    }

    /// Small, so that many such parts cannot pass the limit on cells unnoticed by much.
    pub fn is_flawless_and_small(&self) -> bool {
        self.log.repairs().is_empty() && self.mazes.iter().all(|maze| maze.size().cells() <= 1 << 12)
    }

    /// Takes in what other readers have read, unless that is past a limit.
    pub fn append(&mut self, parts: Vec<Reader>) -> Option<()> {
        Tally::check(parts.iter().flat_map(|part| &part.mazes).map(Maze::size)).ok()?;
        self.mazes.reserve_exact(parts.iter().map(Reader::count).sum());
        for mut part in parts {
            self.mazes.append(&mut part.mazes);
            self.places.append(&mut part.places);
            self.log.append(part.log);
        }
        Some(())
    }

    /// A hint that no reader has used would be ignored in silence, so it is refused.
    fn check_hints_fit(&self, format: Format) -> Result<(), Diagnostic> {
        let misfit = |hint: Hint, rule: &str| {
            Err(Diagnostic::new(format!("{rule}, and this file is {format}")).needing(Need::Without(hint)))
        };
        let is_picture = self.lattice.is_some();
        let is_grid = !self.legend.is_empty() && format != Format::Micromouse;
        if self.hints.wall.is_some() && !is_grid {
            return misfit(Hint::Wall, "only a grid of characters has symbols that can be wall");
        }
        if self.hints.wall_shade.is_some() && !is_picture {
            return misfit(Hint::Wall, "only a picture has a shade that can be wall");
        }
        if self.hints.page.is_some() && !is_picture {
            return misfit(Hint::Page, "only a PDF has pages");
        }
        if self.hints.cell.is_some() && !is_picture {
            return misfit(Hint::Cell, "only a picture has cells of pixels");
        }
        Ok(())
    }

    pub fn finish(mut self, format: Format) -> Result<Reading, Diagnostic> {
        if self.mazes.is_empty() {
            return Err(Diagnostic::new(format!("the file holds no maze in the {format} format")));
        }
        self.check_hints_fit(format)?;
        if self.hints.costs && !self.mazes.iter().any(Maze::has_cell_costs) {
            self.log.warn(Kind::IdleHint, || Diagnostic::new("found no digit from 2 to 9 to read as a cost"));
        }

        let Self { mazes, places, slides, legend, possible_costs, lattice, corners, sketch, log, .. } = self;
        Ok(Reading { format, mazes, places, slides, legend, possible_costs, lattice, corners, sketch, log })
    }
}
