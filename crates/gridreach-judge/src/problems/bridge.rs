//! The shortest bridge between two islands, by [`label`] and [`gridreach::spread`].

use super::prelude::*;
use gridreach::{LabelOptions, Mask, label};

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "bridge",
    id: "boj-2146",
    korean_title: "다리 만들기",
    seconds: 2,
    megabytes: 192,
    statement: &Statement {
        title: Text("What is the shortest bridge?", "가장 짧은 다리는 몇 칸일까?"),
        task: Text(
            "Cells of land that share a side form an island. A bridge is a chain of sea cells, \
             which may bend, from the shore of one island to that of another. Find the fewest \
             cells that any bridge needs.",
            "변을 맞댄 육지 칸들은 한 섬입니다. 다리는 바다 칸을 상하좌우로 이어 서로 다른 두 \
             섬을 잇는 것이며 꺾여도 됩니다. 가장 짧은 다리의 칸 수를 구하세요.",
        ),
        input: Text(
            "N (2 to 100). Then N rows of N values: 1 is land, 0 is sea. There are at least two \
             islands.",
            "첫 줄은 N입니다(2~100). 이어지는 N줄에 값이 N개씩 있습니다. 1은 육지, 0은 바다이며 \
             섬은 둘 이상입니다.",
        ),
        output: Text(
            "The number of sea cells in the shortest bridge.",
            "가장 짧은 다리가 차지하는 바다 칸의 수.",
        ),
        idea: Text(
            "Give each island a number, then let all of them grow into the sea at once. Wherever \
             two meet, their distances add up to a bridge; take the least of all meetings.",
            "섬마다 번호를 붙인 뒤 모든 섬을 동시에 바다로 넓힙니다. 서로 다른 두 섬이 만난 \
             곳에서 두 거리를 더하면 다리의 길이이고, 그중 가장 작은 값이 답입니다.",
        ),
        lesson: Text(
            "One search labels, and a second measures",
            "한 탐색으로 번호를 붙이고 다른 탐색으로 거리를 잰다",
        ),
        level: 3,
    },
    format: || {
        Format::new().line([Field::side("N", 2..=SIDE).drawn(6, 14)]).table(Cells::Spaced(0..=LAND))
    },
    answer: Some(answer),
    attempt,
    mistakes,
    example: |_| {
        unfold(
            "8/1 1 1 0 0 0 0 1/1 1 0 0 0 0 0 1/1 0 0 0 0 0 1 1/0 0 0 0 0 0 0 1/0 0 0 0 0 0 0 0/0 0 0 1 1 0 0 0/0 0 1 1 1 0 0 0/0 0 0 0 0 0 0 0",
        )
    },
    edges: &[
        "2/1 0/0 1",
        "3/1 0 1/0 0 0/0 0 0",
        "3/1 0 0/0 0 0/0 0 1",
        "4/1 0 0 0/0 1 0 0/0 0 0 0/0 0 0 1",
        "4/1 0 0 0/0 0 0 0/0 0 0 0/0 1 0 1",
        "4/1 0 0 1/1 0 0 1/1 0 0 1/1 1 0 1",
        "5/1 0 0 0 1/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/1 0 0 1 0",
        "5/1 1 1 1 1/1 0 0 0 1/1 0 1 0 1/1 0 0 0 1/1 1 1 1 1",
    ],
    largest: |format| {
        let halves = Table::from_fn(SIDE, SIDE, |row, _| i32::from(row != SIDE / 2));
        format.each([
            Table::filled(SIDE, SIDE, 0).with(&[0, SIDE * SIDE - 1], LAND),
            halves,
            checkerboard(SIDE, SIDE),
        ])
    },
    options: Options {
        promises: |Input { table, .. }, reader| match islands(
            table,
            &Control::new().with_threads(1),
        )?
        .into_iter()
        .max()
        {
            Some(2..) => Ok(()),
            _ => Err(reader.error("there must be at least two islands")),
        },
        random,
        ..Options::USUAL
    },
};

