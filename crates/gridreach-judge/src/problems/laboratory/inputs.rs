//! Laboratories to try, and simpler ones.

use super::{EMPTY, Laboratory, VIRUS, WALL};
use crate::Size;
use crate::built_in::Inputs;
use crate::kit::{Edit, Sides, Table, near_ends, pick, shape, unfold};
use gridreach::internal::Random;

const SIDES: Sides = Sides { least: 3, tiny: 4, medium: 6, max: 8 };

pub(super) const INPUTS: Inputs = Inputs {
    random,
    example: || {
        unfold(
            "6 7/2 0 0 1 0 0 0/0 0 0 0 0 1 0/0 1 0 1 0 0 0/0 0 1 0 0 1 1/1 0 1 0 0 0 0/0 0 0 0 1 0 2",
        )
    },
    edges: || {
        [
            "3 3/2 2 1/1 1 1/0 0 0",
            "3 3/2 2 1/1 1 0/0 0 0",
            "3 3/1 0 1/1 0 2/2 0 0",
            "3 3/2 2 0/0 0 0/0 0 0",
            "3 3/0 0 0/0 0 0/0 2 2",
            "3 3/2 0 0/0 0 0/0 0 2",
            "3 3/0 0 2/0 0 0/2 0 0",
            "3 3/0 0 0/0 0 2/0 2 0",
            "3 3/0 2 0/2 0 2/0 2 0",
            "3 4/2 0 0 0/0 0 0 0/2 0 0 0",
            "4 3/0 0 0/0 0 0/0 0 0/2 0 2",
            "4 4/2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2",
            "3 8/0 0 0 0 0 0 0 2/0 0 0 0 0 0 0 0/0 0 0 0 0 0 0 2",
        ]
        .map(unfold)
        .into()
    },
    largest: || {
        let open = Table::filled(SIDES.max, SIDES.max, EMPTY);
        [&[0, 63][..], &[62, 63], &[7, 9, 14, 21, 27, 36, 42, 45, 49, 54]]
            .map(|viruses| write(&open.with(viruses, VIRUS)))
            .into()
    },
};

fn write(table: &Table) -> String {
    format!("{} {}\n{}", table.rows, table.cols, table.text(" "))
}

fn random(random: &mut Random, size: Size) -> String {
    let (rows, cols) = SIDES.two(random, size);
    let walls = pick(random, &[0.0, 0.15, 0.3, 0.3, 0.45]);
    let mut table = match random.chance(0.35) {
        true => shape(random, rows, cols).map(|open| if open == 1 { EMPTY } else { WALL }),
        false => Table::from_fn(rows, cols, |_, _| if random.chance(walls) { WALL } else { EMPTY }),
    };
    for _ in 0..pick(random, &[2, 2, 2, 2, 3, 3, 4, 6, 10]) {
        table.set(near_ends(random, 0, rows - 1), near_ends(random, 0, cols - 1), VIRUS);
    }
    write(&table)
}

pub(super) fn simpler(Laboratory(table): &Laboratory) -> Vec<Edit<'_>> {
    let changes = [(VIRUS, WALL), (EMPTY, WALL)].map(|(from, to)| table.changes(from, to, write));
    [table.cuts(write)].into_iter().chain(changes).flatten().collect()
}
