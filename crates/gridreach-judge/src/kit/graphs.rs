//! Graphs that are aimed at mistakes: random edges alone give one blob, without a long path.

use super::shapes::{pick, shuffled};
use gridreach::internal::Random;
use std::collections::HashSet;

/// What a random graph must be.
pub(crate) struct Recipe {
    pub is_connected: bool,
    pub is_forest: bool,
    /// Every edge leads forwards in some order of the vertices.
    pub is_ordered: bool,
    pub most_edges: usize,
}

/// The edges through all the vertices in turn.
pub(crate) fn path(vertices: usize) -> impl DoubleEndedIterator<Item = [usize; 2]> + Clone {
    (1..vertices).map(|vertex| [vertex - 1, vertex])
}

pub(crate) fn star(vertices: usize, centre: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..vertices).filter(move |&vertex| vertex != centre).map(move |vertex| [centre, vertex])
}

pub(crate) fn complete(vertices: usize) -> impl Iterator<Item = [usize; 2]> + Clone {
    (0..vertices).flat_map(move |u| (u + 1..vertices).map(move |v| [u, v]))
}

/// A few pieces, each of one shape, under labels that are often shuffled. No edge is repeated.
pub(crate) fn random(random: &mut Random, vertices: usize, recipe: &Recipe) -> Vec<[usize; 2]> {
    let longest = vertices.div_ceil(pick(random, &[1, 1, 2, 5]));
    let (mut edges, mut first) = (Vec::new(), 0);
    while first < vertices {
        let any = random.between(1, longest);
        let len = pick(random, &[1, any, any, longest]).min(vertices - first);
        let len = if recipe.is_connected { vertices } else { len };
        let room =
            if recipe.is_forest { 0 } else { recipe.most_edges.saturating_sub(edges.len() + len) };
        edges.extend(piece(random, len, room).into_iter().map(|edge| edge.map(|end| first + end)));
        first += len;
    }
    let labels =
        if random.chance(0.8) { shuffled(random, vertices) } else { (0..vertices).collect() };
    let flips = pick(random, &[0.0, 0.5, 0.5, 1.0]);
    for edge in &mut edges {
        let [u, v] = edge.map(|end| labels[end]);
        *edge = match recipe.is_ordered {
            true => [u, v],
            false if random.chance(flips) => [u.max(v), u.min(v)],
            false => [u.min(v), u.max(v)],
        };
    }
    match random.below(4) {
        0 => {}
        1 => edges.reverse(),
        _ => random.shuffle(&mut edges),
    }
    edges
}

/// A path, a star, a random tree or one that is built by joining equals, perhaps with up to
/// `room` more edges.
fn piece(random: &mut Random, len: usize, room: usize) -> Vec<[usize; 2]> {
    let kind = random.below(5);
    let mut parent = |vertex: usize| match kind {
        0 => vertex - 1,
        1 => 0,
        2 => vertex & (vertex - 1),
        _ => random.below(vertex),
    };
    let mut edges: Vec<_> = (1..len).map(|vertex| [parent(vertex), vertex]).collect();
    if kind == 2 {
        edges.sort_by_key(|[_, vertex]| vertex.trailing_zeros());
    }
    let mut known: HashSet<_> = edges.iter().copied().collect();
    for _ in 0..pick(random, &[0, 0, 0, 1, 2, len, len * len.min(60)]).min(room) {
        let (u, v) = (random.below(len), random.below(len));
        edges.extend((u < v && known.insert([u, v])).then_some([u, v]));
    }
    edges
}
