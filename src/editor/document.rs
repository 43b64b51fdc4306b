//! The mazes, the slides and their history. Every change replaces a range of the list, and undo puts the range back.

use std::collections::{HashSet, VecDeque};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{Rearrangement, Underlay};
use crate::base::shared::Shared;
use crate::maze::{Maze, Size};
use crate::teach::talk::Slide;

/// Past this, the oldest steps are forgotten.
const HISTORY_BYTES: usize = 256 << 20;

/// No two documents share a number, so a late result can never be taken for another's.
fn unused_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Relaxed)
}

/// Tells one open document from the next. Work that was begun for a document is stamped with this.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct DocumentId(u64);

/// A place in the history.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Revision(u64);

/// What makes a maze the same one through edits, reordering and undo.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct MazeId(u64);

#[derive(Debug, Clone, PartialEq)]
pub struct MazeEntry {
    pub id: MazeId,
    pub maze: Shared<Maze>,
    pub underlay: Option<Underlay>,
}

impl MazeEntry {
    pub fn new(maze: Shared<Maze>) -> Self {
        Self::with_id(MazeId(unused_number()), maze)
    }

    /// A maze keeps the look with which it came into the document, so that no edit changes that unasked.
    fn with_id(id: MazeId, maze: Shared<Maze>) -> Self {
        if maze.has_fixed_look() {
            return Self { id, maze, underlay: None };
        }
        let mut fixed = Maze::clone(&maze);
        fixed.set_look(maze.look());
        Self { id, maze: Shared::new(fixed), underlay: None }
    }
}

/// The talk: each slide, and the maze that it shows.
pub type Slides = Vec<(MazeId, Shared<Slide>)>;

/// One step of the history, forwards or back. It puts `entries` in place of `range` in the list of mazes, and gives
/// the document the other fields.
struct Step {
    label: String,
    range: Range<usize>,
    entries: Vec<MazeEntry>,
    slides: Shared<Slides>,
    current: usize,
    revision: Revision,
    /// The memory that it holds.
    bytes: usize,
}

/// There is always at least one maze, and every slide's maze is among them.
pub struct Document {
    document_id: DocumentId,
    entries: Vec<MazeEntry>,
    slides: Shared<Slides>,
    current: usize,
    done: VecDeque<Step>,
    undone: Vec<Step>,
    revision: Revision,
    /// If the last step was typing that may go on, a hash of the field that it was typed in.
    typing: Option<u64>,
    /// The most bytes that the history may hold. Tests lower it.
    pub(super) budget: usize,
}

impl Document {
    /// A slide comes with the position of its maze.
    pub fn new(mazes: Vec<Maze>, slides: Vec<(usize, Slide)>) -> Self {
        assert!(!mazes.is_empty(), "a document needs a maze");
        let entries: Vec<MazeEntry> = mazes.into_iter().map(Shared::new).map(MazeEntry::new).collect();
        let slides = slides.into_iter().map(|(index, slide)| (entries[index].id, Shared::new(slide))).collect();
        Self {
            document_id: DocumentId(unused_number()),
            entries,
            slides: Shared::new(slides),
            current: 0,
            done: VecDeque::new(),
            undone: Vec::new(),
            revision: Revision(unused_number()),
            typing: None,
            budget: HISTORY_BYTES,
        }
    }

    pub const fn document_id(&self) -> DocumentId {
        self.document_id
    }

    pub fn entries(&self) -> &[MazeEntry] {
        &self.entries
    }

    pub fn mazes(&self) -> impl ExactSizeIterator<Item = &Shared<Maze>> {
        self.entries.iter().map(|entry| &entry.maze)
    }

    pub fn sizes(&self) -> impl Iterator<Item = Size> {
        self.mazes().map(|maze| maze.size())
    }

    pub fn slides(&self) -> &Slides {
        &self.slides
    }

    /// Each slide with its maze, for an export.
    pub fn talk(&self) -> Vec<(Shared<Maze>, Slide)> {
        self.slides.iter().filter_map(|(maze, slide)| Some((self.find(*maze)?.clone(), Slide::clone(slide)))).collect()
    }

    /// The position of the current maze in the list.
    pub const fn current(&self) -> usize {
        self.current
    }

    pub fn current_id(&self) -> MazeId {
        self.entries[self.current].id
    }

    pub fn maze(&self) -> &Shared<Maze> {
        &self.entries[self.current].maze
    }

    /// The picture that the current maze is being traced from.
    pub fn underlay(&self) -> Option<&Underlay> {
        self.entries[self.current].underlay.as_ref()
    }

