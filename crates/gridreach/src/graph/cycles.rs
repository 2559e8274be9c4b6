//! A shortest cycle in a strong component.
//!
//! A search from each vertex in turn finds the shortest cycle through it, and goes no deeper than
//! the best so far allows. The vertex is then removed, and with it all that lose their last
//! predecessor, so that a long ring takes one search. The worst case is still quadratic, so the
//! searches have a budget.

use super::adjacency::Adjacency;
use super::pace::Pace;
use crate::support::memory;
use crate::{Control, Result};

/// The searches in a component may cost this many passes over it, and `SPARE_STEPS` more. Higher
/// numbers prove more cycles shortest, and keep a summary waiting for longer.
const MAX_PASSES: usize = 2;
const SPARE_STEPS: usize = 1 << 23;

/// A way from a vertex back to itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle {
    vertices: Vec<u32>,
    is_shortest: bool,
}

impl Cycle {
    /// Its vertices in the order of its edges. The first is also the last.
    pub fn vertices(&self) -> &[u32] {
        &self.vertices
    }

    /// False if its group is too large and tangled to rule out a shorter cycle in linear time.
    pub fn is_shortest(&self) -> bool {
        self.is_shortest
    }
}

/// A cycle for each of `groups`, which are strong components that have one.
pub(super) fn shortest_in_each<'g>(
    adjacency: &Adjacency,
    groups: impl Iterator<Item = &'g [u32]>,
    control: &Control,
) -> Result<Vec<Cycle>> {
    let vertices = adjacency.vertices();
    let mut finder = Finder {
        adjacency,
        is_open: memory::zeroed(vertices)?,
        predecessors: memory::zeroed(vertices)?,
        queue: Vec::new(),
        pace: Pace::new("finding cycles", MAX_PASSES * adjacency.size() + SPARE_STEPS, control),
    };
    let mut cycles = Vec::new();
    for group in groups {
        memory::push(&mut cycles, finder.shortest(group)?)?;
    }
    Ok(cycles)
}

struct Finder<'a> {
    adjacency: &'a Adjacency,
    /// Whether a vertex is in the group, not removed, and not yet found by this search.
    is_open: Vec<bool>,
    /// How many edges lead to each vertex from those that are not removed.
    predecessors: Vec<u32>,
    /// Each vertex that was found, with the place of the one that it was found from.
    queue: Vec<(u32, u32)>,
    pace: Pace<'a>,
}

impl Finder<'_> {
    fn shortest(&mut self, group: &[u32]) -> Result<Cycle> {
        let adjacency = self.adjacency;
        if let Some(&vertex) = group.iter().find(|&it| adjacency.successors(*it).contains(it)) {
            return Ok(Cycle { vertices: vec![vertex; 2], is_shortest: true });
        }
        group.iter().for_each(|&vertex| self.is_open[vertex as usize] = true);
        let mut size = group.len();
        for &next in group.iter().flat_map(|&vertex| adjacency.successors(vertex)) {
            self.predecessors[next as usize] += u32::from(self.is_open[next as usize]);
            size += 1;
        }

        let budget = self.pace.done() + MAX_PASSES * size + SPARE_STEPS;
        let mut best = Cycle { vertices: Vec::new(), is_shortest: true };
        let mut max_edges = group.len();
        for &start in group {
            if !self.is_open[start as usize] || max_edges < 2 {
                continue;
            }
            if self.pace.done() > budget {
                best.is_shortest = false;
                break;
            }
            if let Some(vertices) = self.through(start, max_edges)? {
                max_edges = vertices.len() - 2;
                best.vertices = vertices;
            }
            self.remove(start)?;
        }
        group.iter().for_each(|&vertex| self.is_open[vertex as usize] = false);
        Ok(best)
    }

    /// The shortest cycle through `start`, if it has at most `max_edges` edges.
    fn through(&mut self, start: u32, max_edges: usize) -> Result<Option<Vec<u32>>> {
        let Self { adjacency, is_open, queue, pace, .. } = self;
        queue.clear();
        queue.push((start, 0));
        let (mut place, mut level_end, mut edges) = (0, 1, 1);
        while let Some(&(vertex, _)) = queue.get(place) {
            if place == level_end {
                (level_end, edges) = (queue.len(), edges + 1);
            }
            let successors = adjacency.successors(vertex);
            pace.add(1 + successors.len())?;
            if successors.contains(&start) {
                break;
            }
            for &next in if edges < max_edges { successors } else { &[] } {
                if std::mem::take(&mut is_open[next as usize]) {
                    memory::push(queue, (next, place as u32))?;
                }
            }
            place += 1;
        }
        queue.iter().for_each(|&(vertex, _)| is_open[vertex as usize] = true);
        if place == queue.len() {
            return Ok(None);
        }
        let mut cycle = memory::filled(edges + 1, start)?;
        for vertex in cycle[1..edges].iter_mut().rev() {
            (*vertex, place) = (queue[place].0, queue[place].1 as usize);
        }
        Ok(Some(cycle))
    }

    /// Removes `vertex`, and those that no cycle can pass without it for want of a predecessor.
    fn remove(&mut self, vertex: u32) -> Result<()> {
        self.is_open[vertex as usize] = false;
        let mut removed = vec![vertex];
        while let Some(vertex) = removed.pop() {
            for &next in self.adjacency.successors(vertex) {
                if self.is_open[next as usize] {
                    self.predecessors[next as usize] -= 1;
                    if self.predecessors[next as usize] == 0 {
                        self.is_open[next as usize] = false;
                        memory::push(&mut removed, next)?;
                    }
                }
            }
        }
        Ok(())
    }
}
