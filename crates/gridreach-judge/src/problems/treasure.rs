//! The two cells of land that are farthest apart, by [`gridreach::spread`] from each.

use super::prelude::*;
use crate::output::is_same;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "treasure",
    id: "boj-2589",
    korean_title: "보물섬",
    seconds: 1,
    megabytes: 512,
    statement: &Statement {
        title: Text("Which two places are farthest apart?", "가장 멀리 떨어진 두 곳은 어디일까?"),
        task: Text(
            "A move goes up, down, left or right, from land to land. Treasure lies on the two \
             cells whose shortest route is the longest of all. Find the moves of that route.",
            "육지에서 상하좌우의 육지로 한 칸 움직이는 데 한 시간이 걸립니다. 보물은 서로 오갈 수 \
             있는 두 육지 가운데 최단 거리가 가장 긴 두 곳에 묻혀 있습니다. 그 두 곳 사이의 최단 \
             거리를 구하세요.",
        ),
        input: Text(
            "The rows and the columns (1 to 50 each). Then the rows, as letters without spaces: L \
             is land, W is water. There are at least two cells of land, which need not be \
             connected.",
            "첫 줄은 세로와 가로의 크기입니다(각각 1~50). 이어지는 줄마다 글자가 공백 없이 붙어 \
             있으며 L은 육지, W는 바다입니다. 육지는 두 칸 이상이고, 모두 이어져 있지는 않을 수 \
             있습니다.",
        ),
        output: Text(
            "The number of moves; 0 if no two cells of land are neighbours (-1 is accepted too).",
            "움직이는 횟수. 이웃한 육지가 하나도 없으면 0(-1도 인정합니다).",
        ),
        idea: Text(
            "Search afresh from every cell of land, and keep the greatest distance that any \
             search finds. The map is small enough for that.",
            "모든 육지에서 한 번씩 새로 탐색하고, 그중 가장 큰 거리를 기억합니다. 지도가 작아서 \
             그렇게 해도 충분합니다.",
        ),
        lesson: Text(
            "When the start is unknown, try them all",
            "출발점을 모르면 모든 칸에서 탐색한다",
        ),
        level: 2,
    },
    format: || {
        let (rows, cols) =
            (Field::rows("the rows", 1..=SIDE).drawn(5, 9), Field::cols("the columns", 1..=SIDE));
        Format::new().line([rows, cols]).table(Cells::Letters("WL")).quota(
            LAND,
            2..=usize::MAX,
            "cells of land",
        )
    },
    answer: Some(|Input { table, .. }, control| {
        let (land, mut longest) = (table.mask(LAND, control)?, 0);
        for start in table.find(LAND) {
            longest =
                table.steps_from(&[start], &land, control)?.into_iter().fold(longest, i32::max);
        }
        Ok(line(longest))
    }),
    attempt,
    mistakes,
    example: |_| unfold("5 8/WLLLWWLL/LLWLWLLL/LWWLLWLW/LLLWLWWW/WWLWLLLW"),
    edges: &[
        "1 2/LL",
        "1 3/LWL",
        "2 1/L/L",
        "2 2/LL/LL",
        "2 2/LL/LW",
        "1 6/LLWLLL",
        "2 3/WLW/LLL",
        "3 3/LLL/LLL/LLL",
        "3 3/LLL/LWL/LLL",
        "4 4/WLLL/LLLL/LLLL/LLWL",
        "3 5/WLLLW/LLWLL/WLLLW",
        "4 3/LLL/LLL/LLL/LWW",
    ],
    largest: |format| {
        format.each([snake(SIDE, SIDE), checkerboard(SIDE, SIDE), Table::filled(SIDE, SIDE, LAND)])
    },
    options: Options {
        // The judge's statement leaves the answer open when there is no route at all.
        accepts: Some(|_, output, expected| {
            is_same(output, expected) || is_same(expected, "0") && is_same(output, "-1")
        }),
        ..Options::USUAL
    },
};

const SIDE: usize = 50;
const LAND: i32 = 1;

/// The searches of a replay take the square of this many steps.
const MAX_REPLAYED_LAND: usize = 10_000;

const LEGEND: [(Ink, Text); 4] = [
    (Ink::Water, Text("water", "바다")),
    (Ink::Source, Text("start", "출발")),
    (Ink::Reached, Text("land, with its distance", "육지와 그 거리")),
    (Ink::Answer, Text("the longest shortest route", "가장 긴 최단 경로")),
];

/// Which cells are searched from, when not all are.
#[derive(Clone, Copy)]
enum Starts {
    FirstOfEachIsland,
    /// The cell that a search from there takes last.
    LastTaken(Walk),
    /// Of the farthest cells from there, the first or the last in reading order.
    Farthest {
        is_first: bool,
    },
}

