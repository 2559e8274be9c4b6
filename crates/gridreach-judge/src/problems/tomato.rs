//! The days until a box of tomatoes is ripe, by [`spread_volume`].

use super::prelude::*;
use gridreach::{Selection, Shape, SpreadOptions, Volume, spread_volume};
pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "tomato",
    id: "boj-7576",
    korean_title: "토마토",
    seconds: 1,
    megabytes: 256,
    statement: &Statement {
        title: Text("How long until it has spread everywhere?", "모두 익기까지 며칠이 걸릴까?"),
        task: Text(
            "Overnight, each ripe tomato in a box ripens the unripe ones above, below, left and \
         right of it. Find how many days pass until no unripe tomato is left.",
            "하루가 지나면 익은 토마토의 상하좌우에 있는 안 익은 토마토가 익습니다. 안 익은 토마토가 \
         모두 없어질 때까지 며칠이 걸리는지 구하세요.",
        ),
        input: Text(
            "M and N, the width first and then the height (2 to 1000 each). Then N rows of M \
         values: 1 is ripe, 0 is unripe, -1 is no tomato. There is at least one tomato, but \
         perhaps no ripe one.",
            "첫 줄은 가로 M과 세로 N입니다(가로가 먼저, 각각 2~1000). 이어지는 N줄에 값이 \
         M개씩 있습니다. 1은 익은 토마토, 0은 안 익은 토마토, -1은 빈칸입니다. 토마토는 하나 \
         이상 있지만 익은 것은 없을 수도 있습니다.",
        ),
        output: Text(
            "The number of days: 0 if none is unripe at the start, -1 if one never ripens.",
            "걸리는 날수. 처음부터 안 익은 토마토가 없으면 0, 끝내 익지 않는 토마토가 있으면 -1.",
        ),
        idea: Text(
            "All ripe tomatoes start together, and only those that ripened last night can ripen others. The last day on which one ripens is the answer.",
            "익은 토마토는 모두 동시에 출발하고, 전날 새로 익은 토마토만 이웃을 익힐 수 있습니다. 마지막으로 토마토가 익은 날이 답입니다.",
        ),
        lesson: Text(
            "Many sources start in one queue",
            "시작점이 여럿이면 한 큐에서 함께 출발한다",
        ),
        level: 2,
    },

    format: || {
        let (cols, rows) =
            (Field::cols("M (width)", 2..=SIDE), Field::rows("N (height)", 2..=SIDE).drawn(5, 30));
        Format::new().line([cols, rows]).table(Cells::Spaced(VACANT..=RIPE)).plain(UNRIPE)
    },
    answer: Some(answer),
    attempt,
    mistakes,
    example: |_| {
        unfold(
            "8 5/1 0 0 -1 0 0 0 0/0 -1 0 -1 0 -1 -1 0/0 -1 0 0 0 0 -1 0/0 -1 -1 -1 -1 0 0 0/0 0 0 0 -1 0 0 1",
        )
    },
    edges: &[
        "2 2/1 0/0 0",
        "2 2/1 1/1 1",
        "2 2/0 0/0 0",
        "2 2/1 -1/-1 -1",
        "2 2/0 -1/-1 -1",
        "2 2/1 -1/-1 0",
        "2 2/0 0/0 1",
        "3 2/1 0 0/-1 -1 0",
        "2 3/1 -1/0 -1/0 0",
        "3 3/1 0 0/0 0 0/0 0 1",
        "3 3/1 -1 0/0 -1 0/0 -1 0",
        "3 3/1 0 0/-1 -1 -1/0 0 0",
        "4 4/1 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0",
        "4 4/1 -1 0 1/0 -1 0 0/0 -1 -1 -1/0 0 0 0",
    ],
    // The first is large, yet quick even for a solution that sweeps the box each day.
    largest: |format| {
        let winding = |side| snake(side, side).map(|open| open - 1).with(&[0], RIPE);
        format.each([
            checkerboard(300, 300),
            // Quick for even a clumsy search, and hopeless for a scan on every day.
            winding(400),
            checkerboard(SIDE, SIDE),
            winding(SIDE),
            Table::filled(SIDE, SIDE, UNRIPE).with(&[SIDE * SIDE - 1], RIPE),
        ])
    },
    options: Options { promises: has_a_tomato, random, ..Options::USUAL },
};

const SIDE: usize = 1000;
pub(super) const VACANT: i32 = -1;
pub(super) const UNRIPE: i32 = 0;
pub(super) const RIPE: i32 = 1;

/// Every language visits the first number of cells in time, and none the second.
const QUICK_VISITS: u64 = 200_000;
const HOPELESS_VISITS: u64 = 10_000_000_000;

/// Which ripe tomatoes start, and how their days are put together.
#[derive(Clone, Copy)]
enum Starts {
    First,
    Last,
    InTurnLongest,
    InTurnSum,
    InTurnLatest,
}

