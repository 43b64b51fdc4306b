//! `generate`: mazes from a seed, a puzzle around a route, or a judge's hostile set.

use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rayon::prelude::*;

use super::input::{Costs, ReadOptions, is_standard};
use super::output::{Output, need_empty};
use super::values::one_of;
use super::{Console, Stop};
use crate::base::progress::Progress;
use crate::format::files;
use crate::format::{Format, Subject, Tally, default_name};
use crate::generate::{Difficulty, Kind, Recipe, puzzle_around, wall_maze_around};
use crate::judge::trial::Suite;
use crate::judge::{Judge, hostile, package};
use crate::maze::{Maze, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Product {
    Mazes(Kind),
    Tests,
}

#[derive(Args)]
#[command(mut_group("ReadOptions", |group| group.requires("around")))]
pub struct Generate {
    /// What to make; tests is a set of hostile mazes for the judge that --to names
    #[arg(value_name = "KIND", value_parser = products())]
    pub product: Product,
    #[command(flatten)]
    pub output: Output,
    /// Width and height in cells, such as 21x15
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<Size>,
    /// The same seed always gives the same mazes
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// How many mazes; each takes the next seed
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    pub count: u32,
    /// For arrows, no-left-turn and --around
    #[arg(long, default_value = "medium", value_parser = one_of(&Difficulty::ALL, Difficulty::name))]
    pub difficulty: Difficulty,
    /// For arrows and backtracker: take the size, the ends and the shortest route from the maze in this file
    #[arg(long, value_name = "FILE")]
    pub around: Option<PathBuf>,
    /// For the perfect mazes [default: block]
    #[arg(long = "walls", value_name = "WALLS", value_parser = one_of(&[false, true], |thin| if thin { "thin" } else { "block" }))]
    pub thin_walls: Option<bool>,
    /// The share of inner walls to knock through, from 0 to 1 [default: 0, but 0.3 with --add-costs]
    #[arg(long, value_name = "SHARE", value_parser = thousandths)]
    pub loops: Option<u32>,
    /// Give a wall maze patches of cells that cost more, for Dijkstra's algorithm and A*
    #[arg(long)]
    pub add_costs: bool,
    #[command(flatten)]
    pub reading: ReadOptions,
}

fn products() -> impl TypedValueParser<Value = Product> {
    let names = Kind::ALL.map(Kind::name).into_iter().chain(["tests"]);
    PossibleValuesParser::new(names)
        .map(|name| Kind::ALL.into_iter().find(|kind| kind.name() == name).map_or(Product::Tests, Product::Mazes))
}

fn size(text: &str) -> Result<Size, String> {
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    let (width, height) = sides.ok_or("expected a width and a height, such as 21x15")?;
    Size::new(width, height).map_err(|error| error.to_string())
}

fn thousandths(text: &str) -> Result<u32, &'static str> {
    let share = text.parse::<f64>().ok().filter(|share| (0.0..=1.0).contains(share));
    share.map(|share| (share * 1000.0).round() as u32).ok_or("expected a share from 0 to 1, such as 0.1")
}

pub fn run(args: &Generate, console: &Console) -> Result<(), Stop> {
    let Product::Mazes(kind) = args.product else {
        return args.write_hostile_set(console);
    };
    let format = args.output.format()?;
    if let Some(conflict) = args.conflict(kind, format) {
        return Err(Stop::error(conflict));
    }
    let mut mazes = match &args.around {
        Some(path) => args.puzzles_around(kind, path, console)?,
        None => args.mazes(kind, console)?,
    };
    if !format.holds().names {
        // Use the names that the mazes get when they are read back, so that the export does not warn about names.
        for (index, maze) in mazes.iter_mut().enumerate() {
            maze.set_name(default_name(index));
        }
    }
    args.output.write(&mazes, console)
}

impl Generate {
    fn has_loops(&self) -> bool {
        self.loops.is_some_and(|loops| loops > 0)
    }

    /// Why the flags do not go together.
    fn conflict(&self, kind: Kind, format: Format) -> Option<String> {
        let name = kind.name();
        if self.count > 1 && !format.holds_many() {
            return Some(format!("a {format} file holds one maze, so --count must be 1"));
        }
        if kind == Kind::Corn && self.thin_walls == Some(true) {
            return Some("a corn maze has block walls".into());
        }
        if kind.is_puzzle() && (self.has_loops() || self.thin_walls == Some(false)) {
            return Some(format!("{name} takes neither --loops nor block walls"));
        }
        if self.around.is_some() && !matches!(kind, Kind::Arrows | Kind::Backtracker) {
            return Some(format!("--around is for arrows and backtracker, not for {name}"));
        }
        if self.around.is_some() && self.has_loops() {
            return Some("--around takes no --loops".into());
        }
        if self.add_costs && (kind.is_puzzle() || self.around.is_some()) {
            return Some("--add-costs is for wall mazes, and not for puzzles or --around".into());
        }
        None
    }

