//! Reduces the grid to the cells where a wall can be useful.
//!
//! A part of the grid that hangs from the rest by one articulation point is saved by a wall on that
//! point, so no wall belongs inside it. Its cells are added to the point's *weight*, and removed.
//! What remains is the *core*, in which no single wall cuts anything off. One depth-first search
//! finds it, by Tarjan's low-link values.

use super::limits::Limits;
use super::padded_grid::{CellKind, PaddedGrid, Stride, Vertex};
use crate::Result;
use crate::support::memory;
use std::cmp::Reverse;

/// The cells visited between two checks for cancellation. Fewer would react sooner, and spend more
/// time on checks.
const CELLS_PER_CHECK: u32 = 1 << 20;

pub(super) struct Core {
    pub stride: Stride,
    /// Indexed by vertex. In the core, 1 plus the cells that hang from the vertex; elsewhere 0.
    pub weights: Vec<u32>,
    /// The vertices of the core, in row-major order.
    pub vertices: Vec<Vertex>,
    /// The entries that have no wall on them.
    pub entries: Vec<Vertex>,
    /// How many cells the spread reaches, which is the sum of the weights.
    pub reached: usize,
}

/// A cell on the path of the depth-first search.
struct Visit {
    vertex: Vertex,
    /// The earliest visit time that its subtree has an edge to. The sources have time 0.
    low: u32,
    /// Where its subtree starts in the list of vertices that have not been removed.
    start: u32,
}

impl Core {
    /// The core that is left once `walls` are built.
    pub fn new(grid: &PaddedGrid, walls: &[Vertex], limits: &mut Limits<'_>) -> Result<Self> {
        const UNSEEN: u32 = u32::MAX - 1;
        const CLOSED: u32 = u32::MAX;
        let (stride, len) = (grid.stride, grid.kinds.len());
        let mut times = memory::with_capacity(len)?;
        times.extend(
            grid.kinds.iter().map(|&kind| if kind == CellKind::Closed { CLOSED } else { UNSEEN }),
        );
        walls.iter().for_each(|&wall| times[wall as usize] = CLOSED);
        let mut entries = memory::with_capacity(grid.entries.len())?;
        entries.extend(grid.entries.iter().filter(|&&entry| times[entry as usize] == UNSEEN));

        let mut weights = memory::zeroed::<u32>(len)?;
        let mut vertices: Vec<Vertex> = memory::with_capacity(grid.open_cells)?;
        let (mut path, mut time) = (memory::with_capacity::<Visit>(grid.open_cells)?, 0);
        for &entry in &entries {
            let mut next = Some(entry).filter(|&entry| times[entry as usize] == UNSEEN);
            loop {
                if let Some(vertex) = next {
                    time += 1;
                    if time % CELLS_PER_CHECK == 0 {
                        limits.control.check()?;
                    }
                    (times[vertex as usize], weights[vertex as usize]) = (time, 1);
                    let earliest = stride
                        .neighbours(vertex)
                        .iter()
                        .fold(time, |low, &next| low.min(times[next as usize]));
                    let low =
                        if grid.kinds[vertex as usize] == CellKind::Entry { 0 } else { earliest };
                    path.push(Visit { vertex, low, start: vertices.len() as u32 });
                    vertices.push(vertex);
                } else if let (Some(done), Some(parent)) = (path.pop(), path.last_mut()) {
                    parent.low = parent.low.min(done.low);
                    if done.low >= times[parent.vertex as usize] {
                        let hanging = vertices.drain(done.start as usize..);
                        let weight: u32 = hanging
                            .map(|vertex| std::mem::take(&mut weights[vertex as usize]))
                            .sum();
                        weights[parent.vertex as usize] += weight;
                    }
                }
                let Some(visit) = path.last() else { break };
                next = stride
                    .neighbours(visit.vertex)
                    .into_iter()
                    .find(|&next| times[next as usize] == UNSEEN);
            }
        }
        vertices.clear();
        vertices.extend(
            (0..).zip(&weights).filter(|&(_, &weight)| weight > 0).map(|(vertex, _)| vertex),
        );
        limits.count_work(len);
        Ok(Self { stride, weights, vertices, entries, reached: time as usize })
    }

    #[inline]
    pub fn weight(&self, vertices: &[Vertex]) -> u32 {
        vertices.iter().map(|&vertex| self.weights[vertex as usize]).sum()
    }

    /// The vertices of the core, heaviest first.
    pub fn heaviest_first(&self) -> Result<Vec<Vertex>> {
        let weight = |vertex: &Vertex| self.weights[*vertex as usize];
        let mut vertices = memory::with_capacity(self.vertices.len())?;
        vertices.extend(self.vertices.iter().filter(|vertex| weight(vertex) > 1));
        vertices.sort_unstable_by_key(|vertex| (Reverse(weight(vertex)), *vertex));
        vertices.extend(self.vertices.iter().filter(|vertex| weight(vertex) == 1));
        Ok(vertices)
    }
}
