//! Joins the vertical edges of regions into closed rings.
//!
//! Along any horizontal line, the ends of one region's vertical edges pair off from left to right
//! into its horizontal edges. A ring goes along right edges towards larger y and comes back along
//! left edges, so it has a positive area round a region and a negative one round a hole.

use crate::support::memory;
use crate::{Error, Result};

const NONE: u32 = u32::MAX;

pub(crate) struct Rings {
    /// The edge that follows each edge.
    next: Vec<u32>,
    /// For each region, the edge whose end on the current line has no partner yet.
    waiting: Vec<u32>,
}

impl Rings {
    pub fn new(edges: usize, regions: usize) -> Result<Self> {
        if edges >= NONE as usize {
            return Err(Error::Limit { what: "edges to trace", limit: u64::from(NONE - 1) });
        }
        Ok(Self { next: memory::zeroed(edges)?, waiting: memory::filled(regions, NONE)? })
    }

    /// Takes the ends of all edges, line by line and from left to right. `is_exit` says that the
    /// ring leaves the edge at this end.
    ///
    /// Where two corners meet diagonally, the order of their ends decides the turn. If the right
    /// edge comes first, each corner keeps its own ring; otherwise the ring passes between them.
    #[inline(always)]
    pub fn add_end(&mut self, region: usize, edge: u32, is_exit: bool) {
        match std::mem::replace(&mut self.waiting[region], NONE) {
            NONE => self.waiting[region] = edge,
            partner if is_exit => self.next[edge as usize] = partner,
            partner => self.next[partner as usize] = edge,
        }
    }

    /// The ring through `first`, as each edge with the one after it. A ring is given only once, so
    /// this is empty when an earlier call has passed through `first`.
    #[inline(always)]
    pub fn take_ring(&mut self, first: usize) -> impl Iterator<Item = (usize, usize)> {
        let mut edge = first;
        std::iter::from_fn(move || {
            let next = std::mem::replace(&mut self.next[edge], NONE);
            (next != NONE).then(|| (std::mem::replace(&mut edge, next as usize), next as usize))
        })
    }
}
