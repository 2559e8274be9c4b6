//! The three walls that save the most cells from a virus, by [`contain`].

mod inputs;
mod mistakes;
mod replay;

use crate::built_in::BuiltIn;
use crate::kit::{Edit, Table};
use crate::problem::Case;
use crate::reader::{Cells, Count, Reader};
use crate::replay::Scene;
use crate::{Lang, Statement, Text};
use gridreach::{ContainOptions, Containment, Control, contain};
use gridreach_text::Error;
use gridreach_text::Result;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "laboratory",
    id: "boj-14502",
    korean_title: "연구소",
    statement: Statement {
        title: Text("Where do three walls save the most?", "벽 세 개로 얼마나 지킬 수 있을까?"),
        task: Text(
            "Build exactly three new walls on empty cells. The virus then moves up, down, left and \
         right into every empty cell that it can reach. Keep as many empty cells from it as you \
         can.",
            "빈칸에 벽을 정확히 세 개 세웁니다. 그 뒤 바이러스가 상하좌우로 갈 수 있는 모든 빈칸에 \
         퍼집니다. 바이러스가 닿지 않는 빈칸을 가장 많이 남기세요.",
        ),
        input: Text(
            "N and M, the rows and the columns (3 to 8 each). Then N rows of M values: 0 is empty, \
         1 is a wall, 2 is virus. There are 2 to 10 virus cells and at least 3 empty cells.",
            "첫 줄은 행 수 N과 열 수 M입니다(각각 3~8). 이어지는 N줄에 값이 M개씩 있습니다. \
         0은 빈칸, 1은 벽, 2는 바이러스입니다. 바이러스는 2~10칸, 빈칸은 3칸 이상입니다.",
        ),
        output: Text(
            "The greatest number of empty cells that stay free of the virus.",
            "바이러스가 닿지 않는 빈칸 수의 최댓값.",
        ),
        idea: replay::IDEA,
    },
    seconds: 2,
    megabytes: 512,
    read,
    inputs: inputs::INPUTS,
    mistakes: mistakes::all,
};

const EMPTY: i32 = 0;
const WALL: i32 = 1;
const VIRUS: i32 = 2;
const NEW_WALLS: usize = 3;

struct Laboratory(Table);

fn read(reader: &mut Reader) -> Result<Box<dyn Case>> {
    let [rows, cols] = reader.counts([Count("N (rows)", 3..=8), Count("M (columns)", 3..=8)])?;
    let table = reader.table(rows, cols, Cells::Spaced(EMPTY..=VIRUS))?;
    let (empty, viruses) = (table.find(EMPTY).count(), table.find(VIRUS).count());
    if reader.is_strict() && !(2..=10).contains(&viruses) {
        let row = table.find(VIRUS).nth(10).map_or(rows - 1, |cell| cell / cols);
        let cause = format!("there must be 2 to 10 virus cells, but the map has {viruses}");
        return Err(reader.error_in_row(row, cause));
    }
    if empty < NEW_WALLS {
        return Err(
            reader.error(format!("three walls need 3 empty cells, but the map has {empty}"))
        );
    }
    Ok(Box::new(Laboratory(table)))
}

impl Laboratory {
    fn best_walls(&self, control: &Control) -> Result<Containment> {
        let (mut open, viruses) = (self.0.mask(EMPTY, control)?, self.0.mask(VIRUS, control)?);
        open.add(&viruses)?;
        let best = contain(&open, &viruses, &ContainOptions::new().with_walls(NEW_WALLS), control)?;
        if !best.optimal() {
            return Err(Error::new("the best walls could not be proved within the time limit")
                .with_help(
                    "gridreach contain gives the best walls found, and takes --time-limit",
                ));
        }
        Ok(best)
    }
}

impl Case for Laboratory {
    fn solve(&self, control: &Control) -> Result<String> {
        Ok(format!("{}\n", self.best_walls(control)?.safe()))
    }

    fn simpler(&self) -> Vec<Edit<'_>> {
        inputs::simpler(self)
    }

    fn replay(&self, lang: Lang, control: &Control) -> Result<Vec<Scene>> {
        Ok(vec![replay::scene(self, lang, control)?])
    }
}
