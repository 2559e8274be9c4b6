//! Who is nearest to everyone. The engine has no distances of all pairs, so the attempt answers.

use super::prelude::*;
use common::Nesting;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "closeness",
    id: "boj-1389",
    korean_title: "케빈 베이컨의 6단계 법칙",
    seconds: 2,
    megabytes: 128,
    statement: &Statement {
        title: Text("Who is closest to everyone else?", "모두와 가장 가까운 사람은 누구일까?"),
        task: Text(
            "Two people are as many steps apart as the shortest chain of friendships between them \
             is long. A person's score is the sum of the steps to all the others. Find the person \
             with the lowest score.",
            "두 사람 사이의 단계는 둘을 잇는 가장 짧은 친구 관계의 수입니다. 한 사람에게서 다른 \
             모든 사람까지의 단계를 더한 값이 그 사람의 케빈 베이컨 수입니다. 이 수가 가장 작은 \
             사람을 구하세요.",
        ),
        input: Text(
            "N people (2 to 100) and M friendships (1 to 5000). Then M lines A B, two different \
             people from 1 to N. Friendship goes both ways, and a pair may be repeated. Everyone \
             is connected.",
            "첫 줄은 사람 수 N(2~100)과 친구 관계의 수 M(1~5000)입니다. 이어지는 M줄은 서로 \
             친구인 두 사람 A B입니다(1~N). 같은 관계가 다시 나올 수 있고, 모든 사람은 친구 \
             관계로 이어져 있습니다.",
        ),
        output: Text(
            "That person's number; of several, the lowest.",
            "그 사람의 번호. 여럿이면 가장 작은 번호.",
        ),
        idea: Text(
            "One breadth-first search gives one person's steps to everyone. Run it from each \
             person, and keep the first with the lowest sum.",
            "BFS 한 번이면 한 사람에게서 모든 사람까지의 단계가 나옵니다. 모든 사람에게서 한 번씩 \
             탐색하고, 합이 가장 작은 첫 사람을 고릅니다.",
        ),
        lesson: Text(
            "Distances of all pairs are one search from each vertex",
            "모든 쌍의 거리는 정점마다 한 번씩 탐색해 구한다",
        ),
        level: 2,
    },
    format: || {
        Format::new()
            .line([
                Field::vertices("N (people)", 2..=PEOPLE).drawn(8, 24).solved_up_to(100_000),
                Field::count("M (friendships)", 1..=FRIENDSHIPS),
            ])
            .edges(Rule::Connected)
    },
    answer: None,
    attempt,
    mistakes,
    example: |_| unfold("7 7/1 2/1 3/1 4/4 5/5 6/6 7/2 3"),
    edges: &[
        "2 1/1 2",
        "2 2/2 1/1 2",
        "3 2/1 3/3 2",
        "3 3/1 2/2 3/3 1",
        "4 3/1 2/2 3/3 4",
        "4 4/1 2/2 3/3 1/3 4",
        "4 5/1 2/2 3/3 4/4 1/2 4",
        "5 4/1 5/5 4/4 3/3 2",
        "6 5/1 6/6 5/5 4/4 3/3 2",
        "7 6/4 1/1 7/7 6/6 5/5 3/3 2",
    ],
    largest: |format| {
        format.each([
            Input::graph(PEOPLE, graphs::path(PEOPLE)),
            Input::graph(
                PEOPLE,
                graphs::path(PEOPLE).map(|edge| edge.map(|person| person * 37 % PEOPLE)),
            ),
            Input::graph(
                PEOPLE,
                graphs::path(PEOPLE)
                    .rev()
                    .map(|edge| edge.map(|person| PEOPLE - 1 - person * 3 % PEOPLE)),
            ),
            Input::graph(PEOPLE, graphs::complete(PEOPLE).cycle().take(FRIENDSHIPS)),
        ])
    },
    options: Options::USUAL,
};

const PEOPLE: usize = 100;
const FRIENDSHIPS: usize = 5000;

/// Stands for a distance that was never found, and outweighs any sum of real ones.
const NOT_FOUND: u32 = 1_000_000_000;

