//! `package`: a problem package for a judging system.

use std::path::PathBuf;

use clap::Args;

use super::check::judge_of;
use super::input::Input;
use super::output::need_empty;
use super::test::add_mazes;
use super::values::judges;
use super::{Audience, Console, Stop};
use crate::base::words::counted;
use crate::format::files;
use crate::judge::trial::Suite;
use crate::judge::{Judge, package};

#[derive(Args)]
pub struct Package {
    #[command(flatten)]
    input: Input,
    /// The folder to make; if it is there, it must be empty
    dir: PathBuf,
    /// Whose problem it is, by name or as a RON file [default: the one that FILE is for]
    #[arg(long, value_parser = judges())]
    judge: Option<Judge>,
    /// The seed of the hostile set
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Keep the doubtful mazes, which the statement neither allows nor forbids
    #[arg(long)]
    strict: bool,
}

pub fn run(args: &Package, console: &Console) -> Result<(), Stop> {
    let dir = args.dir.display();
    need_empty(&args.dir, "a package")?;
    let loaded = args.input.load_for(args.judge, console)?;
    let mut suite = Suite::new(judge_of(args.judge, &loaded), args.seed);
    add_mazes(&mut suite, &loaded)?;

    suite.is_strict = args.strict;
    let package = package::files(&suite);
    files::write_folder(&args.dir, &package).map_err(|error| Stop::unwritten(&dir, &error))?;
    if !args.strict && loaded.mazes().iter().any(|maze| suite.judge.is_doubtful(maze)) {
        let warning = "the moves that leave the board are doubtful and were left out; --strict keeps them";
        console.warn(&format!("{}: warning: {warning}", loaded.file));
    }
    for warning in package::warnings(suite.judge, &args.dir) {
        console.warn(&format!("{dir}: warning: {warning}"));
    }
    let files = counted(package.len(), "file");
    let mazes = counted(suite.maze_count(), "maze");
    let summary = format!("{dir}: a package for {}, with {files} and {mazes}\n", suite.judge.label());
    console.print(summary.as_bytes(), Audience::People)
}
