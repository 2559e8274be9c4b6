//! Graphs to try, and simpler ones.

use super::{MAX_VERTICES, Network};
use crate::Size;
use crate::built_in::Inputs;
use crate::kit::{Edit, Sides, edit, pick, shuffled, spans, unfold, without};
use gridreach::internal::Random;
use std::collections::HashSet;
use std::fmt::Write;

const SIDES: Sides = Sides { least: 1, tiny: 8, medium: 40, max: MAX_VERTICES };

/// Each edge of a graph with no more than this is tried as one vertex.
const MAX_CONTRACTED: usize = 30;

pub(super) const INPUTS: Inputs = Inputs {
    random,
    example: || unfold("9 7/1 4/4 2/2 1/8 4/3 7/9 7/5 9"),
    edges: || {
        [
            "1 0",
            "2 0",
            "2 1/1 2",
            "2 1/2 1",
            "3 1/1 2",
            "3 1/2 3",
            "3 2/1 3/2 3",
            "3 3/1 2/2 3/3 1",
            "4 3/1 2/3 4/2 4",
            "4 3/4 3/2 1/3 1",
            "5 3/1 2/2 3/1 3",
            "8 7/1 2/3 4/5 6/7 8/1 3/5 7/1 5",
        ]
        .map(unfold)
        .into()
    },
    largest: || {
        let last = MAX_VERTICES as u32 - 1;
        let path = (0..last).map(|v| [v, v + 1]).collect();
        let path_backwards = (0..last).rev().map(|v| [v, v + 1]).collect();
        let complete = (0..last).flat_map(|u| (u + 1..=last).map(move |v| [u, v])).collect();
        [Vec::new(), path, path_backwards, complete].map(|edges| write(MAX_VERTICES, &edges)).into()
    },
};

fn write(vertices: usize, edges: &[[u32; 2]]) -> String {
    let mut text = format!("{vertices} {}\n", edges.len());
    for [u, v] in edges {
        let _ = writeln!(text, "{} {}", u + 1, v + 1);
    }
    text
}

/// A few pieces, each of one shape, under labels that are often shuffled.
fn random(random: &mut Random, size: Size) -> String {
    let vertices = SIDES.one(random, size);
    let longest = vertices.div_ceil(pick(random, &[1, 1, 2, 5]));
    let (mut edges, mut first) = (Vec::new(), 0);
    while first < vertices {
        let any = random.between(1, longest);
        let len = pick(random, &[1, any, any, longest]).min(vertices - first);
        edges.extend(piece(random, len).into_iter().map(|edge| edge.map(|end| first + end)));
        first += len;
    }
    let labels =
        if random.chance(0.8) { shuffled(random, vertices) } else { (0..vertices).collect() };
    let flips = pick(random, &[0.0, 0.5, 0.5, 1.0]);
    let relabel = |edge: [usize; 2]| {
        let [u, v] = edge.map(|end| labels[end] as u32);
        if random.chance(flips) { [u.max(v), u.min(v)] } else { [u.min(v), u.max(v)] }
    };
    let mut edges: Vec<_> = edges.into_iter().map(relabel).collect();
    match random.below(4) {
        0 => {}
        1 => edges.reverse(),
        _ => random.shuffle(&mut edges),
    }
    write(vertices, &edges)
}

/// A path, a star, a random tree or one that is built by joining equals, perhaps with more edges.
fn piece(random: &mut Random, len: usize) -> Vec<[usize; 2]> {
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
    for _ in 0..pick(random, &[0, 0, 0, 1, 2, len, len * len.min(60)]) {
        let (u, v) = (random.below(len), random.below(len));
        edges.extend((u < v && known.insert([u, v])).then_some([u, v]));
    }
    edges
}

pub(super) fn simpler(Network { vertices, edges }: &Network) -> Vec<Edit<'_>> {
    let mut edits = Vec::new();
    for span in spans(*vertices) {
        let gone = span.start as u32..span.end as u32;
        edits.push(edit(move || write(vertices - span.len(), &renumbered(edges, &gone))));
    }
    for span in spans(edges.len()) {
        edits.push(edit(move || write(*vertices, &without(edges, &span))));
    }
    for &[kept, gone] in edges.iter().filter(|_| edges.len() <= MAX_CONTRACTED) {
        edits.push(edit(move || {
            let joined =
                edges.iter().map(|edge| edge.map(|end| if end == gone { kept } else { end }));
            let joined: Vec<_> = joined.filter(|[u, v]| u != v).collect();
            write(vertices - 1, &renumbered(&joined, &(gone..gone + 1)))
        }));
    }
    edits
}

/// The edges that are left when these vertices go.
fn renumbered(edges: &[[u32; 2]], gone: &std::ops::Range<u32>) -> Vec<[u32; 2]> {
    let left = edges.iter().filter(|edge| !edge.iter().any(|end| gone.contains(end)));
    left.map(|edge| edge.map(|end| if end < gone.start { end } else { end - gone.len() as u32 }))
        .collect()
}
