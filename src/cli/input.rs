//! Reading the file that a command names, and picking its mazes.

use std::ops::Range;
use std::path::{Path, PathBuf};

use clap::Args;

use super::values::formats;
use super::{Console, Stop, guard};
use crate::base::words::{counted, listed};
use crate::format::files;
use crate::format::{self, Diagnostic, End, Format, Hint, Hints, Need, Reading, SavedSlide, Shade, Subject, Symbol};
use crate::import;
use crate::judge::Judge;
use crate::maze::Maze;
use crate::solve::{Puzzle, TurnOrder};

const READING: &str = "Other people's mazes";

const COSTS_ADVICE: &str = "to read the digits 1 to 9 as costs, give --costs";

#[derive(Args)]
pub struct Input {
    /// The maze file
    pub file: PathBuf,
    /// Which of equally short routes wins: F, R and L in the order tried
    #[arg(long, value_name = "ORDER", default_value = "FRL")]
    pub turn_order: TurnOrder,
    #[command(flatten)]
    pub options: ReadOptions,
}

#[derive(Args, Default)]
pub struct ReadOptions {
    /// Read it as this format, whatever it looks like; a problem's RON file is a format too
    #[arg(long, value_name = "FORMAT", value_parser = formats())]
    pub from: Option<Format>,
    /// Take one maze: its position from 1, or its name
    #[arg(long)]
    pub maze: Option<String>,
    /// Start here instead: ROW,COLUMN from 1, or the character that marks it
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true, help_heading = READING)]
    pub start: Option<End>,
    /// End here instead, given as for --start; repeat it for several goals
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true, help_heading = READING)]
    pub goal: Vec<End>,
    /// In a grid, these characters are wall and the rest floor; longer fields go between commas.
    /// For a picture, say which shade is wall with --wall dark or --wall light
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, help_heading = READING)]
    pub wall: Option<String>,
    /// Read a picture as plain blocks of N×N pixels
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..), help_heading = READING)]
    pub cell: Option<u32>,
    /// Read a grid's digits 1 to 9 as the cost of entering each cell
    #[arg(long, help_heading = READING)]
    pub costs: bool,
    /// Read this page of a PDF instead of the first
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..), help_heading = READING)]
    pub page: Option<u32>,
}

/// Whether a command's result depends on costs. No command can load a file without saying so.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Costs {
    /// A grid is refused if digits that may be costs were taken for floor.
    Counted,
    Ignored,
}

impl Costs {
    pub const fn counted_if(is_counted: bool) -> Self {
        if is_counted { Self::Counted } else { Self::Ignored }
    }
}

pub struct Loaded {
    /// The file's name, as messages give it.
    pub file: String,
    pub reading: Reading,
    pub chosen: Range<usize>,
    order: TurnOrder,
}

pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn read_bytes(path: &Path) -> Result<(String, Vec<u8>), Stop> {
    guard::note_read(path);
    let (name, bytes) = if is_standard(path) {
        ("<stdin>".to_owned(), files::read_stream(std::io::stdin().lock(), 0))
    } else {
        (path.display().to_string(), files::read(path))
    };
    let bytes = bytes.map_err(|error| Stop::unread(&name, &error))?;
    Ok((name, bytes))
}

fn refusal(file: &str, error: &Diagnostic) -> Stop {
    let advice = error.need().map(|need| match need {
        Need::Wall(symbols) => {
            let names: Vec<String> = symbols.iter().map(Symbol::name).collect();
            let wall = format!("help: say which are wall with --wall; the grid has {}", listed(&names, "and"));
            if symbols.iter().any(Symbol::is_cost) { format!("{wall}\nhelp: {COSTS_ADVICE}") } else { wall }
        }
        Need::Shade => "help: say which shade is wall with --wall dark or --wall light".to_owned(),
        Need::Page => "help: choose another page with --page".to_owned(),
        Need::Without(Hint::Wall) => "help: leave out --wall".to_owned(),
        Need::Without(Hint::Cell) => "help: leave out --cell".to_owned(),
        Need::Without(Hint::Page) => "help: leave out --page".to_owned(),
        Need::Cell => "help: if it is plain blocks, say how many pixels each has a side with --cell".to_owned(),
    });
    let lines: Vec<String> = [Some(error.in_file(file, "")), error.pointer(), advice].into_iter().flatten().collect();
    Stop::Error(lines.join("\n"))
}

/// The symbols that `--wall` may mean: `#X` is two characters, `wall` one field, and `-1,99` two.
fn wall_symbols(text: &str) -> Vec<String> {
    let text = format::folded(text);
    let is_field = |field: &str| field.starts_with('-') && field.parse::<i64>().is_ok();
    let has_fields = is_field(&text) || (text.contains(',') && text.split(',').all(|field| !field.is_empty()));
    let mut symbols: Vec<String> = text.split(',').map(str::to_owned).collect();
    if !has_fields {
        symbols.extend(text.chars().map(String::from));
    }
    symbols
}

impl Input {
    pub(super) fn load(&self, costs: Costs, console: &Console) -> Result<Loaded, Stop> {
        Ok(Loaded { order: self.turn_order, ..self.options.load(&self.file, costs, console)? })
    }

    /// Loads a file that may well be an input of `judge`.
    pub(super) fn load_for(&self, judge: Option<Judge>, console: &Console) -> Result<Loaded, Stop> {
        Ok(self.load_quietly(judge, console)?.with_warnings_shown(console))
    }

    pub(super) fn load_quietly(&self, judge: Option<Judge>, console: &Console) -> Result<Loaded, Stop> {
        let costs = Costs::counted_if(judge.is_some_and(|judge| judge.format().holds().costs));
        Ok(Loaded { order: self.turn_order, ..self.options.load_quietly(&self.file, judge, costs, console)? })
    }
}

