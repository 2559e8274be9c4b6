//! The computers from which the most others can be reached, by [`Reach`].

use super::prelude::*;
use gridreach::Reach;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "widest-reach",
    id: "boj-1325",
    korean_title: "효율적인 해킹",
    seconds: 5,
    megabytes: 256,
    statement: &Statement {
        title: Text("Which computer opens the most?", "어느 컴퓨터를 해킹해야 가장 많이 뚫릴까?"),
        task: Text(
            "If computer A trusts computer B, then whoever breaks into B gets into A as well, and \
             from there into all that trust A. Find every computer from which one break-in opens \
             the greatest number.",
            "컴퓨터 A가 B를 신뢰하면 B를 해킹했을 때 A도 해킹되고, A를 신뢰하는 컴퓨터도 잇따라 \
             해킹됩니다. 한 대만 해킹해서 가장 많은 컴퓨터를 뚫을 수 있는 컴퓨터를 모두 구하세요.",
        ),
        input: Text(
            "N computers (1 to 10,000) and M lines (1 to 100,000). Each line is A B, both from 1 \
             to N: A trusts B. There may be cycles, repeated lines, and lines with A = B.",
            "첫 줄은 컴퓨터의 수 N(1~10,000)과 신뢰 관계의 수 M(1~100,000)입니다. 이어지는 M줄의 \
             A B는 A가 B를 신뢰한다는 뜻입니다(1~N). 사이클이 있을 수 있고, 같은 줄이 다시 \
             나오거나 A와 B가 같을 수도 있습니다.",
        ),
        output: Text(
            "The numbers of those computers on one line, in ascending order.",
            "그런 컴퓨터의 번호를 한 줄에 오름차순으로.",
        ),
        idea: Text(
            "Draw each edge in the direction in which a break-in spreads, from B to A. Then \
             search from every computer with fresh marks, and count what it reaches.",
            "간선을 해킹이 번지는 방향, 곧 B에서 A로 놓습니다. 그런 다음 컴퓨터마다 방문 표시를 \
             새로 만들어 탐색하고, 닿는 컴퓨터를 셉니다.",
        ),
        lesson: Text("Turn the edges to fit the question", "묻는 것에 맞게 간선의 방향을 뒤집는다"),
        level: 3,
    },
    format: || {
        Format::new()
            .line([
                Field::vertices("N (computers)", 1..=COMPUTERS).drawn(7, 25).solved_up_to(50_000),
                Field::count("M (lines)", 1..=LINES),
            ])
            .edges(Rule::Any)
    },
    answer: Some(|input, control| Ok(line(numbers_of(&widest(&opened(input, control)?))))),
    attempt,
    mistakes,
    example: |_| unfold("7 8/3 1/4 1/5 3/5 4/2 6/6 2/7 6/5 7"),
    edges: &[
        "1 1/1 1",
        "2 1/1 2",
        "2 1/2 1",
        "2 2/1 2/2 1",
        "3 1/2 2",
        "4 2/1 2/3 4",
        "4 3/1 2/2 1/3 4",
        "4 3/2 1/2 1/4 3",
        "8 7/2 1/3 1/4 2/4 3/6 5/7 6/8 7",
    ],
    largest: |format| {
        let ring =
            (0..LINES).map(|line| [line % COMPUTERS, (line + 1 + line / COMPUTERS) % COMPUTERS]);
        let layers = (0..LINES)
            .map(|line| [line % (COMPUTERS / 2), COMPUTERS / 2 + line * 7 / 11 % (COMPUTERS / 2)]);
        // A search from every computer is allowed, so only the last of these costs it much.
        format.each([
            Input::graph(COMPUTERS, layers),
            Input::graph(COMPUTERS, graphs::path(COMPUTERS / 4)),
            Input::graph(COMPUTERS, graphs::path(COMPUTERS / 4).map(|[a, b]| [b, a])),
            Input::graph(COMPUTERS, ring),
        ])
    },
    options: Options { random, ..Options::USUAL },
};

const COMPUTERS: usize = 10_000;
const LINES: usize = 100_000;

/// With more computers, a search from each is too slow for a model and too long for a replay.
const MAX_SEARCHED: usize = 200;

const LEGEND: [(Ink, Text); 3] = [
    (Ink::Source, Text("broken into", "해킹한 컴퓨터")),
    (Ink::Reached, Text("opened with it", "함께 뚫리는 컴퓨터")),
    (Ink::Answer, Text("opens the most", "가장 많이 뚫는 컴퓨터")),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    Reversed,
    SumsSuccessors,
    StartUnmarked,
    OnlyOne { is_first: bool },
}

/// How many computers each one opens, itself included.
fn opened(input: &Input, control: &Control) -> Result<Vec<u64>> {
    let reached = Reach::new(&input.engine_graph()?.reversed(), control)?.matrix(control)?;
    let mut row = vec![0; input.vertices()];
    let count = |computer| {
        row.fill(0);
        reached.unpack_row(computer, &mut row);
        row[computer] = 1;
        row.iter().map(|&is_opened| u32::from(is_opened)).sum::<u32>().into()
    };
    Ok((0..input.vertices()).map(count).collect())
}

fn widest(counts: &[u64]) -> Vec<usize> {
    let most = counts.iter().max();
    (0..counts.len()).filter(|&computer| Some(&counts[computer]) == most).collect()
}

