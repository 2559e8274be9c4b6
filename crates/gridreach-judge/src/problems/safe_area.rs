//! The most dry areas at any water level, by [`flood`].

use super::prelude::*;
use gridreach::{FloodOptions, flood};
use std::collections::HashMap;
pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "safe-area",
    id: "boj-2468",
    korean_title: "안전 영역",
    seconds: 1,
    megabytes: 128,
    statement: &Statement {
        title: Text(
            "How many dry regions at each water level?",
            "물이 차오르면 마른 땅은 몇 조각일까?",
        ),
        task: Text(
            "Water at level L covers every cell whose height is L or less. Dry cells that share a \
         side form one area. Find the most areas that any level leaves; it may also not rain at \
         all.",
            "수위가 L이면 높이가 L 이하인 칸은 모두 잠깁니다. 변을 맞댄 마른 칸들은 한 영역입니다. \
         영역이 가장 많을 때의 개수를 구하세요. 비가 전혀 오지 않을 수도 있습니다.",
        ),
        input: Text(
            "N (2 to 100). Then N rows of N heights (1 to 100 each).",
            "첫 줄은 N입니다(2~100). 이어지는 N줄에 높이가 N개씩 있습니다(각각 1~100).",
        ),
        output: Text("The greatest number of dry areas.", "마른 영역 개수의 최댓값."),
        idea: Text(
            "Raise the water one height at a time and count the dry areas. Areas split and areas drown, so the count can fall and rise again.",
            "수위를 한 단계씩 올리며 마른 영역을 셉니다. 영역은 갈라지기도 하고 잠기기도 하므로 개수는 줄었다가 다시 늘 수 있습니다.",
        ),
        lesson: Text("Repeat a fill for every threshold", "기준값마다 플러드 필을 되풀이한다"),
        level: 2,
    },

    format: || {
        Format::new()
            .line([Field::side("N", 2..=SIDE).drawn(5, 16)])
            .table(Cells::Measures(1..=HIGHEST))
    },
    answer: Some(|input, control| {
        Ok(line(flood(&input.table.grid()?, &FloodOptions::new(), control)?.best_count()))
    }),
    attempt,
    mistakes,
    example: |_| {
        unfold("6/7 6 2 5 8 6/6 4 2 3 5 4/2 3 1 2 3 2/5 6 3 4 2 7/8 5 2 6 3 9/4 3 2 7 4 6")
    },
    edges: &[
        "2/1 1/1 1",
        "2/5 5/5 5",
        "2/100 100/100 100",
        "2/2 1/1 2",
        "2/1 2/2 1",
        "2/1 1/1 2",
        "2/99 100/100 99",
        "2/100 1/1 100",
        "3/2 1 4/1 3 3/4 3 4",
        "3/2 2 2/1 9 8/1 8 9",
        "3/2 1 2/2 1 2/2 2 2",
    ],
    largest: |format| {
        format.each([
            checkerboard(SIDE, SIDE).map(|high| HIGHEST - high),
            snake(SIDE, SIDE).map(|high| 1 + high * (HIGHEST - 1)),
            Table::from_fn(SIDE, SIDE, |row, col| 1 + (row * 37 + col * col * 11) as i32 % HIGHEST),
            Table::filled(SIDE, SIDE, HIGHEST),
        ])
    },
    options: Options { random, ..Options::USUAL },
};

const SIDE: usize = 100;
const HIGHEST: i32 = 100;

/// The cells times the levels that a replay may paint.
const MAX_PAINTED: usize = 4_000_000;

const LEGEND: [(Ink, Text); 2] = [
    (Ink::Water, Text("under water", "잠긴 칸")),
    (Ink::Group(0), Text("a colour for each dry area", "안전 영역마다 다른 색")),
];

/// What a loop over the levels takes for its end.
#[derive(Clone, Copy)]
enum End {
    Fixed(i32),
    Highest,
    Side,
    /// Python's `max(max(rows))`: the highest cell of the row that sorts last.
    HighestOfLastSortedRow,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    /// It starts at level 1, or at the lowest height.
    NoRain {
        from_lowest: bool,
    },
    StopsAtDrop,
}

/// The levels at which something changes, as far as this way tries them.
fn levels(table: &Table, way: &Way) -> Vec<i32> {
    let highest = |cells: &[i32]| cells.iter().copied().max().unwrap_or(0);
    let last = way.slip::<(End, i32)>().map_or(i32::MAX, |(end, less)| {
        -less
            + match end {
                End::Fixed(level) => level,
                End::Highest => highest(&table.cells),
                End::Side => table.rows as i32,
                End::HighestOfLastSortedRow => {
                    table.cells.chunks(table.cols).max().map_or(0, highest)
                }
            }
    });
    let first = match way.slip() {
        Some(Slip::NoRain { from_lowest: true }) => table.cells[0],
        Some(Slip::NoRain { from_lowest: false }) => 1,
        _ => 0,
    };
    let mut levels = [&[first], &table.cells[..]].concat();
    levels.retain(|&level| level <= last);
    levels.sort_unstable();
    levels.dedup();
    levels
}

