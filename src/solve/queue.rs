//! The queue of the tuned breadth-first searches.
//!
//! Which ways are open is what a processor cannot predict. So nothing branches on it: a table gives
//! all of an entry's successors at once, four are always written, and only the real ones are kept.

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

    /// Writes the successors of `base` to `out`, which has room for four, and returns how many are real.
    #[inline]
    pub fn write(&self, base: u32, out: &mut [u32]) -> usize {
        out[..4].copy_from_slice(&self.offsets.map(|offset| base.wrapping_add(offset)));
        self.count as usize
    }
}

/// Room for so many entries lets a small search end in one run.
const SLACK: usize = 256;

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
        let (entries, mut head, mut tail) = (self.entries.as_mut_slice(), 0, waiting);
        while head < tail && tail + 4 <= entries.len() {
            let entry = entries[head];
            let Some((base, fan)) = expand(entry) else { return Some(entry) };
            tail += fan.write(base, &mut entries[tail..]);
            head += 1;
        }
        (self.head, self.tail) = (head, tail);
        None
    }
}
