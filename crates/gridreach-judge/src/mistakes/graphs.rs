//! Mistakes on a graph.

use crate::Text;
use crate::format::Input;
use crate::kit::{Forest, Network, Stored};
use crate::mistake::{Mistake, pairs};

pub(crate) fn one_way_edges() -> Mistake {
    let hint = Text(
        "Would your answer change if an edge were written the other way round? Should it?",
        "간선의 두 정점을 바꿔 적으면 답이 달라지나요? 달라져도 되나요?",
    );
    Mistake::new("one-way-edges", "간선을 한 방향만 저장", hint)
        .slips([Stored::Along, Stored::Against])
}

pub(crate) fn edges_reversed(hint: Text) -> Mistake {
    Mistake::new("edges-reversed", "간선 방향이 반대", hint)
}

pub(crate) fn isolated_ignored(hint: Text) -> Mistake {
    Mistake::new("isolated-ignored", "간선 없는 정점 누락", hint)
}

pub(crate) fn last_vertex_skipped() -> Mistake {
    let hint = Text(
        "Vertices are numbered from 1 to N. Which is the last one that your loop looks at?",
        "정점 번호는 1부터 N까지입니다. 반복문이 마지막으로 보는 정점은 몇 번인가요?",
    );
    Mistake::new("last-vertex-skipped", "마지막 정점 누락", hint)
}

pub(crate) fn single_pass() -> Mistake {
    let hint = Text(
        "Would your answer change if the edges came in another order? When you read one, is either end connected to vertex 1 yet?",
        "간선의 순서를 바꾸면 답이 달라지나요? 간선을 읽는 시점에 두 정점 중 하나가 이미 1번과 이어져 있다는 보장이 있나요?",
    );
    Mistake::new("single-pass", "간선을 읽으면서 바로 확정", hint)
}

pub(crate) fn loop_order() -> Mistake {
    let hint = Text(
        "Some longer paths are missed. When you join two paths at a middle vertex, are both known yet?",
        "긴 경로 일부를 놓칩니다. 중간 정점에서 두 경로를 이을 때, 두 경로를 이미 알고 있나요?",
    );
    Mistake::new("loop-order", "플로이드-워셜의 반복 순서", hint)
}

/// A slip: the places of the start, the end and the middle vertex among the three loops of
/// Floyd-Warshall, and how often they are run.
#[derive(Clone, Copy)]
pub(crate) struct Nesting(pub [usize; 3], pub usize);

impl Nesting {
    /// A second pass mends those that have the middle vertex in the middle loop.
    pub fn all() -> impl Iterator<Item = Self> {
        let nestings = [pairs([[0, 1, 2], [1, 0, 2]], [1, 2]), pairs([[0, 2, 1], [2, 0, 1]], [1])];
        nestings.concat().into_iter().map(|(places, passes)| Self(places, passes))
    }

    /// Shortens the distances of a matrix, in which `u32::MAX` is no path.
    pub fn relax(self, distances: &mut [u32], side: usize) {
        for (outer, middle) in (0..self.1).flat_map(|_| pairs(0..side, 0..side)) {
            for inner in 0..side {
                let [from, to, via] = self.0.map(|place| [outer, middle, inner][place]);
                let through =
                    distances[from * side + via].saturating_add(distances[via * side + to]);
                distances[from * side + to] = distances[from * side + to].min(through);
            }
        }
    }
}

pub(crate) fn small_infinity() -> Mistake {
    let hint = Text(
        "Only the longest paths go wrong. How long can a path be, and which value means \"no path\"?",
        "가장 긴 경로에서만 틀립니다. 경로는 얼마나 길어질 수 있고, \"길 없음\"은 어떤 값으로 나타내나요?",
    );
    Mistake::new("small-infinity", "무한대 값이 너무 작음", hint).size_bound()
}

/// A slip: the parents of this union-find are taken for its roots.
#[derive(Clone, Copy)]
pub(crate) struct Stale {
    forest: Forest,
    /// Each edge of a matrix is joined twice, which shortens more paths.
    reads_whole_matrix: bool,
}

impl Stale {
    pub fn parents(self, input: &Input) -> Vec<usize> {
        let edges = if self.reads_whole_matrix { input.entries().collect() } else { input.edges() };
        self.forest.parents(input.vertices(), &edges)
    }
}

pub(crate) fn stale_parents(is_matrix: bool) -> Mistake {
    let hint = Text(
        "Somewhere a vertex or its parent stands in for its root. Do you follow the parents all the way up, both when you join two sets and when you read the result?",
        "어딘가에서 루트 대신 정점 자신이나 그 부모를 쓰고 있습니다. 두 집합을 합칠 때와 결과를 읽을 때 모두 부모를 끝까지 따라 올라가나요?",
    );
    let ways = pairs(Forest::all(), [false, true].into_iter().take(1 + usize::from(is_matrix)));
    Mistake::new("stale-parents", "루트 대신 부모를 사용", hint)
        .with_sign(super::signs::of_union_find)
        .slips(
            ways.into_iter()
                .map(|(forest, reads_whole_matrix)| Stale { forest, reads_whole_matrix }),
        )
}

/// The vertices of the largest component.
pub(crate) fn largest_piece(input: &Input) -> usize {
    let (_, pieces) = Network::new(input.vertices(), &input.edges(), Stored::Both).pieces();
    pieces.iter().map(Vec::len).max().unwrap_or(0)
}
