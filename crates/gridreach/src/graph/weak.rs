//! Weak components by union-find.
//!
//! In a large graph nearly every edge joins two vertices that are together already. A union leaves
//! both of its ends right below their root, so most such edges are dismissed by comparing two
//! parents, which were fetched while earlier edges were looked at.

use super::Graph;
use crate::support::memory::{self, prefetch};
use crate::support::union_find;
use crate::{Control, Result};

/// Each vertex's component, from 1 by lowest vertex, and the number of components.
pub(super) fn label(graph: &Graph, control: &Control) -> Result<(Vec<u32>, usize)> {
    let mut parents = Vec::new();
    grow(&mut parents, graph.least_vertices()?)?;
    graph.for_each_block("joining", control, |block| {
        grow(&mut parents, block.vertices)?;
        let parents = &mut parents[..];
        for ([a, b], later) in block.with_lookahead() {
            later.iter().for_each(|&end| prefetch(parents.as_ptr().wrapping_add(end as usize)));
            if parents[a as usize] != parents[b as usize] {
                let roots = [root(parents, a), root(parents, b)];
                let lower = roots[0].min(roots[1]);
                for vertex in [roots[0].max(roots[1]), a, b] {
                    parents[vertex as usize] = lower;
                }
            }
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

/// Two steps nearly always suffice, and taking both blindly is cheaper than a mispredicted branch.
#[inline(always)]
fn root(parents: &mut [u32], vertex: u32) -> u32 {
    let guess = parents[parents[vertex as usize] as usize];
    if parents[guess as usize] == guess { guess } else { union_find::find(parents, vertex) }
}
