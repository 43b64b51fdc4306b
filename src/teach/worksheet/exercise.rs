//! What a pupil is asked to do: the task in words, the maze to do it on, and the answer.

use std::collections::{HashMap, HashSet};

use tr::tr;

use super::Worksheet;
use crate::base::progress::{Cancelled, Progress, to_completion};
use crate::base::shared::Shared;
use crate::maze::{Arrival, Cell, Heading, Look, Maze, Position, Size, Symmetry, Turn, Turns};
use crate::render::draw::{Mark, has_doorways, has_roads};
use crate::render::show::{Annotation, Figure, Findings, OnShow, Part};
use crate::solve::analyze::Analysis;
use crate::solve::{Puzzle, Solver};
use crate::teach::exercise::{Exercise, Graph, MoveOrder, Problem, Task, without_costs};

impl Exercise {
    pub(super) const fn has_boxes(self) -> bool {
        !matches!(self, Self::Route | Self::Hands)
    }
}

/// Every state that a breadth-first search visits after the start, in that order, with its distance.
/// A floor has a box to a cell, so there only the first state in each cell counts.
fn visits(maze: &Maze, order: MoveOrder) -> Vec<(Arrival, u32)> {
    let Some(start) = maze.start_point() else { return Vec::new() };
    let puzzle = Puzzle { maze, start, order: order.turns() };
    let graph = Graph::new(puzzle, maze.has_turn_rules() || maze.has_turn_costs(), order);
    let arrivals = graph.states.iter().filter_map(|state| match state.position {
        Position::Arrived(arrival) => Some((arrival, state.distance)),
        Position::Start(_) => None,
    });
    let mut visits: Vec<(Arrival, u32)> = arrivals.collect();
    if !has_roads(maze) {
        let mut cells = HashSet::from([start.cell]);
        visits.retain(|(arrival, _)| cells.insert(arrival.cell));
    }
    visits
}

impl Worksheet {
    /// Streets have a box for each lane. Where a state is a whole cell, the maze is printed as a floor instead.
    pub(super) fn as_printed(&self, mazes: &[Shared<Maze>]) -> Vec<Shared<Maze>> {
        let printed = |maze: &Shared<Maze>| {
            let needs_lanes = maze.has_turn_rules() || (maze.has_turn_costs() && self.exercise.counts_costs());
            if !self.exercise.has_boxes() || !has_roads(maze) || needs_lanes {
                return maze.clone();
            }
            let mut floor = Maze::clone(maze);
            floor.set_look(Look::Floor);
            Shared::new(floor)
        };
        mazes.iter().map(printed).collect()
    }

    /// What the pupil is to do.
    pub(super) fn task(&self) -> String {
        let goal = self.goal_letter;
        match self.exercise {
            Exercise::Route => self.exercise.tasks()[0].instructions(false, goal),
            Exercise::Distances => {
                tr!("In each box, write the fewest moves that take you there from S. A walk ends at {goal}.", goal)
            }
            Exercise::BreadthFirst => tr!(
                "Number the boxes from 1 in the order in which a breadth-first search from S visits them. {order} It never goes on from {goal}.",
                order = self.move_order().in_words(),
                goal
            ),
            Exercise::DepthFirst | Exercise::DepthFirstStack | Exercise::Dijkstra | Exercise::AStar => {
                let search = self.exercise.tasks()[0];
                let task = format!("{} {}", search.instructions(true, goal), search.ties_on_paper(self.move_order()));
                tr!("{task} Number their boxes from 1, and leave the other boxes empty.", task)
            }
            Exercise::Hands => tr!(
                "Walk from S, always taking the first way allowed of left, straight on, right and back. Then trace the right hand: right, straight on, left, back. Stop at {goal}, when stuck, or when you repeat yourself.",
                goal
            ),
        }
    }

