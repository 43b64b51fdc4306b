//! Reading the input of a described problem.

use std::fmt::Display;

use super::{Cases, Cursor, Description, Field, Piece};
use crate::base::words::{counted, grouped, listed};
use crate::format::Diagnostic;
use crate::format::diagnostic::Kind;
use crate::format::limits::{MAX_MAZES, PastLimit};
use crate::format::lines::{quoted, wrong_length};
use crate::format::reading::{Places, Reader};
use crate::maze::{Cell, MAX_SIDE, Maze};

pub fn read(problem: &Description, text: &str, reader: &mut Reader) -> Result<(), Diagnostic> {
    let mut file = File { problem, text, cursor: Cursor { rest: text }, counted_to: (0, 1) };
    match problem.cases {
        Cases::One => file.read_maze(reader)?,
        Cases::Counted => file.read_counted(reader)?,
        Cases::UntilZeros | Cases::UntilEnd => file.read_to_the_end(reader)?,
    }
    if !file.cursor.is_done() {
        return Err(file.error_ahead(format!("expected the end of the file: {} holds one maze", problem.name)));
    }
    file.note_layout(reader);
    Ok(())
}

struct File<'a> {
    problem: &'a Description,
    text: &'a str,
    cursor: Cursor<'a>,
    /// An offset and its line, so that a long file's lines are counted only once.
    counted_to: (usize, usize),
}

/// The numbers that the file gives for one maze, each with the text from there on.
#[derive(Default)]
struct Numbers<'a>(Vec<(Field, i64, &'a str)>);

impl<'a> Numbers<'a> {
    fn get(&self, wanted: Field) -> Option<(i64, &'a str)> {
        self.0.iter().find(|(field, ..)| *field == wanted).map(|&(_, number, place)| (number, place))
    }
}

impl<'a> File<'a> {
    fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// An error at `part`, which is a slice of the file.
    fn error(&self, part: &str, message: impl Display) -> Diagnostic {
        Diagnostic::at_offset(self.text, self.offset(part), message)
    }

    fn error_ahead(&self, message: impl Display) -> Diagnostic {
        if self.cursor.is_done() {
            return self.error(&self.text[self.text.trim_end().len()..], format!("the file ends early: {message}"));
        }
        self.error(self.cursor.rest.trim_start(), message)
    }

    /// The line of `part`, which comes after all that were asked about before.
    fn line_of(&mut self, part: &str) -> usize {
        let (from, line) = self.counted_to;
        let offset = self.offset(part).max(from);
        self.counted_to = (offset, line + self.text[from..offset].matches('\n').count());
        self.counted_to.1
    }

    fn read_counted(&mut self, reader: &mut Reader) -> Result<(), Diagnostic> {
        let place = self.cursor.rest.trim_start();
        let count = self.cursor.take_number().and_then(|count| usize::try_from(count).ok());
        let count = count.filter(|_| self.cursor.line().trim().is_empty());
        let count = count.ok_or_else(|| self.error(place, "expected the count of mazes, on a line of its own"))?;
        if count > MAX_MAZES {
            return Err(self.error(place, PastLimit::Mazes));
        }
        while !self.cursor.is_done() {
            if reader.count() == count {
                reader.log.warn(Kind::PastTheEnd, || self.error_ahead("read a maze that is past the count"));
            }
            self.read_maze(reader)?;
        }
        if reader.count() < count {
            let message = format!("{} promised, {} found", counted(count, "maze"), grouped(reader.count()));
            return Err(self.error(place, message));
        }
        Ok(())
    }

    fn read_to_the_end(&mut self, reader: &mut Reader) -> Result<(), Diagnostic> {
        let needs_zeros = self.problem.cases == Cases::UntilZeros;
        let mut has_ended = false;
        while !self.cursor.is_done() {
            let mut ahead = Cursor { rest: self.cursor.rest.trim_start() };
            if needs_zeros && ahead.take_line().split_whitespace().all(|word| word == "0") {
                self.cursor = ahead;
                has_ended = true;
                continue;
            }
            if has_ended {
                reader.log.warn(Kind::PastTheEnd, || self.error_ahead("read a maze that is past the line of zeros"));
            }
            self.read_maze(reader)?;
        }
        if needs_zeros && !has_ended {
            reader.log.warn(Kind::NoTerminator, || self.error_ahead("expected a last line of zeros"));
        }
        Ok(())
    }

    fn read_maze(&mut self, reader: &mut Reader) -> Result<(), Diagnostic> {
        let header = self.line_of(self.cursor.rest.trim_start());
        let mut numbers = Numbers::default();
        let mut rows = Vec::new();
        for piece in &self.problem.input.pieces {
            match piece {
                Piece::Text(text) => {
                    let found = self.cursor.take_text(text);
                    found.ok_or_else(|| self.error_ahead(format!("expected {}", quoted(text.trim()))))?;
                }
                Piece::Field(Field::Rows) => rows = self.take_rows(&numbers)?,
                &Piece::Field(field) => {
                    let place = self.cursor.rest.trim_start();
                    let name = field.name().replace('_', " ");
                    let number = self.cursor.take_number();
                    let number = number.ok_or_else(|| self.error_ahead(format!("expected a number: the {name}")))?;
                    if matches!(field, Field::Height | Field::Width) && !(1..=MAX_SIDE.into()).contains(&number) {
                        return Err(self.error(place, format!("the {name} is outside the limits of 1 and 8,192")));
                    }
                    numbers.0.push((field, number, place));
                }
            }
        }
        if let Some((height, place)) = numbers.get(Field::Height)
            && height != rows.len() as i64
        {
            return Err(self.error(place, format!("found {}, not {height}", counted(rows.len(), "row"))));
        }
        let width = numbers
            .get(Field::Width)
            .map_or_else(|| self.problem.symbols(rows[0]).count() as u64, |found| found.0 as u64);
        let mut maze = Maze::blank(reader.admit(width, rows.len() as u64, header)?);
        let mut places = Places { header, ..Places::default() };
        for (y, row) in (0..).zip(rows) {
            reader.progress.check()?;
            self.read_row(row, y, &mut maze)?;
            places.cells.push((Cell::at(0, y), self.line_of(row)));
        }
        self.place_ends(&numbers, &mut maze)?;
        reader.push_unnamed(maze, places);
        Ok(())
    }

