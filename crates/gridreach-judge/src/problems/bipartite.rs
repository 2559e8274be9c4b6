//! Whether each of several graphs has two sides, by [`components`] of its double cover.

use super::prelude::*;
use gridreach::{ComponentsOptions, components};

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "bipartite",
    id: "boj-1707",
    korean_title: "이분 그래프",
    seconds: 2,
    megabytes: 256,
    statement: &Statement {
        title: Text("Can the vertices be put on two sides?", "정점을 두 편으로 나눌 수 있을까?"),
        task: Text(
            "A graph is bipartite if its vertices can be put on two sides so that every edge \
             joins one side to the other. Decide this for each of several undirected graphs.",
            "모든 간선이 서로 다른 편의 정점을 잇도록 정점을 두 편으로 나눌 수 있으면 이분 \
             그래프입니다. 방향 없는 그래프가 여러 개 주어질 때 각각 이분 그래프인지 판별하세요.",
        ),
        input: Text(
            "K, the number of graphs (2 to 5). Each starts with V vertices (up to 20,000) and E \
             edges (1 to 200,000). E lines u v follow, two different vertices from 1 to V. A \
             graph need not be connected, and an edge may be repeated.",
            "첫 줄은 그래프의 수 K입니다(2~5). 그래프마다 정점 수 V(20,000 이하)와 간선 수 \
             E(1~200,000)가 한 줄에 주어지고, 이어지는 E줄은 서로 다른 두 정점 u v입니다(1~V). \
             그래프는 이어져 있지 않을 수 있고 같은 간선이 다시 나올 수도 있습니다.",
        ),
        output: Text("For each graph, a line YES or NO.", "그래프마다 한 줄에 YES 또는 NO."),
        idea: Text(
            "Once one vertex has a side, its neighbours have no choice. Colour every component \
             that way, and look for an edge with one colour at both ends.",
            "한 정점의 편을 정하면 그 이웃의 편은 저절로 정해집니다. 연결 요소마다 그렇게 색을 \
             칠한 뒤, 양 끝의 색이 같은 간선이 있는지 봅니다.",
        ),
        lesson: Text(
            "A search can colour, and find a contradiction",
            "탐색으로 색을 칠하며 모순을 찾는다",
        ),
        level: 3,
    },
    format: || {
        Format::new()
            .cases(Cases::Counted("K (cases)", 2..=5))
            .line([
                Field::vertices("V (vertices)", 2..=VERTICES).drawn(7, 25),
                Field::count("E (edges)", 1..=EDGES),
            ])
            .edges(Rule::NoLoops)
    },
    answer: Some(answer),
    attempt,
    mistakes,
    example: |_| unfold("2/6 6/1 2/2 3/3 4/4 1/4 5/6 5/6 6/1 2/3 4/4 5/5 6/6 4/3 6"),
    edges: &[
        "2/2 1/1 2/2 1/2 1",
        "2/2 2/1 2/2 1/2 1/1 2",
        "2/3 3/1 2/2 3/3 1/2 1/1 2",
        "2/3 2/1 2/2 3/3 1/1 3",
        "2/3 2/1 2/2 3/3 3/1 2/2 3/1 3",
        "2/2 1/1 2/4 3/2 3/3 4/4 2",
        "2/4 4/1 2/2 3/3 4/4 1/2 1/1 2",
        "2/3 2/2 1/3 2/3 2/1 2/2 3",
        "2/4 3/1 3/2 4/3 4/4 3/3 1/4 2/4 3",
    ],
    largest: |format| {
        let ring =
            |length: usize| Input::graph(VERTICES, graphs::path(length).chain([[length - 1, 0]]));
        let dense = Input::graph(
            VERTICES,
            (0..EDGES)
                .map(|edge| [edge % VERTICES, (edge + 1 + edge / VERTICES * 1994) % VERTICES]),
        );
        let rings = [[ring(VERTICES), ring(VERTICES - 1)], [ring(VERTICES - 1), ring(VERTICES)]];
        rings
            .iter()
            .map(|cases| format.write(cases))
            .chain([format.write(&vec![dense; 5])])
            .collect()
    },
    options: Options { random, ..Options::USUAL },
};

const VERTICES: usize = 20_000;
const EDGES: usize = 200_000;

const LEGEND: [(Ink, Text); 3] = [
    (Ink::Group(0), Text("one side", "한쪽 편")),
    (Ink::Group(1), Text("the other side", "다른 쪽 편")),
    (Ink::Answer, Text("an edge within one side", "같은 편끼리 잇는 간선")),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    FirstComponent,
    EdgesKept,
    ColoursKept,
    VerdictKept,
    /// A repeated edge may pass for a cycle too.
    AnyCycle {
        with_repeats: bool,
    },
}

/// Each vertex has a copy for each side, and edges change sides. An odd cycle joins the two copies.
fn answer(input: &Input, control: &Control) -> Result<String> {
    let crossing =
        input.records().iter().flat_map(|&[u, v]| [[2 * u, 2 * v + 1], [2 * u + 1, 2 * v]]);
    let cover = components(
        &Input::graph(2 * input.vertices(), crossing).engine_graph()?,
        &ComponentsOptions::new(),
        control,
    )?;
    Ok(line(if cover.labels().chunks(2).all(|copies| copies[0] != copies[1]) {
        "YES"
    } else {
        "NO"
    }))
}

