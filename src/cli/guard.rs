//! How a command writes a file that may exist already, so that none replaces what it should not.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use clap::Args;
use same_file::Handle;

use super::input::is_standard;
use super::{Audience, Console, Stop};
use crate::format::files;

/// The files that this command has read. It is global because descriptions are read while the arguments are parsed.
/// Only paths are kept, because Windows cannot replace a file that is still open.
static FILES_READ: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// From now on, the command will not replace this file.
pub fn note_read(path: &Path) {
    FILES_READ.lock().unwrap_or_else(PoisonError::into_inner).push(path.to_owned());
}

fn was_read(out: &Path) -> bool {
    FILES_READ.lock().unwrap_or_else(PoisonError::into_inner).iter().any(|input| is_same_file(input, out))
}

/// Whether writing to `out` would replace `input`, under any of its names.
pub fn is_same_file(input: &Path, out: &Path) -> bool {
    let input = if is_standard(input) { Handle::stdin().ok() } else { identity(input) };
    !is_standard(out) && input.is_some() && identity(out) == input
}

/// Identifies a regular file. Other kinds cannot be overwritten, and opening a pipe would wait for a writer.
fn identity(path: &Path) -> Option<Handle> {
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}

#[derive(Args)]
pub struct Guard {
    /// Replace a RON file that is already there, unless this command reads it
    #[arg(long)]
    force: bool,
}

impl Guard {
    /// Refuses a file that must not be replaced. [`Self::write`] does so too, so this is for saying it early.
    pub fn check(&self, out: &Path) -> Result<(), Stop> {
        if is_standard(out) {
            return Ok(());
        }
        let objection = if was_read(out) {
            "it is an input file, and what it holds would be lost; choose another name"
        } else if !self.force && files::is_ron_file(out) {
            "a RON file of that name is already there; choose another name, or give --force to replace it"
        } else {
            return Ok(());
        };
        Err(Stop::about(out.display(), format!("not written: {objection}")))
    }

    pub fn write(&self, out: &Path, bytes: &[u8], console: &Console) -> Result<(), Stop> {
        if is_standard(out) {
            return console.print(bytes, Audience::Programs);
        }
        self.check(out)?;
        replace(out, bytes)
    }
}

/// The one exception: `convert` may replace its input with `bytes` that hold all that it held.
pub fn rewrite_input(input: &Path, bytes: &[u8]) -> Result<(), Stop> {
    replace(input, bytes)
}

fn replace(path: &Path, bytes: &[u8]) -> Result<(), Stop> {
    files::write(path, bytes).map_err(|error| match error.kind() {
        std::io::ErrorKind::BrokenPipe => Stop::ClosedPipe,
        _ => Stop::unwritten(path.display(), &error),
    })
}
