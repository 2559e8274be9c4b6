//! What a search knows of a place.

/// Room for the 26 steps of a volume, and a power of two so that an index can be masked.
pub(super) const MAX_STEPS: usize = 32;

/// The cells that are expanded together, one for each bit of a word.
pub(super) const BATCH: usize = 64;

/// Room for every step from every cell of a batch.
pub(super) const MAX_FOUND: usize = BATCH * MAX_STEPS;

/// The least cost found for a place, as the distance of its bits from those of infinity. So zeroed
/// memory is unreached without being touched.
#[derive(Clone, Copy, PartialEq, bytemuck_derive::Zeroable, bytemuck_derive::Pod)]
#[repr(transparent)]
pub(super) struct Label(i64);

impl Label {
    pub const INFINITY_BITS: i64 = f64::INFINITY.to_bits() as i64;
    pub const UNREACHED: Self = Self(0);

    #[inline(always)]
    pub fn new(cost: f64) -> Self {
        Self(Self::INFINITY_BITS - cost.to_bits() as i64)
    }

    #[inline(always)]
    pub fn cost(self) -> f64 {
        f64::from_bits((Self::INFINITY_BITS - self.0) as u64)
    }
}

/// A place, and the number of the last step of a way there, counted from 1.
#[derive(Clone, Copy, bytemuck_derive::Zeroable)]
pub(super) struct Way(u64);

impl Way {
    /// What [`onward`](Self::onward) takes for a step that adds `offset` to a place.
    pub fn increment(offset: isize, arrival: u8) -> u64 {
        (offset as i64 + (i64::from(arrival) << 32)) as u64
    }

    /// The way one step on from `place`, in one addition.
    #[inline(always)]
    pub fn onward(place: u32, increment: u64) -> Self {
        Self(u64::from(place).wrapping_add(increment))
    }

    #[inline(always)]
    pub fn place(self) -> u32 {
        self.0 as u32
    }

    #[inline(always)]
    pub fn arrival(self) -> u8 {
        (self.0 >> 32) as u8
    }
}

/// A way to a place, and what it costs.
#[derive(Clone, Copy, bytemuck_derive::Zeroable)]
pub(super) struct Entry {
    pub cost: f64,
    pub way: Way,
}

/// The cells that are expanded together, each once.
#[derive(bytemuck_derive::Zeroable)]
pub(super) struct Batch {
    pub len: usize,
    /// With room to fill up the last vector.
    pub places: [u32; 2 * BATCH],
    pub costs: [f64; BATCH],
    /// Scratch space: what each cell adds to a step that leaves it, and the costs after one step.
    pub left: [f64; BATCH],
    pub sums: [f64; BATCH],
}

impl Batch {
    /// Replaces the cells by at most [`BATCH`] places with their costs.
    #[inline(always)]
    pub fn fill(&mut self, cells: impl Iterator<Item = (u32, f64)>) {
        let mut len = 0;
        for (place, cost) in cells {
            (self.places[len % BATCH], self.costs[len % BATCH]) = (place, cost);
            len += 1;
        }
        self.len = len;
    }
}

/// The ways that one batch has improved.
#[derive(bytemuck_derive::Zeroable)]
pub(super) struct Found {
    pub costs: [f64; MAX_FOUND],
    pub ways: [Way; MAX_FOUND],
}

impl Found {
    #[inline(always)]
    pub fn entry(&self, index: usize) -> Entry {
        Entry { cost: self.costs[index], way: self.ways[index] }
    }
}
