//! Edges of any integer type as blocks of checked `u32` ids, so that no kernel needs a copy of all.

use super::edges::{Graph, MAX_VERTICES, too_many_vertices};
use super::pace::WORK_PER_STEP;
use crate::support::bits::set_bits;
use crate::support::memory::prefetch;
use crate::support::simd::dispatch;
use crate::support::stream::LINE_BYTES;
use crate::{Control, Error, Result, with_samples};
use std::ops::Range;

/// Edges that are checked and narrowed at a time, while they stay in the first-level cache.
const BLOCK_EDGES: usize = 1024;

/// How many edges ahead their data is prefetched. Handling this many takes about as long as a fetch
/// from the last-level cache.
const LOOKAHEAD: usize = GROUP_EDGES;

/// The ends of so many edges have a bit each in one word.
const GROUP_EDGES: usize = 32;

/// Room for the edges of one block.
pub(super) struct Buffer([[u32; 2]; BLOCK_EDGES + LOOKAHEAD]);

impl Buffer {
    pub fn new() -> Self {
        Self([[0; 2]; _])
    }
}

pub(super) struct Block<'b> {
    /// One more than the highest id in the block.
    pub vertices: usize,
    /// The edges, and `LOOKAHEAD` more that are left over from earlier blocks, or loops at 0.
    padded: &'b mut [[u32; 2]],
    /// The stored edges after these, and the bytes of one.
    upcoming: (&'b [u8], usize),
}

impl Block<'_> {
    pub fn edges(&self) -> &[[u32; 2]] {
        &self.padded[..self.padded.len() - LOOKAHEAD]
    }

    /// Each edge, with a later one whose data is worth fetching now. Meanwhile the next block is
    /// fetched too, so that reading the edges overlaps the work on them.
    #[inline(always)]
    pub fn with_lookahead(&self) -> impl Iterator<Item = ([u32; 2], [u32; 2])> {
        let (upcoming, edge_bytes) = (self.upcoming.0.as_ptr(), self.upcoming.1);
        let pairs = self.padded.iter().zip(&self.padded[LOOKAHEAD..]);
        pairs.enumerate().map(move |(index, (&edge, &later))| {
            prefetch(upcoming.wrapping_add(index * edge_bytes));
            (edge, later)
        })
    }

    /// Keeps the edges that `keep` picks from each group, as bit `2 * i` for edge `i`. It also gets
    /// two bits for each edge of the group that is in the block, since the last group is padded.
    ///
    /// All answers are gathered before anything is moved, so neither a branch nor a store depends on
    /// one, and the cache misses of many edges overlap.
    #[inline(always)]
    pub fn retain_groups(&mut self, mut keep: impl FnMut(&[[u32; 2]; GROUP_EDGES], u64) -> u64) {
        let (upcoming, edge_bytes) = (self.upcoming.0.as_ptr(), self.upcoming.1);
        let (len, padded) = (self.edges().len(), std::mem::take(&mut self.padded));
        let mut words = [0; BLOCK_EDGES / GROUP_EDGES];
        let words = &mut words[..len.div_ceil(GROUP_EDGES)];
        for (number, (word, edges)) in words.iter_mut().zip(padded.as_chunks().0).enumerate() {
            let first = number * GROUP_EDGES;
            for offset in (0..GROUP_EDGES * edge_bytes).step_by(LINE_BYTES) {
                prefetch(upcoming.wrapping_add(first * edge_bytes + offset));
            }
            *word = keep(edges, u64::MAX >> (2 * (first + GROUP_EDGES).saturating_sub(len)));
        }
        let mut kept = 0;
        for (first, word) in (0..).step_by(GROUP_EDGES).zip(words) {
            for bit in set_bits(*word) {
                padded[kept] = padded[first + bit / 2];
                kept += 1;
            }
        }
        self.padded = &mut padded[..kept + LOOKAHEAD];
    }

    /// Keeps the edges that `keep` accepts.
    #[inline(always)]
    pub fn retain(&mut self, keep: impl Fn([u32; 2]) -> bool) {
        self.retain_groups(|edges, is_edge| {
            edges.iter().rev().fold(0, |bits, &edge| 4 * bits + u64::from(keep(edge))) & is_edge
        });
    }
}

impl Graph<'_> {
    /// Hands `visit` the edges as they are stored.
    pub(super) fn for_each_block(
        &self,
        stage: &'static str,
        control: &Control,
        mut visit: impl FnMut(Block) -> Result<()>,
    ) -> Result<()> {
        let (edges, mut buffer) = (self.edges(), Buffer::new());
        for start in (0..edges).step_by(BLOCK_EDGES) {
            if start % WORK_PER_STEP == 0 {
                control.step(stage, start, edges)?;
            }
            visit(self.first_block(start..edges, &mut buffer, control)?)?;
        }
        Ok(())
    }

    /// As many of `edges` as fit `buffer`. There must be at least one.
    pub(super) fn first_block<'b>(
        &'b self,
        edges: Range<usize>,
        buffer: &'b mut Buffer,
        control: &Control,
    ) -> Result<Block<'b>> {
        let (len, stored) = (BLOCK_EDGES.min(edges.len()), self.ends.raw::<u8>());
        let edge_bytes = stored.len() / self.edges();
        let vertices = self.narrow(edges.start, buffer.0[..len].as_flattened_mut(), control)?;
        let upcoming = (&stored[(edges.start + len) * edge_bytes..], edge_bytes);
        Ok(Block { vertices, padded: &mut buffer.0[..len + LOOKAHEAD], upcoming })
    }

    /// Fills `ids` with the ends from edge `first` on, and returns one more than the highest.
    fn narrow(&self, first: usize, ids: &mut [u32], control: &Control) -> Result<usize> {
        let range = 2 * first..2 * first + ids.len();
        let (highest, spill) = dispatch!(control, _ => {
            with_samples!(&self.ends, ends => {
                let (mut highest, mut spill) = (0, 0);
                for (id, &end) in ids.iter_mut().zip(&ends[range.clone()]) {
                    #[allow(clippy::unnecessary_cast, reason = "one of the types is i64")]
                    let wide = end as i64 as u64;
                    *id = wide as u32;
                    highest = highest.max(*id);
                    spill |= (wide >> 32) as u32;
                }
                (highest as usize, spill)
            })
        });
        let limit = self.vertices.unwrap_or(MAX_VERTICES);
        if spill == 0 && highest < limit { Ok(highest + 1) } else { Err(self.first_bad_id(limit)) }
    }

    /// Looks from the start, so that the error does not depend on which thread met one first.
    #[cold]
    fn first_bad_id(&self, limit: usize) -> Error {
        let ids = (0..self.ends.len()).filter_map(|index| Some((index / 2, self.ends.get(index)?)));
        let mut bad = ids.filter(|(_, id)| !(0.0..limit as f64).contains(&id.to_f64()));
        let rule = match self.vertices {
            Some(vertices) => format!("the graph has {vertices} vertices, numbered from 0"),
            None => format!("ids run from 0 to at most {}", MAX_VERTICES - 1),
        };
        bad.next().map_or_else(too_many_vertices, |(edge, id)| {
            Error::Invalid(format!("edge {edge} names vertex {id}, but {rule}"))
        })
    }
}
