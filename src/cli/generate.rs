//! `generate`: mazes from a seed.

use clap::Args;
use rayon::prelude::*;

use super::output::Output;
use super::values::one_of;
use super::{Console, Stop};
use crate::format::{Format, Tally, default_name};
use crate::generate::{Difficulty, Kind, Recipe};
use crate::maze::Size;

#[derive(Args)]
pub struct Generate {
    /// What to make
    #[arg(value_parser = one_of(&Kind::ALL, Kind::name))]
    pub kind: Kind,
    #[command(flatten)]
    pub output: Output,
    /// Width and height in cells, such as 21x15
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Size,
    /// The same seed always gives the same mazes
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// How many mazes; each takes the next seed
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    pub count: u32,
    /// For arrows and no-left-turn
    #[arg(long, default_value = "medium", value_parser = one_of(&Difficulty::ALL, Difficulty::name))]
    pub difficulty: Difficulty,
    /// For the perfect mazes [default: block]
    #[arg(long, value_parser = one_of(&[false, true], |thin| if thin { "thin" } else { "block" }))]
    pub walls: Option<bool>,
    /// The share of inner walls to knock through, from 0 to 1
    #[arg(long, value_name = "SHARE", default_value = "0", value_parser = thousandths)]
    pub loops: u32,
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
    let (format, count) = (args.output.format()?, args.count as usize);
    Tally::check(std::iter::repeat_n(args.size, count)).map_err(Stop::error)?;
    let misfit = match args.kind {
        _ if count > 1 && !format.holds_many() => Some(format!("a {format} file holds one maze, so --count must be 1")),
        Kind::Corn if args.walls == Some(true) => Some("a corn maze has block walls".into()),
        kind if kind.is_puzzle() && (args.loops > 0 || args.walls == Some(false)) => {
            Some(format!("{} takes neither --loops nor block walls", kind.name()))
        }
        _ => None,
    };
    misfit.map_or(Ok(()), |misfit| Err(Stop::error(misfit)))?;
    let recipe = Recipe {
        difficulty: args.difficulty,
        thin_walls: args.walls == Some(true),
        loops: args.loops,
        ..Recipe::new(args.kind, args.size, args.seed)
    };
    let progress = if count == 1 { console.progress.clone() } else { console.progress.part() };
    let mut mazes = Vec::new();
    while mazes.len() < count {
        console.progress.report(mazes.len(), count)?;
        let batch = (mazes.len()..count.min(mazes.len() + (count / 50).max(16))).into_par_iter();
        let made =
            batch.map(|index| Recipe { seed: args.seed.wrapping_add(index as u64), ..recipe }.generate(&progress));
        mazes.append(&mut made.collect::<Result<Vec<_>, _>>().map_err(Stop::error)?);
    }
    if !matches!(format, Format::Ron | Format::Uva816) {
        // These are what they will be read back as, so no warning about names is due.
        mazes.iter_mut().enumerate().for_each(|(index, maze)| maze.set_name(default_name(index)));
    }
    args.output.write(&mazes, console)
}
