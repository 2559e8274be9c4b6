//! Each vertex's successors side by side in one array (compressed sparse rows), by a counting sort.

use super::edges::Graph;
use super::pace::WORK_PER_STEP;
use crate::support::memory::{self, prefetch};
use crate::{Control, Result};

/// [`Adjacency::gather`] always copies this many successors, needed or not. More would spare further mispredicted
/// branches, but touch further cache lines.
const BLIND_COPY: usize = 16;

/// Enough successors to keep the memory busy, and few enough to stay in the first-level cache.
const GATHERED: usize = 1024;

/// How many vertices or edges ahead a loop prefetches. Fewer hide too little of the wait, and more
/// evict what is still needed.
const LOOKAHEAD: usize = 16;

/// Room for [`Adjacency::gather`].
pub(super) struct Gathered([u32; GATHERED + BLIND_COPY]);

impl Gathered {
    pub fn new() -> Self {
        Self([0; _])
    }
}

#[derive(Clone, Debug)]
pub(super) struct Adjacency {
    /// The successors of `v` are `targets[starts[v]..starts[v + 1]]`.
    pub starts: Vec<usize>,
    pub targets: Vec<u32>,
}

impl Adjacency {
    /// The order of the successors depends only on that of the edges.
    pub fn new(graph: &Graph, control: &Control) -> Result<Self> {
        let tails: &[usize] = match (graph.is_undirected, graph.is_reversed) {
            (true, _) => &[0, 1],
            (_, true) => &[1],
            _ => &[0],
        };
        let ends = |[a, b]: [u32; 2], tail: usize| {
            if tail == 0 { (a as usize, b) } else { (b as usize, a) }
        };

        // The count of `v` goes in entry `v + 2`. Filling then advances entry `v + 1` to the start
        // of `v + 1`.
        let mut starts: Vec<usize> = memory::zeroed(graph.least_vertices()? + 2)?;
        graph.for_each_block("counting", control, |block| {
            if let Some(extra) = (block.vertices + 2).checked_sub(starts.len()) {
                memory::reserve(&mut starts, extra)?;
                starts.resize(block.vertices + 2, 0);
            }
            let counts = &mut starts[2..];
            for &tail in tails {
                for (edge, later) in block.with_lookahead() {
                    prefetch(&raw const counts[ends(later, tail).0]);
                    counts[ends(edge, tail).0] += 1;
                }
            }
            Ok(())
        })?;

        let mut targets: Vec<u32> = memory::zeroed(accumulate(&mut starts))?;
        graph.for_each_block("sorting", control, |block| {
            let (next, targets) = (&mut starts[1..], &mut targets[..]);
            for &tail in tails {
                for (edge, later) in block.with_lookahead() {
                    prefetch(targets.as_ptr().wrapping_add(next[ends(later, tail).0]));
                    let (from, to) = ends(edge, tail);
                    targets[next[from]] = to;
                    next[from] += 1;
                }
            }
            Ok(())
        })?;
        starts.pop();
        Ok(Self { starts, targets })
    }

    /// Each vertex's predecessors, lowest first.
    pub fn transposed(&self, control: &Control) -> Result<Self> {
        let mut starts: Vec<usize> = memory::zeroed(self.vertices() + 2)?;
        for targets in self.targets.chunks(WORK_PER_STEP) {
            control.check()?;
            targets.iter().for_each(|&target| starts[target as usize + 2] += 1);
        }
        let mut sources: Vec<u32> = memory::zeroed(accumulate(&mut starts))?;
        let next = &mut starts[1..];
        for (vertex, bounds) in self.starts.windows(2).enumerate() {
            if vertex % WORK_PER_STEP == 0 {
                control.step("reversing", vertex, self.vertices())?;
            }
            for edge in bounds[0]..bounds[1] {
                if let Some(&later) = self.targets.get(edge + 2 * LOOKAHEAD) {
                    prefetch(next.as_ptr().wrapping_add(later as usize));
                    let sooner = self.targets[edge + LOOKAHEAD];
                    prefetch(sources.as_ptr().wrapping_add(next[sooner as usize]));
                }
                let place = &mut next[self.targets[edge] as usize];
                sources[*place] = vertex as u32;
                *place += 1;
            }
        }
        starts.pop();
        Ok(Self { starts, targets: sources })
    }

    /// The vertices and edges together, which is what one pass over the graph costs.
    pub fn size(&self) -> usize {
        self.vertices() + self.targets.len()
    }

    pub fn vertices(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline(always)]
    pub fn successors(&self, vertex: u32) -> &[u32] {
        &self.targets[self.starts[vertex as usize]..self.starts[vertex as usize + 1]]
    }

    /// How many of `vertices` were taken, at least one, and the successors of those in one list.
    ///
    /// A loop over each vertex's own short list would end in a mispredicted branch every time.
    #[inline(always)]
    pub fn gather<'g>(&'g self, vertices: &[u32], room: &'g mut Gathered) -> (usize, &'g [u32]) {
        if let [only] = vertices {
            return (1, self.successors(*only));
        }
        let (starts, targets, mut len) = (&self.starts[..], &self.targets[..], 0);
        for (taken, &vertex) in vertices.iter().enumerate() {
            if let Some(&later) = vertices.get(taken + 2 * LOOKAHEAD) {
                prefetch(starts.as_ptr().wrapping_add(later as usize));
                let sooner = starts[vertices[taken + LOOKAHEAD] as usize];
                prefetch(targets.as_ptr().wrapping_add(sooner));
                prefetch(targets.as_ptr().wrapping_add(sooner + BLIND_COPY - 1));
            }
            let (start, end) = (starts[vertex as usize], starts[vertex as usize + 1]);
            let count = end - start;
            if len + count > GATHERED {
                return if taken == 0 {
                    (1, &targets[start..end])
                } else {
                    (taken, &room.0[..len])
                };
            }
            match targets[start..].first_chunk::<BLIND_COPY>() {
                Some(chunk) if count <= BLIND_COPY => {
                    room.0[len..len + BLIND_COPY].copy_from_slice(chunk);
                }
                _ => room.0[len..len + count].copy_from_slice(&targets[start..end]),
            }
            len += count;
        }
        (vertices.len(), &room.0[..len])
    }
}

/// Replaces counts by their running totals, and returns the last.
pub(super) fn accumulate(counts: &mut [usize]) -> usize {
    counts.iter_mut().fold(0, |total, count| {
        *count += total;
        *count
    })
}
