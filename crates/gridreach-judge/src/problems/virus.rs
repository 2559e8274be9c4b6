//! The computers that computer 1 infects, by [`components`].

use super::prelude::*;
use gridreach::{ComponentsOptions, components};

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "virus",
    id: "boj-2606",
    korean_title: "바이러스",
    seconds: 1,
    megabytes: 128,
    statement: &Statement {
        title: Text("How many computers catch the virus?", "바이러스에 걸리는 컴퓨터는 몇 대일까?"),
        task: Text(
            "Computer 1 has a virus, which travels along every link, in both directions. Count \
             the other computers that it reaches.",
            "1번 컴퓨터가 바이러스에 걸렸습니다. 바이러스는 연결된 컴퓨터로 어느 방향으로든 \
             퍼집니다. 1번 컴퓨터 때문에 감염되는 다른 컴퓨터의 수를 구하세요.",
        ),
        input: Text(
            "A line with the number of computers N (1 to 100), and a line with the number of \
             links M. Then M lines u v, two different computers from 1 to N. No link is given \
             twice.",
            "첫 줄은 컴퓨터의 수 N(1~100), 둘째 줄은 연결의 수 M입니다. 이어지는 M줄은 직접 \
             연결된 서로 다른 두 컴퓨터 u v입니다(1~N). 같은 연결은 두 번 나오지 않습니다.",
        ),
        output: Text(
            "The number of infected computers, without computer 1.",
            "1번을 뺀, 감염되는 컴퓨터의 수.",
        ),
        idea: Text(
            "Store each link at both of its ends. Then one search from computer 1 finds all that \
             it can infect.",
            "연결을 양쪽 컴퓨터에 모두 적어 둡니다. 그러면 1번에서 한 번 탐색해 감염되는 컴퓨터를 \
             모두 찾을 수 있습니다.",
        ),
        lesson: Text(
            "A list of edges becomes lists of neighbours",
            "간선 목록을 인접 리스트로 바꾼다",
        ),
        level: 1,
    },
    format: || {
        let links = Field::count("M (links)", 0..=VERTICES * (VERTICES - 1) / 2);
        Format::new()
            .line([Field::vertices("N (computers)", 1..=VERTICES)])
            .line([links])
            .edges(Rule::Simple)
    },
    answer: Some(|input, control| {
        Ok(line(
            components(&input.engine_graph()?, &ComponentsOptions::new(), control)?.sizes()?[0] - 1,
        ))
    }),
    attempt,
    mistakes,
    example: |_| unfold("8/7/4 6/2 1/2 4/3 7/1 5/5 4/8 3"),
    edges: &[
        "1/0",
        "2/0",
        "2/1/1 2",
        "2/1/2 1",
        "3/1/2 3",
        "3/2/2 3/1 2",
        "3/2/1 3/3 2",
        "3/3/1 2/2 3/3 1",
        "4/3/3 4/2 3/1 2",
        "4/3/1 2/3 4/2 4",
    ],
    largest: |format| {
        format.each([
            Input::graph(VERTICES, graphs::path(VERTICES).rev()),
            Input::graph(VERTICES, graphs::complete(VERTICES)),
        ])
    },
    options: Options::USUAL,
};

const VERTICES: usize = 100;

const LEGEND: [(Ink, Text); 3] = [
    (Ink::Source, Text("computer 1", "1번 컴퓨터")),
    (Ink::Frontier, Text("just infected", "방금 감염")),
    (Ink::Reached, Text("infected", "감염")),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    SinglePass {
        both_ways: bool,
    },
    /// The last computer is never entered, or only not counted.
    LastSkipped {
        in_search: bool,
    },
}

fn attempt(input: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let (vertices, edges) = (input.vertices(), input.edges());
    story.graph((vertices, 1), &edges, false, &LEGEND)?;
    tell!(story, "Computer 1 has the virus.", "1번 컴퓨터가 바이러스에 걸렸습니다.");
    story.paint([0], Ink::Source);
    story.pin(&[0], Pin::Source);

    let network = Network::new(vertices, &edges, way.stored());
    let mut search = network.search(Order::Queue);
    search.open[vertices - 1] = !way.has(Slip::LastSkipped { in_search: true });
    let mut infected = network.spread(&mut search, 0);
    if let Some(stale) = way.slip::<common::Stale>() {
        let parents = stale.parents(input);
        infected.retain(|&vertex| parents[vertex] == parents[0]);
    }
    match way.slip() {
        Some(Slip::LastSkipped { .. }) => {
            infected.retain(|&vertex| vertex == 0 || vertex + 1 < vertices)
        }
        Some(Slip::SinglePass { both_ways }) => {
            let mut has_virus: Vec<_> = (0..vertices).map(|vertex| vertex == 0).collect();
            for &[u, v] in edges.iter() {
                has_virus[v] |= has_virus[u];
                has_virus[u] |= both_ways && has_virus[v];
            }
            infected.retain(|&vertex| has_virus[vertex]);
        }
        None => {}
    }
    match story.is_compared() {
        true => story.waves(
            &search,
            &infected,
            0,
            Text(
                "Links from computer 1: {at}. Newly infected: {new}.",
                "1번에서 {at}단계 떨어져 새로 감염된 컴퓨터: {new}대.",
            ),
        ),
        false => story.visits(
            &search,
            &infected,
            Text(
                "Computer {from} infects computer {to}.",
                "{from}번 컴퓨터가 {to}번을 감염시킵니다.",
            ),
            |_, place| (Ink::Reached, Some(place)),
        ),
    }
    Ok(story.end(
        Text("The virus gets no further.", "바이러스가 더는 퍼지지 않습니다."),
        way.counted(infected.len() - 1),
    ))
}

fn mistakes() -> Vec<Mistake> {
    let source = Text(
        "You are over by one every time. Which computer does the task leave out of the count?",
        "답이 항상 1만큼 큽니다. 문제에서 세지 않는 컴퓨터는 어느 것인가요?",
    );
    vec![
        Mistake::new("source-counted", "1번 컴퓨터까지 셈", source).slips([Off(1)]),
        common::one_way_edges(),
        common::single_pass().slips([true, false].map(|both_ways| Slip::SinglePass { both_ways })),
        common::stale_parents(false),
        common::last_vertex_skipped()
            .slips([true, false].map(|in_search| Slip::LastSkipped { in_search })),
    ]
}
