//! A graph with each strong component shrunk to one node. What is left has no cycle.

use super::adjacency::Adjacency;
use super::pace::WORK_PER_STEP;
use super::strong;
use crate::support::memory;
use crate::{Control, Result};

#[derive(Clone, Debug)]
pub(super) struct Condensation {
    /// Each vertex's node. Every edge leads to a lower node.
    pub node_of: Vec<u32>,
    /// The number of vertices in each node.
    pub sizes: Vec<u32>,
    /// Whether a node's vertices reach themselves.
    pub is_cyclic: Vec<bool>,
    /// The edges between nodes, each once.
    pub edges: Adjacency,
    /// The highest node that reaches each node, or else the node itself.
    pub last_ancestors: Vec<u32>,
}

impl Condensation {
    pub fn new(adjacency: &Adjacency, control: &Control) -> Result<Self> {
        let (node_of, nodes) = strong::label(adjacency, control)?;
        let (members, sizes) = strong::members(&node_of, nodes)?;

        let mut is_cyclic = memory::with_capacity(nodes)?;
        let mut starts = memory::with_capacity(nodes + 1)?;
        // One spare place, because a target is written before it is known to be new.
        let mut targets: Vec<u32> = memory::zeroed(adjacency.targets.len() + 1)?;
        let mut last_source = memory::filled(nodes, u32::MAX)?;
        let (mut len, mut members) = (0, members.iter().enumerate());
        for (node, &size) in (0..).zip(&sizes) {
            starts.push(len);
            last_source[node as usize] = node;
            let mut has_inner_edge = false;
            for (done, &vertex) in members.by_ref().take(size as usize) {
                if done % WORK_PER_STEP == 0 {
                    control.step("linking", done, node_of.len())?;
                }
                for &next in adjacency.successors(vertex) {
                    let target = node_of[next as usize];
                    has_inner_edge |= target == node;
                    targets[len] = target;
                    len += usize::from(last_source[target as usize] != node);
                    last_source[target as usize] = node;
                }
            }
            is_cyclic.push(has_inner_edge);
        }
        starts.push(len);
        targets.truncate(len);
        targets.shrink_to_fit();
        let edges = Adjacency { starts, targets };

        let mut last_ancestors = last_source;
        for node in (0..nodes).rev() {
            let last = last_ancestors[node];
            for &next in edges.successors(node as u32) {
                last_ancestors[next as usize] = last_ancestors[next as usize].max(last);
            }
        }
        Ok(Self { node_of, sizes, is_cyclic, edges, last_ancestors })
    }

    pub fn nodes(&self) -> usize {
        self.sizes.len()
    }
}
