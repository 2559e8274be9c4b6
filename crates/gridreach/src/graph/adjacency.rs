//! Each vertex's successors side by side in one array (compressed sparse rows), by a counting sort.

use super::{Graph, WORK_PER_STEP};
use crate::{Control, Result, memory};

#[derive(Clone, Debug)]
pub(super) struct Adjacency {
    /// The successors of `v` are `targets[starts[v]..starts[v + 1]]`.
    pub starts: Vec<usize>,
    pub targets: Vec<u32>,
}

impl Adjacency {
    /// Successors keep the order of their edges.
    pub fn new(graph: &Graph, control: &Control) -> Result<Self> {
        let forward = graph.is_undirected || !graph.is_reversed;
        let backward = graph.is_undirected || graph.is_reversed;

        // Counted two places up, so that filling moves each start to its own place.
        let mut starts: Vec<usize> = memory::zeroed(graph.least_vertices()? + 2)?;
        graph.for_each_block(0..graph.edges(), "counting", control, |edges, vertices| {
            if let Some(extra) = (vertices + 2).checked_sub(starts.len()) {
                memory::reserve(&mut starts, extra)?;
                starts.resize(vertices + 2, 0);
            }
            let counts = &mut starts[2..];
            if forward {
                edges.iter().for_each(|&[from, _]| counts[from as usize] += 1);
            }
            if backward {
                edges.iter().for_each(|&[_, to]| counts[to as usize] += 1);
            }
            Ok(())
        })?;
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }

        let mut targets = memory::zeroed(total)?;
        graph.for_each_block(0..graph.edges(), "sorting", control, |edges, _| {
            let (next, targets) = (&mut starts[1..], &mut targets[..]);
            let mut place = |from: u32, to: u32| {
                targets[next[from as usize]] = to;
                next[from as usize] += 1;
            };
            if forward {
                edges.iter().for_each(|&[from, to]| place(from, to));
            }
            if backward {
                edges.iter().for_each(|&[from, to]| place(to, from));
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
