//! Lines of signs exactly as the judge writes them, which are nearly all of a long file.

use std::sync::LazyLock;

use crate::maze::{Cell, Heading, Signs, Turn};

const SLOT_BITS: u32 = 10;

/// Every way to write a sign, in a hash table with no collisions. A word is its bytes as one number.
struct Words {
    multiplier: u32,
    slots: [(u32, Signs); 1 << SLOT_BITS],
}

static WORDS: LazyLock<Words> = LazyLock::new(|| {
    let words = spellings();
    let mut multipliers = (1..).map(|attempt: u32| attempt.wrapping_mul(0x9E37_79B9));
    multipliers.find_map(|multiplier| Words::with(multiplier, &words)).expect("one in six or so has no collision")
});

/// A heading, then one to three different turns in any order.
fn spellings() -> Vec<(u32, Signs)> {
    const TURNS: [Turn; 3] = [Turn::Left, Turn::Forward, Turn::Right];
    let mut orders: Vec<Vec<Turn>> = vec![Vec::new()];
    let mut next = 0;
    while let Some(order) = orders.get(next).cloned() {
        orders
            .extend(TURNS.into_iter().filter(|turn| !order.contains(turn)).map(|turn| [&order[..], &[turn]].concat()));
        next += 1;
    }
    let spelling = |heading: Heading, order: &[Turn]| {
        let turns = order.iter().rev().fold(0, |word, turn| word << 8 | u32::from(turn.letter()));
        (turns << 8 | u32::from(heading.letter()), Signs::NONE.with(heading, Some(order.iter().copied().collect())))
    };
    orders[1..].iter().flat_map(|order| Heading::ALL.map(|heading| spelling(heading, order))).collect()
}

impl Words {
    fn with(multiplier: u32, words: &[(u32, Signs)]) -> Option<Self> {
        let mut table = Self { multiplier, slots: [(0, Signs::NONE); 1 << SLOT_BITS] };
        for &entry in words {
            let slot = table.slot(entry.0);
            if std::mem::replace(&mut table.slots[slot], entry).0 != 0 {
                return None;
            }
        }
        Some(table)
    }

    #[inline]
    const fn slot(&self, word: u32) -> usize {
        (word.wrapping_mul(self.multiplier) >> (32 - SLOT_BITS)) as usize
    }
}

/// The next line's cell, signs and length, if it is clean.
#[inline]
pub fn sign_line(bytes: &[u8]) -> Option<(Cell, Signs, usize)> {
    let line: &[u8; 40] = bytes.first_chunk()?;
    let [row @ b'1'..=b'9', b' ', column @ b'1'..=b'9', b' ', ..] = *line else { return None };
    let words = &*WORDS;
    let mut signs = Signs::NONE;
    let mut at = 4;
    loop {
        // No heading comes twice, so `at` stays below 32.
        let ahead = u64::from_le_bytes(*line[at % 32..].first_chunk()?);
        if ahead as u16 == u16::from_le_bytes(*b"*\n") && signs != Signs::NONE {
            return Some((Cell::new((row - b'0').into(), (column - b'0').into()), signs, at + 2));
        }
        // Every letter has bit 6, and a space does not.
        let length = (!ahead & 0x4040_0000 | 1 << 32).trailing_zeros() / 8;
        let word = (ahead & ((1 << (8 * length)) - 1)) as u32;
        let (known, sign) = words.slots[words.slot(word)];
        if known != word || sign == Signs::NONE || (ahead >> (8 * length)) as u8 != b' ' || signs.overlaps(sign) {
            return None;
        }
        signs = signs.merged(sign);
        at += length as usize + 1;
    }
}
