//! Reading and writing files without losing anything.

#[cfg(feature = "gui")]
pub mod recovery;
#[cfg(feature = "gui")]
pub mod settings;
#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rayon::prelude::*;

use crate::format::{self, MAX_BYTES};
use crate::words::uncapitalised;

/// A long file is read in parts of this many bytes.
const PART: usize = 1 << 21;

/// Enough about a file to tell that it has changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Stamp {
    modified: Option<SystemTime>,
    length: u64,
}

/// A file, and its state when it was last read or written.
pub type Origin = (PathBuf, Option<Stamp>);

impl Stamp {
    pub fn of(path: &Path) -> Option<Self> {
        fs::metadata(path).ok().map(|facts| Self { modified: facts.modified().ok(), length: facts.len() })
    }
}

/// What went wrong, without the system's error number.
pub fn reason(error: &io::Error) -> String {
    uncapitalised(error.to_string().split(" (os error").next().unwrap_or_default())
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut file = File::open(path)?;
    let length = file.metadata()?.len();
    if !(2 * PART as u64..=MAX_BYTES).contains(&length) {
        return read_stream(file, length);
    }
    // Most of the time goes into fresh pages of memory, which several threads get sooner than one.
    let mut bytes = vec![0; length as usize];
    bytes.par_chunks_mut(PART).enumerate().try_for_each(|(index, part)| {
        let mut file = File::open(path)?;
        file.seek(SeekFrom::Start((index * PART) as u64))?;
        file.read_exact(part)
    })?;
    // If it was replaced meanwhile, the parts may be of two files.
    let (before, now) = (file.metadata()?, fs::metadata(path)?);
    if before.modified().ok() != now.modified().ok() || now.len() != length {
        file.rewind()?;
        return read_stream(file, length);
    }
    Ok(bytes)
}

/// Reads to the end, unless that is past the limit. `length` is 0 where it is not known.
pub fn read_stream(mut source: impl Read, length: u64) -> io::Result<Vec<u8>> {
    let refuse = |error: format::Diagnostic| io::Error::other(error.message());
    let mut bytes = Vec::new();
    source.by_ref().take(4096).read_to_end(&mut bytes)?;
    format::check_length(&bytes, length).map_err(refuse)?;
    bytes.try_reserve_exact(length as usize)?;
    source.by_ref().take(MAX_BYTES).read_to_end(&mut bytes)?;
    format::check_length(&bytes, bytes.len() as u64).map_err(refuse)?;
    source.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Replaces the file at `path` all at once, or leaves it as it was.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_with(path, |file| file.write_all(bytes))
}

fn write_with(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    match &existing {
        // A device or a pipe cannot be replaced, only written to.
        Some(facts) if !facts.is_file() => return fill(&mut File::options().write(true).open(path)?),
        Some(facts) if facts.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        _ => {}
    }
    let target = link_target(path)?;
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let create = |path: &Path| File::create_new(path);
    let mut draft =
        tempfile::Builder::new().prefix(".turnwise-").make_in(folder, create).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => io::Error::new(error.kind(), "its folder does not exist"),
            kind => kind.into(),
        })?;
    if let Some(facts) = existing {
        draft.as_file().set_permissions(facts.permissions())?;
    }
    fill(draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    draft.persist(&target).map(drop).map_err(|failure| failure.error)
}

/// Follows symbolic links, also to a file that does not exist yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..40 {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = path.parent().unwrap_or(Path::new("")).join(target);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}
