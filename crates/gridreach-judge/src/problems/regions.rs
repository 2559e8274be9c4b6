//! What painted rectangles leave free on squared paper, by [`regions`].

use super::prelude::*;
use gridreach::{Rectangles, RegionsOptions, regions};
pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "regions",
    id: "boj-2583",
    korean_title: "영역 구하기",
    seconds: 1,
    megabytes: 128,
    statement: &Statement {
        title: Text("What do these rectangles leave free?", "직사각형을 칠하고 남는 곳은?"),
        task: Text(
            "Rectangles are painted on squared paper. Unpainted cells that share a side form one \
         region. Count the regions and measure each.",
            "모눈종이에 직사각형들을 칠합니다. 칠하지 않은 칸 가운데 변을 맞댄 것들은 한 영역입니다. \
         영역의 수와 각각의 넓이를 구하세요.",
        ),
        input: Text(
            "M, N and K: the height first, then the width, then the number of rectangles (1 to 100 \
         each). Then K lines x1 y1 x2 y2, the lower left and the upper right corner, with 0 <= \
         x1 < x2 <= N and 0 <= y1 < y2 <= M. Corners are grid points, not cells. Rectangles may \
         overlap. At least one cell stays unpainted.",
            "첫 줄은 세로 M, 가로 N, 직사각형의 수 K입니다(세로가 먼저, 각각 1~100). \
         이어지는 K줄은 왼쪽 아래와 오른쪽 위 꼭짓점 x1 y1 x2 y2이며 0 <= x1 < x2 \
         <= N, 0 <= y1 < y2 <= M입니다. 좌표는 칸이 아니라 격자점입니다. 직사각형은 \
         겹칠 수 있고, 칠하지 않은 칸이 하나 이상 남습니다.",
        ),
        output: Text(
            "The number of regions, then one line with their areas in ascending order.",
            "첫 줄에 영역의 수, 둘째 줄에 넓이를 오름차순으로.",
        ),
        idea: Text(
            "Paint the cells between the corners of each rectangle. Then fill what is left, one region at a time, and count the cells of each.",
            "직사각형마다 두 꼭짓점 사이의 칸을 칠합니다. 그런 다음 남은 칸을 한 영역씩 채우며 칸 수를 셉니다.",
        ),
        lesson: Text("Turn coordinates into a grid first", "좌표를 먼저 격자로 옮긴다"),
        level: 2,
    },

    format: || {
        let height = Field::rows("M (height)", 1..=SIDE).drawn(7, 25);
        let corners = [("x1", Axis::Col), ("y1", Axis::Row), ("x2", Axis::Col), ("y2", Axis::Row)];
        Format::new()
            .line([
                height,
                Field::cols("N (width)", 1..=SIDE),
                Field::count("K (rectangles)", 1..=MAX_RECTANGLES),
            ])
            .list(
                "rectangle",
                corners.map(|(name, axis)| Field::corner(name, axis)),
                Rule::Rectangles,
            )
    },
    answer: Some(|input, control| areas(input, control).map(|areas| print(areas.len(), &areas))),
    attempt,
    mistakes,
    example: |_| unfold("6 9 4/0 3 4 4/2 0 3 5/4 4 6 6/6 1 9 4"),
    edges: &[
        "2 2 1/0 0 1 1",
        "2 2 1/1 1 2 2",
        "3 3 1/1 1 2 2",
        "1 2 1/0 0 1 1",
        "2 1 1/0 1 1 2",
        "1 3 1/1 0 2 1",
        "2 2 2/0 0 1 1/1 1 2 2",
        "2 2 2/0 1 1 2/1 0 2 1",
        "3 3 2/0 0 2 2/0 0 2 2",
        "3 3 2/1 0 2 3/2 1 3 3",
        "3 3 2/1 0 2 3/2 0 3 2",
        "4 4 1/2 0 3 4",
        "4 4 1/0 2 4 3",
        "4 4 2/2 0 3 1/3 1 4 2",
        "5 5 2/2 0 3 5/3 1 5 5",
        "2 8 1/1 0 2 2",
        "1 100 1/98 0 99 1",
        "100 1 1/0 1 1 2",
    ],
    largest: |format| {
        let odd = || (1..SIDE).step_by(2);
        let lattice = odd().flat_map(|at| [[at, 0, at + 1, SIDE], [0, at, SIDE, at + 1]]).collect();
        let corridor = odd()
            .map(|y| if y % 4 == 1 { [0, y, SIDE - 1, y + 1] } else { [1, y, SIDE, y + 1] })
            .collect();
        let pile = vec![[0, 0, SIDE - 1, SIDE]; MAX_RECTANGLES];
        let sheets = [vec![[SIDE - 1, SIDE - 1, SIDE, SIDE]], lattice, corridor, pile];
        format.each(
            sheets
                .map(|rectangles| Input::sized(SIDE, SIDE).with_list(rectangles.into_flattened())),
        )
    },
    options: Options {
        promises: |input, reader| match reader.is_strict()
            && areas(input, &Control::new())?.is_empty()
        {
            true => {
                Err(reader.error("the rectangles cover the paper, but a cell must stay unpainted"))
            }
            false => Ok(()),
        },
        random,
        ..Options::USUAL
    },
};

