//! `solve` and `analyze`: something to print about each maze.

use rayon::prelude::*;

use super::args::{Analyze, Solve, solver_name};
use super::input::Loaded;
use super::{Console, Stop};
use crate::analyze::Analysis;
use crate::format::Subject;
use crate::judge::Judge;
use crate::progress::{Cancelled, Progress};
use crate::solve::{Outcome, Puzzle, Solution, Solver};
use crate::words::{counted, grouped, push_number};

const WARNINGS_SHOWN: usize = 20;
/// Output is handed on in batches of about this many cells, which bounds its memory.
const BATCH_CELLS: usize = 1 << 23;

/// Prints what `report` writes for each maze, in order, using every processor.
fn for_each_maze(
    loaded: &Loaded,
    console: &Console,
    report: impl Fn(Puzzle, &mut Vec<u8>, &Progress) -> Result<Vec<String>, Cancelled> + Sync,
) -> Result<(), Stop> {
    let puzzles = loaded.puzzles()?;
    let progress = if puzzles.len() == 1 { console.progress.clone() } else { console.progress.part() };
    let work = |puzzles: &[Puzzle]| {
        let mut out = Vec::new();
        let warnings =
            puzzles.iter().map(|&puzzle| report(puzzle, &mut out, &progress)).collect::<Result<Vec<_>, _>>()?;
        Ok::<_, Cancelled>((out, warnings))
    };
    let (mut done, mut warned) = (0, 0);
    while done < puzzles.len() {
        console.progress.report(done, puzzles.len())?;
        let mut cells = 0;
        let fitting = puzzles[done..].iter().take_while(|puzzle| {
            let has_room = cells < BATCH_CELLS;
            cells += puzzle.maze.size().cells();
            has_room
        });
        let batch = &puzzles[done..done + fitting.count()];
        let parts: Vec<_> = match batch {
            [_] => vec![work(batch)?],
            _ => batch.par_chunks(batch.len().div_ceil(64)).map(work).collect::<Result<_, _>>()?,
        };
        for (out, warnings) in parts {
            console.print(&out)?;
            for warnings in warnings {
                for warning in warnings {
                    warned += 1;
                    if warned <= WARNINGS_SHOWN {
                        console.warn(&loaded.about(done, Subject::Whole, "warning: ", &warning));
                    }
                }
                done += 1;
            }
        }
    }
    if warned > WARNINGS_SHOWN {
        console.warn(&format!("{}: warning: and {} more like it", loaded.file, grouped(warned - WARNINGS_SHOWN)));
    }
    Ok(())
}

pub fn solve(args: &Solve, console: &Console) -> Result<(), Stop> {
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

pub fn analyze(args: &Analyze, console: &Console) -> Result<(), Stop> {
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
