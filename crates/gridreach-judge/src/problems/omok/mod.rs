//! The winner on a board of five in a row, by [`omok`].

mod inputs;
mod mistakes;
mod replay;

use crate::built_in::BuiltIn;
use crate::kit::{Edit, Table};
use crate::problem::Case;
use crate::reader::{Cells, Reader};
use crate::replay::Scene;
use crate::{Lang, Statement, Text};
use gridreach::{Control, OmokBoard, OmokOptions, Stone, omok};
use gridreach_text::Result;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "omok",
    id: "boj-2615",
    korean_title: "오목",
    statement: Statement {
        title: Text("Who has five in a row?", "누가 오목을 만들었을까?"),
        task: Text(
            "A colour has won when exactly five of its stones lie next to each other in a row, a \
         column or a diagonal. Six or more do not win. Find the winner and the line.",
            "같은 색 돌이 가로, 세로, 대각선으로 정확히 다섯 개 이어지면 그 색이 이깁니다. 여섯 개 \
         이상은 이긴 것이 아닙니다. 이긴 색과 그 줄을 찾으세요.",
        ),
        input: Text(
            "19 rows of 19 values: 0 is empty, 1 is black, 2 is white. There is at most one winning \
         line.",
            "19줄에 값이 19개씩 있습니다. 0은 빈 자리, 1은 검은 돌, 2는 흰 돌입니다. 이기는 \
         줄은 많아야 하나입니다.",
        ),
        output: Text(
            "0 alone if nobody has won. Else the colour, then a line with the row and the column, \
         from 1, of the leftmost of the five stones (the top one, if they are in one column).",
            "아무도 이기지 않았으면 0만 출력합니다. 이겼으면 첫 줄에 그 색을, 둘째 줄에 다섯 돌 중 \
         가장 왼쪽 돌(세로줄이면 가장 위 돌)의 행과 열을 1부터 세어 출력합니다.",
        ),
        idea: replay::IDEA,
    },
    seconds: 1,
    megabytes: 128,
    read,
    inputs: inputs::INPUTS,
    mistakes: mistakes::all,
};

const SIDE: usize = 19;
const EMPTY: i32 = 0;
const BLACK: i32 = 1;
const WHITE: i32 = 2;

/// A row and a column, or a step in both.
type Point = [isize; 2];

/// Each leads away from the stone that the answer names.
const DIRECTIONS: [Point; 4] = [[0, 1], [1, 0], [1, 1], [-1, 1]];

struct Board(Table);

/// An unbroken line of one colour that cannot be made longer.
#[derive(Clone, Copy)]
struct Line {
    colour: i32,
    first: Point,
    direction: Point,
    length: isize,
}

impl Line {
    /// The point that is `steps` from the first stone.
    fn at(&self, steps: isize) -> Point {
        [0, 1].map(|axis| self.first[axis] + steps * self.direction[axis])
    }
}

fn read(reader: &mut Reader) -> Result<Box<dyn Case>> {
    let board = Board(reader.square(SIDE, Cells::Spaced(EMPTY..=WHITE))?);
    if board.0.rows < 5 {
        return Err(reader.error_in_row(0, format!("expected a row of {SIDE} values")));
    }
    // With a second line the task has no answer, so the forgiving mode refuses it too.
    if let Some(second) = board.lines().filter(|line| line.length == 5).nth(1) {
        let [row, col] = second.first.map(|index| index as usize);
        let cause = format!(
            "a second winning line starts in column {}, but there may be only one",
            col + 1
        );
        return Err(reader.error_in_row(row, cause));
    }
    Ok(Box::new(board))
}

fn print(colour: i32, [row, col]: Point) -> String {
    format!("{colour}\n{} {}\n", row + 1, col + 1)
}

impl Board {
    fn get(&self, [row, col]: Point) -> Option<i32> {
        let on_board = 0..self.0.rows as isize;
        (on_board.contains(&row) && on_board.contains(&col))
            .then(|| self.0.at(row as usize, col as usize))
    }

    /// In the reading order of their first stones.
    fn lines(&self) -> impl Iterator<Item = Line> + '_ {
        let stones = self.0.cells.iter().enumerate().filter(|&(_, &colour)| colour != EMPTY);
        stones.flat_map(move |(cell, &colour)| {
            let first = [(cell / self.0.cols) as isize, (cell % self.0.cols) as isize];
            DIRECTIONS.into_iter().filter_map(move |direction| {
                let line = Line { colour, first, direction, length: 0 };
                let is_own = |&steps: &isize| self.get(line.at(steps)) == Some(colour);
                (!is_own(&-1))
                    .then(|| Line { length: (0..).take_while(is_own).count() as isize, ..line })
            })
        })
    }
}

impl Case for Board {
    fn solve(&self, control: &Control) -> Result<String> {
        let verdict = omok(&OmokBoard::from_grid(&self.0.grid()?)?, &OmokOptions::new(), control)?;
        let colour = if verdict.winner() == Some(Stone::Black) { BLACK } else { WHITE };
        Ok(match verdict.stones().iter().min_by_key(|stone| (stone.col, stone.row)) {
            Some(stone) => print(colour, [stone.row as isize, stone.col as isize]),
            None => "0\n".into(),
        })
    }

    fn simpler(&self) -> Vec<Edit<'_>> {
        inputs::simpler(self)
    }

    fn replay(&self, lang: Lang, _: &Control) -> Result<Vec<Scene>> {
        Ok(vec![replay::scene(self, lang)?])
    }
}
