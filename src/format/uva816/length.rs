//! How long a maze will be as `uva816`, known before any of it is written.

use crate::maze::{Bits, Heading, Maze, Turn};

/// `8192 8192 NLFR ELFR SLFR WLFR *` and its line end.
const LONGEST_LINE: u64 = 32;

/// A little less than the bytes of the maze's lines. It counts the default rule's signs, 64 cells at a time.
pub fn at_least(maze: &Maze) -> u64 {
    let turns = maze.default_turns().without(Turn::Back);
    let digits = |index: usize| u64::from((index + 1).ilog10()) + 1;
    let ones = |word: u64| u64::from(word.count_ones());
    let mut length = 0;
    for y in 0..maze.size().height() {
        for index in 0..usize::from(maze.width()).div_ceil(64) {
            let sides = Heading::ALL.map(|side| open_sides(maze, y, index, side));
            let open = |side: Heading| sides[side as usize];
            let mut listed = 0;
            for heading in Heading::ALL {
                let mut signed = 0;
                for turn in turns.iter() {
                    let passable = open(heading.opposite()) & open(heading.turned(turn));
                    length += ones(passable);
                    signed |= passable;
                }
                length += ones(signed) * " N".len() as u64;
                listed |= signed;
            }
            length += ones(listed) * (digits(y as usize) + digits(64 * index) + "  *\n".len() as u64);
        }
    }
    // A cell's own signs may allow less than the default rule.
    length.saturating_sub(LONGEST_LINE * maze.all_signs().count() as u64)
}

/// Which of the 64 cells of word `index` in row `y` can be left on that side.
fn open_sides(maze: &Maze, y: i32, index: usize, side: Heading) -> u64 {
    let word = |bits: &Bits, y: i32, index: usize| bits.row(y).get(index).copied().unwrap_or(0);
    let floor = |y: i32, index: usize| {
        let inside = usize::from(maze.width()).saturating_sub(64 * index).min(64);
        if inside == 0 || !(0..maze.size().height()).contains(&y) {
            return 0;
        }
        !word(maze.walls(), y, index) & u64::MAX >> (64 - inside)
    };
    let eastward = |index| {
        floor(y, index) & (floor(y, index) >> 1 | floor(y, index + 1) << 63) & !word(maze.east_walls(), y, index)
    };
    let southward = |y| floor(y, index) & floor(y + 1, index) & !word(maze.south_walls(), y, index);
    match side {
        Heading::North if y == 0 => 0,
        Heading::North => southward(y - 1),
        Heading::East => eastward(index),
        Heading::South => southward(y),
        Heading::West => eastward(index) << 1 | index.checked_sub(1).map_or(0, |left| eastward(left) >> 63),
    }
}
