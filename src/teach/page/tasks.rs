//! Mazes to walk or to search, as a picture and a graph each.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::{Value, json};
use tr::tr;

use super::pictures::{Library, Picture, pieces_of_scene, view_of};
use super::{Mode, check_size};
use crate::base::progress::Progress;
use crate::base::shared::Shared;
use crate::base::words::{clipped, counted, one_line};
use crate::maze::{Heading, Maze, Position, Spot};
use crate::render::draw::{Mark, Theme, View, has_roads, state_spot};
use crate::render::output::FigureError;
use crate::render::show::{Annotation, Figure, Findings, OnShow};
use crate::solve::facing;
use crate::teach::exercise::{Graph, MoveOrder, Problem, Task};
use crate::teach::homework::MOST_TASKS;

#[derive(Serialize)]
pub struct Tasks {
    tasks: Vec<TaskData>,
    mode: &'static str,
    order: String,
    each: Option<usize>,
}

#[derive(Serialize)]
struct TaskData {
    /// The fields whose size does not grow with the maze.
    #[serde(flatten)]
    about: Value,
    picture: Picture,
    states: Vec<StateData>,
}

#[derive(Serialize)]
struct StateData {
    name: String,
    centre: [i32; 2],
    at: [i32; 2],
    code: u32,
    moves: Vec<MoveData>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<u64>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum MoveData {
    Illegal {
        why: usize,
    },
    Legal {
        to: usize,
        cost: u64,
    },
    /// It is legal, but wrong in this exercise.
    Wrong {
        to: usize,
        cost: u64,
        why: usize,
    },
}

pub fn all(
    mazes: &[Shared<Maze>],
    mode: Mode,
    goal_letter: char,
    library: &mut Library,
    progress: &Progress,
) -> Result<Tasks, FigureError> {
    let (name, tasks, order, each) = match mode {
        Mode::Puzzles => ("puzzles", &[Task::Route][..], MoveOrder::default(), None),
        Mode::Practice { exercise, order } => ("practice", exercise.tasks(), order, None),
        Mode::Homework { exercise, order, each } => ("homework", exercise.tasks(), order, Some(each)),
    };
    if tasks.is_empty() {
        return Err(FigureError::Refused(tr!("writing distances is an exercise for paper, not for a page")));
    }
    if let Some(each) = each {
        let most = mazes.len().min(MOST_TASKS / tasks.len());
        if !(1..=most).contains(&each) {
            return Err(FigureError::Refused(tr!("each student can get from 1 to {most} of these mazes", most)));
        }
    }
    for maze in mazes {
        check_size(maze.name(), maze.size())?;
    }
    if each.is_some() {
        check_all_differ(mazes)?;
    }
    let mut all = Vec::new();
    for (index, maze) in mazes.iter().enumerate() {
        progress.report(index, mazes.len())?;
        let refusal = |reason: String| FigureError::Refused(format!("{}: {reason}", one_line(maze.name(), 60)));
        for &task in tasks {
            let problem = Problem::new(maze, task, Some(order)).map_err(|lack| refusal(lack.to_string()))?;
            if mode != Mode::Puzzles && problem.costs_to_goal.first() == Some(&None) {
                return Err(refusal(tr!("it has no route to find")));
            }
            let mut data = task_data(&problem, mode, order, goal_letter, library);
            data.about["fingerprint"] = json!(maze.fingerprint());
            library.reserve(super::json(&data).len())?;
            all.push(data);
        }
    }
    Ok(Tasks { tasks: all, mode: name, order: order.to_string(), each })
}

/// A homework code names a maze by its fingerprint, so it could not tell two equal mazes apart.
fn check_all_differ(mazes: &[Shared<Maze>]) -> Result<(), FigureError> {
    let mut names = HashMap::new();
    for maze in mazes {
        let name = one_line(maze.name(), 60);
        if let Some(other) = names.insert(maze.fingerprint(), name.clone()) {
            return Err(FigureError::Refused(tr!("{name} is the same maze as {other}: leave one out", name, other)));
        }
    }
    Ok(())
}

fn task_data(problem: &Problem, mode: Mode, order: MoveOrder, goal_letter: char, library: &mut Library) -> TaskData {
    let Problem { maze, task, graph, .. } = problem;
    let mut boxes = Annotation::default();
    // With boxes for the student's numbers, the costs move to the corners of their cells, where they stay in sight.
    if maze.has_cell_costs() && !task.is_walk() && !graph.by_lanes {
        let between_the_ends = graph.states[1..].iter().filter(|state| !state.is_goal);
        boxes.marks.extend(between_the_ends.map(|state| Mark::Number(state.position, None)));
    }
    let findings = Findings { annotations: vec![boxes], ..Findings::default() };
    let figure = Figure::new(maze, &OnShow { goal_letter, ..OnShow::default() }, findings, Theme::LIGHT);
    let view = view_of(&figure);
    let picture = library.still(view.width, view.height, &pieces_of_scene(figure.scene(), view));

    let is_in_quarters = graph.by_lanes && !task.is_walk();
    let radius = match (has_roads(maze), is_in_quarters) {
        (true, _) => 0.125,
        (false, true) => 0.2,
        (false, false) => 0.32,
    };
    let instructions = [task.instructions(maze.has_costs(), goal_letter)].into_iter().chain(task.ties_on_a_page(order));
    let numbering = Numbering::new(graph);
    let mut about = json!({
        "title": one_line(&task.title(maze), 200),
        // A note may give the answer away.
        "note": if mode == Mode::Puzzles { clipped(maze.note(), 2000) } else { String::new() },
        "instructions": instructions.collect::<Vec<_>>().join(" "),
        "details": problem.details(goal_letter),
        "rules": figure.rules,
        "task": *task as u8,
        "isWalk": task.is_walk(),
        "isHand": task.hand().is_some(),
        "isStreets": has_roads(maze),
        "mayReturn": maze.has_turn_rules() || task.hand().is_some(),
        "hasForcedMove": maze.start_heading().is_some(),
        "facing": facing(maze, graph.states[0].position) as u8,
        "cell": view.scale,
        "radius": radius * view.scale,
    });
    if !matches!(mode, Mode::Homework { .. }) {
        let renumbered = |states: &Vec<usize>| states.iter().map(|&state| numbering.numbers[state]).collect::<Vec<_>>();
        about["answers"] = json!({
            "keys": match task {
                Task::BreadthFirst => "oldest",
                Task::DepthFirst | Task::DepthFirstStack => "newest",
                _ => "cost",
            },
            "reasons": problem.search_reasons(),
            "best": problem.costs_to_goal.first(),
            "countsCosts": maze.has_costs(),
            "onlyAnswer": problem.only_answer.as_ref().map(renumbered),
        });
    }
    TaskData { about, picture, states: states(problem, &numbering, mode, view, library) }
}

/// The page numbers the start first, and then the other states in reading order. The graph's own order would be the
/// answer to a search.
struct Numbering {
    /// The graph's states, in the order of the page.
    states: Vec<usize>,
    /// For each of the graph's states, its number on the page.
    numbers: Vec<usize>,
}

impl Numbering {
    fn new(graph: &Graph) -> Self {
        let mut states: Vec<usize> = (0..graph.states.len()).collect();
        states[1..].sort_by_key(|&state| {
            let position = graph.states[state].position;
            (position.cell().row(), position.cell().column(), position.heading())
        });
        let mut numbers = vec![0; states.len()];
        for (number, &state) in states.iter().enumerate() {
            numbers[state] = number;
        }
        Self { states, numbers }
    }
}

fn states(problem: &Problem, numbering: &Numbering, mode: Mode, view: View, library: &mut Library) -> Vec<StateData> {
    let graph = &problem.graph;
    let numbers = &numbering.numbers;
    let has_answers = !matches!(mode, Mode::Homework { .. });
    let explains_moves = matches!(mode, Mode::Practice { .. }) && problem.task.is_walk();
    let mut states = Vec::new();
    for &index in &numbering.states {
        let state = &graph.states[index];
        let mut moves = Vec::new();
        for (way, outcome) in Heading::ALL.into_iter().zip(&state.moves) {
            moves.push(match outcome {
                Err(blocked) => MoveData::Illegal { why: library.add(tr!("Not {way}: {blocked}", way, blocked)) },
                Ok(edge) if explains_moves && let Some(objection) = problem.objection_to_move(index, way) => {
                    MoveData::Wrong { to: numbers[edge.to], cost: edge.cost, why: library.add(objection) }
                }
                Ok(edge) => MoveData::Legal { to: numbers[edge.to], cost: edge.cost },
            });
        }
        let point = |spot| {
            let point = view.point(spot);
            [point.x.round() as i32, point.y.round() as i32]
        };
        let mut data = StateData {
            name: graph.name(index),
            centre: point(Spot::centre(state.position.cell())),
            at: point(spot_of(problem, state.position)),
            code: problem.state_code(index),
            moves,
            hint: None,
            estimate: None,
        };
        if has_answers && problem.task.is_walk() {
            data.hint = Some(library.add(hint(problem, index)));
        } else if has_answers {
            data.estimate = Some(problem.estimates[index]);
        }
        states.push(data);
    }
    states
}

/// Where a state is marked: on its lane, or in the quarter of its cell by which one comes in.
fn spot_of(problem: &Problem, position: Position) -> Spot {
    let has_quarters = problem.graph.by_lanes && !problem.task.is_walk();
    match position {
        Position::Arrived(arrival) if has_roads(&problem.maze) || has_quarters => state_spot(&problem.maze, arrival),
        _ => Spot::centre(position.cell()),
    }
}

fn hint(problem: &Problem, state: usize) -> String {
    let rest = problem.costs_to_goal.get(state).copied().flatten().filter(|_| !problem.maze.has_costs());
    match (problem.right_ways(state).first(), rest) {
        (Some(way), Some(rest)) => {
            tr!("Hint: go {way}. The goal is {moves} away", way, moves = counted(rest as usize, "move"))
        }
        (Some(way), None) => tr!("Hint: go {way}", way),
        (None, _) => tr!("Hint: no route leads from here to a goal. Step back"),
    }
}
