//! A runner's escape from a spreading fire, by two calls of [`gridreach::spread`].

use super::prelude::*;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "fire",
    id: "boj-4179",
    korean_title: "불!",
    seconds: 1,
    megabytes: 256,
    statement: &Statement {
        title: Text("Can the runner get out before the fire?", "불보다 먼저 빠져나갈 수 있을까?"),
        task: Text(
            "Every minute the fire spreads up, down, left and right, and the runner moves one \
             cell. Neither passes a wall. The runner cannot enter a cell that burns, or that \
             catches fire in the same minute. From a cell on the border, one more minute leads \
             outside. Find the fastest escape.",
            "1분마다 불은 상하좌우로 번지고 사람은 상하좌우로 한 칸 움직입니다. 둘 다 벽은 지나지 \
             못합니다. 이미 불이 붙었거나 같은 순간에 불이 붙는 칸으로는 갈 수 없습니다. 가장자리 \
             칸에서는 1분을 더 써서 미로 밖으로 나갑니다. 가장 빠른 탈출 시간을 구하세요.",
        ),
        input: Text(
            "R and C, the rows and the columns (1 to 1000 each). Then R rows of C characters: # \
             is a wall, . is open, J is the runner, F is fire. There is one J, and any number of \
             F, perhaps none.",
            "첫 줄은 행 수 R과 열 수 C입니다(각각 1~1000). 이어지는 R줄에 글자가 C개씩 붙어 \
             있습니다. #은 벽, .은 빈칸, J는 사람, F는 불입니다. J는 하나이고, F는 여러 개일 \
             수도, 없을 수도 있습니다.",
        ),
        output: Text(
            "The minutes, with the step outside, or IMPOSSIBLE.",
            "밖으로 나가는 마지막 한 걸음까지 걸린 시간. 나갈 수 없으면 IMPOSSIBLE.",
        ),
        idea: Text(
            "The fire does not care about the runner, so first find the minute in which it \
             reaches each cell. Then search for the runner, who may enter a cell only before that \
             minute.",
            "불은 사람과 상관없이 번지므로 칸마다 불이 붙는 시각을 먼저 구합니다. 그다음 사람을 \
             탐색하되, 그 시각보다 먼저 닿는 칸에만 들어갑니다.",
        ),
        lesson: Text(
            "One search sets the deadlines of another",
            "한 탐색의 결과가 다른 탐색의 제한 시간이 된다",
        ),
        level: 3,
    },
    format: || {
        let (rows, cols) =
            (Field::rows("R (rows)", 1..=SIDE).drawn(6, 14), Field::cols("C (columns)", 1..=SIDE));
        Format::new().line([rows, cols]).table(Cells::Letters("#.JF")).quota(
            RUNNER,
            1..=1,
            "runner (J)",
        )
    },
    answer: Some(answer),
    attempt,
    mistakes,
    example: |_| unfold("6 8/###.####/#F.....#/####.#.#/#..J.#.#/#.####.#/#.######"),
    edges: &[
        "1 1/J",
        "1 2/JF",
        "3 3/###/#J#/###",
        "3 3/###/#J./###",
        "3 3/##F/#J./###",
        "3 3/F##/#J./###",
        "3 4/F##F/#J../####",
        "3 4/###F/#J../F###",
        "3 5/####F/.J.../#####",
        "4 5/F####/.J.../#####/####F",
    ],
    largest: |format| {
        let middle = SIDE * SIDE / 2 + SIDE / 2;
        let corridor = snake(SIDE - 2, SIDE - 2)
            .walled()
            .with(&[SIDE + 1], FIRE)
            .with(&[SIDE + 2], RUNNER)
            .with(&[(SIDE - 3) * SIDE], OPEN);
        let room = Table::filled(SIDE - 2, SIDE - 2, OPEN).walled().with(&[middle], RUNNER);
        let open = Table::filled(SIDE, SIDE, OPEN).with(&[middle], RUNNER);
        format.each([open.with(&[0], FIRE), room, corridor])
    },
    options: Options { random, ..Options::USUAL },
};

