//! Writing a file, with an account of what it loses. The account comes from reading it back.

use std::borrow::{Borrow, Cow};

use super::Judge;
use crate::format::{self, Format, Tally};
use crate::maze::{Heading, Maze, Turn, Turns};
use crate::progress::{Cancelled, Progress};
use crate::solve::{Puzzle, Solver};
use crate::words::{clipped, counted, grouped};

/// A list of remarks stops here, and counts the rest.
const LISTED: usize = 40;

/// A file's contents, and how they fall short of the mazes.
#[derive(Debug, Clone)]
pub struct Export {
    bytes: Vec<u8>,
    losses: Vec<String>,
    warnings: Vec<String>,
    pub(crate) refusals: Vec<String>,
    /// The judge's output for this very file.
    pub(crate) answers: Option<Vec<u8>>,
}

impl Export {
    /// The contents of the file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The walls, signs and goals that the file lacks, and the answers that differ in it.
    pub fn losses(&self) -> &[String] {
        &self.losses
    }

    /// What merely goes unsaid, such as a note.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

/// The mazes cannot be written in the format at all.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ExportError(String);

impl From<Cancelled> for ExportError {
    fn from(cancelled: Cancelled) -> Self {
        Self(cancelled.to_string())
    }
}

/// Writes mazes in a format. Look at [`Export::losses`] before you throw the originals away.
///
/// ```
/// use turnwise::Format;
///
/// let mazes = turnwise::read(b"S.\n#E\n")?.into_mazes();
/// let export = turnwise::write(&mazes, Format::Poj3083)?;
/// assert!(export.losses().is_empty());
/// assert_eq!(export.bytes(), b"1\n2 2\nS.\n#E\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If there is no maze, or more than the format or the limits allow, or if a judge's format is
/// asked to hold a maze that lacks a start or a goal.
pub fn write(mazes: &[Maze], format: Format) -> Result<Export, ExportError> {
    export(mazes, format, &Progress::default())
}

pub fn export(mazes: &[impl Borrow<Maze>], format: Format, progress: &Progress) -> Result<Export, ExportError> {
    let mazes: Vec<&Maze> = mazes.iter().map(Borrow::borrow).collect();
    Tally::check(mazes.iter().map(|maze| maze.size())).map_err(|limit| ExportError(limit.to_string()))?;
    if mazes.is_empty() || (mazes.len() > 1 && !format.holds_many()) {
        let room = if mazes.is_empty() { "needs a maze" } else { "holds one maze" };
        return Err(ExportError(format!("a {format} file {room}, and there are {}", grouped(mazes.len()))));
    }
    let prepared = mazes.iter().map(|maze| prepare(maze, format, progress)).collect::<Result<Vec<_>, _>>()?;
    let bytes = format.encode(&prepared.iter().map(Cow::as_ref).collect::<Vec<_>>(), progress)?;
    if format == Format::Ron {
        return Ok(Export { bytes, losses: Vec::new(), warnings: Vec::new(), refusals: Vec::new(), answers: None });
    }
    let copies =
        format::read_with(&bytes, Some(format), progress).map_err(|error| ExportError(error.message().into()))?;
    let judge = Judge::of(format);
    let (mut lost, mut unsaid, mut refused, mut answers) =
        (List::default(), List::default(), List::default(), Vec::new());
    for (index, (maze, copy)) in mazes.iter().zip(copies.mazes()).enumerate() {
        progress.report(index, mazes.len())?;
        let losses = losses(maze, copy, format, progress)?;
        unsaid.add(maze, omissions(maze, copy, format, losses.is_empty()));
        lost.add(maze, losses);
        if let Some(judge) = judge {
            refused.add(maze, judge.refusals(copy, progress)?.into_iter().map(|(_, problem)| problem).collect());
            if let Ok(puzzle) = Puzzle::new(copy) {
                judge.answer(puzzle, &mut answers, progress)?;
            }
        }
    }
    let mut warnings = unsaid.finish();
    if format != Format::Uva816 && mazes.iter().zip(copies.mazes()).any(|(maze, copy)| maze.name() != copy.name()) {
        warnings.push(format!("{format} has no place for names"));
    }
    if mazes.iter().any(|maze| !maze.note().is_empty()) {
        warnings.push(format!("{format} has no place for notes"));
    }
    Ok(Export { bytes, losses: lost.finish(), warnings, refusals: refused.finish(), answers: judge.map(|_| answers) })
}

/// `uva816` needs a start heading and one goal: they are those of the shortest route.
fn prepare<'a>(maze: &'a Maze, format: Format, progress: &Progress) -> Result<Cow<'a, Maze>, ExportError> {
    if Judge::of(format).is_none() {
        return Ok(Cow::Borrowed(maze));
    }
    let puzzle = Puzzle::new(maze)
        .map_err(|lack| ExportError(format!("{} cannot be written as {format}: {lack}", maze.name())))?;
    if format != Format::Uva816 || (puzzle.start.heading.is_some() && maze.goals().len() == 1) {
        return Ok(Cow::Borrowed(maze));
    }
    let route = puzzle.shortest(progress)?;
    let first_move = route.as_ref().and_then(|route| route.headings.first().copied());
    let heading = puzzle.start.heading.or(first_move).or_else(|| maze.exits(puzzle.origin()).iter().next());
    let mut prepared = maze.clone();
    prepared.set_start(puzzle.start.cell, heading.or(Some(Heading::North)));
    prepared.set_goals([route.map_or(maze.goals()[0], |route| route.end())]);
    Ok(Cow::Owned(prepared))
}