const SIDE: usize = 100;
const MAX_RECTANGLES: usize = 100;

/// The cells times the steps that a replay may paint.
const MAX_PAINTED: usize = 4_000_000;

const LEGEND: [(Ink, Text); 3] = [
    (Ink::Frontier, Text("this rectangle", "지금 칠하는 직사각형")),
    (Ink::Wall, Text("painted", "칠한 칸")),
    (Ink::Group(0), Text("a colour for each region", "영역마다 다른 색")),
];

/// A slip: each rectangle grows by so much in x and in y.
#[derive(Clone, Copy)]
struct Inclusive(usize, usize);

fn print(count: usize, areas: &[usize]) -> String {
    format!("{count}\n{}\n", joined(areas, " "))
}

/// In ascending order.
fn areas(paper: &Input, control: &Control) -> Result<Vec<usize>> {
    let mut rectangles = Rectangles::new();
    for corners in paper.records::<4>() {
        rectangles.push(corners.map(|corner| corner as i64).into())?;
    }
    let sheet = [0, 0, paper.cols as i64, paper.rows as i64].into();
    let free = regions(&rectangles, &RegionsOptions::new().with_sheet(sheet), control)?;
    Ok(free.areas().map(|area| area.units() as usize).collect())
}

fn attempt(paper: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let (height, width, rectangles) = (paper.rows, paper.cols, paper.records::<4>());
    let painted = height.saturating_mul(width).saturating_mul(2 * rectangles.len() + 1);
    story.expect_at_most(painted, MAX_PAINTED, "painted cells")?;
    story.scene([Stage::Grid { rows: height, cols: width, first: 0, upwards: true }], &LEGEND)?;
    tell!(
        story,
        "The paper is {width} wide and {height} high. The point (0, 0) is its lower left corner.",
        "종이는 가로 {width}, 세로 {height}입니다. 왼쪽 아래 꼭짓점이 (0, 0)입니다."
    );
    let Inclusive(wider, higher) = way.slip().unwrap_or(Inclusive(0, 0));
    let (mut table, mut cells, mut sticks_out) =
        (Table::filled(height, width, 0), Vec::new(), false);
    for &[x1, y1, x2, y2] in rectangles {
        tell!(
            story,
            "Paint from ({x1}, {y1}) to ({x2}, {y2}).",
            "({x1}, {y1})부터 ({x2}, {y2})까지 칠합니다."
        );
        story.paint(cells, Ink::Wall);
        sticks_out |= x2 + wider > width || y2 + higher > height;
        let row = |y| (x1..width.min(x2 + wider)).map(move |x| (height - 1 - y) * width + x);
        cells = (y1..height.min(y2 + higher)).flat_map(row).collect();
        cells.iter().for_each(|&cell| table.cells[cell] = 1);
        story.paint(cells.iter().copied(), Ink::Frontier);
    }
    tell!(story, "Now look for unpainted cells.", "이제 칠하지 않은 칸을 찾습니다.");
    story.paint(cells, Ink::Wall);

    let mut flood = Flood::new(&table, |cell| cell == 0, way.walk());
    let regions = flood.regions();
    story.regions(&flood, &regions, Text("Region", "영역"));
    let (count, areas) = common::listed(way, &table, &regions, <[_]>::len);
    story.sizes(count, &areas, Text("Regions", "영역"));
    Ok(Guess::Prints(print(count, &areas)).or_crash(sticks_out))
}