const SIDE: usize = 1000;
const WALL: i32 = 0;
const OPEN: i32 = 1;
const RUNNER: i32 = 2;
const FIRE: i32 = 3;
const NO_ESCAPE: &str = "IMPOSSIBLE";

const BURNT: Ink = Ink::Group(1);

const LEGEND: [(Ink, Text); 6] = [
    (Ink::Wall, Text("wall", "벽")),
    (BURNT, Text("fire, with its minute", "불과 번지는 시각")),
    (Ink::Source, Text("runner", "사람")),
    (Ink::Frontier, Text("just reached", "방금 닿은 칸")),
    (Ink::Reached, Text("reached before the fire", "불보다 먼저 닿은 칸")),
    (Ink::Answer, Text("escape", "탈출 경로")),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    /// Some solutions make an exception for a map without any fire.
    UnburntBlocked {
        needs_fire: bool,
    },
    TieSurvives,
    OneFire {
        is_last: bool,
        passes_fire: bool,
    },
    StartNotTested,
}

/// A runner who is at a cell before the fire was also ahead of it all along the shortest way there,
/// so the two can spread without regard to each other.
fn answer(Input { table, .. }: &Input, control: &Control) -> Result<String> {
    let mut open = table.mask(WALL, control)?;
    open.invert();
    let from = |value| table.steps_from(&table.find(value).collect::<Vec<_>>(), &open, control);
    let (fire, runner) = (from(FIRE)?, from(RUNNER)?);
    let is_exit = |&cell: &usize| {
        runner[cell] >= 0
            && (fire[cell] < 0 || runner[cell] < fire[cell])
            && table.is_on_border(cell)
    };
    Ok((0..runner.len())
        .filter(is_exit)
        .map(|cell| runner[cell] + 1)
        .min()
        .map_or(line(NO_ESCAPE), line))
}

fn attempt(Input { table, .. }: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let (slip, start) = (way.slip(), table.find(RUNNER).collect::<Vec<_>>());
    let mut fires: Vec<_> = table.find(FIRE).collect();
    story.scene([Stage::of(table)], &LEGEND)?;
    tell!(story, "First the fire alone.", "먼저 불만 번지게 해 봅니다.");
    story.table(table, |cell| [Ink::Wall, Ink::Blank, Ink::Source, BURNT][cell as usize]);
    story.pin(&start, Pin::Source);

    if let Some(Slip::OneFire { is_last, .. }) = slip {
        fires = if is_last { fires.last() } else { fires.first() }.into_iter().copied().collect();
    }
    let stops_at_fire = matches!(slip, Some(Slip::OneFire { passes_fire: false, .. }));
    let mut fire =
        Flood::new(table, |cell| cell != WALL && !(cell == FIRE && stops_at_fire), Walk::PLAIN);
    let burnt = fire.spread(&fires);
    story.waves_in(
        BURNT,
        &fire,
        &burnt,
        0,
        Text("Minute {at}. Cells that catch fire: {new}.", "{at}분. 새로 불이 붙는 칸: {new}개."),
    );

    tell!(
        story,
        "Now the runner, who must be at each cell before the fire.",
        "이제 사람이 움직입니다. 어느 칸이든 불보다 먼저 닿아야 합니다."
    );
    story.mark(start[0], Ink::Source, 0);
    let mut runner = Flood::new(table, |cell| cell == OPEN, Walk::PLAIN);
    let mut taken = runner.spread_by(&start, &mut |_, to, minute| {
        let is_safe = match (fire.distance[to], slip) {
            (Some(burns), _) => minute + 1 < burns + u32::from(slip == Some(Slip::TieSurvives)),
            (None, Some(Slip::UnburntBlocked { needs_fire })) => needs_fire && fires.is_empty(),
            (None, _) => true,
        };
        is_safe.then_some(1)
    });
    let exit = taken
        .iter()
        .copied()
        .skip(usize::from(slip == Some(Slip::StartNotTested)))
        .find(|&cell| table.is_on_border(cell));
    taken.retain(|&cell| exit.is_none_or(|exit| runner.distance[cell] <= runner.distance[exit]));
    story.waves(
        &runner,
        &taken,
        0,
        Text(
            "Minute {at}. Cells that the runner can be on: {new}.",
            "{at}분. 사람이 새로 갈 수 있는 칸: {new}개.",
        ),
    );
    let Some(route) = exit.map(|exit| runner.route(exit)) else {
        return Ok(story.end(
            Text(
                "No cell of the border is reached in time.",
                "제때 닿을 수 있는 가장자리 칸이 없습니다.",
            ),
            NO_ESCAPE,
        ));
    };
    let guess = story.end(
        Text(
            "From the border, one more step leads outside.",
            "가장자리에서 한 걸음 더 가면 밖입니다.",
        ),
        way.counted(route.len()),
    );
    story.route(&route, 0);
    Ok(guess.or_crash(fires.is_empty() && matches!(slip, Some(Slip::OneFire { .. }))))
}

