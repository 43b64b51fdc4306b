//! Writing a file so that a failure leaves the old one, and a success keeps its owner and its links.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;
use tr::tr;

const TEMPORARY_PREFIX: &str = ".turnwise-";
const TEMPORARY_SUFFIX: &str = ".tmp";
const TEMPORARY_LETTERS: usize = 6;
/// The longest chain of symbolic links that we follow. Linux has the same limit.
const MOST_LINKS: usize = 40;

/// Replaces the file at `path` all at once, or leaves it as it was.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_with(path, |file| file.write_all(bytes))
}

pub(super) fn write_with(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    let target = link_target(path)?;
    // A device, a pipe or an open descriptor cannot be replaced, only written to.
    if is_descriptor(&target) || existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return fill(&mut File::options().append(true).open(path)?);
    }
    if existing.as_ref().is_some_and(|metadata| metadata.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, tr!("the file is read-only")));
    }

    let mut temporary = temporary_in(folder_of(&target))?;
    let can_replace = existing.is_none_or(|metadata| copy_owner_and_permissions(temporary.as_file(), &metadata));
    fill(temporary.as_file_mut())?;
    sync(temporary.as_file())?;
    if can_replace {
        return replace(&target, temporary);
    }
    overwrite(&target, temporary)
}

/// Windows cannot replace a file that is open. Virus scanners and backups open files for a moment, so we wait a little.
fn replace(target: &Path, mut finished: NamedTempFile) -> io::Result<()> {
    let mut tries_left = if cfg!(windows) { 100 } else { 0 };
    loop {
        let Err(failure) = finished.persist(target) else { return Ok(()) };
        if tries_left == 0 || failure.error.kind() != ErrorKind::PermissionDenied {
            return Err(failure.error);
        }
        tries_left -= 1;
        finished = failure.file;
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// Follows symbolic links, also to a file that does not exist yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) if !is_descriptor(&path) => path = folder_of(&path).join(target),
            _ => return Ok(path),
        }
    }
    Err(io::Error::other(tr!("its symbolic links form a loop")))
}

/// Whether `path` names a file that is open already, as `/dev/stdout` does.
fn is_descriptor(path: &Path) -> bool {
    let Ok(folder) = fs::canonicalize(folder_of(path)) else { return false };
    folder.ends_with("fd") && (folder.starts_with("/proc") || folder == Path::new("/dev/fd"))
}

/// A new file that is locked for as long as it is being written.
fn temporary_in(folder: &Path) -> io::Result<NamedTempFile> {
    remove_abandoned(folder);
    let mut builder = tempfile::Builder::new();
    builder.prefix(TEMPORARY_PREFIX).rand_bytes(TEMPORARY_LETTERS).suffix(TEMPORARY_SUFFIX);
    // The crate's own error would name the temporary file, which means nothing to anyone.
    let temporary = builder.make_in(folder, |path| File::create_new(path)).map_err(|error| match error.kind() {
        ErrorKind::NotFound => io::Error::new(error.kind(), tr!("its folder does not exist")),
        kind => kind.into(),
    })?;
    // If the file system has no locks, `remove_abandoned` cannot lock this file either, and so leaves it alone.
    let _ = temporary.as_file().lock();
    Ok(temporary)
}

/// Removes the temporary files of writers that were killed.
fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let letters =
            name.to_str().and_then(|name| name.strip_prefix(TEMPORARY_PREFIX)?.strip_suffix(TEMPORARY_SUFFIX));
        let is_temporary = letters.is_some_and(|letters| letters.len() == TEMPORARY_LETTERS);
        if is_temporary && is_abandoned(&entry) {
            // One that cannot be removed does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_abandoned(entry: &fs::DirEntry) -> bool {
    let Ok(metadata) = entry.metadata() else { return false };
    let age = metadata.modified().ok().and_then(|time| time.elapsed().ok()).unwrap_or_default();
    // An empty one may be too new to have been locked.
    let was_locked = metadata.len() > 0 || age > Duration::from_secs(60);
    metadata.is_file() && was_locked && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
}

/// Gives `file` the owner and permissions of `original`. Returns whether it can then take its place.
fn copy_owner_and_permissions(file: &File, original: &Metadata) -> bool {
    #[cfg(unix)]
    let can_replace = {
        use std::os::unix::fs::{MetadataExt, fchown};
        let owner = (original.uid(), original.gid());
        let has_owner = file.metadata().is_ok_and(|metadata| (metadata.uid(), metadata.gid()) == owner);
        original.nlink() <= 1 && (has_owner || fchown(file, Some(owner.0), Some(owner.1)).is_ok())
    };
    #[cfg(not(unix))]
    let can_replace = true;
    // SMB and gvfs mounts refuse this, and give every file the same permissions anyway.
    let _ = file.set_permissions(original.permissions());
    can_replace
}

fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if is_sync_unsupported(&error) => Ok(()),
        outcome => outcome,
    }
}

/// Whether an error from `sync_all` only means that this file system cannot sync.
pub(super) fn is_sync_unsupported(error: &io::Error) -> bool {
    // macOS returns ENOTSUP on an SMB share. Rust 1.95 maps only EOPNOTSUPP to `Unsupported`. The two are the
    // same number on Linux, but not on macOS.
    const APPLE_ENOTSUP: i32 = 45;
    let is_apple_enotsup = cfg!(target_vendor = "apple") && error.raw_os_error() == Some(APPLE_ENOTSUP);
    is_apple_enotsup || matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
}

/// Copies the finished contents into the existing file, because a rename would lose its hard links or its owner.
/// If the copy fails half way, the contents are kept in a file beside it.
fn overwrite(target: &Path, mut finished: NamedTempFile) -> io::Result<()> {
    let mut file = File::options().write(true).open(target)?;
    let mut copy = || {
        finished.rewind()?;
        let length = io::copy(&mut finished, &mut file)?;
        file.set_len(length)?;
        sync(&file)
    };
    let Err(error) = copy() else { return Ok(()) };
    let rescue = target.with_added_extension("new");
    finished.persist_noclobber(&rescue).map_err(|_| error.kind())?;
    let reason =
        tr!("{reason}; the new contents are in {file}", reason = super::reason(&error), file = rescue.display());
    Err(io::Error::new(error.kind(), reason))
}
