//! The networks among linked computers, as a function, by [`gridreach::components`].

use super::components::{self, Skipped};
use super::prelude::*;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "networks",
    id: "programmers-43162",
    korean_title: "네트워크",
    seconds: 10,
    megabytes: 512,
    statement: &Statement {
        title: Text("How many networks are there?", "네트워크는 몇 개일까?"),
        task: Text(
            "Write a function that takes the links between n computers. Computers that are \
             linked, directly or through others, belong to one network. Count the networks.",
            "컴퓨터 n대의 연결 정보를 받는 함수를 작성합니다. 직접 또는 다른 컴퓨터를 거쳐 이어진 \
             컴퓨터들은 한 네트워크입니다. 네트워크의 수를 구하세요.",
        ),
        input: Text(
            "n (1 to 200), and computers: an array of n rows of n numbers. Entry (i, j) is 1 if \
             computers i and j are linked, counting from 0, and else 0. The matrix is symmetric, \
             with 1 on its diagonal.",
            "n(1~200)과 computers가 주어집니다. computers는 n행 n열의 배열로, 0부터 센 i번과 j번 \
             컴퓨터가 연결되어 있으면 (i, j)가 1, 아니면 0입니다. 행렬은 대칭이고 대각선은 모두 \
             1입니다.",
        ),
        output: Text(
            "Return the number of networks. A computer without links is one too.",
            "네트워크의 수를 반환합니다. 아무 데도 연결되지 않은 컴퓨터도 하나의 네트워크입니다.",
        ),
        idea: Text(
            "The matrix is no picture: row i lists the neighbours of computer i. Each search that \
             has to be started finds one network.",
            "이 행렬은 그림이 아닙니다. i행은 i번 컴퓨터의 이웃 목록입니다. 탐색을 새로 시작할 \
             때마다 네트워크를 하나 찾습니다.",
        ),
        lesson: Text(
            "A matrix can be a graph and not a grid",
            "행렬이 격자가 아니라 그래프일 수 있다",
        ),
        level: 2,
    },
    format: || {
        Format::new()
            .line([Field::vertices("n", 1..=COMPUTERS).drawn(6, 20)])
            .table(Cells::Spaced(0..=1))
            .json()
            .symmetric()
            .diagonal(1)
    },
    answer: Some(components::answer),
    attempt: |input, way, story| {
        components::count(input, 0, Text("Network", "네트워크"), way, story)
    },
    mistakes,
    example: |_| unfold("5/[[1,0,0,1,0],[0,1,0,0,0],[0,0,1,1,0],[1,0,1,1,0],[0,0,0,0,1]]"),
    edges: &[
        "1/[[1]]",
        "2/[[1,0],[0,1]]",
        "2/[[1,1],[1,1]]",
        "3/[[1,0,1],[0,1,0],[1,0,1]]",
        "3/[[1,0,1],[0,1,1],[1,1,1]]",
        "3/[[1,1,1],[1,1,0],[1,0,1]]",
        "4/[[1,1,1,0],[1,1,1,0],[1,1,1,0],[0,0,0,1]]",
        "4/[[1,0,0,1],[0,1,1,0],[0,1,1,1],[1,0,1,1]]",
    ],
    largest: |format| {
        let linked = |is_linked: fn(usize, usize) -> bool| {
            format.mended(Table::from_fn(COMPUTERS, COMPUTERS, |i, j| is_linked(i, j).into()))
        };
        format.each([
            linked(|_, _| false),
            linked(|i, j| i + 1 == j),
            linked(|i, j| i + 7 == j),
            linked(|_, _| true),
        ])
    },
    options: Options {
        function: Some(Function {
            parameters: &[("n", Type::Number), ("computers", Type::Matrix)],
            result: Type::Number,
        }),
        ..Options::USUAL
    },
};

const COMPUTERS: usize = 200;

fn mistakes() -> Vec<Mistake> {
    let as_grid = Text(
        "Two ones that lie side by side in the matrix need not belong together. What does the entry in row i and column j say?",
        "행렬에서 나란히 놓인 두 1이 같은 네트워크라는 보장은 없습니다. i행 j열의 값은 무슨 뜻인가요?",
    );
    let one_way = Text(
        "Two computers here are joined only through a third. Does your search go to lower numbers as well as to higher ones?",
        "다른 컴퓨터를 거쳐야만 이어지는 두 컴퓨터가 있습니다. 풀이의 탐색은 번호가 큰 쪽과 작은 쪽으로 모두 가나요?",
    );
    let isolated = Text(
        "One computer here has no link. Is it a network?",
        "어디에도 연결되지 않은 컴퓨터가 있습니다. 그 컴퓨터도 네트워크일까요?",
    );
    vec![
        Mistake::new("matrix-as-grid", "인접 행렬을 격자로 탐색", as_grid).like_each(
            [Walk::PLAIN, Walk::WITH_CORNERS],
            |input, walk| {
                Guess::number(Flood::new(&input.table, |cell| cell == 1, walk).regions().len())
                    .or_overflow(input.table.count(1))
            },
        ),
        common::one_way_edges().hinted(one_way),
        common::isolated_ignored(isolated).slips([Skipped::Isolated]),
        common::stale_parents(true),
        components::forest_formula(),
    ]
}
