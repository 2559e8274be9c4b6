//! An order of students that respects every comparison, by [`order`]. Any such order is right.

use super::prelude::*;
use gridreach::order;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "line-up",
    id: "boj-2252",
    korean_title: "줄 세우기",
    seconds: 2,
    megabytes: 128,
    statement: &Statement {
        title: Text("In what order can they stand?", "어떤 순서로 줄을 세울 수 있을까?"),
        task: Text(
            "Some pairs of students have been compared, and each comparison says which of the two \
             stands further forward. Put all the students in a line that respects every \
             comparison.",
            "몇몇 학생을 둘씩 비교해 누가 앞에 서야 하는지 정했습니다. 모든 비교 결과에 어긋나지 \
             않게 학생 전체를 한 줄로 세우세요.",
        ),
        input: Text(
            "N students (up to 32,000) and M comparisons (1 to 100,000). Then M lines A B, two \
             different students from 1 to N: A stands somewhere before B. A comparison may be \
             repeated, but they never form a cycle.",
            "첫 줄은 학생 수 N(32,000 이하)과 비교 횟수 M(1~100,000)입니다. 이어지는 M줄의 A B는 \
             A가 B보다 앞에 서야 한다는 뜻입니다(1~N, 서로 다름). 같은 비교가 다시 나올 수 있지만 \
             서로 모순되지는 않습니다.",
        ),
        output: Text(
            "The N students on one line, from the front. Any order that respects the comparisons \
             is right.",
            "한 줄에 학생 N명의 번호를 앞에서부터. 답이 여럿이면 어느 것이든 됩니다.",
        ),
        idea: Text(
            "Count for each student how many must still go first. Whoever has a count of 0 can be \
             next, and lowers the counts of those behind.",
            "학생마다 먼저 서야 할 사람이 몇 명 남았는지 셉니다. 그 수가 0인 학생을 줄에 세우고, \
             그 뒤에 서야 하는 학생들의 수를 하나씩 줄입니다.",
        ),
        lesson: Text(
            "A vertex waits for all its predecessors",
            "앞선 정점이 모두 끝나야 차례가 온다(위상 정렬)",
        ),
        level: 3,
    },
    format: || {
        Format::new()
            .line([
                Field::vertices("N (students)", 2..=STUDENTS).drawn(7, 30),
                Field::count("M (comparisons)", 1..=COMPARISONS),
            ])
            .edges(Rule::Acyclic)
    },
    answer: Some(|input, control| {
        let students = order(&input.engine_graph()?, control)?;
        Ok(line(joined(students.order().iter().map(|student| student + 1), " ")))
    }),
    attempt,
    mistakes,
    example: |_| unfold("7 6/4 2/6 2/2 1/4 5/5 1/7 5"),
    edges: &[
        "2 1/1 2",
        "2 1/2 1",
        "3 1/1 2",
        "3 1/3 2",
        "2 2/1 2/1 2",
        "3 2/1 3/2 3",
        "3 2/3 2/2 1",
        "4 4/1 2/2 3/3 4/1 4",
        "4 2/4 2/3 1",
    ],
    largest: |format| {
        format.each([
            Input::graph(STUDENTS, graphs::path(STUDENTS)),
            Input::graph(STUDENTS, graphs::path(STUDENTS).map(|[a, b]| [b, a])),
            Input::graph(STUDENTS, graphs::star(STUDENTS, 0).map(|[a, b]| [b, a])),
            Input::graph(STUDENTS, graphs::complete(STUDENTS).take(COMPARISONS)),
        ])
    },
    options: Options {
        accepts: Some(|input, output, _| {
            numbers(output).is_some_and(|line| respects(input, &line))
        }),
        ..Options::USUAL
    },
};

const STUDENTS: usize = 32_000;
const COMPARISONS: usize = 100_000;

const LEGEND: [(Ink, Text); 4] = [
    (Ink::Waiting, Text("still waiting", "아직 기다리는 학생")),
    (Ink::Source, Text("has nobody in front", "앞에 설 사람이 없는 학생")),
    (Ink::Frontier, Text("just lined up", "방금 줄에 선 학생")),
    (Ink::Reached, Text("in the line, with the place", "줄에 선 학생과 그 순서")),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    Reversed,
    OneSource { is_first: bool },
    OnlyCompared,
    RepeatsStoredOnce,
}

