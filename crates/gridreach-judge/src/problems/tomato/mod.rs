//! The days until a box of tomatoes is ripe, by [`spread`].

mod inputs;
mod mistakes;
mod replay;

use crate::built_in::BuiltIn;
use crate::kit::{Edit, Table};
use crate::problem::Case;
use crate::reader::{Cells, Count, Reader};
use crate::replay::Scene;
use crate::{Lang, Statement, Text};
use gridreach::{Control, SpreadOptions, spread};
use gridreach_text::Result;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "tomato",
    id: "boj-7576",
    korean_title: "토마토",
    statement: Statement {
        title: Text("How long until it has spread everywhere?", "모두 익기까지 며칠이 걸릴까?"),
        task: Text(
            "Overnight, each ripe tomato in a box ripens the unripe ones above, below, left and \
         right of it. Find how many days pass until no unripe tomato is left.",
            "하루가 지나면 익은 토마토의 상하좌우에 있는 안 익은 토마토가 익습니다. 안 익은 토마토가 \
         모두 없어질 때까지 며칠이 걸리는지 구하세요.",
        ),
        input: Text(
            "M and N, the width first and then the height (2 to 1000 each). Then N rows of M \
         values: 1 is ripe, 0 is unripe, -1 is no tomato. There is at least one tomato, but \
         perhaps no ripe one.",
            "첫 줄은 가로 M과 세로 N입니다(가로가 먼저, 각각 2~1000). 이어지는 N줄에 값이 \
         M개씩 있습니다. 1은 익은 토마토, 0은 안 익은 토마토, -1은 빈칸입니다. 토마토는 하나 \
         이상 있지만 익은 것은 없을 수도 있습니다.",
        ),
        output: Text(
            "The number of days: 0 if none is unripe at the start, -1 if one never ripens.",
            "걸리는 날수. 처음부터 안 익은 토마토가 없으면 0, 끝내 익지 않는 토마토가 있으면 -1.",
        ),
        idea: replay::IDEA,
    },
    seconds: 1,
    megabytes: 256,
    read,
    inputs: inputs::INPUTS,
    mistakes: mistakes::all,
};

const VACANT: i32 = -1;
const UNRIPE: i32 = 0;
const RIPE: i32 = 1;

struct Tomatoes(Table);

fn read(reader: &mut Reader) -> Result<Box<dyn Case>> {
    let [cols, rows] =
        reader.counts([Count("M (width)", 2..=1000), Count("N (height)", 2..=1000)])?;
    let table = reader.table(rows, cols, Cells::Spaced(VACANT..=RIPE))?;
    if reader.is_strict() && table.cells.iter().all(|&cell| cell == VACANT) {
        return Err(reader.error("every cell is -1, but there must be at least one tomato"));
    }
    Ok(Box::new(Tomatoes(table)))
}

impl Case for Tomatoes {
    fn solve(&self, control: &Control) -> Result<String> {
        let (mut tomatoes, ripe) = (self.0.mask(UNRIPE, control)?, self.0.mask(RIPE, control)?);
        tomatoes.add(&ripe)?;
        let ripening = spread(&tomatoes, &ripe, &SpreadOptions::new(), control)?;
        Ok(if ripening.unreached() > 0 { "-1\n".into() } else { format!("{}\n", ripening.steps()) })
    }

    fn simpler(&self) -> Vec<Edit<'_>> {
        inputs::simpler(self)
    }

    fn replay(&self, lang: Lang, _: &Control) -> Result<Vec<Scene>> {
        Ok(vec![replay::scene(self, lang)?])
    }
}
