//! Each vertex's successors side by side in one array (compressed sparse rows), by a counting sort.

use super::{Graph, WORK_PER_STEP};
use crate::support::memory::{self, prefetch};
use crate::{Control, Result};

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

        // Counted two places up, so that filling moves each start to its own place.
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
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }

        let mut targets: Vec<u32> = memory::zeroed(total)?;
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

    pub fn vertices(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline(always)]
    pub fn successors(&self, vertex: u32) -> &[u32] {
        &self.targets[self.starts[vertex as usize]..self.starts[vertex as usize + 1]]
    }

    /// Searches breadth first from `start`, which is itself found only through a cycle, and stops
    /// early at `goal`.
    pub fn search(&self, start: u32, goal: Option<u32>, control: &Control) -> Result<Search> {
        let mut search = Search { found: Vec::new(), parents: memory::zeroed(self.vertices())? };
        let (mut vertex, mut done) = (start, 0);
        loop {
            let successors = self.successors(vertex);
            memory::reserve(&mut search.found, successors.len())?;
            for &next in successors {
                if search.parents[next as usize] == 0 {
                    search.parents[next as usize] = vertex + 1;
                    search.found.push(next);
                }
            }
            if done == search.found.len() || goal.is_some_and(|goal| search.parent(goal).is_some())
            {
                return Ok(search);
            }
            if done % WORK_PER_STEP == 0 {
                control.step("searching", done, self.vertices())?;
            }
            vertex = search.found[done];
            done += 1;
        }
    }
}

pub(super) struct Search {
    /// Nearest first.
    pub found: Vec<u32>,
    /// One more than the vertex that each was found from, so that untouched pages mean "not found".
    parents: Vec<u32>,
}

impl Search {
    pub fn parent(&self, vertex: u32) -> Option<u32> {
        self.parents[vertex as usize].checked_sub(1)
    }
}
