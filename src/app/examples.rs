//! The documents in `saves/`, built in.

use crate::maze::Maze;

pub const EXAMPLES: [(&str, &str); 7] = [
    ("Tour", include_str!("../../saves/tour.ron")),
    ("Lecture", include_str!("../../saves/lecture.ron")),
    ("Arrow puzzles", include_str!("../../saves/arrow-puzzles.ron")),
    ("No left turn", include_str!("../../saves/no-left-turn.ron")),
    ("Corn fields", include_str!("../../saves/corn-fields.ron")),
    ("Micromouse", include_str!("../../saves/micromouse.ron")),
    ("Judge traps", include_str!("../../saves/judge-traps.ron")),
];

pub fn mazes(index: usize) -> Vec<Maze> {
    crate::read(EXAMPLES[index].1.as_bytes()).expect("a test reads every example").into_mazes()
}

pub fn first() -> (&'static str, Vec<Maze>) {
    (EXAMPLES[0].0, mazes(0))
}