/// When a tomato that is left unripe goes unnoticed.
#[derive(Clone, Copy)]
enum Overlooked {
    Always,
    WithoutRipe,
    /// When nothing ripens on the first day.
    Stuck,
    StuckWithRipe,
}

/// A slip: one day too many, if there are at least so many.
#[derive(Clone, Copy)]
struct DayTooMany(u32);

const LEGEND: [(Ink, Text); 6] = [
    (Ink::Wall, Text("no tomato", "빈칸")),
    (Ink::Blank, Text("unripe", "안 익음")),
    (Ink::Source, Text("ripe from the start", "처음부터 익음")),
    (Ink::Frontier, Text("just ripened", "방금 익음")),
    (Ink::Reached, Text("ripened", "익음")),
    (Ink::Answer, Text("never ripens", "끝내 안 익음")),
];

pub(super) fn has_a_tomato(input: &Input, reader: &Reader) -> Result<()> {
    if reader.is_strict() && input.table.cells.iter().all(|&cell| cell == VACANT) {
        return Err(reader.error("every cell is -1, but there must be at least one tomato"));
    }
    Ok(())
}

pub(super) fn answer(input: &Input, control: &Control) -> Result<String> {
    let boxes = Volume::from_stacked(
        input.table.grid()?,
        Shape::volume(input.layers, input.rows, input.cols),
    )?;
    let select = |values: &[i32]| {
        boxes.select(&Selection::Equal(values.iter().map(|&value| value.into()).collect()), control)
    };
    let ripening = spread_volume(
        &select(&[UNRIPE, RIPE])?,
        &select(&[RIPE])?,
        &SpreadOptions::new(),
        control,
    )?;
    Ok(if ripening.unreached() > 0 { line(-1) } else { line(ripening.steps()) })
}

/// Tells day 0, and returns the ripe tomatoes.
pub(super) fn open_box(table: &Table, stage: Stage, story: &mut Story) -> Result<Vec<usize>> {
    let sources: Vec<_> = table.find(RIPE).collect();
    let ripe = sources.len();
    story.scene([stage], &LEGEND)?;
    tell!(story, "Day 0. Ripe from the start: {ripe}.", "0일째. 처음부터 익은 토마토: {ripe}개.");
    story.table(table, |cell| [Ink::Wall, Ink::Blank, Ink::Source][(cell - VACANT) as usize]);
    story.pin(&sources, Pin::Source);
    Ok(sources)
}

/// Tells how the cells of `taken` ripen in so many days, and what is left.
pub(super) fn ripen(
    table: &Table,
    search: &Search,
    (taken, days): (&[usize], u32),
    way: &Way,
    story: &mut Story,
) -> Guess {
    story.waves(
        search,
        taken,
        0,
        Text("Day {at}. Newly ripe: {new}.", "{at}일째. 새로 익은 토마토: {new}개."),
    );
    let has_ripe = table.cells.contains(&RIPE);
    let is_overlooked = way.slip().is_some_and(|slip| match slip {
        Overlooked::Always => true,
        Overlooked::WithoutRipe => !has_ripe,
        Overlooked::Stuck => days == 0,
        Overlooked::StuckWithRipe => days == 0 && has_ripe,
    });
    let left: Vec<_> =
        table.find(UNRIPE).filter(|&cell| search.open[cell] && !is_overlooked).collect();
    let extra = way.slip().is_some_and(|DayTooMany(least)| days >= least);
    let guess = match left.is_empty() {
        true => story.end(
            Text("The ripening is over.", "더 익을 토마토가 없습니다."),
            days + u32::from(extra),
        ),
        false => story.end(
            Text(
                "Nothing more can ripen, but not all are ripe.",
                "더는 익지 않는데 안 익은 토마토가 남았습니다.",
            ),
            -1,
        ),
    };
    story.paint(left, Ink::Answer);
    match way.slip() {
        // Without a ripe tomato there may be no first source to take, and no last day.
        Some(Overlooked::WithoutRipe) => guess.or_crash(!has_ripe),
        Some(Overlooked::Always) if !has_ripe => Guess::one_of([guess, Guess::Right]),
        _ => guess.or_crash(!has_ripe && way.slip::<(Starts, bool)>().is_some()),
    }
}

