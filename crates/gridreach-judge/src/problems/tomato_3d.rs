//! The days until a stack of boxes of tomatoes is ripe, by [`gridreach::spread_volume`].

use super::prelude::*;
use super::tomato::{self, RIPE, UNRIPE, VACANT};

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "tomato-3d",
    id: "boj-7569",
    korean_title: "토마토",
    seconds: 1,
    megabytes: 256,
    statement: &Statement {
        title: Text(
            "How long until a stack of boxes is ripe?",
            "쌓인 상자의 토마토는 며칠이면 다 익을까?",
        ),
        task: Text(
            "Boxes of tomatoes are stacked. Overnight, each ripe tomato ripens the unripe ones on \
             its six sides: four in its own box, one above and one below. Find how many days pass \
             until no unripe tomato is left.",
            "토마토 상자가 층층이 쌓여 있습니다. 하루가 지나면 익은 토마토와 맞닿은 여섯 \
             방향(같은 상자의 앞뒤와 좌우, 바로 위, 바로 아래)의 안 익은 토마토가 익습니다. 모두 \
             익을 때까지 며칠이 걸리는지 구하세요.",
        ),
        input: Text(
            "M, N and H: the width first, then the rows of a box (2 to 100 each), then the boxes \
             (1 to 100). Then the boxes from the bottom up, each as N rows of M values: 1 is \
             ripe, 0 is unripe, -1 is no tomato. There is at least one tomato, but perhaps no \
             ripe one.",
            "첫 줄은 가로 M, 세로 N(가로가 먼저, 각각 2~100)과 상자의 수 H(1~100)입니다. 이어서 \
             맨 아래 상자부터 차례로 값 M개짜리 줄이 N개씩 주어집니다. 1은 익은 토마토, 0은 안 \
             익은 토마토, -1은 빈칸입니다. 토마토는 하나 이상 있지만 익은 것은 없을 수도 \
             있습니다.",
        ),
        output: Text(
            "The number of days: 0 if none is unripe at the start, -1 if one never ripens.",
            "걸리는 날수. 처음부터 안 익은 토마토가 없으면 0, 끝내 익지 않는 토마토가 있으면 -1.",
        ),
        idea: Text(
            "It is the search of a single box, with a third index and two more directions. All \
             ripe tomatoes of all boxes start together.",
            "상자가 하나일 때와 같은 탐색에 인덱스 하나와 방향 둘을 더합니다. 모든 층의 익은 \
             토마토가 동시에 출발합니다.",
        ),
        lesson: Text(
            "A third dimension is two more directions",
            "차원이 늘면 방향이 둘 늘어날 뿐이다",
        ),
        level: 2,
    },
    format: || {
        let (cols, rows) =
            (Field::cols("M (width)", 2..=SIDE), Field::rows("N (rows)", 2..=SIDE).drawn(3, 7));
        let layers = Field::layers("H (boxes)", 1..=SIDE).drawn(3, 6);
        Format::new().line([cols, rows, layers]).table(Cells::Spaced(VACANT..=RIPE)).plain(UNRIPE)
    },
    answer: Some(tomato::answer),
    attempt,
    mistakes,
    example: |_| unfold("4 3 2/1 0 -1 0/0 0 -1 0/-1 -1 -1 0/0 0 0 0/-1 -1 0 -1/0 0 0 -1"),
    edges: &[
        "2 2 1/1 0/0 0",
        "2 2 1/0 0/0 0",
        "2 2 1/1 -1/-1 1",
        "2 2 1/1 -1/-1 0",
        "2 2 2/1 0/0 0/0 0/0 0",
        "2 2 2/0 0/0 0/0 0/0 1",
        "2 2 2/0 0/1 0/0 0/0 0",
        "2 2 2/-1 -1/1 -1/0 -1/-1 -1",
        "3 2 2/1 -1 0/-1 -1 0/0 0 0/-1 -1 -1",
        "2 2 3/1 0/0 0/-1 -1/-1 -1/0 0/0 0",
    ],
    largest: |format| {
        let unripe = Table::filled(SIDE * SIDE, SIDE, UNRIPE);
        format.each(
            [unripe.map(|_| RIPE), unripe.with(&[0], RIPE)].map(|table| Input::stack(SIDE, table)),
        )
    },
    options: Options { promises: tomato::has_a_tomato, random, ..Options::USUAL },
};

const SIDE: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    LayersJoined,
    NeverUp,
    NeverDown,
}

fn attempt(input: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let &Input { layers, rows, cols, ref table, .. } = input;
    let ripe = tomato::open_box(table, Stage::Layers { layers, rows, cols }, story)?;
    let (slip, area) = (way.slip(), rows * cols);
    let mut search =
        Search::new(table.cells.iter().map(|&cell| cell == UNRIPE).collect(), Order::Queue);
    let taken = search.run(&ripe, &mut |cell, _, moves| {
        let beside = table
            .neighbours(cell)
            .filter(|next| next / area == cell / area || slip == Some(Slip::LayersJoined));
        let above = Some(cell + area)
            .filter(|&above| above < table.cells.len() && slip != Some(Slip::NeverUp));
        let below = cell.checked_sub(area).filter(|_| slip != Some(Slip::NeverDown));
        moves.extend(beside.chain(above).chain(below).map(|next| (next, 1)));
    });
    Ok(tomato::ripen(table, &search, (&taken, search.farthest()), way, story))
}

fn mistakes() -> Vec<Mistake> {
    let joined = Text(
        "Look at the last row of one box and the first row of the next. Are they neighbours?",
        "한 상자의 마지막 줄과 다음 상자의 첫 줄을 보세요. 두 줄은 서로 맞닿아 있나요?",
    );
    let sizes = Text(
        "It goes right only when two of the three sizes are equal. Which number is the width, which the rows, and which the boxes?",
        "세 크기 중 둘이 같을 때만 답이 맞습니다. 어느 수가 가로, 세로, 상자의 수인가요?",
    );
    let mut mistakes = vec![
        Mistake::new("layers-joined", "층의 경계를 넘어 이어짐", joined)
            .slips([Slip::LayersJoined]),
        common::missing_direction().slips([Slip::NeverUp, Slip::NeverDown]),
        common::width_height_swapped()
            .hinted(sizes)
            .like(|input| common::garbled(input.layers != input.rows))
            .like(|input| common::garbled(input.layers != input.cols)),
    ];
    mistakes.extend(tomato::leftover_mistakes());
    mistakes
}

/// Few vacant cells, or most stacks would give -1.
fn random(format: &Format, random: &mut Random, size: Size) -> Input {
    let mut input = format.draw(random, size);
    let vacant = pick(random, &[0.0, 0.3, 0.3, 0.6, 1.0]);
    input.table =
        input.table.map(|open| if open == 0 && random.chance(vacant) { VACANT } else { UNRIPE });
    let ripe = pick(random, &[0, 1, 1, 1, 1, 2, 2, 3, 6]);
    input.table.scatter(random, RIPE, ripe);
    input
}
