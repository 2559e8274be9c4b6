//! The areas of one colour, with and without the difference of red and green, by [`label_by_value`].

use super::prelude::*;
use gridreach::{LabelOptions, Mask, label_by_value};

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "colours",
    id: "boj-10026",
    korean_title: "적록색약",
    seconds: 1,
    megabytes: 128,
    statement: &Statement {
        title: Text(
            "How many areas, if red looks like green?",
            "빨강과 초록이 같아 보이면 구역은 몇 개일까?",
        ),
        task: Text(
            "Every cell of a picture is red, green or blue, and cells of one colour that share a \
             side form an area. Count the areas, and count them again for a viewer who cannot \
             tell red from green.",
            "그림의 칸은 빨강, 초록, 파랑 중 하나이고, 변을 맞댄 같은 색 칸들은 한 구역입니다. \
             구역의 수를 세고, 빨강과 초록을 구별하지 못하는 사람에게는 몇 개로 보이는지도 \
             구하세요.",
        ),
        input: Text(
            "N (1 to 100). Then N rows of N letters without spaces: R, G or B.",
            "첫 줄은 N입니다(1~100). 이어지는 N줄에는 글자 R, G, B가 N개씩 공백 없이 붙어 \
             있습니다.",
        ),
        output: Text(
            "One line with the two counts, the ordinary one first.",
            "한 줄에 두 수. 적록색약이 아닌 사람이 보는 구역의 수가 먼저입니다.",
        ),
        idea: Text(
            "Fill the picture twice, with fresh marks each time. Only the test for two neighbours \
             being alike is different.",
            "그림을 두 번 채우되 방문 표시는 매번 새로 만듭니다. 두 번의 차이는 이웃이 같은 \
             색인지 판단하는 기준뿐입니다.",
        ),
        lesson: Text(
            "The rule for joining neighbours is a parameter",
            "이웃을 잇는 조건만 바꿔 다시 탐색한다",
        ),
        level: 2,
    },
    format: || {
        Format::new()
            .line([Field::side("N", 1..=SIDE).drawn(4, 14)])
            .table(Cells::Letters("RGB"))
            .plain(BLUE)
    },
    answer: Some(|Input { table, .. }, control| {
        let all = Mask::from_fn(table.rows, table.cols, |_| true)?;
        let count = |table: &Table| -> Result<usize> {
            Ok(label_by_value(&table.grid()?, &all, &LabelOptions::new(), control)?.count())
        };
        Ok(format!("{} {}\n", count(table)?, count(&merged(table))?))
    }),
    attempt,
    mistakes,
    example: |_| unfold("6/RRGGBB/RGGBBR/BBBBRR/GGBRRG/GRBBGG/RRGBBB"),
    edges: &[
        "1/R",
        "1/G",
        "1/B",
        "2/RG/BB",
        "2/GR/BB",
        "2/RG/GR",
        "2/RB/BR",
        "2/GB/BR",
        "3/RGR/BBB/GRG",
        "3/BBB/BGB/BBB",
    ],
    largest: |format| {
        format.each([
            Table::filled(SIDE, SIDE, GREEN),
            checkerboard(SIDE, SIDE),
            snake(SIDE, SIDE).map(|cell| BLUE * cell),
        ])
    },
    options: Options { random, ..Options::USUAL },
};

const SIDE: usize = 100;
const RED: i32 = 0;
const GREEN: i32 = 1;
const BLUE: i32 = 2;

const LEGEND: [(Ink, Text); 4] = [
    (Ink::Answer, Text("R", "R")),
    (Ink::Waiting, Text("G", "G")),
    (Ink::Water, Text("B", "B")),
    (Ink::Group(0), Text("a colour for each area", "구역마다 다른 색")),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    /// Only this colour takes in the other, as seen from the first cell of an area or from the last.
    OneWay {
        colour: i32,
        from_first: bool,
    },
    MarksKept,
    CountKept,
    /// The first pass overwrites every cell with one value.
    Erased,
    /// Green is turned into red on the very map that the first pass reads.
    MergedEarly,
}