fn attempt(Input { table, .. }: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let levels = levels(table, way);
    story.expect_at_most(
        table.cells.len().saturating_mul(levels.len()),
        MAX_PAINTED,
        "painted cells",
    )?;
    story.scene([Stage::of(table)], &LEGEND)?;
    // An area keeps its colour for as long as its peak is dry.
    let mut colours = HashMap::new();
    let mut show = |story: &mut Story, level: i32, areas: &[Vec<usize>]| {
        let height = |cell: usize| table.cells[cell] as usize;
        let drowned = (0..table.cells.len()).filter(|&cell| table.cells[cell] <= level);
        drowned.for_each(|cell| story.mark(cell, Ink::Water, height(cell)));
        for area in areas {
            let (peak, unused) =
                (area.iter().copied().max_by_key(|&cell| (height(cell), cell)), colours.len());
            let ink = Ink::Group(*colours.entry(peak).or_insert(unused));
            area.iter().for_each(|&cell| story.mark(cell, ink, height(cell)));
        }
    };
    let dry = |level| Flood::new(table, |height| height > level, way.walk()).regions();
    let (mut best, mut best_level) = (0, 0);
    for &level in &levels {
        let areas = dry(level);
        let count = areas.len();
        if count > best {
            (best, best_level) = (count, level);
        }
        match level {
            0 => tell!(
                story,
                "No rain: all the land is one area.",
                "비가 오지 않으면 땅 전체가 안전 영역 하나입니다."
            ),
            _ => tell!(
                story,
                "Water level {level}. Dry areas: {count}. Most so far: {best}.",
                "수위 {level}. 안전 영역: {count}개. 지금까지 최대: {best}개."
            ),
        }
        if story.is_told() {
            show(story, level, &areas);
        }
        if count < best && way.has(Slip::StopsAtDrop) {
            break;
        }
    }
    let guess = story.end(
        Text("This level leaves the most areas.", "이 수위에서 안전 영역이 가장 많습니다."),
        best,
    );
    if story.is_told() {
        show(story, best_level, &dry(best_level));
    }
    Ok(if levels.is_empty() {
        Guess::one_of([guess, Guess::number(1), Guess::Crashes])
    } else {
        guess.or_crash(best == 0)
    })
}

fn mistakes() -> Vec<Mistake> {
    let no_rain = Text(
        "Which is the lowest water level that you try? It need not rain at all.",
        "가장 낮은 수위는 몇부터 시도하나요? 비가 전혀 오지 않을 수도 있습니다.",
    );
    let cut_short = Text(
        "At which level does this input have the most areas? Does your loop get there?",
        "이 입력에서 영역이 가장 많은 수위는 얼마인가요? 반복문이 거기까지 도나요?",
    );
    let first_drop = Text(
        "Write down the count at every level. Can it rise again once it has fallen?",
        "수위마다 영역의 수를 적어 보세요. 한 번 줄어든 수가 다시 늘 수는 없을까요?",
    );
    let fixed = (4..HIGHEST - 1).map(|last| (End::Fixed(last), 0));
    let relative = pairs([End::Side, End::HighestOfLastSortedRow], [0, 1]);
    vec![
        Mistake::new("no-rain-skipped", "비가 오지 않는 경우 누락", no_rain)
            .slips([false, true].map(|from_lowest| Slip::NoRain { from_lowest })),
        Mistake::new("levels-cut-short", "수위를 끝까지 올리지 않음", cut_short)
            .slips::<(End, i32)>(
                fixed.chain(relative).chain([(End::Highest, 2), (End::Highest, 3)]),
            ),
        Mistake::new("stops-at-first-drop", "개수가 줄면 바로 중단", first_drop)
            .slips([Slip::StopsAtDrop]),
        common::diagonal_neighbours(),
        common::recursion_depth(|input| input.table.cells.len()),
    ]
}

fn random(format: &Format, random: &mut Random, size: Size) -> Input {
    let side = format.sizes(random, size).rows;
    let spread = pick(random, &[0, 1, 1, 2, 3, 4, 6, 8, 8, 30, 99, 99]);
    let lowest = near_ends(random, 1, HIGHEST as usize - spread);
    let height = |random: &mut Random| random.between(lowest, lowest + spread) as i32;
    let mut table = Table::from_fn(side, side, |_, _| height(random));
    // Plateaus on top of the noise give the count several peaks.
    for _ in 0..pick(random, &[0, 0, 1, 2, 3]) {
        let plateau = shape(random, side, side);
        table = table.with(&plateau.find(1).collect::<Vec<_>>(), height(random));
    }
    table.into()
}
