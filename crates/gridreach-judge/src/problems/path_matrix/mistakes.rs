//! How closing a matrix goes wrong.

use super::Matrix;
use crate::Text;
use crate::kit::Table;
use crate::mistake::{Guess, Mistake, pairs};

pub(super) fn all() -> Vec<Mistake> {
    let always_one = Text(
        "Look at the diagonal. A path needs at least one edge: can this vertex really come back to itself?",
        "대각선을 보세요. 경로에는 간선이 하나 이상 있어야 합니다. 이 정점은 정말 자기에게 돌아올 수 있나요?",
    );
    let always_zero = Text(
        "Look at the diagonal. Can a path come back to where it started?",
        "대각선을 보세요. 경로가 출발한 정점으로 돌아올 수도 있지 않나요?",
    );
    let undirected = Text(
        "Does an edge from i to j also lead from j to i?",
        "i에서 j로 가는 간선이 있으면 j에서 i로도 갈 수 있나요?",
    );
    let loop_order = Text(
        "Some longer paths are missed. When you join two paths at a middle vertex, are both known yet?",
        "긴 경로 일부를 놓칩니다. 중간 정점에서 두 경로를 이을 때, 두 경로를 이미 알고 있나요?",
    );
    let infinity = Text(
        "Only the longest paths are missed. How long can a path be, and which value means \"no path\"?",
        "가장 긴 경로만 놓칩니다. 경로는 얼마나 길어질 수 있고, \"길 없음\"은 어떤 값으로 나타내나요?",
    );
    // The places of the start, the end and the middle vertex among the three loops.
    // A second pass mends those that have the middle vertex in the middle loop.
    let nestings =
        [pairs([[0, 1, 2], [1, 0, 2]], [1, 2]), pairs([[0, 2, 1], [2, 0, 1]], [1])].concat();
    vec![
        Mistake::new("diagonal-always-one", always_one)
            .like(|matrix| prints(&with_diagonal(matrix, 1))),
        Mistake::new("diagonal-always-zero", always_zero)
            .like(|matrix| prints(&with_diagonal(matrix, 0))),
        Mistake::new("treated-as-undirected", undirected).like(|Matrix(table)| {
            let both_ways =
                Table::from_fn(table.rows, table.cols, |i, j| table.at(i, j) | table.at(j, i));
            prints(&within(&Matrix(both_ways), usize::MAX))
        }),
        Mistake::new("loop-order", loop_order).like_each(nestings, misordered),
        // A still lower limit would be the mark of other mistakes, such as a single squaring.
        Mistake::new("small-infinity", infinity)
            .size_bound()
            .like_each(8..100, |matrix, longest| prints(&within(matrix, longest)))
            .like_each([1, 2], |matrix: &Matrix, less| match matrix.0.rows {
                ..=2 => Guess::Unknown,
                side => prints(&within(matrix, side - less)),
            }),
    ]
}

fn prints(table: &Table) -> Guess {
    Guess::Prints(table.text(" "))
}

/// Who reaches whom by at most `longest` edges.
fn within(matrix: &Matrix, longest: usize) -> Table {
    let mut reached = matrix.0.map(|_| 0);
    for from in 0..reached.rows {
        matrix
            .waves(from)
            .into_iter()
            .take(longest)
            .flatten()
            .for_each(|to| reached.set(from, to, 1));
    }
    reached
}

fn with_diagonal(matrix: &Matrix, value: i32) -> Table {
    let diagonal: Vec<_> = (0..matrix.0.cells.len()).step_by(matrix.0.cols + 1).collect();
    within(matrix, usize::MAX).with(&diagonal, value)
}

fn misordered(Matrix(table): &Matrix, (nesting, passes): ([usize; 3], usize)) -> Guess {
    let (mut reached, side) = (table.clone(), table.rows);
    for round in (0..passes).flat_map(|_| 0..side.pow(3)) {
        let counters = [round / side / side, round / side % side, round % side];
        let [from, to, via] = nesting.map(|place| counters[place]);
        reached.cells[from * side + to] |= reached.at(from, via) & reached.at(via, to);
    }
    prints(&reached)
}