    /// How one may move in `mazes`.
    pub(super) fn rules_of(&self, mazes: &[Shared<Maze>]) -> String {
        let any = |has: fn(&Maze) -> bool| mazes.iter().any(|maze| has(maze));
        let mut sentences = Vec::new();
        if any(has_roads) {
            sentences.push(tr!("Stay on the roads."));
        }
        if any(|maze| maze.start_heading().is_some()) {
            sentences.push(tr!("Leave S the way that its arrow points."));
        }
        if self.exercise == Exercise::Hands && any(|maze| maze.start_heading().is_none()) {
            sentences.push(tr!("If S has no arrow, begin facing away from the edge that it stands on, or else north."));
        }
        if any(|maze| has_roads(maze) && maze.has_signs()) {
            sentences.push(tr!(
                "As you enter a crossing, the arrow in its mouth shows the only ways that you may leave it."
            ));
        }
        if any(|maze| maze.default_turns() == Turns::NONE) {
            sentences.push(if any(|maze| ![Turns::NONE, Turns::ALL].contains(&maze.default_turns())) {
                tr!("With no arrow there it is a dead end, unless the maze has a rule of its own.")
            } else {
                tr!("With no arrow there, it is a dead end.")
            });
        }
        if self.exercise.has_boxes() && any(has_roads) {
            sentences.push(tr!("Each way into a crossing has its own box, on your right as you enter."));
        }
        if any(|maze| !has_roads(maze)) {
            sentences.push(tr!("Move one square up, down, left or right, never through a wall."));
        }
        if any(|maze| !has_roads(maze) && maze.has_signs()) {
            sentences
                .push(tr!("A sign stands on your right as you enter a square. Leave by one of its arrows, never by a crossed arrow, and not at all past a bar."));
        }
        sentences.extend(default_rule(mazes));
        sentences.join(" ")
    }

    fn move_order(&self) -> MoveOrder {
        MoveOrder::new(self.order, self.compass)
    }

    /// What a maze's costs change about the task.
    pub(super) fn about_costs(&self, maze: &Maze) -> Option<String> {
        if self.solvers(maze).contains(&Solver::Cheapest) {
            return Some(tr!("Find the cheapest way instead: a step costs 1, or the number that it lands on"));
        }
        let is_search_by_cost = self.exercise.has_boxes() && self.exercise.counts_costs();
        (maze.has_costs() && !is_search_by_cost).then(|| tr!("This exercise ignores the maze's costs."))
    }

    /// What a key must say besides its answer, so that nobody is marked wrong for another right one.
    pub(super) fn remarks_on_key(&self, maze: &Maze, progress: &Progress) -> Result<Vec<String>, Cancelled> {
        let solvers = self.solvers(maze);
        let mut remarks = Vec::new();
        if solvers.contains(&Solver::Shortest)
            && let Ok(puzzle) = Puzzle::new(maze)
        {
            match Analysis::new(puzzle, false, progress)?.reach.shortest_routes {
                0 | 1 => {}
                2 => remarks.push(tr!("One other route is equally short.")),
                _ => remarks.push(tr!("Other routes are equally short.")),
            }
        }
        if !solvers.contains(&Solver::Cheapest) {
            remarks.extend(self.about_costs(maze));
        }
        Ok(remarks)
    }

    fn solvers(&self, maze: &Maze) -> Vec<Solver> {
        match self.exercise {
            Exercise::Route if !self.solvers.is_empty() => self.solvers.clone(),
            Exercise::Route if maze.has_costs() => vec![Solver::Cheapest],
            Exercise::Route => vec![Solver::Shortest],
            Exercise::Hands => vec![Solver::LeftHand, Solver::RightHand],
            _ => Vec::new(),
        }
    }

    /// The maze as it is handed out, or with its answer.
    pub(super) fn figure(
        &self,
        maze: &Shared<Maze>,
        purpose: Purpose,
        progress: &Progress,
    ) -> Result<Figure, Cancelled> {
        let is_answered = purpose != Purpose::Puzzle;
        let maze = if self.exercise.counts_costs() { maze.clone() } else { Shared::new(without_costs(maze)) };
        let mut on_show = OnShow { order: self.order, goal_letter: self.goal_letter, ..OnShow::default() };
        // A pupil needs the doorways more than the rulers.
        on_show.parts.set(Part::Rulers, purpose != Purpose::Example && !has_doorways(&maze, &self.theme()));
        if is_answered {
            on_show.routes = self.solvers(&maze);
        }
        let mut findings = Findings::work_out(&maze, &on_show, progress)?;

        let mut annotation = Annotation { marks: self.boxes(&maze, is_answered), ..Annotation::default() };
        // In black, a route's line and the arrows would hide each other. No sign faces the start, so this hides them all.
        let has_route = findings.routes.iter().any(|found| found.track.is_some());
        if purpose == Purpose::Key && has_route && self.theme().is_print && has_roads(&maze) {
            annotation.only_sign_at = maze.start_point().map(Position::Start);
        }
        findings.annotations.push(annotation);
        Ok(Figure::new(&maze, &on_show, findings, self.theme()))
    }

