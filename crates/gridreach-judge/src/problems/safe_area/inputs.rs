//! Land to try, and simpler land.

use super::{HIGHEST, Land};
use crate::Size;
use crate::built_in::Inputs;
use crate::kit::{Edit, Sides, Table, checkerboard, edit, near_ends, pick, shape, snake, unfold};
use gridreach::internal::Random;

const SIDES: Sides = Sides { least: 2, tiny: 5, medium: 16, max: 100 };

pub(super) const INPUTS: Inputs = Inputs {
    random,
    example: || unfold("6/7 6 2 5 8 6/6 4 2 3 5 4/2 3 1 2 3 2/5 6 3 4 2 7/8 5 2 6 3 9/4 3 2 7 4 6"),
    edges: || {
        [
            "2/1 1/1 1",
            "2/5 5/5 5",
            "2/100 100/100 100",
            "2/2 1/1 2",
            "2/1 2/2 1",
            "2/1 1/1 2",
            "2/99 100/100 99",
            "2/100 1/1 100",
            "3/2 1 4/1 3 3/4 3 4",
            "3/2 2 2/1 9 8/1 8 9",
            "3/2 1 2/2 1 2/2 2 2",
        ]
        .map(unfold)
        .into()
    },
    largest: || {
        let side = SIDES.max;
        [
            checkerboard(side, side).map(|high| HIGHEST - high),
            snake(side, side).map(|high| 1 + high * (HIGHEST - 1)),
            Table::from_fn(side, side, |row, col| 1 + (row * 37 + col * col * 11) as i32 % HIGHEST),
            Table::filled(side, side, HIGHEST),
        ]
        .iter()
        .map(write)
        .collect()
    },
};

fn write(table: &Table) -> String {
    format!("{}\n{}", table.rows, table.text(" "))
}

fn random(random: &mut Random, size: Size) -> String {
    let side = SIDES.one(random, size);
    let spread = pick(random, &[0, 1, 1, 2, 3, 4, 6, 8, 8, 30, 99, 99]);
    let lowest = near_ends(random, 1, HIGHEST as usize - spread);
    let height = |random: &mut Random| random.between(lowest, lowest + spread) as i32;
    let mut table = Table::from_fn(side, side, |_, _| height(random));
    // Plateaus on top of the noise give the count several peaks.
    for _ in 0..pick(random, &[0, 0, 1, 2, 3]) {
        let plateau = shape(random, side, side);
        table = table.with(&plateau.find(1).collect::<Vec<_>>(), height(random));
    }
    write(&table)
}

pub(super) fn simpler(land: &Land) -> Vec<Edit<'_>> {
    let (table, heights) = (&land.0, land.levels().split_off(1));
    let ranked = table.map(|height| 1 + heights.partition_point(|&lower| lower < height) as i32);
    let mut edits = table.square_cuts(write);
    edits.push(edit(move || write(&ranked)));
    for (rank, &height) in heights.iter().enumerate().rev() {
        let next_lower = rank.checked_sub(1).map_or(1, |lower| heights[lower]);
        for lower in [next_lower, next_lower + 1].into_iter().filter(|&lower| lower < height) {
            edits.push(edit(move || {
                write(&table.map(|own| if own == height { lower } else { own }))
            }));
        }
    }
    edits.extend(heights[1..].iter().flat_map(|&height| table.changes(height, heights[0], write)));
    edits
}
