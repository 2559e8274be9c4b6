//! The shortest route through at most one wall, by [`gridreach::spread`] from both ends.

use super::prelude::*;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "break-wall",
    id: "boj-2206",
    korean_title: "벽 부수고 이동하기",
    seconds: 2,
    megabytes: 192,
    statement: &Statement {
        title: Text(
            "What is the shortest way, if one wall may be broken?",
            "벽을 하나 부술 수 있다면 가장 짧은 길은?",
        ),
        task: Text(
            "Walk from the top left cell to the bottom right cell, moving up, down, left or \
             right. On the way you may break one wall and pass through it. Use as few cells as \
             you can.",
            "왼쪽 위 칸에서 오른쪽 아래 칸까지 상하좌우로 움직여 갑니다. 가는 길에 벽을 하나까지 \
             부수고 지나갈 수 있습니다. 지나는 칸을 가장 적게 하세요.",
        ),
        input: Text(
            "N and M, the rows and the columns (1 to 1000 each). Then N rows of M digits without \
             spaces: 0 is open, 1 is a wall. Both corners are open.",
            "첫 줄은 행 수 N과 열 수 M입니다(각각 1~1000). 이어지는 N줄에는 숫자 M개가 공백 없이 \
             붙어 있습니다. 0은 빈칸, 1은 벽이며 출발 칸과 도착 칸은 빈칸입니다.",
        ),
        output: Text(
            "The number of cells on the shortest route, with both ends, or -1 if there is none.",
            "가장 짧은 길에 놓인 칸의 수(출발 칸과 도착 칸 포함). 갈 수 없으면 -1.",
        ),
        idea: Text(
            "Being on a cell with the break still in hand is not the same as being there without \
             it. So search two copies of the map; breaking a wall leads from the first to the \
             second.",
            "같은 칸이라도 아직 벽을 부술 수 있는지에 따라 다른 상태입니다. 그래서 지도 두 장 \
             위에서 탐색하고, 벽을 부수면 첫 장에서 둘째 장으로 넘어갑니다.",
        ),
        lesson: Text("A node is a place and a state", "위치와 상태를 묶어 하나의 정점으로 본다"),
        level: 4,
    },
    format: || {
        let (rows, cols) =
            (Field::rows("N (rows)", 1..=SIDE).drawn(6, 14), Field::cols("M (columns)", 1..=SIDE));
        Format::new().line([rows, cols]).table(Cells::Packed(OPEN..=WALL)).corners(OPEN)
    },
    answer: Some(answer),
    attempt,
    mistakes,
    example: |_| unfold("5 8/01000000/01011110/00010010/11110111/00000100"),
    edges: &[
        "1 1/0",
        "1 2/00",
        "1 3/010",
        "1 4/0110",
        "2 2/00/00",
        "2 2/01/10",
        "3 1/0/1/0",
        "3 3/011/111/110",
        "2 6/010010/000110",
        "5 5/01000/01010/00010/11111/11110",
        "6 2/00/10/00/01/11/00",
    ],
    largest: |format| {
        let pillars = |side| {
            format.mended(Table::from_fn(side, side, |row, col| (row % 2 * (col % 2)) as i32))
        };
        // The first two are quick for any one search, and only the second has walls to try.
        format.each([
            Table::filled(300, 300, OPEN),
            pillars(500),
            format.mended(snake(SIDE, SIDE).map(|open| 1 - open)),
            pillars(SIDE),
        ])
    },
    options: Options::USUAL,
};

const SIDE: usize = 1000;
const OPEN: i32 = 0;
const WALL: i32 = 1;

/// Every language visits the first number of cells in time, and none the second.
const QUICK_VISITS: u64 = 200_000;
const HOPELESS_VISITS: u64 = 10_000_000_000;

const LEGEND: [(Ink, Text); 4] = [
    (Ink::Wall, Text("wall", "벽")),
    (Ink::Frontier, Text("just reached", "방금 닿은 칸")),
    (Ink::Reached, Text("reached", "닿은 칸")),
    (Ink::Answer, Text("shortest route", "가장 짧은 길")),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    /// With this listing of the directions.
    SharedMarks(usize),
    BreakRequired,
}

/// The best route through a cell joins the shortest open ways to it from both ends.
fn answer(Input { table, .. }: &Input, control: &Control) -> Result<String> {
    let (open, exit) = (table.mask(OPEN, control)?, table.cells.len() - 1);
    let (there, back) =
        (table.steps_from(&[0], &open, control)?, table.steps_from(&[exit], &open, control)?);
    let beside = |steps: &[i32], wall| {
        table.neighbours(wall).map(|next| steps[next]).filter(|&steps| steps >= 0).min()
    };
    let broken =
        table.find(WALL).filter_map(|wall| Some(beside(&there, wall)? + beside(&back, wall)? + 3));
    Ok(line(broken.chain((there[exit] >= 0).then_some(there[exit] + 1)).min().unwrap_or(-1)))
}

