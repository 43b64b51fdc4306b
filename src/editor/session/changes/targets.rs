//! What each maze is meant to be: the judge that it is for, and the route that it is built around.

use tr::tr;

use super::room::has_room;
use crate::base::progress::{Cancelled, Progress};
use crate::base::shared::Shared;
use crate::base::words::{capitalised, counted};
use crate::editor::session::Results;
use crate::editor::session::chosen_judges::ChosenJudges;
use crate::editor::session::intent::{
    Design, Draw, Effect, Finished, FinishedEdit, Incoming, Intent, OpenMode, Question, Show,
};
use crate::editor::session::outbox::Outbox;
use crate::editor::session::tasks::TaskKind;
use crate::editor::{Document, Editor};
use crate::generate::{self, DesignError, Difficulty, GenerateError, Outline, Recipe, Shift};
use crate::judge::Judge;
use crate::maze::Maze;
use crate::solve::analyze::Analysis;
use crate::solve::{Puzzle, Route, Solver};

pub struct MazeTargets {
    pub judges: ChosenJudges,
    /// It goes up with each request, so that asking again gives another puzzle.
    seed: u64,
}

impl MazeTargets {
    pub fn new(of_file: Option<Judge>) -> Self {
        Self { judges: ChosenJudges::new(of_file), seed: 0 }
    }

    /// The judge that the current maze is meant for, if the user or its file has said so.
    pub fn chosen_judge(&self, document: &Document) -> Option<Judge> {
        self.judges.of(document.current_id())
    }

    pub fn judge(&self, document: &Document) -> Judge {
        self.chosen_judge(document).unwrap_or_else(|| Judge::suiting(document.maze()))
    }

    pub(in crate::editor::session) fn apply(
        &mut self,
        intent: Design,
        editor: &Editor,
        results: &Results,
        out: &mut Outbox,
    ) {
        let maze = editor.maze();
        let area = editor.focus.selection;
        self.seed += 1;
        let seed = self.seed;
        match intent {
            Design::ChooseJudge(judge) => {
                self.judges.choose(editor.document().current_id(), judge);
            }
            Design::Lock(route) => out.then(lock(maze, Some(&route))),
            Design::ToggleLock if maze.locked_route().is_some() => {
                out.then(edit(tr!("Unlock the route"), generate::with_lock(maze, None)));
            }
            Design::ToggleLock => lock_shortest(maze, results, out),
            Design::Build => redesign(tr!("Build around the route"), editor, out, move |maze, progress| {
                let route = generate::route_to_keep(maze, progress)?.ok_or(DesignError::NoRoute)?;
                generate::design_around(maze, &route, Difficulty::Medium, area, seed, progress)
            }),
            Design::Adjust(shift) => {
                let label = if shift == Shift::Harder { tr!("Make it harder") } else { tr!("Make it easier") };
                redesign(label, editor, out, move |maze, progress| {
                    let locked = maze.locked_route().map(|route| &**route);
                    generate::adjust(maze, locked, shift, area, seed, progress)
                });
            }
            Design::AddGenerated { first, recipe, outline, count } => {
                add_generated(first, recipe, outline, count, editor.document(), out);
            }
            Design::UseGenerated(maze) => out.then(edit(tr!("Generate a maze"), Maze::clone(&maze))),
        }
    }
}

fn edit(label: String, maze: Maze) -> Intent {
    Finished::Edit(FinishedEdit { label, maze: Shared::new(maze), rearrangement: None, floating: None }).into()
}

/// Locks `route`, or says how to get one.
fn lock(maze: &Maze, route: Option<&Route>) -> Intent {
    match route {
        Some(route) => edit(tr!("Lock the route"), generate::with_lock(maze, Some(route))),
        None => ask_for_route(maze),
    }
}

fn ask_for_route(maze: &Maze) -> Intent {
    let advice = if generate::is_wall_maze(maze) {
        tr!("First carve a route from the start to the goal")
    } else {
        tr!("First draw a route: with the Signs tool, drag from the start to the goal")
    };
    Effect::Notify(advice).into()
}

