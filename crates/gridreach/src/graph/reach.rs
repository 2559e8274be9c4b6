//! Who can reach whom?

use super::adjacency::Adjacency;
use super::condensation::Condensation;
use super::{Graph, closure};
use crate::support::memory;
use crate::{Control, Error, Mask, Result};
use std::sync::OnceLock;

/// A graph, prepared for questions of reachability.
///
/// A vertex *reaches* another, or itself, by a path of at least one edge. Only
/// [`matrix`](Self::matrix) takes more than linear memory. A vertex outside the graph is an
/// [`Error::Invalid`].
///
/// ```
/// use gridreach::{Control, Graph, Reach};
///
/// let control = Control::new();
/// let reach = Reach::new(&Graph::new(vec![0, 1, 1, 0, 1, 2])?, &control)?;
/// assert_eq!(reach.pairs(&control)?, 6);
/// assert_eq!(reach.query(&[(0, 0), (2, 2)], &control)?, [true, false]);
/// assert_eq!(reach.path(0, 2, &control)?, Some(vec![0, 1, 2]));
/// # Ok::<(), gridreach::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reach {
    adjacency: Adjacency,
    /// Made on first use, because a single search does not need it.
    condensation: OnceLock<Condensation>,
}

impl Reach {
    /// Sorts the edges by their source, in linear time.
    pub fn new(graph: &Graph, control: &Control) -> Result<Self> {
        Ok(Self { adjacency: Adjacency::new(graph, control)?, condensation: OnceLock::new() })
    }

    /// How many vertices the graph has.
    pub fn vertices(&self) -> usize {
        self.adjacency.vertices()
    }

    /// The number of ordered pairs `(u, v)` in which `u` reaches `v`.
    ///
    /// It takes one pass over the edges between strong components for every 512 components that
    /// have several predecessors.
    pub fn pairs(&self, control: &Control) -> Result<u64> {
        closure::count_pairs(self.condensation(control)?, control)
    }

    /// Whether `from` reaches `to`, for each `(from, to)`. Ask in batches: one pass over the edges
    /// serves 512 different targets.
    pub fn query(&self, queries: &[(u32, u32)], control: &Control) -> Result<Vec<bool>> {
        queries.iter().try_for_each(|&(from, to)| self.expect_vertex(from.max(to)))?;
        closure::answer(self.condensation(control)?, queries, control)
    }

    /// Every answer, one bit each: the cell in row `u` and column `v` is set when `u` reaches `v`.
    pub fn matrix(&self, control: &Control) -> Result<Mask> {
        closure::matrix(self.condensation(control)?, control)
    }

    /// Refuses a matrix that is too large to hand out at a byte or more for each pair.
    #[doc(hidden)]
    pub fn expect_writable_matrix(&self) -> Result<()> {
        const MAX_VERTICES: u64 = 50_000;
        if self.vertices() as u64 > MAX_VERTICES {
            return Err(Error::Limit { what: "vertices for a reach matrix", limit: MAX_VERTICES });
        }
        Ok(())
    }

    /// The vertices that `from` reaches, nearest first.
    pub fn reached_from(&self, from: u32, control: &Control) -> Result<Vec<u32>> {
        self.expect_vertex(from)?;
        Ok(self.adjacency.search(from, None, control)?.found)
    }

    /// The vertices of a shortest path, both ends included. From a vertex to itself that is a
    /// shortest cycle.
    pub fn path(&self, from: u32, to: u32, control: &Control) -> Result<Option<Vec<u32>>> {
        self.expect_vertex(from.max(to))?;
        let search = self.adjacency.search(from, Some(to), control)?;
        let (mut path, mut vertex) = (vec![to], to);
        while let Some(parent) = search.parent(vertex) {
            memory::push(&mut path, parent)?;
            if parent == from {
                path.reverse();
                return Ok(Some(path));
            }
            vertex = parent;
        }
        Ok(None)
    }

    fn condensation(&self, control: &Control) -> Result<&Condensation> {
        if let Some(condensation) = self.condensation.get() {
            return Ok(condensation);
        }
        let condensation = Condensation::new(&self.adjacency, control)?;
        Ok(self.condensation.get_or_init(|| condensation))
    }

    fn expect_vertex(&self, vertex: u32) -> Result<()> {
        let vertices = self.vertices();
        if (vertex as usize) < vertices {
            return Ok(());
        }
        Err(Error::Invalid(format!(
            "there is no vertex {vertex}: the graph has {vertices} vertices, numbered from 0"
        )))
    }
}
