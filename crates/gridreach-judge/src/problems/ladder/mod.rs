//! The pole that leads to the goal of a ladder, by [`ladder`].

mod inputs;
mod mistakes;
mod shape;
mod sketch;

use super::prelude::*;
use crate::Lang;
use crate::case::Excerpt;
use gridreach::ladder;
use inputs::CASES;
use mistakes::Slip;
use sketch::{BLANK, GOAL, SIDE, Sketch};
pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "ladder",
    id: "swea-1210",
    korean_title: "Ladder1",
    seconds: 10,
    megabytes: 256,
    statement: &Statement {
        title: Text("Where does this ladder lead?", "어느 사다리를 타야 도착할까?"),
        task: Text(
            "A walker climbs down a pole, and crosses to the next pole at every rung on the way. \
         Find the pole to start on so that the walk ends at the goal.",
            "세로줄을 따라 내려가다 가로줄을 만나면 반드시 옆 세로줄로 건너갑니다. 도착점에 닿으려면 어느 \
         세로줄에서 출발해야 하는지 구하세요.",
        ),
        input: Text(
            "Ten cases. Each is a line with its number, then 100 rows of 100 values: 0 is blank, 1 \
         is a pole or a rung, 2 is the goal, at the foot of a pole. Poles run the full height \
         and never touch; columns 0 and 99 are poles. A rung joins two neighbouring poles in a \
         row from 1 to 98, and touches no other rung.",
            "테스트 케이스는 열 개입니다. 각각 번호 한 줄 뒤에 값 100개짜리 줄이 100개 있습니다. \
         0은 빈칸, 1은 세로줄이나 가로줄, 2는 세로줄 맨 아래의 도착점입니다. 세로줄은 위에서 \
         아래까지 이어지고 서로 붙어 있지 않으며, 0열과 99열은 세로줄입니다. 가로줄은 \
         1~98행에서 이웃한 두 세로줄을 잇고 다른 가로줄과 닿지 않습니다.",
        ),
        output: Text(
            "For each case a line #n x: the case's number and the starting column, from 0.",
            "케이스마다 한 줄에 #n x. n은 케이스 번호, x는 0부터 센 출발 열입니다.",
        ),
        idea: Text(
            "A walk can be followed backwards just as well. So climb once from the goal, crossing every rung, instead of trying every start.",
            "사다리는 거꾸로 타도 같은 길입니다. 모든 출발점을 시도하는 대신, 도착점에서 가로줄을 만날 때마다 건너며 한 번만 올라가면 됩니다.",
        ),
        lesson: Text(
            "Follow a forced walk, and follow it backwards",
            "정해진 길을 거꾸로 따라간다",
        ),
        level: 1,
    },

    format: || {
        let side = Field::side("the side of the ladder", SIDE..=SIDE);
        Format::new()
            .cases(Cases::Numbered(CASES))
            .line([Field::case_number()])
            .implied([side])
            .table(Cells::Spaced(BLANK..=GOAL))
    },
    answer: Some(answer),
    attempt,
    mistakes: mistakes::all,
    example: inputs::example,
    edges: &[],
    largest: inputs::largest,
    options: Options {
        promises: |input, reader| match shape::breach(&input.table, reader.is_strict()) {
            Some((row, cause)) => {
                Err(reader.error_in_row(row, format!("case {}: {cause}", input.values[0])))
            }
            None => Ok(()),
        },
        random: |_, random, size| inputs::random(random, size).table().into(),
        built_edges: inputs::edges,
        simpler: inputs::simpler,
        excerpt,
        ..Options::USUAL
    },
};

const LEGEND: [(Ink, Text); 4] = [
    (Ink::Waiting, Text("poles and rungs", "세로줄과 가로줄")),
    (Ink::Source, Text("goal", "도착점")),
    (Ink::Frontier, Text("this move", "이번 이동")),
    (Ink::Answer, Text("the way so far", "지나온 길")),
];