fn attempt(input: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let (vertices, slip, mut edges) = (input.vertices(), way.slip(), input.records::<2>().to_vec());
    if slip == Some(Slip::EdgesKept) {
        way.leftover.extend(&input.list);
        edges = way.leftover.as_chunks().0.to_vec();
    }
    let known = edges.as_flattened().iter().fold(vertices, |known, &vertex| known.max(vertex + 1));
    story.graph((known, 1), &edges, false, &LEGEND)?;
    tell!(story, "No vertex has a side yet.", "아직 어느 정점도 편이 정해지지 않았습니다.");

    // A side is 1 or 2, and 0 is none.
    let mut sides = if slip == Some(Slip::ColoursKept) {
        std::mem::take(&mut way.leftover)
    } else {
        Vec::new()
    };
    sides.resize(known.max(sides.len()), 0);
    let network = Network::new(known, &edges, way.stored());
    let mut search =
        Search::new(sides[..known].iter().map(|&side| side == 0).collect(), Order::Queue);
    let (mut conflict, mut starts) = (None, 0);
    for first in 0..if slip == Some(Slip::FirstComponent) { 1 } else { vertices } {
        if !search.open[first] || conflict.is_some() && slip != Some(Slip::ColoursKept) {
            continue;
        }
        let (piece, number) = (network.spread(&mut search, first), first + 1);
        piece.iter().for_each(|&vertex| {
            sides[vertex] = 1 + search.distance[vertex].unwrap_or(0) as usize % 2
        });
        starts += 1;
        if story.tells_round(starts) {
            tell!(
                story,
                "Vertex {number} has no side yet, so it may take either.",
                "{number}번 정점은 아직 편이 없으므로 아무 편이나 정합니다."
            );
            story.paint([first], Ink::Group(0));
            story.name([first]);
            let caption = Text(
                "{to} is a neighbour of {from}, so it goes to the other side.",
                "{to}번은 {from}번의 이웃이므로 반대편이 됩니다.",
            );
            story.visits(&search, &piece, caption, |vertex, _| {
                (Ink::Group(sides[vertex] - 1), None)
            });
        }
        let is_wrong = |&[u, v]: &[usize; 2]| match slip {
            Some(Slip::AnyCycle { with_repeats }) => {
                let is_repeated =
                    || network.0[u].iter().filter(|&&other| other == v).nth(1).is_some();
                search.parent(u) != Some(v)
                    && (search.parent(v) != Some(u) || with_repeats && is_repeated())
            }
            _ => sides[u] == sides[v],
        };
        conflict = conflict.or_else(|| {
            piece.iter().flat_map(|&u| network.0[u].iter().map(move |&v| [u, v])).find(is_wrong)
        });
    }
    match slip {
        Some(Slip::ColoursKept) => way.leftover = sides,
        Some(Slip::VerdictKept) if conflict.is_some() => way.leftover = vec![0],
        _ => {}
    }
    let Some([u, v]) = conflict else {
        let verdict =
            if slip == Some(Slip::VerdictKept) && !way.leftover.is_empty() { "NO" } else { "YES" };
        return Ok(story
            .end(
                Text(
                    "No edge was found within one side.",
                    "같은 편끼리 잇는 간선을 찾지 못했습니다.",
                ),
                verdict,
            )
            .or_crash(known > vertices));
    };
    let guess = story.end(
        Text("This edge does not fit the two sides.", "이 간선 때문에 두 편으로 나눌 수 없습니다."),
        "NO",
    );
    story.edge(u, v, Ink::Answer);
    story.name([u, v]);
    Ok(guess.or_crash(known > vertices))
}

fn mistakes() -> Vec<Mistake> {
    let first = Text(
        "This graph is in several pieces. Which of them does your search look at?",
        "이 그래프는 여러 조각으로 나뉘어 있습니다. 풀이는 그중 어느 조각을 살펴보나요?",
    );
    let cycle = Text(
        "Try to put the vertices of this cycle on two sides by hand. Is every cycle an obstacle?",
        "이 사이클의 정점을 손으로 두 편에 나눠 보세요. 사이클이 있으면 언제나 나눌 수 없나요?",
    );
    vec![
        Mistake::new("first-component-only", "첫 연결 요소만 확인", first)
            .slips([Slip::FirstComponent]),
        common::state_not_reset().slips([Slip::EdgesKept, Slip::ColoursKept, Slip::VerdictKept]),
        Mistake::new("any-cycle-rejected", "짝수 사이클도 NO로 판정", cycle)
            .slips([false, true].map(|with_repeats| Slip::AnyCycle { with_repeats })),
        common::one_way_edges(),
        common::recursion_depth(common::largest_piece),
    ]
}

/// Random edges nearly always close an odd cycle, so most of those that do are dropped again.
fn random(format: &Format, random: &mut Random, size: Size) -> Input {
    let graph = format.draw(random, size);
    let (search, _) = Network::new(graph.vertices(), graph.records(), Stored::Both).pieces();
    let side = |vertex: usize| search.distance[vertex].unwrap_or(0) % 2;
    let (mut edges, odd): (Vec<_>, Vec<_>) =
        graph.records().iter().copied().partition(|&[u, v]| side(u) != side(v));
    for edge in odd.into_iter().take(pick(random, &[0, 1, 1, 3])) {
        edges.insert(random.below(edges.len() + 1), edge);
    }
    Input::graph(graph.vertices(), edges)
}
