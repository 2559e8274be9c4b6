//! Whether the cities of a trip are all connected, by [`components`].

use super::prelude::*;
use gridreach::{ComponentsOptions, components};

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "itinerary",
    id: "boj-1976",
    korean_title: "여행 가자",
    seconds: 2,
    megabytes: 128,
    statement: &Statement {
        title: Text("Can this trip be made?", "이 여행 계획대로 다닐 수 있을까?"),
        task: Text(
            "Some pairs of cities are joined by two-way roads. A traveller wants to visit a list \
             of cities in order, and may pass through any city any number of times. Decide \
             whether that is possible.",
            "몇몇 도시 사이에 양방향 길이 있습니다. 여행 계획에 적힌 도시들을 순서대로 방문하려고 \
             하며, 도중에 어느 도시든 몇 번이든 거쳐도 됩니다. 계획대로 여행할 수 있는지 \
             판별하세요.",
        ),
        input: Text(
            "A line with N cities (1 to 200), and a line with the length M of the list (1 to \
             1000). Then N rows of N values: 1 in row i and column j is a road, 0 is none. The \
             matrix is symmetric, with 0 on its diagonal. The last line lists M cities from 1 to \
             N, which may repeat.",
            "첫 줄은 도시의 수 N(1~200), 둘째 줄은 계획에 든 도시의 수 M(1~1000)입니다. 이어지는 \
             N줄에 값이 N개씩 있으며, i행 j열이 1이면 두 도시 사이에 길이 있습니다. 행렬은 \
             대칭이고 대각선은 0입니다. 마지막 줄은 방문할 도시 M개(1~N)이며 같은 도시가 다시 \
             나올 수 있습니다.",
        ),
        output: Text("YES or NO.", "가능하면 YES, 아니면 NO."),
        idea: Text(
            "Since detours are free, the order does not matter. The trip is possible exactly when \
             all its cities are in one component.",
            "얼마든지 돌아가도 되므로 방문 순서는 상관이 없습니다. 계획의 도시가 모두 한 연결 \
             요소에 있을 때만 여행할 수 있습니다.",
        ),
        lesson: Text(
            "Many questions of reach are one question of components",
            "여러 번의 도달 여부를 연결 요소 하나로 답한다",
        ),
        level: 2,
    },
    format: || {
        Format::new()
            .line([Field::vertices("N (cities)", 1..=CITIES).drawn(6, 16)])
            .line([Field::count("M (stops)", 1..=STOPS).drawn(3, 8)])
            .table(Cells::Spaced(0..=ROAD))
            .symmetric()
            .diagonal(0)
            .list("cities of the trip", [Field::vertex("city")], Rule::Any)
    },
    answer: Some(|input, control| {
        let pieces = components(&input.engine_graph()?, &ComponentsOptions::new(), control)?;
        let piece = |city: usize| pieces.labels()[city];
        Ok(line(verdict(input.list.windows(2).all(|leg| piece(leg[0]) == piece(leg[1])))))
    }),
    attempt,
    mistakes,
    example: |_| {
        unfold(
            "6/4/0 1 0 0 0 0/1 0 0 1 1 0/0 0 0 0 0 1/0 1 0 0 0 0/0 1 0 0 0 0/0 0 1 0 0 0/4 1 5 4",
        )
    },
    edges: &[
        "1/1/0/1",
        "1/2/0/1 1",
        "2/2/0 1/1 0/1 2",
        "2/2/0 0/0 0/1 2",
        "2/2/0 0/0 0/2 2",
        "3/2/0 1 0/1 0 0/0 0 0/1 2",
        "3/2/0 1 0/1 0 1/0 1 0/1 3",
        "3/2/0 0 1/0 0 1/1 1 0/1 2",
        "3/4/0 1 0/1 0 0/0 0 0/1 2 1 3",
        "4/4/0 0 0 1/0 0 1 0/0 1 0 1/1 0 1 0/1 2 3 4",
    ],
    largest: |format| {
        let trip = |table: Table| {
            Input::from(format.mended(table)).with_list((0..STOPS).map(|stop| stop * 199 % CITIES))
        };
        let line_of = |cities| {
            Table::from_fn(CITIES, CITIES, |from, to| i32::from(from + 1 == to && to < cities))
        };
        format.each(
            [line_of(CITIES), line_of(CITIES - 1), Table::filled(CITIES, CITIES, ROAD)].map(trip),
        )
    },
    options: Options { random, ..Options::USUAL },
};

const CITIES: usize = 200;
const STOPS: usize = 1000;
const ROAD: i32 = 1;

const LEGEND: [(Ink, Text); 2] = [
    (Ink::Group(0), Text("a colour for each component", "연결 요소마다 다른 색")),
    (Ink::Answer, Text("a stop that cannot be reached", "갈 수 없는 도시")),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    DirectRoads {
        may_stay: bool,
    },
    /// A city without roads does not reach itself, perhaps not even as the only stop.
    NoStaying {
        even_alone: bool,
    },
    WholeGraph,
    OffByOne,
}

fn verdict(is_possible: bool) -> &'static str {
    if is_possible { "YES" } else { "NO" }
}

