//! Bytes in any common encoding, as text whose lines end in `\n`.

use std::borrow::Cow;

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Diagnostic;
use super::diagnostic::{Kind, Log};

pub fn decode<'a>(bytes: &'a [u8], log: &mut Log) -> Result<Cow<'a, str>, Diagnostic> {
    if bytes.starts_with(b"\xFF\xFE\0\0") || bytes.starts_with(b"\0\0\xFE\xFF") {
        return Err(Diagnostic::new("the file is in UTF-32: save it as UTF-8"));
    }
    let mut note = |message: String| log.warn(Kind::Encoding, || Diagnostic::at(1, 1, message));
    let text = match Encoding::for_bom(bytes).or_else(|| Some((unmarked_utf16(bytes)?, 0))) {
        Some((encoding, mark)) => {
            note(if encoding == UTF_8 { "skipped a byte order mark".into() } else { "read as UTF-16".into() });
            let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
            if damaged {
                return Err(damage(&text, encoding));
            }
            text
        }
        None => UTF_8.decode_without_bom_handling_and_without_replacement(bytes).unwrap_or_else(|| {
            let (text, name) = legacy(bytes);
            note(format!("the file is not UTF-8: assumed {name}"));
            text
        }),
    };
    Ok(with_plain_line_ends(text, log))
}

/// The text of a file that could not be read, for correcting by hand.
pub fn editable_text(bytes: &[u8]) -> Option<String> {
    decode(bytes, &mut Log::default()).ok().filter(|text| !text.contains('\0')).map(Cow::into_owned)
}

fn damage(text: &str, encoding: &'static Encoding) -> Diagnostic {
    let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
    let column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
    let message = format!("the file begins as {}, but these bytes are not", encoding.name());
    Diagnostic::at(before.matches('\n').count() + 1, column, message)
}

/// In UTF-16 every ASCII character has a zero beside it, and no other text has zeros at all.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = bytes[..bytes.len().min(4096)].as_chunks::<2>().0;
    // 3000, the wide space, would pass for a `0` of the other byte order.
    let ascii = |zero: usize| {
        pairs.iter().filter(|pair| pair[zero] == 0 && !matches!(pair[1 - zero], 0 | b'0' | 0x80..)).count()
    };
    let (count, encoding) = if ascii(1) >= ascii(0) { (ascii(1), UTF_16LE) } else { (ascii(0), UTF_16BE) };
    (bytes.len().is_multiple_of(2) && 16 * count > pairs.len()).then_some(encoding)
}

/// An accent followed by a letter is valid GBK too. But everyday Chinese has both bytes high,
/// while accents and no-break spaces stand among ASCII.
fn legacy(bytes: &[u8]) -> (Cow<'_, str>, &'static str) {
    let (mut chinese, mut western) = (0, 0);
    for run in bytes.split(u8::is_ascii).filter(|run| !run.is_empty()) {
        let at = run.as_ptr().addr() - bytes.as_ptr().addr();
        let is_letter = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_alphabetic);
        let is_in_word = run.len() == 2 && is_letter(at.wrapping_sub(1)) && is_letter(at + 2);
        let is_western = run.len() == 1 || is_in_word || run.iter().all(|&byte| byte == 0xA0);
        *(if is_western { &mut western } else { &mut chinese }) += run.len();
    }
    match GBK.decode_without_bom_handling_and_without_replacement(bytes).filter(|_| chinese > western) {
        Some(text) => (text, "GBK"),
        None => (WINDOWS_1252.decode_without_bom_handling(bytes).0, "Latin-1 (Windows-1252)"),
    }
}

fn with_plain_line_ends<'a>(text: Cow<'a, str>, log: &mut Log) -> Cow<'a, str> {
    const ODD_ENDS: [char; 4] = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];
    // Each of them has one of these bytes.
    if memchr::memchr3(b'\r', 0xC2, 0xE2, text.as_bytes()).is_none() || !text.contains(ODD_ENDS) {
        return text;
    }
    let (mut plain, mut rest, mut warned) = (String::with_capacity(text.len()), &*text, false);
    while let Some(at) = rest.find(ODD_ENDS) {
        let (line, end) = rest.split_at(at);
        plain.push_str(line);
        // A file converted twice ends its lines in CR CR LF.
        let windows = ["\r\n", "\r\r\n"].into_iter().find_map(|ending| end.strip_prefix(ending));
        if !end.starts_with("\r\n") && !std::mem::replace(&mut warned, true) {
            let line = plain.matches('\n').count() + 1;
            log.warn(Kind::LineEnds, || Diagnostic::at(line, 1, "read line ends that are neither LF nor CRLF"));
        }
        plain.push('\n');
        rest = windows.or_else(|| end.strip_prefix(ODD_ENDS)).unwrap_or_default();
    }
    Cow::Owned(plain + rest)
}