impl ReadOptions {
    pub(super) fn hints(&self) -> Hints {
        let wall = self.wall.as_deref().map(wall_symbols);
        Hints {
            start: self.start.clone(),
            goals: self.goal.clone(),
            wall,
            wall_shade: None,
            cell: self.cell,
            page: self.page,
            costs: self.costs,
            corners: None,
        }
    }

    /// `dark` and `light` are shades only for a picture. A grid may have fields with those very words.
    fn hints_for(&self, bytes: &[u8]) -> Hints {
        let shade = match self.wall.as_deref().map(str::to_lowercase).as_deref() {
            Some("dark") => Shade::Dark,
            Some("light") => Shade::Light,
            _ => return self.hints(),
        };
        if !import::Picture::is_one(bytes) {
            return self.hints();
        }
        Hints { wall: None, wall_shade: Some(shade), ..self.hints() }
    }

    fn choose(&self, mazes: &[Maze], file: &str) -> Result<Range<usize>, Stop> {
        let Some(choice) = &self.maze else { return Ok(0..mazes.len()) };
        let is_position = !choice.is_empty() && choice.bytes().all(|byte| byte.is_ascii_digit());
        let index = if is_position {
            choice.parse::<usize>().ok().and_then(|position| position.checked_sub(1))
        } else {
            mazes.iter().position(|maze| maze.name() == choice)
        };
        match index {
            Some(index) if index < mazes.len() => Ok(index..index + 1),
            _ => {
                Err(Stop::about(file, format!("there is no maze {choice} among its {}", counted(mazes.len(), "maze"))))
            }
        }
    }

    pub(super) fn load(&self, path: &Path, costs: Costs, console: &Console) -> Result<Loaded, Stop> {
        Ok(self.load_quietly(path, None, costs, console)?.with_warnings_shown(console))
    }

    fn load_quietly(&self, path: &Path, judge: Option<Judge>, costs: Costs, console: &Console) -> Result<Loaded, Stop> {
        let (file, bytes) = read_bytes(path)?;
        let hints = self.hints_for(&bytes);
        let refuse = |error| refusal(&file, &error);
        let reading = match (self.from, judge) {
            (Some(format), _) => format.read(&bytes, &hints, &console.progress),
            (None, Some(judge)) => judge.format().read_or_detect(&bytes, &hints, &console.progress),
            (None, None) => import::read_with_own_ends(&bytes, None, &hints, &console.progress),
        };
        let reading = reading.map_err(refuse)?;
        let chosen = self.choose(reading.mazes(), &file)?;
        let reading = reading.with_ends(&hints, chosen.clone()).map_err(refuse)?;
        if costs == Costs::Counted && reading.has_unread_costs() {
            let lines = [
                "digits from 2 to 9 were taken for plain floor, but they may be costs".to_owned(),
                format!("help: {COSTS_ADVICE}"),
                "help: if they are plain floor, say which symbols are wall with --wall".to_owned(),
            ];
            return Err(Stop::about(&file, lines.join("\n")));
        }
        Ok(Loaded { file, reading, chosen, order: TurnOrder::default() })
    }
}

impl Loaded {
    fn with_warnings_shown(self, console: &Console) -> Self {
        for warning in self.reading.warnings() {
            console.warn(&warning.in_file(&self.file, "warning: "));
        }
        self
    }

    /// The judge that the file is an input of.
    pub fn judge(&self) -> Option<Judge> {
        Judge::of(self.reading.format())
    }
    pub fn mazes(&self) -> &[Maze] {
        &self.reading.mazes()[self.chosen.clone()]
    }

    /// The slides of the chosen mazes, numbered as [`Self::mazes`] has them.
    pub fn slides(&self) -> Vec<SavedSlide> {
        let chosen = self.reading.slides().iter().filter(|slide| self.chosen.contains(&(slide.maze - 1)));
        chosen.map(|slide| SavedSlide { maze: slide.maze - self.chosen.start, ..slide.clone() }).collect()
    }

    /// A line about the chosen maze at `index`, with its place in the file and its name.
    pub fn about(&self, index: usize, subject: Subject, kind: &str, message: &str) -> String {
        let message = format!("{}: {message}", self.mazes()[index].name());
        self.reading.locate(self.chosen.start + index, subject, message).in_file(&self.file, kind)
    }

    pub(super) fn puzzles<'a>(&'a self) -> Result<Vec<Puzzle<'a>>, Stop> {
        let puzzle = |(index, maze): (usize, &'a Maze)| match Puzzle::new(maze) {
            Ok(puzzle) => Ok(Puzzle { order: self.order, ..puzzle }),
            Err(lack) => {
                let flags = match (maze.start(), maze.goals()) {
                    (None, []) => "--start ROW,COLUMN and --goal ROW,COLUMN",
                    (None, _) => "--start ROW,COLUMN",
                    (Some(_), _) => "--goal ROW,COLUMN",
                };
                Err(Stop::Error(self.about(index, Subject::Whole, "", &format!("{lack}: give {flags}"))))
            }
        };
        self.mazes().iter().enumerate().map(puzzle).collect()
    }

    /// Refuses to go on with several mazes where `what` holds one.
    pub(super) fn need_one(&self, what: &str) -> Result<(), Stop> {
        match self.chosen.len() {
            1 => Ok(()),
            count => Err(Stop::about(
                &self.file,
                format!("it has {}, and {what} holds one: pick it with --maze", counted(count, "maze")),
            )),
        }
    }
}
