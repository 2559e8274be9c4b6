//! The list of pockets, each with its walls and its cells.

use super::junctions::{Corridor, JunctionGraph};
use crate::contain::limits::Stop;
use crate::contain::padded_grid::{NONE, Vertex};
use crate::contain::reduction::Core;
use crate::support::memory;

/// A pocket with at least this many junctions keeps them sorted for binary search. For fewer, a
/// linear scan is cheaper than the sort.
const MIN_SORTED: usize = 32;

/// A table of pockets or clusters may hold this many numbers for each vertex of the core, plus
/// [`BASE_CAPACITY`]. Larger tables would let more searches finish their proof, and take more
/// memory.
const CAPACITY_PER_VERTEX: usize = 16;
/// 128 MB of `u32`s, so that small grids can still be proved with many walls.
const BASE_CAPACITY: usize = 1 << 25;

/// How many numbers a table may hold. The cap keeps its indices within 32 bits.
pub(super) fn table_capacity(core: &Core) -> usize {
    (BASE_CAPACITY + CAPACITY_PER_VERTEX * core.vertices.len()).min(u32::MAX as usize)
}

#[derive(Clone, Copy)]
pub(super) struct Pocket {
    /// Its walls are `vertices[start..middle]`, in ascending order. `vertices[middle..end]` holds
    /// its junctions or, if the pocket is a single corridor, that corridor's id.
    start: u32,
    middle: u32,
    end: u32,
    /// The total weight of its cells, without the walls.
    pub weight: u32,
}

pub(super) struct Pockets<'a> {
    pub list: Vec<Pocket>,
    vertices: Vec<Vertex>,
    corridors: &'a [Corridor],
    capacity: usize,
}

impl<'a> Pockets<'a> {
    /// Starts the list with the pockets that are a single corridor, with a wall at each end.
    pub fn new(core: &Core, junctions: &'a JunctionGraph) -> Result<Self, Stop> {
        let (corridors, capacity) = (&junctions.corridors[..], table_capacity(core));
        let mut pockets = Self { list: Vec::new(), vertices: Vec::new(), corridors, capacity };
        for &id in &junctions.corridor_ids {
            let Corridor { ends, weight, .. } = corridors[id as usize];
            pockets.add(&ends, [id].into_iter(), weight)?;
        }
        Ok(pockets)
    }

    #[inline]
    pub fn add(
        &mut self,
        walls: &[Vertex],
        inside: impl ExactSizeIterator<Item = Vertex>,
        weight: u32,
    ) -> Result<(), Stop> {
        let (start, middle) = (self.vertices.len(), self.vertices.len() + walls.len());
        let end = middle + inside.len();
        if end > self.capacity {
            return Err(Stop::LimitReached);
        }
        memory::reserve(&mut self.vertices, end - start)?;
        self.vertices.extend(walls.iter().copied().chain(inside));
        self.vertices[start..middle].sort_unstable();
        if end - middle >= MIN_SORTED {
            self.vertices[middle..].sort_unstable();
        }
        let pocket = Pocket { start: start as u32, middle: middle as u32, end: end as u32, weight };
        Ok(memory::push(&mut self.list, pocket)?)
    }

    #[inline]
    pub fn walls(&self, pocket: Pocket) -> &[Vertex] {
        &self.vertices[pocket.start as usize..pocket.middle as usize]
    }

    /// Whether `vertex` is inside `pocket`. A corridor is inside if either of its ends is.
    #[inline]
    pub fn contains(&self, pocket: Pocket, vertex: Vertex) -> bool {
        let inside = &self.vertices[pocket.middle as usize..pocket.end as usize];
        let has = |vertex: Vertex| match inside.len() {
            ..MIN_SORTED => inside.contains(&vertex),
            _ => inside.binary_search(&vertex).is_ok(),
        };
        match self.corridors[vertex as usize] {
            Corridor { id: NONE, .. } => has(vertex),
            Corridor { ends: [first, last], id, .. } => has(id) || has(first) || has(last),
        }
    }
}