    fn write_hostile_set(&self, console: &Console) -> Result<(), Stop> {
        let judge = self.output.to.and_then(Judge::of);
        let judge = judge.ok_or_else(|| {
            Stop::error("say which judge the tests are for: --to uva816, --to poj3083 or a described problem")
        })?;
        let flags = [
            ("--size", self.size.is_some()),
            ("--count", self.count > 1),
            ("--around", self.around.is_some()),
            ("--walls", self.thin_walls.is_some()),
            ("--loops", self.has_loops()),
            ("--add-costs", self.add_costs),
        ];
        match flags.into_iter().find(|&(_, is_given)| is_given) {
            Some((flag, _)) => {
                Err(Stop::error(format!("tests takes no {flag}: the set covers the judge's whole range")))
            }
            None if judge.format().holds_many() => self.output.write(&hostile::mazes(judge, self.seed), console),
            None => self.write_test_files(judge),
        }
    }

    /// Where a run takes one maze, OUT is a folder with an input and an answer for each.
    fn write_test_files(&self, judge: Judge) -> Result<(), Stop> {
        let folder = &self.output.out;
        if is_standard(folder) {
            return Err(Stop::error(format!("{} takes one maze a run, so OUT must be a folder", judge.label())));
        }
        need_empty(folder, "a set of tests")?;
        let tests = package::test_files(&Suite::new(judge, self.seed));
        files::write_folder(folder, &tests).map_err(|error| Stop::unwritten(folder.display(), &error))
    }

    fn mazes(&self, kind: Kind, console: &Console) -> Result<Vec<Maze>, Stop> {
        let size = self.size.ok_or_else(|| {
            let usual = kind.usual_size();
            Stop::error(format!("say how large with --size, such as --size {}x{}", usual.width(), usual.height()))
        })?;
        let recipe = Recipe {
            difficulty: self.difficulty,
            thin_walls: self.thin_walls == Some(true),
            loops: self.loops.unwrap_or(if self.add_costs { Recipe::LOOPS_FOR_COSTS } else { 0 }),
            costs: self.add_costs,
            ..Recipe::new(kind, size, self.seed)
        };
        self.for_each_seed(size, console, |seed, progress| {
            Recipe { seed, ..recipe }.generate(progress).map_err(Stop::error)
        })
    }

    fn puzzles_around(&self, kind: Kind, path: &Path, console: &Console) -> Result<Vec<Maze>, Stop> {
        let loaded = self.reading.load(path, Costs::Ignored, console)?;
        loaded.need_one("a puzzle")?;
        let source = loaded.puzzles()?[0];
        let refusal = |reason: String| Stop::Error(loaded.about(0, Subject::Whole, "", &reason));
        let size = source.maze.size();
        if let Some(asked) = self.size
            && asked != size
        {
            return Err(refusal(format!("it is {size}, not {asked}: leave out --size")));
        }
        self.for_each_seed(size, console, |seed, progress| {
            let built = match kind {
                Kind::Arrows => puzzle_around(source, self.difficulty, seed, progress),
                _ => wall_maze_around(source, self.thin_walls, self.difficulty, seed, progress),
            };
            built.map_err(|error| refusal(error.to_string()))
        })
    }

    /// Makes `--count` mazes in parallel, in batches so that the progress bar moves.
    fn for_each_seed(
        &self,
        size: Size,
        console: &Console,
        make: impl Fn(u64, &Progress) -> Result<Maze, Stop> + Sync,
    ) -> Result<Vec<Maze>, Stop> {
        // This may take long, so a refusal comes first.
        self.output.guard.check(&self.output.out)?;
        let count = self.count as usize;
        Tally::check(std::iter::repeat_n(size, count)).map_err(Stop::error)?;
        let progress = if count == 1 { console.progress.clone() } else { console.progress.part() };
        let batch_size = (count / 50).max(16);
        let mut mazes = Vec::new();
        while mazes.len() < count {
            console.progress.report(mazes.len(), count)?;
            let batch = (mazes.len()..count.min(mazes.len() + batch_size)).into_par_iter();
            let made = batch.map(|index| make(self.seed.wrapping_add(index as u64), &progress));
            mazes.append(&mut made.collect::<Result<_, _>>()?);
        }
        Ok(mazes)
    }
}
