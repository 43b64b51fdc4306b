//! What is about to be opened: first as it came, and then as mazes.

use std::borrow::Cow;
use std::path::PathBuf;

use tr::tr;

use crate::base::progress::Progress;
use crate::base::shared::Shared;
use crate::editor::drafts::Slot;
use crate::editor::{Tool, Underlay};
use crate::format::files::{Origin, OwnFile};
use crate::format::{self, Diagnostic, Format, Hints, Reading, SavedSlide};
use crate::import::{self, Pages, Picture};
use crate::judge::Judge;
use crate::maze::Maze;
use crate::teach::talk::Slide;

/// A longer text is no pleasure to look through in a dialog.
const SHOWN_BYTES: usize = 64_000;

/// The contents of a file or of the clipboard.
#[derive(Debug)]
pub struct Source {
    pub name: String,
    pub file: Option<Origin>,
    pub contents: SourceContents,
    /// The judge whose input it may be.
    pub judge: Judge,
    pub is_corrected: bool,
}

#[derive(Debug)]
pub enum SourceContents {
    Bytes(Vec<u8>),
    /// Decoded once, however often the hints change.
    Picture(Picture),
    /// A PDF of several pages. The one that the hints name is drawn when it is needed.
    Pages(Pages),
}

impl SourceContents {
    pub fn of_file(bytes: Vec<u8>, progress: &Progress) -> Result<Self, Diagnostic> {
        if !Picture::is_one(&bytes) {
            return Ok(Self::Bytes(bytes));
        }
        match Picture::count_pages(&bytes, progress)? {
            1 => Picture::decode(&bytes, None, progress).map(Self::Picture),
            count => Ok(Self::Pages(Pages::new(bytes, count))),
        }
    }
}

/// A text with a mistake in it.
#[derive(Debug)]
pub struct Unreadable {
    pub name: String,
    pub file: Option<Origin>,
    pub text: String,
    pub error: Diagnostic,
    /// Whether it holds corrections that exist nowhere else.
    pub is_corrected: bool,
}

/// Mazes on their way into the session.
#[derive(Debug)]
pub struct Incoming {
    pub name: String,
    pub mazes: Vec<Maze>,
    /// Each with the position of its maze.
    pub slides: Vec<(usize, Slide)>,
    /// The file that Save writes. A file that was read by guessing is not one.
    pub file: Option<OwnFile>,
    /// The file that it was read from, in whatever format.
    pub path: Option<PathBuf>,
    /// Whether all of it can be had again from where it came.
    pub is_saved: bool,
    pub judge: Option<Judge>,
    pub tool: Option<&'static Tool>,
    /// The picture that the first maze is to be traced from.
    pub underlay: Option<Underlay>,
    pub starts_playing: bool,
    pub warnings: Vec<String>,
    /// The draft that it was recovered from.
    pub draft: Option<Shared<Slot>>,
}

impl Source {
    pub fn read(&self, hints: &Hints, progress: &Progress) -> Result<Reading, Diagnostic> {
        match &self.contents {
            SourceContents::Bytes(bytes) => match self.read_as_described(bytes, hints, progress) {
                Some(reading) => Ok(reading),
                None => import::read_hinted(bytes, hints, progress),
            },
            SourceContents::Pages(pages) => import::read_page(pages, hints, progress),
            SourceContents::Picture(picture) => import::read_picture(picture, hints, progress),
        }
    }

    /// A described problem's input cannot be told from its contents, so the chosen problem gets the first try.
    fn read_as_described(&self, bytes: &[u8], hints: &Hints, progress: &Progress) -> Option<Reading> {
        if !matches!(self.judge, Judge::Described(_)) {
            return None;
        }
        self.judge.format().read(bytes, hints, progress).ok()?.with_ends(hints, ..).ok()
    }

    pub const fn is_picture(&self) -> bool {
        !matches!(self.contents, SourceContents::Bytes(_))
    }

    pub const fn pages(&self) -> u32 {
        if let SourceContents::Pages(pages) = &self.contents { pages.count() } else { 1 }
    }

    /// Drawing a page takes time, so this is work for a worker.
    pub fn picture(&self, page: Option<u32>, progress: &Progress) -> Option<Cow<'_, Picture>> {
        match &self.contents {
            SourceContents::Bytes(_) => None,
            SourceContents::Picture(picture) => Some(Cow::Borrowed(picture)),
            SourceContents::Pages(pages) => pages.picture(page, progress).ok().map(Cow::Owned),
        }
    }

    /// The text, if it is one and short enough to be shown.
    pub fn text(&self) -> Option<String> {
        match &self.contents {
            SourceContents::Bytes(bytes) if bytes.len() <= SHOWN_BYTES => format::editable_text(bytes),
            _ => None,
        }
    }

    pub fn take_in(&self, reading: Reading, is_corrected: bool) -> Result<Incoming, String> {
        let format = reading.format();
        let was_previewed = reading.needed_guess() || is_corrected;
        let is_exact = !was_previewed && !self.is_picture();
        // Saving RON asks only about comments, so it would replace the text that was corrected without a word.
        let is_corrected_ron = self.is_corrected && format == Format::Ron;
        let can_be_written_back = is_exact && !is_corrected_ron;
        let has_unread_costs = reading.has_unread_costs();
        let mut incoming = Incoming::of_reading(self.name.clone(), reading)?;
        // The preview has shown the warnings already.
        if was_previewed {
            incoming.warnings.clear();
        }
        if has_unread_costs {
            incoming
                .warnings
                .push(tr!("The digits in {name} were read as plain floor, not as costs.", name = self.name));
        }
        incoming.is_saved = self.file.is_some() && !is_corrected && !self.is_corrected;
        incoming.path = self.file.clone().map(|(path, _)| path);
        if can_be_written_back {
            incoming.file = self.file.clone().map(|origin| OwnFile::new(origin, format));
        }
        Ok(incoming)
    }
}

impl Incoming {
    pub fn new(name: String, mazes: Vec<Maze>, slides: &[SavedSlide]) -> Result<Self, String> {
        let typed = |(index, saved): (usize, &SavedSlide)| match Slide::from_saved(saved) {
            Ok(slide) => Ok((saved.maze - 1, slide)),
            Err(error) => Err(tr!("Slide {number}: {error}", number = index + 1, error)),
        };
        let slides = slides.iter().enumerate().map(typed).collect::<Result<_, _>>()?;
        Ok(Self { slides, ..Self::of_mazes(name, mazes) })
    }

    pub const fn of_mazes(name: String, mazes: Vec<Maze>) -> Self {
        Self {
            name,
            mazes,
            slides: Vec::new(),
            file: None,
            path: None,
            is_saved: true,
            judge: None,
            tool: None,
            underlay: None,
            starts_playing: false,
            warnings: Vec::new(),
            draft: None,
        }
    }

    /// Whether it was corrected by hand, and so is in neither a file nor a draft.
    pub const fn is_the_only_copy(&self) -> bool {
        !self.is_saved && self.draft.is_none()
    }

    pub fn of_reading(name: String, reading: Reading) -> Result<Self, String> {
        let judge = Judge::of(reading.format());
        let warnings = reading.warnings().iter().map(|warning| warning.in_file(&name, "")).collect();
        let slides = reading.slides().to_vec();
        Ok(Self { judge, warnings, ..Self::new(name, reading.into_mazes(), &slides)? })
    }
}
