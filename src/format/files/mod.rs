//! Reading and writing files without losing anything.

mod folder;
mod names;
#[cfg(test)]
mod tests;
mod write;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub use folder::write_folder;
pub use names::TakenNames;
pub use write::write;

use crate::base::words::uncapitalised;
use crate::format::{self, Format, MAX_BYTES};

/// How many bytes are read first, to find out whether the length limit applies to the file's format.
const HEAD: u64 = 4096;

/// Enough about a file to tell that it has changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Stamp {
    modified: Option<SystemTime>,
    length: u64,
}

/// A file, and its state when it was last read or written.
pub type Origin = (PathBuf, Option<Stamp>);

/// The file that a document is saved to, and the format that it is saved in.
#[derive(Debug, Clone, PartialEq)]
pub struct OwnFile {
    pub path: PathBuf,
    /// Its state when it was last read or written.
    pub stamp: Option<Stamp>,
    pub format: Format,
}

impl OwnFile {
    pub fn new((path, stamp): Origin, format: Format) -> Self {
        Self { path, stamp, format }
    }
}

impl Stamp {
    pub fn of(path: &Path) -> Option<Self> {
        fs::metadata(path).ok().map(|metadata| Self { modified: metadata.modified().ok(), length: metadata.len() })
    }
}

/// What went wrong, without the system's error number.
pub fn reason(error: &io::Error) -> String {
    uncapitalised(error.to_string().split(" (os error").next().unwrap_or_default())
}

/// The last part of a path, to be shown.
pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// Whether there is a file at `path` that is named as RON, or begins as a document or a description does.
pub fn is_ron_file(path: &Path) -> bool {
    /// This leaves room for long comments before the first field.
    const SEARCHED_BYTES: u64 = 1 << 20;
    if !path.is_file() {
        return false;
    }
    if has_extension(&name(path), &["ron"]) {
        return true;
    }
    let mut head = Vec::new();
    if File::open(path).and_then(|file| file.take(SEARCHED_BYTES).read_to_end(&mut head)).is_err() {
        return false;
    }
    // This also reads UTF-16 that has a byte order mark.
    let (text, ..) = encoding_rs::UTF_8.decode(&head);
    format::ron::is_ron(&text)
}

/// Whether the file has permission to run.
#[cfg(unix)]
pub fn may_run(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    fs::metadata(path).is_ok_and(|metadata| metadata.permissions().mode() & 0o111 != 0)
}

/// Windows has no such permission.
#[cfg(not(unix))]
pub const fn may_run(_: &Path) -> bool {
    false
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    read_stream(file, length)
}

/// Reads to the end, unless that is past the limit. `length` is 0 where it is not known.
pub fn read_stream(source: impl Read, length: u64) -> io::Result<Vec<u8>> {
    let check =
        |head: &[u8], length| format::check_length(head, length).map_err(|error| io::Error::other(error.message()));
    let mut source = source.take(HEAD);
    let mut bytes = Vec::new();
    source.read_to_end(&mut bytes)?;
    check(&bytes, length)?;
    bytes.try_reserve_exact(length as usize)?;

    source.set_limit(MAX_BYTES + 1 - bytes.len() as u64);
    let outcome = source.read_to_end(&mut bytes);
    if outcome.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::OutOfMemory) {
        // If the input is also past the limit, that is the more useful error. Counting the rest needs no memory.
        io::copy(&mut source, &mut io::sink())?;
    }
    check(&bytes, MAX_BYTES + 1 - source.limit())?;
    outcome?;
    source.into_inner().read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether `name` ends in a dot and one of `extensions`, in any letter case.
pub fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, own)| extensions.iter().any(|other| other.eq_ignore_ascii_case(own)))
}
