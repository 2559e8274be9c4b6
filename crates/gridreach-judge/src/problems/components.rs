//! The pieces of an undirected graph, by [`components`].

use super::prelude::*;
use gridreach::{ComponentsOptions, components};
pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "components",
    id: "boj-11724",
    korean_title: "연결 요소의 개수",
    seconds: 3,
    megabytes: 512,
    statement: &Statement {
        title: Text("How many pieces has this graph?", "그래프는 몇 조각일까?"),
        task: Text(
            "Two vertices of an undirected graph are in one component when edges lead from one to \
         the other. Count the components; a vertex without edges is one too.",
            "방향 없는 그래프에서 간선을 따라 오갈 수 있는 정점들은 한 연결 요소입니다. 연결 요소의 \
         수를 구하세요. 간선이 없는 정점도 하나의 연결 요소입니다.",
        ),
        input: Text(
            "N vertices (1 to 1000) and M edges (0 to N(N-1)/2). Then M lines u v, two different \
         vertices from 1 to N. No edge is given twice, in either direction.",
            "첫 줄은 정점 수 N(1~1000)과 간선 수 M(0~N(N-1)/2)입니다. 이어지는 M줄은 \
         서로 다른 두 정점 u v입니다(1~N). 같은 간선은 방향을 바꿔서도 다시 나오지 않습니다.",
        ),
        output: Text("The number of components.", "연결 요소의 수."),
        idea: Text(
            "Go through the vertices in order. One that no search has found yet starts a new search, and a search finds exactly one component.",
            "정점을 번호 순서로 봅니다. 아직 찾지 못한 정점에서 새 탐색을 시작하며, 탐색 한 번이 연결 요소 하나를 찾습니다.",
        ),
        lesson: Text("The same search works on any graph", "같은 탐색이 어떤 그래프에서도 통한다"),
        level: 1,
    },

    format: || {
        let vertices =
            Field::vertices("N (vertices)", 1..=VERTICES).solved_up_to(i32::MAX as usize);
        let edges = Field::count("M (edges)", 0..=VERTICES * (VERTICES - 1) / 2);
        Format::new().line([vertices, edges]).edges(Rule::Simple)
    },
    answer: Some(answer),
    attempt: |input, way, story| count(input, 1, Text("Component", "연결 요소"), way, story),
    mistakes,
    example: |_| unfold("9 7/1 4/4 2/2 1/8 4/3 7/9 7/5 9"),
    edges: &[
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
    ],
    largest: |format| {
        format.each([
            Input::graph(VERTICES, []),
            Input::graph(VERTICES, graphs::path(VERTICES)),
            Input::graph(VERTICES, graphs::path(VERTICES).rev()),
            Input::graph(VERTICES, graphs::complete(VERTICES)),
        ])
    },
    options: Options::USUAL,
};

const VERTICES: usize = 1000;

const LEGEND: [(Ink, Text); 2] = [
    (Ink::Waiting, Text("not found yet", "아직 찾지 못함")),
    (Ink::Group(0), Text("a colour for each search", "탐색마다 다른 색")),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Skipped {
    Isolated,
    LastVertex,
}

pub(super) fn answer(input: &Input, control: &Control) -> Result<String> {
    Ok(line(components(&input.engine_graph()?, &ComponentsOptions::new(), control)?.count()))
}

/// Counts the pieces of a graph whose vertices are numbered from `first`. `noun` names a piece.
pub(super) fn count(
    input: &Input,
    first: usize,
    noun: Text,
    way: &Way,
    story: &mut Story,
) -> Result<Guess> {
    let (vertices, edges) = (input.vertices(), input.edges());
    story.graph((vertices, first), &edges, false, &LEGEND)?;
    tell!(story, "Nothing is found yet.", "아직 아무것도 찾지 않았습니다.");
    story.paint(0..vertices, Ink::Waiting);

    let (search, mut pieces) = Network::new(vertices, &edges, way.stored()).pieces();
    pieces.retain(|piece| match way.slip() {
        Some(Skipped::Isolated) => piece.len() > 1,
        Some(Skipped::LastVertex) => piece[0] + 1 < vertices,
        None => true,
    });
    if let Some(stale) = way.slip::<common::Stale>() {
        pieces = vec![Vec::new(); vertices];
        stale
            .parents(input)
            .into_iter()
            .enumerate()
            .for_each(|(vertex, parent)| pieces[parent].push(vertex));
        pieces.retain(|piece| !piece.is_empty());
    }
    if story.is_compared() || vertices > VERTICES {
        story.regions(&search, &pieces, noun);
    } else {
        for (index, piece) in pieces.iter().enumerate() {
            story.step(|lang| {
                let (start, number, noun) = (piece[0] + first, index + 1, noun.get(lang));
                say!(lang, "No search has found {start}. {noun} {number} starts there.", "{start}번은 처음 봅니다. 여기서 새 탐색을 시작합니다. {noun} {number}개째입니다.")
            });
            story.paint([piece[0]], Ink::Group(index));
            story.name([piece[0]]);
            let caption = Text(
                "An edge leads from {from} to {to}, so they belong together.",
                "{from}번과 {to}번은 간선으로 이어져 있으므로 한 덩어리입니다.",
            );
            story.visits(&search, piece, caption, |_, _| (Ink::Group(index), None));
        }
    }
    let guess =
        story.end(Text("No search is left to start.", "더 시작할 탐색이 없습니다."), pieces.len());
    let finds_nothing = way.has(Skipped::Isolated) && edges.is_empty();
    Ok(if finds_nothing { Guess::one_of([Guess::Right, Guess::Fails]) } else { guess })
}

pub(super) fn forest_formula() -> Mistake {
    let forest = Text(
        "Does every edge join two pieces that were apart? Look for a cycle.",
        "간선은 언제나 떨어져 있던 두 조각을 잇나요? 사이클을 찾아보세요.",
    );
    Mistake::new("forest-formula", "정점 수에서 간선 수를 뺌", forest).like_each(
        [i64::MIN, 0, 1],
        |input, least| {
            Guess::number(least.max(input.vertices() as i64 - input.edges().len() as i64))
        },
    )
}

fn mistakes() -> Vec<Mistake> {
    let isolated = Text(
        "Not every vertex appears in an edge. Is such a vertex a component?",
        "간선에 한 번도 나오지 않는 정점이 있습니다. 그 정점도 연결 요소일까요?",
    );
    vec![
        common::isolated_ignored(isolated).slips([Skipped::Isolated]),
        common::one_way_edges(),
        common::last_vertex_skipped().slips([Skipped::LastVertex]).like_each(
            Forest::all(),
            |input, forest| {
                let parents = forest.parents(input.vertices(), &input.edges());
                Guess::number(
                    (0..input.vertices() - 1).filter(|&vertex| parents[vertex] == vertex).count(),
                )
            },
        ),
        common::stale_parents(false),
        forest_formula(),
        common::recursion_depth(common::largest_piece),
    ]
}