/// Node `cell` has its break in hand, and node `cells + cell` has used it.
fn attempt(Input { table, .. }: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let (cells, slip) = (table.cells.len(), way.slip());
    story.scene([Stage::of(table), Stage::of(table)], &LEGEND)?;
    story.headings(&[
        Text("No wall broken yet", "아직 벽을 부수지 않음"),
        Text("One wall broken", "벽을 하나 부숨"),
    ]);
    tell!(
        story,
        "The start is cell 1, with the break still in hand.",
        "출발 칸이 첫 번째 칸이고, 아직 벽을 부술 수 있습니다."
    );
    story.paint(table.find(WALL).flat_map(|wall| [wall, cells + wall]), Ink::Wall);
    story.mark(0, Ink::Source, 1);
    story.pin(&[0], Pin::Source);
    story.pin(&[cells - 1, 2 * cells - 1], Pin::Goal);

    let (mut search, mut is_seen) =
        (Search::new(vec![true; 2 * cells], Order::Queue), vec![false; cells]);
    let listing = if let Some(Slip::SharedMarks(listing)) = slip { Some(listing) } else { None };
    let sides = permuted(vec![0, 1, 2, 3], listing.unwrap_or(0));
    is_seen[0] = true;
    let mut taken = search.run(&[0], &mut |node, _, moves| {
        let around = table.around(node % cells);
        for next in sides.iter().filter_map(|&side| around[side]) {
            let broken = node / cells + table.cells[next] as usize;
            if broken < 2 && !(listing.is_some() && std::mem::replace(&mut is_seen[next], true)) {
                moves.push((broken * cells + next, 1));
            }
        }
    });
    let exits =
        [cells - 1, 2 * cells - 1].into_iter().skip(usize::from(slip == Some(Slip::BreakRequired)));
    let exit = exits
        .filter(|&exit| search.distance[exit].is_some())
        .min_by_key(|&exit| search.distance[exit]);
    taken.retain(|&node| exit.is_none_or(|exit| search.distance[node] <= search.distance[exit]));
    story.waves(
        &search,
        &taken,
        1,
        Text(
            "Routes of {at} cells get this far. New states: {new}.",
            "{at}칸짜리 길로 여기까지 갑니다. 새로 닿은 상태: {new}개.",
        ),
    );
    let Some(route) = exit.map(|exit| search.route(exit)) else {
        let guess = story.end(
            Text("The search ends without the exit.", "도착 칸에 닿지 못하고 탐색이 끝납니다."),
            -1,
        );
        return Ok(if slip == Some(Slip::BreakRequired) {
            Guess::one_of([guess, Guess::number(0)])
        } else {
            guess
        });
    };
    let guess = story.end(
        Text("The search has met the exit.", "도착 칸에 닿았습니다."),
        way.counted(route.len()),
    );
    story.route(&route, 1);
    Ok(guess)
}

fn mistakes() -> Vec<Mistake> {
    let shared = Text(
        "Two routes reach one cell: the earlier has broken a wall, the later has not. Is the later one worth nothing?",
        "두 경로가 같은 칸에 닿습니다. 먼저 온 쪽은 벽을 부쉈고 나중에 온 쪽은 부수지 않았습니다. 나중에 온 경로는 버려도 될까요?",
    );
    let required = Text(
        "The best route of this input breaks no wall. From which states do you read the answer?",
        "이 입력에서 가장 짧은 길은 벽을 부수지 않습니다. 답을 어느 상태에서 읽고 있나요?",
    );
    let per_wall = Text(
        "Large maps are fine until they have many walls. How many searches do you run, and could one search remember whether it has broken a wall?",
        "지도가 커도 괜찮다가 벽이 많아지면 느려집니다. 탐색을 몇 번 하고 있나요? 한 번의 탐색이 벽을 부쉈는지까지 기억할 수는 없을까요?",
    );
    vec![
        Mistake::new("shared-visited", "방문 표시에 상태가 없음", shared)
            .slips((0..24).map(Slip::SharedMarks)),
        common::start_is_goal_missed()
            .with_one_input()
            .like(|input| Guess::Fails.when(input.table.cells.len() == 1)),
        Mistake::new("break-required", "벽을 꼭 부순다고 가정", required)
            .slips([Slip::BreakRequired]),
        common::steps_not_cells(),
        Mistake::new("search-per-wall", "벽마다 탐색을 되풀이", per_wall).size_bound().like(
            |Input { table, .. }| {
                let (searches, reached) = (
                    table.count(WALL) as u64 + 1,
                    Flood::new(table, |cell| cell == OPEN, Walk::PLAIN).spread(&[0]).len(),
                );
                Guess::by_work(
                    searches * table.cells.len() as u64 <= QUICK_VISITS,
                    searches * reached as u64 >= HOPELESS_VISITS,
                )
            },
        ),
    ]
}