    /// Gives a document that has just been made the picture of its first maze.
    pub fn with_underlay(mut self, underlay: Option<Underlay>) -> Self {
        self.entries[0].underlay = underlay;
        self
    }

    /// The mazes after the current one, and then those before it.
    pub fn others_in_turn(&self) -> impl Iterator<Item = &MazeEntry> {
        self.entries[self.current + 1..].iter().chain(&self.entries[..self.current])
    }

    pub fn position(&self, id: MazeId) -> Option<usize> {
        self.entries.iter().position(|entry| entry.id == id)
    }

    pub fn find(&self, id: MazeId) -> Option<&Shared<Maze>> {
        self.position(id).map(|index| &self.entries[index].maze)
    }

    pub const fn revision(&self) -> Revision {
        self.revision
    }

    pub fn select(&mut self, index: usize) {
        if index != self.current && index < self.entries.len() {
            self.current = index;
            self.typing = None;
        }
    }

    /// Replaces the current maze. A change that changes nothing is no step.
    pub fn replace(&mut self, label: String, maze: Shared<Maze>) {
        if *maze != **self.maze() {
            // A picture would not line up with other cells.
            let underlay = self.underlay().filter(|_| maze.size() == self.maze().size()).cloned();
            self.replace_entry(label, maze, underlay, self.slides.clone());
        }
    }

    pub fn remove_underlay(&mut self, label: String) {
        if self.underlay().is_some() {
            self.replace_entry(label, self.maze().clone(), None, self.slides.clone());
        }
    }

    fn replace_entry(&mut self, label: String, maze: Shared<Maze>, underlay: Option<Underlay>, slides: Shared<Slides>) {
        let entry = MazeEntry { underlay, ..MazeEntry::with_id(self.current_id(), maze) };
        self.splice(label, self.current..self.current + 1, vec![entry], slides, self.current);
    }

    /// Replaces the current maze by one whose cells have moved. Its slides keep showing the same cells.
    pub fn rearrange(&mut self, label: String, maze: Shared<Maze>, rearrangement: Rearrangement) {
        // A symmetric maze stays the same when it turns, but the picture under it does not.
        let turns_picture = matches!(rearrangement, Rearrangement::Transform(_)) && self.underlay().is_some();
        if *maze == **self.maze() && !turns_picture {
            return;
        }
        let old_size = self.maze().size();
        let moved = |cell| rearrangement.cell(cell, old_size);
        let mut slides = self.slides.to_vec();
        for (_, slide) in slides.iter_mut().filter(|(maze, _)| *maze == self.current_id()) {
            let on_show = slide.on_show.with_cells_moved(moved, old_size, maze.size());
            *slide = Shared::new(Slide { on_show, ..Slide::clone(slide) });
        }
        // A picture of thin walls is no guide to block walls.
        let underlay = self.underlay().filter(|_| rearrangement != Rearrangement::BlockWalls);
        let underlay = underlay.cloned().map(|underlay| underlay.moved(moved));
        self.replace_entry(label, maze, underlay, Shared::new(slides));
    }

    /// Puts `original` in place of the current maze and `copy` after it, and turns to the copy.
    pub fn fork(&mut self, label: String, original: Shared<Maze>, copy: Shared<Maze>, slides: Slides) {
        let copy = MazeEntry { underlay: self.underlay().cloned(), ..MazeEntry::new(copy) };
        let entries = vec![MazeEntry::with_id(self.current_id(), original), copy];
        self.splice(label, self.current..self.current + 1, entries, Shared::new(slides), self.current + 1);
    }

    /// Adds mazes at `index`, and their slides after the others, and turns to the first of them.
    pub fn insert(&mut self, label: String, index: usize, entries: Vec<MazeEntry>, slides: Slides) {
        if !entries.is_empty() {
            let slides = Shared::new([self.slides.to_vec(), slides].concat());
            self.splice(label, index..index, entries, slides, index);
        }
    }

