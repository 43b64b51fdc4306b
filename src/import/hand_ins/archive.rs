//! Listing a zip file.

use std::io::{self, Cursor};
use std::sync::Arc;

use zip::ZipArchive;

use super::listing::{Entry, MOST_ENTRIES, Source, is_litter, too_many_entries};
use crate::format::{self, MAX_BYTES};

/// How many zip files may stand one inside the other.
pub const DEEPEST: usize = 3;
/// A zip file that wraps the class may be as large as one that is named.
pub const LARGEST_WRAPPER: u64 = MAX_BYTES;

/// Copies share the bytes and the table of names.
pub type Archive = ZipArchive<Cursor<Arc<[u8]>>>;

/// The entries, or nothing if `bytes` are not a zip file.
pub fn list(bytes: &Arc<[u8]>) -> io::Result<Option<Vec<Entry>>> {
    if !infer::archive::is_zip(bytes) {
        return Ok(None);
    }
    let archive = ZipArchive::new(Cursor::new(Arc::clone(bytes)))
        .map_err(|_| io::Error::other("it is a zip file that is damaged or cut short"))?;
    if is_document(&archive) {
        return Ok(None);
    }
    if archive.len() > MOST_ENTRIES {
        return Err(too_many_entries());
    }
    // Only the last of such files can be read, and the others may be other students' work.
    if archive.has_duplicate_names() {
        return Err(io::Error::other("it holds two files with the same name: unpack it, and keep both"));
    }
    let mut entries = Vec::new();
    for (index, name) in names(&archive).into_iter().enumerate() {
        let about = archive.by_index_data(index)?;
        let path: Vec<String> = name.split(['/', '\\']).filter(|part| is_name(part)).map(str::to_owned).collect();
        if path.is_empty() || path.iter().any(|part| is_litter(part)) {
            continue;
        }
        let source = if about.enclosed_name().is_none() {
            Source::Refused("its name leads out of the zip file")
        } else if about.is_dir() {
            Source::Folder
        } else if about.is_symlink() {
            Source::Refused("it is a link, and not a file")
        } else if about.encrypted() {
            Source::Refused("it needs a password")
        } else {
            Source::Zipped(archive.clone(), index)
        };
        let may_run = about.unix_mode().is_some_and(|mode| mode & 0o111 != 0);
        entries.push(Entry { path, source, may_run });
    }
    entries.sort_by(|one, other| one.path.cmp(&other.path));
    Ok(Some(entries))
}

fn is_name(part: &str) -> bool {
    !matches!(part, "" | "." | "..")
}

/// Office documents and Java's libraries are zip files too, but each is one thing to its owner.
fn is_document(archive: &Archive) -> bool {
    ["[Content_Types].xml", "mimetype", "META-INF/MANIFEST.MF"]
        .iter()
        .any(|name| archive.index_for_name(name).is_some())
}

/// Windows writes names in the encoding of its language. They are decoded together, since one is too short to tell.
fn names(archive: &Archive) -> Vec<String> {
    let legacy: Vec<&[u8]> = archive.file_names_raw().filter(|name| str::from_utf8(name).is_err()).collect();
    const BETWEEN: &str = "<|>";
    let legacy = legacy.join(BETWEEN.as_bytes());
    if !legacy.is_empty() && format::decode::guess_encoding(&legacy) == encoding_rs::WINDOWS_1252 {
        // For a western language it uses the code page of DOS. That is the zip format's own, so the crate knows it.
        return archive.file_names().map(|name| name.unwrap_or_default().into_owned()).collect();
    }
    let decoded = format::editable_text(&legacy).unwrap_or_default();
    let mut decoded = decoded.split(BETWEEN);
    let name = |raw| match str::from_utf8(raw) {
        Ok(name) => name.to_owned(),
        Err(_) => decoded.next().map_or_else(|| String::from_utf8_lossy(raw).into_owned(), str::to_owned),
    };
    archive.file_names_raw().map(name).collect()
}
