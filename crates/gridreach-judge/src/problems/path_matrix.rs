//! Who can reach whom in a directed graph, by [`Reach`].

use super::prelude::*;
use gridreach::{Cell, Graph, Reach};
pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "path-matrix",
    id: "boj-11403",
    korean_title: "경로 찾기",
    seconds: 1,
    megabytes: 256,
    statement: &Statement {
        title: Text("Who can reach whom?", "어디에서 어디로 갈 수 있을까?"),
        task: Text(
            "For every two vertices i and j of a directed graph, tell whether one or more edges \
         lead from i to j. A vertex reaches itself only around a cycle.",
            "방향 그래프의 모든 정점 쌍 i, j에 대해 간선을 하나 이상 지나 i에서 j로 갈 수 있는지 \
         구하세요. 자기 자신으로는 사이클을 돌아야만 갈 수 있습니다.",
        ),
        input: Text(
            "N (1 to 100). Then N rows of N values: 1 in row i and column j is an edge from i to j, \
         0 is none. The diagonal is 0.",
            "첫 줄은 N입니다(1~100). 이어지는 N줄에 값이 N개씩 있습니다. i행 j열이 1이면 \
         i에서 j로 가는 간선이 있고 0이면 없습니다. 대각선은 모두 0입니다.",
        ),
        output: Text(
            "N rows of N values with spaces between them: 1 where i reaches j, else 0.",
            "N줄에 값 N개씩을 공백으로 구분해서. i에서 j로 갈 수 있으면 1, 없으면 0.",
        ),
        idea: Text(
            "Search from one vertex at a time, along the arrows, to fill its row. The start is not reached until an edge leads back to it.",
            "정점마다 화살표를 따라 탐색해 그 정점의 행을 채웁니다. 출발 정점은 간선을 따라 돌아와야만 닿은 것으로 칩니다.",
        ),
        lesson: Text("Edges have a direction", "간선에 방향이 있다"),
        level: 2,
    },

    format: || {
        Format::new()
            .line([Field::vertices("N", 1..=SIDE).drawn(7, 20)])
            .table(Cells::Spaced(0..=EDGE))
            .diagonal(0)
    },
    answer: Some(answer),
    attempt,
    mistakes,
    example: |_| {
        unfold("6/0 1 0 0 0 0/0 0 1 0 0 0/1 0 0 1 0 0/0 0 0 0 0 0/0 0 0 1 0 1/0 0 0 0 0 0")
    },
    edges: &["1/0", "2/0 0/0 0", "2/0 1/0 0", "2/0 0/1 0", "2/0 1/1 0"],
    largest: |format| {
        let forwards: Vec<_> = (0..SIDE).chain([0]).collect();
        let scattered: Vec<_> = (0..=SIDE).map(|step| step * 37 % SIDE).collect();
        format.each([
            along(SIDE, &forwards),
            along(SIDE, &forwards[..SIDE]).transposed(),
            along(SIDE, &scattered),
            Table::from_fn(SIDE, SIDE, |from, to| i32::from(from < to)),
            Table::from_fn(SIDE, SIDE, |from, to| i32::from(from != to)),
        ])
    },
    options: Options {
        random,
        built_edges: |format| {
            let walks = [
                &[0, 1, 2][..],
                &[2, 1, 0],
                &[0, 1, 2, 0],
                &[0, 2, 1, 0],
                &[0, 3, 2, 1],
                &[2, 0, 3, 1, 4],
            ];
            format.each(walks.map(|walk| along(1 + walk.iter().max().unwrap_or(&0), walk)))
        },
        ..Options::USUAL
    },
};

const SIDE: usize = 100;
const EDGE: i32 = 1;

/// A larger graph is shown by its matrix alone, a row to a step.
const MAX_DRAWN: usize = 16;

/// The search of the replay is cubic.
const MAX_VERTICES: usize = 1000;

const LEGEND: [(Ink, Text); 4] = [
    (Ink::Waiting, Text("an edge of the input", "입력의 간선")),
    (Ink::Source, Text("start", "출발 정점")),
    (Ink::Frontier, Text("just reached", "방금 닿음")),
    (Ink::Reached, Text("reached", "닿음")),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    Diagonal(i32),
    Undirected,
    /// Paths of more edges than this are missed, or than the vertices less this.
    Longest(usize),
    LongestLess(usize),
}

fn answer(input: &Input, control: &Control) -> Result<String> {
    let ends: Vec<_> = input.entries().flatten().map(|end| end as u32).collect();
    let reached =
        Reach::new(&Graph::new(ends)?.with_vertices(input.vertices()), control)?.matrix(control)?;
    Ok(Table::from_fn(input.rows, input.cols, |from, to| {
        reached.contains(Cell::new(from, to)).into()
    })
    .text(" "))
}

