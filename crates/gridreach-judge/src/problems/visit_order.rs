//! The orders of two searches. They belong to the plain algorithms, so the attempt answers.

use super::prelude::*;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "visit-order",
    id: "boj-1260",
    korean_title: "DFS와 BFS",
    seconds: 2,
    megabytes: 128,
    statement: &Statement {
        title: Text("In what order do the two searches visit?", "두 탐색은 어떤 순서로 방문할까?"),
        task: Text(
            "Search an undirected graph from vertex V, once depth first and once breadth first. \
             Where there is a choice, take the lower number first. List the vertices in the order \
             of their first visits.",
            "방향 없는 그래프를 정점 V에서 시작해 깊이 우선(DFS)으로 한 번, 너비 우선(BFS)으로 한 \
             번 탐색합니다. 갈 수 있는 정점이 여럿이면 번호가 작은 것부터 방문합니다. 정점을 \
             방문한 순서를 구하세요.",
        ),
        input: Text(
            "N vertices (1 to 1000), M edges (1 to 10,000) and the start V. Then M lines u v, two \
             vertices from 1 to N. An edge may be repeated, or join a vertex to itself.",
            "첫 줄은 정점 수 N(1~1000), 간선 수 M(1~10,000), 시작 정점 V입니다. 이어지는 M줄은 \
             간선이 잇는 두 정점 u v입니다(1~N). 같은 간선이 여러 번 나오거나 두 정점이 같을 수도 \
             있습니다.",
        ),
        output: Text(
            "The depth-first order on one line, then the breadth-first order. Vertices that V \
             cannot reach are left out.",
            "첫 줄에 DFS의 방문 순서, 둘째 줄에 BFS의 방문 순서. V에서 갈 수 없는 정점은 적지 \
             않습니다.",
        ),
        idea: Text(
            "Depth first follows one neighbour as far as it leads before trying the next. Breadth \
             first visits all neighbours before any of theirs.",
            "DFS는 이웃 하나를 끝까지 따라간 뒤에야 다음 이웃을 봅니다. BFS는 이웃을 모두 방문한 \
             뒤에 그 이웃의 이웃으로 넘어갑니다.",
        ),
        lesson: Text(
            "Depth first and breadth first differ only in order",
            "DFS와 BFS는 방문 순서만 다르다",
        ),
        level: 1,
    },
    format: || {
        let sizes = [
            Field::vertices("N (vertices)", 1..=VERTICES),
            Field::count("M (edges)", 1..=EDGES),
            Field::vertex("V (start)"),
        ];
        Format::new().line(sizes).edges(Rule::Any)
    },
    answer: None,
    attempt,
    mistakes,
    example: |_| unfold("7 7 2/2 5/2 1/1 4/4 5/6 2/5 3/6 3"),
    edges: &[
        "1 1 1/1 1",
        "2 1 1/1 2",
        "2 1 1/2 1",
        "3 1 1/2 3",
        "3 1 3/1 2",
        "3 2 1/1 3/1 2",
        "2 3 2/1 2/2 1/1 2",
        "4 4 1/1 2/1 3/1 4/2 4",
        "4 3 1/1 2/1 3/2 4",
    ],
    largest: |format| {
        format.each([
            Input::graph(VERTICES, graphs::path(VERTICES)).with_values([VERTICES - 1]),
            Input::graph(VERTICES, graphs::path(VERTICES)).with_values([0]),
            Input::graph(VERTICES, graphs::star(VERTICES, VERTICES - 1)).with_values([5]),
            Input::graph(VERTICES, graphs::complete(VERTICES).take(EDGES)).with_values([0]),
        ])
    },
    options: Options::USUAL,
};

const VERTICES: usize = 1000;
const EDGES: usize = 10_000;

const LEGEND: [(Ink, Text); 3] = [
    (Ink::Source, Text("start", "시작 정점")),
    (Ink::Frontier, Text("just visited", "방금 방문")),
    (Ink::Reached, Text("visited, with its place in the order", "방문한 정점과 그 순서")),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    Unsorted,
    /// A stack marks vertices as it pushes them, the highest neighbour first or the lowest.
    MarksOnPush {
        highest_first: bool,
    },
}

fn attempt(input: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let ([start], edges, slip) = (input.values(), input.edges(), way.slip());
    story.graph((input.vertices(), 1), &edges, false, &LEGEND)?;
    story.pin(&[start], Pin::Source);
    let mut orders = Vec::new();
    for is_deep in [true, false] {
        let mut network = Network::new(input.vertices(), &edges, way.stored());
        if slip != Some(Slip::Unsorted) {
            network = network.sorted();
        }
        let order = match slip {
            _ if !is_deep => Order::Queue,
            Some(Slip::MarksOnPush { highest_first }) => {
                network
                    .0
                    .iter_mut()
                    .filter(|_| highest_first)
                    .for_each(|neighbours| neighbours.reverse());
                Order::Stack
            }
            _ => Order::Recursion,
        };
        match is_deep {
            true => tell!(story, "First, depth first.", "먼저 깊이 우선 탐색입니다."),
            false => tell!(
                story,
                "Now from the start again, breadth first.",
                "이번에는 처음부터 다시 너비 우선 탐색입니다."
            ),
        }
        story.clear();
        story.mark(start, Ink::Source, 1);
        let (search, taken) = network.from(start, order);
        story.visits(
            &search,
            &taken,
            Text("From {from} on to {to}.", "{from}번에서 {to}번으로 갑니다."),
            |_, place| (Ink::Reached, Some(place + 1)),
        );
        orders.push(joined(taken.iter().map(|vertex| vertex + 1), " "));
    }
    Ok(story.end(Text("Both searches are done.", "두 탐색이 모두 끝났습니다."), orders.join("\n")))
}

fn mistakes() -> Vec<Mistake> {
    let unsorted = Text(
        "A vertex has several neighbours to choose from. Which does the task want first, and which do you take?",
        "한 정점에서 갈 수 있는 이웃이 여럿입니다. 문제는 어느 것부터 방문하라고 하고, 풀이는 어느 것부터 방문하나요?",
    );
    let stack = Text(
        "The second line is right. A vertex that waits on your stack may be met again from deeper down: should it be visited then?",
        "둘째 줄은 맞습니다. 스택에서 기다리는 정점을 더 깊은 곳에서 다시 만날 수 있습니다. 그때 방문해야 하지 않을까요?",
    );
    let isolated = Text(
        "The start of this input has no edge. Does your graph know that vertex?",
        "이 입력의 시작 정점에는 간선이 없습니다. 풀이의 그래프에 그 정점이 들어 있나요?",
    );
    vec![
        Mistake::new("unsorted-neighbours", "이웃을 정렬하지 않음", unsorted)
            .slips([Slip::Unsorted]),
        Mistake::new("stack-marks-on-push", "스택에 넣을 때 방문 표시", stack)
            .slips([true, false].map(|highest_first| Slip::MarksOnPush { highest_first })),
        common::isolated_ignored(isolated)
            .like(|input| Guess::Fails.when(!input.list.contains(&input.values[0]))),
        common::one_way_edges(),
        common::recursion_depth(common::largest_piece),
    ]
}
