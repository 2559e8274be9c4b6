//! The pictures on a sheet and the largest area, by [`label`].

use super::prelude::*;
use common::Lone;
use gridreach::{LabelOptions, label};

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "paintings",
    id: "boj-1926",
    korean_title: "그림",
    seconds: 2,
    megabytes: 128,
    statement: &Statement {
        title: Text(
            "How many pictures, and how large is the largest?",
            "그림은 몇 개이고 가장 넓은 것은 얼마일까?",
        ),
        task: Text(
            "Painted cells that share a side form one picture, whose area is its number of cells. \
             Count the pictures on a sheet, and find the largest area.",
            "도화지에서 색칠된 칸 가운데 변을 맞댄 것들은 한 그림이고, 그림의 넓이는 그 칸의 \
             수입니다. 그림의 수와 가장 넓은 그림의 넓이를 구하세요.",
        ),
        input: Text(
            "n and m, the rows and the columns (1 to 500 each). Then n rows of m values: 1 is \
             painted, 0 is blank.",
            "첫 줄은 세로 n과 가로 m입니다(각각 1~500). 이어지는 n줄에 값이 m개씩 있습니다. 1은 \
             색칠된 칸, 0은 빈칸입니다.",
        ),
        output: Text(
            "Two lines: the number of pictures, then the largest area. Without a picture, both \
             are 0.",
            "첫 줄에 그림의 수, 둘째 줄에 가장 큰 넓이. 그림이 없으면 두 줄 모두 0.",
        ),
        idea: Text(
            "Fill one picture at a time, and count each cell once, at the moment it is marked. \
             Keep the largest count.",
            "그림을 하나씩 채우면서, 방문 표시를 하는 순간에 칸을 한 번씩만 셉니다. 그중 가장 큰 \
             값을 기억합니다.",
        ),
        lesson: Text(
            "A large fill needs a queue, and marks on entry",
            "큰 영역은 큐로 채우고, 넣을 때 방문 표시를 한다",
        ),
        level: 1,
    },
    format: || {
        let (rows, cols) =
            (Field::rows("n (rows)", 1..=SIDE).drawn(5, 16), Field::cols("m (columns)", 1..=SIDE));
        Format::new().line([rows, cols]).table(Cells::Spaced(0..=PAINTED))
    },
    answer: Some(|input, control| {
        let areas = label(&input.table.mask(PAINTED, control)?, &LabelOptions::new(), control)?
            .areas(control)?;
        Ok(format!("{}\n{}\n", areas.len(), areas.iter().max().unwrap_or(&0)))
    }),
    attempt,
    mistakes,
    example: |_| {
        unfold("5 7/1 1 0 0 1 1 1/0 1 0 0 1 0 1/0 0 1 0 1 1 1/1 0 0 0 0 0 0/1 1 0 1 1 0 1")
    },
    edges: &[
        "1 1/1",
        "1 1/0",
        "1 2/1 1",
        "2 2/0 0/0 0",
        "2 2/1 0/0 1",
        "2 2/1 1/1 1",
        "1 4/1 0 1 1",
        "3 1/1/0/1",
        "3 3/1 1 1/1 1 1/1 1 1",
    ],
    largest: |format| {
        format.each([
            checkerboard(SIDE, SIDE),
            snake(SIDE, SIDE),
            Table::filled(SIDE, SIDE, PAINTED),
            Table::filled(SIDE, SIDE, 0),
        ])
    },
    options: Options::USUAL,
};

const SIDE: usize = 500;
const PAINTED: i32 = 1;

const LEGEND: [(Ink, Text); 2] = [
    (Ink::Waiting, Text("painted, not counted yet", "아직 세지 않은 칸")),
    (Ink::Group(0), Text("a colour for each picture", "그림마다 다른 색")),
];

/// A slip: a cell is counted each time that it leaves the queue.
#[derive(Clone, Copy, PartialEq, Eq)]
struct MarksOnPop;

fn attempt(Input { table, .. }: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    story.scene([Stage::of(table)], &LEGEND)?;
    tell!(story, "No cell is counted yet.", "아직 아무 칸도 세지 않았습니다.");
    story.table(table, |cell| if cell == PAINTED { Ink::Waiting } else { Ink::Blank });

    let mut flood = Flood::new(table, |cell| cell == PAINTED, way.walk());
    let mut pictures = flood.regions();
    pictures.retain(|cells| cells.len() > 1 || !way.has(Lone::Vanishes));
    let mut counted = vec![1.0; table.cells.len()];
    if way.has(MarksOnPop) {
        counted = flood.copies(&pictures.concat());
        if counted.iter().sum::<f64>() > common::QUICK_ENTRIES {
            return Ok(Guess::Unknown);
        }
    }
    for cells in pictures.iter().filter(|cells| cells.len() == 1 && way.has(Lone::SizeZero)) {
        counted[cells[0]] = 0.0;
    }
    story.regions_of(&flood, &pictures, Text("Picture", "그림"), |cell| counted[cell] as usize);

    let area =
        |cells: &&Vec<usize>| cells.iter().map(|&cell| counted[cell] as usize).sum::<usize>();
    let largest = pictures.iter().max_by_key(area);
    let reason = Text(
        "First the count, then the largest area.",
        "그림의 수와 가장 큰 넓이를 차례로 출력합니다.",
    );
    let guess =
        story.end(reason, format!("{}\n{}", pictures.len(), largest.as_ref().map_or(0, area)));
    story.name(largest.map(|cells| cells[0]));
    Ok(guess)
}

fn mistakes() -> Vec<Mistake> {
    let empty = Text(
        "This sheet has no picture. What is the largest of no areas in your solution, and what does the task want?",
        "이 도화지에는 그림이 없습니다. 넓이가 하나도 없을 때 풀이의 최댓값은 무엇이 되고, 문제는 무엇을 원하나요?",
    );
    let lone = Text(
        "Follow your solution on a picture of one cell. At which moment is that cell counted?",
        "한 칸짜리 그림으로 풀이를 따라가 보세요. 그 칸은 언제 세어지나요?",
    );
    let copies = Text(
        "Areas come out too large where two ways lead to a cell. How many times can one cell be in your queue?",
        "한 칸에 이르는 길이 둘 이상이면 넓이가 너무 크게 나옵니다. 같은 칸이 큐에 몇 번까지 들어갈 수 있나요?",
    );
    vec![
        Mistake::new("empty-maximum", "그림이 없을 때의 최댓값", empty).like(|input| {
            let second_line_wrong = Guess::such_that(|output| {
                output.lines().next().is_some_and(|count| count.trim() == "0")
            });
            second_line_wrong.or_crash(true).when(input.table.count(PAINTED) == 0)
        }),
        common::single_house_missed(lone),
        common::diagonal_neighbours(),
        common::mark_on_pop().hinted(copies).slips([MarksOnPop]),
        common::recursion_depth(|input| common::largest_region(&input.table, Walk::PLAIN)),
    ]
}