fn mistakes() -> Vec<Mistake> {
    let unburnt = Text(
        "The way out leads over cells that the fire never reaches. Which minute does your table hold for them?",
        "탈출 경로가 불이 끝내 닿지 않는 칸을 지납니다. 그런 칸의 불붙는 시각은 배열에 어떤 값으로 남아 있나요?",
    );
    let tie = Text(
        "The runner and the fire reach a cell in the same minute. Who wins?",
        "사람과 불이 같은 시각에 한 칸에 닿습니다. 그 칸에 들어갈 수 있나요?",
    );
    let on_border = Text(
        "The runner starts on the border. Does your solution notice that before the first move?",
        "사람이 처음부터 가장자리에 있습니다. 움직이기 전에 그것을 확인하나요?",
    );
    let last_step = Text(
        "Count the minutes by hand. Is a runner on the border outside yet?",
        "시간을 손으로 세어 보세요. 가장자리 칸에 선 사람은 이미 밖으로 나간 것인가요?",
    );
    let one_fire = pairs([false, true], [false, true]).into_iter();
    vec![
        Mistake::new("unburnt-blocked", "불이 닿지 않는 칸을 막음", unburnt)
            .slips([false, true].map(|needs_fire| Slip::UnburntBlocked { needs_fire })),
        Mistake::new("tie-survives", "불과 동시에 도착해도 통과", tie).slips([Slip::TieSurvives]),
        common::first_source_only()
            .slips(one_fire.map(|(is_last, passes_fire)| Slip::OneFire { is_last, passes_fire })),
        common::start_is_goal_missed().hinted(on_border).slips([Slip::StartNotTested]),
        common::steps_not_cells().hinted(last_step),
    ]
}

/// The runner mostly starts inside, and few cells of the border are open.
fn random(format: &Format, random: &mut Random, size: Size) -> Input {
    let Input { rows, cols, .. } = format.sizes(random, size);
    let (walls, exits) = (shape(random, rows, cols), pick(random, &[0.15, 0.4, 1.0]));
    let opened = pick(random, &[0.0, 0.5, 0.8]);
    let mut table =
        Table::from_fn(rows, cols, |row, col| match walls.is_on_border(row * cols + col) {
            true => i32::from(random.chance(exits)),
            false => walls.at(row, col) | i32::from(random.chance(opened)),
        });
    let fires = pick(random, &[0, 1, 1, 2, 2, 3, 5]);
    table.scatter(random, FIRE, fires);
    let inset = usize::from(rows.min(cols) > 2 && random.chance(0.85));
    table.set(
        random.between(inset, rows - 1 - inset),
        random.between(inset, cols - 1 - inset),
        RUNNER,
    );
    table.into()
}
