//! The year in which a melting iceberg breaks, with its pieces counted by [`label`].

use super::prelude::*;
use gridreach::{LabelOptions, label};

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "iceberg",
    id: "boj-2573",
    korean_title: "빙산",
    seconds: 1,
    megabytes: 256,
    statement: &Statement {
        title: Text("When does the iceberg break?", "빙산은 언제 갈라질까?"),
        task: Text(
            "Every year, all at the same moment, each cell of ice loses one unit of height for \
             each of its four neighbours that was water when the year began. At height 0 it is \
             water. Find the first year after which the ice is in two or more pieces.",
            "해마다 빙산의 모든 칸이 동시에 녹습니다. 한 칸의 높이는 그해가 시작될 때 상하좌우에 \
             있던 바다 칸의 수만큼 줄고, 0이 되면 바다가 됩니다. 빙산이 처음으로 두 덩어리 이상이 \
             되는 것은 몇 년 뒤인지 구하세요.",
        ),
        input: Text(
            "N and M, the rows and the columns (3 to 300 each). Then N rows of M heights (0 to \
             10); 0 is water. The border is water. There are 1 to 10,000 cells of ice, in one \
             piece.",
            "첫 줄은 행 수 N과 열 수 M입니다(각각 3~300). 이어지는 N줄에 높이(0~10)가 M개씩 있고 \
             0은 바다입니다. 가장자리는 모두 바다입니다. 빙산은 1~10,000칸이며 처음에는 한 \
             덩어리입니다.",
        ),
        output: Text(
            "The number of years, or 0 if the ice melts away without ever breaking.",
            "갈라질 때까지의 햇수. 끝까지 갈라지지 않고 다 녹으면 0.",
        ),
        idea: Text(
            "Each year has two halves: first work out every loss from the old map, then apply \
             them all. After that, a fill counts the pieces.",
            "한 해를 둘로 나눕니다. 먼저 녹기 전의 지도로 칸마다 녹을 양을 모두 구하고, 그다음 \
             한꺼번에 뺍니다. 그러고 나서 플러드 필로 덩어리를 셉니다.",
        ),
        lesson: Text(
            "Simultaneous changes read the old map",
            "동시에 일어나는 변화는 바뀌기 전의 지도로 계산한다",
        ),
        level: 3,
    },
    format: || {
        let (rows, cols) =
            (Field::rows("N (rows)", 3..=SIDE).drawn(6, 12), Field::cols("M (columns)", 3..=SIDE));
        Format::new().line([rows, cols]).table(Cells::Spaced(0..=HIGHEST)).framed()
    },
    answer: Some(answer),
    attempt,
    mistakes,
    example: |_| {
        unfold(
            "5 8/0 0 0 0 0 0 0 0/0 5 7 4 3 6 5 0/0 6 9 0 0 8 9 0/0 3 4 0 0 2 5 0/0 0 0 0 0 0 0 0",
        )
    },
    edges: &[
        "3 5/0 0 0 0 0/0 9 1 9 0/0 0 0 0 0",
        "3 3/0 0 0/0 1 0/0 0 0",
        "3 3/0 0 0/0 10 0/0 0 0",
        "3 5/0 0 0 0 0/0 10 5 10 0/0 0 0 0 0",
        "3 6/0 0 0 0 0 0/0 1 3 3 9 0/0 0 0 0 0 0",
        "3 6/0 0 0 0 0 0/0 9 3 3 9 0/0 0 0 0 0 0",
        "4 4/0 0 0 0/0 9 1 0/0 1 9 0/0 0 0 0",
        "5 5/0 0 0 0 0/0 9 2 9 0/0 9 0 9 0/0 9 2 9 0/0 0 0 0 0",
    ],
    largest: |format| {
        let block = |side: usize, height| {
            Table::from_fn(side, side, |row, col| {
                height * i32::from(row.min(col) > 0 && row.max(col) <= 100)
            })
        };
        // A neck between two blocks, on the largest map.
        let neck = Table::from_fn(SIDE, SIDE, |row, col| {
            HIGHEST * i32::from(row <= 30 && (col.abs_diff(150) > 5 || row <= 4))
        });
        format.each([block(102, 1), format.mended(neck), block(102, HIGHEST)])
    },
    options: Options { promises, random, ..Options::USUAL },
};

