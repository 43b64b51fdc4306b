//! The command line's grammar. Its comments are the help text and the man page.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use crate::format::Format;
use crate::generate::{Difficulty, Kind};
use crate::judge::Judge;
use crate::maze::Size;
use crate::solve::recording::Algorithm;
use crate::solve::{Solver, TurnOrder};

/// A maze editor and solver for Abbott's Revenge (UVa 816) and Children of the Candy Corn (POJ 3083)
#[derive(Parser)]
#[command(name = "turnwise", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "A FILE, OUT or ANSWER of - is standard input or output.\n\
    Exit status: 0 done, 1 a negative verdict of validate or check, 2 an error.")]
pub struct Arguments {
    /// Open this file in the editor
    pub file: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print a judge file's answer, or a summary of any other
    Solve(Solve),
    /// Write a file's mazes in another format
    Convert(Convert),
    /// List what a judge would refuse, and what had to be repaired
    Validate(Validate),
    /// Draw a figure: .svg, .png, .pdf, or .gif for the search
    Render(Render),
    /// Measure each maze as a puzzle
    Analyze(Analyze),
    /// Make mazes from a seed
    Generate(Generate),
    /// Judge a program's output; with none, list the usual mistakes that the file would catch
    Check(Check),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Write the man pages into a folder
    #[command(hide = true)]
    Man { folder: PathBuf },
}

#[derive(Args)]
pub struct Input {
    /// The maze file
    pub file: PathBuf,
    /// Read it as this format, whatever it looks like
    #[arg(long, value_name = "FORMAT", value_parser = one_of(&Format::ALL, Format::name))]
    pub from: Option<Format>,
    /// Take one maze: its position from 1, or its name
    #[arg(long)]
    pub maze: Option<String>,
    /// Which of equally short routes wins: F, R and L in the order tried
    #[arg(long, value_name = "ORDER", default_value = "FRL")]
    pub turn_order: TurnOrder,
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub input: Input,
    /// Print this judge's layout
    #[arg(long, value_name = "JUDGE", value_parser = judges(), conflicts_with_all = ["json", "solver"])]
    pub answer: Option<Judge>,
    /// Print a line of JSON for each maze and solver
    #[arg(long)]
    pub json: bool,
    /// Run this solver; may be repeated
    #[arg(long, value_parser = one_of(&Solver::ALL, solver_name))]
    pub solver: Vec<Solver>,
}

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

#[derive(Args)]
pub struct Convert {
    #[command(flatten)]
    pub input: Input,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct Validate {
    #[command(flatten)]
    pub input: Input,
    /// Hold it to this judge's limits, and not to those of its own format
    #[arg(long, value_parser = judges())]
    pub judge: Option<Judge>,
}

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
    #[arg(long, value_parser = one_of(&Algorithm::ALL, algorithm_name))]
    pub algorithm: Option<Algorithm>,
}

#[derive(Args)]
pub struct Analyze {
    #[command(flatten)]
    pub input: Input,
    /// Print a line of JSON for each maze
    #[arg(long)]
    pub json: bool,
}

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

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    pub input: Input,
    /// The output to judge
    pub answer: Option<PathBuf>,
}

pub const fn solver_name(solver: Solver) -> &'static str {
    ["shortest", "left", "right"][solver as usize]
}

const fn algorithm_name(algorithm: Algorithm) -> &'static str {
    ["bfs", "dfs", "astar", "cells-only", "left", "right"][algorithm as usize]
}

fn one_of<T: Copy + Send + Sync + 'static>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let named =
        move |chosen: String| values.iter().copied().find(|&value| name(value) == chosen).ok_or("no such value");
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).try_map(named)
}

fn judges() -> impl TypedValueParser<Value = Judge> {
    one_of(&Judge::ALL, |judge| judge.format().name())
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
