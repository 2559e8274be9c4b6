//! A hash table from ids to their tallies, which keeps them in order of first appearance.

use crate::Result;
use crate::support::memory;

/// The initial size. More slots spare a band with many ids some rehashing, and cost every band time
/// to clear.
const INITIAL_SLOTS: usize = 256;

/// 2^64 divided by the golden ratio. Multiplying by it spreads consecutive ids evenly.
const FIBONACCI_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

pub(super) struct Table<T> {
    /// Keys with the indices of their entries, by linear probing. Key 0, the background, marks a
    /// free slot.
    slots: Vec<(u64, usize)>,
    pub entries: Vec<(u64, T)>,
}

impl<T> Table<T> {
    pub fn new() -> Self {
        Self { slots: vec![(0, 0); INITIAL_SLOTS], entries: Vec::new() }
    }

    /// The entry of `key`, which is not 0. `first` makes it if there is none.
    #[inline(always)]
    pub fn entry(&mut self, key: u64, first: impl FnOnce() -> T) -> Result<&mut T> {
        let (found, index) = self.slots[self.slot_of(key)];
        let index = if found == key { index } else { self.insert(key, first())? };
        Ok(&mut self.entries[index].1)
    }

    #[inline(always)]
    fn slot_of(&self, key: u64) -> usize {
        let last = self.slots.len() - 1;
        let mut slot =
            (key.wrapping_mul(FIBONACCI_MULTIPLIER) >> (last as u64).leading_zeros()) as usize;
        while self.slots[slot].0 != key && self.slots[slot].0 != 0 {
            slot = (slot + 1) & last;
        }
        slot
    }

    #[cold]
    fn insert(&mut self, key: u64, tally: T) -> Result<usize> {
        let index = self.entries.len();
        memory::push(&mut self.entries, (key, tally))?;
        let is_half_full = 2 * self.entries.len() > self.slots.len();
        if is_half_full {
            self.slots = memory::filled(4 * self.slots.len(), (0, 0))?;
        }
        for index in if is_half_full { 0 } else { index }..=index {
            let key = self.entries[index].0;
            let slot = self.slot_of(key);
            self.slots[slot] = (key, index);
        }
        Ok(index)
    }
}
