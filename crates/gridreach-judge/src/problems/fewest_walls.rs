//! The fewest walls on a way through a maze, by [`CostMap`].

use super::prelude::*;
use gridreach::{Cell, CostMap, CostOptions, CostRule};

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "fewest-walls",
    id: "boj-1261",
    korean_title: "알고스팟",
    seconds: 1,
    megabytes: 128,
    statement: &Statement {
        title: Text("How few walls must be broken?", "벽을 최소 몇 개 부숴야 할까?"),
        task: Text(
            "Walk from the top left cell to the bottom right cell, moving up, down, left or \
             right. A wall that you enter has to be broken. Break as few as you can; the length \
             of the way does not matter.",
            "왼쪽 위 칸에서 오른쪽 아래 칸까지 상하좌우로 움직여 갑니다. 벽이 있는 칸에 \
             들어가려면 그 벽을 부숴야 합니다. 길이 아무리 길어져도 좋으니 부수는 벽을 가장 적게 \
             하세요.",
        ),
        input: Text(
            "M and N, the width first and then the height (1 to 100 each). Then N rows of M \
             digits without spaces: 0 is open, 1 is a wall. Both corners are open.",
            "첫 줄은 가로 M과 세로 N입니다(가로가 먼저, 각각 1~100). 이어지는 N줄에는 숫자 M개가 \
             공백 없이 붙어 있습니다. 0은 빈 방, 1은 벽이며 출발 칸과 도착 칸은 빈 방입니다.",
        ),
        output: Text(
            "The number of walls, which may be 0.",
            "부숴야 하는 벽의 수. 0일 수도 있습니다.",
        ),
        idea: Text(
            "Take the cheapest cell first, not the nearest. A free move goes to the front of the \
             queue, and a move into a wall to its back.",
            "가까운 칸이 아니라 비용이 적은 칸부터 꺼냅니다. 빈 방으로 가는 이동은 덱의 앞에, \
             벽을 부수는 이동은 덱의 뒤에 넣습니다.",
        ),
        lesson: Text("Moves that cost 0 or 1 need a deque", "비용이 0 또는 1이면 덱을 쓴다"),
        level: 3,
    },
    format: || {
        let (cols, rows) =
            (Field::cols("M (width)", 1..=SIDE), Field::rows("N (height)", 1..=SIDE).drawn(6, 22));
        Format::new().line([cols, rows]).table(Cells::Packed(OPEN..=WALL)).corners(OPEN)
    },
    answer: Some(|Input { table, .. }, control| {
        let walls =
            CostMap::new(&table.grid()?, &CostOptions::new().with_rule(CostRule::Enter), control)?;
        let route =
            walls.path(Cell::new(0, 0), Cell::new(table.rows - 1, table.cols - 1), control)?;
        Ok(line(route.map_or(0.0, |route| route.cost())))
    }),
    attempt,
    mistakes,
    example: |_| unfold("8 5/01000110/01010111/00011100/11110111/00110110"),
    edges: &[
        "1 1/0",
        "2 1/00",
        "3 1/010",
        "1 4/0/1/1/0",
        "2 2/01/10",
        "3 2/010/000",
        "3 3/011/111/110",
        "3 3/001/110/010",
        "5 3/01000/01010/00010",
        "3 5/000/110/000/011/000",
        "5 5/01000/01010/01010/01010/00010",
    ],
    largest: |format| {
        let corridor = snake(SIDE, SIDE).map(|open| 1 - open);
        let mazes = [
            Table::filled(SIDE, SIDE, OPEN),
            Table::filled(SIDE, SIDE, WALL),
            corridor.transposed(),
            corridor,
        ];
        format.each(mazes.map(|table| format.mended(table)))
    },
    options: Options::USUAL,
};

const SIDE: usize = 100;
const OPEN: i32 = 0;
const WALL: i32 = 1;

const LEGEND: [(Ink, Text); 4] = [
    (Ink::Wall, Text("wall", "벽")),
    (Ink::Frontier, Text("just reached", "방금 닿은 칸")),
    (Ink::Reached, Text("reached, with the walls broken", "닿은 칸과 부순 벽의 수")),
    (Ink::Answer, Text("cheapest route", "벽을 가장 적게 부수는 길")),
];

fn attempt(Input { table, .. }: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let exit = table.cells.len() - 1;
    story.scene([Stage::of(table)], &LEGEND)?;
    tell!(story, "No wall is broken at the start.", "출발할 때 부순 벽은 0개입니다.");
    story.paint(table.find(WALL), Ink::Wall);
    story.mark(0, Ink::Source, 0);
    story.pin(&[0], Pin::Source);
    story.pin(&[exit], Pin::Goal);

    let mut flood =
        Flood::new(table, |_| true, way.slip().unwrap_or(Walk::PLAIN.in_order(Order::Deque)));
    let mut taken = flood.spread_by(&[0], &mut |_, to, _| Some(table.cells[to] as u32));
    taken.retain(|&cell| flood.distance[cell] <= flood.distance[exit]);
    story.waves(
        &flood,
        &taken,
        0,
        Text(
            "Walls broken: {at}. Newly reached: {new}.",
            "벽을 {at}개 부수면 새로 닿는 칸: {new}개.",
        ),
    );
    let guess = story.end(
        Text("The search has met the exit.", "도착 칸에 닿았습니다."),
        flood.distance[exit].unwrap_or(0),
    );
    for cell in flood.route(exit) {
        story.mark(cell, Ink::Answer, flood.distance[cell].unwrap_or(0) as usize);
    }
    Ok(guess)
}

fn mistakes() -> Vec<Mistake> {
    let first_arrival = Text(
        "A longer way breaks fewer walls here. Is the first route that reaches a cell always its cheapest?",
        "이 입력에서는 돌아가는 길이 벽을 덜 부숩니다. 어떤 칸에 처음 닿은 경로가 언제나 벽을 가장 적게 부순 경로인가요?",
    );
    vec![
        Mistake::new("first-arrival-kept", "처음 닿은 비용으로 확정", first_arrival)
            .slips(Walk::listings(&[Order::Queue])),
        common::missing_direction()
            .slips(Walk::ONLY_ONWARDS.map(|walk| walk.in_order(Order::Deque))),
        common::width_height_swapped(),
        common::start_is_goal_missed()
            .with_one_input()
            .like(|input| Guess::Fails.when(input.table.cells.len() == 1)),
        common::packed_as_number(),
    ]
}
