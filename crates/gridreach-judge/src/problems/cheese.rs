//! The hours until a cheese has melted from outside, with the air found by [`gridreach::spread`].

use super::prelude::*;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "cheese",
    id: "boj-2636",
    korean_title: "치즈",
    seconds: 1,
    megabytes: 128,
    statement: &Statement {
        title: Text("How long does the cheese last?", "치즈는 몇 시간 만에 다 녹을까?"),
        task: Text(
            "Every hour, all at the same moment, each cell of cheese melts if it shares a side \
             with the outside air. A closed hole is not outside air until it has been opened. \
             Find when the cheese is gone, and how much of it there was an hour before.",
            "한 시간마다, 바깥 공기와 변을 맞댄 치즈 칸이 모두 동시에 녹습니다. 치즈 속의 구멍은 \
             바깥과 이어지기 전까지는 바깥 공기가 아닙니다. 치즈가 다 녹는 데 걸리는 시간과, 그 \
             한 시간 전에 남아 있던 치즈 칸의 수를 구하세요.",
        ),
        input: Text(
            "The rows and the columns (3 to 100 each). Then the rows of values: 1 is cheese, 0 is \
             empty. The border is empty, and there is at least one cell of cheese.",
            "첫 줄은 세로와 가로의 길이입니다(각각 3~100). 이어서 판의 각 줄이 주어지며 1은 치즈, \
             0은 빈칸입니다. 가장자리는 모두 빈칸이고 치즈는 한 칸 이상 있습니다.",
        ),
        output: Text(
            "Two lines: the hours, then the cells of cheese at the start of the last hour.",
            "첫 줄에 걸린 시간, 둘째 줄에 마지막 한 시간이 시작될 때 남아 있던 치즈 칸의 수.",
        ),
        idea: Text(
            "Search the air and not the cheese: each hour, fill the empty cells from a corner. \
             The cheese that this fill touches melts.",
            "치즈가 아니라 공기를 탐색합니다. 시간마다 모서리에서 빈칸을 채워 나가고, 그 공기가 \
             닿은 치즈를 녹입니다.",
        ),
        lesson: Text(
            "Sometimes it is the background that is searched",
            "물체 대신 바깥을 탐색한다",
        ),
        level: 3,
    },
    format: || {
        let (rows, cols) =
            (Field::rows("the rows", 3..=SIDE).drawn(7, 14), Field::cols("the columns", 3..=SIDE));
        Format::new().line([rows, cols]).table(Cells::Spaced(0..=CHEESE)).framed().quota(
            CHEESE,
            1..=usize::MAX,
            "cell of cheese",
        )
    },
    answer: Some(answer),
    attempt,
    mistakes,
    example: |_| {
        unfold(
            "8 9/0 0 0 0 0 0 0 0 0/0 1 1 1 1 1 1 0 0/0 1 1 1 1 1 1 1 0/0 1 1 0 0 1 1 1 0/0 1 1 1 1 1 1 1 0/0 1 1 1 1 1 1 1 0/0 0 1 1 1 1 1 0 0/0 0 0 0 0 0 0 0 0",
        )
    },
    edges: &[
        "3 3/0 0 0/0 1 0/0 0 0",
        "3 5/0 0 0 0 0/0 1 0 1 0/0 0 0 0 0",
        "5 5/0 0 0 0 0/0 0 1 0 0/0 1 1 1 0/0 0 1 0 0/0 0 0 0 0",
        "5 5/0 0 0 0 0/0 0 1 0 0/0 1 0 1 0/0 0 1 0 0/0 0 0 0 0",
        "5 6/0 0 0 0 0 0/0 1 1 1 1 0/0 1 0 1 1 0/0 1 1 1 1 0/0 0 0 0 0 0",
        "7 7/0 0 0 0 0 0 0/0 1 1 1 1 1 0/0 1 1 0 1 1 0/0 1 1 1 1 1 0/0 1 1 1 1 1 0/0 1 1 1 1 1 0/0 0 0 0 0 0 0",
    ],
    largest: |format| {
        let rings = Table::from_fn(SIDE, SIDE, |row, col| {
            row.min(col).min(SIDE - 1 - row.max(col)) as i32 % 2
        });
        format.each(
            [Table::filled(SIDE, SIDE, CHEESE), rings, checkerboard(SIDE, SIDE)]
                .map(|table| format.mended(table)),
        )
    },
    options: Options {
        // Most shapes are thin, and would be gone in an hour.
        random: |format, random, size| {
            let filled = pick(random, &[0.0, 0.5, 0.7, 0.85]);
            format
                .mended(
                    format
                        .draw(random, size)
                        .table
                        .map(|cell| cell | i32::from(random.chance(filled))),
                )
                .into()
        },
        ..Options::USUAL
    },
};

const SIDE: usize = 100;
const CHEESE: i32 = 1;

