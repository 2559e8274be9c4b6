//! Mistakes in any search.

use crate::Text;
use crate::built_in::Off;
use crate::format::Input;
use crate::kit::Flood;
use crate::mistake::{Guess, Mistake};

/// Every language gets through the first number of queue entries in time, and none through the
/// second. A model is unsure in between: a narrower gap names more solutions, and is refuted by
/// more machines.
pub(crate) const QUICK_ENTRIES: f64 = 5e4;
pub(crate) const HOPELESS_ENTRIES: f64 = 2e10;

/// `depth` bounds how deep a recursive solution goes.
pub(crate) fn recursion_depth(depth: fn(&Input) -> usize) -> Mistake {
    let hint = Text(
        "The stack overflows. How many calls are open at once on the longest walk, and how many does your language allow?",
        "스택이 넘칩니다. 가장 긴 경로에서 호출이 몇 겹까지 쌓이는지, 사용하는 언어는 몇 겹까지 허용하는지 확인해 보세요.",
    );
    Mistake::new("recursion-depth", "재귀 깊이 초과", hint)
        .size_bound()
        .like(move |input| Guess::Right.or_overflow(depth(input)))
}

pub(crate) fn first_source_only() -> Mistake {
    let hint = Text(
        "There can be several places where the spreading starts. Do they all start at the same moment?",
        "퍼지기 시작하는 칸은 여러 개일 수 있습니다. 모두 같은 순간에 출발하고 있나요?",
    );
    Mistake::new("first-source-only", "시작점을 하나만 사용", hint)
}

pub(crate) fn dfs_first_path() -> Mistake {
    let hint = Text(
        "Your route is a real one, but there is a shorter. Must the first route that your search finds be the best?",
        "찾은 길은 실제로 있지만 더 짧은 길이 있습니다. 지금의 탐색이 처음 찾은 길은 항상 가장 짧은가요?",
    );
    Mistake::new("dfs-first-path", "DFS로 처음 찾은 길 사용", hint)
}

pub(crate) fn mark_on_pop() -> Mistake {
    let hint = Text(
        "Open space is slow and corridors are not. How many times can one cell be in your queue?",
        "좁은 통로는 괜찮은데 트인 공간에서 느립니다. 같은 칸이 큐에 몇 번까지 들어갈 수 있나요?",
    );
    Mistake::new("mark-on-pop", "큐에서 꺼낼 때 방문 표시", hint)
}

/// Whether a search from `start` to `goal` that marks cells late ends in time.
pub(crate) fn marking_late(mut flood: Flood, start: usize, goal: usize) -> Guess {
    let taken = flood.spread(&[start]);
    let (copies, end) = (flood.copies(&taken), flood.distance[goal].unwrap_or(u32::MAX));
    let before_goal = taken.iter().filter(|&&cell| flood.distance[cell] < Some(end));
    let at_least: f64 = before_goal.map(|&cell| copies[cell]).sum();
    Guess::by_work(copies.iter().sum::<f64>() <= QUICK_ENTRIES, at_least >= HOPELESS_ENTRIES)
}

pub(crate) fn steps_not_cells() -> Mistake {
    let hint = Text(
        "Count the route by hand. Does the task ask for moves or for cells?",
        "길을 손으로 세어 보세요. 문제가 묻는 것은 움직인 횟수인가요, 지나는 칸의 수인가요?",
    );
    Mistake::new("steps-not-cells", "칸 수 대신 이동 횟수", hint).slips([Off(-1)])
}

pub(crate) fn days_off_by_one() -> Mistake {
    let hint = Text(
        "Count the rounds by hand. Does the start count as one, or the last round, in which nothing changes?",
        "몇 번 진행되는지 손으로 세어 보세요. 처음 상태나 아무것도 바뀌지 않는 마지막 차례까지 세고 있지 않나요?",
    );
    Mistake::new("days-off-by-one", "걸린 시간이 1 어긋남", hint)
}

pub(crate) fn unreachable_ignored() -> Mistake {
    let hint = Text(
        "The search does not get everywhere. What does the task want where it never arrives?",
        "탐색이 닿지 못하는 곳이 있습니다. 그럴 때 문제는 어떤 답을 원하나요?",
    );
    Mistake::new("unreachable-ignored", "닿지 못하는 경우 누락", hint)
}

pub(crate) fn state_not_reset() -> Mistake {
    let hint = Text(
        "The first case is right, and a later one is not. What do your marks, maps and counters hold when it begins?",
        "첫 케이스는 맞는데 그 뒤에서 틀립니다. 다음 케이스를 시작할 때 방문 표시, 지도, 개수에는 무엇이 남아 있나요?",
    );
    Mistake::new("state-not-reset", "초기화 누락", hint)
}

pub(crate) fn start_is_goal_missed() -> Mistake {
    let hint = Text(
        "Here the start is already the goal. Does your solution notice that before it moves?",
        "이 입력은 출발하는 곳이 곧 도착하는 곳입니다. 움직이기 전에 그것을 확인하나요?",
    );
    Mistake::new("start-is-goal-missed", "출발이 곧 도착인 경우 누락", hint)
}

pub(crate) fn start_revisited() -> Mistake {
    let hint = Text(
        "Follow the search for two moves. What keeps it from stepping back onto its start?",
        "탐색을 두 걸음만 따라가 보세요. 출발한 칸으로 되돌아오는 것을 무엇이 막고 있나요?",
    );
    Mistake::new("start-revisited", "시작 칸 재방문", hint)
}

pub(crate) fn updated_in_place() -> Mistake {
    let hint = Text(
        "Everything in a round happens at the same moment. Does one cell see what you have just done to another?",
        "한 차례의 변화는 모두 동시에 일어납니다. 방금 바꾼 칸의 새 값을 다른 칸이 보고 있지 않나요?",
    );
    Mistake::new("updated-in-place", "동시에 갱신하지 않음", hint)
}

pub(crate) fn bound_off_by_one(hint: Text) -> Mistake {
    Mistake::new("bound-off-by-one", "경곗값 처리 오류", hint)
}

pub(crate) fn map_not_restored(hint: Text) -> Mistake {
    Mistake::new("map-not-restored", "지도를 되돌리지 않음", hint)
}
