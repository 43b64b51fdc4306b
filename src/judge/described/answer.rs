//! Writing an answer from its template, and reading one back.

use super::marked;
use crate::format::{Cursor, Description, Field, Piece};
use crate::maze::{Cell, Heading, Maze};
use crate::solve::{Puzzle, Route, Solution};

/// What stands for "no route" in a problem that promises one.
const NO_ROUTE: &str = "-1\n";

/// What an answer says in one of its fields.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Claim {
    Number(Field, i64),
    Directions(Vec<Heading>),
    Route(Vec<Cell>),
    /// The cells that are marked in the rows, in reading order.
    Marked(Vec<Cell>),
}

/// What the answer says of `route`, field by field.
pub fn claims(problem: &Description, maze: &Maze, route: &Route, cost: i64) -> Vec<Claim> {
    let claim = |field| match field {
        Field::Moves => Some(Claim::Number(field, route.moves() as i64)),
        Field::Cells => Some(Claim::Number(field, route.cell_count() as i64)),
        Field::Cost => Some(Claim::Number(field, cost)),
        Field::Directions => Some(Claim::Directions(route.headings.clone())),
        Field::Route => Some(Claim::Route(route.cells().collect())),
        Field::Marked => Some(Claim::Marked(marked::cells_to_mark(problem, maze, route))),
        _ => None,
    };
    problem.answer.fields().filter_map(claim).collect()
}

/// The number in a field that only repeats what the input says.
fn known_number(field: Field, case: usize, maze: &Maze) -> Option<i64> {
    match field {
        Field::Case => Some(case as i64),
        Field::Height => Some(maze.height().into()),
        Field::Width => Some(maze.width().into()),
        _ => None,
    }
}

/// The answer to case number `case`. With no claims, it says that there is no route.
pub fn text(problem: &Description, case: usize, maze: &Maze, claims: Option<&[Claim]>) -> String {
    let template = match (claims, &problem.no_route) {
        (Some(_), _) => &problem.answer,
        (None, Some(no_route)) => no_route,
        (None, None) => return NO_ROUTE.into(),
    };
    let mut claims = claims.unwrap_or_default().iter();
    let mut out = String::new();
    template.write_lines(&mut out, |field, out| {
        if let Some(number) = known_number(field, case, maze) {
            push_number(out, number);
        } else if let Some(claim) = claims.next() {
            push_claim(problem, maze, claim, out);
        }
    });
    out
}

fn push_number(out: &mut String, number: i64) {
    out.push_str(itoa::Buffer::new().format(number));
}

fn push_claim(problem: &Description, maze: &Maze, claim: &Claim, out: &mut String) {
    match claim {
        Claim::Number(_, number) => push_number(out, *number),
        Claim::Directions(headings) => out.extend(headings.iter().map(|&heading| problem.directions[heading as usize])),
        Claim::Route(cells) => {
            for (index, &cell) in cells.iter().enumerate() {
                if index > 0 {
                    out.push_str(&problem.between);
                }
                push_step(problem, cell, out);
            }
        }
        Claim::Marked(cells) => marked::push_rows(problem, maze, cells, out),
    }
}

fn push_step(problem: &Description, cell: Cell, out: &mut String) {
    let (row, column) = problem.numbers_of(cell);
    problem.step.write(out, |field, out| push_number(out, if field == Field::Row { row } else { column }));
}

/// Passes the words for "no route", if they come next and end their line.
pub fn take_no_route(problem: &Description, case: usize, maze: &Maze, cursor: &mut Cursor) -> bool {
    let mut ahead = *cursor;
    let is_next = ahead.take_text(&text(problem, case, maze, None)).is_some() && ahead.line().trim().is_empty();
    if is_next {
        *cursor = ahead;
    }
    is_next
}

