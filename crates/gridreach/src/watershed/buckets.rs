//! Deals keys into buckets of rising, narrow ranges that hold about equally many cells.
//!
//! The span of a sample of the keys is cut into equal *slots*, and each slot into as many buckets as
//! its share of the sample deserves. A bucket then costs one look-up, and neither outliers nor the
//! crowding of floats into a few exponents make it large.

/// Smaller buckets are quicker to sort, and fewer of their cells arrive after the sort. But each
/// bucket has a fixed cost.
const CELLS_PER_BUCKET: usize = 32;

/// With more buckets than about this, the ends of their queues fall out of the cache.
const MAX_BUCKETS: usize = 1 << 15;

/// The most slots, as a power of two. Their table stays in the first-level cache.
const SLOT_BITS: u32 = 10;

/// The buckets for each key of the sample. Fewer need a larger sample, and come out more even.
const BUCKETS_PER_SAMPLE: usize = 4;

pub(super) struct Buckets {
    /// Keys are clamped to this range, the sample's with one more at each end for the keys beyond it.
    lowest: u64,
    highest: u64,
    slot_shift: u32,
    slots: Vec<Slot>,
    count: usize,
}

/// A key's bucket is `base + (offset >> shift)`, with wrapping, where `offset` is from the lowest key.
#[derive(Clone, Copy)]
struct Slot {
    base: u32,
    shift: u32,
}

impl Buckets {
    /// How many keys to sample for this many cells.
    pub fn sample_len(cells: usize) -> usize {
        (cells / CELLS_PER_BUCKET).min(MAX_BUCKETS) / BUCKETS_PER_SAMPLE + 1
    }

    pub fn new(sample: &[u64]) -> Self {
        let lowest = sample.iter().min().map_or(0, |key| key.saturating_sub(1));
        let highest = sample.iter().max().map_or(0, |key| key.saturating_add(1));
        let slot_bits = SLOT_BITS.min((sample.len() * BUCKETS_PER_SAMPLE + 2).ilog2());
        let slot_shift = (64 - (highest - lowest).leading_zeros()).saturating_sub(slot_bits);
        let mut shares = vec![0usize; ((highest - lowest) >> slot_shift) as usize + 1];
        for key in sample {
            shares[((key - lowest) >> slot_shift) as usize] += BUCKETS_PER_SAMPLE;
        }
        let (mut slots, mut count) = (Vec::new(), 0usize);
        for (slot, share) in shares.into_iter().enumerate() {
            let bits = share.next_power_of_two().ilog2().min(slot_shift);
            let base = count.wrapping_sub(slot << bits) as u32;
            slots.push(Slot { base, shift: slot_shift - bits });
            count += 1 << bits;
        }
        Self { lowest, highest, slot_shift, slots, count }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    #[inline(always)]
    pub fn of(&self, key: u64) -> u32 {
        let offset = key.max(self.lowest).min(self.highest) - self.lowest;
        let Slot { base, shift } = self.slots[(offset >> self.slot_shift) as usize];
        base.wrapping_add((offset >> shift) as u32)
    }
}
