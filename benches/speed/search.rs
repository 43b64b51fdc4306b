//! The shortest and the cheapest route. Our time counts from the maze value; the peer's grid is built beforehand.

use std::time::Duration;

use turnwise::{Cell, Maze, Solver};

use crate::mazes::{self, Dice, FAMILIES};
use crate::peer::{Grid, JumpPoints, Lanes, Priced, SEARCHES};
use crate::{best, ms, sides, summary};

type Pair = (Cell, Cell);

fn random_pairs(maze: &Maze, is_usable: impl Fn(Cell) -> bool) -> Vec<Pair> {
    let (mut dice, side) = (Dice::new(2), maze.width());
    let mut cell = || Cell::new(1 + dice.below(side), 1 + dice.below(side));
    let is_far = |(a, b): &Pair| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) >= side / 2;
    std::iter::repeat_with(|| (cell(), cell()))
        .filter(|pair| is_far(pair) && is_usable(pair.0) && is_usable(pair.1))
        .take(10)
        .collect()
}

/// Our time for all the pairs, and each route's cost, or else its length.
fn ours(maze: &Maze, solver: Solver, pairs: &[Pair]) -> (Duration, Vec<Option<usize>>) {
    let posed: Vec<Maze> = pairs.iter().map(|&(start, goal)| mazes::with_ends(maze, start, goal)).collect();
    let measure = |maze| {
        let solution = turnwise::solve(maze, solver).unwrap();
        solution.cost().map(|cost| cost as usize).or(solution.route().map(|route| route.moves()))
    };
    best(|| posed.iter().map(measure).collect())
}

/// Prints our time beside that of the quickest of `searches`, and returns how many times as fast we are.
fn race(
    label: &str,
    (time, answers): &(Duration, Vec<Option<usize>>),
    pairs: &[Pair],
    searches: &[&str],
    peer: impl Fn(&str, Cell, Cell) -> Option<usize>,
) -> f64 {
    let timed = searches.iter().map(|&search| {
        let (time, theirs) = best(|| pairs.iter().map(|&(start, goal)| peer(search, start, goal)).collect::<Vec<_>>());
        assert!(theirs.iter().map(Option::is_some).eq(answers.iter().map(Option::is_some)));
        assert!(search == "bidirectional" || theirs == *answers, "{search} disagrees on {label}");
        (time, search)
    });
    let (theirs, search) = timed.min().unwrap();
    let ratio = ms(theirs) / ms(*time);
    println!("{label:32} {:9.2} ms   {search:13} {:9.2} ms {ratio:6.1}×", ms(*time), ms(theirs));
    ratio
}

/// The same maze, cut in two by a wall across the middle.
fn severed(maze: &Maze) -> Maze {
    let mut maze = maze.clone();
    (1..=maze.width()).for_each(|column| maze.set_wall(Cell::new(maze.height() / 2, column), true));
    maze
}

pub fn plain() {
    let mut ratios = Vec::new();
    for (side, family) in sides(&[1025, 4097]).into_iter().flat_map(|side| FAMILIES.map(|family| (side, family))) {
        let whole = mazes::family(family, side);
        let corners = vec![(Cell::new(2, 2), Cell::new(side - 1, side - 1))];
        let pairs = random_pairs(&whole, |cell| !whole.is_wall(cell));
        for (case, maze, pairs) in
            [("ten pairs", &whole, &pairs), ("corners", &whole, &corners), ("unreachable", &severed(&whole), &corners)]
        {
            let label = format!("{family} {side}² {case}");
            let found = ours(maze, Solver::Shortest, pairs);
            let grid = Grid::new(maze);
            let ratio = race(&label, &found, pairs, &SEARCHES, |search, start, goal| grid.moves(search, start, goal));
            if case == "ten pairs" {
                ratios.push(ratio);
            }
        }
    }
    println!("ten pairs: {}", summary(&ratios));
}

pub fn jump_points() {
    let mut ratios = Vec::new();
    for (side, family) in sides(&[1025, 4097]).into_iter().flat_map(|side| FAMILIES.map(|family| (side, family))) {
        let maze = mazes::family(family, side);
        let pairs = random_pairs(&maze, |cell| !maze.is_wall(cell));
        let (preparation, grid) = best(|| JumpPoints::new(&maze));
        let label = format!("{family} {side}² ten pairs");
        let found = ours(&maze, Solver::Shortest, &pairs);
        ratios.push(race(&label, &found, &pairs, &["jump points"], |_, start, goal| grid.moves(start, goal)));
        println!("  its preparation, not counted: {:.0} ms", ms(preparation));
    }
    println!("{}", summary(&ratios));
}

pub fn cheapest() {
    let mut ratios = Vec::new();
    for (side, family) in sides(&[1025]).into_iter().flat_map(|side| FAMILIES.map(|family| (side, family))) {
        let plain = mazes::family(family, side);
        let pairs = random_pairs(&plain, |cell| !plain.is_wall(cell));
        let dear_cells = mazes::with_cell_costs(&plain);
        let both = mazes::with_turn_costs(&dear_cells);
        for (costs, maze) in [("cells", dear_cells), ("turns", mazes::with_turn_costs(&plain)), ("both", both)] {
            let label = format!("{family} {side}² {costs}");
            let found = ours(&maze, Solver::Cheapest, &pairs);
            let grid = Priced::new(&maze);
            ratios.push(race(&label, &found, &pairs, &Priced::SEARCHES, |search, start, goal| {
                grid.cost(search, start, goal)
            }));
        }
    }
    println!("{}", summary(&ratios));
}

pub fn with_turn_rules() {
    const SIDE: u16 = 1024;
    let (mut whole, corners) = (mazes::signed(SIDE), vec![(Cell::new(2, 2), Cell::new(SIDE - 1, SIDE - 1))]);
    let pairs = random_pairs(&whole, |_| true);
    let headings =
        [turnwise::Heading::North, turnwise::Heading::East, turnwise::Heading::South, turnwise::Heading::West];
    pairs.iter().for_each(|&(start, _)| headings.into_iter().for_each(|heading| whole.set_sign(start, heading, None)));
    let mut cut = whole.clone();
    for column in 1..=SIDE {
        headings
            .into_iter()
            .for_each(|heading| cut.set_sign(Cell::new(SIDE / 2, column), heading, Some(turnwise::Turns::NONE)));
    }
    let ratios = [("corners", &whole, &corners), ("ten pairs", &whole, &pairs), ("unreachable", &cut, &corners)].map(
        |(case, maze, pairs)| {
            let lanes = Lanes::new(maze);
            let found = ours(maze, Solver::Shortest, pairs);
            race(&format!("signs {SIDE}² {case}"), &found, pairs, &SEARCHES, |search, start, goal| {
                lanes.moves(search, start, goal)
            })
        },
    );
    println!("{}", summary(&ratios));
}
