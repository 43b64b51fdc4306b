//! `convert`: a file's mazes in another format.

use clap::Args;

use super::input::{Costs, Input, Loaded};
use super::output::Output;
use super::{Console, Stop, guard};
use crate::format::{Format, Hints};
use crate::judge::export::Export;

#[derive(Args)]
pub struct Convert {
    #[command(flatten)]
    pub input: Input,
    #[command(flatten)]
    pub output: Output,
}

pub fn run(args: &Convert, console: &Console) -> Result<(), Stop> {
    let format = args.output.format()?;
    let loaded = args.input.load(Costs::Counted, console)?;
    if !format.holds_many() {
        loaded.need_one(&format!("a {format} file"))?;
    }
    let export = args.output.export(loaded.mazes(), &loaded.slides(), console)?;
    let out = &args.output.out;
    if guard::is_same_file(&args.input.file, out) && keeps_everything(args, &loaded, &export) {
        args.output.warn(&export, console);
        return guard::rewrite_input(out, export.bytes());
    }
    if let Some(comment) = loaded.reading.first_comment() {
        console.warn(&comment.in_file(&loaded.file, "warning: "));
    }
    args.output.guard.check(out)?;
    args.output.deliver(&export, console)
}

/// Whether the export could stand in for the file: nothing is left out, replaced, guessed or skipped.
fn keeps_everything(args: &Convert, loaded: &Loaded, export: &Export) -> bool {
    // Other formats are read in many styles, and written in one.
    let has_one_style = loaded.reading.format() == Format::Ron || loaded.judge().is_some();
    has_one_style
        && loaded.mazes().len() == loaded.reading.mazes().len()
        && args.input.options.hints() == Hints::default()
        && loaded.reading.is_whole()
        && loaded.reading.lost_in_rewriting().is_empty()
        && export.not_kept.is_empty()
        && export.losses().is_empty()
        && export.warnings().is_empty()
}
