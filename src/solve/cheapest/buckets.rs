//! A priority queue for costs that only grow, and by a bounded step: a ring with a bucket to each cost.

pub struct Buckets {
    ring: Vec<Vec<u32>>,
    /// A bit for each bucket that is not empty. Dear turns leave thousands of empty ones in a row.
    occupied: Vec<u64>,
    /// Emptied buckets, kept for their memory.
    spare: Vec<Vec<u32>>,
    /// The cost of the bucket that was last taken.
    cost: u64,
}

impl Buckets {
    pub fn new(largest_step: u32) -> Self {
        let length = (largest_step as usize + 1).next_power_of_two().max(64);
        Self { ring: vec![Vec::new(); length], occupied: vec![0; length / 64], spare: Vec::new(), cost: 0 }
    }

    /// Adds an entry that costs `step` more than the bucket that was last taken.
    #[inline]
    pub fn push(&mut self, step: u32, entry: u32) {
        let slot = (self.cost as usize).wrapping_add(step as usize) & (self.ring.len() - 1);
        let bucket = &mut self.ring[slot];
        if bucket.is_empty() {
            *bucket = self.spare.pop().unwrap_or_default();
            self.occupied[slot / 64] |= 1 << (slot % 64);
        }
        bucket.push(entry);
    }

    /// Replaces `entries` with the cheapest bucket, and returns its cost.
    #[inline]
    pub fn take_cheapest(&mut self, entries: &mut Vec<u32>) -> Option<u64> {
        let last_slot = self.ring.len() - 1;
        let mut skipped = 0;
        while skipped <= last_slot {
            let slot = (self.cost as usize).wrapping_add(skipped) & last_slot;
            let ahead = self.occupied[slot / 64] >> (slot % 64);
            if ahead == 0 {
                skipped += 64 - slot % 64;
                continue;
            }
            let gap = ahead.trailing_zeros() as usize;
            self.cost += (skipped + gap) as u64;
            self.occupied[slot / 64] ^= 1 << (slot % 64 + gap);
            entries.clear();
            self.spare.push(std::mem::replace(entries, std::mem::take(&mut self.ring[slot + gap])));
            return Some(self.cost);
        }
        None
    }
}