fn merged(table: &Table) -> Table {
    table.map(|colour| if colour == GREEN { RED } else { colour })
}

fn attempt(Input { table, .. }: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    story.scene([Stage::of(table)], &LEGEND)?;
    let pass = |story: &mut Story, seen: &Table, is_open: bool, one_way: Option<Slip>| {
        story.table(seen, |colour| LEGEND[colour as usize].0);
        let mut flood = Flood::new(seen, |_| is_open, way.walk());
        let areas = flood.regions_by(&|first, from, to| match one_way {
            Some(Slip::OneWay { colour, from_first }) => {
                let own = seen.cells[if from_first { first } else { from }];
                own == seen.cells[to] || own == colour && seen.cells[to] != BLUE
            }
            _ => seen.cells[from] == seen.cells[to],
        });
        story.regions(&flood, &areas, Text("Area", "구역"));
        areas.len()
    };
    tell!(story, "First, the three colours as they are.", "먼저 세 가지 색을 그대로 봅니다.");
    let first = pass(
        story,
        &if way.has(Slip::MergedEarly) { merged(table) } else { table.clone() },
        true,
        None,
    );

    tell!(
        story,
        "Areas so far: {first}. Now again, with red and green as one colour.",
        "구역은 {first}개입니다. 이번에는 빨강과 초록을 같은 색으로 보고 다시 셉니다."
    );
    let second = match way.slip() {
        Some(slip @ Slip::OneWay { .. }) => pass(story, table, true, Some(slip)),
        Some(Slip::Erased) => pass(story, &table.map(|_| BLUE), true, None),
        slip => pass(story, &merged(table), slip != Some(Slip::MarksKept), None),
    };
    let second = second + if way.has(Slip::CountKept) { first } else { 0 };
    Ok(story.end(
        Text("Both passes are done.", "두 번의 탐색이 모두 끝났습니다."),
        format!("{first} {second}"),
    ))
}

fn mistakes() -> Vec<Mistake> {
    let one_way = Text(
        "Swap R and G in this input. Does your second count stay the same?",
        "이 입력에서 R과 G를 서로 바꿔 보세요. 두 번째 수가 그대로인가요?",
    );
    let left_behind = Text(
        "The first count is right. What do your marks, your map and your counter hold when the second pass begins?",
        "첫 번째 수는 맞습니다. 두 번째 탐색을 시작할 때 방문 표시, 그림, 개수에는 무엇이 남아 있나요?",
    );
    let changed = Text(
        "Print the picture at the start of each pass. Has one pass changed cells that the other needs?",
        "탐색을 시작할 때마다 그림을 출력해 보세요. 한쪽 탐색을 위해 바꾼 칸을 다른 쪽이 읽고 있지 않나요?",
    );
    let ways = pairs([RED, GREEN], [true, false]).into_iter();
    vec![
        Mistake::new("one-way-merge", "한쪽 색만 합침", one_way)
            .slips(ways.map(|(colour, from_first)| Slip::OneWay { colour, from_first })),
        common::state_not_reset().hinted(left_behind).slips([Slip::MarksKept, Slip::CountKept]),
        common::map_not_restored(changed).slips([Slip::Erased, Slip::MergedEarly]),
        common::diagonal_neighbours(),
        common::recursion_depth(|input| input.table.cells.len()),
    ]
}

/// One shape of one colour on top of a shape of the other two.
fn random(format: &Format, random: &mut Random, size: Size) -> Input {
    let (below, colours) = (format.draw(random, size).table, shuffled(random, 3));
    let above = shape(random, below.rows, below.cols);
    let colour = |row, col| {
        if above.at(row, col) == 1 { colours[2] } else { colours[below.at(row, col) as usize] }
    };
    Table::from_fn(below.rows, below.cols, |row, col| colour(row, col) as i32).into()
}
