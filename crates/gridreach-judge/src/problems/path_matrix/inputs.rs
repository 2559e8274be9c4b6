//! Matrices to try, and simpler ones.

use super::{EDGE, Matrix};
use crate::Size;
use crate::built_in::Inputs;
use crate::kit::{Edit, Sides, Table, edit, pick, shuffled, unfold};
use gridreach::internal::Random;

const SIDES: Sides = Sides { least: 1, tiny: 7, medium: 20, max: 100 };

pub(super) const INPUTS: Inputs = Inputs {
    random,
    example: || unfold("6/0 1 0 0 0 0/0 0 1 0 0 0/1 0 0 1 0 0/0 0 0 0 0 0/0 0 0 1 0 1/0 0 0 0 0 0"),
    edges: || {
        let written = ["1/0", "2/0 0/0 0", "2/0 1/0 0", "2/0 0/1 0", "2/0 1/1 0"].map(unfold);
        let walks = [
            &[0, 1, 2][..],
            &[2, 1, 0],
            &[0, 1, 2, 0],
            &[0, 2, 1, 0],
            &[0, 3, 2, 1],
            &[2, 0, 3, 1, 4],
        ];
        let built = walks.map(|walk| write(&along(1 + walk.iter().max().unwrap_or(&0), walk)));
        written.into_iter().chain(built).collect()
    },
    largest: || {
        let side = SIDES.max;
        let forwards: Vec<_> = (0..side).chain([0]).collect();
        let scattered: Vec<_> = (0..=side).map(|step| step * 37 % side).collect();
        [
            along(side, &forwards),
            along(side, &forwards[..side]).transposed(),
            along(side, &scattered),
            Table::from_fn(side, side, |from, to| i32::from(from < to)),
            Table::from_fn(side, side, |from, to| i32::from(from != to)),
        ]
        .iter()
        .map(write)
        .collect()
    },
};

fn write(table: &Table) -> String {
    format!("{}\n{}", table.rows, table.text(" "))
}

/// The edges of one walk.
fn along(side: usize, walk: &[usize]) -> Table {
    let mut table = Table::filled(side, side, 0);
    walk.windows(2).for_each(|step| table.set(step[0], step[1], i32::from(step[0] != step[1])));
    table
}

/// Long paths under shuffled labels are what partial closures miss; dense noise hides everything.
fn random(random: &mut Random, size: Size) -> String {
    let side = SIDES.one(random, size);
    let order = shuffled(random, side);
    let mut table = match random.below(6) {
        0 | 1 => along(side, &order),
        2 | 3 => along(side, &[&order[..], &order[..1]].concat()),
        4 => along(side, &order[..random.between(1, side)]),
        _ => Table::filled(side, side, 0),
    };
    let is_acyclic = random.chance(0.4);
    for _ in 0..pick(random, &[0, 0, 0, 1, 2, side, 2 * side, side * side / 2]) {
        let (from, to) = (random.below(side), random.below(side));
        if from < to || (from > to && !is_acyclic) {
            table.set(order[from], order[to], EDGE);
        }
    }
    write(&table)
}

pub(super) fn simpler(Matrix(table): &Matrix) -> Vec<Edit<'_>> {
    let mut edits = table.symmetric_cuts(write);
    edits.extend(table.changes(EDGE, 0, write));
    // A vertex leaves, and the paths through it become edges.
    for gone in 0..table.rows {
        edits.push(edit(move || {
            write(&Table::from_fn(table.rows - 1, table.rows - 1, |from, to| {
                let [from, to] = [from, to].map(|vertex| vertex + usize::from(vertex >= gone));
                i32::from(from != to)
                    & (table.at(from, to) | table.at(from, gone) & table.at(gone, to))
            }))
        }));
    }
    edits
}
