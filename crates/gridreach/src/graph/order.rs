//! In which order can these be built, and what stands in a cycle?
//!
//! Vertices without a remaining predecessor are peeled off a layer at a time (Kahn's method). If any
//! are left, the graph has a cycle, and the layers are found among its strong components instead.
//! Either way a counting sort by layer gives the order.

use super::adjacency::{Adjacency, Gathered, accumulate};
use super::cycles::{self, Cycle};
use super::edges::Graph;
use super::pace::{Pace, WORK_PER_STEP};
use super::strong;
use crate::support::memory;
use crate::{Control, Error, Result};
use std::ops::Range;

/// The vertices of a graph in an order in which every edge goes forwards, or stays inside a cycle.
///
/// A *cycle group* is a strong component that has a cycle: several vertices that all reach each
/// other, or one with a loop.
#[derive(Clone, Debug)]
pub struct Order {
    vertices: Vec<u32>,
    layers: Vec<u32>,
    /// Where each layer starts in `vertices`, and where the last one ends.
    layer_starts: Vec<usize>,
    /// Where each cycle group is in `vertices`.
    groups: Vec<Range<usize>>,
    /// Kept only if there are cycles to look for.
    adjacency: Option<Adjacency>,
}

impl Order {
    /// Every vertex, by layer and then by id. A cycle group stays together, at its lowest id.
    pub fn order(&self) -> &[u32] {
        &self.vertices
    }

    /// Each vertex's layer: its longest chain of predecessors, in which a cycle group counts as one.
    pub fn layers(&self) -> &[u32] {
        &self.layers
    }

    /// The [`layers`](Self::layers), without a copy.
    pub fn into_layers(self) -> Vec<u32> {
        self.layers
    }

    /// The vertices of each layer, from 0. No edge joins two of one layer, unless they are in one
    /// cycle group, so they can run side by side.
    pub fn by_layer(&self) -> impl ExactSizeIterator<Item = &[u32]> {
        self.layer_starts.windows(2).map(|bounds| &self.vertices[bounds[0]..bounds[1]])
    }

    /// The vertices of each cycle group, as they stand in the [`order`](Self::order).
    pub fn cycles(&self) -> impl ExactSizeIterator<Item = &[u32]> {
        self.groups.iter().map(|group| &self.vertices[group.clone()])
    }

    /// A shortest cycle in each of the first `count` cycle groups.
    pub fn shortest_cycles(&self, count: usize, control: &Control) -> Result<Vec<Cycle>> {
        let Some(adjacency) = &self.adjacency else { return Ok(Vec::new()) };
        cycles::shortest_in_each(adjacency, self.cycles().take(count), control)
    }
}

/// Sorts the vertices of `graph` so that every edge goes forwards, as far as its cycles allow.
///
/// The time and the memory are linear. There may be at most 2³² − 1 edges.
///
/// ```
/// use gridreach::{Control, Graph, order};
///
/// let graph = Graph::new(vec![3, 1, 1, 2, 2, 1, 2, 0])?;
/// let found = order(&graph, &Control::new())?;
/// assert_eq!(found.order(), [3, 1, 2, 0]);
/// assert_eq!(found.layers(), [2, 1, 1, 0]);
/// assert!(found.cycles().eq([[1, 2]]));
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn order(graph: &Graph, control: &Control) -> Result<Order> {
    let adjacency = Adjacency::new(graph, control)?;
    if u32::try_from(adjacency.targets.len()).is_err() {
        return Err(Error::Limit { what: "edges to order", limit: u32::MAX.into() });
    }
    match peel(&adjacency, control)? {
        Some(order) => Ok(order),
        None => by_components(adjacency, control),
    }
}

