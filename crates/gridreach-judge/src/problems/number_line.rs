//! What the three problems of a seeker on a number line share.

use super::prelude::*;
use gridreach::{Graph, Reach};

pub(super) const LAST: usize = 100_000;

const LEGEND: [(Ink, Text); 4] = [
    (Ink::Source, Text("start", "출발")),
    (Ink::Frontier, Text("just reached", "방금 닿은 위치")),
    (Ink::Reached, Text("reached, with its time", "닿은 위치와 걸린 시간")),
    (Ink::Answer, Text("fastest route", "가장 빠른 길")),
];

/// How a seeker moves.
#[derive(Clone, Copy)]
pub(super) struct Seeker {
    pub jump_seconds: u32,
    pub order: Order,
    /// Which of the orders of back, on and jump is used.
    pub listing: usize,
    pub may_enter: fn(usize, &Input) -> bool,
}

impl Seeker {
    pub const PLAIN: Self =
        Self { jump_seconds: 1, order: Order::Queue, listing: 0, may_enter: |_, _| true };

    /// Tells the search until it meets the goal, and returns the time and the route.
    pub fn seek(self, input: &Input, story: &mut Story) -> Result<Option<(u32, Vec<usize>)>> {
        let [start, goal] = input.values();
        // A jump from beyond both ends never helps, whatever the order of the search.
        let count = (2 * start.max(goal) + 2).min(LAST.max(start.max(goal) + 1) + 1);
        story.scene([Stage::Line { first: 0, count }], &LEGEND)?;
        tell!(
            story,
            "The seeker is at {start}, and wants to get to {goal}.",
            "{start}에서 출발해 {goal}까지 가야 합니다."
        );
        story.mark(start, Ink::Source, 0);
        story.pin(&[start], Pin::Source);
        story.pin(&[goal], Pin::Goal);

        let mut search =
            Search::new((0..count).map(|at| (self.may_enter)(at, input)).collect(), self.order);
        let listed = permuted(vec![0, 1, 2], self.listing);
        let mut taken = search.run(&[start], &mut |at, _, moves| {
            let all = [(at.wrapping_sub(1), 1), (at + 1, 1), (2 * at, self.jump_seconds)];
            moves.extend(listed.iter().map(|&index| all[index]).filter(|&(to, _)| to < count));
        });
        let time = search.distance[goal];
        taken.retain(|&at| time.is_none() || search.distance[at] <= time);
        story.waves(
            &search,
            &taken,
            0,
            Text("Second {at}. Newly reached: {new}.", "{at}초. 새로 닿은 위치: {new}개."),
        );
        Ok(time.map(|time| (time, search.route(goal))))
    }

    /// The whole attempt, for a problem that asks only for the time.
    pub fn time(self, input: &Input, story: &mut Story) -> Result<Guess> {
        let Some((time, route)) = self.seek(input, story)? else {
            tell!(
                story,
                "The search ends without the goal.",
                "목표에 닿지 못하고 탐색이 끝납니다."
            );
            return Ok(Guess::Fails);
        };
        let guess = story.end(Text("The seeker is at the goal.", "목표에 닿았습니다."), time);
        story.paint(route, Ink::Answer);
        Ok(guess)
    }
}

pub(super) fn format() -> Format {
    let position = |name| Field::value(name, 0..=LAST).drawn(20, 300).solved_up_to(10 * LAST);
    Format::new().line([position("N (start)"), position("K (goal)")])
}

pub(super) fn largest(format: &Format) -> Vec<String> {
    let ends = [[0, LAST], [1, LAST - 1], [LAST / 2 + 1, LAST], [LAST, 0], [LAST - 1, 1]];
    format.each(ends.map(|ends| Input::sized(0, 0).with_values(ends)))
}

/// Mostly with the goal ahead, since the way back is only a subtraction.
pub(super) fn random(format: &Format, random: &mut Random, size: Size) -> Input {
    let mut input = format.draw(random, size);
    if random.chance(0.7) {
        let goal = random.between(0, input.values[0].max(input.values[1]));
        input.values = vec![random.between(0, goal), goal];
    }
    input
}

/// A fastest route on which every move takes a second, by [`Reach`].
pub(super) fn fastest_route(input: &Input, control: &Control) -> Result<Vec<u32>> {
    let [start, goal] = input.values().map(|position| position as u32);
    if start == goal {
        return Ok(vec![start]);
    }
    // To jump two past the goal and step back is slower than to step back first.
    let last = start.max(goal + 1);
    let moves = (0..=last).flat_map(|at| [at.wrapping_sub(1), at + 1, 2 * at].map(|to| [at, to]));
    let graph = Graph::new(moves.filter(|&[_, to]| to <= last).flatten().collect::<Vec<_>>())?;
    Ok(Reach::new(&graph, control)?.path(start, goal, control)?.unwrap_or_default())
}

pub(super) fn seconds(input: &Input) -> usize {
    fastest_route(input, &Control::new().with_threads(1)).map_or(0, |route| route.len() - 1)
}

pub(super) fn same_start_missed() -> Mistake {
    let hint = Text(
        "Here N and K are equal. Does your solution notice that before it moves?",
        "이 입력은 N과 K가 같습니다. 움직이기 전에 그것을 확인하나요?",
    );
    Mistake::new("same-start-missed", "N과 K가 같은 경우 누락", hint)
        .like(|input| Guess::Fails.when(input.values[0] == input.values[1]))
}

pub(super) fn no_overshoot(right: Seeker) -> Mistake {
    let hint = Text(
        "Look at the fastest route of this input. How far does it go, and how far may your search go?",
        "이 입력의 가장 빠른 길을 보세요. 그 길은 어디까지 가고, 풀이의 탐색은 어디까지 갈 수 있나요?",
    );
    Mistake::new("no-overshoot", "목표를 지나쳐 가지 않음", hint).slips([Seeker {
        may_enter: |at, input| at <= input.values[0].max(input.values[1]),
        ..right
    }])
}
