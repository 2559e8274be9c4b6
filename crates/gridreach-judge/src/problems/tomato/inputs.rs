//! Boxes to try, and simpler ones.

use super::{RIPE, Tomatoes, UNRIPE, VACANT};
use crate::Size;
use crate::built_in::Inputs;
use crate::kit::{
    Edit, Flood, Sides, Table, Walk, checkerboard, near_ends, pick, shape, snake, unfold,
};
use gridreach::internal::Random;

const SIDES: Sides = Sides { least: 2, tiny: 5, medium: 30, max: 1000 };

pub(super) const INPUTS: Inputs = Inputs {
    random,
    example: || {
        unfold(
            "8 5/1 0 0 -1 0 0 0 0/0 -1 0 -1 0 -1 -1 0/0 -1 0 0 0 0 -1 0/0 -1 -1 -1 -1 0 0 0/0 0 0 0 -1 0 0 1",
        )
    },
    edges: || {
        [
            "2 2/1 0/0 0",
            "2 2/1 1/1 1",
            "2 2/0 0/0 0",
            "2 2/1 -1/-1 -1",
            "2 2/0 -1/-1 -1",
            "2 2/1 -1/-1 0",
            "2 2/0 0/0 1",
            "3 2/1 0 0/-1 -1 0",
            "2 3/1 -1/0 -1/0 0",
            "3 3/1 0 0/0 0 0/0 0 1",
            "3 3/1 -1 0/0 -1 0/0 -1 0",
            "3 3/1 0 0/-1 -1 -1/0 0 0",
            "4 4/1 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0",
            "4 4/1 -1 0 1/0 -1 0 0/0 -1 -1 -1/0 0 0 0",
        ]
        .map(unfold)
        .into()
    },
    largest: || {
        let side = SIDES.max;
        let corridor = snake(side, side).map(|open| open - 1);
        // The first is large, yet quick even for a solution that sweeps the box each day.
        [
            checkerboard(300, 300),
            checkerboard(side, side),
            corridor.with(&[0], RIPE),
            Table::filled(side, side, UNRIPE).with(&[side * side - 1], RIPE),
        ]
        .iter()
        .map(write)
        .collect()
    },
};

fn write(table: &Table) -> String {
    format!("{} {}\n{}", table.cols, table.rows, table.text(" "))
}

fn random(random: &mut Random, size: Size) -> String {
    let (rows, cols) = SIDES.two(random, size);
    let mut table = match random.chance(0.2) {
        true => Table::filled(rows, cols, UNRIPE),
        false => shape(random, rows, cols).map(|open| open - 1),
    };
    for _ in 0..pick(random, &[0, 1, 1, 1, 1, 2, 2, 2, 3, 5, rows * cols / 4, rows * cols]) {
        let (row, col) = (near_ends(random, 0, rows - 1), near_ends(random, 0, cols - 1));
        let anywhere = random.below(rows * cols);
        table.cells[pick(random, &[row * cols + col, anywhere])] = RIPE;
    }
    // Left alone, most boxes would give -1, which hides every other mistake.
    if random.chance(0.7) && table.cells.contains(&RIPE) {
        let mut flood = Flood::new(&table, |cell| cell == UNRIPE, Walk::plain());
        flood.spread(&table.find(RIPE).collect::<Vec<_>>());
        let spared = usize::from(random.chance(0.15));
        for cut_off in flood.regions().iter().rev().skip(spared) {
            table.cells[cut_off[random.below(cut_off.len())]] = RIPE;
        }
    }
    write(&table)
}

pub(super) fn simpler(Tomatoes(table): &Tomatoes) -> Vec<Edit<'_>> {
    let changes =
        [(RIPE, UNRIPE), (VACANT, UNRIPE)].map(|(from, to)| table.changes(from, to, write));
    [table.cuts(write)].into_iter().chain(changes).flatten().collect()
}
