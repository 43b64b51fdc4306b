//! Errors and warnings, with the place that they are about.

use std::fmt;

use textwrap::core::display_width;

use super::Need;
use super::Rival;
use super::Sketch;
use crate::base::progress::Cancelled;
use crate::base::words::grouped;

/// An error or a warning about a file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Diagnostic {
    message: String,
    place: Option<(usize, usize)>,
    /// The offending line, or its part around the column, and how many characters precede that.
    excerpt: Option<(Box<str>, usize)>,
    need: Option<Need>,
    rivals: Box<[Rival]>,
    /// The best reading of a picture that is refused.
    pub(crate) sketch: Option<Box<Sketch>>,
}

impl Diagnostic {
    /// What is wrong, and what was expected.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The line, from 1, unless this is about the whole file.
    pub fn line(&self) -> Option<usize> {
        self.place.map(|(line, _)| line)
    }

    /// The column, in characters from 1, unless this is about the whole file.
    pub fn column(&self) -> Option<usize> {
        self.place.map(|(_, column)| column)
    }

    pub(crate) fn new(message: impl fmt::Display) -> Self {
        Self {
            message: message.to_string(),
            place: None,
            excerpt: None,
            need: None,
            rivals: Box::default(),
            sketch: None,
        }
    }

    pub(crate) fn at(line: usize, column: usize, message: impl fmt::Display) -> Self {
        Self { place: Some((line, column)), ..Self::new(message) }
    }

