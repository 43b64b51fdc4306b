//! `analyze`: the measures of each maze.

use clap::Args;

use super::batch::for_each_maze;
use super::input::Input;
use super::{Console, Stop};
use crate::analyze::Analysis;
use crate::words::counted;

#[derive(Args)]
pub struct Analyze {
    #[command(flatten)]
    pub input: Input,
    /// Print a line of JSON for each maze
    #[arg(long)]
    pub json: bool,
}

#[derive(serde::Serialize)]
struct Measures<'a> {
    maze: &'a str,
    moves: Option<usize>,
    shortest_routes: u64,
    states: usize,
    traps: usize,
    decisions: usize,
    unreachable_signs: usize,
}

pub fn run(args: &Analyze, console: &Console) -> Result<(), Stop> {
    for_each_maze(&args.input.load(console)?, console, |puzzle, out, progress| {
        let found = Analysis::new(puzzle, false, progress)?;
        let (maze, decisions, traps, unreachable_signs) =
            (puzzle.maze.name(), found.decisions.len(), found.traps, found.unreachable_signs);
        let (moves, states, shortest_routes) = (found.moves(), found.reach.states, found.reach.shortest_routes);
        let line = if args.json {
            serde_json::to_string(&Measures {
                maze,
                moves,
                shortest_routes,
                states,
                traps,
                decisions,
                unreachable_signs,
            })
            .expect("plain data")
        } else {
            let route = moves.map_or_else(
                || "no route".into(),
                |moves| {
                    format!(
                        "{}, {}, {}",
                        counted(moves, "move"),
                        found.routes_in_words(),
                        counted(decisions, "decision")
                    )
                },
            );
            format!(
                "{maze}: {route}, {}, {}, {}",
                counted(states, "state"),
                counted(traps, "trap"),
                counted(unreachable_signs, "unreachable sign")
            )
        };
        out.extend(line.bytes().chain(*b"\n"));
        Ok(Vec::new())
    })
}
