//! Drafts of unsaved work. Each window holds a lock for as long as it lives, so a draft whose lock is
//! free belongs to a window that was killed.
//!
//! A draft is an ordinary RON file, beside a note of its origin. A large maze is kept in a *part*, a
//! RON file of its own that is written only when its layout changes. In its place the draft has an empty
//! maze with its note, and with the part's name on a line before its own.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Origin;
use crate::format::{self, Reading, SavedSlide};
use crate::maze::Maze;
use crate::progress::{Progress, to_completion};
use crate::shared::Shared;

/// A maze with more cells than this gets a part.
const LARGE: usize = 1 << 14;

/// One window's place for its draft.
#[derive(Debug)]
pub struct Slot {
    lock_path: PathBuf,
    _lock: File,
    /// The mazes that are in parts, and the names of those.
    parts: Vec<(Shared<Maze>, String)>,
    parts_written: usize,
}

impl Slot {
    pub fn create(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let (lock, lock_path) =
            tempfile::Builder::new().prefix("draft-").suffix(".lock").tempfile_in(folder)?.keep()?;
        lock.lock()?;
        Ok(Self { lock_path, _lock: lock, parts: Vec::new(), parts_written: 0 })
    }

    /// Claims the drafts that no living window holds, the newest last.
    pub fn orphans(folder: &Path) -> Vec<Self> {
        let drafts = files_in(folder).filter(|path| path.extension().is_some_and(|end| end == "ron"));
        let mut orphans: Vec<Self> = drafts.filter_map(|draft| Self::claim(&draft)).collect();
        orphans.sort_by_key(Self::written);
        orphans
    }

    fn claim(draft: &Path) -> Option<Self> {
        let lock_path = draft.with_extension("lock");
        // Windows locks only a file that is open for reading or writing: appending is not enough.
        let lock = File::options().read(true).write(true).create(true).truncate(false).open(&lock_path).ok()?;
        lock.try_lock().ok()?;
        Some(Self { lock_path, _lock: lock, parts: Vec::new(), parts_written: 0 })
    }

    pub fn draft(&self) -> PathBuf {
        self.lock_path.with_extension("ron")
    }

    pub fn written(&self) -> Option<SystemTime> {
        fs::metadata(self.draft()).ok()?.modified().ok()
    }

    /// The file that the draft has changes to.
    pub fn origin(&self) -> Option<Origin> {
        serde_json::from_slice(&fs::read(self.lock_path.with_extension("origin")).ok()?).ok()?
    }

    pub fn store(&mut self, mazes: &[Shared<Maze>], slides: &[SavedSlide], origin: Option<&Origin>) -> io::Result<()> {
        let mut in_draft = Vec::new();
        for maze in mazes {
            let is_large = maze.size().cells() > LARGE;
            in_draft.push(if is_large { self.stand_in_for(maze)? } else { maze.clone() });
        }
        // A path that is not Unicode is forgotten, and the draft is then offered as a new document.
        fs::write(self.lock_path.with_extension("origin"), serde_json::to_vec(&origin).unwrap_or_default())?;
        write_ron(&self.draft(), &in_draft, slides)?;
        self.parts.retain(|(kept, _)| mazes.iter().any(|maze| is_alike(maze, kept)));
        self.remove_parts(|name| self.parts.iter().all(|(_, part)| part != name));
        Ok(())
    }

    /// Writes the part of `maze`, unless it has one.
    fn stand_in_for(&mut self, maze: &Shared<Maze>) -> io::Result<Shared<Maze>> {
        let known = self.parts.iter().find(|(kept, _)| is_alike(kept, maze));
        let name = match known {
            Some((_, name)) if self.lock_path.with_file_name(name).exists() => name.clone(),
            _ => {
                self.parts_written += 1;
                let name = format!("{}{}", self.part_prefix(), self.parts_written);
                write_ron(&self.lock_path.with_file_name(&name), std::slice::from_ref(maze), &[])?;
                self.parts.retain(|(kept, _)| !is_alike(kept, maze));
                self.parts.push((maze.clone(), name.clone()));
                name
            }
        };
        let mut stand_in = Maze::blank(maze.size());
        stand_in.set_name(format!("{name}\n{}", maze.name()));
        stand_in.set_note(maze.note());
        Ok(Shared::new(stand_in))
    }

    /// What the draft holds, or why it cannot be read.
    pub fn load(&self, progress: &Progress) -> Result<(Vec<Maze>, Vec<SavedSlide>), String> {
        let draft = read_ron(&self.draft(), progress)?;
        let slides = draft.slides().to_vec();
        let mut mazes = draft.into_mazes();
        for maze in &mut mazes {
            let Some((part, name)) = maze.name().split_once('\n').filter(|(part, _)| self.is_part(part)) else {
                continue;
            };
            let mut whole = read_ron(&self.lock_path.with_file_name(part), progress)?.into_mazes().remove(0);
            whole.set_name(name);
            whole.set_note(maze.note());
            *maze = whole;
        }
        Ok((mazes, slides))
    }

    pub fn discard(&self) {
        // A draft that cannot be removed is merely offered once more.
        if fs::remove_file(self.draft()).is_ok() || !self.draft().exists() {
            let _ = fs::remove_file(self.lock_path.with_extension("origin"));
            self.remove_parts(|_| true);
        }
    }

    fn part_prefix(&self) -> String {
        super::name(&self.lock_path.with_extension("part-"))
    }

    fn is_part(&self, name: &str) -> bool {
        name.strip_prefix(&self.part_prefix()).is_some_and(|number| number.parse::<usize>().is_ok())
    }

    fn remove_parts(&self, is_unwanted: impl Fn(&str) -> bool) {
        for path in self.lock_path.parent().into_iter().flat_map(files_in) {
            let name = super::name(&path);
            if self.is_part(&name) && is_unwanted(&name) {
                let _ = fs::remove_file(path);
            }
        }
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.lock_path);
    }
}

fn is_alike(one: &Shared<Maze>, other: &Shared<Maze>) -> bool {
    one == other || one.has_same_layout(other)
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn write_ron(path: &Path, mazes: &[Shared<Maze>], slides: &[SavedSlide]) -> io::Result<()> {
    let mazes: Vec<&Maze> = mazes.iter().map(|maze| &**maze).collect();
    super::write(path, &to_completion(|progress| format::save(&mazes, slides, progress)))
}

fn read_ron(path: &Path, progress: &Progress) -> Result<Reading, String> {
    let bytes = super::read(path).map_err(|error| format!("{}: {}", path.display(), super::reason(&error)))?;
    format::read_with(&bytes, None, progress).map_err(|error| format!("{}: {error}", path.display()))
}
