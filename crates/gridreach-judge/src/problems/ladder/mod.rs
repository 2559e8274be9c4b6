//! The pole that leads to the goal of a ladder, by [`ladder`].

mod inputs;
mod mistakes;
mod replay;
mod sketch;

use crate::built_in::BuiltIn;
use crate::kit::{Edit, Table};
use crate::problem::{Case, Excerpt};
use crate::reader::{Cells, Reader};
use crate::replay::Scene;
use crate::{Lang, Statement, Text, say};
use gridreach::{Control, ladder};
use gridreach_text::Error;
use gridreach_text::Result;
use sketch::Sketch;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "ladder",
    id: "swea-1210",
    korean_title: "Ladder1",
    statement: Statement {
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
        idea: replay::IDEA,
    },
    seconds: 10,
    megabytes: 256,
    read,
    inputs: inputs::INPUTS,
    mistakes: mistakes::all,
};

const CASES: usize = 10;
const SIDE: usize = 100;
const BLANK: i32 = 0;
const GOAL: i32 = 2;

struct Ladders(Vec<Numbered>);

struct Numbered {
    number: i64,
    table: Table,
}

/// The forgiving mode also takes one case alone.
fn read(reader: &mut Reader) -> Result<Box<dyn Case>> {
    let mut cases = Vec::new();
    for place in 1..=CASES {
        if place == 2 && !reader.is_strict() && reader.expect_end().is_ok() {
            break;
        }
        let [number] = reader.numbers(&|| format!("the number of case {place} of {CASES}"))?;
        if reader.is_strict() && number != place as i64 {
            return Err(
                reader.error(format!("expected the case number {place}, but found {number}"))
            );
        }
        let table = reader.square(SIDE, Cells::Spaced(BLANK..=GOAL))?;
        if let Some((row, cause)) = breach(&table, reader.is_strict()) {
            return Err(reader.error_in_row(row, format!("case {number}: {cause}")));
        }
        cases.push(Numbered { number, table });
    }
    Ok(Box::new(Ladders(cases)))
}

/// The first row that breaks the shape of a ladder, and how.
fn breach(table: &Table, is_strict: bool) -> Option<(usize, String)> {
    let last = table.rows - 1;
    let is_line = |row, col| table.at(row, col) != BLANK;
    // By majority, so that a broken pole is reported where it is broken.
    let is_pole =
        |&col: &usize| 3 * (0..=last).filter(|&row| is_line(row, col)).count() > 2 * last + 2;
    let poles: Vec<_> = (0..=last).filter(is_pole).collect();
    if let Some(col) = [0, last].iter().find(|col| is_strict && !poles.contains(col)) {
        return Some((0, format!("column {col} must be a pole")));
    }
    if let Some(pair) = poles.windows(2).find(|pair| pair[0] + 1 == pair[1]) {
        return Some((0, format!("the poles in columns {} and {} touch", pair[0], pair[1])));
    }
    let in_row = |row: usize| {
        if let Some(col) = poles.iter().find(|&&col| !is_line(row, col)) {
            return Some(format!("the pole in column {col} is broken"));
        }
        let mut after_rung = false;
        for &[left, right] in poles.array_windows() {
            let filled = (left + 1..right).filter(|&col| is_line(row, col)).count();
            let fault = match filled {
                0 => None,
                _ if filled < right - left - 1 => Some("does not join the two poles"),
                _ if after_rung => Some("carries on from the rung on its left"),
                _ if is_strict && (row == 0 || row == last) => Some("is not in rows 1 to 98"),
                _ if is_strict && is_line(row - 1, left + 1) => Some("touches the rung above it"),
                _ => None,
            };
            if let Some(fault) = fault {
                return Some(format!("the rung between columns {left} and {right} {fault}"));
            }
            after_rung = filled > 0;
        }
        let mut goals = (0..=last).filter(|&col| table.at(row, col) == GOAL);
        match (goals.next(), goals.next()) {
            (None, _) if row == last => Some("the bottom row has no goal (2)".into()),
            (Some(col), _) if row < last || !poles.contains(&col) => {
                Some(format!("the goal (2) in column {col} is not the foot of a pole"))
            }
            (_, Some(col)) => Some(format!("there is a second goal (2) in column {col}")),
            _ => None,
        }
    };
    (0..=last).find_map(|row| Some((row, in_row(row)?)))
}

impl Ladders {
    fn sketches(&self) -> Vec<Sketch> {
        self.0.iter().filter_map(|case| Sketch::of(&case.table)).collect()
    }
}

impl Case for Ladders {
    fn solve(&self, control: &Control) -> Result<String> {
        let line = |Numbered { number, table }: &Numbered| {
            let in_case =
                |cause: &dyn std::fmt::Display| Error::new(format!("case {number}: {cause}"));
            let traced = ladder(&table.grid()?, control).map_err(|error| in_case(&error))?;
            let start =
                traced.marked_start().ok_or_else(|| in_case(&"no pole leads to the goal"))?;
            Ok(format!("#{number} {start}\n"))
        };
        self.0.iter().map(line).collect()
    }

    fn simpler(&self) -> Vec<Edit<'_>> {
        inputs::simpler(self)
    }

    fn replay(&self, lang: Lang, _: &Control) -> Result<Vec<Scene>> {
        replay::scenes(self, lang)
    }

    fn excerpt(&self, wrong_line: Option<usize>, lang: Lang) -> Option<Excerpt> {
        let sketches = self.sketches();
        // Shrinking has made fillers of the cases that the failure does not need.
        let needed =
            |&index: &usize| sketches.get(index).is_some_and(|case| *case != Sketch::filler());
        let first_needed = (0..sketches.len()).find(needed);
        let index = wrong_line.filter(|&line| line < sketches.len()).or(first_needed).unwrap_or(0);
        let (number, count) = (index + 1, sketches.len());
        let heading = say!(
            lang,
            "case {number} of {count}, without the rows that have no rung",
            "케이스 {count}개 중 {number}번, 가로줄이 없는 행은 생략"
        );
        Some(Excerpt { index, drawing: format!("({heading})\n{}", sketches[index].drawing()) })
    }
}
