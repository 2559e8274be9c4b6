//! The tiles that wait for a visit, by their keys: a radix heap (Ahuja, Mehlhorn, Orlin and Tarjan, 1990).
//!
//! Keys are not negative, so their bits sort as they do. Bucket `n` holds the keys whose highest bit
//! that differs from the last key taken is bit `n - 1`, and bucket 0 those that equal it. So the
//! order is exact for keys of any size, and an entry only ever moves to a lower bucket.

use crate::Result;
use crate::support::memory;

#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    tile: u32,
}

pub(super) struct Queue {
    buckets: [Vec<Entry>; 64],
    /// A bit for each bucket that has entries.
    used: u64,
    last: u64,
}

impl Queue {
    pub fn new() -> Self {
        Self { buckets: std::array::from_fn(|_| Vec::new()), used: 0, last: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.iter_mut().for_each(Vec::clear);
        (self.used, self.last) = (0, 0);
    }

    /// The key that was taken last. No lower one may be pushed.
    pub fn last(&self) -> f64 {
        f64::from_bits(self.last)
    }

    #[inline(always)]
    pub fn push(&mut self, key: f64, tile: u32) -> Result<()> {
        self.insert(Entry { key: key.to_bits(), tile })
    }

    /// A tile with the least key, and among those the newest. Entries for which `is_current` is
    /// false are dropped on the way.
    pub fn pop(&mut self, is_current: impl Fn(f64, u32) -> bool) -> Result<Option<u32>> {
        let is_current = |entry: &Entry| is_current(f64::from_bits(entry.key), entry.tile);
        while self.used != 0 {
            let lowest = self.used.trailing_zeros() as usize;
            let bucket = &mut self.buckets[lowest];
            if lowest == 0 || bucket.len() == 1 {
                let entry = bucket.pop().filter(is_current);
                self.used &= !(u64::from(bucket.is_empty()) << lowest);
                if let Some(Entry { key, tile }) = entry {
                    self.last = key;
                    return Ok(Some(tile));
                }
                continue;
            }
            let mut entries = std::mem::take(bucket);
            self.used ^= 1 << lowest;
            self.last = entries.iter().fold(u64::MAX, |least, entry| least.min(entry.key));
            for entry in entries.drain(..) {
                self.insert(entry)?;
            }
            self.buckets[lowest] = entries;
        }
        Ok(None)
    }

    /// A tile that will be taken soon, and most likely next.
    #[inline(always)]
    pub fn guess(&self) -> Option<u32> {
        Some(self.buckets.get(self.used.trailing_zeros() as usize)?.last()?.tile)
    }

    #[inline(always)]
    fn insert(&mut self, entry: Entry) -> Result<()> {
        let bucket = (64 - (entry.key ^ self.last).leading_zeros()) as usize % 64;
        self.used |= 1 << bucket;
        memory::push(&mut self.buckets[bucket], entry)
    }
}
