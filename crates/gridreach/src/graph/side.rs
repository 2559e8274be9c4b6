//! One side of a search from both ends: its queue, and how it grows by a level.

use super::adjacency::Adjacency;
use super::pace::Pace;
use crate::Result;
use crate::support::memory::{self, prefetch};

/// The bits of a vertex's mark: which sides have found it.
pub(super) const FORWARD: u8 = 1;
pub(super) const BACKWARD: u8 = 2;

/// The side that marks its vertices with `MARK`. Its frontier is `queue[done..len]`.
#[derive(Default)]
pub(super) struct Side<const MARK: u8> {
    /// Has room for the starts, every vertex and one spare. Untouched pages cost nothing.
    pub queue: Vec<u32>,
    /// The place in the queue that each vertex was found from. Only the forward side keeps them.
    pub parents: Vec<u32>,
    pub done: usize,
    pub len: usize,
    /// The vertices and edges of the frontier as far as `queue[..counted]`.
    cost: usize,
    counted: usize,
}

impl<const MARK: u8> Side<MARK> {
    pub fn start(&mut self, starts: &[u32], vertices: usize) -> Result<()> {
        let room = starts.len() + vertices + 1;
        if self.queue.len() < room {
            self.queue = memory::zeroed(room)?;
            self.parents = memory::zeroed(if MARK == FORWARD { room } else { 0 })?;
        }
        self.queue[..starts.len()].copy_from_slice(starts);
        self.set_frontier(0, starts.len());
        Ok(())
    }

    pub fn has_frontier(&self) -> bool {
        self.done < self.len
    }

    /// The vertices and edges of the frontier, or some number of them above `limit`. Counting them
    /// also asks for their memory.
    #[inline(always)]
    pub fn cost_up_to(&mut self, limit: usize, adjacency: &Adjacency) -> usize {
        let (mut cost, mut rest) = (self.cost, self.queue[self.counted..self.len].iter());
        while cost <= limit
            && let Some(&vertex) = rest.next()
        {
            let list = adjacency.successors(vertex);
            prefetch(list.as_ptr());
            cost += 1 + list.len();
        }
        (self.cost, self.counted) = (cost, self.len - rest.len());
        cost
    }

    /// Finds the next level, and says whether it touches the other side. The forward side stops at
    /// the first touch; the backward side must find all, for the earliest to be taken.
    #[inline(always)]
    pub fn grow(
        &mut self,
        adjacency: &Adjacency,
        marks: &mut [u8],
        pace: &mut Pace,
    ) -> Result<bool> {
        let (queue, parents) = (&mut self.queue[..], &mut self.parents[..]);
        let (level_end, mut len, mut met) = (self.len, self.len, 0);
        'level: for place in self.done..level_end {
            let list = adjacency.successors(queue[place]);
            pace.add(1 + list.len())?;
            for &next in list {
                let mark = marks[next as usize];
                marks[next as usize] = mark | MARK;
                met |= mark;
                queue[len] = next;
                if MARK == FORWARD {
                    parents[len] = place as u32;
                }
                len += usize::from(mark & MARK == 0);
                if MARK == FORWARD && mark & BACKWARD != 0 {
                    break 'level;
                }
            }
        }
        self.set_frontier(level_end, len);
        Ok(met & !MARK != 0)
    }

    fn set_frontier(&mut self, done: usize, len: usize) {
        (self.done, self.len, self.cost, self.counted) = (done, len, 0, done);
    }
}

/// Whether the backward side's next level costs less than the forward side's. The larger frontier
/// may never be grown, so it is counted only about as far as the smaller one.
#[inline(always)]
pub(super) fn is_cheaper(
    backward: &mut Side<BACKWARD>,
    predecessors: &Adjacency,
    forward: &mut Side<FORWARD>,
    successors: &Adjacency,
) -> bool {
    /// Each turn counts this many times further. A higher number counts more than is needed, and a
    /// lower one takes more turns, each with a mispredicted branch.
    const GROWTH: usize = 8;
    let mut limit = GROWTH * GROWTH;
    loop {
        let behind = backward.cost_up_to(limit, predecessors);
        let ahead = forward.cost_up_to(limit.min(behind), successors);
        if behind.min(ahead) <= limit {
            return behind < ahead;
        }
        limit *= GROWTH;
    }
}
