//! The parent of each vertex of a tree, from the order in which [`Reach`] finds them.

use super::prelude::*;
use gridreach::Reach;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "parents",
    id: "boj-11725",
    korean_title: "트리의 부모 찾기",
    seconds: 1,
    megabytes: 256,
    statement: &Statement {
        title: Text("Who is each vertex's parent?", "정점마다 부모는 누구일까?"),
        task: Text(
            "A tree is given as edges without a direction. Take vertex 1 as its root, and find \
             the parent of every other vertex.",
            "방향 없는 간선들로 트리가 주어집니다. 1번 노드를 루트로 삼았을 때 나머지 노드의 \
             부모를 구하세요.",
        ),
        input: Text(
            "N (2 to 100,000). Then N-1 lines u v, the edges of a tree on the vertices 1 to N. \
             Neither the order of the lines nor that within a line means anything.",
            "첫 줄은 노드의 수 N입니다(2~100,000). 이어지는 N-1줄은 간선이 잇는 두 노드 u \
             v입니다(1~N). 줄의 순서나 한 줄 안의 순서에는 아무 뜻이 없습니다.",
        ),
        output: Text(
            "N-1 lines: the parents of vertices 2, 3, and so on up to N.",
            "N-1줄에 2번 노드부터 N번 노드까지의 부모를 차례로.",
        ),
        idea: Text(
            "Search from the root. In a tree there is only one way to each vertex, so the vertex \
             that the search comes from is the parent.",
            "루트에서 탐색합니다. 트리에서는 어느 노드로 가는 길이든 하나뿐이므로, 탐색이 바로 \
             전에 지나온 노드가 부모입니다.",
        ),
        lesson: Text("A search gives a tree its direction", "탐색이 트리에 방향을 정해 준다"),
        level: 2,
    },
    format: || Format::new().line([Field::vertices("N", 2..=VERTICES)]).edges(Rule::Tree),
    answer: Some(answer),
    attempt,
    mistakes,
    example: |_| unfold("8/5 2/7 1/3 7/1 5/4 3/7 8/6 5"),
    edges: &[
        "2/1 2",
        "2/2 1",
        "3/1 3/3 2",
        "3/2 3/1 2",
        "3/3 2/1 2",
        "4/4 1/4 2/4 3",
        "4/3 4/2 3/1 2",
        "4/2 3/3 4/4 1",
    ],
    largest: |format| {
        format.each([
            Input::graph(VERTICES, graphs::star(VERTICES, 0)),
            Input::graph(VERTICES, graphs::star(VERTICES, VERTICES - 1)),
            Input::graph(VERTICES, graphs::path(VERTICES)),
            Input::graph(VERTICES, graphs::path(VERTICES).rev().map(|[u, v]| [v, u])),
        ])
    },
    options: Options::USUAL,
};

const VERTICES: usize = 100_000;

/// A matrix of the first number of vertices fits the memory in every language, and one of the
/// second in none.
const MATRIX_FITS: usize = 1000;
const MATRIX_OVERFLOWS: usize = 60_000;

const LEGEND: [(Ink, Text); 3] = [
    (Ink::Source, Text("root", "루트")),
    (Ink::Frontier, Text("just reached", "방금 닿은 노드")),
    (Ink::Reached, Text("reached, with its parent", "닿은 노드와 그 부모")),
];

/// How the parent is told from one edge alone.
#[derive(Clone, Copy)]
enum Slip {
    FirstListed,
    Smaller,
    /// The end that is known to be in the tree. If neither is, this end is taken, or the edge is lost.
    KnownEnd {
        otherwise: Option<usize>,
    },
}

