//! The fewest jumps of a knight. The engine's grids have no such move, so the attempt answers.

use super::prelude::*;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "knight",
    id: "boj-7562",
    korean_title: "나이트의 이동",
    seconds: 1,
    megabytes: 256,
    statement: &Statement {
        title: Text("How many jumps does the knight need?", "나이트는 몇 번 만에 갈 수 있을까?"),
        task: Text(
            "A knight jumps two cells along one axis and one along the other, and stays on its \
             square board. Find the fewest jumps from one cell to another.",
            "나이트는 한 방향으로 두 칸, 그와 수직인 방향으로 한 칸 떨어진 곳으로 뛰며 체스판 \
             밖으로는 나가지 않습니다. 주어진 칸에서 목표 칸까지 최소 몇 번 뛰어야 하는지 \
             구하세요.",
        ),
        input: Text(
            "The number of cases. Each is three lines: the side l of the board (4 to 300), the \
             start, and the goal. A cell is two coordinates from 0 to l-1. The start may be the \
             goal.",
            "첫 줄은 테스트 케이스의 수입니다. 케이스마다 세 줄에 체스판 한 변의 길이 l(4~300), \
             출발 칸, 목표 칸이 주어집니다. 칸은 0부터 l-1까지의 두 좌표로 나타내며, 출발 칸과 \
             목표 칸이 같을 수도 있습니다.",
        ),
        output: Text(
            "For each case, a line with the number of jumps.",
            "케이스마다 한 줄에 뛰는 횟수.",
        ),
        idea: Text(
            "A neighbour is whatever one move reaches. With the eight jumps as its directions, \
             the search is that of a maze.",
            "한 번에 갈 수 있는 칸이 곧 이웃입니다. 여덟 가지 뛰는 방법을 방향으로 삼으면 미로와 \
             똑같은 탐색입니다.",
        ),
        lesson: Text("Neighbours need not touch", "이웃이 꼭 맞닿은 칸일 필요는 없다"),
        level: 2,
    },
    format: || {
        let cell = || {
            [Field::coordinate("the row", Axis::Row), Field::coordinate("the column", Axis::Col)]
        };
        let side = Field::side("l (side)", 4..=SIDE).drawn(6, 14).solved_up_to(2000);
        Format::new()
            .cases(Cases::Counted("the number of cases", 1..=100_000))
            .line([side])
            .line(cell())
            .line(cell())
    },
    answer: None,
    attempt,
    mistakes,
    example: |_| unfold("2/8/1 1/6 7/5/2 2/2 2"),
    edges: &[
        "1/4/1 1/2 3",
        "1/4/0 0/0 0",
        "1/4/0 0/1 1",
        "1/4/3 3/2 2",
        "1/4/0 0/0 3",
        "2/4/0 0/3 3/4/0 0/3 3",
        "2/9/0 0/8 8/4/1 0/2 2",
        "8/5/2 2/0 1/5/2 2/0 3/5/2 2/1 0/5/2 2/1 4/5/2 2/3 0/5/2 2/3 4/5/2 2/4 1/5/2 2/4 3",
    ],
    largest: |format| {
        let across = |side| Input::sized(side, side).with_values([0, 0, side - 1, side - 1]);
        vec![
            format.write(&[across(SIDE)]),
            format.write(&[across(SIDE), across(4), across(SIDE - 1)]),
        ]
    },
    options: Options::USUAL,
};

const SIDE: usize = 300;
const JUMPS: Walk =
    Walk::by(&[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]);

const LEGEND: [(Ink, Text); 4] = [
    (Ink::Source, Text("start", "출발")),
    (Ink::Frontier, Text("just reached", "방금 닿은 칸")),
    (Ink::Reached, Text("reached", "닿은 칸")),
    (Ink::Answer, Text("shortest route", "가장 짧은 길")),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bound {
    AllowsSide,
    ForbidsZero,
}

/// The board, with 1 where the knight may land, the start and the goal.
fn board(input: &Input, bound: Option<Bound>) -> (Table, usize, usize) {
    let (side, [row, col, goal_row, goal_col]) =
        (input.rows + usize::from(bound == Some(Bound::AllowsSide)), input.values());
    let table = Table::from_fn(side, side, |row, col| {
        i32::from(row.min(col) > 0 || bound != Some(Bound::ForbidsZero))
    });
    (table, row * side + col, goal_row * side + goal_col)
}

fn attempt(input: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let (table, start, goal) = board(input, way.slip());
    story.scene(
        [Stage::Grid { rows: table.rows, cols: table.cols, first: 0, upwards: false }],
        &LEGEND,
    )?;
    tell!(story, "The knight has not jumped yet.", "나이트는 아직 뛰지 않았습니다.");
    story.mark(start, Ink::Source, 0);
    story.pin(&[start], Pin::Source);
    story.pin(&[goal], Pin::Goal);

    story.control.check()?;
    let mut flood = Flood::new(&table, |cell| cell == 1, way.slip().unwrap_or(JUMPS));
    let mut taken = flood.spread(&[start]);
    taken.retain(|&cell| {
        flood.distance[goal].is_none() || flood.distance[cell] <= flood.distance[goal]
    });
    story.waves(
        &flood,
        &taken,
        0,
        Text("Jump {at}. Newly reached: {new}.", "{at}번 뛰어서 새로 닿는 칸: {new}개."),
    );
    let Some(jumps) = flood.distance[goal] else {
        tell!(story, "The search ends without the goal.", "목표 칸에 닿지 못하고 탐색이 끝납니다.");
        return Ok(Guess::Fails);
    };
    let guess =
        story.end(Text("The knight is on the goal.", "나이트가 목표 칸에 있습니다."), jumps);
    story.route(&flood.route(goal), 0);
    Ok(guess.or_crash(way.has(Bound::AllowsSide) && jumps > 0))
}

fn mistakes() -> Vec<Mistake> {
    let bounds = Text(
        "Which are the lowest and the highest coordinate that your knight may land on? Which does the board have?",
        "풀이에서 나이트가 설 수 있는 가장 작은 좌표와 가장 큰 좌표는 얼마인가요? 체스판의 좌표는 어디부터 어디까지인가요?",
    );
    vec![
        common::start_is_goal_missed().like_each(["2\n", "", "None\n", "-1\n"], |input, printed| {
            Guess::Prints(printed.into()).when(input.values[..2] == input.values[2..])
        }),
        // What is left in a queue depends on the order of the jumps, so only the first line is foreseen.
        common::state_not_reset().like_all(|cases, right| {
            let (count, first) = (cases.len(), right.lines().next().unwrap_or_default().to_owned());
            let later_wrong = Guess::such_that(move |output| {
                output.lines().count() == count && output.lines().next().map(str::trim) == Some(&first)
            });
            Guess::one_of([Guess::Right, later_wrong]).or_crash(true).when(count > 1)
        }),
        common::missing_direction().slips(JUMPS.without_one()),
        common::bound_off_by_one(bounds).slips([Bound::AllowsSide, Bound::ForbidsZero]),
        common::mark_on_pop()
            .hinted(Text(
                "Near goals are quick and far ones are not. How many times can one cell be in your queue?",
                "가까운 목표는 괜찮은데 먼 목표에서 느립니다. 같은 칸이 큐에 몇 번까지 들어갈 수 있나요?",
            ))
            .size_bound()
            .like(|input| {
                let (table, start, goal) = board(input, None);
                common::marking_late(Flood::new(&table, |_| true, JUMPS), start, goal)
            }),
    ]
}
