//! Fixtures and seeded random mazes for the tests.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::generate::Rng;
use crate::maze::{Cell, Heading, Maze, Size, Turn, Turns};

/// The route passes (2,2) twice: north, round the block, and then west to the goal.
pub const DETOUR: &str = "Detour\n3 2 N 2 1\n2 2 NF WF *\n1 2 NR *\n1 3 ER *\n2 3 SR *\n0\nEND\n";

/// The first maze in a text of any format.
pub fn maze(text: &str) -> Maze {
    crate::read(text.as_bytes()).unwrap().into_mazes().remove(0)
}

/// The same cases on every run.
pub fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(816), failure_persistence: None, ..Config::default() }
}

/// Small, with any mixture of walls and signs, and sometimes no start or goal.
pub fn any_maze() -> impl Strategy<Value = Maze> {
    (finished_maze(), 0..8, any::<String>(), "(?s).{0,12}").prop_map(|(mut maze, lack, name, note)| {
        match lack {
            0 => maze.remove_start(),
            1 => maze.set_goals([]),
            _ => {}
        }
        maze.set_name(name);
        maze.set_note(note);
        maze
    })
}

pub fn finished_maze() -> impl Strategy<Value = Maze> {
    (1..7, 1..7, any::<bool>(), any::<u64>()).prop_map(|(w, h, rules, seed)| random(Size::clamped(w, h), rules, seed))
}

/// No turn rules, and at times big enough to span words and tiles.
pub fn plain_maze() -> impl Strategy<Value = Maze> {
    let side = || prop_oneof![8 => 1..12, 2 => 60..70, 1 => 126..131];
    (prop_oneof![20 => side(), 1 => 255..260], side(), any::<u64>())
        .prop_map(|(width, height, seed)| random(Size::clamped(width, height), false, seed))
}

/// Such mazes with costs on cells, on turns, on both or on neither.
pub fn with_costs(mazes: impl Strategy<Value = Maze>) -> impl Strategy<Value = Maze> {
    (mazes, any::<u64>()).prop_map(|(mut maze, seed)| {
        let mut rng = Rng::new(seed);
        let dear_cells = rng.pick(&[0, 20, 100]);
        for cell in maze.size().area().cells() {
            if rng.below(100) < dear_cells {
                maze.set_cost(cell, 1 + rng.below(9) as u8);
            }
        }
        let dearest_turn = rng.pick(&[0, 0, 3, 60, 9999]);
        Turn::ALL.into_iter().for_each(|turn| maze.set_turn_cost(turn, rng.below(dearest_turn + 1) as u16));
        maze
    })
}

fn random(size: Size, rules: bool, seed: u64) -> Maze {
    let mut rng = Rng::new(seed);
    let mut maze = Maze::blank(size);
    maze.set_name("Random");
    let [walls, thin_walls] = [(); 2].map(|()| rng.pick(&[0, 0, 10, 30]));
    let signs = if rules { rng.pick(&[0, 30, 90]) } else { 0 };
    let turns = |rng: &mut Rng| Turns::from_bits((rng.below(16) | rng.below(16)) as u8);
    if rules {
        let other = turns(&mut rng);
        maze.set_default_turns(rng.pick(&[Turns::ALL, Turns::NONE, Turns::NO_LEFT, other]));
    }
    for cell in size.area().cells() {
        maze.set_wall(cell, rng.below(100) < walls);
        for heading in Heading::ALL {
            maze.set_thin_wall(cell, heading, rng.below(100) < thin_walls);
            if rng.below(100) < signs {
                maze.set_sign(cell, heading, Some(turns(&mut rng)));
            }
        }
    }
    let cell =
        |rng: &mut Rng| Cell::at(rng.below(size.width() as usize) as i32, rng.below(size.height() as usize) as i32);
    let heading = Heading::ALL.get(rng.below(8)).copied();
    maze.set_start(cell(&mut rng), heading);
    for _ in 0..rng.pick(&[1, 1, 1, 3]) {
        maze.add_goal(cell(&mut rng));
    }
    maze
}
