//! The numbered RON files that hold a draft's mazes and slides.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::base::progress::{Progress, to_completion};
use crate::format::files;
use crate::format::{self, Reading, SavedSlide};
use crate::import;
use crate::maze::Maze;

/// The part files of one draft.
#[derive(Clone, Copy)]
pub struct PartFiles<'a> {
    lock_path: &'a Path,
}

impl<'a> PartFiles<'a> {
    pub const fn beside(lock_path: &'a Path) -> Self {
        Self { lock_path }
    }

    pub fn path(self, number: usize) -> PathBuf {
        self.lock_path.with_extension(format!("part-{number}"))
    }

    /// The number in `file_name`, if that is the name of one of this draft's parts.
    pub fn number_in(self, file_name: &str) -> Option<usize> {
        let stem = self.lock_path.file_stem()?.to_str()?;
        file_name.strip_prefix(stem)?.strip_prefix(".part-")?.parse().ok()
    }

    /// The numbers of the parts that are on disk.
    pub fn list(self) -> BTreeSet<usize> {
        let paths = self.lock_path.parent().map(super::files_in).unwrap_or_default();
        paths.iter().filter_map(|path| self.number_in(&files::name(path))).collect()
    }

    pub fn write(self, number: usize, mazes: &[&Maze], slides: &[SavedSlide]) -> io::Result<()> {
        let bytes = to_completion(|progress| format::save(mazes, slides, progress));
        files::write(&self.path(number), &bytes)
    }

    pub fn read(self, number: usize, progress: &Progress) -> Result<Reading, String> {
        read_document(&self.path(number), progress)
    }

    pub fn remove(self, number: usize) {
        // A part that cannot be removed only takes up space, and the next edit tries again.
        let _ = fs::remove_file(self.path(number));
    }
}

pub fn read_document(path: &Path, progress: &Progress) -> Result<Reading, String> {
    let bytes = files::read(path).map_err(|error| format!("{}: {}", path.display(), files::reason(&error)))?;
    import::read_hinted(&bytes, &crate::format::Hints::default(), progress)
        .map_err(|error| format!("{}: {error}", path.display()))
}