    /// The boxes that a pupil writes numbers in, if the exercise has any.
    fn boxes(&self, maze: &Maze, is_answered: bool) -> Vec<Mark> {
        if !self.exercise.has_boxes() {
            return Vec::new();
        }
        // On a floor, a goal's marker and a sign's plate take the place of a box.
        let is_bare = |cell| !maze.is_goal(cell) && maze.signs(cell).iter().next().is_none();
        let mut boxed = visits(maze, self.move_order());
        boxed.retain(|(arrival, _)| has_roads(maze) || is_bare(arrival.cell));
        let numbers = match self.exercise {
            _ if !is_answered => Vec::new(),
            Exercise::Distances => boxed.iter().map(|&(_, distance)| Some(distance)).collect(),
            Exercise::BreadthFirst => (1..).take(boxed.len()).map(Some).collect(),
            _ => self.places_in_search(maze, self.exercise.tasks()[0], &boxed),
        };
        let mark = |(index, &(arrival, _)): (usize, &(Arrival, u32))| {
            Mark::Number(arrival.into(), numbers.get(index).copied().flatten())
        };
        boxed.iter().enumerate().map(mark).collect()
    }

    /// The number of each box in playback's order of visits. A box that the search does not visit has none.
    fn places_in_search(&self, maze: &Maze, search: Task, boxed: &[(Arrival, u32)]) -> Vec<Option<u32>> {
        let Ok(problem) = Problem::new(maze, search, None) else { return Vec::new() };
        let has_lanes = has_roads(maze) && problem.graph.by_lanes;
        let place = |position: Position| (position.cell(), position.heading().filter(|_| has_lanes));
        let mut boxes: HashMap<_, usize> =
            boxed.iter().enumerate().map(|(index, &(arrival, _))| (place(arrival.into()), index)).collect();
        let choices = problem.visits_in_playback(self.move_order());
        let visited_boxes =
            choices.iter().filter_map(|&state| boxes.remove(&place(problem.graph.states[state].position)));
        let mut numbers = vec![None; boxed.len()];
        for (number, index) in (1..).zip(visited_boxes) {
            numbers[index] = Some(number);
        }
        numbers
    }
}

/// The rule for turning where there is no sign, if any of `mazes` has one.
fn default_rule(mazes: &[Shared<Maze>]) -> Option<String> {
    let mut rules = mazes.iter().map(|maze| maze.default_turns());
    let rule = rules.find(|rule| ![Turns::ALL, Turns::NONE].contains(rule))?;
    let is_shared = mazes.iter().all(|maze| maze.default_turns() == rule);
    let has_signs = mazes.iter().any(|maze| maze.has_signs());
    let has_no_left = mazes.iter().any(|maze| maze.default_turns() == Turns::NO_LEFT);
    Some(if is_shared && has_no_left && !has_signs {
        tr!("Never turn left and never turn back: only go straight on or turn right.")
    } else if is_shared {
        tr!("Where there is no sign, you may only go {turns}.", turns = rule.in_words())
    } else if has_no_left {
        tr!(
            "Obey any rule that is printed above a maze. “No left turn, no U-turn” means that you only go straight on or turn right."
        )
    } else {
        tr!("Obey any rule that is printed above a maze.")
    })
}

/// Why a maze is printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Puzzle,
    Key,
    /// It is the solved example in the box of rules.
    Example,
}

/// A maze of the same kind as `like`, small enough to solve at a glance.
pub(super) fn example(like: &Maze) -> Maze {
    let mut maze = if has_roads(like) { example_in_streets(like) } else { example_on_floor(like) };
    if !like.has_signs() {
        // Under a rule, both examples turn only to the right.
        if !like.default_turns().contains(Turn::Right) {
            maze = to_completion(|progress| maze.transformed(Symmetry::MirrorLeftRight, progress));
        }
        maze.set_default_turns(like.default_turns());
    }
    maze.set_look(like.look());
    maze
}

fn example_on_floor(like: &Maze) -> Maze {
    let mut maze = Maze::blank(Size::clamped(5, 4));
    maze.set_start(Cell::new(2, 1), None);
    maze.add_goal(if like.default_turns() == Turns::ALL { Cell::new(3, 5) } else { Cell::new(3, 4) });
    let walls = maze.size().area().rim().chain([Cell::new(3, 3)]);
    walls.for_each(|cell| maze.set_wall(cell, true));
    maze
}