/// Of the two ends of an edge, the parent is the nearer to the root.
fn answer(input: &Input, control: &Control) -> Result<String> {
    let mut rank = vec![0; input.vertices()];
    let nearest_first =
        Reach::new(&input.engine_graph()?.undirected(), control)?.reached_from(0, control)?;
    (1..)
        .zip(nearest_first)
        .filter(|&(_, vertex)| vertex > 0)
        .for_each(|(place, vertex)| rank[vertex as usize] = place);
    let mut parents = vec![0; input.vertices()];
    for &[u, v] in input.records() {
        let (parent, child) = if rank[u] < rank[v] { (u, v) } else { (v, u) };
        parents[child] = parent + 1;
    }
    Ok(parents[1..].iter().map(line).collect())
}

/// Each vertex's parent, from 1, or 0 where none is set.
fn edge_by_edge(input: &Input, slip: Slip) -> Vec<usize> {
    let mut parents = vec![0; input.vertices()];
    for &ends @ [u, v] in input.records() {
        let parent = match slip {
            Slip::FirstListed => Some(0),
            Slip::Smaller => Some(usize::from(v < u)),
            Slip::KnownEnd { otherwise } => {
                ends.iter().position(|&end| end == 0 || parents[end] > 0).or(otherwise)
            }
        };
        parent.into_iter().for_each(|end| parents[ends[1 - end]] = ends[end] + 1);
    }
    parents
}

fn attempt(input: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    story.graph((input.vertices(), 1), input.records(), false, &LEGEND)?;
    tell!(story, "Vertex 1 is the root.", "1번 노드가 루트입니다.");
    story.paint([0], Ink::Source);
    story.pin(&[0], Pin::Source);
    let (search, taken) =
        Network::new(input.vertices(), input.records(), Stored::Both).from(0, Order::Queue);
    let parents = match way.slip() {
        Some(slip) => edge_by_edge(input, slip),
        None => (0..input.vertices())
            .map(|vertex| search.parent(vertex).map_or(0, |parent| parent + 1))
            .collect(),
    };
    let caption = Text(
        "From the root, {to} is reached through {from}.",
        "루트에서 {to}번으로 가려면 {from}번을 거칩니다.",
    );
    story.visits(&search, &taken, caption, |vertex, _| (Ink::Reached, Some(parents[vertex])));
    Ok(story.end(
        Text("Every vertex has its parent.", "모든 노드의 부모를 찾았습니다."),
        joined(&parents[1..], "\n"),
    ))
}

fn mistakes() -> Vec<Mistake> {
    let first_listed = Text(
        "Would your answer change if an edge were written the other way round? Should it?",
        "간선의 두 노드를 바꿔 적으면 답이 달라지나요? 달라져도 되나요?",
    );
    let smaller = Text(
        "Draw this tree from vertex 1 down. Does a parent always have a lower number than its child?",
        "이 트리를 1번부터 아래로 그려 보세요. 부모의 번호는 언제나 자식보다 작은가요?",
    );
    let matrix = Text(
        "The memory runs out on large trees. How many entries do you set aside for 100,000 vertices, and how many edges are there?",
        "큰 트리에서 메모리가 모자랍니다. 노드가 100,000개일 때 배열을 몇 칸 만들고 있고, 실제 간선은 몇 개인가요?",
    );
    vec![
        Mistake::new("first-listed-is-parent", "먼저 적힌 쪽을 부모로 봄", first_listed)
            .slips([Slip::FirstListed]),
        Mistake::new("smaller-is-parent", "번호가 작은 쪽을 부모로 봄", smaller)
            .slips([Slip::Smaller]),
        common::single_pass()
            .slips([None, Some(0), Some(1)].map(|otherwise| Slip::KnownEnd { otherwise })),
        Mistake::new("matrix-too-large", "인접 행렬이 너무 큼", matrix).size_bound().like(
            |input| match input.vertices() {
                ..=MATRIX_FITS => Guess::Right,
                MATRIX_OVERFLOWS.. => Guess::ExhaustsMemory,
                _ => Guess::Unknown,
            },
        ),
        common::recursion_depth(|input| {
            Network::new(input.vertices(), input.records(), Stored::Both)
                .from(0, Order::Queue)
                .0
                .farthest() as usize
        }),
    ]
}
