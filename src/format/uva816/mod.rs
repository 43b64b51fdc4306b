//! The input of Abbott's Revenge: for each maze a name, a start line, lines of signs and a `0`.

mod draft;
mod syntax;
mod write;

pub use syntax::{is_sign_line, is_start_line};
pub use write::write;

use super::Diagnostic;
use super::diagnostic::Kind;
use super::lines::{Line, Lines, number};
use super::reading::Reader;
use draft::Draft;

/// The judge's limit on rows and columns.
pub const MAX_COORDINATE: u16 = 9;

const START_LINE: &str = "a start line, `row column heading row column`";

pub fn read(text: &str, reader: &mut Reader) -> Result<(), Diagnostic> {
    let (mut lines, mut draft) = (Lines::new(text), Draft::default());
    let (mut ended, mut skipped): (bool, Option<Line>) = (false, None);
    while let Some(line) = lines.next_filled(&mut reader.log) {
        lines.report(reader.progress)?;
        let (name, header) = if is_start_line(&line) {
            reader.log.warn(Kind::NoName, || line.error("the name above this start line is missing"));
            (None, line)
        } else if let Some(header) = start_line_after(&line, lines) {
            lines.next_filled(&mut reader.log);
            if line.verbatim() != line.raw.trim_end() {
                reader.log.warn(Kind::Spacing, || line.about(&line.text, "skipped the blanks around a name"));
            }
            (Some(line), header)
        } else if is_sign_line(&line) {
            return Err(line.error(format!("expected {START_LINE}, but found {}", line.quoted())));
        } else if let Some(broken) = skipped.as_ref().filter(|_| !ended && line.trimmed() == "0") {
            return Err(broken.error(format!("expected {START_LINE}, but found {}", broken.quoted())));
        } else {
            if is_end(&line) && !std::mem::replace(&mut ended, true) {
                line.note_repairs(&mut reader.log);
            } else {
                line.skip(&mut reader.log);
                skipped = Some(line).filter(|line| line.words().next().and_then(number).is_some());
            }
            continue;
        };
        if std::mem::take(&mut ended) {
            reader.log.warn(Kind::PastTheEnd, || header.error("read a maze that comes after END"));
        }
        skipped = None;
        let title = name.as_ref().map_or_else(|| reader.default_name(), |name| name.verbatim().to_owned());
        draft.begin(name.map_or(0, |name| name.number), &header, &mut reader.log)?;
        read_signs(&title, &mut lines, &mut draft, reader)?;
        draft.finish(title, reader)?;
    }
    if !ended {
        reader.log.warn(Kind::NoTerminator, || lines.ends("END is missing"));
    }
    Ok(())
}

fn is_end(line: &Line) -> bool {
    line.trimmed().eq_ignore_ascii_case("END")
}

/// The start line that makes `line` a name.
fn start_line_after<'a>(line: &Line, lines: Lines<'a>) -> Option<Line<'a>> {
    lines.peek().filter(|next| is_start_line(next) && !line.is_fence())
}

fn read_signs(name: &str, lines: &mut Lines, draft: &mut Draft, reader: &mut Reader) -> Result<(), Diagnostic> {
    loop {
        while let Some((cell, signs, length)) = syntax::clean_sign_line(lines.rest()) {
            lines.pass(length);
            draft.add(cell, signs, lines.number);
        }
        lines.report(reader.progress)?;
        let mut after = *lines;
        let Some(line) = after.next_filled(&mut Default::default()) else {
            return Err(after.ends(format!("the file ends inside maze {name}: expected more signs, or `0`")));
        };
        let is_signs = line.words().take(2).filter_map(number).count() == 2 && !is_start_line(&line);
        if line.trimmed() == "0" || is_signs {
            lines.next_filled(&mut reader.log);
            line.note_repairs(&mut reader.log);
            if !is_signs
                || syntax::sign_line(&line, &mut reader.log, |cell, signs| draft.add(cell, signs, line.number))?
            {
                return Ok(());
            }
        } else if is_end(&line) || is_start_line(&line) || start_line_after(&line, after).is_some() {
            reader.log.warn(Kind::NoTerminator, || line.error(format!("the `0` that ends maze {name} is missing")));
            return Ok(());
        } else {
            return Err(line.error(format!("expected `row column signs *` or `0`, but found {}", line.quoted())));
        }
    }
}