/// The order of a graph without cycles.
fn peel(adjacency: &Adjacency, control: &Control) -> Result<Option<Order>> {
    let count = adjacency.vertices();
    // How many edges still lead to each vertex; once there are none, its layer.
    let mut layers: Vec<u32> = memory::zeroed(count)?;
    for targets in adjacency.targets.chunks(WORK_PER_STEP) {
        control.check()?;
        targets.iter().for_each(|&target| layers[target as usize] += 1);
    }

    // One spare place, because a vertex is written before it is known to be free.
    let (mut queue, mut len) = (memory::zeroed::<u32>(count + 1)?, 0);
    for (vertex, &edges) in (0..).zip(&layers) {
        queue[len] = vertex;
        len += usize::from(edges == 0);
    }
    let mut pace = Pace::new("ordering", adjacency.size(), control);
    let (mut layer_starts, mut done, mut gathered) = (vec![0], 0, Gathered::new());
    while done < len {
        let (layer, layer_end) = (layer_starts.len() as u32 - 1, len);
        queue[done..layer_end].iter().for_each(|&vertex| layers[vertex as usize] = layer);
        memory::push(&mut layer_starts, layer_end)?;
        while done < layer_end {
            let (taken, successors) = adjacency.gather(&queue[done..layer_end], &mut gathered);
            for &next in successors {
                let edges = &mut layers[next as usize];
                *edges -= 1;
                queue[len] = next;
                len += usize::from(*edges == 0);
            }
            done += taken;
            pace.add(taken + successors.len())?;
        }
    }
    if len < count {
        return Ok(None);
    }

    // Filling each layer from its end moves that end to the layer's start.
    queue.truncate(count);
    for (vertex, &layer) in layers.iter().enumerate().rev() {
        let end = &mut layer_starts[layer as usize + 1];
        *end -= 1;
        queue[*end] = vertex as u32;
    }
    layer_starts[0] = count;
    layer_starts.rotate_left(1);
    Ok(Some(Order { vertices: queue, layers, layer_starts, groups: Vec::new(), adjacency: None }))
}

/// What is known about one strong component.
#[derive(Clone, Copy, Default)]
struct Component {
    layer: u32,
    /// Where its vertices start among the members of all.
    first_member: u32,
    is_cyclic: bool,
}

/// The order of any graph that has a vertex.
fn by_components(adjacency: Adjacency, control: &Control) -> Result<Order> {
    let (mut labels, count) = strong::label(&adjacency, control)?;
    let (members, sizes) = strong::members(&labels, count)?;

    // Edges lead to lower components, so a component's layer is final when its turn comes.
    let mut components = memory::filled(count, Component::default())?;
    let mut pace = Pace::new("ordering", adjacency.size(), control);
    // The count of layer `n` goes in entry `n + 2`. Filling then advances entry `n + 1` to its start.
    let (mut layer_starts, mut end, mut gathered) = (vec![0; 2], members.len(), Gathered::new());
    for (label, &size) in sizes.iter().enumerate().rev() {
        let (layer, start) = (components[label].layer, end - size as usize);
        let mut waiting = &members[start..end];
        while !waiting.is_empty() {
            let (taken, successors) = adjacency.gather(waiting, &mut gathered);
            for &next in successors {
                let later = &mut components[labels[next as usize] as usize].layer;
                *later = (layer + 1).max(*later);
            }
            waiting = &waiting[taken..];
            pace.add(taken + successors.len())?;
        }
        // Only an edge inside the component can have raised its own layer.
        let is_cyclic = components[label].layer != layer;
        components[label] = Component { layer, first_member: start as u32, is_cyclic };
        if layer as usize + 2 == layer_starts.len() {
            memory::push(&mut layer_starts, 0)?;
        }
        layer_starts[layer as usize + 2] += size as usize;
        end = start;
    }
    accumulate(&mut layer_starts);

    let (mut vertices, mut groups) = (memory::zeroed(members.len())?, Vec::new());
    for (vertex, label) in (0..).zip(&mut labels) {
        let Component { layer, first_member, is_cyclic } = components[*label as usize];
        let next = &mut layer_starts[layer as usize + 1];
        if !is_cyclic {
            vertices[*next] = vertex;
            *next += 1;
        } else if members[first_member as usize] == vertex {
            let group = *next..*next + sizes[*label as usize] as usize;
            vertices[group.clone()]
                .copy_from_slice(&members[first_member as usize..][..group.len()]);
            *next = group.end;
            memory::push(&mut groups, group)?;
        }
        *label = layer;
    }
    layer_starts.pop();
    groups.sort_unstable_by_key(|group| group.start);
    Ok(Order { vertices, layers: labels, layer_starts, groups, adjacency: Some(adjacency) })
}
