//! Reading the file that a command names, and picking its mazes.

use std::ops::Range;
use std::path::{Path, PathBuf};

use clap::Args;
use same_file::Handle;

use super::values::one_of;
use super::{Console, Stop};
use crate::files;
use crate::format::{self, Diagnostic, Format, Reading, SavedSlide, Subject};
use crate::maze::Maze;
use crate::solve::{Puzzle, TurnOrder};
use crate::words::counted;

#[derive(Args)]
pub struct Input {
    /// The maze file
    pub file: PathBuf,
    /// Read it as this format, whatever it looks like
    #[arg(long, value_name = "FORMAT", value_parser = one_of(&Format::ALL, Format::name))]
    pub from: Option<Format>,
    /// Take one maze: its position from 1, or its name
    #[arg(long)]
    pub maze: Option<String>,
    /// Which of equally short routes wins: F, R and L in the order tried
    #[arg(long, value_name = "ORDER", default_value = "FRL")]
    pub turn_order: TurnOrder,
}

pub struct Loaded {
    /// The file's name, as messages give it.
    pub file: String,
    pub reading: Reading,
    pub chosen: Range<usize>,
    order: TurnOrder,
    source: Option<Handle>,
}

pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Only a regular file can be overwritten, and opening a pipe to ask would wait for a writer.
fn identity(path: &Path) -> Option<Handle> {
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}

pub fn read_bytes(path: &Path) -> Result<(String, Vec<u8>), Stop> {
    let (name, bytes) = match is_standard(path) {
        true => ("<stdin>".to_owned(), files::read_stream(std::io::stdin().lock(), 0)),
        false => (path.display().to_string(), files::read(path)),
    };
    let bytes = bytes.map_err(|error| Stop::Error(format!("{name}: cannot read it: {}", files::reason(&error))))?;
    Ok((name, bytes))
}

fn refusal(file: &str, error: &Diagnostic) -> Stop {
    let pointer = error.pointer().map(|pointer| format!("\n    {}", pointer.replace('\n', "\n    ")));
    Stop::Error(error.in_file(file, "") + &pointer.unwrap_or_default())
}

impl Input {
    /// The whole of `file`, with no flags.
    pub(super) fn of(file: &Path) -> Self {
        Self { file: file.to_owned(), from: None, maze: None, turn_order: TurnOrder::default() }
    }

    pub(super) fn load(&self, console: &Console) -> Result<Loaded, Stop> {
        let loaded = self.load_quietly(console)?;
        loaded.reading.warnings().iter().for_each(|warning| console.warn(&warning.in_file(&loaded.file, "warning: ")));
        Ok(loaded)
    }

    pub(super) fn load_quietly(&self, console: &Console) -> Result<Loaded, Stop> {
        let (file, bytes) = read_bytes(&self.file)?;
        let reading =
            format::read_with(&bytes, self.from, &console.progress).map_err(|error| refusal(&file, &error))?;
        let mazes = reading.mazes();
        let chosen = match &self.maze {
            None => 0..mazes.len(),
            Some(choice) => {
                let index = match !choice.is_empty() && choice.bytes().all(|byte| byte.is_ascii_digit()) {
                    true => choice
                        .parse::<usize>()
                        .ok()
                        .filter(|position| (1..=mazes.len()).contains(position))
                        .map(|position| position - 1),
                    false => mazes.iter().position(|maze| maze.name() == choice),
                };
                let missing = || {
                    Stop::Error(format!("{file}: there is no maze {choice} among its {}", counted(mazes.len(), "maze")))
                };
                index.map(|index| index..index + 1).ok_or_else(missing)?
            }
        };
        let source = if is_standard(&self.file) { Handle::stdin().ok() } else { identity(&self.file) };
        Ok(Loaded { file, reading, chosen, order: self.turn_order, source })
    }
}

impl Loaded {
    pub fn mazes(&self) -> &[Maze] {
        &self.reading.mazes()[self.chosen.clone()]
    }

    /// The slides of the chosen mazes, numbered as [`Self::mazes`] has them.
    pub fn slides(&self) -> Vec<SavedSlide> {
        let chosen = self.reading.slides().iter().filter(|slide| self.chosen.contains(&(slide.maze - 1)));
        chosen.map(|slide| SavedSlide { maze: slide.maze - self.chosen.start, ..slide.clone() }).collect()
    }

    pub(super) fn is_at(&self, path: &Path) -> bool {
        !is_standard(path) && self.source.is_some() && identity(path) == self.source
    }

    /// Refuses an `out` that is the input file, under any of its names.
    pub(super) fn protect(&self, out: &Path) -> Result<(), Stop> {
        if !self.is_at(out) {
            return Ok(());
        }
        Err(Stop::Error(format!(
            "{}: not written: it is the input file, and what it holds would be lost; choose another name",
            out.display()
        )))
    }

    /// A line about the chosen maze at `index`, with its place in the file and its name.
    pub fn about(&self, index: usize, subject: Subject, kind: &str, message: &str) -> String {
        let message = format!("{}: {message}", self.mazes()[index].name());
        self.reading.locate(self.chosen.start + index, subject, message).in_file(&self.file, kind)
    }

    pub(super) fn puzzles(&self) -> Result<Vec<Puzzle<'_>>, Stop> {
        let puzzle = |(index, maze)| match Puzzle::new(maze) {
            Ok(puzzle) => Ok(Puzzle { order: self.order, ..puzzle }),
            Err(lack) => Err(Stop::Error(self.about(index, Subject::Whole, "", &lack.to_string()))),
        };
        self.mazes().iter().enumerate().map(puzzle).collect()
    }

    /// Refuses to go on with several mazes where `what` holds one.
    pub(super) fn need_one(&self, what: &str) -> Result<(), Stop> {
        match self.chosen.len() {
            1 => Ok(()),
            count => Err(Stop::Error(format!(
                "{}: it has {}, and {what} holds one: pick it with --maze",
                self.file,
                counted(count, "maze")
            ))),
        }
    }
}
