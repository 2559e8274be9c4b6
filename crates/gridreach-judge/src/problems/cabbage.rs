//! The patches of cabbages in each of several fields, by [`label`].

use super::prelude::*;
use gridreach::{Cell, LabelOptions, Mask, label};

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "cabbage",
    id: "boj-1012",
    korean_title: "유기농 배추",
    seconds: 1,
    megabytes: 512,
    statement: &Statement {
        title: Text("How many patches has each field?", "밭마다 배추는 몇 무리일까?"),
        task: Text(
            "Cabbages grow on some cells of a field. Those that share a side form one patch, and \
             one worm guards a whole patch. Count the worms that each field needs.",
            "밭의 몇몇 칸에 배추가 심겨 있습니다. 변을 맞댄 배추들은 한 무리이고, 배추흰지렁이 한 \
             마리가 한 무리를 지킵니다. 밭마다 지렁이가 몇 마리 필요한지 구하세요.",
        ),
        input: Text(
            "T, the number of fields. Each starts with M, N and K: the width first, then the \
             height (1 to 50 each), then the number of cabbages (1 to 2500). K lines X Y follow, \
             the column first, both from 0. No position is given twice.",
            "첫 줄은 밭의 수 T입니다. 밭마다 가로 M, 세로 N(가로가 먼저, 각각 1~50)과 배추의 수 \
             K(1~2500)가 한 줄에 주어지고, 이어지는 K줄에 배추의 위치 X Y가 주어집니다. X는 열, \
             Y는 행이며 0부터 셉니다. 같은 위치는 두 번 나오지 않습니다.",
        ),
        output: Text(
            "For each field, a line with the number of patches.",
            "밭마다 한 줄에 배추 무리의 수.",
        ),
        idea: Text(
            "Plant the cabbages on an empty grid, and start a fill at each one that no fill has \
             reached. Every field starts afresh.",
            "빈 격자에 배추를 심고, 아직 닿지 않은 배추를 만날 때마다 새로 채워 나갑니다. 밭이 \
             바뀌면 모든 것을 처음부터 다시 시작합니다.",
        ),
        lesson: Text("Every case starts from a clean slate", "테스트 케이스마다 상태를 초기화한다"),
        level: 1,
    },
    format: || {
        let (cols, rows) =
            (Field::cols("M (width)", 1..=SIDE), Field::rows("N (height)", 1..=SIDE).drawn(5, 14));
        let position = [Field::coordinate("X", Axis::Col), Field::coordinate("Y", Axis::Row)];
        Format::new()
            .cases(Cases::Counted("T (cases)", 1..=100_000))
            .line([cols, rows, Field::count("K (cabbages)", 1..=SIDE * SIDE)])
            .list("cabbage", position, Rule::DistinctCells)
    },
    answer: Some(answer),
    attempt,
    mistakes,
    example: |_| unfold("2/6 4 8/0 0/1 0/1 1/4 0/5 1/4 2/4 3/3 3/3 2 2/0 1/2 1"),
    edges: &[
        "1/1 1 1/0 0",
        "1/2 2 2/0 0/1 1",
        "1/3 1 2/0 0/2 0",
        "1/1 3 2/0 2/0 0",
        "1/3 3 4/0 0/2 0/0 2/2 2",
        "2/1 1 1/0 0/1 1 1/0 0",
        "2/3 3 1/0 0/3 3 1/2 2",
        "2/3 3 3/0 1/1 1/2 1/3 3 2/0 1/2 1",
    ],
    largest: |format| {
        let fields = [Table::filled(SIDE, SIDE, 1), checkerboard(SIDE, SIDE), snake(SIDE, SIDE)]
            .map(planted);
        [format.each(fields.clone()), vec![format.write(&fields)]].concat()
    },
    options: Options::USUAL,
};

const SIDE: usize = 50;

const LEGEND: [(Ink, Text); 2] = [
    (Ink::Waiting, Text("cabbage, not reached yet", "아직 닿지 않은 배추")),
    (Ink::Group(0), Text("a colour for each patch", "무리마다 다른 색")),
];

/// What one field leaves behind for the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kept {
    Map,
    Marks,
    Count,
}

fn planted(table: Table) -> Input {
    let field = Input::from(table);
    Input::sized(field.rows, field.cols)
        .with_list(field.entries().flat_map(|[row, col]| [col, row]))
}

fn table(field: &Input) -> Table {
    let mut table = Table::filled(field.rows, field.cols, 0);
    field.records().iter().for_each(|&[x, y]| table.set(y, x, 1));
    table
}

fn answer(field: &Input, control: &Control) -> Result<String> {
    let mut cabbages = Mask::new(field.rows, field.cols)?;
    for &[x, y] in field.records() {
        cabbages.set(Cell::new(y, x), true)?;
    }
    Ok(line(label(&cabbages, &LabelOptions::new(), control)?.count()))
}

fn attempt(field: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    story.scene(
        [Stage::Grid { rows: field.rows, cols: field.cols, first: 0, upwards: false }],
        &LEGEND,
    )?;
    tell!(story, "X is the column, and Y the row.", "X는 열, Y는 행입니다.");
    Ok(count(table(field), way.walk(), Text("Patch", "배추 무리"), way, story))
}

/// Counts the regions of one case, with whatever the earlier cases have left in arrays of 50 by 50.
pub(super) fn count(
    mut table: Table,
    walk: Walk,
    noun: Text,
    way: &mut Way,
    story: &mut Story,
) -> Guess {
    let (kept, cols) = (way.slip::<Kept>(), table.cols);
    if let Some(Kept::Map | Kept::Marks) = kept {
        way.leftover.resize(SIDE * SIDE, 0);
        for (cell, value) in table.cells.iter_mut().enumerate() {
            let (left, own) = (&mut way.leftover[cell / cols * SIDE + cell % cols], *value);
            *value =
                if kept == Some(Kept::Map) { own | *left as i32 } else { own & !(*left as i32) };
            *left |= own as usize;
        }
    }
    story.table(&table, |cell| if cell == 1 { Ink::Waiting } else { Ink::Blank });
    let mut flood = Flood::new(&table, |cell| cell == 1, walk);
    let regions = flood.regions();
    story.regions(&flood, &regions, noun);
    let mut count = regions.len();
    if kept == Some(Kept::Count) {
        count += way.leftover.pop().unwrap_or(0);
        way.leftover.push(count);
    }
    flood.or_mishap(story.end(Text("Nothing is left to fill.", "더 채울 칸이 없습니다."), count))
}

fn mistakes() -> Vec<Mistake> {
    vec![
        common::state_not_reset().slips([Kept::Map, Kept::Marks, Kept::Count]),
        common::width_height_swapped(),
        common::diagonal_neighbours(),
        common::edge_wrap_in_fill(),
        common::recursion_depth(|field| common::largest_region(&table(field), Walk::PLAIN)),
    ]
}