/// Whether `line` has every student once, counted from 1, and each comparison forwards.
fn respects(input: &Input, line: &[usize]) -> bool {
    let mut places = vec![None; input.vertices() + 1];
    let mut is_new = |(place, &student): (usize, &usize)| {
        student > 0 && places.get_mut(student).is_some_and(|own| own.replace(place).is_none())
    };
    line.len() == input.vertices()
        && line.iter().enumerate().all(&mut is_new)
        && input.records().iter().all(|&[a, b]| places[a + 1] < places[b + 1])
}

fn attempt(input: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let (students, slip) = (input.vertices(), way.slip());
    story.graph((students, 1), input.records(), true, &LEGEND)?;
    let mut network = Network::new(
        students,
        input.records(),
        if slip == Some(Slip::Reversed) { Stored::Against } else { Stored::Along },
    );
    let mut waits_for = vec![0; students];
    network.0.iter().flatten().for_each(|&behind| waits_for[behind] += 1);
    let mut sources: Vec<_> = (0..students).filter(|&student| waits_for[student] == 0).collect();
    match slip {
        Some(Slip::OneSource { is_first }) => {
            sources = vec![sources[if is_first { 0 } else { sources.len() - 1 }]]
        }
        Some(Slip::OnlyCompared) => sources.retain(|&student| !network.0[student].is_empty()),
        Some(Slip::RepeatsStoredOnce) => {
            network = network.sorted();
            network.0.iter_mut().for_each(Vec::dedup);
        }
        _ => {}
    }
    let free = sources.len();
    tell!(
        story,
        "Those with nobody in front go first: {free}.",
        "앞에 설 사람이 없는 학생 {free}명이 먼저 섭니다."
    );
    story.paint(0..students, Ink::Waiting);
    (1..).zip(&sources).for_each(|(place, &student)| story.mark(student, Ink::Source, place));

    let mut search = network.search(Order::Queue);
    let line = search.run(&sources, &mut |student, _, moves| {
        for &behind in &network.0[student] {
            waits_for[behind] -= 1;
            moves.extend((waits_for[behind] == 0).then_some((behind, 1)));
        }
    });
    let caption = Text(
        "{from} was the last that {to} had to wait for.",
        "{from}번이 줄에 서서 {to}번은 더 기다릴 사람이 없습니다.",
    );
    story.visits(&search, &line[free.saturating_sub(1)..], caption, |_, place| {
        (Ink::Reached, Some(free + place))
    });
    let mut line: Vec<_> = line.into_iter().map(|student| student + 1).collect();
    let guess = story.end(
        Text("Nobody else can join the line.", "더 줄에 설 학생이 없습니다."),
        joined(&line, " "),
    );
    // Solutions differ in their order, so only who is in the line can be foreseen.
    line.sort_unstable();
    Ok(match slip {
        None => guess,
        Some(Slip::Reversed) => {
            let input = input.clone();
            Guess::such_that(move |output| {
                numbers(output).is_some_and(|line| {
                    respects(&input, &line.into_iter().rev().collect::<Vec<_>>())
                })
            })
        }
        Some(_) if line.len() == students => Guess::Right,
        Some(_) => Guess::such_that(move |output| {
            numbers(output).is_some_and(|mut printed| {
                printed.sort_unstable();
                printed == line
            })
        }),
    })
}

fn mistakes() -> Vec<Mistake> {
    let reversed = Text(
        "Read your line from its other end. In a comparison A B, who stands in front?",
        "출력한 줄을 반대쪽 끝에서부터 읽어 보세요. 비교 A B에서 앞에 서는 사람은 누구인가요?",
    );
    let one_source = Text(
        "Several students have nobody in front of them. How many of them does your queue start with?",
        "앞에 설 사람이 없는 학생이 여럿입니다. 처음에 큐에 넣는 학생은 그중 몇 명인가요?",
    );
    let isolated = Text(
        "Not every student appears in a comparison. Must such a student stand in the line too?",
        "비교에 한 번도 나오지 않는 학생이 있습니다. 그 학생도 줄에 서야 하지 않나요?",
    );
    let repeated = Text(
        "One comparison is given twice. How often do you count it, and how often do you count it off?",
        "같은 비교가 두 번 나옵니다. 그 비교를 몇 번 더하고, 몇 번 빼고 있나요?",
    );
    vec![
        common::edges_reversed(reversed).slips([Slip::Reversed]),
        common::first_source_only()
            .hinted(one_source)
            .slips([true, false].map(|is_first| Slip::OneSource { is_first })),
        common::isolated_ignored(isolated).slips([Slip::OnlyCompared]),
        Mistake::new("repeated-edge-miscounted", "중복 간선의 개수가 어긋남", repeated)
            .slips([Slip::RepeatsStoredOnce]),
        common::recursion_depth(common::largest_piece),
    ]
}
