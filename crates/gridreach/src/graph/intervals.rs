//! The transitive closure of a long, narrow condensation, as a few intervals for each node (Agrawal,
//! Borgida and Jagadish, "Efficient management of transitive relationships in large data and
//! knowledge bases", 1989).
//!
//! Each node hangs below its deepest predecessor, which makes a forest. The vertices get *positions*
//! in the forest's preorder, so that a subtree is one interval. What a node reaches is then its own
//! subtree, merged with what its successors reach. A chain of diamonds needs two intervals a node,
//! but a random graph needs thousands, so every call here has a budget and may give up.

use super::condensation::Condensation;
use super::pace::Pace;
use crate::support::{memory, radix};
use crate::{Control, Result};

/// Intervals that may be held at once for each node and edge, which keeps the memory linear.
const MAX_HELD_PER_EDGE: usize = 2;

const NO_NODE: u32 = u32::MAX;

/// The positions `start..end`.
#[derive(Clone, Copy)]
struct Interval {
    start: u32,
    end: u32,
}

/// Counts the pairs of vertices with a path of at least one edge, unless that takes more than
/// `budget` intervals.
pub(super) fn count_pairs(
    graph: &Condensation,
    budget: usize,
    control: &Control,
) -> Result<Option<u64>> {
    let mut pairs = 0;
    let is_done = close(graph, budget, control, |node, reached, _| {
        let size = graph.sizes[node];
        let with_own: u32 = reached.iter().map(|interval| interval.end - interval.start).sum();
        let reached = if graph.is_cyclic[node] { with_own } else { with_own - size };
        pairs += u64::from(size) * u64::from(reached);
    })?;
    Ok(is_done.then_some(pairs))
}

/// Answers each query `(from, to)`, unless that takes more than `budget` intervals.
pub(super) fn answer(
    graph: &Condensation,
    queries: &[(u32, u32)],
    budget: usize,
    control: &Control,
) -> Result<Option<Vec<bool>>> {
    if budget < graph.edges.size() {
        return Ok(None);
    }
    let node_of = |vertex: u32| graph.node_of[vertex as usize];
    let mut sorted = memory::with_capacity(queries.len())?;
    sorted.extend(queries.iter().enumerate().map(|(at, &(u, v))| (node_of(u), node_of(v), at)));
    radix::sort_by_key(&mut sorted, |query| query.0.into(), control)?;

    let (mut answers, mut waiting) = (memory::zeroed(queries.len())?, sorted.iter().peekable());
    let is_done = close(graph, budget, control, |node, reached, subtrees| {
        while let Some(&(from, to, at)) = waiting.next_if(|query| query.0 as usize == node) {
            let position = subtrees[to as usize].start;
            let next = reached.get(reached.partition_point(|interval| interval.end <= position));
            let is_inside = next.is_some_and(|interval| interval.start <= position);
            answers[at] = if from == to { graph.is_cyclic[node] } else { is_inside };
        }
    })?;
    Ok(is_done.then_some(answers))
}

/// Hands `visit` each node, lowest first, with what it reaches by zero or more edges, and the subtrees
/// of all nodes. Returns false when it gives up.
fn close(
    graph: &Condensation,
    budget: usize,
    control: &Control,
    mut visit: impl FnMut(usize, &[Interval], &[Interval]),
) -> Result<bool> {
    let Condensation { edges, .. } = graph;
    if budget < edges.size() {
        return Ok(false);
    }
    let subtrees = subtrees(graph)?;
    // A node's intervals are dropped once its last predecessor has read them.
    let mut readers: Vec<u32> = memory::zeroed(graph.nodes())?;
    edges.targets.iter().for_each(|&node| readers[node as usize] += 1);
    let mut lists: Vec<Vec<Interval>> = memory::filled(graph.nodes(), Vec::new())?;
    let (mut merged, mut held) = (Vec::new(), 0);
    let mut pace = Pace::new("merging", budget, control);

    for (node, &subtree) in subtrees.iter().enumerate() {
        merged.clear();
        memory::push(&mut merged, subtree)?;
        for next in edges.successors(node as u32).iter().map(|&next| next as usize) {
            memory::reserve(&mut merged, lists[next].len())?;
            merged.extend_from_slice(&lists[next]);
            readers[next] -= 1;
            if readers[next] == 0 {
                held -= std::mem::take(&mut lists[next]).len();
            }
        }
        pace.add(merged.len())?;
        if pace.done() > budget || held > MAX_HELD_PER_EDGE * edges.size() {
            return Ok(false);
        }
        merged.sort_unstable_by_key(|interval| interval.start);
        merged.dedup_by(|later, earlier| {
            let is_touching = later.start <= earlier.end;
            if is_touching {
                earlier.end = earlier.end.max(later.end);
            }
            is_touching
        });
        visit(node, &merged, &subtrees);
        if readers[node] > 0 {
            lists[node] = memory::with_capacity(merged.len())?;
            lists[node].extend_from_slice(&merged);
            held += merged.len();
        }
    }
    Ok(true)
}

/// The positions of each node's subtree, its own vertices first.
fn subtrees(graph: &Condensation) -> Result<Vec<Interval>> {
    let nodes = graph.nodes();
    let mut parents = memory::filled(nodes, NO_NODE)?;
    let mut depths: Vec<u32> = memory::zeroed(nodes)?;
    for node in (0..nodes).rev() {
        let depth = depths[node] + 1;
        for &next in graph.edges.successors(node as u32) {
            if depth > depths[next as usize] {
                (depths[next as usize], parents[next as usize]) = (depth, node as u32);
            }
        }
    }

    // Children come before their parent. Each first takes its place relative to its parent's start.
    let mut subtrees = memory::with_capacity(nodes)?;
    let (mut lengths, mut total) = (depths, 0);
    lengths.copy_from_slice(&graph.sizes);
    for (node, &parent) in parents.iter().enumerate() {
        let length = lengths[node];
        let used = if parent == NO_NODE { &mut total } else { &mut lengths[parent as usize] };
        subtrees.push(Interval { start: *used, end: *used + length });
        *used += length;
    }
    for (node, &parent) in parents.iter().enumerate().rev().filter(|it| *it.1 != NO_NODE) {
        let offset = subtrees[parent as usize].start;
        subtrees[node].start += offset;
        subtrees[node].end += offset;
    }
    Ok(subtrees)
}
