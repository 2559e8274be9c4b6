//! The degree of kinship between two people, by [`Reach`].

use super::prelude::*;
use gridreach::Reach;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "kinship",
    id: "boj-2644",
    korean_title: "촌수계산",
    seconds: 1,
    megabytes: 128,
    statement: &Statement {
        title: Text("How closely are two people related?", "두 사람은 몇 촌일까?"),
        task: Text(
            "A parent and a child are one degree apart, and degrees add up along a chain of such \
             links: two siblings are two degrees apart. Find the degree between two people.",
            "부모와 자식은 1촌이고, 촌수는 부모 자식 관계를 하나 거칠 때마다 1씩 늘어납니다. 예를 \
             들어 형제는 2촌입니다. 주어진 두 사람의 촌수를 구하세요.",
        ),
        input: Text(
            "A line with the number of people n (2 to 100), a line with two different people a \
             and b, and a line with m. Then m lines x y: x is the parent of y. People are \
             numbered from 1. Nobody has two parents, or is their own ancestor.",
            "첫 줄은 사람 수 n(2~100), 둘째 줄은 촌수를 구할 서로 다른 두 사람, 셋째 줄은 관계의 \
             수 m입니다. 이어지는 m줄의 x y는 x가 y의 부모라는 뜻입니다. 번호는 1부터이고, 부모는 \
             많아야 한 명이며, 자기 자신의 조상인 사람은 없습니다.",
        ),
        output: Text(
            "The degree, or -1 if the two are not related.",
            "두 사람의 촌수. 친척이 아니면 -1.",
        ),
        idea: Text(
            "A link counts the same upwards and downwards. Search from one person, and give each \
             relative the degree of the one before plus 1.",
            "관계는 위로 가든 아래로 가든 똑같이 1촌입니다. 한 사람에서 탐색을 시작해, 만나는 \
             사람마다 직전 사람의 촌수에 1을 더해 적습니다.",
        ),
        lesson: Text("A search can carry a depth", "탐색하면서 깊이를 함께 센다"),
        level: 1,
    },
    format: || {
        Format::new()
            .line([Field::vertices("n (people)", 2..=PEOPLE).drawn(8, 25)])
            .line([Field::vertex("a"), Field::vertex("b")])
            .line([Field::count("m (links)", 0..=PEOPLE - 1)])
            .edges(Rule::Forest)
    },
    answer: Some(|input, control| {
        let [a, b] = input.values().map(|person| person as u32);
        let chain =
            Reach::new(&input.engine_graph()?.undirected(), control)?.path(a, b, control)?;
        Ok(line(chain.map_or(-1, |people| people.len() as i64 - 1)))
    }),
    attempt,
    mistakes,
    example: |_| unfold("9/6 8/7/2 4/2 5/4 6/4 1/5 8/5 3/7 9"),
    edges: &[
        "2/1 2/1/1 2",
        "2/2 1/1/1 2",
        "2/1 2/0",
        "3/2 3/2/1 2/1 3",
        "3/1 3/2/1 2/1 3",
        "3/1 2/2/1 2/1 3",
        "3/3 2/2/1 2/2 3",
        "4/2 4/2/1 2/3 4",
        "5/1 4/4/1 2/2 3/1 4/1 5",
    ],
    largest: |format| {
        format.each([
            Input::graph(PEOPLE, graphs::path(PEOPLE)).with_values([PEOPLE - 1, 0]),
            Input::graph(PEOPLE, graphs::star(PEOPLE, 0)).with_values([1, PEOPLE - 1]),
        ])
    },
    options: Options {
        promises: |input, _| match input.values() {
            [a, b] if a == b => Err(Error::new("a and b must be two different people").at_line(2)),
            _ => Ok(()),
        },
        ..Options::USUAL
    },
};

const PEOPLE: usize = 100;

const LEGEND: [(Ink, Text); 4] = [
    (Ink::Source, Text("the first person", "첫 번째 사람")),
    (Ink::Frontier, Text("just reached", "방금 찾은 친척")),
    (Ink::Reached, Text("a relative, with the degree", "친척과 그 촌수")),
    (Ink::Answer, Text("the chain between the two", "두 사람을 잇는 관계")),
];

