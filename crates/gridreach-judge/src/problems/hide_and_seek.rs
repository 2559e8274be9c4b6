//! The fewest seconds from one number to another, by [`gridreach::Reach`].

use super::number_line::{self, LAST, Seeker, seconds};
use super::prelude::*;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "hide-and-seek",
    id: "boj-1697",
    korean_title: "숨바꼭질",
    seconds: 2,
    megabytes: 128,
    statement: &Statement {
        title: Text("How fast can the seeker get there?", "술래는 몇 초 만에 갈 수 있을까?"),
        task: Text(
            "A seeker on a number line needs one second to go from X to X-1, to X+1 or to 2X. \
             Find the least time from N to K.",
            "수직선 위의 술래는 1초에 X에서 X-1이나 X+1로 걷거나 2X로 순간이동할 수 있습니다. \
             N에서 K까지 가는 가장 빠른 시간을 구하세요.",
        ),
        input: Text(
            "N and K on one line, the start first (0 to 100,000 each). They may be equal, and K \
             may be the smaller.",
            "한 줄에 출발 위치 N과 목표 위치 K가 주어집니다(각각 0~100,000). 둘이 같을 수도 있고 \
             K가 더 작을 수도 있습니다.",
        ),
        output: Text("The number of seconds.", "걸리는 시간(초)."),
        idea: Text(
            "Each position is a vertex, and each of the three moves is an edge. A breadth-first \
             search needs no drawing of that graph, only its rule.",
            "위치 하나하나가 정점이고 세 가지 이동이 간선입니다. 그래프를 미리 만들지 않아도 이동 \
             규칙만 있으면 BFS를 할 수 있습니다.",
        ),
        lesson: Text(
            "A graph can be a rule, and never be stored",
            "규칙만으로 정의된 그래프를 탐색한다",
        ),
        level: 2,
    },
    format: number_line::format,
    answer: Some(|input, control| Ok(line(number_line::fastest_route(input, control)?.len() - 1))),
    attempt: |input, way, story| way.slip().unwrap_or(Seeker::PLAIN).time(input, story),
    mistakes,
    example: |_| unfold("3 23"),
    edges: &[
        "0 0",
        "5 5",
        "0 1",
        "1 0",
        "4 7",
        "7 4",
        "3 10",
        "0 15",
        "40 0",
        "45 2",
        "100000 100000",
        "99999 100000",
        "50000 100000",
        "50000 99999",
        "100000 99998",
    ],
    largest: number_line::largest,
    options: Options { random: number_line::random, ..Options::USUAL },
};

/// Without marks, the queue at least doubles every second. Every language finds an answer of the
/// first size in time, and none one of the second.
const QUICK_SECONDS: usize = 9;
const HOPELESS_SECONDS: usize = 35;

/// The table ends before the last position. The search either stays out of it, or runs into it.
fn without_last_position(input: &Input, is_checked: bool) -> Guess {
    let ([start, goal], time) = (input.values(), seconds(input));
    if start == LAST {
        return Guess::one_of([Guess::Right, Guess::Fails]);
    }
    if goal == LAST {
        return Guess::Fails;
    }
    // In so few seconds the search cannot come near the end.
    if (start as u64 + 1) << (time + 1).min(20) < LAST as u64 {
        return Guess::Right;
    }
    match is_checked {
        true => Guess::one_of([Guess::Right, Guess::number(time + 1)]).when(goal == LAST - 1),
        false => Guess::Right.or_crash(true),
    }
}

fn mistakes() -> Vec<Mistake> {
    let zero = Text(
        "Which is the lowest position that your search may enter? Which is the lowest that the task allows?",
        "풀이의 탐색이 갈 수 있는 가장 작은 위치는 얼마인가요? 문제에서 가장 작은 위치는 얼마인가요?",
    );
    let last = Text(
        "Positions go up to 100,000, and that one is included. How many entries has your table?",
        "위치는 100,000까지이고 100,000도 포함됩니다. 배열의 칸은 몇 개인가요?",
    );
    let no_marks = Text(
        "Short routes are quick, and long ones never end. How many times can one position be in your queue?",
        "짧은 길은 금방 찾는데 긴 길에서는 끝나지 않습니다. 같은 위치가 큐에 몇 번까지 들어갈 수 있나요?",
    );
    vec![
        number_line::same_start_missed(),
        number_line::no_overshoot(Seeker::PLAIN),
        Mistake::new("zero-excluded", "위치 0을 제외", zero)
            .slips([Seeker { may_enter: |at, _| at > 0, ..Seeker::PLAIN }]),
        Mistake::new("last-position-missing", "위치 100,000 누락", last)
            .size_bound()
            .like_each([true, false], without_last_position),
        Mistake::new("no-visited-check", "방문 확인 누락", no_marks).size_bound().like(|input| {
            let time = seconds(input);
            Guess::by_work(time <= QUICK_SECONDS, time >= HOPELESS_SECONDS)
        }),
    ]
}