fn lock_shortest(maze: &Shared<Maze>, results: &Results, out: &mut Outbox) {
    if let Some(solved) = results.solved(Solver::Shortest, maze) {
        return out.then(lock(maze, solved.solution.route()));
    }
    let maze = maze.clone();
    out.start(TaskKind::Editing, tr!("Lock the route"), move |progress| {
        Ok(lock(&maze, generate::route_to_keep(&maze, progress)?.as_ref()))
    });
}

fn add_generated(
    first: Shared<Maze>,
    recipe: Recipe,
    outline: Outline,
    count: usize,
    document: &Document,
    out: &mut Outbox,
) {
    if !has_room(document.sizes().chain(std::iter::repeat_n(recipe.size, count)), out) {
        return;
    }
    let taken = document.mazes().map(|maze| maze.name());
    let titles: Vec<String> = generate::titles(recipe, outline, taken).take(count).collect();
    out.start(TaskKind::Editing, tr!("Generate a maze"), move |progress| {
        let mut mazes = Vec::new();
        for (index, title) in titles.into_iter().enumerate() {
            progress.report(index, count)?;
            let next = Recipe { seed: recipe.seed.wrapping_add(index as u64), ..recipe };
            let made = if index == 0 {
                Ok(Maze::clone(&first))
            } else {
                next.generate_with_outline(outline, &progress.part())
            };
            let mut maze = match made {
                Ok(maze) => maze,
                Err(GenerateError::Cancelled(cancelled)) => return Err(cancelled),
                Err(error) => {
                    return Ok(Question::notice(tr!("No maze was added"), capitalised(&error.to_string())).into());
                }
            };
            maze.set_name(title);
            mazes.push(maze);
        }
        let added = Finished::Read(Shared::new(Incoming::of_mazes(tr!("Generate"), mazes)), OpenMode::Add);
        // The routes are hidden, since the user may want to solve the new maze first.
        Ok(Intent::All(vec![added.into(), Show::HideRoutes.into()]))
    });
}

/// A line for the status bar about how hard `maze` has become.
fn describe(maze: &Maze, progress: &Progress) -> Result<Option<String>, Cancelled> {
    let Ok(puzzle) = Puzzle::new(maze) else { return Ok(None) };
    let found = Analysis::new(puzzle, false, progress)?;
    let decisions = counted(found.decisions.len(), "decision");
    if let Some(route) = &found.route
        && generate::is_wall_maze(maze)
    {
        let longest = generate::dead_ends(maze, route).iter().map(|dead_end| dead_end.depth).max();
        let moves = counted(longest.unwrap_or(0), "move");
        return Ok(Some(tr!("Now {decisions}, and the longest dead end takes {moves}", decisions, moves)));
    }
    Ok(Some(tr!("Now {decisions} forwards, and {backward} backwards", decisions, backward = found.backward_decisions)))
}

fn redesign(
    label: String,
    editor: &Editor,
    out: &mut Outbox,
    work: impl FnOnce(&Maze, &Progress) -> Result<Maze, DesignError> + Send + 'static,
) {
    let maze = editor.maze().clone();
    out.start(TaskKind::Editing, label.clone(), move |progress| match work(&maze, progress) {
        Ok(maze) => {
            let description = describe(&maze, progress)?;
            let mut outcome = vec![edit(label, maze)];
            outcome.extend(description.map(Intent::notify));
            Ok(Intent::All(outcome))
        }
        Err(DesignError::NoRoute) => Ok(ask_for_route(&maze)),
        Err(DesignError::Cancelled(cancelled)) => Err(cancelled),
        Err(error) => {
            let notice = Question::notice(tr!("The maze was not changed"), capitalised(&error.to_string()));
            match error.cell() {
                Some(cell) => Ok(Intent::All(vec![Draw::PointAt(cell).into(), notice.into()])),
                None => Ok(notice.into()),
            }
        }
    });
}