const LEGEND: [(Ink, Text); 3] = [
    (Ink::Source, Text("whose score it is", "기준이 되는 사람")),
    (Ink::Reached, Text("another person, with the steps", "다른 사람과 그 단계")),
    (Ink::Answer, Text("lowest score", "합이 가장 작은 사람")),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    TieTakesLast,
    PrintsScore,
    DepthFirst {
        order: Order,
        is_sorted: bool,
    },
    /// No distance can be greater than this.
    Infinity(u32),
}

fn attempt(input: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let (people, slip) = (input.vertices(), way.slip());
    story.graph((people, 1), input.records(), false, &LEGEND)?;
    tell!(story, "Each person gets a search of their own.", "사람마다 따로 탐색합니다.");
    let network = Network::new(people, input.records(), Stored::Both);
    let (network, order) = match slip {
        Some(Slip::DepthFirst { order, is_sorted }) => {
            (if is_sorted { network.sorted() } else { network }, order)
        }
        _ => (network, Order::Queue),
    };
    let matrix = way.slip().map(|nesting: Nesting| {
        let mut steps: Vec<_> = (0..people * people)
            .map(|pair| if pair % (people + 1) == 0 { 0 } else { u32::MAX })
            .collect();
        input
            .records()
            .iter()
            .for_each(|&[a, b]| (steps[a * people + b], steps[b * people + a]) = (1, 1));
        nesting.relax(&mut steps, people);
        steps
    });
    let most = if let Some(Slip::Infinity(most)) = slip { most } else { NOT_FOUND };
    let mut best = (u64::MAX, 0);
    for person in 0..people {
        story.control.check()?;
        let steps: Vec<_> = match &matrix {
            Some(matrix) => {
                matrix[person * people..][..people].iter().map(|&steps| steps.min(most)).collect()
            }
            None => network
                .from(person, order)
                .0
                .distance
                .iter()
                .map(|steps| steps.unwrap_or(most).min(most))
                .collect(),
        };
        let (score, number) = (steps.iter().map(|&steps| u64::from(steps)).sum(), person + 1);
        if score < best.0 || score == best.0 && slip == Some(Slip::TieTakesLast) {
            best = (score, person);
        }
        if story.is_told() && people <= PEOPLE {
            tell!(
                story,
                "From person {number}, the steps add up to {score}.",
                "{number}번에게서 모든 사람까지의 단계를 더하면 {score}입니다."
            );
            (0..people).for_each(|other| story.mark(other, Ink::Reached, steps[other] as usize));
            story.mark(person, Ink::Source, 0);
            story.name([person]);
        }
    }
    let printed = if slip == Some(Slip::PrintsScore) { best.0 } else { best.1 as u64 + 1 };
    let guess = story.end(
        Text(
            "Nobody has a lower score than this person.",
            "이 사람보다 합이 작은 사람은 없습니다.",
        ),
        printed,
    );
    story.clear();
    story.mark(best.1, Ink::Answer, best.0 as usize);
    story.name([best.1]);
    Ok(guess)
}

fn mistakes() -> Vec<Mistake> {
    let tie = Text(
        "Several people share the lowest score here. Which of them does the task want?",
        "이 입력에서는 합이 가장 작은 사람이 여럿입니다. 문제는 그중 누구를 원하나요?",
    );
    let score = Text(
        "You have found the lowest score. Is that what the task asks for?",
        "가장 작은 합은 맞게 구했습니다. 문제가 출력하라는 것이 그 합인가요?",
    );
    let searches = pairs([Order::Recursion, Order::Stack], [false, true]).into_iter();
    vec![
        Mistake::new("tie-takes-last", "동점일 때 큰 번호를 고름", tie).slips([Slip::TieTakesLast]),
        Mistake::new("score-not-person", "번호 대신 합을 출력", score).slips([Slip::PrintsScore]),
        common::dfs_first_path()
            .slips(searches.map(|(order, is_sorted)| Slip::DepthFirst { order, is_sorted })),
        common::loop_order().slips(Nesting::all()),
        common::small_infinity().slips((5..=30).map(Slip::Infinity)),
    ]
}