    /// At least one row: as many as the height, or else all that are left.
    fn take_rows(&mut self, numbers: &Numbers) -> Result<Vec<&'a str>, Diagnostic> {
        let heights = &self.problem.heights;
        let fixed = (heights.start() == heights.end()).then_some(*heights.start() as usize);
        let height = numbers.get(Field::Height).map(|(height, _)| height as usize).or(fixed);
        let before = &self.text[..self.offset(self.cursor.rest)];
        let is_within_line = !before.is_empty() && !before.ends_with('\n');
        if is_within_line {
            if !self.cursor.line().trim().is_empty() {
                return Err(self.error_ahead("expected the end of the line, and then the rows"));
            }
            self.cursor.take_line();
        }
        let mut rows = Vec::new();
        while height != Some(rows.len()) && !self.cursor.rest.is_empty() && rows.len() <= MAX_SIDE as usize {
            let line = self.cursor.take_line();
            let row = if self.problem.has_blank_cells() { line } else { line.trim() };
            if !row.is_empty() {
                rows.push(row);
            }
        }
        if rows.len() < height.unwrap_or(1) {
            return Err(self.error_ahead(format!("expected row {}", rows.len() + 1)));
        }
        Ok(rows)
    }

    fn read_row(&self, row: &'a str, y: i32, maze: &mut Maze) -> Result<(), Diagnostic> {
        let Description { wall, floor, start_mark, goal_mark, .. } = self.problem;
        let width = self.problem.symbols(row).count();
        if width != usize::from(maze.width()) {
            return Err(self.error(row, wrong_length(width, maze.width().into(), "cell")));
        }
        for (x, symbol) in (0..).zip(self.problem.symbols(row)) {
            let cell = Cell::at(x, y);
            let is = |known: &Option<String>| known.as_deref() == Some(symbol);
            match symbol.as_bytes() {
                _ if is(floor) => {}
                _ if is(wall) => maze.set_wall(cell, true),
                _ if is(start_mark) && maze.start().is_some() => return Err(self.error(symbol, "a second start")),
                _ if is(start_mark) => maze.set_start(cell, None),
                _ if is(goal_mark) => maze.add_goal(cell),
                [digit @ b'1'..=b'9'] if floor.is_none() => maze.set_cost(cell, digit - b'0'),
                _ => {
                    let known = [wall, floor, start_mark, goal_mark].into_iter().flatten().map(|known| quoted(known));
                    let mut known: Vec<String> = known.collect();
                    if floor.is_none() {
                        known.push("1 to 9".into());
                    }
                    return Err(
                        self.error(symbol, format!("expected {}, found {}", listed(&known, "or"), quoted(symbol)))
                    );
                }
            }
        }
        Ok(())
    }

    /// A corner that is wall leaves the maze without that end.
    fn place_ends(&self, numbers: &Numbers, maze: &mut Maze) -> Result<(), Diagnostic> {
        let start = self.numbered_end(numbers, [Field::StartRow, Field::StartColumn], maze.start(), maze)?;
        let goal =
            self.numbered_end(numbers, [Field::GoalRow, Field::GoalColumn], maze.goals().first().copied(), maze)?;
        if let Some(start) = start.or(self.problem.fixed_start()).filter(|&cell| !maze.is_wall(cell)) {
            maze.set_start(start, None);
        }
        if let Some(goal) = goal.or(self.problem.fixed_goal(maze.size())).filter(|&cell| !maze.is_wall(cell)) {
            maze.add_goal(goal);
        }
        Ok(())
    }

    fn numbered_end(
        &self,
        numbers: &Numbers,
        fields: [Field; 2],
        marked: Option<Cell>,
        maze: &Maze,
    ) -> Result<Option<Cell>, Diagnostic> {
        let [Some((row, place)), Some((column, _))] = fields.map(|field| numbers.get(field)) else { return Ok(None) };
        let cell = self.problem.cell_numbered(row, column);
        let fault = if !maze.size().contains(cell) {
            "is outside the maze"
        } else if maze.is_wall(cell) {
            "is a wall, and a start or goal needs floor"
        } else if marked.is_some_and(|marked| marked != cell) {
            "is not where the mark stands"
        } else {
            return Ok(Some(cell));
        };
        Err(self.error(place, format!("row {row}, column {column} {fault}")))
    }

    /// Warns of the first line that is not as the judge would write it.
    fn note_layout(&self, reader: &mut Reader) {
        if reader.log.has(Kind::PastTheEnd) {
            return;
        }
        let exact = self.problem.input_text(&reader.mazes().iter().collect::<Vec<_>>());
        let mut pairs = self.text.trim_end().lines().zip(exact.lines());
        let Some((found, expected)) = pairs.find(|(found, expected)| found.trim_end() != expected.trim_end()) else {
            return;
        };
        if found.trim().is_empty() {
            reader.log.warn(Kind::BlankLine, || self.error(found, "skipped a blank line"));
        } else {
            reader.log.warn(Kind::Spacing, || self.error(found, format!("read this as {}", quoted(expected))));
        }
    }
}