/// Reads an answer, however it is spaced. Where it fails, `cursor` is at the text that does not fit.
pub fn take_claims(problem: &Description, case: usize, puzzle: Puzzle, cursor: &mut Cursor) -> Option<Vec<Claim>> {
    let mut claims = Vec::new();
    let pieces = &problem.answer.pieces;
    let text_at = |index: Option<usize>| match index.and_then(|index| pieces.get(index)) {
        Some(Piece::Text(text)) => text.as_str(),
        _ => "",
    };
    for (index, piece) in pieces.iter().enumerate() {
        let (before, after) = (text_at(index.checked_sub(1)), text_at(Some(index + 1)));
        match piece {
            Piece::Text(text) => cursor.take_text(text)?,
            Piece::Field(Field::Directions) => claims.push(Claim::Directions(take_directions(problem, cursor)?)),
            Piece::Field(Field::Route) => claims.push(Claim::Route(take_route(problem, puzzle, after, cursor)?)),
            Piece::Field(Field::Marked) => {
                // The first row may be a blank line, so only the template's own line breaks are passed.
                let spacing = &before[before.trim_end().len()..];
                cursor.skip_some_blank_lines(spacing.matches('\n').count());
                claims.push(Claim::Marked(marked::take_rows(problem, puzzle.maze, cursor)?));
            }
            &Piece::Field(field) => match known_number(field, case, puzzle.maze) {
                Some(number) => cursor.take_text(&number.to_string())?,
                None => claims.push(Claim::Number(field, cursor.take_number()?)),
            },
        }
    }
    Some(claims)
}

fn take_directions(problem: &Description, cursor: &mut Cursor) -> Option<Vec<Heading>> {
    let heading = |letter: char| Some(Heading::ALL[problem.directions.iter().position(|&known| known == letter)?]);
    let rest = cursor.rest.trim_start();
    let line = Cursor { rest }.line();
    // Spaces between the letters are only bad layout, unless other words follow on the line.
    let is_all_letters = line.chars().all(|letter| letter == ' ' || heading(letter).is_some());
    let word = line.split(|letter| heading(letter).is_none()).next().unwrap_or_default();
    let is_spaced_out = is_all_letters && problem.answer.pieces.iter().all(|piece| !continues_line(piece));
    let letters = if is_spaced_out { line.trim_end() } else { word };
    if letters.is_empty() {
        return None;
    }
    cursor.rest = &rest[letters.len()..];
    Some(letters.chars().filter_map(heading).collect())
}

fn continues_line(piece: &Piece) -> bool {
    matches!(piece, Piece::Text(text) if text.starts_with(' '))
}

/// Takes steps until they stop, or until they have joined the ends and the text `after` the route comes next.
/// The next answer may begin with a step too.
fn take_route(problem: &Description, puzzle: Puzzle, after: &str, cursor: &mut Cursor) -> Option<Vec<Cell>> {
    let mut cells = Vec::new();
    while let Some(cell) = take_step(problem, if cells.is_empty() { "" } else { &problem.between }, cursor) {
        cells.push(cell);
        let is_backwards = puzzle.maze.is_goal(cells[0]);
        let is_last_step = if is_backwards { cell == puzzle.start.cell } else { puzzle.maze.is_goal(cell) };
        let mut ahead = *cursor;
        if is_last_step && ahead.take_text(after).is_some() {
            break;
        }
    }
    (!cells.is_empty()).then_some(cells)
}

/// Passes the text `before` a step, and the step.
fn take_step(problem: &Description, before: &str, cursor: &mut Cursor) -> Option<Cell> {
    let mut ahead = *cursor;
    ahead.take_text(before)?;
    let (mut row, mut column) = (0, 0);
    for piece in &problem.step.pieces {
        match piece {
            Piece::Text(text) => ahead.take_text(text)?,
            Piece::Field(Field::Row) => row = ahead.take_number()?,
            Piece::Field(_) => column = ahead.take_number()?,
        }
    }
    *cursor = ahead;
    Some(problem.cell_numbered(row, column))
}

/// Appends the right answer to the maze that is number `case` in its file.
pub fn push_solution(problem: &Description, case: usize, maze: &Maze, solution: &Solution, out: &mut Vec<u8>) {
    let claims = solution.arriving().map(|route| claims(problem, maze, route, super::cost_of(problem, route, maze)));
    out.extend(text(problem, case, maze, claims.as_deref()).into_bytes());
}

/// No right output for an input of this length has more bytes.
pub fn longest(problem: &Description, input_bytes: usize) -> usize {
    let mut longest_step = problem.between.clone();
    push_step(problem, problem.largest().area().last, &mut longest_step);
    let bytes_per_cell = |field| match field {
        Field::Route => longest_step.len(),
        Field::Marked => problem.path.len(),
        _ => char::MAX.len_utf8(),
    };
    // A cell takes a byte of the input at least. The factor leaves room for spaces and CRLF at the ends of lines.
    2 * input_bytes * problem.answer.fields().map(bytes_per_cell).sum::<usize>()
}