const SIDE: usize = 300;
const HIGHEST: i32 = 10;
const MAX_ICE: usize = 10_000;

const LEGEND: [(Ink, Text); 4] = [
    (Ink::Water, Text("water", "바다")),
    (Ink::Blank, Text("ice, with its height", "빙산과 그 높이")),
    (Ink::Frontier, Text("melted this year", "올해 녹은 칸")),
    (Ink::Group(0), Text("a colour for each piece", "덩어리마다 다른 색")),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    InPlace,
    /// Heights go below 0, and such a cell is not water. It may even pass for ice.
    Negative {
        is_ice: bool,
    },
    /// When the ice is gone, it prints the year plus this, or never stops.
    NeverSplits(Option<i64>),
}

fn pieces(table: &Table, control: &Control) -> Result<usize> {
    let mut ice = table.mask(0, control)?;
    ice.invert();
    Ok(label(&ice, &LabelOptions::new(), control)?.count())
}

fn promises(Input { table, .. }: &Input, reader: &Reader) -> Result<()> {
    let ice = table.cells.len() - table.count(0);
    if reader.is_strict() && ice > MAX_ICE {
        return Err(
            reader.error(format!("there may be {MAX_ICE} cells of ice, but the map has {ice}"))
        );
    }
    match pieces(table, &Control::new().with_threads(1))? {
        1 => Ok(()),
        pieces => Err(reader.error(format!("the ice must be in one piece, but it is in {pieces}"))),
    }
}

/// Lets a year pass, and returns the cells that leave `ice`.
fn melt(table: &mut Table, ice: &mut Vec<usize>, slip: Option<Slip>) -> Vec<usize> {
    let loss = |table: &Table, cell| {
        table.neighbours(cell).filter(|&next| table.cells[next] == 0).count() as i32
    };
    let losses: Vec<_> = ice.iter().map(|&cell| loss(table, cell)).collect();
    let lowest = if matches!(slip, Some(Slip::Negative { .. })) { i32::MIN } else { 0 };
    for (&cell, old_loss) in ice.iter().zip(losses) {
        let loss = if slip == Some(Slip::InPlace) { loss(table, cell) } else { old_loss };
        table.cells[cell] = lowest.max(table.cells[cell] - loss);
    }
    ice.extract_if(.., |cell| table.cells[*cell] <= 0).collect()
}

fn ice_of(table: &Table) -> Vec<usize> {
    (0..table.cells.len()).filter(|&cell| table.cells[cell] > 0).collect()
}

fn answer(input: &Input, control: &Control) -> Result<String> {
    let (mut table, mut ice, mut years) = (input.table.clone(), ice_of(&input.table), 0u64);
    while !ice.is_empty() {
        control.check()?;
        years += 1;
        if !melt(&mut table, &mut ice, None).is_empty() && pieces(&table, control)? > 1 {
            return Ok(line(years));
        }
    }
    Ok(line(0))
}

