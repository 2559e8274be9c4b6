//! The shortest way through a maze, by [`PathFinder`].

mod inputs;
mod mistakes;
mod replay;

use crate::built_in::BuiltIn;
use crate::kit::{Edit, Table};
use crate::problem::Case;
use crate::reader::{Cells, Count, Reader};
use crate::replay::Scene;
use crate::{Lang, Statement, Text};
use gridreach::{Cell, Control, PathFinder, PathOptions, Route};
use gridreach_text::Error;
use gridreach_text::Result;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "maze",
    id: "boj-2178",
    korean_title: "미로 탐색",
    statement: Statement {
        title: Text("What is the shortest way?", "가장 짧은 길은?"),
        task: Text(
            "Walk from the top left cell of a maze to the bottom right cell. Each move goes up, \
         down, left or right, onto an open cell. Use as few cells as you can.",
            "미로의 왼쪽 위 칸에서 오른쪽 아래 칸까지 갑니다. 한 번에 상하좌우의 열린 칸으로만 움직일 \
         수 있습니다. 지나는 칸을 가장 적게 하세요.",
        ),
        input: Text(
            "N and M, the rows and the columns (2 to 100 each). Then N rows of M digits without \
         spaces: 1 is open, 0 is blocked. There is always a route.",
            "첫 줄은 행 수 N과 열 수 M입니다(각각 2~100). 이어지는 N줄에는 숫자 M개가 공백 \
         없이 붙어 있습니다. 1은 열린 칸, 0은 막힌 칸이며 길은 항상 있습니다.",
        ),
        output: Text(
            "The number of cells on the shortest route, with both ends.",
            "가장 짧은 길에 놓인 칸의 수. 출발 칸과 도착 칸도 셉니다.",
        ),
        idea: replay::IDEA,
    },
    seconds: 1,
    megabytes: 192,
    read,
    inputs: inputs::INPUTS,
    mistakes: mistakes::all,
};

const BLOCKED: i32 = 0;
const OPEN: i32 = 1;
const NO_ROUTE: &str = "no route leads from the top left cell to the bottom right cell";

struct Maze(Table);

fn read(reader: &mut Reader) -> Result<Box<dyn Case>> {
    let [rows, cols] =
        reader.counts([Count("N (rows)", 2..=100), Count("M (columns)", 2..=100)])?;
    let maze = Maze(reader.table(rows, cols, Cells::Packed(BLOCKED..=OPEN))?);
    for (row, col, end) in [(0, 0, "top left"), (rows - 1, cols - 1, "bottom right")] {
        if maze.0.at(row, col) == BLOCKED {
            return Err(
                reader.error_in_row(row, format!("the {end} cell is 0, so there is no route"))
            );
        }
    }
    if reader.is_strict() {
        maze.route(&Control::new())?;
    }
    Ok(Box::new(maze))
}

impl Maze {
    fn route(&self, control: &Control) -> Result<Route> {
        let finder = PathFinder::new(&self.0.mask(OPEN, control)?, &PathOptions::new(), control)?;
        let exit = Cell::new(self.0.rows - 1, self.0.cols - 1);
        finder.path(Cell::new(0, 0), exit, control)?.ok_or_else(|| Error::new(NO_ROUTE))
    }
}

impl Case for Maze {
    fn solve(&self, control: &Control) -> Result<String> {
        Ok(format!("{}\n", self.route(control)?.cells().len()))
    }

    fn simpler(&self) -> Vec<Edit<'_>> {
        inputs::simpler(self)
    }

    fn replay(&self, lang: Lang, control: &Control) -> Result<Vec<Scene>> {
        Ok(vec![replay::scene(self, lang, control)?])
    }
}