fn losses(maze: &Maze, copy: &Maze, format: Format, progress: &Progress) -> Result<Vec<String>, Cancelled> {
    let mut lost = Vec::new();
    if format != Format::Uva816 {
        if maze.has_thin_walls() && format != Format::Micromouse {
            lost.push("its thin walls are lost (turn them into block walls first)".into());
        }
        if maze.has_signs() || maze.default_turns().with(Turn::Back) != Turns::ALL {
            lost.push("its turn rules are lost".into());
        }
        if maze.size() != copy.size() {
            lost.push(format!("it reads back as {}, not {}", copy.size(), maze.size()));
        }
    }
    if let Some(start) = maze.start().filter(|&start| copy.start() != Some(start)) {
        lost.push(format!("its start {start} is lost"));
    }
    match maze.goals().iter().filter(|&&goal| !copy.is_goal(goal)).collect::<Vec<_>>()[..] {
        [] => {}
        [goal] => lost.push(format!("its goal {goal} is lost")),
        ref goals => lost.push(format!("{} of its goals are lost", grouped(goals.len()))),
    }
    let solvers = Judge::of(format).unwrap_or(Judge::Uva816).solvers();
    let lengths = |maze| -> Result<Vec<Option<usize>>, Cancelled> {
        let Ok(puzzle) = Puzzle::new(maze) else { return Ok(vec![None; solvers.len()]) };
        Ok(puzzle
            .solve_each(solvers, progress)?
            .iter()
            .map(|found| found.arriving().map(|route| route.cell_count()))
            .collect())
    };
    let words = |cells: Option<usize>| cells.map_or_else(|| "no route".into(), |cells| counted(cells, "cell"));
    for ((solver, ours), theirs) in solvers.iter().zip(lengths(maze)?).zip(lengths(copy)?) {
        if ours != theirs {
            let what =
                if *solver == Solver::Shortest { "shortest route".into() } else { solver.label().to_lowercase() };
            lost.push(format!("its {what} changes from {} to {}", words(ours), words(theirs)));
        }
    }
    Ok(lost)
}

fn omissions(maze: &Maze, copy: &Maze, format: Format, is_whole: bool) -> Vec<String> {
    let is_uva = format == Format::Uva816;
    let has_u_turns = || {
        maze.default_turns().contains(Turn::Back)
            || maze.all_signs().any(|(_, signs)| signs.iter().any(|(_, turns)| turns.contains(Turn::Back)))
    };
    let mut unsaid = Vec::new();
    let mut note = |holds: bool, remark: &dyn Fn() -> String| unsaid.extend(holds.then(remark));
    note(is_uva && maze.name() != copy.name(), &|| format!("its name is written as {}", copy.name()));
    note(is_uva && maze.size() != copy.size(), &|| {
        format!("its empty last rows or columns are left out, so it is {}", copy.size())
    });
    note(is_uva && is_whole && has_u_turns(), &|| "its U-turns are left out, and no shortest route needs them".into());
    note(!is_uva && is_whole && maze.has_turn_rules(), &|| "its ban on U-turns is left out".into());
    note(!is_uva && maze.start_heading().is_some(), &|| "its start's heading is left out".into());
    note(format == Format::Micromouse && maze.has_walls(), &|| {
        "its block walls become cells with thin walls all round".into()
    });
    unsaid
}

#[derive(Default)]
struct List {
    lines: Vec<String>,
    more: usize,
}

impl List {
    fn add(&mut self, maze: &Maze, remarks: Vec<String>) {
        let room = LISTED - self.lines.len();
        self.more += remarks.len().saturating_sub(room);
        let name = || clipped(&maze.name().replace(char::is_control, " "), 40);
        self.lines.extend(remarks.into_iter().take(room).map(|remark| format!("{}: {remark}", name())));
    }

    fn finish(mut self) -> Vec<String> {
        self.lines.extend((self.more > 0).then(|| format!("and {} more", grouped(self.more))));
        self.lines
    }
}
