//! Writing what a command has made.

use std::path::{Path, PathBuf};

use clap::Args;

use super::input::is_standard;
use super::values::one_of;
use super::{Console, Stop};
use crate::format::Format;
use crate::maze::Maze;
use crate::{files, judge};

#[derive(Args)]
pub struct Output {
    /// The file to write
    pub out: PathBuf,
    /// Its format; may be left out when OUT ends in .ron or .png
    #[arg(long, value_name = "FORMAT", value_parser = one_of(&Format::ALL, Format::name))]
    pub to: Option<Format>,
    /// Write it even if the format loses walls, signs, goals or answers
    #[arg(long)]
    pub allow_loss: bool,
}

pub fn deliver(path: &Path, bytes: &[u8], console: &Console) -> Result<(), Stop> {
    if is_standard(path) {
        return console.print(bytes);
    }
    files::write(path, bytes).map_err(|error| match error.kind() {
        std::io::ErrorKind::BrokenPipe => Stop::ClosedPipe,
        _ => Stop::Error(format!("{}: cannot write it: {}", path.display(), files::reason(&error))),
    })
}

impl Output {
    pub fn format(&self) -> Result<Format, Stop> {
        let by_name = || {
            [Format::Ron, Format::Png]
                .into_iter()
                .find(|format| self.out.extension().is_some_and(|end| end.eq_ignore_ascii_case(format.name())))
        };
        self.to.or_else(by_name).ok_or_else(|| {
            Stop::error("say which format to write with --to: ron, uva816, poj3083, grid, micromouse or png")
        })
    }

    pub fn write(&self, mazes: &[Maze], console: &Console) -> Result<(), Stop> {
        let (format, file) = (self.format()?, self.out.display());
        let export =
            judge::export(mazes, format, &console.progress).map_err(|error| Stop::Error(format!("{file}: {error}")))?;
        export.losses().iter().for_each(|loss| console.warn(&format!("{file}: loss: {loss}")));
        if !export.losses().is_empty() && !self.allow_loss {
            return Err(Stop::Error(format!("{file}: not written; pass --allow-loss to accept these losses")));
        }
        export.warnings().iter().for_each(|warning| console.warn(&format!("{file}: warning: {warning}")));
        export
            .refusals
            .iter()
            .for_each(|refusal| console.warn(&format!("{file}: warning: a judge would refuse {refusal}")));
        deliver(&self.out, export.bytes(), console)
    }
}
