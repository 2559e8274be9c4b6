//! How counting components goes wrong.

use super::{Network, searches};
use crate::Text;
use crate::kit::common;
use crate::mistake::{Guess, Mistake, pairs};
use std::collections::HashSet;

/// Which of two roots stays one.
#[derive(Clone, Copy)]
enum Link {
    Lower,
    Higher,
    /// That of the edge's first or second end.
    End(usize),
    /// That of the larger or the taller tree; on a tie, that of this end.
    Larger(usize),
    Taller(usize),
}

/// What a search for a root does to the path.
#[derive(Clone, Copy)]
enum Shortening {
    None,
    Full,
    Halving,
}

pub(super) fn all() -> Vec<Mistake> {
    use Link::*;
    let isolated = Text(
        "Not every vertex appears in an edge. Is such a vertex a component?",
        "간선에 한 번도 나오지 않는 정점이 있습니다. 그 정점도 연결 요소일까요?",
    );
    let one_way = Text(
        "Would your answer change if an edge were written the other way round? Should it?",
        "간선의 두 정점을 바꿔 적으면 답이 달라지나요? 달라져도 되나요?",
    );
    let last_vertex = Text(
        "Vertices are numbered from 1 to N. Which is the last one that your loop looks at?",
        "정점 번호는 1부터 N까지입니다. 반복문이 마지막으로 보는 정점은 몇 번인가요?",
    );
    let stale = Text(
        "Print the parents after the last edge. Is each one the root of its set?",
        "마지막 간선을 처리한 뒤 부모 배열을 출력해 보세요. 모든 부모가 그 집합의 루트인가요?",
    );
    let forest = Text(
        "Does every edge join two pieces that were apart? Look for a cycle.",
        "간선은 언제나 떨어져 있던 두 조각을 잇나요? 사이클을 찾아보세요.",
    );
    let links = [Lower, Higher, End(0), End(1), Larger(0), Larger(1), Taller(0), Taller(1)];
    let forests = pairs(links, [Shortening::None, Shortening::Full, Shortening::Halving]);
    vec![
        Mistake::new("isolated-ignored", isolated).like(|graph: &Network| {
            match graph.edges.len() {
                0 => Guess::one_of([Guess::Right, Guess::Fails]),
                _ => Guess::number(pieces(graph).iter().filter(|piece| piece.len() > 1).count()),
            }
        }),
        Mistake::new("one-way-edges", one_way).like_each(
            [true, false],
            |graph: &Network, along| {
                Guess::number(searches(&graph.neighbours(along, !along)).len())
            },
        ),
        Mistake::new("last-vertex-skipped", last_vertex)
            .like(|graph: &Network| {
                Guess::number(
                    pieces(graph).iter().filter(|piece| piece[0].0 + 1 < graph.vertices).count(),
                )
            })
            .like_each(links, |graph: &Network, link| {
                let parents = parents(graph, (link, Shortening::None));
                Guess::number(
                    (0..graph.vertices - 1).filter(|&vertex| parents[vertex] == vertex).count(),
                )
            }),
        Mistake::new("stale-parents", stale).like_each(forests, |graph, forest| {
            Guess::number(parents(graph, forest).into_iter().collect::<HashSet<_>>().len())
        }),
        Mistake::new("forest-formula", forest).like_each(
            [i64::MIN, 0, 1],
            |graph: &Network, least| {
                Guess::number(least.max(graph.vertices as i64 - graph.edges.len() as i64))
            },
        ),
        common::recursion_depth(|graph| pieces(graph).iter().map(Vec::len).max().unwrap_or(0)),
    ]
}

fn pieces(graph: &Network) -> Vec<Vec<(usize, usize)>> {
    searches(&graph.neighbours(true, true))
}

/// The array of a union-find after the last edge.
fn parents(graph: &Network, (link, shortening): (Link, Shortening)) -> Vec<usize> {
    let mut parents: Vec<_> = (0..graph.vertices).collect();
    let mut weights = vec![1; graph.vertices];
    for edge in &graph.edges {
        let roots @ [a, b] = edge.map(|end| root(&mut parents, end as usize, shortening));
        let staying = match link {
            _ if a == b => continue,
            Link::Lower => usize::from(b < a),
            Link::Higher => usize::from(b > a),
            Link::Larger(_) | Link::Taller(_) if weights[a] != weights[b] => {
                usize::from(weights[b] > weights[a])
            }
            Link::End(end) | Link::Larger(end) | Link::Taller(end) => end,
        };
        let (root, child) = (roots[staying], roots[1 - staying]);
        parents[child] = root;
        weights[root] += match link {
            Link::Taller(_) => usize::from(weights[a] == weights[b]),
            _ => weights[child],
        };
    }
    parents
}

fn root(parents: &mut [usize], mut vertex: usize, shortening: Shortening) -> usize {
    let mut path = Vec::new();
    while parents[vertex] != vertex {
        match shortening {
            Shortening::None => {}
            Shortening::Full => path.push(vertex),
            Shortening::Halving => parents[vertex] = parents[parents[vertex]],
        }
        vertex = parents[vertex];
    }
    path.into_iter().for_each(|passed| parents[passed] = vertex);
    vertex
}