fn mistakes() -> Vec<Mistake> {
    let inclusive = Text(
        "Corners are points between cells. How many cells does the rectangle 0 0 1 1 cover?",
        "꼭짓점은 칸이 아니라 칸 사이의 점입니다. 직사각형 0 0 1 1은 몇 칸을 덮나요?",
    );
    let overwritten = Text(
        "A region is skipped right after another is filled. Print the variables of your scan before and after a fill: does the search use the same names?",
        "한 영역을 채운 직후에 다른 영역을 건너뜁니다. 채우기 전후로 바깥 반복문의 변수를 출력해 보세요. 탐색 안에서 같은 이름을 쓰고 있지 않나요?",
    );
    let fills = pairs(Scan::ALL, Walk::listings(&[Order::Queue, Order::Stack]));
    vec![
        common::width_height_swapped(),
        Mistake::new("inclusive-corner", "끝 좌표까지 칠함", inclusive).slips([
            Inclusive(1, 1),
            Inclusive(1, 0),
            Inclusive(0, 1),
        ]),
        Mistake::new("scan-variable-overwritten", "탐색이 반복문 변수를 덮어씀", overwritten)
            .slips(fills.into_iter().map(|(scan, walk)| walk.overwriting(scan))),
        common::diagonal_neighbours(),
        common::recursion_depth(|paper| {
            areas(paper, &Control::new()).map_or(0, |areas| areas.last().map_or(0, |&area| area))
        }),
        common::unsorted_output(&Scan::ALL),
        common::text_sort(),
        common::duplicates_dropped(),
    ]
}

fn random(format: &Format, random: &mut Random, size: Size) -> Input {
    let Input { rows: height, cols: mut width, .. } = format.sizes(random, size);
    // A solution that mixes up the sides shows its other faults only on a square.
    if random.chance(0.3) {
        width = height;
    }
    let count = match size {
        Size::Tiny => random.between(1, 5),
        Size::Medium => random.between(1, 20),
        Size::Max => MAX_RECTANGLES,
    };
    let mut rectangles = Vec::new();
    if size != Size::Max && random.chance(0.25) {
        let picture = shape(random, height, width);
        rectangles.extend(
            picture
                .find(1)
                .map(|cell| [cell % width, cell / width, cell % width + 1, cell / width + 1]),
        );
        random.shuffle(&mut rectangles);
        rectangles.truncate(if size == Size::Tiny { 8 } else { MAX_RECTANGLES });
    } else {
        for _ in 0..count {
            let is_wall = pick(random, &[[true, false], [false, true], [false, false]]);
            let [(x1, x2), (y1, y2)] =
                [(width, is_wall[0]), (height, is_wall[1])].map(|(side, is_long)| {
                    let short = pick(random, &[1, 1, side.div_ceil(count.min(6))]);
                    let length = if is_long {
                        near_ends(random, side.div_ceil(2), side)
                    } else {
                        random.between(1, short)
                    };
                    let start = near_ends(random, 0, side - length);
                    (start, start + length)
                });
            rectangles.push([x1, y1, x2, y2]);
        }
    }
    Input::sized(height, width).with_list(rectangles.into_flattened())
}