#[derive(Clone, Copy)]
enum Slip {
    /// This is printed for people who are not related.
    Unrelated(&'static str),
    /// One counter grows with every person that a search in this order visits.
    CountsVisits { order: Order, is_sorted: bool },
    /// A common ancestor is looked for only above both.
    OnlyAbove,
}

fn attempt(input: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let ([a, b], links, slip) = (input.values(), input.records(), way.slip());
    story.graph((input.vertices(), 1), links, true, &LEGEND)?;
    tell!(
        story,
        "An arrow leads from a parent to a child, but a link counts both ways.",
        "화살표는 부모에서 자식으로 향하지만, 촌수는 양쪽으로 셉니다."
    );
    story.mark(a, Ink::Source, 0);
    story.pin(&[a], Pin::Source);
    story.pin(&[b], Pin::Goal);

    let network = Network::new(input.vertices(), links, way.stored());
    let (mut search, taken) = match slip {
        Some(Slip::CountsVisits { order, is_sorted: true }) => network.sorted().from(a, order),
        Some(Slip::CountsVisits { order, .. }) => network.from(a, order),
        _ => network.from(a, Order::Queue),
    };
    if let Some(Slip::CountsVisits { .. }) = slip {
        (0..).zip(&taken).for_each(|(visits, &person)| search.distance[person] = Some(visits));
    }
    story.waves(
        &search,
        &taken,
        0,
        Text("Degree {at}. Relatives: {new}.", "{at}촌인 사람: {new}명."),
    );

    let (mut degree, chain) = (search.distance[b], search.route(b));
    let is_link = |parent: usize, child: usize| links.contains(&[parent, child]);
    if let (Some(Slip::OnlyAbove), [first, second, ..], [.., before_last, last]) =
        (slip, &chain[..], &chain[..])
    {
        let ancestor = [(first, second), (last, before_last)]
            .into_iter()
            .find(|(end, next)| is_link(**end, **next));
        if let Some((&ancestor, _)) = ancestor {
            degree = degree
                .filter(|_| links.iter().any(|link| link[1] == ancestor))
                .map(|degree| degree + 2);
        }
    }
    let unrelated =
        Text("No chain of links joins the two.", "두 사람을 잇는 관계를 찾지 못했습니다.");
    let guess = match (degree, slip) {
        (Some(degree), _) => {
            story.end(Text("The second person is found.", "두 번째 사람을 찾았습니다."), degree)
        }
        (None, Some(Slip::Unrelated(printed))) => story.end(unrelated, printed),
        (None, _) => story.end(unrelated, -1),
    };
    story.route(&chain, 0);
    Ok(guess)
}

fn mistakes() -> Vec<Mistake> {
    let one_way = Text(
        "The chain between these two goes up to a parent, or down to a child. Can your search do both?",
        "두 사람을 이으려면 부모 쪽으로 올라가기도 하고 자식 쪽으로 내려가기도 해야 합니다. 풀이는 두 방향 모두 갈 수 있나요?",
    );
    let visits = Text(
        "Your number grows with relatives who are not on the chain. What happens to it when the search comes back from a dead end?",
        "두 사람 사이에 있지 않은 친척까지 촌수에 더해집니다. 탐색이 막다른 곳에서 되돌아올 때 그 수는 어떻게 되나요?",
    );
    let ancestor = Text(
        "One of these two descends from the other. Who is their nearest common ancestor?",
        "두 사람 중 한 명이 다른 한 명의 조상입니다. 이때 가장 가까운 공통 조상은 누구인가요?",
    );
    let searches = pairs([Order::Recursion, Order::Queue, Order::Stack], [false, true]).into_iter();
    vec![
        common::one_way_edges().hinted(one_way),
        common::unreachable_ignored().slips(["0", "", "None"].map(Slip::Unrelated)),
        Mistake::new("visits-not-depth", "깊이 대신 방문 횟수를 셈", visits)
            .slips(searches.map(|(order, is_sorted)| Slip::CountsVisits { order, is_sorted })),
        Mistake::new("direct-ancestor-missed", "직계 조상인 경우 누락", ancestor)
            .slips([Slip::OnlyAbove]),
    ]
}