fn example_in_streets(like: &Maze) -> Maze {
    let mut maze = Maze::blank(Size::clamped(3, 2));
    maze.set_start(Cell::new(2, 1), Some(Heading::North));
    maze.add_goal(Cell::new(2, 3));
    if like.has_signs() {
        let right = Turns::NONE.with(Turn::Right);
        maze.set_default_turns(Turns::NONE);
        maze.set_sign(Cell::new(1, 1), Heading::North, Some(right));
        maze.set_sign(Cell::new(1, 2), Heading::East, Some(right.with(Turn::Forward)));
        maze.set_sign(Cell::new(1, 3), Heading::East, Some(right));
    }
    maze
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::solve::CompassOrder;
    use crate::solve::recording::{Options, Recording};
    use crate::testing::{DETOUR, config, finished_maze, maze, with_costs};

    #[test]
    fn a_crossing_has_a_distance_for_each_lane() {
        let visits = visits(&maze(DETOUR), MoveOrder::default());
        let twice = visits.iter().filter(|(arrival, _)| arrival.cell == Cell::new(2, 2));
        assert_eq!(
            twice.map(|&(at, distance)| (at.heading, distance)).collect::<Vec<_>>(),
            [(Heading::North, 1), (Heading::West, 5)]
        );
    }

    #[test]
    fn the_solved_example_obeys_the_rule_and_has_the_look_of_the_mazes() {
        for look in [Look::Floor, Look::Streets] {
            for rule in [Turns::ALL, Turns::NO_LEFT, Turns::NONE.with(Turn::Left).with(Turn::Forward)] {
                let mut like = maze("S.E");
                like.set_default_turns(rule);
                like.set_look(look);
                let example = example(&like);
                assert_eq!((example.default_turns(), example.look()), (rule, look));
                assert!(crate::solve(&example, Solver::Shortest).unwrap().route().is_some(), "{rule:?} {look:?}");
            }
        }
    }

    #[test]
    fn streets_get_boxes_only_if_each_lane_is_a_state() {
        let mut open = maze("S.E");
        open.set_look(Look::Streets);
        let mazes = [open, maze(DETOUR)].map(Shared::new);
        let looks = |exercise| {
            let printed = Worksheet { exercise, ..Worksheet::default() }.as_printed(&mazes);
            [printed[0].look(), printed[1].look()]
        };
        assert_eq!(looks(Exercise::BreadthFirst), [Look::Floor, Look::Streets]);
        assert_eq!(looks(Exercise::Route), [Look::Streets, Look::Streets]);
    }

    proptest! {
        #![proptest_config(config(200))]

        #[test]
        fn a_key_numbers_the_boxes_in_the_order_of_playback(maze in with_costs(finished_maze()), choice in 0..30usize) {
            let compass = CompassOrder::all().nth(choice);
            for exercise in Exercise::ALL {
                let Some(algorithm) = exercise.search().and_then(Task::algorithm) else { continue };
                let maze = if exercise.counts_costs() { maze.clone() } else { without_costs(&maze) };
                let place = |position: Position| (position.cell(), position.heading().filter(|_| has_roads(&maze)));
                let mut key = Vec::new();
                for mark in (Worksheet { exercise, compass, ..Worksheet::default() }).boxes(&maze, true) {
                    if let Mark::Number(position, Some(number)) = mark {
                        key.push((number, place(position)));
                    }
                }
                key.sort_by_key(|&(number, _)| number);
                let options = Options { compass, ..Options::default() };
                let run = Recording::with_options(Puzzle::new(&maze).unwrap(), algorithm, options, &Progress::default());
                let mut unseen: HashSet<_> = key.iter().map(|&(_, place)| place).collect();
                let shown: Vec<_> = run.unwrap().visits().skip(1).map(place).filter(|place| unseen.remove(place)).collect();
                // The key to breadth-first search goes on past the goal.
                let compared = if exercise == Exercise::BreadthFirst { shown.len() } else { key.len() };
                let printed: Vec<_> = key[..compared].iter().map(|&(_, place)| place).collect();
                prop_assert_eq!(printed, shown, "{:?}", exercise);
            }
        }

        #[test]
        fn the_key_gives_the_goal_its_shortest_distance(maze in finished_maze()) {
            prop_assume!(!maze.is_goal(maze.start().unwrap()));
            let visits = visits(&maze, MoveOrder::default());
            let at_goal = visits.iter().find(|(arrival, _)| maze.is_goal(arrival.cell));
            let shortest = crate::solve(&maze, Solver::Shortest).unwrap();
            prop_assert_eq!(at_goal.map(|&(_, distance)| distance as usize), shortest.route().map(|route| route.moves()));
        }
    }
}
