//! The queue of the tuned breadth-first searches.
//!
//! A processor cannot predict which directions are open, so the code does not branch on that. A table gives
//! all of an entry's successors at once, four are always written, and only the real ones are kept.

use super::board::Layout;
use crate::maze::Heading;

/// What to add to an entry to get each of its successors, and how many those are.
#[derive(Debug, Clone, Copy, Default)]
pub struct Fan {
    offsets: [u32; 4],
    count: u32,
}

impl Fan {
    /// For each set of open ways, the fan that takes them in `order`. `offset` gives each way's.
    pub fn table(order: [Heading; 4], offset: impl Fn(Heading) -> u32) -> [Self; 16] {
        let (mut table, mut sets) = ([Self::default(); 16], [0; 16]);
        for (rank, way) in order.into_iter().enumerate() {
            // Each set of the earlier ways, with this one added at its end.
            for earlier in 0..1 << rank {
                let (Self { mut offsets, count }, set) = (table[sets[earlier]], sets[earlier] | 1 << way as u8);
                offsets[count as usize % 4] = offset(way);
                (table[set], sets[earlier + (1 << rank)]) = (Self { offsets, count: count + 1 }, set);
            }
        }
        table
    }

    /// The table for entries that are four times a cell's index, plus the heading that it is entered with.
    pub fn of_cells(layout: Layout) -> [Self; 16] {
        Self::table(Heading::ALL, |way| (layout.steps()[way as usize] as u32) << 2 | way as u32)
    }

    /// Writes the successors of `base` to `out`, which has room for four, and returns how many are real.
    #[inline]
    pub fn write(&self, base: u32, out: &mut [u32]) -> usize {
        out[..4].copy_from_slice(&self.offsets.map(|offset| base.wrapping_add(offset)));
        self.count as usize
    }
}

/// The queue has room for this many entries, so that a small search finishes in one run.
const SLACK: usize = 256;

/// How many entries are expanded together.
const GROUP: usize = 4;

pub struct Queue {
    entries: Vec<u32>,
    head: usize,
    tail: usize,
}

impl Queue {
    pub fn new(first: impl IntoIterator<Item = u32>) -> Self {
        let mut entries = Vec::with_capacity(2 * SLACK);
        entries.extend(first);
        Self { head: 0, tail: entries.len(), entries }
    }

    pub fn waiting(&self) -> &[u32] {
        &self.entries[self.head..self.tail]
    }

    /// Takes entries for a while. `expand` gives an entry's fan, or `None` to stop at that entry.
    #[inline]
    pub fn run<'a>(&mut self, mut expand: impl FnMut(u32) -> Option<(u32, &'a Fan)>) -> Option<u32> {
        let waiting = self.tail - self.head;
        self.entries.copy_within(self.head..self.tail, 0);
        self.entries.resize(self.entries.len().max(8 * waiting + SLACK), 0);
        let entries = self.entries.as_mut_slice();
        let (mut head, mut tail) = (0, waiting);
        while head < tail && tail + 4 * GROUP <= entries.len() {
            if tail - head < GROUP {
                let entry = entries[head];
                let Some((base, fan)) = expand(entry) else { return Some(entry) };
                tail += fan.write(base, &mut entries[tail..]);
                head += 1;
                continue;
            }
            // Where a fan is written depends on the fan before, and reads wait to learn where writes go. So a
            // group does all its reading first.
            let group: [u32; GROUP] = std::array::from_fn(|index| entries[head + index]);
            let mut fans = [(0, Fan::default()); GROUP];
            for (entry, slot) in group.into_iter().zip(&mut fans) {
                let Some((base, &fan)) = expand(entry) else { return Some(entry) };
                *slot = (base, fan);
            }
            for (base, fan) in fans {
                tail += fan.write(base, &mut entries[tail..]);
            }
            head += GROUP;
        }
        (self.head, self.tail) = (head, tail);
        None
    }
}
