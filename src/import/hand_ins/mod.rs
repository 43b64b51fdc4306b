//! Finding each student's hand-in in what a school delivers. Nothing here knows of mazes, and nothing is written.
//!
//! A [`Delivery`] is one file, folder or zip file that the teacher named. It is listed first, and split into
//! [`HandIn`]s by the names alone. Each hand-in is then opened by itself, so that one student's enormous files cost
//! nobody else their mark.

mod archive;
mod listing;
mod opening;
#[cfg(test)]
mod tests;
mod writing;

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::sync::Arc;

use listing::{Entry, Source};
use opening::Allowance;
pub use opening::{Contents, HandedFile, Unread};
pub use writing::{Voice, Writing};

use crate::base::progress::{Cancelled, Progress};
use crate::base::words::grouped;
use crate::format::files;

const MOST_HAND_INS: usize = 20_000;

/// Everything that the teacher named with one path.
pub struct Delivery {
    /// The folders that only wrap the class are a part of the name.
    name: String,
    /// If a plain file was named, it is the only entry.
    entries: Vec<Entry>,
    is_plain_file: bool,
    allowance: Allowance,
}

/// One file, folder or zip file directly inside a delivery.
#[derive(Clone)]
pub struct HandIn {
    /// The path by which the teacher can find it, such as `course.zip/Ada`.
    pub name: String,
    /// Whether it is one file, which may be a zip file, and not a folder.
    is_file: bool,
    entries: Vec<Entry>,
    allowance: Allowance,
}

impl Delivery {
    /// Lists what is at `path`. Its hand-ins are called after `name`.
    pub fn read(name: String, path: &Path, progress: &Progress) -> io::Result<Self> {
        if path.is_dir() {
            return Self::of_entries(name, listing::folder(path, progress)?);
        }
        Self::of_file(name, files::read(path)?.into(), files::may_run(path))
    }

    /// As [`Self::read`], for a file that has been read already.
    pub fn of_bytes(name: String, bytes: Arc<[u8]>) -> io::Result<Self> {
        Self::of_file(name, bytes, false)
    }

    fn of_file(name: String, bytes: Arc<[u8]>, may_run: bool) -> io::Result<Self> {
        if let Some(entries) = archive::list(&bytes)? {
            return Self::of_entries(name, entries);
        }
        let entry = Entry { path: vec![files::name(Path::new(&name))], source: Source::Bytes(bytes), may_run };
        Ok(Self { name, entries: vec![entry], is_plain_file: true, allowance: Allowance::default() })
    }

    fn of_entries(name: String, entries: Vec<Entry>) -> io::Result<Self> {
        let name = name.trim_end_matches(['/', '\\']).to_owned();
        let mut delivery = Self { name, entries, is_plain_file: false, allowance: Allowance::default() };
        delivery.skip_wrappers();
        if delivery.groups().len() > MOST_HAND_INS {
            return Err(io::Error::other(format!("it holds more than {} hand-ins", grouped(MOST_HAND_INS))));
        }
        Ok(delivery)
    }

    /// Goes into a folder or a zip file for as long as it is all that there is.
    fn skip_wrappers(&mut self) {
        let mut zip_files = 0;
        while let Some(wrapper) = self.only_name().filter(|name| account(name).is_none()) {
            let inside = match &self.entries[..] {
                [file] if file.path.len() == 1 && zip_files < archive::DEEPEST => {
                    zip_files += 1;
                    let bytes = file.source.read(archive::LARGEST_WRAPPER).ok();
                    bytes.and_then(|bytes| archive::list(&bytes).ok()?).unwrap_or_default()
                }
                entries => entries.iter().filter_map(Entry::within_first_folder).collect(),
            };
            if inside.is_empty() {
                return;
            }
            self.name = format!("{}/{wrapper}", self.name);
            self.entries = inside;
        }
    }

    fn only_name(&self) -> Option<String> {
        let first = &self.entries.first()?.path[0];
        self.entries.iter().all(|entry| entry.path[0] == *first).then(|| first.clone())
    }

    /// The entries by their first name, which sorts them.
    fn groups(&self) -> BTreeMap<&str, Vec<&Entry>> {
        let mut groups: BTreeMap<&str, Vec<&Entry>> = BTreeMap::new();
        for entry in &self.entries {
            groups.entry(&entry.path[0]).or_default().push(entry);
        }
        groups
    }

    /// In the order of their names. There are none in an empty folder.
    pub fn hand_ins(&self) -> Vec<HandIn> {
        if self.is_plain_file {
            return vec![self.as_one_hand_in()];
        }
        let mut hand_ins = Vec::new();
        for (own_name, group) in self.groups() {
            let is_file = matches!(group[..], [entry] if entry.path.len() == 1 && !entry.is_folder());
            let entries = if is_file {
                vec![group[0].clone()]
            } else {
                group.into_iter().filter_map(Entry::within_first_folder).collect()
            };
            let name = format!("{}/{own_name}", self.name);
            hand_ins.push(HandIn { name, is_file, entries, allowance: self.allowance.clone() });
        }
        hand_ins
    }

    /// For a folder that turns out to be the work of one student.
    pub fn as_one_hand_in(&self) -> HandIn {
        HandIn {
            name: self.name.clone(),
            is_file: self.is_plain_file,
            entries: self.entries.clone(),
            allowance: self.allowance.clone(),
        }
    }

    /// Whether a course site has named the hand-ins after its students.
    pub fn has_accounts(&self) -> bool {
        self.entries.iter().any(|entry| account(&entry.path[0]).is_some())
    }

    /// The path of each file, without reading any. The zip files among them are not looked into.
    pub fn file_paths(&self) -> impl Iterator<Item = String> {
        self.entries.iter().filter(|entry| !entry.is_folder()).map(|entry| entry.path.join("/"))
    }
}

/// The student's name and number, in a name that Moodle gave to a hand-in.
fn account(name: &str) -> Option<&str> {
    let own_name = name.rsplit(['/', '\\']).next()?;
    Some(own_name.split_once("_assignsubmission_")?.0)
}

impl HandIn {
    /// Reads its files, and those in its zip files.
    pub fn open(&self, progress: &Progress) -> Result<Contents, Cancelled> {
        opening::open(&self.entries, &self.allowance, progress)
    }

    /// The path by which the teacher can find one of its files.
    pub fn name_of(&self, path_within: &str) -> String {
        if !self.is_file {
            return format!("{}/{path_within}", self.name);
        }
        // The path begins with the file's own name, and goes on only if that is a zip file.
        match path_within.split_once('/') {
            Some((_, within_zip)) => format!("{}/{within_zip}", self.name),
            None => self.name.clone(),
        }
    }
}