    /// At this byte of `text`, and quoting its line.
    pub(crate) fn at_offset(text: &str, offset: usize, message: impl fmt::Display) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let start = before.rfind('\n').map_or(0, |end| end + 1);
        let line = text[start..].lines().next().unwrap_or_default();
        Self::at(before.matches('\n').count() + 1, before[start..].chars().count() + 1, message).quoting(line)
    }

    pub(crate) fn quoting(mut self, line: &str) -> Self {
        let before = self.column().unwrap_or(1) - 1;
        let skipped = before.saturating_sub(50);
        let shown = line.chars().skip(skipped).take(76).map(|c| if c.is_control() { ' ' } else { c });
        self.excerpt = Some((shown.collect::<String>().into(), before - skipped));
        self
    }

    /// Another message about the same place.
    pub(crate) fn saying(self, message: impl fmt::Display) -> Self {
        Self { message: message.to_string(), ..self }
    }

    pub(crate) fn needing(self, need: Need) -> Self {
        Self { need: Some(need), ..self }
    }

    pub(crate) fn needing_nothing(self) -> Self {
        Self { need: None, ..self }
    }

    pub(crate) fn with_rivals(self, rivals: impl IntoIterator<Item = Rival>) -> Self {
        Self { rivals: rivals.into_iter().collect(), ..self }
    }

    pub(crate) fn with_sketch(self, sketch: Option<Sketch>) -> Self {
        Self { sketch: sketch.map(Box::new), ..self }
    }

    /// This error, with the hint and the rivals that `other` offers.
    pub(crate) fn settled_like(self, other: Self) -> Self {
        Self { need: other.need, rivals: other.rivals, ..self }
    }

    /// The readings among which the reader could not choose, the best first.
    pub(crate) fn rivals(&self) -> &[Rival] {
        &self.rivals
    }

    /// The hint that would settle this error.
    pub(crate) const fn need(&self) -> Option<&Need> {
        self.need.as_ref()
    }

    /// The offending text with a caret under it, for a fixed-width font.
    pub(crate) fn pointer(&self) -> Option<String> {
        let (text, before) = self.excerpt.as_ref()?;
        let text_before: String = text.chars().take(*before).collect();
        let indent = " ".repeat(display_width(&text_before));
        let line = self.line()?.to_string();
        let margin = " ".repeat(line.len());
        Some(format!("{line} | {text}\n{margin} | {indent}^"))
    }

    /// `file:line:column: message`, with `kind` before the message.
    pub(crate) fn in_file(&self, file: &str, kind: &str) -> String {
        let place = self.place.map(|(line, column)| format!(":{line}:{column}")).unwrap_or_default();
        format!("{file}{place}: {kind}{}", self.message)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some((line, column)) => write!(f, "line {line}, column {column}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

impl std::error::Error for Diagnostic {}

impl From<Cancelled> for Diagnostic {
    fn from(cancelled: Cancelled) -> Self {
        Self::new(cancelled)
    }
}

/// Warnings of one kind are summed up together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Encoding,
    LineEnds,
    BlankLine,
    Spacing,
    OddCharacter,
    Letter,
    SkippedText,
    NoStar,
    NoTerminator,
    NoName,
    Count,
    PastTheEnd,
    Size,
    OffBoard,
    RepeatedSign,
    Openings,
    /// A number such as `01`.
    Padding,
    NoSign,
    /// How a grid's symbols, a drawing or a picture were understood.
    Guess,
    /// The ends were taken from gaps or dots, or there are none.
    Ends,
    CustomaryEnds,
    OneSidedWall,
    Unclear,
    HighWeight,
    /// A hint that changes nothing in this file.
    IdleHint,
    /// A comment in a RON file. It matters only when the file is written again.
    Comment,
}

impl Kind {
    /// Whether the file was at fault, rather than merely worth a remark.
    const fn is_repair(self) -> bool {
        !matches!(
            self,
            Self::OffBoard
                | Self::RepeatedSign
                | Self::Openings
                | Self::Guess
                | Self::Ends
                | Self::CustomaryEnds
                | Self::IdleHint
                | Self::Comment
        )
    }
}

/// Past this many of a kind, warnings are only counted.
const KEPT: usize = 200;
const SHOWN: usize = 3;

#[derive(Debug, Clone)]
struct Group {
    kind: Kind,
    count: usize,
    kept: Vec<Diagnostic>,
}

#[derive(Debug, Clone, Default)]
pub struct Log {
    groups: Vec<Group>,
}

impl Log {
    fn group(&mut self, kind: Kind) -> &mut Group {
        let index = self.groups.iter().position(|group| group.kind == kind).unwrap_or_else(|| {
            self.groups.push(Group { kind, count: 0, kept: Vec::new() });
            self.groups.len() - 1
        });
        &mut self.groups[index]
    }

    pub fn append(&mut self, later: Self) {
        for Group { kind, count, kept } in later.groups {
            let group = self.group(kind);
            group.count += count;
            group.kept.extend(kept.into_iter().take(KEPT - group.kept.len()));
        }
    }

    pub fn warn(&mut self, kind: Kind, warning: impl FnOnce() -> Diagnostic) {
        let group = self.group(kind);
        group.count += 1;
        if group.count <= KEPT {
            group.kept.push(warning());
        }
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.groups.iter().any(|group| group.kind == kind)
    }

    pub fn forget(&mut self, kind: Kind) {
        self.groups.retain(|group| group.kind != kind);
    }

    /// A few of each kind.
    pub fn summary(&self) -> Vec<Diagnostic> {
        self.list(|group| match group.kind {
            Kind::Comment => 0,
            _ if group.count <= SHOWN => SHOWN,
            _ => 1,
        })
    }

    pub fn repairs(&self) -> Vec<Diagnostic> {
        self.list(|group| if group.kind.is_repair() { KEPT } else { 0 })
    }

    /// The first few of each of these kinds.
    pub fn of_kinds(&self, kinds: &[Kind]) -> Vec<Diagnostic> {
        self.list(|group| if kinds.contains(&group.kind) { SHOWN } else { 0 })
    }

    fn list(&self, wanted: impl Fn(&Group) -> usize) -> Vec<Diagnostic> {
        let mut list = Vec::new();
        for group in &self.groups {
            let mut shown: Vec<Diagnostic> = group.kept.iter().take(wanted(group)).cloned().collect();
            if let (more @ 1.., Some(last)) = (group.count - shown.len(), shown.last_mut()) {
                last.message += &format!(" (and {} more like it)", grouped(more));
            }
            list.append(&mut shown);
        }
        list.sort_by_key(|warning| warning.place);
        list
    }
}
