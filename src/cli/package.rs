//! `package`: a problem package for a judging system.

use std::fs;
use std::path::PathBuf;

use clap::Args;

use super::check::judge_of;
use super::input::Input;
use super::output::deliver;
use super::test::add_mazes;
use super::values::judges;
use super::{Audience, Console, Stop};
use crate::judge::trial::Suite;
use crate::judge::{Judge, package};
use crate::words::counted;

#[derive(Args)]
pub struct Package {
    #[command(flatten)]
    input: Input,
    /// The folder to make; if it is there, it must be empty
    dir: PathBuf,
    /// Whose problem it is [default: the one that FILE is for]
    #[arg(long, value_parser = judges())]
    judge: Option<Judge>,
    /// The seed of the hostile set
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Package, console: &Console) -> Result<(), Stop> {
    let dir = args.dir.display();
    if fs::read_dir(&args.dir).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(Stop::about(dir, "it is not empty, and a package overwrites nothing"));
    }
    let loaded = args.input.load(console)?;
    let mut suite = Suite::new(args.judge.unwrap_or_else(|| judge_of(&loaded)), args.seed);
    add_mazes(&mut suite, &loaded)?;

    let package = package::files(&suite);
    for (name, bytes) in &package {
        let path = args.dir.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&args.dir)).map_err(|error| Stop::unwritten(&args.dir, &error))?;
        deliver(&path, bytes, console)?;
    }
    if let Some(warning) = package::name_warning(&args.dir) {
        console.warn(&format!("{dir}: warning: {warning}"));
    }
    let files = counted(package.len(), "file");
    let mazes = counted(suite.maze_count(), "maze");
    let summary = format!("{dir}: a package for {}, with {files} and {mazes}\n", suite.judge.label());
    console.print(summary.as_bytes(), Audience::People)
}
