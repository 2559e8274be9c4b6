//! A fastest route from one number to another, by [`gridreach::Reach`]. Any such route is right.

use super::number_line::{self, Seeker, seconds};
use super::prelude::*;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "seek-route",
    id: "boj-13913",
    korean_title: "숨바꼭질 4",
    seconds: 2,
    megabytes: 512,
    statement: &Statement {
        title: Text("By which route does the seeker get there?", "술래는 어느 길로 가야 할까?"),
        task: Text(
            "A seeker on a number line needs one second to go from X to X-1, to X+1 or to 2X. \
             Find the least time from N to K, and a route that takes that time.",
            "수직선 위의 술래는 1초에 X에서 X-1이나 X+1로 걷거나 2X로 순간이동할 수 있습니다. \
             N에서 K까지 가는 가장 빠른 시간과 그때의 경로를 구하세요.",
        ),
        input: Text(
            "N and K on one line, the start first (0 to 100,000 each). They may be equal, and K \
             may be the smaller.",
            "한 줄에 출발 위치 N과 목표 위치 K가 주어집니다(각각 0~100,000). 둘이 같을 수도 있고 \
             K가 더 작을 수도 있습니다.",
        ),
        output: Text(
            "The number of seconds, then a line with the positions from N to K, both included. \
             Any fastest route is right.",
            "첫 줄에 걸리는 시간, 둘째 줄에 N부터 K까지 지나는 위치를 차례로. 가장 빠른 길이 \
             여럿이면 어느 것이든 됩니다.",
        ),
        idea: Text(
            "For each position, note only where the search came from. Follow these notes back \
             from K, and turn the result round.",
            "위치마다 어디에서 왔는지만 적어 둡니다. K에서부터 그 기록을 거꾸로 따라간 뒤 순서를 \
             뒤집으면 경로가 됩니다.",
        ),
        lesson: Text(
            "A route is traced back through predecessors",
            "직전 위치를 기록해 경로를 복원한다",
        ),
        level: 3,
    },
    format: number_line::format,
    answer: Some(|input, control| {
        let route = number_line::fastest_route(input, control)?;
        Ok(format!("{}\n{}\n", route.len() - 1, joined(route, " ")))
    }),
    attempt,
    mistakes,
    example: |_| unfold("3 23"),
    edges: &["1 2", "5 5", "0 0", "0 1", "1 0", "4 7", "7 4", "3 10", "0 15", "40 0"],
    largest: number_line::largest,
    options: Options {
        random: number_line::random,
        accepts: Some(|input, output, expected| {
            let time = expected.split_ascii_whitespace().count() - 2;
            numbers(output).is_some_and(|numbers| is_fastest(input.values(), time, &numbers))
        }),
        ..Options::USUAL
    },
};

/// Every language copies routes of the first length in time, and none those of the second.
const QUICK_SECONDS: usize = 100;
const HOPELESS_SECONDS: usize = 90_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    Reversed,
    ZeroIsUnset,
}

/// Whether `numbers` are `time`, and then a route that takes it.
fn is_fastest([start, goal]: [usize; 2], time: usize, numbers: &[usize]) -> bool {
    let is_move =
        |&[from, to]: &[usize; 2]| from.abs_diff(to) == 1 || from.checked_mul(2) == Some(to);
    numbers.len() == time + 2
        && [numbers[0], numbers[1], numbers[time + 1]] == [time, start, goal]
        && numbers[1..].array_windows().all(is_move)
}

fn attempt(input: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let (ends @ [start, goal], slip) = (input.values(), way.slip());
    let (time, mut route) = Seeker::PLAIN.seek(input, story)?.unwrap_or_default();
    match slip {
        Some(Slip::Reversed) => route.reverse(),
        Some(Slip::ZeroIsUnset) => route.retain(|&at| at > 0),
        None => {}
    }
    let reason = Text(
        "Each position knows the one before it, so the route can be traced.",
        "위치마다 직전 위치를 알고 있으므로 경로를 되짚을 수 있습니다.",
    );
    let guess = story.end(reason, format!("{time}\n{}", joined(&route, " ")));
    story.route(&route, 0);
    // The route may be another of the fastest, so an output is judged by what would mend it.
    let mended = move |mend: fn(&mut Vec<usize>)| {
        Guess::such_that(move |output| {
            numbers(output).filter(|numbers| !numbers.is_empty()).is_some_and(|mut numbers| {
                mend(&mut numbers);
                is_fastest(ends, time as usize, &numbers)
            })
        })
    };
    Ok(match slip {
        Some(Slip::Reversed) => mended(|numbers| numbers[1..].reverse()).when(start != goal),
        Some(Slip::ZeroIsUnset) if goal == 0 => Guess::Unknown,
        Some(Slip::ZeroIsUnset) => mended(|numbers| numbers.insert(1, 0)).when(start == 0),
        None => guess,
    })
}

fn mistakes() -> Vec<Mistake> {
    let reversed = Text(
        "The positions are right. At which end does the task want the route to begin?",
        "위치는 모두 맞습니다. 문제는 경로를 어느 쪽 끝부터 출력하라고 하나요?",
    );
    let zero = Text(
        "The route has lost its 0. Which value means \"no position before this one\" in your table?",
        "경로에서 0이 빠졌습니다. 배열에서 \"직전 위치 없음\"을 어떤 값으로 나타내고 있나요?",
    );
    let copied = Text(
        "Only very long routes are slow. How much do you copy for each move, and how little would be enough to find the way back?",
        "경로가 아주 길 때만 느립니다. 한 번 움직일 때마다 얼마나 복사하고 있나요? 되돌아갈 길을 찾으려면 무엇만 기억하면 될까요?",
    );
    vec![
        Mistake::new("route-reversed", "경로를 거꾸로 출력", reversed).slips([Slip::Reversed]),
        Mistake::new("zero-as-unset", "0을 빈 값으로 사용", zero).slips([Slip::ZeroIsUnset]),
        Mistake::new("route-copied", "경로를 매번 복사", copied).size_bound().like(|input| {
            let time = seconds(input);
            Guess::by_work(time <= QUICK_SECONDS, time >= HOPELESS_SECONDS)
        }),
        number_line::same_start_missed(),
        common::recursion_depth(seconds),
    ]
}