fn attempt(input: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let (side, edges) = (input.vertices(), input.entries().collect::<Vec<_>>());
    story.expect_at_most(side, MAX_VERTICES, "vertices")?;
    let mut stages = vec![Stage::of(&input.table)];
    if side <= MAX_DRAWN {
        let edges =
            edges.iter().filter(|[from, to]| from != to).map(|&[from, to]| (from, to)).collect();
        stages.push(Stage::Graph { vertices: side, first: 1, edges, directed: true });
    }
    story.scene(stages, &LEGEND)?;
    let drawn = |vertex: usize| (side <= MAX_DRAWN).then_some(side * side + vertex);
    tell!(
        story,
        "Row i, column j will tell whether i reaches j.",
        "i행 j열에 i에서 j로 갈 수 있는지를 적습니다."
    );
    story.table(&input.table, |cell| if cell == EDGE { Ink::Waiting } else { Ink::Blank });

    let network = Network::new(
        side,
        &edges,
        if way.has(Slip::Undirected) { Stored::Both } else { Stored::Along },
    );
    let (longest, diagonal) = match way.slip() {
        Some(Slip::LongestLess(_)) if side <= 2 => return Ok(Guess::Unknown),
        Some(Slip::LongestLess(less)) => (side - less, None),
        Some(Slip::Longest(edges)) => (edges, None),
        Some(Slip::Diagonal(value)) => (side, Some(value)),
        _ => (side, None),
    };
    let mut reached = Table::filled(side, side, 0);
    for (from, number) in (0..side).zip(1..) {
        tell!(
            story,
            "Row {number}: search from vertex {number}.",
            "{number}행: {number}번 정점에서 탐색합니다."
        );
        story.paint((0..side).filter_map(drawn), Ink::Blank);
        story.paint(drawn(from), Ink::Source);
        story.name(drawn(from));
        (0..side).for_each(|to| story.mark(from * side + to, Ink::Blank, 0));
        if diagonal == Some(1) {
            reached.set(from, from, 1);
            story.mark(from * side + from, Ink::Reached, 1);
        }
        let mut search = network.search(Order::Queue);
        search.marks_sources = diagonal.is_some();
        let taken = network.spread(&mut search, from);
        for (wave, length) in
            taken[1..].chunk_by(|&a, &b| search.distance[a] == search.distance[b]).zip(1..=longest)
        {
            if side <= MAX_DRAWN {
                tell!(
                    story,
                    "Row {number}: paths of length {length}.",
                    "{number}행: 길이가 {length}인 경로."
                );
            }
            for &to in wave {
                reached.set(from, to, 1);
                story.mark(from * side + to, Ink::Reached, 1);
                story.paint(drawn(to), Ink::Reached);
            }
        }
    }
    let ones = reached.count(1);
    tell!(
        story,
        "The matrix is the answer. Ones in it: {ones}.",
        "이 행렬이 답입니다. 1의 개수: {ones}."
    );
    story.paint((0..side).filter_map(drawn), Ink::Blank);
    Ok(Guess::Prints(reached.text(" ")))
}

fn mistakes() -> Vec<Mistake> {
    let always_one = Text(
        "Look at the diagonal. A path needs at least one edge: can this vertex really come back to itself?",
        "대각선을 보세요. 경로에는 간선이 하나 이상 있어야 합니다. 이 정점은 정말 자기에게 돌아올 수 있나요?",
    );
    let always_zero = Text(
        "Look at the diagonal. Can a path come back to where it started?",
        "대각선을 보세요. 경로가 출발한 정점으로 돌아올 수도 있지 않나요?",
    );
    let undirected = Text(
        "Does an edge from i to j also lead from j to i?",
        "i에서 j로 가는 간선이 있으면 j에서 i로도 갈 수 있나요?",
    );
    vec![
        Mistake::new("diagonal-always-one", "대각선이 항상 1", always_one)
            .slips([Slip::Diagonal(1)]),
        Mistake::new("diagonal-always-zero", "대각선이 항상 0", always_zero)
            .slips([Slip::Diagonal(0)]),
        Mistake::new("treated-as-undirected", "간선의 방향을 무시", undirected)
            .slips([Slip::Undirected]),
        common::loop_order().like_each(common::Nesting::all(), |Input { table, .. }, nesting| {
            let mut distances: Vec<_> =
                table.cells.iter().map(|&cell| if cell == EDGE { 0 } else { u32::MAX }).collect();
            nesting.relax(&mut distances, table.rows);
            let reached = |from, to| i32::from(distances[from * table.cols + to] == 0);
            Guess::Prints(Table::from_fn(table.rows, table.cols, reached).text(" "))
        }),
        // A still lower limit would be the mark of other mistakes, such as a single squaring.
        common::small_infinity()
            .slips((8..SIDE).map(Slip::Longest))
            .slips([1, 2].map(Slip::LongestLess)),
    ]
}

/// The edges of one walk.
fn along(side: usize, walk: &[usize]) -> Table {
    let mut table = Table::filled(side, side, 0);
    walk.windows(2).for_each(|step| table.set(step[0], step[1], i32::from(step[0] != step[1])));
    table
}

/// Long paths under shuffled labels are what partial closures miss; dense noise hides everything.
fn random(format: &Format, random: &mut Random, size: Size) -> Input {
    let side = format.sizes(random, size).vertices();
    let order = shuffled(random, side);
    let mut table = match random.below(6) {
        0 | 1 => along(side, &order),
        2 | 3 => along(side, &[&order[..], &order[..1]].concat()),
        4 => along(side, &order[..random.between(1, side)]),
        _ => Table::filled(side, side, 0),
    };
    let is_acyclic = random.chance(0.4);
    for _ in 0..pick(random, &[0, 0, 0, 1, 2, side, 2 * side, side * side / 2]) {
        let (from, to) = (random.below(side), random.below(side));
        if from < to || (from > to && !is_acyclic) {
            table.set(order[from], order[to], EDGE);
        }
    }
    table.into()
}
