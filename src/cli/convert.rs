//! `convert`: a file's mazes in another format.

use clap::Args;

use super::input::Input;
use super::output::Output;
use super::{Console, Stop};

#[derive(Args)]
pub struct Convert {
    #[command(flatten)]
    pub input: Input,
    #[command(flatten)]
    pub output: Output,
}

pub fn run(args: &Convert, console: &Console) -> Result<(), Stop> {
    let format = args.output.format()?;
    let loaded = args.input.load(console)?;
    if !format.holds_many() {
        loaded.need_one(&format!("a {format} file"))?;
    }
    args.output.write(loaded.mazes(), console)
}