const SIDE: usize = 100;
const LAND: i32 = 1;

const LEGEND: [(Ink, Text); 4] = [
    (Ink::Group(0), Text("a colour for each island", "섬마다 다른 색")),
    (Ink::Frontier, Text("just reached", "방금 닿은 바다")),
    (Ink::Reached, Text("sea, with its distance from land", "바다와 육지까지의 거리")),
    (Ink::Answer, Text("bridge", "다리")),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    /// The queue starts with the land in reading order, or island by island.
    FirstMeeting {
        walk: Walk,
        by_island: bool,
    },
    FirstIsland,
    FirstCells,
    /// Each island is searched from in turn, until it meets another or to the end.
    MarksKept {
        walk: Walk,
        stops: bool,
    },
}

/// Each cell's island, from 1; 0 for sea.
fn islands(table: &Table, control: &Control) -> Result<Vec<i32>> {
    Ok(label(&table.mask(LAND, control)?, &LabelOptions::new(), control)?.into_labels(control)?)
}

/// The numbers of any two islands differ in some bit, so one spread for each bit tries every pair.
fn answer(Input { table, .. }: &Input, control: &Control) -> Result<String> {
    let (islands, everywhere) =
        (islands(table, control)?, Mask::from_fn(table.rows, table.cols, |_| true)?);
    let mut shortest = i32::MAX;
    for bit in 0..=islands.iter().max().map_or(0, |most| most.ilog2()) {
        let (sources, others): (Vec<_>, Vec<_>) =
            table.find(LAND).partition(|&cell| islands[cell] >> bit & 1 == 1);
        let steps = table.steps_from(&sources, &everywhere, control)?;
        shortest = others.into_iter().map(|cell| steps[cell] - 1).fold(shortest, i32::min);
    }
    Ok(line(shortest))
}

fn attempt(Input { table, .. }: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    story.scene([Stage::of(table)], &LEGEND)?;
    let islands = Flood::new(table, |cell| cell == LAND, way.walk()).regions();
    let (count, mut owner) = (islands.len(), vec![None; table.cells.len()]);
    tell!(
        story,
        "First tell the islands apart. Islands: {count}.",
        "먼저 섬을 구별합니다. 섬: {count}개."
    );
    for (index, cells) in islands.iter().enumerate() {
        cells.iter().for_each(|&cell| owner[cell] = Some(index));
        story.paint(cells.iter().copied(), Ink::Group(index));
    }
    let slip = way.slip();
    let (walk, turns) = match slip {
        Some(Slip::FirstMeeting { walk, by_island: true }) => (walk, vec![islands.concat()]),
        Some(Slip::FirstMeeting { walk, .. }) => (walk, vec![table.find(LAND).collect()]),
        Some(Slip::FirstIsland) => (Walk::PLAIN, islands[..1].to_vec()),
        Some(Slip::FirstCells) => {
            (Walk::PLAIN, islands.iter().map(|cells| vec![cells[0]]).collect())
        }
        Some(Slip::MarksKept { walk, .. }) => (walk, islands.clone()),
        None => (Walk::PLAIN, vec![table.find(LAND).collect()]),
    };
    let stops =
        matches!(slip, Some(Slip::FirstMeeting { .. } | Slip::MarksKept { stops: true, .. }));
    let (mut flood, mut bridge) =
        (Flood::new(table, |cell| cell != LAND, walk), None::<Vec<usize>>);
    for sources in &turns {
        if slip == Some(Slip::FirstCells) {
            flood = Flood::new(table, |cell| cell != LAND, walk);
        }
        let (taken, meeting) = grow(&mut flood, sources, owner.clone(), stops);
        if turns.len() == 1 || story.tells_round(count) {
            story.waves(
                &flood,
                &taken,
                0,
                Text(
                    "Sea at distance {at}. Newly reached: {new}.",
                    "육지에서 {at}칸 떨어진 바다. 새로 닿은 칸: {new}개.",
                ),
            );
        }
        let half = |end| flood.route(end).into_iter().filter(|&cell| table.cells[cell] != LAND);
        let found = meeting.map(|[near, far]| half(near).chain(half(far).rev()).collect());
        bridge = bridge.into_iter().chain(found).min_by_key(Vec::len);
    }
    let Some(bridge) = bridge else {
        tell!(story, "No two islands meet.", "서로 만나는 섬이 없습니다.");
        return Ok(Guess::GivesUp(1..=2 * table.rows));
    };
    let guess = story.end(
        Text(
            "This is the shortest of the meetings.",
            "두 섬이 만난 곳 가운데 여기가 가장 가깝습니다.",
        ),
        way.counted(bridge.len()),
    );
    story.route(&bridge, 1);
    Ok(guess)
}