fn attempt(Input { table, .. }: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let ripe = open_box(table, Stage::of(table), story)?;
    let (starts, passes_ripe) = way.slip::<(Starts, bool)>().unzip();
    let is_open = |cell| cell == UNRIPE || cell == RIPE && passes_ripe == Some(true);
    let mut flood = Flood::new(table, is_open, way.walk());
    let turns: Vec<&[usize]> = match starts {
        None => vec![&ripe],
        Some(Starts::First) => ripe.chunks(1).take(1).collect(),
        Some(Starts::Last) => ripe.rchunks(1).take(1).collect(),
        Some(_) => ripe.chunks(1).collect(),
    };
    let (mut taken, mut days) = (Vec::new(), 0);
    for sources in turns {
        if sources.first().is_some_and(|&source| flood.distance[source].is_none()) {
            taken.extend(flood.spread(sources));
            let own = flood.distance[taken[taken.len() - 1]].unwrap_or(0);
            days = match starts {
                Some(Starts::InTurnSum) => days + own,
                Some(Starts::InTurnLatest) => own,
                _ => days.max(own),
            };
        }
    }
    Ok(flood.or_mishap(ripen(table, &flood, (&taken, days), way, story)))
}

/// The mistakes about the tomatoes that never ripen.
pub(super) fn leftover_mistakes() -> [Mistake; 2] {
    let unreachable = Text(
        "When the ripening stops, is every tomato ripe?",
        "더 익을 토마토가 없을 때, 정말 모든 토마토가 익어 있나요?",
    );
    let no_ripe = Text(
        "Nothing promises a ripe tomato at the start. What is the answer without one?",
        "처음에 익은 토마토가 있다는 보장은 없습니다. 하나도 없으면 답은 무엇인가요?",
    );
    [
        common::unreachable_ignored().hinted(unreachable).slips([Overlooked::Always]),
        Mistake::new("no-ripe-start", "익은 토마토가 없는 경우 누락", no_ripe)
            .slips([Overlooked::WithoutRipe]),
    ]
}

fn mistakes() -> Vec<Mistake> {
    use Starts::*;
    let off_by_one = Text(
        "Count the days by hand. Is the start a day, or the last round, in which nothing ripens?",
        "날수를 손으로 세어 보세요. 처음 상태나 아무것도 익지 않는 마지막 차례도 하루로 세고 있지 않나요?",
    );
    let stuck = Text(
        "There are two reasons why nothing may ripen on the first day. Do they have the same answer?",
        "첫날에 아무것도 익지 않는 이유는 두 가지입니다. 두 경우의 답이 같은가요?",
    );
    let rescan = Text(
        "Large boxes are fine until they take many days. How many cells do you look at each day, and how many can change?",
        "상자가 커도 괜찮다가 날수가 많아지면 느려집니다. 하루에 몇 칸을 살펴보고, 그중 몇 칸이 바뀔 수 있나요?",
    );
    let starts = [First, Last, InTurnLongest, InTurnSum, InTurnLatest];
    let mut mistakes = vec![
        common::width_height_swapped().misreads(common::reshaped),
        common::first_source_only().slips(pairs(starts, [false, true])),
        common::days_off_by_one().hinted(off_by_one).slips([DayTooMany(0), DayTooMany(1)]),
        Mistake::new("stuck-reported-zero", "익을 수 없는데 0을 출력", stuck)
            .slips([Overlooked::Stuck, Overlooked::StuckWithRipe]),
        common::edge_wrap().slips(Walk::wrapping(&[Order::Queue])),
        Mistake::new("rescan-per-day", "날마다 전체를 다시 훑음", rescan).size_bound().like(
            |Input { table, .. }| {
                let visits =
                    (u64::from(from_all_ripe(table).farthest()) + 1) * table.cells.len() as u64;
                Guess::by_work(visits <= QUICK_VISITS, visits >= HOPELESS_VISITS)
            },
        ),
    ];
    mistakes.extend(leftover_mistakes());
    mistakes
}

fn from_all_ripe(table: &Table) -> Flood {
    let mut flood = Flood::new(table, |cell| cell == UNRIPE, Walk::PLAIN);
    flood.spread(&table.find(RIPE).collect::<Vec<_>>());
    flood
}

fn random(format: &Format, random: &mut Random, size: Size) -> Input {
    let Input { rows, cols, .. } = format.sizes(random, size);
    let mut table = match random.chance(0.2) {
        true => Table::filled(rows, cols, UNRIPE),
        false => shape(random, rows, cols).map(|open| open - 1),
    };
    for _ in 0..pick(random, &[0, 1, 1, 1, 1, 2, 2, 2, 3, 5, rows * cols / 4, rows * cols]) {
        let (row, col) = (near_ends(random, 0, rows - 1), near_ends(random, 0, cols - 1));
        let anywhere = random.below(rows * cols);
        table.cells[pick(random, &[row * cols + col, anywhere])] = RIPE;
    }
    // Left alone, most boxes would give -1, which hides every other mistake.
    if random.chance(0.7) && table.cells.contains(&RIPE) {
        let mut flood = from_all_ripe(&table);
        let spared = usize::from(random.chance(0.15));
        for cut_off in flood.regions().iter().rev().skip(spared) {
            table.cells[cut_off[random.below(cut_off.len())]] = RIPE;
        }
    }
    table.into()
}
