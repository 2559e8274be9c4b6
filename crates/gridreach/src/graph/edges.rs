//! A graph as the caller gives it: a list of edges.

use crate::{Error, Result, Samples};

/// Ids are `u32`, and the highest value is kept free to mean "none".
pub(super) const MAX_VERTICES: usize = u32::MAX as usize;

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
    pub(super) ends: Samples<'a>,
    pub(super) vertices: Option<usize>,
    pub(super) is_reversed: bool,
    pub(super) is_undirected: bool,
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
    pub(super) fn least_vertices(&self) -> Result<usize> {
        Some(self.vertices.unwrap_or(0))
            .filter(|&n| n <= MAX_VERTICES)
            .ok_or_else(too_many_vertices)
    }
}

pub(super) fn too_many_vertices() -> Error {
    Error::Limit { what: "vertices", limit: MAX_VERTICES as u64 }
}
