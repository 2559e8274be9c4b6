//! The cells that wait to be expanded, nearly in the order of their keys.
//!
//! A ring of buckets of equal width covers the keys just ahead (Dial, 1969). A bucket is a stack of
//! blocks, and gives out a whole block at a time, in no order. Two binary heaps make this safe for
//! costs of any size: one holds the keys beyond the ring, and the other the entries that must be
//! taken in exact order before the next bucket is.

use super::entry::{BATCH, Entry};
use crate::Result;
use crate::support::bits::set_bits;
use crate::support::memory;
use bytemuck::Zeroable;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The entries of a block.
const BLOCK: usize = BATCH;

/// The buckets of the ring. More keep dear steps out of the heap, and take longer to set up.
const RING: usize = 4096;

/// Adding this rounds a small float to a whole number, and leaves that in the low bits.
const ROUNDER: f64 = (1u64 << 52) as f64;

/// Entries by the bits of their keys, which are not negative and so sort as the keys do.
#[derive(Default)]
struct Heap(BinaryHeap<Reverse<Keyed>>);

struct Keyed(u64, Entry);

impl Ord for Keyed {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.0.cmp(&other.0)
    }
}

impl PartialOrd for Keyed {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Keyed {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Eq for Keyed {}

impl Heap {
    #[inline(never)]
    fn push(&mut self, key: f64, entry: Entry) -> Result<()> {
        self.0.try_reserve(1).map_err(|_| memory::out_of_memory::<Keyed>(self.0.len()))?;
        self.0.push(Reverse(Keyed(key.to_bits(), entry)));
        Ok(())
    }

    fn least_key(&self) -> Option<f64> {
        self.0.peek().map(|least| f64::from_bits(least.0.0))
    }

    fn pop(&mut self) -> Option<Entry> {
        self.0.pop().map(|least| least.0.1)
    }
}

/// What to expand next.
pub(super) enum Next<'a> {
    /// Some entries of the lowest bucket.
    Block(&'a [Entry]),
    /// The entry with the least key of all.
    Least(Entry),
}

pub(super) struct Queue {
    /// All blocks. The first is not used, so that 0 can mean none.
    entries: Vec<Entry>,
    /// For each block, the end of the one below it in its bucket.
    below: Vec<u32>,
    spare_blocks: Vec<u32>,
    /// For each bucket, the index after its last entry, or 0.
    ends: [u32; RING],
    used: [u64; RING / 64],
    blocks_in_use: usize,
    /// Bucket `n` holds the keys nearest to `origin + n / scale`.
    origin: f64,
    scale: f64,
    /// The number of the lowest bucket, a whole number that does not wrap.
    current: f64,
    beyond: Heap,
    ordered: Heap,
}

impl Queue {
    pub fn new() -> Self {
        Self {
            entries: vec![Entry::zeroed(); BLOCK],
            below: vec![0],
            spare_blocks: Vec::new(),
            ends: [0; RING],
            used: [0; RING / 64],
            blocks_in_use: 0,
            origin: 0.0,
            scale: 1.0,
            current: 0.0,
            beyond: Heap::default(),
            ordered: Heap::default(),
        }
    }

    /// Prepares an empty queue for keys from `lowest` on, in buckets of this `width`.
    pub fn restart(&mut self, lowest: f64, width: f64) {
        (self.origin, self.scale, self.current) = (lowest, width.recip().min(f64::MAX), 0.0);
    }

    #[inline(always)]
    pub fn extend(&mut self, entries: impl Iterator<Item = (f64, Entry)>) -> Result<()> {
        let Self { origin, scale, current, .. } = *self;
        let last = self.last_number();
        for (key, entry) in entries {
            let number = (key - origin) * scale;
            if number > last {
                self.beyond.push(key, entry)?;
                continue;
            }
            let bucket = bucket_of(if number > current { number } else { current });
            let mut end = self.ends[bucket] as usize;
            if end.is_multiple_of(BLOCK) {
                end = self.add_block(bucket)?;
            }
            self.ends[bucket] = end as u32 + 1;
            self.entries[end] = entry;
        }
        Ok(())
    }

    /// Holds back an entry of the lowest bucket until it has the least key of all.
    pub fn push_ordered(&mut self, key: f64, entry: Entry) -> Result<()> {
        self.ordered.push(key, entry)
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Result<Option<Next<'_>>> {
        if self.ends[bucket_of(self.current)] == 0 {
            if let Some(entry) = self.ordered.pop() {
                return Ok(Some(Next::Least(entry)));
            }
            if !self.advance()? {
                return Ok(None);
            }
        }
        let bucket = bucket_of(self.current);
        let end = self.ends[bucket] as usize;
        let block = (end - 1) / BLOCK;
        self.ends[bucket] = self.below[block];
        self.used[bucket / 64] &= !(u64::from(self.below[block] == 0) << (bucket % 64));
        self.blocks_in_use -= 1;
        memory::push(&mut self.spare_blocks, block as u32)?;
        Ok(Some(Next::Block(&self.entries[block * BLOCK..end])))
    }

    #[inline(always)]
    fn last_number(&self) -> f64 {
        self.current + (RING - 1) as f64
    }

    /// Puts an empty block on top of a bucket, and returns its first index.
    #[inline(never)]
    fn add_block(&mut self, bucket: usize) -> Result<usize> {
        let block = match self.spare_blocks.pop() {
            Some(block) => block as usize,
            None => {
                let len = self.entries.len() + BLOCK;
                u32::try_from(len).map_err(|_| memory::out_of_memory::<Entry>(len))?;
                memory::reserve(&mut self.entries, BLOCK)?;
                self.entries.resize(len, Entry::zeroed());
                memory::push(&mut self.below, 0)?;
                self.below.len() - 1
            }
        };
        self.below[block] = self.ends[bucket];
        self.used[bucket / 64] |= 1 << (bucket % 64);
        self.blocks_in_use += 1;
        Ok(block * BLOCK)
    }

    /// Moves on to the next bucket that has entries; false if there is none.
    fn advance(&mut self) -> Result<bool> {
        if self.blocks_in_use == 0 {
            let Some(lowest) = self.beyond.least_key() else { return Ok(false) };
            (self.origin, self.current) = (lowest, 0.0);
        } else {
            let first = bucket_of(self.current);
            let mut bucket = first;
            let next = loop {
                match set_bits(self.used[bucket % RING / 64] >> (bucket % 64)).next() {
                    Some(skipped) => break bucket + skipped,
                    None => bucket = (bucket | 63) + 1,
                }
            };
            self.current += f64::from((next - first) as u32);
        }
        while let Some(key) = self.beyond.least_key()
            && (key - self.origin) * self.scale <= self.last_number()
            && let Some(entry) = self.beyond.pop()
        {
            self.extend(std::iter::once((key, entry)))?;
        }
        Ok(true)
    }
}

#[inline(always)]
fn bucket_of(number: f64) -> usize {
    (number + ROUNDER).to_bits() as usize % RING
}
