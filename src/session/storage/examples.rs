//! The documents in `saves/`, built in.

use tr::tr;

use super::Incoming;

pub struct Example {
    pub name: fn() -> String,
    pub text: &'static str,
}

/// The first is what a session begins with.
pub const EXAMPLES: [Example; 7] = [
    Example { name: || tr!("Tour"), text: include_str!("../../../saves/tour.ron") },
    Example { name: || tr!("Lecture"), text: include_str!("../../../saves/lecture.ron") },
    Example { name: || tr!("Arrow puzzles"), text: include_str!("../../../saves/arrow-puzzles.ron") },
    Example { name: || tr!("No left turn"), text: include_str!("../../../saves/no-left-turn.ron") },
    Example { name: || tr!("Corn fields"), text: include_str!("../../../saves/corn-fields.ron") },
    Example { name: || tr!("Micromouse"), text: include_str!("../../../saves/micromouse.ron") },
    Example { name: || tr!("Judge traps"), text: include_str!("../../../saves/judge-traps.ron") },
];

/// The place of the bundled talk among them.
pub const LECTURE: usize = 1;

pub fn example(index: usize) -> Incoming {
    let Example { name, text } = EXAMPLES[index];
    let reading = crate::read(text.as_bytes()).expect("a test reads every example");
    Incoming::of_reading(name(), reading).expect("a test reads every example")
}
