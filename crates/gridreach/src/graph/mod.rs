//! Graphs as lists of edges, and the two questions about them.

mod adjacency;
mod closure;
mod components;
mod condensation;
mod reach;
mod strong;
mod weak;

#[cfg(test)]
mod tests;

pub use components::{ComponentOptions, Components, components};
pub use reach::Reach;

use crate::{Control, Error, Result, Samples};
use std::ops::Range;

/// Ids are `u32`, and the highest value is kept free to mean "none".
const MAX_VERTICES: usize = u32::MAX as usize;

/// Edges that are checked and narrowed at a time, while they stay in the first-level cache.
const BLOCK_EDGES: usize = 1024;

/// Edges or vertices between two reports of progress.
const WORK_PER_STEP: usize = 1 << 18;

/// Directed edges among vertices that are numbered from 0. Loops and repeated edges are allowed.
///
/// The edges are integers of any type, borrowed without a copy or owned. Making a graph reads none
/// of them: an id that is negative or too high is an error of the call that meets it.
///
/// ```
/// use gridreach::Graph;
///
/// let edges = [[0, 1], [1, 2]];
/// let graph = Graph::new(edges.as_flattened())?.with_vertices(5);
/// assert_eq!(graph.edges(), 2);
/// # Ok::<(), gridreach::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Graph<'a> {
    ends: Samples<'a>,
    vertices: Option<usize>,
    is_reversed: bool,
    is_undirected: bool,
}

impl<'a> Graph<'a> {
    /// A graph with an edge from `ends[0]` to `ends[1]`, from `ends[2]` to `ends[3]`, and so on.
    /// Its vertices run up to the highest id.
    pub fn new(ends: impl Into<Samples<'a>>) -> Result<Self> {
        let ends = ends.into();
        if matches!(ends, Samples::F32(_) | Samples::F64(_)) {
            return Err(Error::Invalid("vertex ids must be integers".into()));
        }
        if ends.len() % 2 != 0 {
            return Err(Error::Invalid(format!("{} ids do not pair up into edges", ends.len())));
        }
        Ok(Self { ends, vertices: None, is_reversed: false, is_undirected: false })
    }

    /// Makes the vertices `0..vertices`, whether or not they have edges. At most 2³² − 1.
    #[must_use]
    pub fn with_vertices(self, vertices: usize) -> Self {
        Self { vertices: Some(vertices), ..self }
    }

    /// The same graph with every edge turned round.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self { is_reversed: !self.is_reversed, ..self }
    }

    /// The same graph with every edge leading both ways.
    #[must_use]
    pub fn undirected(self) -> Self {
        Self { is_undirected: true, ..self }
    }

    /// How many edges were given.
    pub fn edges(&self) -> usize {
        self.ends.len() / 2
    }

    /// The declared number of vertices, or 0.
    fn least_vertices(&self) -> Result<usize> {
        Some(self.vertices.unwrap_or(0))
            .filter(|&n| n <= MAX_VERTICES)
            .ok_or_else(too_many_vertices)
    }

    /// Hands `visit` the edges of `range` as stored, in blocks, each with the number of vertices
    /// that it needs.
    fn for_each_block(
        &self,
        range: Range<usize>,
        stage: &'static str,
        control: &Control,
        mut visit: impl FnMut(&mut [[u32; 2]], usize) -> Result<()>,
    ) -> Result<()> {
        let mut block = vec![[0; 2]; BLOCK_EDGES.min(range.len())];
        for start in range.clone().step_by(BLOCK_EDGES) {
            if (start - range.start) % WORK_PER_STEP == 0 {
                control.step(stage, start, self.edges())?;
            }
            let block = &mut block[..BLOCK_EDGES.min(range.end - start)];
            let needed = self.narrow(start, block.as_flattened_mut(), control)?;
            visit(block, needed)?;
        }
        Ok(())
    }

    /// Fills `ids` with the ends from edge `first` on, and returns one more than the highest.
    fn narrow(&self, first: usize, ids: &mut [u32], control: &Control) -> Result<usize> {
        let range = 2 * first..2 * first + ids.len();
        let (highest, spill) = crate::simd::dispatch!(control, _ => {
            crate::with_samples!(&self.ends, ends => {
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

fn too_many_vertices() -> Error {
    Error::Limit { what: "vertices", limit: MAX_VERTICES as u64 }
}
