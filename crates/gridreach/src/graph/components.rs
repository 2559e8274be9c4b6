//! How many pieces has this graph?

use super::adjacency::Adjacency;
use super::edges::Graph;
use super::{strong, weak};
use crate::support::memory;
use crate::{Control, Result};

/// What [`components`] counts as connected.
#[derive(Clone, Debug, Default)]
pub struct ComponentsOptions {
    strong: bool,
}

impl ComponentsOptions {
    /// Weak components: the direction of edges is ignored.
    pub fn new() -> Self {
        Self::default()
    }

    /// With `strong`, two vertices are together only when each can reach the other.
    #[must_use]
    pub fn with_strong(mut self, strong: bool) -> Self {
        self.strong = strong;
        self
    }
}

/// The component of each vertex.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Components {
    labels: Vec<u32>,
    count: usize,
}

impl Components {
    /// How many components there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Each vertex's component. They are numbered from 1 in the order of their lowest vertices.
    pub fn labels(&self) -> &[u32] {
        &self.labels
    }

    /// The [`labels`](Self::labels), without a copy.
    pub fn into_labels(self) -> Vec<u32> {
        self.labels
    }

    /// The number of vertices in each component, that of component 1 first.
    pub fn sizes(&self) -> Result<Vec<u32>> {
        let mut sizes = memory::zeroed(self.count)?;
        self.labels.iter().for_each(|&label| sizes[label as usize - 1] += 1);
        Ok(sizes)
    }
}

/// Divides the vertices of `graph` into connected components.
///
/// The time is close to linear. Weak components take about 4 bytes a vertex, one more bit for each
/// thread, and nothing for the edges; strong ones up to 40 bytes a vertex and 4 an edge. An id outside the graph is an
/// [`Error::Invalid`](crate::Error::Invalid) that names its edge.
///
/// ```
/// use gridreach::{ComponentsOptions, Control, Graph, components};
///
/// let graph = Graph::new(vec![0, 1, 1, 0, 1, 3])?;
/// let weak = components(&graph, &ComponentsOptions::new(), &Control::new())?;
/// assert_eq!(weak.labels(), [1, 1, 2, 1]);
/// let strong = components(&graph, &ComponentsOptions::new().with_strong(true), &Control::new())?;
/// assert_eq!(strong.labels(), [1, 1, 2, 3]);
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn components(
    graph: &Graph,
    options: &ComponentsOptions,
    control: &Control,
) -> Result<Components> {
    if !options.strong || graph.is_undirected {
        let (labels, count) = weak::label(graph, control)?;
        return Ok(Components { labels, count });
    }
    let (mut labels, count) = strong::label(&Adjacency::new(graph, control)?, control)?;
    let (mut numbers, mut used) = (memory::zeroed::<u32>(count)?, 0);
    for label in &mut labels {
        let number = &mut numbers[*label as usize];
        if *number == 0 {
            used += 1;
            *number = used;
        }
        *label = *number;
    }
    Ok(Components { labels, count })
}