fn attempt(input: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let (cities, edges, slip) = (input.vertices(), input.edges(), way.slip());
    story.graph((cities, 1), &edges, false, &LEGEND)?;
    let network = Network::new(cities, &edges, Stored::Both);
    let (mut piece_of, (_, pieces)) = (vec![0; cities], network.pieces());
    pieces
        .iter()
        .enumerate()
        .for_each(|(index, piece)| piece.iter().for_each(|&city| piece_of[city] = index));
    if let Some(stale) = way.slip::<common::Stale>() {
        piece_of = stale.parents(input);
    }
    tell!(
        story,
        "First find which cities are connected.",
        "먼저 어느 도시끼리 이어져 있는지 찾습니다."
    );
    let first_alike =
        |city: usize| piece_of.iter().position(|&piece| piece == piece_of[city]).unwrap_or(city);
    (0..cities).for_each(|city| story.paint([city], Ink::Group(first_alike(city))));

    let stops: Vec<_> =
        input.list.iter().map(|city| city + usize::from(slip == Some(Slip::OffByOne))).collect();
    if stops.contains(&cities) {
        tell!(
            story,
            "A stop lies past the end of the matrix.",
            "행렬의 범위를 벗어난 도시가 있습니다."
        );
        return Ok(Guess::one_of([Guess::number("NO"), Guess::number("YES"), Guess::Crashes]));
    }
    let alone = stops
        .first()
        .filter(|_| slip == Some(Slip::NoStaying { even_alone: true }))
        .map(|&city| [city, city]);
    for (leg, &[from, to]) in (1..).zip(alone.iter().chain(stops.array_windows())) {
        let is_possible = match slip {
            Some(Slip::DirectRoads { may_stay }) => {
                input.table.at(from, to) == ROAD || may_stay && from == to
            }
            Some(Slip::NoStaying { .. }) if network.0[from].is_empty() => false,
            _ => piece_of[from] == piece_of[to],
        };
        if !is_possible {
            let guess = story.end(
                Text("This leg of the trip cannot be made.", "이 구간은 갈 수 없습니다."),
                verdict(false),
            );
            story.paint([to], Ink::Answer);
            story.name([from, to]);
            return Ok(guess);
        }
        if story.tells_round(leg) && !story.is_compared() {
            let [a, b] = [from + 1, to + 1];
            tell!(
                story,
                "Cities {a} and {b} are in one component.",
                "{a}번과 {b}번 도시는 같은 연결 요소에 있습니다."
            );
            story.name([from, to]);
        }
    }
    let is_possible = slip != Some(Slip::WholeGraph) || pieces.len() == 1;
    Ok(story.end(
        Text("Every leg of the trip can be made.", "모든 구간을 갈 수 있습니다."),
        verdict(is_possible),
    ))
}

fn mistakes() -> Vec<Mistake> {
    let direct = Text(
        "No road joins two stops of this trip directly. May the traveller go by way of another city?",
        "이 계획에는 직접 이어진 길이 없는 구간이 있습니다. 다른 도시를 거쳐 가면 안 되나요?",
    );
    let staying = Text(
        "This trip never leaves its city. Does that need a road?",
        "이 계획은 한 도시를 떠나지 않습니다. 그럴 때도 길이 필요한가요?",
    );
    let whole = Text(
        "One city is cut off from the others. Does the trip go there?",
        "다른 도시와 끊긴 도시가 있습니다. 여행 계획에 그 도시가 들어 있나요?",
    );
    let numbering = Text(
        "Which row of your matrix belongs to city 1, and which to city N?",
        "풀이의 행렬에서 1번 도시는 몇 번째 인덱스이고, N번 도시는 몇 번째 인덱스인가요?",
    );
    vec![
        Mistake::new("direct-roads-only", "직접 이어진 길만 인정", direct)
            .slips([false, true].map(|may_stay| Slip::DirectRoads { may_stay })),
        Mistake::new("staying-put-rejected", "제자리에 머무는 경우 누락", staying)
            .slips([false, true].map(|even_alone| Slip::NoStaying { even_alone })),
        Mistake::new("whole-graph-required", "모든 도시가 이어져야 한다고 봄", whole)
            .slips([Slip::WholeGraph]),
        Mistake::new("numbering-off-by-one", "도시 번호가 1 어긋남", numbering)
            .slips([Slip::OffByOne]),
        common::stale_parents(true),
    ]
}

/// A trip within one component, often but for a single stop.
fn random(format: &Format, random: &mut Random, size: Size) -> Input {
    let mut input = format.draw(random, size);
    let network = Network::new(input.vertices(), &input.edges(), Stored::Both);
    let (_, reachable) = network.from(input.list[0], Order::Queue);
    let (stops, strays) = (input.list.len(), pick(random, &[0, 1, 1]));
    input.list[..stops - strays].iter_mut().for_each(|city| *city = pick(random, &reachable));
    let cut_off: Vec<_> = (0..input.vertices()).filter(|city| !reachable.contains(city)).collect();
    if strays > 0 && !cut_off.is_empty() {
        input.list[stops - 1] = pick(random, &cut_off);
    }
    random.shuffle(&mut input.list);
    input
}
