//! The fewest seconds when doubling is free. The engine's graphs have no costs, so the attempt answers.

use super::number_line::{self, Seeker};
use super::prelude::*;
use crate::story::Telling;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "free-jumps",
    id: "boj-13549",
    korean_title: "숨바꼭질 3",
    seconds: 2,
    megabytes: 512,
    statement: &Statement {
        title: Text("How fast, if jumps take no time?", "순간이동에 시간이 들지 않는다면?"),
        task: Text(
            "A seeker on a number line needs one second to step from X to X-1 or X+1, and no time \
             at all to jump to 2X. Find the least time from N to K.",
            "수직선 위의 술래는 X에서 X-1이나 X+1로 걷는 데 1초가 걸리고, 2X로 순간이동하는 데는 \
             시간이 걸리지 않습니다. N에서 K까지 가는 가장 빠른 시간을 구하세요.",
        ),
        input: Text(
            "N and K on one line, the start first (0 to 100,000 each). They may be equal, and K \
             may be the smaller.",
            "한 줄에 출발 위치 N과 목표 위치 K가 주어집니다(각각 0~100,000). 둘이 같을 수도 있고 \
             K가 더 작을 수도 있습니다.",
        ),
        output: Text("The number of seconds.", "걸리는 시간(초)."),
        idea: Text(
            "Fewer moves no longer mean less time. Put a jump at the front of the queue and a \
             step at its back, and fix a position's time only when it leaves the queue.",
            "이동 횟수가 적다고 시간이 짧은 것은 아닙니다. 순간이동은 덱의 앞에, 걷기는 덱의 뒤에 \
             넣고, 덱에서 꺼낼 때 그 위치의 시간을 확정합니다.",
        ),
        lesson: Text(
            "With unequal costs, the first arrival is not final",
            "비용이 다르면 처음 닿은 길이 최선이 아닐 수 있다",
        ),
        level: 3,
    },
    format: number_line::format,
    answer: None,
    attempt: |input, way, story| way.slip().unwrap_or(FREE).time(input, story),
    mistakes,
    example: |_| unfold("3 22"),
    edges: &[
        "5 5", "1 2", "2 4", "4 6", "4 7", "7 4", "3 24", "1 17", "2 7", "5 17", "0 0", "0 1",
        "1 0", "0 9",
    ],
    largest: number_line::largest,
    options: Options { random: number_line::random, ..Options::USUAL },
};

const FREE: Seeker = Seeker { jump_seconds: 0, order: Order::Deque, ..Seeker::PLAIN };

/// The two orders of the moves that have the step forwards last. With them, fixing a time on
/// arrival happens to do no harm.
const HARMLESS_LISTINGS: [usize; 2] = [2, 3];

/// Doubling never leaves 0, and a search gets there after as many seconds as it starts from.
fn doubling_for_ever(input: &Input) -> Guess {
    let ([start, goal], control) = (input.values(), Control::new());
    let found = FREE.seek(input, &mut Story::new(Telling::Silent, &control)).ok().flatten();
    let time = found.map_or(0, |(time, _)| time as usize);
    Guess::by_work(start > time, start == 0 && goal > 0)
}

fn mistakes() -> Vec<Mistake> {
    let costs_one = Text(
        "Count the seconds of the best route by hand. How long does a jump take in this problem?",
        "가장 빠른 길의 시간을 손으로 세어 보세요. 이 문제에서 순간이동에는 몇 초가 걸리나요?",
    );
    let first_arrival = Text(
        "Your search misses a move of the best route. Does a slower way reach that position first, and can its time still be lowered afterwards?",
        "가장 빠른 길의 이동 하나를 놓치고 있습니다. 그 위치에 더 느린 경로가 먼저 닿지 않나요? 그 뒤에도 그 위치의 시간을 줄일 수 있나요?",
    );
    let zero_loop = Text(
        "Follow your doubling from position 0. When does it end?",
        "위치 0에서 순간이동을 되풀이하는 부분을 따라가 보세요. 그 반복은 언제 끝나나요?",
    );
    let early = pairs(
        [Order::Queue, Order::EagerDeque],
        (0..6).filter(|listing| !HARMLESS_LISTINGS.contains(listing)),
    );
    vec![
        Mistake::new("jump-costs-one", "순간이동에 1초를 더함", costs_one).slips([Seeker::PLAIN]),
        Mistake::new("first-arrival-final", "처음 닿은 시간으로 확정", first_arrival)
            .slips(early.into_iter().map(|(order, listing)| Seeker { order, listing, ..FREE })),
        Mistake::new("zero-jump-loop", "0에서 순간이동을 무한 반복", zero_loop)
            .like(doubling_for_ever),
        number_line::no_overshoot(FREE),
        number_line::same_start_missed(),
    ]
}
