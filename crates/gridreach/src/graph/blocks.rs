//! Edges of any integer type as blocks of checked `u32` ids, so that no kernel needs a copy of all.

use super::{Graph, MAX_VERTICES, WORK_PER_STEP, too_many_vertices};
use crate::support::memory::prefetch;
use crate::support::simd::dispatch;
use crate::{Control, Error, Result, with_samples};
use std::ops::Range;

/// Edges that are checked and narrowed at a time, while they stay in the first-level cache.
const BLOCK_EDGES: usize = 1024;

/// So many edges take about as long as a fetch from the last-level cache.
const LOOKAHEAD: usize = 24;

pub(super) struct Block<'b> {
    /// One more than the highest id in the block.
    pub vertices: usize,
    /// The edges, and `LOOKAHEAD` more that are left over from earlier blocks, or loops at 0.
    padded: &'b [[u32; 2]],
    /// The stored edges after these, and the bytes of one.
    upcoming: (&'b [u8], usize),
}

impl Block<'_> {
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
}

impl Graph<'_> {
    /// Hands `visit` the edges as they are stored.
    pub(super) fn for_each_block(
        &self,
        stage: &'static str,
        control: &Control,
        mut visit: impl FnMut(Block) -> Result<()>,
    ) -> Result<()> {
        let (edges, stored) = (self.edges(), self.ends.raw::<u8>());
        let mut buffer = vec![[0; 2]; BLOCK_EDGES.min(edges) + LOOKAHEAD];
        for start in (0..edges).step_by(BLOCK_EDGES) {
            if start % WORK_PER_STEP == 0 {
                control.step(stage, start, edges)?;
            }
            let (len, edge_bytes) = (BLOCK_EDGES.min(edges - start), stored.len() / edges);
            let vertices = self.narrow(start, buffer[..len].as_flattened_mut(), control)?;
            let upcoming = (&stored[(start + len) * edge_bytes..], edge_bytes);
            visit(Block { vertices, padded: &buffer[..len + LOOKAHEAD], upcoming })?;
        }
        Ok(())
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
        if spill == 0 && highest < limit { Ok(highest + 1) } else { Err(self.bad_id(range, limit)) }
    }

    #[cold]
    fn bad_id(&self, ends: Range<usize>, limit: usize) -> Error {
        let ids = ends.filter_map(|index| Some((index / 2, self.ends.get(index)?)));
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
