//! A short number that tells one maze from another.

use super::{Heading, Maze, Turn, Turns};

impl Maze {
    /// A checksum of everything that decides how the maze is solved. The name and the note are left out.
    ///
    /// It is stored in settings and in homework codes, so what goes into it must never change.
    pub(crate) fn fingerprint(&self) -> u32 {
        let bits = |turns: Turns| Turn::ALL.into_iter().fold(0, |bits, turn| 2 * bits + u8::from(turns.contains(turn)));
        let mut checksum = crc32fast::Hasher::new();
        for number in [self.width(), self.height()].into_iter().chain(Turn::ALL.map(|turn| self.turn_cost(turn))) {
            checksum.update(&number.to_le_bytes());
        }
        checksum.update(&[bits(self.default_turns()), self.start_heading().map_or(4, |heading| heading as u8)]);
        for cell in self.size.area().cells() {
            let facts = [
                self.is_wall(cell),
                self.has_thin_wall(cell, Heading::East),
                self.has_thin_wall(cell, Heading::South),
                self.start() == Some(cell),
                self.is_goal(cell),
            ];
            checksum.update(&facts.map(u8::from));
            checksum.update(&[self.cost(cell)]);
            checksum.update(&Heading::ALL.map(|heading| self.sign(cell, heading).map_or(16, bits)));
        }
        checksum.finalize()
    }
}
