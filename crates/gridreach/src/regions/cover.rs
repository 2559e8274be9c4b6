//! Counts how many rectangles cover each *stretch* of the sweep line, which is the interval between
//! two consecutive y coordinates. It is a segment tree with 16 children to a node, so that a node's
//! counts fill one cache line and one vector.
//!
//! A span is counted at the highest children that lie wholly inside it. Two bits per child say
//! whether any, and whether all, of it is covered, so a search for free stretches looks only at the
//! nodes where one begins or ends.

use crate::Result;
use crate::support::memory;
use fearless_simd::{prelude::*, u32x16};

/// The children of a node. More make the tree shallower, but would not fit one cache line.
const FANOUT: usize = 16;
const FANOUT_BITS: u32 = FANOUT.ilog2();
const MAX_LEVELS: usize = (u32::BITS / FANOUT_BITS) as usize;

/// `ONES_BELOW[n]` has 1 in its first `n` lanes.
static ONES_BELOW: [[u32; FANOUT]; FANOUT + 1] = {
    let mut table = [[0; FANOUT]; FANOUT + 1];
    let mut index = 0;
    while index < FANOUT * (FANOUT + 1) {
        table[index / FANOUT][index % FANOUT] = (index % FANOUT < index / FANOUT) as u32;
        index += 1;
    }
    table
};

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Counts([u32; FANOUT]);

/// One bit for each child of a node.
#[derive(Clone, Copy, Default)]
struct Summary {
    /// A span is counted at the child.
    counted: u16,
    /// Spans further down cover some of the child.
    some_below: u16,
    /// Spans further down cover all of the child.
    all_below: u16,
}

pub(super) struct Cover {
    counts: Vec<Counts>,
    summaries: Vec<Summary>,
    /// The first node of each level, leaves first.
    level_starts: [usize; MAX_LEVELS],
    levels: usize,
}

impl Cover {
    /// A line of `len` stretches, all free.
    pub fn new(len: usize) -> Result<Self> {
        let (mut level_starts, mut levels, mut nodes, mut width) = ([0; MAX_LEVELS], 0, 0, len);
        while levels == 0 || width > 1 {
            width = width.div_ceil(FANOUT);
            level_starts[levels] = nodes;
            (levels, nodes) = (levels + 1, nodes + width);
        }
        let summaries = memory::filled(nodes, Summary::default())?;
        Ok(Self {
            counts: memory::filled(nodes, Counts::default())?,
            summaries,
            level_starts,
            levels,
        })
    }

    /// Reads the leaf of `stretch`, only to bring it into the cache.
    #[inline(always)]
    pub fn touch(&self, stretch: usize) -> u32 {
        self.counts[stretch / FANOUT].0[0] ^ u32::from(self.summaries[stretch / FANOUT].counted)
    }

    /// Adds one to the cover of `start..end`, or subtracts one if `ADD` is false.
    #[inline(always)]
    pub fn change<S: Simd, const ADD: bool>(&mut self, simd: S, [start, end]: [u32; 2]) {
        // On each level: the children still to count, and the nodes above the span's two ends.
        let (mut from, mut to) = (start as usize, end as usize);
        let (mut low, mut high) = (from / FANOUT, (to - 1) / FANOUT);
        for level in 0..self.levels {
            let is_root = level + 1 == self.levels;
            let (up_from, up_to) = (from.div_ceil(FANOUT), if is_root { 0 } else { to / FANOUT });
            // The next level takes over the whole nodes in between, if there are any.
            if up_from >= up_to {
                self.count::<S, ADD>(simd, level, low, from, to);
                if low != high {
                    self.count::<S, ADD>(simd, level, high, from, to);
                }
                for level in level + 1..self.levels {
                    (low, high) = (low / FANOUT, high / FANOUT);
                    if !(self.update_parent(level, low) | self.update_parent(level, high)) {
                        break;
                    }
                }
                return;
            }
            self.count::<S, ADD>(simd, level, low, from, up_from * FANOUT);
            self.count::<S, ADD>(simd, level, high, up_to * FANOUT, to);
            (from, to) = (up_from, up_to);
            (low, high) = (low / FANOUT, high / FANOUT);
        }
    }

    /// Updates the counts of the children `from..to` that belong to `node`, and then its parent's
    /// summary.
    #[inline(always)]
    fn count<S: Simd, const ADD: bool>(
        &mut self,
        simd: S,
        level: usize,
        node: usize,
        from: usize,
        to: usize,
    ) {
        let ones_below = |child: usize| {
            u32x16::from_slice(simd, &ONES_BELOW[child.saturating_sub(node * FANOUT).min(FANOUT)])
        };
        let (index, step) = (self.level_starts[level] + node, ones_below(to) - ones_below(from));
        let counts = u32x16::from_slice(simd, &self.counts[index].0);
        let counts = if ADD { counts + step } else { counts - step };
        self.counts[index].0 = counts.into();
        self.summaries[index].counted = !counts.simd_eq(u32x16::splat(simd, 0)).to_bitmask() as u16;
        self.update_parent(level, node);
    }

    /// Copies a node's state into its parent's summary. Returns whether the summary changed.
    #[inline(always)]
    fn update_parent(&mut self, level: usize, node: usize) -> bool {
        if level + 1 == self.levels {
            return false;
        }
        let summary = self.summaries[self.level_starts[level] + node];
        let some = summary.counted | summary.some_below != 0;
        let all = summary.counted | summary.all_below == u16::MAX;
        let (parent, bit) =
            (&mut self.summaries[self.level_starts[level + 1] + node / FANOUT], node % FANOUT);
        let before = [parent.some_below, parent.all_below];
        parent.some_below = parent.some_below & !(1 << bit) | u16::from(some) << bit;
        parent.all_below = parent.all_below & !(1 << bit) | u16::from(all) << bit;
        before != [parent.some_below, parent.all_below]
    }

    /// Appends the maximal free spans within `span` to `free`, in ascending order.
    #[inline]
    pub fn free_spans(&self, span: [u32; 2], free: &mut Vec<[u32; 2]>) {
        self.collect(self.levels - 1, 0, span, free);
    }

    /// Appends the free spans under one node. The recursion is at most `MAX_LEVELS` deep.
    fn collect(&self, level: usize, node: usize, span: [u32; 2], free: &mut Vec<[u32; 2]>) {
        let ([start, end], shift) = (span.map(|rank| rank as usize), level as u32 * FANOUT_BITS);
        let summary = self.summaries[self.level_starts[level] + node];
        let below = |child: usize| (1u32 << child.saturating_sub(node * FANOUT).min(FANOUT)) - 1;
        let inside = below(((end - 1) >> shift) + 1) & !below(start >> shift);
        let mut open = inside & !u32::from(summary.counted | summary.all_below);
        while open != 0 {
            let first = open.trailing_zeros();
            let child = node * FANOUT + first as usize;
            let run = ((open & !u32::from(summary.some_below)) >> first).trailing_ones();
            open &= u32::MAX << (first + run.max(1));
            if run == 0 {
                self.collect(level - 1, child, span, free);
                continue;
            }
            let (from, to) =
                ((child << shift).max(start), ((child + run as usize) << shift).min(end));
            match free.last_mut() {
                Some(last) if last[1] == from as u32 => last[1] = to as u32,
                _ => free.push([from as u32, to as u32]),
            }
        }
    }
}
