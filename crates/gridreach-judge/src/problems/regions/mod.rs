//! What painted rectangles leave free on squared paper, by [`regions`].

mod inputs;
mod mistakes;
mod replay;

use crate::built_in::BuiltIn;
use crate::kit::{Edit, Table, joined};
use crate::problem::Case;
use crate::reader::{Count, Reader, swapped};
use crate::replay::Scene;
use crate::{Lang, Statement, Text};
use gridreach::internal::push;
use gridreach::{Control, Rectangles, RegionsOptions, regions};
use gridreach_text::Result;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "regions",
    id: "boj-2583",
    korean_title: "영역 구하기",
    statement: Statement {
        title: Text("What do these rectangles leave free?", "직사각형을 칠하고 남는 곳은?"),
        task: Text(
            "Rectangles are painted on squared paper. Unpainted cells that share a side form one \
         region. Count the regions and measure each.",
            "모눈종이에 직사각형들을 칠합니다. 칠하지 않은 칸 가운데 변을 맞댄 것들은 한 영역입니다. \
         영역의 수와 각각의 넓이를 구하세요.",
        ),
        input: Text(
            "M, N and K: the height first, then the width, then the number of rectangles (1 to 100 \
         each). Then K lines x1 y1 x2 y2, the lower left and the upper right corner, with 0 <= \
         x1 < x2 <= N and 0 <= y1 < y2 <= M. Corners are grid points, not cells. Rectangles may \
         overlap. At least one cell stays unpainted.",
            "첫 줄은 세로 M, 가로 N, 직사각형의 수 K입니다(세로가 먼저, 각각 1~100). \
         이어지는 K줄은 왼쪽 아래와 오른쪽 위 꼭짓점 x1 y1 x2 y2이며 0 <= x1 < x2 \
         <= N, 0 <= y1 < y2 <= M입니다. 좌표는 칸이 아니라 격자점입니다. 직사각형은 \
         겹칠 수 있고, 칠하지 않은 칸이 하나 이상 남습니다.",
        ),
        output: Text(
            "The number of regions, then one line with their areas in ascending order.",
            "첫 줄에 영역의 수, 둘째 줄에 넓이를 오름차순으로.",
        ),
        idea: replay::IDEA,
    },
    seconds: 1,
    megabytes: 128,
    read,
    inputs: inputs::INPUTS,
    mistakes: mistakes::all,
};

#[derive(Clone)]
struct Paper {
    height: usize,
    width: usize,
    /// Each is `[x1, y1, x2, y2]`.
    rectangles: Vec<[usize; 4]>,
}

fn read(reader: &mut Reader) -> Result<Box<dyn Case>> {
    let least_count = usize::from(reader.is_strict());
    let [height, width, count] = reader.counts([
        Count("M (height)", 1..=100),
        Count("N (width)", 1..=100),
        Count("K (rectangles)", least_count..=100),
    ])?;
    let mut paper = Paper { height, width, rectangles: Vec::new() };
    for number in 1..=count {
        let corners = reader.numbers(&|| format!("rectangle {number} of {count} (x1 y1 x2 y2)"))?;
        let [x1, y1, x2, y2] = corners;
        let fits = |low, high, side: usize| 0 <= low && low < high && high <= side as i64;
        if !(fits(x1, x2, width) && fits(y1, y2, height)) {
            let error = reader.error(format!(
                "the rectangle {x1} {y1} {x2} {y2} must have 0 <= x1 < x2 <= {width} and 0 <= y1 < y2 <= {height}"
            ));
            return Err(if fits(x1, x2, height) && fits(y1, y2, width) {
                swapped(error)
            } else {
                error
            });
        }
        push(&mut paper.rectangles, corners.map(|corner| corner as usize))?;
    }
    if reader.is_strict() && paper.areas(&Control::new())?.is_empty() {
        return Err(reader.error("the rectangles cover the paper, but a cell must stay unpainted"));
    }
    Ok(Box::new(paper))
}

fn print(count: usize, areas: &[usize]) -> String {
    format!("{count}\n{}\n", joined(areas, " "))
}

impl Paper {
    /// A row for each y, with 1 where it is painted. Each rectangle grows by `more` in x and in y.
    fn painted(&self, more: [usize; 2]) -> Table {
        let mut table = Table::filled(self.height, self.width, 0);
        for &[x1, y1, x2, y2] in &self.rectangles {
            for y in y1..self.height.min(y2 + more[1]) {
                table.cells[y * self.width..][x1..self.width.min(x2 + more[0])].fill(1);
            }
        }
        table
    }

    /// In ascending order.
    fn areas(&self, control: &Control) -> Result<Vec<usize>> {
        let mut rectangles = Rectangles::new();
        for corners in &self.rectangles {
            rectangles.push(corners.map(|corner| corner as i64).into())?;
        }
        let sheet = [0, 0, self.width as i64, self.height as i64].into();
        let free = regions(&rectangles, &RegionsOptions::new().with_sheet(sheet), control)?;
        Ok(free.areas().map(|area| area.units() as usize).collect())
    }
}

impl Case for Paper {
    fn solve(&self, control: &Control) -> Result<String> {
        let areas = self.areas(control)?;
        Ok(print(areas.len(), &areas))
    }

    fn simpler(&self) -> Vec<Edit<'_>> {
        inputs::simpler(self)
    }

    fn replay(&self, lang: Lang, _: &Control) -> Result<Vec<Scene>> {
        Ok(vec![replay::scene(self, lang)?])
    }
}