fn attempt(input: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let (mut table, mut ice, slip) = (input.table.clone(), ice_of(&input.table), way.slip());
    let show = |story: &mut Story, table: &Table| {
        for (cell, &height) in table.cells.iter().enumerate() {
            match height {
                1.. => story.mark(cell, Ink::Blank, height as usize),
                _ => story.paint([cell], if height == 0 { Ink::Water } else { Ink::Wall }),
            }
        }
    };
    story.scene([Stage::of(&table)], &LEGEND)?;
    tell!(story, "At first the ice is in one piece.", "처음에 빙산은 한 덩어리입니다.");
    show(story, &table);
    let is_ice = |height| height > 0 || height < 0 && slip == Some(Slip::Negative { is_ice: true });
    for year in 1usize.. {
        story.control.check()?;
        let is_stuck =
            ice.iter().all(|&cell| table.neighbours(cell).all(|next| table.cells[next] != 0));
        let melted = melt(&mut table, &mut ice, slip);
        if story.tells_round(year) {
            let gone = melted.len();
            tell!(
                story,
                "Year {year}. Cells that have melted away: {gone}.",
                "{year}년째. 다 녹은 칸: {gone}개."
            );
            show(story, &table);
            story.paint(
                melted.iter().copied().filter(|&cell| table.cells[cell] == 0),
                Ink::Frontier,
            );
        }
        if is_stuck {
            break;
        }
        if melted.is_empty() {
            continue;
        }
        let pieces = Flood::new(&table, is_ice, Walk::PLAIN).regions();
        let guess = match (pieces.len(), slip) {
            (1, _) => continue,
            (0, Some(Slip::NeverSplits(None))) => break,
            (0, Some(Slip::NeverSplits(Some(more)))) => {
                story.end(Text("The ice is gone.", "빙산이 다 녹았습니다."), year as i64 + more)
            }
            (0, _) => story.end(
                Text("The ice is gone, and it never broke.", "빙산이 갈라지지 않고 다 녹았습니다."),
                0,
            ),
            _ => story.end(Text("The ice has broken.", "빙산이 갈라졌습니다."), way.counted(year)),
        };
        show(story, &table);
        pieces
            .into_iter()
            .enumerate()
            .for_each(|(index, cells)| story.paint(cells, Ink::Group(index)));
        return Ok(guess);
    }
    tell!(
        story,
        "Nothing changes any more, and the loop never ends.",
        "더는 아무것도 바뀌지 않고 반복이 끝나지 않습니다."
    );
    Ok(Guess::Hangs)
}

fn mistakes() -> Vec<Mistake> {
    let never_splits = Text(
        "This ice melts away in one piece. What does your loop do when no piece is left?",
        "이 빙산은 한 덩어리인 채로 다 녹습니다. 덩어리가 하나도 남지 않으면 반복문은 어떻게 되나요?",
    );
    let negative = Text(
        "Print the map after a year. What is left of a cell that loses more than its height, and do you take that for water?",
        "1년 뒤의 지도를 출력해 보세요. 높이보다 많이 녹은 칸에는 어떤 값이 남고, 풀이는 그 칸을 바다로 보나요?",
    );
    vec![
        common::updated_in_place().slips([Slip::InPlace]),
        Mistake::new("never-splits-missed", "갈라지지 않는 경우 누락", never_splits)
            .slips([Some(0), Some(1), None].map(Slip::NeverSplits)),
        Mistake::new("negative-height", "높이가 음수가 됨", negative)
            .slips([false, true].map(|is_ice| Slip::Negative { is_ice })),
        common::days_off_by_one().slips([Off(1), Off(-1)]),
        common::recursion_depth(|input| common::largest_region(&input.table, Walk::PLAIN)),
    ]
}

/// The largest piece of a shape, with uneven heights.
fn random(format: &Format, random: &mut Random, size: Size) -> Input {
    let Input { rows, cols, .. } = format.sizes(random, size);
    let land = format.mended(shape(random, rows, cols));
    let piece =
        Flood::new(&land, |cell| cell == 1, Walk::PLAIN).regions().into_iter().max_by_key(Vec::len);
    // A thick block of even height would last for centuries, on a map that is slow to sweep.
    let lowest = if rows * cols > MAX_ICE { 1 } else { pick(random, &[1, 1, 3, 6]) };
    let mut table = Table::filled(rows, cols, 0);
    for cell in piece.into_iter().flatten().take(MAX_ICE / 10) {
        table.cells[cell] = near_ends(random, lowest, HIGHEST as usize) as i32;
    }
    table.into()
}
