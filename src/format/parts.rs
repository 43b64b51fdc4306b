//! Reading a long judge's file on every processor.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::lines::Lines;
use super::reading::Reader;

/// A long file is read in parts of about this many bytes.
const PART: usize = if cfg!(test) { 64 } else { 1 << 20 };

/// Reads `text`, which has `above` lines before it, in parts. `next_maze` finds where a maze seems to begin in some
/// bytes. Only if every part is flawless can those places be trusted; if not, the caller reads from the top.
///
/// `read_part` is told whether its part is the last.
pub fn read<'a>(
    text: &str,
    mut above: usize,
    reader: &Reader<'a>,
    next_maze: fn(&[u8]) -> Option<usize>,
    read_part: impl Fn(&mut Lines, bool, &mut Reader) -> Option<()> + Sync,
) -> Option<Vec<Reader<'a>>> {
    if text.len() <= 2 * PART {
        return None;
    }
    let mut texts = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let end = rest.as_bytes().get(PART..).and_then(next_maze);
        let (part, after) = rest.split_at(end.map_or(rest.len(), |end| PART + end));
        texts.push(part);
        rest = after;
    }
    let line_counts: Vec<usize> =
        texts.par_iter().map(|part| memchr::memchr_iter(b'\n', part.as_bytes()).count()).collect();
    let mut parts = Vec::new();
    for (part, count) in texts.into_iter().zip(line_counts) {
        parts.push(Lines::below(above, part));
        above += count;
    }
    let done = AtomicUsize::new(0);
    let read = |(index, lines): (usize, &Lines)| {
        reader.progress.report(done.fetch_add(1, Relaxed), parts.len()).ok()?;
        let mut part = reader.for_part();
        read_part(&mut lines.clone(), index + 1 == parts.len(), &mut part)?;
        part.is_flawless_and_small().then_some(part)
    };
    parts.par_iter().enumerate().map(read).collect()
}
