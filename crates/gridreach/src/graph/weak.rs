//! Weak components by union-find.

use super::Graph;
use crate::{Control, Result, memory, union_find};

/// Each vertex's component, from 1 by lowest vertex, and the number of components.
pub(super) fn label(graph: &Graph, control: &Control) -> Result<(Vec<u32>, usize)> {
    let mut parents = Vec::new();
    grow(&mut parents, graph.least_vertices()?)?;
    graph.for_each_block(0..graph.edges(), "joining", control, |edges, vertices| {
        grow(&mut parents, vertices)?;
        for &mut [a, b] in edges {
            union_find::union(&mut parents, a, b);
        }
        Ok(())
    })?;
    let count = union_find::number(&mut parents, 0);
    Ok((parents, count as usize))
}

fn grow(parents: &mut Vec<u32>, vertices: usize) -> Result<()> {
    memory::reserve(parents, vertices.saturating_sub(parents.len()))?;
    parents.extend(parents.len() as u32..vertices as u32);
    Ok(())
}
