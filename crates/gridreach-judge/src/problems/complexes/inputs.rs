//! Towns to try, and simpler ones.

use super::{HOUSE, Town};
use crate::built_in::Inputs;
use crate::kit::{Edit, Sides, Table, checkerboard, shape, snake, unfold};

const SIDES: Sides = Sides { least: 5, tiny: 6, medium: 22, max: 25 };

pub(super) const INPUTS: Inputs = Inputs {
    random: |random, size| {
        let side = SIDES.one(random, size);
        write(&shape(random, side, side))
    },
    example: || unfold("7/1100111/1000101/0010001/0001100/1101100/0100001/0111011"),
    edges: || {
        let written = [
            "5/00000/00000/00000/00000/00000",
            "5/10000/00000/00000/00000/00000",
            "5/00000/00000/00000/00000/00001",
            "5/11000/00110/00000/00000/00000",
            "5/10101/00000/10001/00000/10101",
            "5/11111/11111/00000/11000/00000",
            "5/10101/10101/11111/00001/01111",
            "5/11111/11111/11111/11111/11111",
        ];
        // Wide, but with rows that are short as numbers.
        let right_edge =
            Table::from_fn(SIDES.max, SIDES.max, |row, col| i32::from(col > 20 && row % 3 != 1));
        written.map(unfold).into_iter().chain([write(&right_edge)]).collect()
    },
    largest: || {
        let side = SIDES.max;
        [Table::filled(side, side, HOUSE), checkerboard(side, side), snake(side, side)]
            .iter()
            .map(write)
            .collect()
    },
};

fn write(table: &Table) -> String {
    format!("{}\n{}", table.rows, table.text(""))
}

pub(super) fn simpler(Town(table): &Town) -> Vec<Edit<'_>> {
    [table.square_cuts(write), table.changes(HOUSE, 0, write)].into_iter().flatten().collect()
}
