//! Who can reach whom in a directed graph, by [`Reach`].

mod inputs;
mod mistakes;
mod replay;

use crate::built_in::BuiltIn;
use crate::kit::{Edit, Table};
use crate::problem::Case;
use crate::reader::{Cells, Count, Reader};
use crate::replay::Scene;
use crate::{Lang, Statement, Text};
use gridreach::{Cell, Control, Graph, Reach};
use gridreach_text::Result;

pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "path-matrix",
    id: "boj-11403",
    korean_title: "경로 찾기",
    statement: Statement {
        title: Text("Who can reach whom?", "어디에서 어디로 갈 수 있을까?"),
        task: Text(
            "For every two vertices i and j of a directed graph, tell whether one or more edges \
         lead from i to j. A vertex reaches itself only around a cycle.",
            "방향 그래프의 모든 정점 쌍 i, j에 대해 간선을 하나 이상 지나 i에서 j로 갈 수 있는지 \
         구하세요. 자기 자신으로는 사이클을 돌아야만 갈 수 있습니다.",
        ),
        input: Text(
            "N (1 to 100). Then N rows of N values: 1 in row i and column j is an edge from i to j, \
         0 is none. The diagonal is 0.",
            "첫 줄은 N입니다(1~100). 이어지는 N줄에 값이 N개씩 있습니다. i행 j열이 1이면 \
         i에서 j로 가는 간선이 있고 0이면 없습니다. 대각선은 모두 0입니다.",
        ),
        output: Text(
            "N rows of N values with spaces between them: 1 where i reaches j, else 0.",
            "N줄에 값 N개씩을 공백으로 구분해서. i에서 j로 갈 수 있으면 1, 없으면 0.",
        ),
        idea: replay::IDEA,
    },
    seconds: 1,
    megabytes: 256,
    read,
    inputs: inputs::INPUTS,
    mistakes: mistakes::all,
};

const EDGE: i32 = 1;

struct Matrix(Table);

fn read(reader: &mut Reader) -> Result<Box<dyn Case>> {
    let [side] = reader.counts([Count("N", 1..=100)])?;
    let table = reader.table(side, side, Cells::Spaced(0..=EDGE))?;
    if let Some(row) = (0..side).find(|&row| reader.is_strict() && table.at(row, row) == EDGE) {
        let cause = format!("value {} is 1, but the diagonal must be 0", row + 1);
        return Err(reader.error_in_row(row, cause));
    }
    Ok(Box::new(Matrix(table)))
}

impl Matrix {
    /// The vertices that `from` first reaches by one edge, by two, and so on.
    fn waves(&self, from: usize) -> Vec<Vec<usize>> {
        let (mut unseen, mut waves): (Vec<_>, Vec<Vec<_>>) =
            ((0..self.0.rows).collect(), Vec::new());
        loop {
            let last = waves.last().map_or(std::slice::from_ref(&from), Vec::as_slice);
            let is_next = |to: &mut usize| last.iter().any(|&via| self.0.at(via, *to) == EDGE);
            let wave: Vec<_> = unseen.extract_if(.., is_next).collect();
            if wave.is_empty() {
                return waves;
            }
            waves.push(wave);
        }
    }

    fn closure(&self, control: &Control) -> Result<Table> {
        let side = self.0.rows;
        let ends = self.0.find(EDGE).flat_map(|cell| [(cell / side) as u32, (cell % side) as u32]);
        let graph = Graph::new(ends.collect::<Vec<_>>())?.with_vertices(side);
        let reached = Reach::new(&graph, control)?.matrix(control)?;
        Ok(Table::from_fn(side, side, |from, to| reached.contains(Cell::new(from, to)).into()))
    }
}

impl Case for Matrix {
    fn solve(&self, control: &Control) -> Result<String> {
        Ok(self.closure(control)?.text(" "))
    }

    fn simpler(&self) -> Vec<Edit<'_>> {
        inputs::simpler(self)
    }

    fn replay(&self, lang: Lang, control: &Control) -> Result<Vec<Scene>> {
        Ok(vec![replay::scene(self, lang, control)?])
    }
}