fn numbers_of(computers: &[usize]) -> String {
    joined(computers.iter().map(|computer| computer + 1), " ")
}

/// One plus the counts of the successors; `None` with a cycle, where solutions differ.
fn summed(network: &Network) -> Option<Vec<u64>> {
    let mut counts = vec![None; network.0.len()];
    while let Some(unknown) = counts.iter().position(Option::is_none) {
        let sum = |computer: usize| {
            network.0[computer].iter().try_fold(1u64, |sum, &next| sum.checked_add(counts[next]?))
        };
        let (computer, count) = (unknown..counts.len())
            .filter(|&one| counts[one].is_none())
            .find_map(|one| Some((one, sum(one)?)))?;
        counts[computer] = Some(count);
    }
    counts.into_iter().collect()
}

fn attempt(input: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let (computers, slip) = (input.vertices(), way.slip());
    let spreading: Vec<_> = input.records().iter().map(|&[a, b]| [b, a]).collect();
    story.graph((computers, 1), &spreading, true, &LEGEND)?;
    tell!(
        story,
        "An arrow shows where a break-in spreads: from B to A.",
        "화살표는 해킹이 번지는 방향, 곧 B에서 A로 향합니다."
    );
    let mut counts = Vec::new();
    if computers > MAX_SEARCHED {
        if !way.is_right() {
            return Ok(Guess::Unknown);
        }
        counts = opened(input, story.control)?;
    }
    let network = Network::new(
        computers,
        &spreading,
        if slip == Some(Slip::Reversed) { Stored::Against } else { Stored::Along },
    );
    let sums = match slip {
        Some(Slip::SumsSuccessors) => match summed(&network) {
            None => return Ok(Guess::Unknown),
            sums => sums,
        },
        _ => None,
    };
    for computer in counts.len()..computers {
        let mut search = network.search(Order::Queue);
        search.marks_sources = slip != Some(Slip::StartUnmarked);
        let taken = network.spread(&mut search, computer);
        let (number, count) =
            (computer + 1, sums.as_ref().map_or(taken.len() as u64, |sums| sums[computer]));
        counts.push(count);
        tell!(
            story,
            "Breaking into {number} opens this many, with itself: {count}.",
            "{number}번을 해킹하면 자신을 포함해 {count}대가 뚫립니다."
        );
        story.clear();
        story.paint(taken, Ink::Reached);
        story.paint([computer], Ink::Source);
        story.name([computer]);
    }
    let mut best = widest(&counts);
    if let Some(Slip::OnlyOne { is_first }) = slip {
        best = vec![best[if is_first { 0 } else { best.len() - 1 }]];
    }
    let guess = story
        .end(Text("These open the most.", "이 컴퓨터들이 가장 많이 뚫습니다."), numbers_of(&best));
    story.clear();
    best.iter().for_each(|&computer| story.mark(computer, Ink::Answer, counts[computer] as usize));
    Ok(guess)
}

fn mistakes() -> Vec<Mistake> {
    let reversed = Text(
        "A trusts B. If one of the two is broken into, which one falls with it?",
        "A가 B를 신뢰합니다. 둘 중 어느 쪽을 해킹해야 다른 쪽도 함께 뚫리나요?",
    );
    let shared = Text(
        "Two ways lead to one computer here. How often is it in your count?",
        "이 입력에는 두 갈래 길로 닿는 컴퓨터가 있습니다. 그 컴퓨터를 몇 번 세고 있나요?",
    );
    let recounted = Text(
        "Follow your search round a cycle. What happens when it comes back to its start?",
        "사이클을 따라 탐색을 한 바퀴 돌려 보세요. 시작한 컴퓨터로 돌아오면 어떻게 되나요?",
    );
    let only_one = Text(
        "Several computers open equally many here. How many of them does the task want?",
        "이 입력에서는 가장 많이 뚫는 컴퓨터가 여러 대입니다. 문제는 그중 몇 대를 출력하라고 하나요?",
    );
    vec![
        common::edges_reversed(reversed).slips([Slip::Reversed]),
        Mistake::new("shared-reach-summed", "겹치는 컴퓨터를 중복해서 셈", shared)
            .slips([Slip::SumsSuccessors]),
        Mistake::new("start-recounted", "시작 정점을 다시 셈", recounted)
            .slips([Slip::StartUnmarked]),
        Mistake::new("first-best-only", "답을 하나만 출력", only_one)
            .slips([true, false].map(|is_first| Slip::OnlyOne { is_first })),
        common::recursion_depth(common::largest_piece),
    ]
}

/// Often with a few edges doubled backwards, since cycles are rare in a sparse graph. At the limits
/// it stays sparse, so that a search from every computer ends in time.
fn random(format: &Format, random: &mut Random, size: Size) -> Input {
    let graph = format.draw(random, size);
    let mut edges: Vec<_> = graph.records::<2>().iter().copied().take(COMPUTERS / 2).collect();
    for _ in 0..pick(random, &[0, 0, 1, 2]).min(edges.len()) {
        let [a, b] = pick(random, &edges);
        edges.push([b, a]);
    }
    Input::graph(graph.vertices(), edges)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_row_of_many_computers_keeps_nothing_of_the_row_before() {
        let answer = crate::solve("widest-reach", "200 1\n45 155\n", &gridreach::Control::new());
        assert_eq!(answer.unwrap(), "155\n");
    }
}
