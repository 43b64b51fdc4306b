//! Single lines of a `uva816` file.

use crate::format::Diagnostic;
use crate::format::diagnostic::{Kind, Log};
use crate::format::lines::{Line, number, quoted};
use crate::maze::{Cell, Heading, MAX_SIDE, Signs, Turn, Turns};
use crate::words::grouped;

fn five_words<'a>(line: &'a Line) -> Option<[&'a str; 5]> {
    let mut words = line.words();
    let five = [words.next()?, words.next()?, words.next()?, words.next()?, words.next()?];
    words.next().is_none().then_some(five)
}

/// Two numbers, a letter and two numbers.
pub fn is_start_line(line: &Line) -> bool {
    five_words(line).is_some_and(|[row, column, heading, goal_row, goal_column]| {
        matches!(heading.as_bytes(), [letter] if letter.is_ascii_alphabetic())
            && [row, column, goal_row, goal_column].into_iter().all(|word| number(word).is_some())
    })
}

/// Two numbers, and then a star or something like a sign.
pub fn is_sign_line(line: &Line) -> bool {
    let is_sign = |word: &str| {
        let mut letters = word.trim_end_matches('*').chars();
        letters.next().is_none_or(|first| Heading::from_letter(first).is_some())
            && letters.all(|letter| Turn::from_letter(letter).is_some())
    };
    line.words().take(2).filter_map(number).count() == 2 && line.words().nth(2).is_some_and(is_sign)
}

/// The start, its heading and the goal, from a line for which [`is_start_line`] holds.
pub fn start_line(line: &Line) -> Result<(Cell, Heading, Cell), Diagnostic> {
    let [row, column, way, goal_row, goal_column] = five_words(line).unwrap_or_default();
    Ok((cell(line, row, column)?, heading(line, way)?, cell(line, goal_row, goal_column)?))
}

fn cell(line: &Line, row: &str, column: &str) -> Result<Cell, Diagnostic> {
    let coordinate =
        |word: &str, what: &str| match number(word) {
            None => Err(line.about(word, format!("expected a {what} number, but found {}", quoted(word)))),
            Some(0) => Err(line.about(word, format!("{what}s start at 1, but this is {}", quoted(word)))),
            Some(value) if value > u64::from(MAX_SIDE) => Err(line
                .about(word, format!("{what} {} is past the limit of {}", quoted(word), grouped(MAX_SIDE as usize)))),
            Some(value) => Ok(value as u16),
        };
    Ok(Cell::new(coordinate(row, "row")?, coordinate(column, "column")?))
}

fn heading(line: &Line, word: &str) -> Result<Heading, Diagnostic> {
    let letter = word.chars().next().unwrap_or(' ');
    Heading::from_letter(letter)
        .ok_or_else(|| line.about(word, format!("{} is not one of N, E, S, W", quoted(&letter.to_string()))))
}

fn sign(line: &Line, word: &str) -> Result<Signs, Diagnostic> {
    let heading = heading(line, word)?;
    let turn = |(at, letter): (usize, char)| {
        (Turn::from_letter(letter).filter(|&turn| turn != Turn::Back))
            .ok_or_else(|| line.about(&word[at..], format!("{} is not one of L, F, R", quoted(&letter.to_string()))))
    };
    match word.char_indices().skip(1).map(turn).collect::<Result<Turns, _>>()? {
        Turns::NONE => Err(line.about(word, format!("expected one to three of L, F, R after {}", quoted(word)))),
        turns => Ok(Signs::NONE.with(heading, Some(turns))),
    }
}

/// Gives each intersection on the line to `add`, and says whether the maze's `0` was there too.
pub fn sign_line(line: &Line, log: &mut Log, mut add: impl FnMut(Cell, Signs)) -> Result<bool, Diagnostic> {
    for (index, record) in line.trimmed().split_inclusive('*').enumerate() {
        if index > 0 {
            log.warn(Kind::Spacing, || line.about(record, "read what follows the `*` as a line of its own"));
            if record.trim_ascii() == "0" && line.trimmed().ends_with(record) {
                return Ok(true);
            }
        }
        let body = record.strip_suffix('*').unwrap_or(record);
        let mut words = body.split_ascii_whitespace();
        let (Some(row), Some(column)) = (words.next(), words.next()) else {
            return Err(line.about(record.trim_ascii(), "expected `row column signs *`"));
        };
        let cell = cell(line, row, column)?;
        add(cell, Signs::NONE);
        for word in words {
            add(cell, sign(line, word)?);
        }
        if body.len() == record.len() {
            log.warn(Kind::NoStar, || line.about(line.end(), "the `*` that ends the line is missing"));
        } else if !body.ends_with(' ') {
            log.warn(Kind::NoStar, || line.about(&record[body.len()..], "the space before the `*` is missing"));
        }
    }
    Ok(false)
}

/// For each byte, its turn as a bit, or its heading plus 0x10.
const LETTERS: [u8; 256] = {
    let (mut table, mut index) = ([0; 256], 0);
    while index < 4 {
        table[Heading::ALL[index].letter() as usize] = 0x10 + index as u8;
        if index < 3 {
            table[Turn::ALL[index].letter() as usize] = Turns::NONE.with(Turn::ALL[index]).bits();
        }
        index += 1;
    }
    table
};

/// The next line and its length, if it has signs exactly as the judge writes them.
#[inline]
pub fn clean_sign_line(bytes: &[u8]) -> Option<(Cell, Signs, usize)> {
    let line: &[u8; 32] = bytes.first_chunk()?;
    let [row @ b'1'..=b'9', b' ', column @ b'1'..=b'9', b' ', ..] = *line else { return None };
    let (mut signs, mut at) = (Signs::NONE, 4);
    while at < 26 && line[at] != b'*' {
        let [heading, first, second, third] = [0, 1, 2, 3].map(|offset| LETTERS[usize::from(line[at + offset])]);
        // The number of turns is unpredictable, so it is counted rather than branched on.
        let is_turn = |code: u8| u8::from(code.wrapping_sub(1) < 0x0F);
        let (two, three) = (is_turn(second), is_turn(second) & is_turn(third));
        let turns = Turns::from_bits(first | (second * two) | (third * three));
        let sign = Signs::NONE.with(Heading::from_index(heading.into()), Some(turns));
        at += usize::from(3 + two + three);
        if heading < 0x10 || is_turn(first) == 0 || line[at - 1] != b' ' || signs.overlaps(sign) {
            return None;
        }
        signs = signs.merged(sign);
    }
    (line[at..at + 2] == *b"*\n").then(|| (Cell::new((row - b'0').into(), (column - b'0').into()), signs, at + 2))
}
