//! Components and reachability with petgraph.
//!
//! Arguments: the edges as pairs of `u32`, the number of vertices, and `union-find`, `search` or
//! `closure`.

use peers::{argument, raw_file, report};
use petgraph::algo::tred::{dag_to_toposorted_adjacency_list, dag_transitive_reduction_closure};
use petgraph::algo::{condensation, toposort};
use petgraph::csr::Csr;
use petgraph::graph::DiGraph;
use petgraph::unionfind::UnionFind;
use petgraph::visit::{Dfs, IntoNeighbors};

/// Each vertex's root.
fn union_find(edges: &[[u32; 2]], vertices: usize) -> Vec<u32> {
    let mut sets = UnionFind::new(vertices);
    for &[a, b] in edges {
        sets.union(a, b);
    }
    sets.into_labeling()
}

/// The count, and a sum that weighs each vertex's component, numbered by lowest vertex, by its id.
fn summary(roots: Vec<u32>) -> [u64; 2] {
    let (mut numbers, mut count, mut sum) = (vec![0; roots.len()], 0, 0u64);
    for (vertex, root) in (0..).zip(roots) {
        if numbers[root as usize] == 0 {
            count += 1;
            numbers[root as usize] = count;
        }
        sum = sum.wrapping_add(numbers[root as usize] * vertex);
    }
    [count, sum]
}

/// Counts the reachable pairs by a search from each vertex.
fn search(edges: &[[u32; 2]], vertices: usize) -> usize {
    let mut edges: Vec<(u32, u32)> = edges.iter().map(|&edge| edge.into()).collect();
    edges.sort_unstable();
    edges.dedup();
    let graph: Csr = Csr::from_sorted_edges(&edges).unwrap();
    let mut search = Dfs::empty(&graph);
    let reached = |start| {
        search.reset(&graph);
        search.stack.extend(graph.neighbors_slice(start));
        std::iter::from_fn(|| search.next(&graph)).count()
    };
    (0..vertices.min(graph.node_count()) as u32).map(reached).sum()
}

/// Counts the reachable pairs from the transitive closure of the condensation.
fn closure(edges: &[[u32; 2]], vertices: usize) -> usize {
    let mut graph = DiGraph::<bool, ()>::with_capacity(vertices, edges.len());
    for _ in 0..vertices {
        graph.add_node(false);
    }
    for &[a, b] in edges {
        graph.add_edge(a.into(), b.into(), ());
        graph[petgraph::graph::NodeIndex::from(a)] |= a == b;
    }
    let acyclic = condensation(graph, true);
    let order = toposort(&acyclic, None).unwrap();
    let (sorted, _) = dag_to_toposorted_adjacency_list::<_, u32>(&acyclic, &order);
    let (_, closure) = dag_transitive_reduction_closure(&sorted);
    let sizes: Vec<usize> = order.iter().map(|&node| acyclic[node].len()).collect();
    let pairs = |(place, &node): (usize, &petgraph::graph::NodeIndex)| {
        let own = if sizes[place] > 1 || acyclic[node][0] { sizes[place] } else { 0 };
        let below: usize = closure.neighbors(place as u32).map(|next| sizes[next as usize]).sum();
        sizes[place] * (own + below)
    };
    order.iter().enumerate().map(pairs).sum()
}

fn main() {
    let (edges, vertices): (Vec<[u32; 2]>, usize) = (raw_file(1), argument(2));
    match &*argument::<String>(3) {
        "union-find" => report(|| union_find(&edges, vertices), summary),
        "search" => report(|| search(&edges, vertices), |pairs| pairs),
        _ => report(|| closure(&edges, vertices), |pairs| pairs),
    }
}
