//! `solve`: a judge's answer, a summary, or JSON.

use clap::Args;

use super::batch::for_each_maze;
use super::input::Input;
use super::values::{judges, one_of};
use super::{Console, Stop};
use crate::judge::Judge;
use crate::solve::{Outcome, Solution, Solver};
use crate::words::push_number;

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

pub const fn solver_name(solver: Solver) -> &'static str {
    ["shortest", "left", "right"][solver as usize]
}

pub fn run(args: &Solve, console: &Console) -> Result<(), Stop> {
    let loaded = args.input.load(console)?;
    let judge = args.answer.or(Judge::of(loaded.reading.format())).filter(|_| !args.json && args.solver.is_empty());
    let solvers: &[Solver] = match args.solver.as_slice() {
        [] if args.json => &[Solver::Shortest],
        [] => &Solver::ALL,
        chosen => chosen,
    };
    let outcome = for_each_maze(&loaded, console, |puzzle, out, progress| {
        if let Some(judge) = judge {
            return judge.answer(puzzle, out, progress);
        } else if !args.json {
            out.extend(format!("{} ({})\n", puzzle.maze.name(), puzzle.maze.size()).bytes());
        }
        for &solver in solvers {
            let solution = puzzle.solve(solver, progress)?;
            match args.json {
                true => push_json(puzzle.maze.name(), solver, &solution, out),
                false => out.extend(format!("  {}: {}\n", solver.label(), solution.in_words()).bytes()),
            }
        }
        Ok(Vec::new())
    });
    // The process is about to end, and freeing thousands of mazes one by one would only delay it.
    std::mem::forget(loaded);
    outcome
}

fn push_json(name: &str, solver: Solver, solution: &Solution, out: &mut Vec<u8>) {
    let outcome = match solution.outcome() {
        Outcome::Reached => "reached",
        Outcome::NoRoute => "no_route",
        Outcome::Stuck => "stuck",
        Outcome::Loops => "loops",
    };
    let (name, solver) = (serde_json::json!(name), solver_name(solver));
    let cells = serde_json::json!(solution.route().map(|route| route.cell_count()));
    out.extend(
        format!(r#"{{"maze":{name},"solver":"{solver}","outcome":"{outcome}","cells":{cells},"route":["#).bytes(),
    );
    out.reserve(12 * solution.route().map_or(0, |route| route.cell_count()));
    for (index, cell) in solution.route().into_iter().flat_map(|route| route.cells()).enumerate() {
        out.extend(if index == 0 { &b"["[..] } else { b",[" });
        push_number(out, cell.row().into());
        out.push(b',');
        push_number(out, cell.column().into());
        out.push(b']');
    }
    out.extend(b"]}\n");
}
