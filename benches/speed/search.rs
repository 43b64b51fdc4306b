//! The shortest route. Our time counts from the maze value; the peer's grid is built beforehand.

use std::time::Duration;

use turnwise::{Cell, Maze, Solver};

use crate::mazes::{self, Dice, FAMILIES};
use crate::peer::{Grid, Lanes, SEARCHES};
use crate::{best, ms, summary};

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

fn race(label: &str, maze: &Maze, pairs: &[Pair], peer: impl Fn(&str, Cell, Cell) -> Option<usize>) -> f64 {
    let posed: Vec<Maze> = pairs.iter().map(|&(start, goal)| mazes::with_ends(maze, start, goal)).collect();
    let moves = |maze| turnwise::solve(maze, Solver::Shortest).unwrap().route().map(|route| route.moves());
    let (ours, lengths) = best(|| posed.iter().map(moves).collect::<Vec<_>>());
    let timed = SEARCHES.map(|search| -> (Duration, &str) {
        let (time, theirs) = best(|| pairs.iter().map(|&(start, goal)| peer(search, start, goal)).collect::<Vec<_>>());
        assert_eq!(
            theirs.iter().map(Option::is_some).collect::<Vec<_>>(),
            lengths.iter().map(Option::is_some).collect::<Vec<_>>()
        );
        assert!(search == "bidirectional" || theirs == lengths, "{search} disagrees on {label}");
        (time, search)
    });
    let (theirs, search) = timed.into_iter().min().unwrap();
    let ratio = ms(theirs) / ms(ours);
    println!("{label:32} {:9.2} ms   {search:13} {:9.2} ms {ratio:6.1}×", ms(ours), ms(theirs));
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
    let sides = std::env::var("SIDE").map_or(vec![1025, 4097], |side| vec![side.parse().unwrap()]);
    for (side, family) in sides.into_iter().flat_map(|side| FAMILIES.map(|family| (side, family))) {
        let (whole, corners) = (mazes::family(family, side), vec![(Cell::new(2, 2), Cell::new(side - 1, side - 1))]);
        let pairs = random_pairs(&whole, |cell| !whole.is_wall(cell));
        for (case, maze, pairs) in
            [("corners", &whole, &corners), ("ten pairs", &whole, &pairs), ("unreachable", &severed(&whole), &corners)]
        {
            let grid = Grid::new(maze);
            ratios.push(race(&format!("{family} {side}² {case}"), maze, pairs, |search, start, goal| {
                grid.moves(search, start, goal)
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
            race(&format!("signs {SIDE}² {case}"), maze, pairs, |search, start, goal| lanes.moves(search, start, goal))
        },
    );
    println!("{}", summary(&ratios));
}