const LEGEND: [(Ink, Text); 4] = [
    (Ink::Waiting, Text("cheese", "치즈")),
    (Ink::Water, Text("outside air", "바깥 공기")),
    (Ink::Blank, Text("closed hole", "닫힌 구멍")),
    (Ink::Frontier, Text("melts in this hour", "이번 시간에 녹는 치즈")),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    HolesAreAir,
    HolesNeverOpen,
    FirstHourCount,
    /// A melted cell is air at once: for the search, or for the cells after it in reading order.
    InPlace {
        in_search: bool,
    },
    /// The idle round counts as an hour, and may set the count too.
    IdleRound {
        counts: bool,
    },
}

fn answer(input: &Input, control: &Control) -> Result<String> {
    let (mut table, mut hours, mut last) = (input.table.clone(), 0, 0);
    while table.cells.contains(&CHEESE) {
        let air = table.steps_from(&[0], &table.mask(0, control)?, control)?;
        let melting: Vec<_> = table
            .find(CHEESE)
            .filter(|&cell| table.neighbours(cell).any(|next| air[next] >= 0))
            .collect();
        (table, hours, last) = (table.with(&melting, 0), hours + 1, melting.len());
    }
    Ok(format!("{hours}\n{last}\n"))
}

fn attempt(input: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let (mut table, slip) = (input.table.clone(), way.slip());
    story.scene([Stage::of(&table)], &LEGEND)?;
    tell!(story, "The border is outside air.", "가장자리는 바깥 공기입니다.");
    story.table(&table, |cell| if cell == CHEESE { Ink::Waiting } else { Ink::Blank });
    let (mut hours, mut last, mut is_air) = (0, 0, Vec::new());
    while table.cells.contains(&CHEESE) {
        story.control.check()?;
        if hours == 0 || slip != Some(Slip::HolesNeverOpen) {
            let mut flood = Flood::new(
                &table,
                |cell| cell == 0 || slip == Some(Slip::InPlace { in_search: true }),
                Walk::PLAIN,
            );
            flood.spread(&[0]);
            let is_reached = |cell: usize| {
                flood.distance[cell].is_some()
                    || slip == Some(Slip::HolesAreAir) && table.cells[cell] == 0
            };
            is_air = (0..table.cells.len()).map(is_reached).collect();
        }
        let mut melting = Vec::new();
        for cell in table.find(CHEESE) {
            if table.neighbours(cell).any(|next| is_air[next]) {
                melting.push(cell);
                is_air[cell] |= slip == Some(Slip::InPlace { in_search: false });
            }
        }
        (hours, last) = (hours + 1, melting.len());
        if story.tells_round(hours) {
            tell!(
                story,
                "Hour {hours}. Cheese that touches the air: {last}.",
                "{hours}시간째. 공기에 닿아 녹는 치즈: {last}칸."
            );
            story.paint(table.find(0).filter(|&cell| is_air[cell]), Ink::Water);
            story.paint(melting.iter().copied(), Ink::Frontier);
        }
        if melting.is_empty() {
            return Ok(Guess::Hangs);
        }
        melting.iter().for_each(|&cell| (table.cells[cell], is_air[cell]) = (0, true));
    }
    let (hours, last) = match slip {
        Some(Slip::FirstHourCount) if hours == 1 => (hours, 0),
        Some(Slip::IdleRound { counts }) => (hours + 1, if counts { 0 } else { last }),
        _ => (hours, last),
    };
    Ok(story.end(
        Text("That was the last of the cheese.", "치즈가 모두 녹았습니다."),
        format!("{hours}\n{last}"),
    ))
}

fn mistakes() -> Vec<Mistake> {
    let holes = Text(
        "Look at the cheese round a closed hole. Does every empty cell melt its neighbours?",
        "닫힌 구멍 둘레의 치즈를 보세요. 빈칸이면 모두 치즈를 녹이나요?",
    );
    let never_open = Text(
        "A hole is opened on the way. What are its cells from the next hour on?",
        "도중에 구멍이 바깥과 이어집니다. 그다음 시간부터 구멍의 칸들은 무엇이 되나요?",
    );
    let first_hour = Text(
        "This cheese is gone after one hour. When do you first note how much there is?",
        "이 치즈는 한 시간 만에 다 녹습니다. 남은 치즈의 수를 처음 기록하는 때는 언제인가요?",
    );
    vec![
        Mistake::new("holes-count-as-air", "구멍을 바깥 공기로 봄", holes)
            .slips([Slip::HolesAreAir]),
        Mistake::new("holes-never-open", "열린 구멍을 반영하지 않음", never_open)
            .slips([Slip::HolesNeverOpen]),
        Mistake::new("first-hour-count", "한 시간 만에 녹을 때의 개수", first_hour)
            .slips([Slip::FirstHourCount]),
        common::updated_in_place()
            .slips([true, false].map(|in_search| Slip::InPlace { in_search })),
        common::days_off_by_one().slips([false, true].map(|counts| Slip::IdleRound { counts })),
    ]
}
