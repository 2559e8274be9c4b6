//! Every cell's distance from one goal, by [`gridreach::spread`].

use super::prelude::*;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "distances",
    id: "boj-14940",
    korean_title: "쉬운 최단거리",
    seconds: 1,
    megabytes: 128,
    statement: &Statement {
        title: Text("How far is every cell from the goal?", "모든 칸에서 목표까지는 얼마나 멀까?"),
        task: Text(
            "A map has open cells, blocked cells and one goal. Each move goes up, down, left or \
             right, onto an open cell. For every cell, find the fewest moves to the goal.",
            "지도에 갈 수 있는 땅과 갈 수 없는 땅, 그리고 목표 지점 하나가 있습니다. 상하좌우로만 \
             움직일 때, 모든 칸에서 목표 지점까지의 최단 거리를 구하세요.",
        ),
        input: Text(
            "n and m, the rows and the columns (2 to 1000 each). Then n rows of m values: 0 is \
             blocked, 1 is open, 2 is the goal. There is exactly one goal, and it can be \
             anywhere.",
            "첫 줄은 세로 n과 가로 m입니다(각각 2~1000). 이어지는 n줄에 값이 m개씩 있습니다. 0은 \
             갈 수 없는 땅, 1은 갈 수 있는 땅, 2는 목표 지점입니다. 목표 지점은 하나이며 어디에나 \
             있을 수 있습니다.",
        ),
        output: Text(
            "n rows of m distances. A blocked cell gets 0, and an open cell without a way to the \
             goal gets -1.",
            "n줄에 거리를 m개씩. 원래 갈 수 없는 땅은 0, 갈 수 있는 땅인데 목표에 닿지 못하면 -1.",
        ),
        idea: Text(
            "A way to the goal is also a way from it. So one search from the goal measures every \
             cell.",
            "목표로 가는 길은 목표에서 오는 길이기도 합니다. 그래서 목표에서 한 번만 탐색하면 \
             모든 칸의 거리가 나옵니다.",
        ),
        lesson: Text(
            "One search from the goal answers for every start",
            "목표에서 한 번 탐색하면 모든 출발점의 답이 나온다",
        ),
        level: 2,
    },
    format: || {
        let (rows, cols) =
            (Field::rows("n (rows)", 2..=SIDE).drawn(5, 16), Field::cols("m (columns)", 2..=SIDE));
        Format::new().line([rows, cols]).table(Cells::Spaced(BLOCKED..=GOAL)).quota(
            GOAL,
            1..=1,
            "goal (2)",
        )
    },
    answer: Some(|Input { table, .. }, control| {
        let steps = table.steps_from(
            &table.find(GOAL).collect::<Vec<_>>(),
            &table.mask(OPEN, control)?,
            control,
        )?;
        let cells = steps
            .into_iter()
            .zip(&table.cells)
            .map(|(steps, &cell)| if cell == BLOCKED { 0 } else { steps });
        Ok(Table { cells: cells.collect(), ..*table }.text(" "))
    }),
    attempt,
    mistakes,
    example: |_| {
        unfold("5 7/1 1 1 1 0 1 1/1 0 0 1 0 0 1/1 1 2 1 1 0 0/0 1 0 0 1 1 1/1 1 1 0 1 0 1")
    },
    edges: &[
        "2 2/2 1/1 1",
        "2 2/2 0/0 0",
        "2 2/2 0/0 1",
        "2 2/1 1/1 2",
        "2 2/0 1/1 2",
        "2 3/2 1 1/0 0 1",
        "3 2/1 0/2 0/0 1",
        "3 3/1 0 1/0 2 0/1 0 0",
    ],
    largest: |format| {
        format.each([
            Table::filled(SIDE, SIDE, OPEN).with(&[SIDE * SIDE - 1], GOAL),
            snake(SIDE, SIDE).with(&[0], GOAL),
        ])
    },
    options: Options::USUAL,
};

