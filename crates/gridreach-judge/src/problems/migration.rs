//! The days on which people move between countries, with the unions found by [`components`].

use super::prelude::*;
use gridreach::{ComponentsOptions, components};

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "migration",
    id: "boj-16234",
    korean_title: "인구 이동",
    seconds: 2,
    megabytes: 512,
    statement: &Statement {
        title: Text("For how many days do people move?", "인구 이동은 며칠 동안 이어질까?"),
        task: Text(
            "Each cell is a country. Every morning, the border between two neighbours opens if \
             their populations differ by at least L and at most R. Countries joined by open \
             borders form a union, and each then has the union's average, rounded down. Count the \
             days on which a border opens.",
            "칸 하나가 나라 하나입니다. 아침마다, 이웃한 두 나라의 인구 차이가 L 이상 R 이하이면 \
             국경선이 열립니다. 열린 국경선으로 이어진 나라들은 한 연합이 되고, 연합에 속한 \
             나라의 인구는 연합의 평균(소수점 아래는 버림)이 됩니다. 국경선이 하나라도 열리는 \
             날이 며칠인지 구하세요.",
        ),
        input: Text(
            "N (1 to 50), L and R (1 <= L <= R <= 100). Then N rows of N populations (0 to 100). \
             The answer is at most 2000.",
            "첫 줄은 N(1~50), L, R(1 <= L <= R <= 100)입니다. 이어지는 N줄에 인구(0~100)가 N개씩 \
             있습니다. 답은 2000을 넘지 않습니다.",
        ),
        output: Text(
            "The number of days, which may be 0.",
            "인구 이동이 일어나는 날수. 0일 수도 있습니다.",
        ),
        idea: Text(
            "Each day, find all unions from the morning's numbers, and only then share out their \
             people. Stop on the first day without a union.",
            "날마다 아침의 인구로 연합을 모두 찾은 다음에 인구를 나눕니다. 연합이 하나도 생기지 \
             않는 날이 오면 멈춥니다.",
        ),
        lesson: Text(
            "Whether two cells are joined depends on both",
            "두 칸의 값에 따라 연결 여부가 정해진다",
        ),
        level: 3,
    },
    format: || {
        let bounds = ["L", "R"].map(|name| Field::value(name, 1..=100));
        Format::new()
            .line([&[Field::side("N", 1..=SIDE).drawn(3, 7)], &bounds[..]].concat())
            .table(Cells::Measures(0..=100))
    },
    answer: Some(|input, control| Ok(line(days(input, usize::MAX, control)?))),
    attempt,
    mistakes,
    example: |_| unfold("4 10 30/50 30 90 85/20 45 60 10/95 90 15 20/70 5 25 80"),
    edges: &[
        "1 1 1/0",
        "2 1 100/7 7/7 7",
        "2 5 9/0 5/90 70",
        "2 5 9/0 9/90 70",
        "2 1 1/0 1/1 1",
        "2 5 9/0 7/90 83",
        "2 2 3/0 3/50 4",
        "2 3 4/0 3/50 5",
        "3 10 20/0 15 30/60 90 45/10 70 25",
        "3 1 2/0 2 4/9 9 6/9 9 8",
    ],
    largest: |format| {
        // A 0 turns the ones beside it into zeros, a step a day.
        let winding = snake(12, SIDE);
        let corridor = Table::from_fn(SIDE, SIDE, |row, col| {
            if row < winding.rows && winding.at(row, col) == 1 { 1 } else { 100 }
        });
        let waves = [Table::filled(SIDE, SIDE, 1), corridor]
            .map(|table| Input::from(table.with(&[0], 0)).with_values([1, 1]));
        format.each(
            [Input::from(checkerboard(SIDE, SIDE).map(|cell| 100 * cell)).with_values([1, 100])]
                .into_iter()
                .chain(waves),
        )
    },
    options: Options { promises, random, ..Options::USUAL },
};

const SIDE: usize = 50;
const MAX_DAYS: usize = 2000;