fn answer(input: &Input, control: &Control) -> Result<String> {
    let [number] = input.values();
    let in_case = |cause: &dyn std::fmt::Display| Error::new(format!("case {number}: {cause}"));
    let traced = ladder(&input.table.grid()?, control).map_err(|error| in_case(&error))?;
    let start = traced.marked_start().ok_or_else(|| in_case(&"no pole leads to the goal"))?;
    Ok(format!("#{number} {start}\n"))
}

fn attempt(input: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let (table, [number]) = (&input.table, input.values());
    let Some(mut case) = Sketch::of(table) else {
        return answer(input, story.control).map(Guess::Prints);
    };
    story.scene(
        [Stage::Grid { rows: table.rows, cols: table.cols, first: 0, upwards: false }],
        &LEGEND,
    )?;
    let mut at = (table.rows - 1, case.poles[case.goal]);
    let goal = at.1;
    tell!(story, "The goal is in column {goal}.", "도착점은 {goal}열에 있습니다.");
    story.table(table, |cell| [Ink::Blank, Ink::Waiting, Ink::Source][cell as usize]);
    story.pin(&[at.0 * table.cols + goal], Pin::Goal);
    match way.slip() {
        Some(Slip::UpFirst) => case.rungs.clear(),
        Some(Slip::BottomRung) => case.rungs.retain(|&(row, _)| row != SIDE - 2),
        Some(Slip::GoalIsNotOne { stops_at_border })
            if case.climb(case.goal).first().is_some_and(|&(row, ..)| row == SIDE - 2)
                && !(stops_at_border && [0, SIDE - 1].contains(&goal)) =>
        {
            tell!(
                story,
                "No walker turns down into the goal, so nothing is printed.",
                "도착점으로 내려오는 경로를 찾지 못해 아무것도 출력하지 않습니다."
            );
            return Ok(Guess::Prints(String::new()));
        }
        _ => {}
    }
    let start = case.start();
    let turns = case
        .climb(case.goal)
        .into_iter()
        .flat_map(|(row, from, to)| [from, to].map(|pole| (row, case.poles[pole])));
    let mut moved = Vec::new();
    for (row, col) in turns.chain([(0, start)]) {
        match row {
            _ if col != at.1 => {
                tell!(story, "Cross the rung to column {col}.", "가로줄을 건너 {col}열로 갑니다.")
            }
            0 => tell!(story, "Climb to the top.", "맨 위까지 올라갑니다."),
            _ => {
                tell!(story, "Climb to the rung in row {row}.", "{row}행의 가로줄까지 올라갑니다.")
            }
        }
        story.paint(std::mem::take(&mut moved), Ink::Answer);
        while at != (row, col) {
            at = (row.max(at.0.saturating_sub(1)), col.clamp(at.1.saturating_sub(1), at.1 + 1));
            moved.push(at.0 * table.cols + at.1);
        }
        story.paint(moved.iter().copied(), Ink::Frontier);
    }
    let guess = story
        .end(Text("The walk starts here.", "여기가 출발점입니다."), format!("#{number} {start}"));
    story.paint(moved, Ink::Answer);
    story.name([start]);
    Ok(guess)
}

fn excerpt(cases: &[Input], wrong_line: Option<usize>, lang: Lang) -> Option<Excerpt> {
    let sketches = inputs::sketches(cases);
    // Shrinking has made fillers of the cases that the failure does not need.
    let needed = |&index: &usize| sketches.get(index).is_some_and(|case| *case != Sketch::filler());
    let first_needed = (0..sketches.len()).find(needed);
    let index = wrong_line.filter(|&line| line < sketches.len()).or(first_needed).unwrap_or(0);
    let (number, count) = (index + 1, sketches.len());
    let heading = say!(
        lang,
        "part {number} of {count}, without the rows that have no rung",
        "입력의 {count}개 부분 중 {number}번, 가로줄이 없는 행은 생략"
    );
    Some(Excerpt { index, drawing: format!("({heading})\n{}", sketches[index].drawing()) })
}
