//! The groups of neighbouring houses and their sizes, by [`label`].

use super::prelude::*;
use common::Lone;
use gridreach::{LabelOptions, label};
pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "complexes",
    id: "boj-2667",
    korean_title: "단지번호붙이기",
    seconds: 1,
    megabytes: 128,
    statement: &Statement {
        title: Text("Which cells belong together?", "어느 칸끼리 한 단지일까?"),
        task: Text(
            "On a square map, houses that share a side belong to one complex; touching at a corner \
         is not enough. Count the complexes, and the houses of each.",
            "정사각형 지도에서 변을 맞댄 집들은 한 단지입니다. 꼭짓점만 닿은 집은 이어진 것이 아닙니다. \
         단지의 수와 단지마다의 집 수를 구하세요.",
        ),
        input: Text(
            "N (5 to 25). Then N rows of N digits without spaces: 1 is a house, 0 is none.",
            "첫 줄은 N입니다(5~25). 이어지는 N줄에는 숫자 N개가 공백 없이 붙어 있습니다. 1은 \
         집, 0은 빈 땅입니다.",
        ),
        output: Text(
            "The number of complexes, then their sizes in ascending order, one on each line.",
            "단지의 수, 이어서 각 단지의 크기를 오름차순으로 한 줄에 하나씩.",
        ),
        idea: Text(
            "Read the map row by row. A house that is not counted yet starts a new complex, which takes in every house that it can reach through sides.",
            "지도를 한 줄씩 훑습니다. 아직 세지 않은 집을 만나면 새 단지가 시작되고, 변을 따라 닿는 집을 모두 그 단지에 넣습니다.",
        ),
        lesson: Text(
            "A flood fill finds one connected group",
            "플러드 필 한 번이 한 덩어리를 찾는다",
        ),
        level: 1,
    },

    format: || {
        Format::new().line([Field::side("N", 5..=25).drawn(6, 22)]).table(Cells::Packed(0..=HOUSE))
    },
    answer: Some(|input, control| {
        let areas = label(&input.table.mask(HOUSE, control)?, &LabelOptions::new(), control)?
            .areas(control)?;
        let mut sizes: Vec<_> = areas.into_iter().map(|area| area as usize).collect();
        sizes.sort_unstable();
        Ok(print(sizes.len(), &sizes))
    }),
    attempt,
    mistakes,
    example: |_| unfold("7/1100111/1000101/0010001/0001100/1101100/0100001/0111011"),
    edges: &[
        "5/00000/00000/00000/00000/00000",
        "5/10000/00000/00000/00000/00000",
        "5/00000/00000/00000/00000/00001",
        "5/11000/00110/00000/00000/00000",
        "5/10101/00000/10001/00000/10101",
        "5/11111/11111/00000/11000/00000",
        "5/10101/10101/11111/00001/01111",
        "5/11111/11111/11111/11111/11111",
    ],
    largest: |format| {
        format.each([Table::filled(25, 25, HOUSE), checkerboard(25, 25), snake(25, 25)])
    },
    options: Options {
        // Wide, but with rows that are short as numbers.
        built_edges: |format| {
            format.each([Table::from_fn(25, 25, |row, col| i32::from(col > 20 && row % 3 != 1))])
        },
        ..Options::USUAL
    },
};

const HOUSE: i32 = 1;

const LEGEND: [(Ink, Text); 2] = [
    (Ink::Waiting, Text("house, not counted yet", "아직 세지 않은 집")),
    (Ink::Group(0), Text("a colour for each complex", "단지마다 다른 색")),
];

fn print(count: usize, sizes: &[usize]) -> String {
    line(joined([count].iter().chain(sizes), "\n"))
}

fn attempt(Input { table, .. }: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    story.scene([Stage::of(table)], &LEGEND)?;
    tell!(story, "No house is counted yet.", "아직 아무 집도 세지 않았습니다.");
    story.table(table, |cell| if cell == HOUSE { Ink::Waiting } else { Ink::Blank });

    let (mut flood, lone) =
        (Flood::new(table, |cell| cell == HOUSE, way.walk()), way.slip::<Lone>());
    let mut complexes = flood.regions();
    complexes.retain(|houses| houses.len() > 1 || lone != Some(Lone::Vanishes));
    story.regions(&flood, &complexes, Text("Complex", "단지"));

    let size =
        |houses: &[usize]| if houses.len() == 1 && lone.is_some() { 0 } else { houses.len() };
    let (count, mut sizes) = common::listed(way, table, &complexes, size);
    sizes.retain(|&size| size > 0 || lone == Some(Lone::SizeZero));
    story.sizes(count, &sizes, Text("Complexes", "단지"));
    Ok(flood.or_mishap(Guess::Prints(print(count, &sizes))))
}

fn mistakes() -> Vec<Mistake> {
    let single_house = Text(
        "Follow your solution on a house without neighbours. At which moment is it counted?",
        "이웃이 없는 집 하나로 풀이를 따라가 보세요. 그 집은 언제 세어지나요?",
    );
    vec![
        common::single_house_missed(single_house).slips([Lone::CountedButNotListed]),
        common::packed_as_number(),
        common::diagonal_neighbours(),
        common::edge_wrap_in_fill(),
        common::unsorted_output(&Scan::ALL[..2]),
        common::text_sort(),
        common::duplicates_dropped(),
    ]
}