fn search(table: &Table, walk: Walk, start: usize) -> (Flood, Vec<usize>) {
    let mut flood = Flood::new(table, |cell| cell == LAND, walk);
    let taken = flood.spread(&[start]);
    (flood, taken)
}

fn starts(table: &Table, slip: Option<Starts>) -> Vec<usize> {
    let Some(slip) = slip else { return table.find(LAND).collect() };
    let walk = if let Starts::LastTaken(walk) = slip { walk } else { Walk::PLAIN };
    let mut flood = Flood::new(table, |cell| cell == LAND, walk);
    let start = |island: &Vec<usize>, flood: &Flood| {
        let last = island[island.len() - 1];
        let farthest =
            island.iter().copied().filter(|&cell| flood.distance[cell] == flood.distance[last]);
        match slip {
            Starts::FirstOfEachIsland => island[0],
            Starts::LastTaken(_) => last,
            Starts::Farthest { is_first } => {
                farthest.fold(last, if is_first { usize::min } else { usize::max })
            }
        }
    };
    flood.regions().iter().map(|island| start(island, &flood)).collect()
}

fn attempt(Input { table, .. }: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    story.expect_at_most(table.count(LAND), MAX_REPLAYED_LAND, "cells of land")?;
    story.scene([Stage::of(table)], &LEGEND)?;
    let show_map = |story: &mut Story| {
        story.table(table, |cell| if cell == LAND { Ink::Blank } else { Ink::Water })
    };
    tell!(
        story,
        "Any cell of land may be an end of the route.",
        "어느 육지든 경로의 끝이 될 수 있습니다."
    );
    show_map(story);
    let (mut best, mut records) = (None, 0);
    for start in starts(table, way.slip()) {
        story.control.check()?;
        let (flood, taken) = search(table, way.walk(), start);
        let farthest = flood.farthest();
        if best.is_some_and(|(_, longest)| longest >= farthest) {
            continue;
        }
        (best, records) = (Some((start, farthest)), records + 1);
        if story.tells_round(records) && !story.is_compared() {
            let (row, col) = (start / table.cols + 1, start % table.cols + 1);
            tell!(
                story,
                "From row {row}, column {col}, the farthest is {farthest} away: the most so far.",
                "{row}행 {col}열에서 가장 먼 곳까지는 {farthest}입니다. 지금까지 가장 깁니다."
            );
            show_map(story);
            taken.iter().for_each(|&cell| {
                story.mark(cell, Ink::Reached, flood.distance[cell].unwrap_or(0) as usize)
            });
            story.mark(start, Ink::Source, 0);
            story.name([start]);
        }
    }
    let Some((start, longest)) = best else {
        return Ok(story.end(Text("There is no land.", "육지가 없습니다."), 0));
    };
    let (flood, taken) = search(table, way.walk(), start);
    let guess = story.end(
        Text(
            "No start that was tried gives a longer route.",
            "시도한 출발점 가운데 이보다 먼 경로는 없습니다.",
        ),
        way.counted(longest),
    );
    show_map(story);
    let end = taken.into_iter().max_by_key(|&cell| flood.distance[cell]).unwrap_or(start);
    let route = flood.route(end);
    story.route(&route[route.len().saturating_sub(longest as usize + 1)..], 0);
    Ok(flood.or_mishap(guess))
}

fn mistakes() -> Vec<Mistake> {
    let double_sweep = Text(
        "This land has a loop. Must the cell that is farthest from your first start be an end of the longest route?",
        "이 육지에는 고리가 있습니다. 처음 출발한 칸에서 가장 먼 칸이 언제나 가장 긴 경로의 한쪽 끝일까요?",
    );
    let marks = Text(
        "How many searches does your solution make on one island? What do the marks hold when the second begins?",
        "풀이는 한 섬에서 탐색을 몇 번 하나요? 두 번째 탐색을 시작할 때 방문 표시에는 무엇이 남아 있나요?",
    );
    let cells = Text(
        "Count the route by hand. Does the task ask for cells or for moves?",
        "길을 손으로 세어 보세요. 문제가 묻는 것은 지나는 칸의 수인가요, 움직인 횟수인가요?",
    );
    vec![
        Mistake::new("double-sweep", "탐색 두 번으로 지름을 구함", double_sweep)
            .slips(Walk::listings(&[Order::Queue]).into_iter().map(Starts::LastTaken))
            .slips([true, false].map(|is_first| Starts::Farthest { is_first })),
        common::state_not_reset().hinted(marks).slips([Starts::FirstOfEachIsland]),
        Mistake::new("cells-not-steps", "이동 횟수 대신 칸 수", cells).slips([Off(1)]),
        common::start_revisited().slips([Walk::SOURCE_UNMARKED]),
        common::dfs_first_path().slips(Walk::listings(&[Order::Stack, Order::Recursion])),
    ]
}
