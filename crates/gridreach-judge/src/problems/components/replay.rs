//! A search from each vertex that no earlier search has found.

use super::{Network, searches};
use crate::replay::{Ink, Scene, Stage};
use crate::{Lang, Text, say};
use gridreach_text::Result;
use std::collections::HashMap;

/// A larger graph is laid out in the order of the search, with only the edges that the search takes.
const MAX_ON_CIRCLE: usize = 24;

/// A step and a caption for each vertex make no sense beyond this.
const MAX_VERTICES: usize = 20_000;

pub(super) const IDEA: Text = Text(
    "Go through the vertices in order. One that no search has found yet starts a new search, and a search finds exactly one component.",
    "정점을 번호 순서로 봅니다. 아직 찾지 못한 정점에서 새 탐색을 시작하며, 탐색 한 번이 연결 요소 하나를 찾습니다.",
);

const LEGEND: [(Ink, Text); 2] = [
    (Ink::Waiting, Text("not found yet", "아직 찾지 못함")),
    (Ink::Group(0), Text("a colour for each component", "연결 요소마다 다른 색")),
];

pub(super) fn scene(graph: &Network, lang: Lang) -> Result<Scene> {
    let vertices = graph.vertices;
    Scene::expect_at_most(vertices, MAX_VERTICES, "vertices")?;
    let pieces = searches(&graph.neighbours(true, true));
    let is_small = vertices <= MAX_ON_CIRCLE;
    let edges: Vec<_> = if is_small {
        graph.edges.iter().map(|&[u, v]| (u as usize, v as usize)).collect()
    } else {
        pieces.concat().into_iter().filter(|(vertex, from)| vertex != from).collect()
    };
    let ends = |(u, v): (usize, usize)| (u.min(v), u.max(v));
    let items: HashMap<_, _> = edges.iter().map(|&edge| ends(edge)).zip(vertices..).collect();
    let mut scene = Scene::new(
        vec![Stage::Graph { vertices, first: 1, edges, directed: false }],
        &LEGEND,
        lang,
    )?;

    scene.step(match is_small {
        true => say!(lang, "No vertex is found yet.", "아직 아무 정점도 찾지 않았습니다."),
        false => say!(
            lang,
            "Of this large graph, only the edges that the searches take are drawn.",
            "그래프가 커서 탐색이 지나는 간선만 그립니다."
        ),
    });
    (0..vertices).for_each(|vertex| scene.mark(vertex, Ink::Waiting, vertex + 1));
    for (index, piece) in pieces.iter().enumerate() {
        for &(vertex, from) in piece {
            let (number, found, known) = (index + 1, vertex + 1, from + 1);
            scene.step(match vertex == from {
                true => say!(lang, "Vertex {found} is new: it starts component {number}.",
                    "{found}번 정점은 처음 봅니다. {number}번째 연결 요소가 시작됩니다."),
                false => say!(lang, "An edge leads from {known} to {found}, so it is in component {number} too.",
                    "{known}번에서 {found}번으로 간선이 있으므로 이 정점도 {number}번째 연결 요소입니다."),
            });
            scene.mark(vertex, Ink::Group(index), found);
            if let Some(&edge) = items.get(&ends((vertex, from))) {
                scene.paint(edge, Ink::Group(index));
            }
        }
    }
    let count = pieces.len();
    scene.step(say!(
        lang,
        "Every vertex is found. The answer is {count}.",
        "모든 정점을 찾았습니다. 답은 {count}입니다."
    ));
    Ok(scene)
}
