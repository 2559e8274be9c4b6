//! The free spans of the sweep line, in order. Each is stored at the index of its last stretch, and
//! a 64-ary tree of bits finds the next one in a few steps.

use crate::Result;
use crate::support::memory;

/// A maximal free span `start..end`, and the id of its region.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gap {
    pub start: u32,
    pub end: u32,
    pub region: u32,
}

/// Six levels of 64 hold any `u32`.
const MAX_LEVELS: usize = 6;

pub(super) struct Gaps {
    /// The `start` and `region` of each gap, indexed by `end - 1`.
    slots: Vec<[u32; 2]>,
    /// On the first level a bit for each stretch; above it a bit for each word that is not zero.
    words: Vec<u64>,
    level_starts: [usize; MAX_LEVELS],
    levels: usize,
}

impl Gaps {
    /// A line of `len` stretches without a gap.
    pub fn new(len: usize) -> Result<Self> {
        let (mut level_starts, mut levels, mut words, mut width) = ([0; MAX_LEVELS], 0, 0, len);
        while levels == 0 || width > 1 {
            // A search may look one bit past the end.
            width = width / 64 + 1;
            level_starts[levels] = words;
            (levels, words) = (levels + 1, words + width + 1);
        }
        Ok(Self {
            slots: memory::zeroed(len)?,
            words: memory::zeroed(words)?,
            level_starts,
            levels,
        })
    }

    /// Reads the slot of `stretch`, only to bring it into the cache.
    #[inline(always)]
    pub fn touch(&self, stretch: usize) -> u32 {
        self.slots[stretch][0]
    }

    /// Inserts `gap`, replacing any gap with the same end.
    #[inline(always)]
    pub fn insert(&mut self, gap: Gap) {
        let mut bit = gap.end as usize - 1;
        self.slots[bit] = [gap.start, gap.region];
        for &first in &self.level_starts[..self.levels] {
            self.words[first + bit / 64] |= 1 << (bit % 64);
            bit /= 64;
        }
    }

    #[inline(always)]
    pub fn remove(&mut self, gap: Gap) {
        let (mut bit, mut emptied) = (gap.end as usize - 1, true);
        for &first in &self.level_starts[..self.levels] {
            let word = &mut self.words[first + bit / 64];
            *word &= !(u64::from(emptied) << (bit % 64));
            (bit, emptied) = (bit / 64, *word == 0);
        }
    }

    /// The gap whose end is `end`.
    #[inline(always)]
    pub fn ending_at(&self, end: u32) -> Option<Gap> {
        let bit = end.checked_sub(1)? as usize;
        (self.words[bit / 64] >> (bit % 64) & 1 != 0).then(|| self.gap_at(bit))
    }

    /// The first gap that ends after `rank`.
    #[inline(always)]
    pub fn after(&self, rank: u32) -> Option<Gap> {
        let mut bit = rank as usize;
        for level in 0..self.levels {
            let ahead = self.words[self.level_starts[level] + bit / 64] >> (bit % 64);
            if ahead != 0 {
                bit += ahead.trailing_zeros() as usize;
                for &first in self.level_starts[..level].iter().rev() {
                    bit = bit * 64 + self.words[first + bit].trailing_zeros() as usize;
                }
                return Some(self.gap_at(bit));
            }
            bit = bit / 64 + 1;
        }
        None
    }

    #[inline(always)]
    fn gap_at(&self, bit: usize) -> Gap {
        let [start, region] = self.slots[bit];
        Gap { start, end: bit as u32 + 1, region }
    }
}
