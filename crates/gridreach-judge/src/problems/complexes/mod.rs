//! The groups of neighbouring houses and their sizes, by [`label`].

mod inputs;
mod mistakes;
mod replay;

use crate::built_in::BuiltIn;
use crate::kit::{Edit, Table, joined};
use crate::problem::Case;
use crate::reader::{Cells, Count, Reader};
use crate::replay::Scene;
use crate::{Lang, Statement, Text};
use gridreach::{Control, LabelOptions, label};
use gridreach_text::Result;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "complexes",
    id: "boj-2667",
    korean_title: "단지번호붙이기",
    statement: Statement {
        title: Text("Which cells belong together?", "어느 칸끼리 한 단지일까?"),
        task: Text(
            "On a square map, houses that share a side belong to one complex; touching at a corner \
         is not enough. Count the complexes, and the houses of each.",
            "정사각형 지도에서 변을 맞댄 집들은 한 단지입니다. 꼭짓점만 닿은 집은 이어진 것이 아닙니다. \
         단지의 수와 단지마다의 집 수를 구하세요.",
        ),
        input: Text(
            "N (5 to 25). Then N rows of N digits without spaces: 1 is a house, 0 is none.",
            "첫 줄은 N입니다(5~25). 이어지는 N줄에는 숫자 N개가 공백 없이 붙어 있습니다. 1은 \
         집, 0은 빈 땅입니다.",
        ),
        output: Text(
            "The number of complexes, then their sizes in ascending order, one on each line.",
            "단지의 수, 이어서 각 단지의 크기를 오름차순으로 한 줄에 하나씩.",
        ),
        idea: replay::IDEA,
    },
    seconds: 1,
    megabytes: 128,
    read,
    inputs: inputs::INPUTS,
    mistakes: mistakes::all,
};

const HOUSE: i32 = 1;

struct Town(Table);

fn read(reader: &mut Reader) -> Result<Box<dyn Case>> {
    let [side] = reader.counts([Count("N", 5..=25)])?;
    Ok(Box::new(Town(reader.table(side, side, Cells::Packed(0..=HOUSE))?)))
}

fn print(count: usize, sizes: &[usize]) -> String {
    joined([count].iter().chain(sizes), "\n") + "\n"
}

impl Case for Town {
    fn solve(&self, control: &Control) -> Result<String> {
        let houses = self.0.mask(HOUSE, control)?;
        let areas = label(&houses, &LabelOptions::new(), control)?.areas(control)?;
        let mut sizes: Vec<_> = areas.into_iter().map(|area| area as usize).collect();
        sizes.sort_unstable();
        Ok(print(sizes.len(), &sizes))
    }

    fn simpler(&self) -> Vec<Edit<'_>> {
        inputs::simpler(self)
    }

    fn replay(&self, lang: Lang, _: &Control) -> Result<Vec<Scene>> {
        Ok(vec![replay::scene(self, lang)?])
    }
}