const SIDE: usize = 1000;
const BLOCKED: i32 = 0;
const OPEN: i32 = 1;
const GOAL: i32 = 2;

const LEGEND: [(Ink, Text); 5] = [
    (Ink::Wall, Text("blocked: 0", "갈 수 없는 땅: 0")),
    (Ink::Source, Text("where the search starts", "탐색을 시작한 칸")),
    (Ink::Frontier, Text("just reached", "방금 닿은 칸")),
    (Ink::Reached, Text("reached", "닿은 칸")),
    (Ink::Answer, Text("no way: -1", "닿지 못함: -1")),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    UnreachableIsZero,
    /// Every blocked cell gets -1, or each that has no reached neighbour.
    BlockedIsUnreachable {
        even_if_touched: bool,
    },
    FromCorner {
        enters_goal: bool,
    },
}

fn attempt(Input { table, .. }: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let (slip, goal) = (way.slip(), table.find(GOAL).collect::<Vec<_>>());
    let start = if let Some(Slip::FromCorner { .. }) = slip { 0 } else { goal[0] };
    story.scene([Stage::of(table)], &LEGEND)?;
    tell!(story, "The search starts at distance 0.", "거리 0에서 탐색을 시작합니다.");
    story.table(table, |cell| if cell == BLOCKED { Ink::Wall } else { Ink::Blank });
    story.mark(start, Ink::Source, 0);
    story.pin(&goal, Pin::Goal);

    let is_open = |cell| {
        cell == OPEN || cell == GOAL && slip != Some(Slip::FromCorner { enters_goal: false })
    };
    let mut flood = Flood::new(table, is_open, way.walk());
    let taken = flood.spread(&[start]);
    story.waves(
        &flood,
        &taken,
        0,
        Text("Distance {at}. Newly reached: {new}.", "거리 {at}. 새로 닿은 칸: {new}개."),
    );

    let printed = |cell: usize| match (flood.distance[cell], table.cells[cell], slip) {
        (Some(distance), ..) => distance as i32,
        (None, OPEN, slip) => -i32::from(slip != Some(Slip::UnreachableIsZero)),
        (None, BLOCKED, Some(Slip::BlockedIsUnreachable { even_if_touched })) => -i32::from(
            even_if_touched || table.neighbours(cell).all(|next| flood.distance[next].is_none()),
        ),
        _ => 0,
    };
    let output = Table { cells: (0..table.cells.len()).map(printed).collect(), ..*table };
    let cut_off = output.count(-1);
    tell!(
        story,
        "The map is the answer. Cells that get -1: {cut_off}.",
        "이 지도가 답입니다. -1을 출력하는 칸: {cut_off}개."
    );
    story.paint(output.find(-1), Ink::Answer);
    Ok(Guess::Prints(output.text(" ")))
}

fn mistakes() -> Vec<Mistake> {
    let blocked = Text(
        "Look at the blocked cells of your output. What does the task want there, whether or not the search came near?",
        "출력에서 갈 수 없는 땅을 보세요. 탐색이 근처에 왔든 오지 않았든, 문제는 그 칸에 무엇을 원하나요?",
    );
    let corner = Text(
        "Where is the 0 that your distances start from, and where is the goal of this input?",
        "출력에서 거리가 0부터 시작하는 칸은 어디이고, 이 입력의 목표 지점은 어디인가요?",
    );
    vec![
        common::unreachable_ignored().slips([Slip::UnreachableIsZero]),
        Mistake::new("blocked-as-unreachable", "갈 수 없는 땅에 -1을 출력", blocked).slips(
            [false, true].map(|even_if_touched| Slip::BlockedIsUnreachable { even_if_touched }),
        ),
        Mistake::new("start-assumed-corner", "왼쪽 위에서 시작한다고 가정", corner)
            .slips([true, false].map(|enters_goal| Slip::FromCorner { enters_goal })),
        common::start_revisited().slips([Walk::SOURCE_UNMARKED]),
        common::width_height_swapped(),
    ]
}
