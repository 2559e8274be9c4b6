//! The most dry areas at any water level, by [`flood`].

mod inputs;
mod mistakes;
mod replay;

use crate::built_in::BuiltIn;
use crate::kit::{Edit, Flood, Table, Walk};
use crate::problem::Case;
use crate::reader::{Cells, Count, Reader};
use crate::replay::Scene;
use crate::{Lang, Statement, Text};
use gridreach::{Control, FloodOptions, flood};
use gridreach_text::Result;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "safe-area",
    id: "boj-2468",
    korean_title: "안전 영역",
    statement: Statement {
        title: Text(
            "How many dry regions at each water level?",
            "물이 차오르면 마른 땅은 몇 조각일까?",
        ),
        task: Text(
            "Water at level L covers every cell whose height is L or less. Dry cells that share a \
         side form one area. Find the most areas that any level leaves; it may also not rain at \
         all.",
            "수위가 L이면 높이가 L 이하인 칸은 모두 잠깁니다. 변을 맞댄 마른 칸들은 한 영역입니다. \
         영역이 가장 많을 때의 개수를 구하세요. 비가 전혀 오지 않을 수도 있습니다.",
        ),
        input: Text(
            "N (2 to 100). Then N rows of N heights (1 to 100 each).",
            "첫 줄은 N입니다(2~100). 이어지는 N줄에 높이가 N개씩 있습니다(각각 1~100).",
        ),
        output: Text("The greatest number of dry areas.", "마른 영역 개수의 최댓값."),
        idea: replay::IDEA,
    },
    seconds: 1,
    megabytes: 128,
    read,
    inputs: inputs::INPUTS,
    mistakes: mistakes::all,
};

const HIGHEST: i32 = 100;

struct Land(Table);

fn read(reader: &mut Reader) -> Result<Box<dyn Case>> {
    let [side] = reader.counts([Count("N", 2..=100)])?;
    Ok(Box::new(Land(reader.table(side, side, Cells::Measures(1..=HIGHEST))?)))
}

impl Land {
    /// The levels at which something changes: no rain, then each height.
    fn levels(&self) -> Vec<i32> {
        let mut levels = [&[0], &self.0.cells[..]].concat();
        levels.sort_unstable();
        levels.dedup();
        levels
    }

    /// The dry areas, as a flood fill finds them.
    fn areas(&self, level: i32, walk: Walk) -> Vec<Vec<usize>> {
        Flood::new(&self.0, |height| height > level, walk).regions()
    }
}

impl Case for Land {
    fn solve(&self, control: &Control) -> Result<String> {
        Ok(format!("{}\n", flood(&self.0.grid()?, &FloodOptions::new(), control)?.best_count()))
    }

    fn simpler(&self) -> Vec<Edit<'_>> {
        inputs::simpler(self)
    }

    fn replay(&self, lang: Lang, control: &Control) -> Result<Vec<Scene>> {
        Ok(vec![replay::scene(self, lang, control)?])
    }
}
