//! The food on each island, as a function, by [`label`].

use super::prelude::*;
use gridreach::{LabelOptions, label};

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "island-food",
    id: "programmers-154540",
    korean_title: "무인도 여행",
    seconds: 10,
    megabytes: 512,
    statement: &Statement {
        title: Text("How much food has each island?", "섬마다 식량은 얼마나 있을까?"),
        task: Text(
            "Write a function that takes a map. Cells of land that share a side form an island, \
             and each holds food for some days. Find the total of every island.",
            "지도를 받는 함수를 작성합니다. 변을 맞댄 땅들은 한 무인도이고, 칸마다 며칠 치 식량이 \
             있습니다. 무인도마다 식량을 모두 더하면 며칠 치인지 구하세요.",
        ),
        input: Text(
            "maps: an array of 3 to 100 strings, all of one length from 3 to 100. X is sea, and a \
             digit from 1 to 9 is land with that much food.",
            "maps: 길이가 같은(3~100) 문자열 3~100개로 이루어진 배열입니다. X는 바다이고, 숫자 \
             1~9는 그만큼의 식량이 있는 땅입니다.",
        ),
        output: Text(
            "Return the totals as an array in ascending order, or [-1] if there is no land.",
            "식량의 합을 오름차순 배열로 반환합니다. 무인도가 없으면 [-1].",
        ),
        idea: Text(
            "Fill one island at a time, adding up its digits instead of counting its cells. Sort \
             the totals as numbers.",
            "섬을 하나씩 채우면서 칸의 수 대신 칸에 적힌 수를 더합니다. 구한 합은 수로서 \
             정렬합니다.",
        ),
        lesson: Text("A fill can add up values as it goes", "영역을 채우면서 값을 더한다"),
        level: 2,
    },
    format: || {
        Format::new()
            .implied([
                Field::rows("the number of strings", 3..=SIDE).drawn(5, 14),
                Field::cols("the length of a string", 3..=SIDE),
            ])
            .table(Cells::Letters("X123456789"))
            .json()
    },
    answer: Some(answer),
    attempt,
    mistakes,
    example: |_| unfold(r#"["27XX4X","X9XX13","XX5XXX","8XX961"]"#),
    edges: &[
        r#"["1XX","XXX","XXX"]"#,
        r#"["XXX","XXX","XXX"]"#,
        r#"["2XX","X1X","XXX"]"#,
        r#"["3X3","XXX","3X3"]"#,
        r#"["91X","XXX","XX2"]"#,
        r#"["1XX2","XXXX","3XX4"]"#,
        r#"["4X3","XXX","XXX","2X1"]"#,
    ],
    largest: |format| {
        format.each([checkerboard(SIDE, SIDE), snake(SIDE, SIDE), Table::filled(SIDE, SIDE, 9)])
    },
    options: Options {
        function: Some(Function { parameters: &[("maps", Type::Strings)], result: Type::Numbers }),
        random: |format, random, size| {
            format.draw(random, size).table.map(|land| land * random.between(1, 9) as i32).into()
        },
        ..Options::USUAL
    },
};

const SIDE: usize = 100;
const SEA: i32 = 0;

const LEGEND: [(Ink, Text); 3] = [
    (Ink::Water, Text("sea", "바다")),
    (Ink::Waiting, Text("land, with its food", "땅과 그 식량")),
    (Ink::Group(0), Text("an island, with its running total", "무인도와 지금까지의 합")),
];

/// A slip: without land, this is returned.
#[derive(Clone, Copy)]
struct NoLand(&'static str);

fn print(totals: &[usize]) -> String {
    if totals.is_empty() { "[-1]".into() } else { format!("[{}]", joined(totals, ",")) }
}

fn answer(Input { table, .. }: &Input, control: &Control) -> Result<String> {
    let mut land = table.mask(SEA, control)?;
    land.invert();
    let islands = label(&land, &LabelOptions::new(), control)?;
    let mut totals = vec![0; islands.count() + 1];
    for (island, &food) in islands.into_labels(control)?.into_iter().zip(&table.cells) {
        totals[island as usize] += food as usize;
    }
    totals[1..].sort_unstable();
    Ok(line(print(&totals[1..])))
}

fn attempt(Input { table, .. }: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let food = |cell: usize| table.cells[cell] as usize;
    story.scene([Stage::of(table)], &LEGEND)?;
    tell!(story, "Each cell of land shows its food.", "땅마다 식량이 적혀 있습니다.");
    (0..table.cells.len()).for_each(|cell| story.mark(cell, Ink::Waiting, food(cell)));
    story.paint(table.find(SEA), Ink::Water);

    let mut flood = Flood::new(table, |cell| cell != SEA, way.walk());
    let islands = flood.regions();
    story.regions_of(&flood, &islands, Text("Island", "무인도"), food);
    let (count, totals) =
        common::listed(way, table, &islands, |cells| cells.iter().map(|&cell| food(cell)).sum());
    if count == 0 {
        return Ok(story.end(
            Text("There is no land.", "무인도가 없습니다."),
            way.slip().map_or(print(&[]), |NoLand(value)| value.into()),
        ));
    }
    story.sizes(count, &totals, Text("Islands", "무인도"));
    Ok(Guess::number(print(&totals)))
}

fn mistakes() -> Vec<Mistake> {
    let empty = Text(
        "This map has no land. What exactly does the task want to be returned then?",
        "이 지도에는 땅이 없습니다. 그럴 때 문제는 정확히 무엇을 반환하라고 하나요?",
    );
    vec![
        Mistake::new("empty-case-missed", "무인도가 없는 경우 누락", empty)
            .slips([NoLand("[]"), NoLand("-1")]),
        common::unsorted_output(&Scan::ALL[..2]),
        common::text_sort(),
        common::width_height_swapped(),
        common::recursion_depth(|input| common::largest_region(&input.table, Walk::PLAIN)),
    ]
}
