//! `convert`, `generate` and `render`: the commands that write a file.

use std::path::Path;

use rayon::prelude::*;

use super::args::{Convert, Generate, Output, Render};
use super::input::is_standard;
use super::{Console, Stop};
use crate::figure::{self, Figure, Medium};
use crate::files;
use crate::format::{Format, Tally, default_name};
use crate::generate::{Kind, Recipe};
use crate::judge;
use crate::maze::Maze;
use crate::shared::Shared;
use crate::solve::Solver;
use crate::solve::recording::{Algorithm, Recording};

fn deliver(path: &Path, bytes: &[u8], console: &Console) -> Result<(), Stop> {
    if is_standard(path) {
        return console.print(bytes);
    }
    files::write(path, bytes).map_err(|error| match error.kind() {
        std::io::ErrorKind::BrokenPipe => Stop::ClosedPipe,
        _ => Stop::Error(format!("{}: cannot write it: {}", path.display(), files::reason(&error))),
    })
}

impl Output {
    fn format(&self) -> Result<Format, Stop> {
        let by_name = || {
            [Format::Ron, Format::Png]
                .into_iter()
                .find(|format| self.out.extension().is_some_and(|end| end.eq_ignore_ascii_case(format.name())))
        };
        self.to.or_else(by_name).ok_or_else(|| {
            Stop::error("say which format to write with --to: ron, uva816, poj3083, grid, micromouse or png")
        })
    }

    fn write(&self, mazes: &[Maze], console: &Console) -> Result<(), Stop> {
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

pub fn convert(args: &Convert, console: &Console) -> Result<(), Stop> {
    let format = args.output.format()?;
    let loaded = args.input.load(console)?;
    if !format.holds_many() {
        loaded.need_one(&format!("a {format} file"))?;
    }
    args.output.write(loaded.mazes(), console)
}

pub fn generate(args: &Generate, console: &Console) -> Result<(), Stop> {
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

pub fn render(args: &Render, console: &Console) -> Result<(), Stop> {
    let medium = if is_standard(&args.out) { Some(Medium::Svg) } else { Medium::of(&args.out) };
    let medium = medium.ok_or_else(|| {
        Stop::Error(format!("{}: a figure's name ends in .svg, .png, .pdf or .gif", args.out.display()))
    })?;
    let (loaded, progress) = (args.input.load(console)?, &console.progress);
    let solvers: &[Solver] = match args.solver.as_slice() {
        [] if !args.no_route => &[Solver::Shortest],
        chosen => chosen,
    };
    if medium != Medium::Pdf {
        loaded.need_one("a picture")?;
    }
    let mazes: Vec<Shared<Maze>> = loaded.mazes().iter().cloned().map(Shared::new).collect();
    let order = args.input.turn_order;
    let bytes = match (medium, mazes.as_slice()) {
        (Medium::Gif, [maze]) => {
            let of_solver = Algorithm::ALL.into_iter().find(|algorithm| Some(&algorithm.solver()) == solvers.first());
            let run = Recording::new(
                loaded.puzzles()?[0],
                args.algorithm.or(of_solver).unwrap_or(Algorithm::BreadthFirst),
                progress,
            )?;
            figure::animation(&Figure::solved(maze.clone(), &[], order, progress)?.scene, &Shared::new(run), progress)
        }
        (_, [maze]) => Figure::solved(maze.clone(), solvers, order, progress)?.still(medium),
        _ => figure::booklet(&mazes, solvers, order, progress),
    };
    deliver(&args.out, &bytes.map_err(Stop::error)?, console)
}