const LEGEND: [(Ink, Text); 2] = [
    (Ink::Blank, Text("a country and its population", "나라와 그 인구")),
    (Ink::Group(0), Text("a colour for each union", "연합마다 다른 색")),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    GroupsAreDays,
    RoundsHalfUp,
    RoundsHalfEven,
    KeepsFraction,
    /// Whether a difference of exactly L, and of exactly R, keeps a border shut.
    Excludes(bool, bool),
    /// A union can take in a country that another has just changed, which may even start one.
    InPlace {
        starts_anywhere: bool,
    },
    MarksKept,
    /// The total, and perhaps the count, runs on from one union of a day to the next.
    TotalKept {
        with_count: bool,
    },
}

/// The answer, or the first number of days above `most`.
fn days(input: &Input, most: usize, control: &Control) -> Result<usize> {
    let (mut table, [least, greatest]) = (input.table.clone(), input.values());
    let cells = table.cells.len();
    for day in 0..=most {
        let borders = (0..cells).flat_map(|cell| {
            table.neighbours(cell).filter(move |&next| next > cell).map(move |next| [cell, next])
        });
        let is_open = |&[a, b]: &[usize; 2]| {
            (least..=greatest).contains(&(table.cells[a].abs_diff(table.cells[b]) as usize))
        };
        let open = Input::graph(cells, borders.filter(is_open)).engine_graph()?;
        let unions = components(&open, &ComponentsOptions::new(), control)?;
        if unions.count() == cells {
            return Ok(day);
        }
        let mut totals = vec![(0, 0); unions.count() + 1];
        for (&union, &people) in unions.labels().iter().zip(&table.cells) {
            let (total, countries) = &mut totals[union as usize];
            (*total, *countries) = (*total + i64::from(people), *countries + 1);
        }
        table.cells = unions
            .labels()
            .iter()
            .map(|&union| totals[union as usize])
            .map(|(total, countries)| (total / countries) as i32)
            .collect();
    }
    Ok(most + 1)
}

fn promises(input: &Input, reader: &Reader) -> Result<()> {
    let [least, greatest] = input.values();
    if least > greatest {
        return Err(Error::new(format!(
            "L is {least}, but must not be above R, which is {greatest}"
        ))
        .at_line(1));
    }
    if reader.is_strict() && days(input, MAX_DAYS, &Control::new().with_threads(1))? > MAX_DAYS {
        return Err(reader.error(format!("people move for more than {MAX_DAYS} days")));
    }
    Ok(())
}

/// Lets a day pass, and returns its unions.
fn share(
    input: &Input,
    people: &mut [f64],
    is_free: &mut [bool],
    slip: Option<Slip>,
) -> Vec<Vec<usize>> {
    let [least, greatest] = input.values().map(|bound| bound as f64);
    let shut = if let Some(Slip::Excludes(low, high)) = slip { [low, high] } else { [false; 2] };
    let (mut flood, mut unions) = (Flood::new(&input.table, |_| true, Walk::PLAIN), Vec::new());
    flood.open.copy_from_slice(is_free);
    let (mut total, mut countries) = (0.0, 0.0);
    for first in 0..people.len() {
        if !is_free[first] && slip != Some(Slip::InPlace { starts_anywhere: true }) {
            continue;
        }
        let union = flood.spread_by(&[first], &mut |from, to, _| {
            let gap = (people[from] - people[to]).abs();
            ((least..=greatest).contains(&gap)
                && !(shut[0] && gap == least || shut[1] && gap == greatest))
                .then_some(1)
        });
        for &country in &union {
            (is_free[country], flood.open[country]) =
                (false, matches!(slip, Some(Slip::InPlace { .. })));
        }
        if union.len() == 1 {
            continue;
        }
        (total, countries) = match slip {
            Some(Slip::TotalKept { with_count }) => {
                (total, if with_count { countries } else { 0.0 })
            }
            _ => (0.0, 0.0),
        };
        total += union.iter().map(|&country| people[country]).sum::<f64>();
        countries += union.len() as f64;
        let average = match slip {
            Some(Slip::RoundsHalfUp) => (total / countries).round(),
            Some(Slip::RoundsHalfEven) => (total / countries).round_ties_even(),
            Some(Slip::KeepsFraction) => total / countries,
            _ => (total / countries).floor(),
        };
        union.iter().for_each(|&country| people[country] = average);
        unions.push(union);
    }
    unions
}