/// Grows the islands of `sources` into the sea. It returns the cells taken, and the two neighbours
/// at which islands meet most cheaply, or first if it `stops`.
fn grow(
    flood: &mut Flood,
    sources: &[usize],
    mut owner: Vec<Option<usize>>,
    stops: bool,
) -> (Vec<usize>, Option<[usize; 2]>) {
    let (mut steps, mut best) = (vec![0; owner.len()], None);
    let is_free = flood.open.clone();
    let taken = flood.spread_by(sources, &mut |from, to, distance| {
        if stops && best.is_some() {
            return None;
        }
        if owner[to].is_none() && is_free[to] {
            (owner[to], steps[to]) = (owner[from], distance + 1);
        } else if owner[to].is_some() && owner[to] != owner[from] {
            best = best.into_iter().chain([(distance + steps[to], [from, to])]).min();
        }
        Some(1)
    });
    (taken, best.map(|(_, cells)| cells))
}

fn mistakes() -> Vec<Mistake> {
    let first_meeting = Text(
        "Your bridge is one cell too long. Can two islands that meet later in the same round be closer than the first two?",
        "다리가 한 칸 깁니다. 같은 차례에 조금 늦게 만나는 두 섬이 처음 만난 두 섬보다 가까울 수는 없을까요?",
    );
    let first_source = Text(
        "Look where the shortest bridge starts. Does your search ever start from that cell?",
        "가장 짧은 다리가 어디에서 시작하는지 보세요. 풀이는 그 칸에서도 출발해 보나요?",
    );
    let land = Text(
        "You are over by one every time. Which cells of the way from island to island belong to the bridge?",
        "답이 항상 1만큼 큽니다. 섬에서 섬까지 가는 길에서 다리에 속하는 칸은 어디까지인가요?",
    );
    let marks = Text(
        "What do your marks hold when the search from the second island begins?",
        "두 번째 섬에서 탐색을 시작할 때 방문 표시에는 무엇이 남아 있나요?",
    );
    let ways = pairs(Walk::listings(&[Order::Queue]), [false, true]);
    vec![
        Mistake::new("first-meeting", "처음 만난 곳에서 중단", first_meeting)
            .slips(ways.iter().map(|&(walk, by_island)| Slip::FirstMeeting { walk, by_island })),
        common::first_source_only()
            .hinted(first_source)
            .slips([Slip::FirstIsland, Slip::FirstCells]),
        Mistake::new("land-cell-counted", "육지 칸까지 셈", land).slips([Off(1)]),
        common::state_not_reset()
            .hinted(marks)
            .slips(ways.iter().map(|&(walk, stops)| Slip::MarksKept { walk, stops })),
        common::diagonal_neighbours(),
    ]
}

/// Mostly a few small islands far apart, since in a shape two are nearly always one cell apart.
fn random(format: &Format, random: &mut Random, size: Size) -> Input {
    let mut table = format.draw(random, size).table;
    if random.chance(0.8) {
        table.cells.fill(0);
        for _ in 0..random.between(2, 5) {
            let mut cell = random.below(table.cells.len());
            for _ in 0..pick(random, &[1, 1, 2, table.rows]) {
                table.cells[cell] = LAND;
                cell = pick(random, &table.neighbours(cell).collect::<Vec<_>>());
            }
        }
    }
    table.into()
}
