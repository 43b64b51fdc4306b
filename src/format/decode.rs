//! Bytes in any common encoding, as text whose lines end in `\n`.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::Diagnostic;
use super::diagnostic::{Kind, Log};

pub fn decode<'a>(bytes: &'a [u8], log: &mut Log) -> Result<Cow<'a, str>, Diagnostic> {
    let has_mark = Encoding::for_bom(bytes).is_some();
    let text = match std::str::from_utf8(bytes) {
        Ok(text) if !has_mark => Cow::Borrowed(text),
        _ => {
            // A byte order mark overrules the guess.
            let (text, encoding, is_damaged) = guess_encoding(bytes).decode(bytes);
            if is_damaged && !text.contains('\0') {
                return Err(damage(&text, encoding));
            }
            let message = match (has_mark, encoding == UTF_8) {
                (true, true) => "skipped a byte order mark".to_owned(),
                (true, false) => "read as UTF-16".to_owned(),
                (false, _) => format!("the file is not UTF-8: assumed {}", encoding.name()),
            };
            log.warn(Kind::Encoding, || Diagnostic::at(1, 1, message));
            text
        }
    };
    if text.contains('\0') {
        return Err(Diagnostic::new(
            "the file has NUL bytes, so it is not text, or is UTF-16 with no byte order mark: save it as UTF-8",
        ));
    }
    Ok(with_plain_line_ends(text, log))
}

pub fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Deny)
}

/// The text of a file that could not be read, for correcting by hand.
pub fn editable_text(bytes: &[u8]) -> Option<String> {
    decode(bytes, &mut Log::default()).ok().map(Cow::into_owned)
}

fn damage(text: &str, encoding: &'static Encoding) -> Diagnostic {
    let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
    Diagnostic::at_offset(text, offset, format!("the file begins as {}, but these bytes are not", encoding.name()))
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