    /// Makes `entries` the list. A maze that is left out takes its slides with it.
    pub fn arrange(&mut self, label: String, entries: Vec<MazeEntry>) {
        if entries.is_empty() || entries == self.entries {
            return;
        }
        let kept: HashSet<MazeId> = entries.iter().map(|entry| entry.id).collect();
        let slides = self.slides.iter().filter(|(maze, _)| kept.contains(maze)).cloned().collect();
        let still_current = entries.iter().position(|entry| entry.id == self.current_id());
        // If the current maze has gone, the one that followed it takes over.
        let kept_before = || self.entries[..self.current].iter().filter(|entry| kept.contains(&entry.id)).count();
        let current = still_current.unwrap_or_else(|| kept_before().min(entries.len() - 1));

        // The history keeps only the stretch that differs.
        let same_head = self.entries.iter().zip(&entries).take_while(|(old, new)| old == new).count();
        let from_end = self.entries[same_head..].iter().rev().zip(entries[same_head..].iter().rev());
        let same_tail = from_end.take_while(|(old, new)| old == new).count();
        let changed = entries[same_head..entries.len() - same_tail].to_vec();
        self.splice(label, same_head..self.entries.len() - same_tail, changed, Shared::new(slides), current);
    }

    pub fn change_slides(&mut self, label: String, change: impl FnOnce(&mut Slides)) {
        let mut slides = self.slides.to_vec();
        change(&mut slides);
        if slides != *self.slides {
            self.splice(label, 0..0, Vec::new(), Shared::new(slides), self.current);
        }
    }

    /// Makes `change`, and counts it as one step with the last if that was the same typing in the same `place`.
    pub fn type_in(&mut self, place: impl Hash, change: impl FnOnce(&mut Self)) {
        let place = Some(BuildHasherDefault::<DefaultHasher>::default().hash_one(place));
        let was_typing = self.typing == place;
        let before = self.revision;
        change(self);
        if self.revision == before {
            return;
        }
        let mut steps = self.done.iter().rev();
        if let (Some(last), Some(earlier)) = (steps.next(), steps.next())
            && was_typing
            && last.label == earlier.label
        {
            // Undoing the earlier step restores the text from before both.
            self.done.pop_back();
        }
        self.typing = place;
    }

    pub fn undo_label(&self) -> Option<&str> {
        self.done.back().map(|step| &*step.label)
    }

    pub fn redo_label(&self) -> Option<&str> {
        self.undone.last().map(|step| &*step.label)
    }

    pub fn undo(&mut self) {
        if let Some(step) = self.done.pop_back() {
            let inverse = self.carry_out(step);
            self.undone.push(inverse);
        }
    }

    pub fn redo(&mut self) {
        if let Some(step) = self.undone.pop() {
            let inverse = self.carry_out(step);
            self.done.push_back(inverse);
        }
    }

    /// Makes a new step of the history. Every change ends here.
    fn splice(
        &mut self,
        label: String,
        range: Range<usize>,
        entries: Vec<MazeEntry>,
        slides: Shared<Slides>,
        current: usize,
    ) {
        let bytes = bytes_to_keep(&self.entries[range.clone()], &entries);
        let revision = Revision(unused_number());
        let inverse = self.carry_out(Step { label, range, entries, slides, current, revision, bytes });
        self.done.push_back(inverse);
        self.undone.clear();
        let mut total: usize = self.done.iter().map(|step| step.bytes).sum();
        // The latest step can always be undone, however large it is.
        while total > self.budget && self.done.len() > 1 {
            total -= self.done.pop_front().map_or(0, |step| step.bytes);
        }
    }

    /// Carries out `step`, and returns the step that takes it back.
    fn carry_out(&mut self, step: Step) -> Step {
        let range = step.range.start..step.range.start + step.entries.len();
        // Undoing an edit shows the maze that it was made to, wherever one has gone since.
        let is_edit = step.range.len() == 1 && range.len() == 1;
        let current = if is_edit { range.start } else { self.current };
        self.current = step.current;
        self.typing = None;
        Step {
            entries: self.entries.splice(step.range, step.entries).collect(),
            slides: std::mem::replace(&mut self.slides, step.slides),
            revision: std::mem::replace(&mut self.revision, step.revision),
            range,
            current,
            ..step
        }
    }
}

/// The memory that the history needs to hold `old` once `new` has taken its place.
fn bytes_to_keep(old: &[MazeEntry], new: &[MazeEntry]) -> usize {
    if let ([old], [new]) = (old, new) {
        return old.maze.bytes_beyond(&new.maze);
    }
    let kept: HashSet<MazeId> = new.iter().map(|entry| entry.id).collect();
    let removed = old.iter().filter(|entry| !kept.contains(&entry.id));
    // A maze that has only moved is still in the document. A removed one shares nothing, as with a blank maze.
    let removed_bytes: usize = removed.map(|entry| entry.maze.bytes_beyond(&Maze::blank(entry.maze.size()))).sum();
    size_of_val(old) + removed_bytes
}