fn attempt(input: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let (slip, [least, greatest]) = (way.slip(), input.values());
    let mut people: Vec<_> = input.table.cells.iter().map(|&people| f64::from(people)).collect();
    let show = |story: &mut Story, people: &[f64]| {
        (0..people.len()).for_each(|cell| story.mark(cell, Ink::Blank, people[cell] as usize))
    };
    story.scene([Stage::of(&input.table)], &LEGEND)?;
    tell!(
        story,
        "A border opens at a difference of {least} to {greatest}.",
        "인구 차이가 {least} 이상 {greatest} 이하이면 국경선이 열립니다."
    );
    show(story, &people);
    let (mut is_free, mut counted) = (vec![true; people.len()], 0);
    for day in 1.. {
        story.control.check()?;
        let unions = share(input, &mut people, &mut is_free, slip);
        let count = unions.len();
        if count == 0 {
            break;
        }
        if day > MAX_DAYS && !way.is_right() {
            return Ok(Guess::Unknown);
        }
        counted += if slip == Some(Slip::GroupsAreDays) { count } else { 1 };
        is_free.fill(slip != Some(Slip::MarksKept));
        if story.tells_round(day) {
            tell!(
                story,
                "Day {counted}. Unions that share out their people: {count}.",
                "{counted}일째. 인구를 나눈 연합: {count}개."
            );
            show(story, &people);
            for (index, union) in unions.iter().enumerate() {
                union
                    .iter()
                    .for_each(|&cell| story.mark(cell, Ink::Group(index), people[cell] as usize));
            }
        }
    }
    let guess =
        story.end(Text("No border opens any more.", "더는 열리는 국경선이 없습니다."), counted);
    show(story, &people);
    Ok(guess)
}

fn mistakes() -> Vec<Mistake> {
    let groups = Text(
        "Several unions can form on one day. Where in your loops do you count a day?",
        "하루에 연합이 여러 개 생길 수 있습니다. 날수는 반복문의 어디에서 세고 있나요?",
    );
    let rounding = Text(
        "Print the populations after a day. What should become of the fraction of an average?",
        "하루가 지난 뒤의 인구를 출력해 보세요. 평균의 소수점 아래는 어떻게 해야 하나요?",
    );
    let bounds = Text(
        "Two neighbours here differ by exactly L or exactly R. Does their border open?",
        "인구 차이가 정확히 L이거나 R인 이웃이 있습니다. 그 국경선은 열려야 하나요?",
    );
    let left_behind = Text(
        "What do your marks hold when a new day begins, and your total when a new union does?",
        "새 날이 시작될 때 방문 표시에는, 새 연합을 찾기 시작할 때 인구의 합에는 무엇이 남아 있나요?",
    );
    vec![
        Mistake::new("groups-counted-as-days", "연합의 수를 날수로 셈", groups)
            .slips([Slip::GroupsAreDays]),
        Mistake::new("not-rounded-down", "소수점 아래를 버리지 않음", rounding).slips([
            Slip::RoundsHalfUp,
            Slip::RoundsHalfEven,
            Slip::KeepsFraction,
        ]),
        common::bound_off_by_one(bounds).slips([
            Slip::Excludes(true, false),
            Slip::Excludes(false, true),
            Slip::Excludes(true, true),
        ]),
        common::updated_in_place()
            .slips([false, true].map(|starts_anywhere| Slip::InPlace { starts_anywhere })),
        common::state_not_reset().hinted(left_behind).slips([
            Slip::MarksKept,
            Slip::TotalKept { with_count: true },
            Slip::TotalKept { with_count: false },
        ]),
    ]
}

/// Small differences make exact bounds and remainders matter.
fn random(format: &Format, random: &mut Random, size: Size) -> Input {
    let (side, most) = (format.sizes(random, size).rows, pick(random, &[6, 12, 12, 30, 100]));
    let least = random.between(1, most / 3);
    let greatest = least + random.below(most / 2);
    Input::from(Table::from_fn(side, side, |_, _| random.between(0, most) as i32))
        .with_values([least, greatest])
}
