//! The islands of each of several maps, where corners join too, by [`label`].

use super::cabbage::{Kept, count};
use super::prelude::*;
use gridreach::{Connectivity, LabelOptions, label};

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "islands",
    id: "boj-4963",
    korean_title: "섬의 개수",
    seconds: 1,
    megabytes: 128,
    statement: &Statement {
        title: Text("How many islands, if corners count?", "대각선으로도 이어지면 섬은 몇 개일까?"),
        task: Text(
            "Two cells of land are on one island when they share a side or a corner, or are \
             linked by such cells. Count the islands of each map.",
            "땅 두 칸이 가로, 세로, 대각선으로 맞닿아 있으면 같은 섬입니다. 지도마다 섬이 몇 \
             개인지 구하세요.",
        ),
        input: Text(
            "Several maps, and then a line 0 0. A map starts with w and h, the width first (1 to \
             50 each). Then h rows of w values: 1 is land, 0 is sea.",
            "지도가 여러 개 주어지고 마지막 줄은 0 0입니다. 지도마다 첫 줄은 너비 w와 높이 \
             h입니다(너비가 먼저, 각각 1~50). 이어지는 h줄에 값이 w개씩 있으며 1은 땅, 0은 \
             바다입니다.",
        ),
        output: Text(
            "For each map, a line with the number of islands.",
            "지도마다 한 줄에 섬의 수.",
        ),
        idea: Text(
            "It is the usual fill, but a cell has eight neighbours. Each fill that has to be \
             started is one island.",
            "여느 플러드 필과 같지만 이웃이 여덟 칸입니다. 새로 채우기 시작한 횟수가 곧 섬의 \
             수입니다.",
        ),
        lesson: Text("A cell can have eight neighbours", "이웃이 여덟 방향일 수도 있다"),
        level: 1,
    },
    format: || {
        let (cols, rows) =
            (Field::cols("w (width)", 1..=SIDE), Field::rows("h (height)", 1..=SIDE).drawn(5, 14));
        Format::new()
            .cases(Cases::UntilZeros(100_000))
            .line([cols, rows])
            .table(Cells::Spaced(0..=LAND))
    },
    answer: Some(|input, control| {
        let options = LabelOptions::new().with_connectivity(Connectivity::Eight);
        Ok(line(label(&input.table.mask(LAND, control)?, &options, control)?.count()))
    }),
    attempt,
    mistakes,
    example: |_| unfold("6 4/1 0 0 0 1 1/0 1 0 0 0 0/1 0 0 1 0 0/0 0 0 0 1 1/2 2/0 0/0 1/0 0"),
    edges: &[
        "1 1/0/0 0",
        "1 1/1/0 0",
        "2 2/1 0/0 1/0 0",
        "2 2/0 1/1 0/0 0",
        "2 3/1 1/0 0/1 0/0 0",
        "3 3/0 0 1/0 0 1/1 1 1/0 0",
        "3 3/1 0 1/1 0 1/0 1 0/0 0",
        "4 4/0 0 0 1/1 0 1 0/0 1 0 0/0 0 0 0/0 0",
        "1 1/1/1 1/1/0 0",
        "3 3/1 1 1/1 1 1/1 1 1/3 3/1 0 1/0 0 0/1 0 1/0 0",
    ],
    largest: |format| {
        let specks = Table::from_fn(SIDE, SIDE, |row, col| i32::from(row % 2 + col % 2 == 0));
        let maps =
            [Table::filled(SIDE, SIDE, LAND), checkerboard(SIDE, SIDE), specks, snake(SIDE, SIDE)]
                .map(Input::from);
        [format.each(maps.clone()), vec![format.write(&maps)]].concat()
    },
    options: Options {
        // With eight neighbours, most shapes are one island until they are thinned.
        random: |format, random, size| {
            let kept = pick(random, &[1.0, 0.7, 0.5]);
            format.draw(random, size).table.map(|cell| cell * i32::from(random.chance(kept))).into()
        },
        ..Options::USUAL
    },
};

const SIDE: usize = 50;
const LAND: i32 = 1;

const LEGEND: [(Ink, Text); 2] = [
    (Ink::Waiting, Text("land, not reached yet", "아직 닿지 않은 땅")),
    (Ink::Group(0), Text("a colour for each island", "섬마다 다른 색")),
];

fn attempt(Input { table, .. }: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    story.scene([Stage::of(table)], &LEGEND)?;
    tell!(story, "Land also joins across corners.", "땅은 대각선으로도 이어집니다.");
    Ok(count(
        table.clone(),
        way.slip().unwrap_or(Walk::WITH_CORNERS),
        Text("Island", "섬"),
        way,
        story,
    ))
}

fn mistakes() -> Vec<Mistake> {
    let diagonals = Text(
        "Look at two cells of land that touch only at a corner. Are they one island in this problem?",
        "꼭짓점만 맞닿은 땅 두 칸을 보세요. 이 문제에서 두 칸은 같은 섬인가요?",
    );
    vec![
        Mistake::new("diagonals-ignored", "대각선 이웃 누락", diagonals).slips([Walk::PLAIN]),
        common::missing_direction().slips(Walk::WITH_CORNERS.without_one()),
        common::width_height_swapped().misreads(common::reshaped),
        common::state_not_reset().slips([Kept::Marks, Kept::Count]),
        common::recursion_depth(|input| common::largest_region(&input.table, Walk::WITH_CORNERS)),
    ]
}
