use proptest::prelude::*;

use super::*;
use crate::analyze::Analysis;
use crate::format::Format;
use crate::judge::Judge;
use crate::maze::Symmetry;
use crate::progress::to_completion;
use crate::solve::{Puzzle, Solver, solve};
use crate::testing::config;

fn make(recipe: Recipe) -> Maze {
    recipe.generate(&Progress::default()).unwrap()
}

fn analysis(maze: &Maze) -> Analysis {
    to_completion(|progress| Analysis::new(Puzzle::new(maze).unwrap(), false, progress))
}

/// If this fails, a released seed has changed its maze. Mend the code, never the file.
#[test]
fn seeds_give_the_mazes_that_they_always_gave() {
    let mut mazes = Vec::new();
    for kind in Kind::ALL {
        let size = if kind.is_puzzle() { Size::clamped(5, 4) } else { Size::clamped(12, 9) };
        let recipe = Recipe::new(kind, size, 816);
        mazes.extend(
            [recipe, Recipe { thin_walls: true, loops: 100, difficulty: Difficulty::Hard, ..recipe }].map(make),
        );
    }
    assert_eq!(mazes, crate::read(include_bytes!("../../tests/frozen/seed-816.ron")).unwrap().mazes());
}

#[test]
fn a_hard_four_by_four_beats_the_atlanta_maze() {
    for seed in 0..100 {
        let found = analysis(&make(Recipe {
            difficulty: Difficulty::Hard,
            ..Recipe::new(Kind::Arrows, Size::clamped(4, 4), seed)
        }));
        assert!(found.moves() >= Some(32) && found.decisions.len() >= 17);
    }
}

#[test]
fn a_size_that_cannot_hold_the_maze_is_an_error() {
    for (kind, width, height) in
        [(Kind::Arrows, 2, 2), (Kind::NoLeftTurn, 9, 1), (Kind::Arrows, 99, 9), (Kind::Corn, 41, 9), (Kind::Prim, 2, 9)]
    {
        let outcome = Recipe::new(kind, Size::clamped(width, height), 1).generate(&Progress::default());
        assert!(matches!(outcome, Err(GenerateError::Size(_))), "{kind:?}");
    }
}

#[test]
fn corn_keeps_the_judges_promises_at_every_size() {
    for (width, height) in (3..=40).flat_map(|width| (3..=40).map(move |height| (width, height))) {
        let maze = make(Recipe {
            loops: 50,
            ..Recipe::new(Kind::Corn, Size::clamped(width, height), (width * height) as u64)
        });
        assert_eq!(maze.size(), Size::clamped(width, height));
        assert_eq!(to_completion(|progress| Judge::Poj3083.refusals(&maze, progress)), []);
    }
}

proptest! {
    #![proptest_config(config(120))]

    #[test]
    fn a_perfect_maze_is_a_tree(kind in 0..5usize, width in 3..20, height in 3..20, thin_walls: bool, seed: u64) {
        let mut maze = make(Recipe { thin_walls, ..Recipe::new(Kind::ALL[kind], Size::clamped(width, height), seed) });
        let floor: Vec<_> = maze.size().area().cells().filter(|&cell| !maze.is_wall(cell)).collect();
        let doors: usize = floor.iter().map(|&cell| maze.open_sides(cell).count()).sum();
        prop_assert_eq!(doors / 2, floor.len() - 1);
        for cell in floor {
            maze.set_goals([cell]);
            prop_assert!(solve(&maze, Solver::Shortest).unwrap().route().is_some());
        }
    }

    #[test]
    fn a_mirror_swaps_the_two_hands(width in 3..=40, height in 3..=40, seed: u64) {
        let maze = make(Recipe { loops: 100, ..Recipe::new(Kind::Corn, Size::clamped(width, height), seed) });
        let mirrored = to_completion(|progress| maze.transformed(Symmetry::MirrorLeftRight, progress));
        let moves = |maze: &Maze, solver| solve(maze, solver).unwrap().arriving().unwrap().moves();
        prop_assert_eq!(moves(&maze, Solver::LeftHand), moves(&mirrored, Solver::RightHand));
        prop_assert_eq!(moves(&maze, Solver::RightHand), moves(&mirrored, Solver::LeftHand));
    }

    #[test]
    fn a_puzzle_is_fair_and_as_hard_as_asked(arrows: bool, width in 3..7, height in 3..7, seed: u64) {
        let (kind, size) = (if arrows { Kind::Arrows } else { Kind::NoLeftTurn }, Size::clamped(width, height));
        let mut lengths = Vec::new();
        for difficulty in Difficulty::ALL {
            let maze = make(Recipe { difficulty, ..Recipe::new(kind, size, seed) });
            let found = analysis(&maze);
            prop_assert_eq!((found.reach.shortest_routes, found.traps, found.unreachable_signs), (1, 0, 0));
            prop_assert!(maze.start_heading().is_some_and(|way| maze.barrier(maze.start().unwrap(), way).is_none()));
            prop_assert!(crate::write(&[maze], Format::Uva816).unwrap().losses().is_empty());
            lengths.push(found.moves());
        }
        prop_assert!(lengths.is_sorted_by(|easier, harder| easier < harder));
    }
}
