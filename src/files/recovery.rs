//! Autosaved documents. Each window holds a lock for as long as it lives, so a draft whose lock is
//! free belongs to a window that was killed.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Origin;

/// One window's place for its draft: an ordinary RON file, beside a lock and a note of its origin.
#[derive(Debug)]
pub struct Slot {
    lock_path: PathBuf,
    _lock: File,
}

impl Slot {
    pub fn create(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let (lock, lock_path) =
            tempfile::Builder::new().prefix("draft-").suffix(".lock").tempfile_in(folder)?.keep()?;
        lock.lock()?;
        Ok(Self { lock_path, _lock: lock })
    }

    /// Claims the drafts that no living window holds, the newest last.
    pub fn orphans(folder: &Path) -> Vec<Self> {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let claim = |draft: PathBuf| {
            let lock_path = draft.with_extension("lock");
            let lock = File::options().append(true).create(true).open(&lock_path).ok()?;
            lock.try_lock().ok().map(|()| Self { lock_path, _lock: lock })
        };
        let mut orphans: Vec<Self> =
            paths.filter(|path| path.extension().is_some_and(|end| end == "ron")).filter_map(claim).collect();
        orphans.sort_by_key(Self::written);
        orphans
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

    pub fn store(&self, ron: &[u8], origin: Option<&Origin>) -> io::Result<()> {
        // A path that is not Unicode is forgotten, and the draft is then offered as a new document.
        fs::write(self.lock_path.with_extension("origin"), serde_json::to_vec(&origin).unwrap_or_default())?;
        super::write(&self.draft(), ron)
    }

    pub fn discard(&self) {
        // A draft that cannot be removed is merely offered once more.
        let _ = fs::remove_file(self.draft());
        let _ = fs::remove_file(self.lock_path.with_extension("origin"));
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.lock_path);
    }
}
