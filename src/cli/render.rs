//! `render`: a figure.

use std::path::PathBuf;

use clap::Args;

use super::input::{Input, is_standard};
use super::output::deliver;
use super::solve::solver_name;
use super::values::one_of;
use super::{Console, Stop};
use crate::figure::{self, Figure, Medium};
use crate::maze::Maze;
use crate::shared::Shared;
use crate::solve::Solver;
use crate::solve::recording::{Algorithm, Recording};

#[derive(Args)]
pub struct Render {
    #[command(flatten)]
    pub input: Input,
    /// The figure to write; - is SVG
    pub out: PathBuf,
    /// Draw this solver's route; may be repeated [default: shortest]
    #[arg(long, value_parser = one_of(&Solver::ALL, solver_name))]
    pub solver: Vec<Solver>,
    /// Draw the puzzle alone
    #[arg(long, conflicts_with = "solver")]
    pub no_route: bool,
    /// The run that a GIF shows [default: that of the solver]
    #[arg(long, value_parser = one_of(&Algorithm::ALL, Algorithm::name))]
    pub algorithm: Option<Algorithm>,
}

pub fn run(args: &Render, console: &Console) -> Result<(), Stop> {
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
