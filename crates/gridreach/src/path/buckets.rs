//! The open list of A*, as a circular bucket queue. Each bucket is a stack of items with similar
//! estimated costs, and a bit for each bucket lets a scan skip the empty ones. The order within a
//! bucket is not exact, so the search reopens a node whose cost falls.

use super::metric::STRAIGHT;
use crate::support::bits::set_bits;
use crate::support::memory;
use crate::{Error, Result};

/// A bucket spans `2^COST_BITS` of cost, about a fifth of a step. Wider buckets reopen more nodes;
/// narrower ones leave more empty buckets to skip.
const COST_BITS: u32 = 28;

struct Entry<T> {
    item: T,
    below: u32,
}

/// Items are numbered as they are pushed. A popped item can still be read by its number until the
/// next restart, which is how paths are traced back.
pub(super) struct Buckets<T> {
    /// The top entry of each bucket, where its bit in `used` is set.
    tops: Vec<u32>,
    used: Vec<u64>,
    entries: Vec<Entry<T>>,
    len: usize,
    /// The lowest bucket that may be in use, counted without wrapping.
    current: u64,
}

const NONE: u32 = u32::MAX;

impl<T> Buckets<T> {
    /// A queue that is large enough for a jump point search on a map of this size.
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        // A jump raises the estimate by at most twice its own cost.
        let max_rise = 2 * STRAIGHT * (rows + cols) as u64;
        let buckets = ((max_rise >> COST_BITS) as usize + 128).next_power_of_two();
        let (tops, used) = (memory::zeroed(buckets)?, memory::zeroed(buckets / 64)?);
        Ok(Self { tops, used, entries: Vec::new(), len: 0, current: 0 })
    }

    #[inline(always)]
    pub fn get(&self, number: u32) -> &T {
        &self.entries[number as usize].item
    }

    /// All items since the last restart.
    pub fn items(&self) -> impl Iterator<Item = &T> {
        self.entries.iter().map(|entry| &entry.item)
    }

    /// Empties the list for a search whose costs start at `lowest`.
    pub fn restart(&mut self, lowest: u64) {
        if self.len > 0 {
            self.used.fill(0);
        }
        self.entries.clear();
        (self.len, self.current) = (0, lowest >> COST_BITS);
    }

    #[inline(always)]
    pub fn push(&mut self, item: T, cost: u64) -> Result<()> {
        if self.entries.len() == NONE as usize {
            return Err(Error::Limit { what: "steps in one search", limit: NONE.into() });
        }
        let bucket = (cost >> COST_BITS) as usize & (self.tops.len() - 1);
        let (used, bit) = (&mut self.used[bucket / 64], 1 << (bucket % 64));
        let top = std::mem::replace(&mut self.tops[bucket], self.entries.len() as u32);
        let below = std::hint::select_unpredictable(*used & bit == 0, NONE, top);
        *used |= bit;
        self.len += 1;
        memory::push(&mut self.entries, Entry { item, below })
    }

    /// Pops an item of the lowest bucket and returns its number. Returns `None` if the queue is
    /// empty, or if that bucket starts at or above `bound`.
    #[inline(always)]
    pub fn pop_below(&mut self, bound: u64) -> Option<u32> {
        self.len = self.len.checked_sub(1)?;
        let ring = self.tops.len() - 1;
        loop {
            let bucket = self.current as usize & ring;
            if let Some(skipped) = set_bits(self.used[bucket / 64] >> (bucket % 64)).next() {
                self.current += skipped as u64;
                break;
            }
            self.current = (self.current | 63) + 1;
        }
        if self.current << COST_BITS >= bound {
            self.len += 1;
            return None;
        }
        let bucket = self.current as usize & ring;
        let number = self.tops[bucket];
        let below = self.entries[number as usize].below;
        self.tops[bucket] = below;
        self.used[bucket / 64] &= !(u64::from(below == NONE) << (bucket % 64));
        Some(number)
    }
}
