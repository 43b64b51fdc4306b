//! Names for generated mazes: letters and digits only, and at most 20, so that a judge takes them.

use super::Difficulty;
use crate::maze::Size;
use crate::words::capitalised;

const LONGEST: usize = 20;

/// `Prim7`. No two seeds share a name.
pub fn of_seed(word: &str, seed: u64) -> String {
    if seed < 1_000_000_000 { format!("{word}{seed}") } else { format!("{word:.6}X{}", in_base_36(seed)) }
}

/// `Arrows4x4Hard7`, or where that is too long, `A24x24M` and the seed. No two recipes share a name.
pub fn of_puzzle(word: &str, size: Size, difficulty: Difficulty, seed: u64) -> String {
    let sides = format!("{}x{}", size.width(), size.height());
    let level = capitalised(difficulty.name());
    let name = format!("{word:.6}{sides}{level}{seed}");
    if name.len() <= LONGEST { name } else { format!("{word:.1}{sides}{level:.1}{}", in_base_36(seed)) }
}

/// A generated name that is free in a document: `Prim7`, else `Prim7v2`, and so on.
pub fn distinct_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut candidate = name.to_owned();
    let mut version = 1;
    while is_taken(&candidate) {
        version += 1;
        let suffix = format!("v{version}");
        candidate = format!("{name:.room$}{suffix}", room = LONGEST - suffix.len());
    }
    candidate
}

/// Any seed fits in 13 of these digits.
fn in_base_36(number: u64) -> String {
    let mut digits = if number < 36 { String::new() } else { in_base_36(number / 36) };
    digits.extend(char::from_digit((number % 36) as u32, 36));
    digits
}
