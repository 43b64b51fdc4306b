//! The names in a folder or a zip file, and where the bytes of each are.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::WalkDir;

use super::archive::Archive;
use crate::base::progress::Progress;
use crate::base::words::grouped;
use crate::format::files;

/// In one folder or zip file that the teacher named.
pub const MOST_ENTRIES: usize = 500_000;

#[derive(Clone)]
pub struct Entry {
    /// The names of its folders and then its own. None is empty, `..` or has a separator in it.
    pub path: Vec<String>,
    pub source: Source,
    /// Whether it has permission to run.
    pub may_run: bool,
}

#[derive(Clone)]
pub enum Source {
    /// Folders are listed, so that a student with an empty one still gets a row.
    Folder,
    Disk(PathBuf),
    /// The archive, and the file's index in it.
    Zipped(Archive, usize),
    Bytes(Arc<[u8]>),
    /// It is not read, for this reason.
    Refused(&'static str),
}

impl Entry {
    pub const fn is_folder(&self) -> bool {
        matches!(self.source, Source::Folder)
    }

    /// The same entry, as seen from inside the first folder of its path.
    pub fn within_first_folder(&self) -> Option<Self> {
        (self.path.len() > 1).then(|| Self { path: self.path[1..].to_vec(), ..self.clone() })
    }
}

impl Source {
    /// Fails with [`io::ErrorKind::FileTooLarge`] if there are more than `limit` bytes.
    pub fn read(&self, limit: u64) -> io::Result<Arc<[u8]>> {
        match self {
            Self::Folder => Err(io::ErrorKind::IsADirectory.into()),
            Self::Disk(path) => read_up_to(File::open(path)?, path.metadata()?.len(), limit),
            Self::Zipped(archive, index) => {
                let mut archive = archive.clone();
                let file = archive.by_index(*index)?;
                let length = file.size();
                read_up_to(file, length, limit)
            }
            Self::Bytes(bytes) if bytes.len() as u64 > limit => Err(io::ErrorKind::FileTooLarge.into()),
            Self::Bytes(bytes) => Ok(Arc::clone(bytes)),
            Self::Refused(reason) => Err(io::Error::other(*reason)),
        }
    }
}

/// No more is read than the file says that it has, since a zip file can lie about that.
fn read_up_to(file: impl Read, stated_length: u64, limit: u64) -> io::Result<Arc<[u8]>> {
    if stated_length > limit {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let mut bytes = Vec::new();
    file.take(stated_length + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > stated_length {
        return Err(io::Error::other("it is longer than it says"));
    }
    Ok(bytes.into())
}

/// What systems and tools leave in a folder by themselves, such as `.git` and the `._name.cpp` of macOS.
pub fn is_litter(name: &str) -> bool {
    const LITTER: [&str; 4] = ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"];
    // A student with only one name may have a dot for the other, as in ". Sari".
    let is_hidden = name.starts_with('.') && !name.starts_with(". ");
    is_hidden || name.starts_with("~$") || LITTER.iter().any(|litter| litter.eq_ignore_ascii_case(name))
}

pub fn too_many_entries() -> io::Error {
    io::Error::other(format!("it holds more than {} files", grouped(MOST_ENTRIES)))
}

/// Everything at any depth of `root`.
pub fn folder(root: &Path, progress: &Progress) -> io::Result<Vec<Entry>> {
    // Only a folder that cannot be listed at all is an error. One student's folder must not stop the class.
    root.read_dir()?;
    let names = |path: &Path| -> Vec<String> {
        let within = path.strip_prefix(root).unwrap_or(path);
        within.iter().map(|name| name.to_string_lossy().into_owned()).collect()
    };
    let walk = WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter();
    let mut entries = Vec::new();
    for found in walk.filter_entry(|found| !is_litter(&found.file_name().to_string_lossy())) {
        progress.check().map_err(io::Error::other)?;
        if entries.len() == MOST_ENTRIES {
            return Err(too_many_entries());
        }
        let entry = match found {
            Ok(found) => {
                let may_run = files::may_run(found.path());
                let source = match found.file_type() {
                    kind if kind.is_dir() => Source::Folder,
                    kind if kind.is_file() => Source::Disk(found.path().to_owned()),
                    // A student's link could lead to a classmate's work, or to any file of the teacher's.
                    _ => Source::Refused("it is a link or a device, and not a file"),
                };
                Entry { path: names(found.path()), source, may_run }
            }
            Err(error) => {
                let path = error.path().map(names).unwrap_or_default();
                Entry { path, source: Source::Refused("this folder cannot be listed"), may_run: false }
            }
        };
        if !entry.path.is_empty() {
            entries.push(entry);
        }
    }
    Ok(entries)
}
