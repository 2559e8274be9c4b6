//! Mazes to try, and simpler ones.

use super::{BLOCKED, Maze, OPEN};
use crate::Size;
use crate::built_in::Inputs;
use crate::kit::{Edit, Sides, Table, shape, snake, unfold};
use gridreach::internal::Random;

const SIDES: Sides = Sides { least: 2, tiny: 7, medium: 24, max: 100 };

pub(super) const INPUTS: Inputs = Inputs {
    random,
    example: || unfold("6 9/111101111/100101001/101111011/101000010/111011110/001110011"),
    edges: || {
        let written = [
            "2 2/11/11",
            "2 2/10/11",
            "2 2/11/01",
            "2 3/111/001",
            "3 2/10/10/11",
            "3 3/111/111/111",
            "3 4/1111/1011/1111",
            "2 5/11111/11101",
            "5 2/11/11/11/10/11",
        ];
        let built = [
            snake(5, 3),
            snake(5, 3).transposed(),
            snake(5, 5),
            Table::filled(7, 7, OPEN),
            Table::filled(2, SIDES.max, OPEN),
            Table::filled(SIDES.max, 2, OPEN),
        ];
        written.map(unfold).into_iter().chain(built.iter().map(write)).collect()
    },
    largest: || {
        let winding = snake(SIDES.max, SIDES.max);
        let winding = Table::from_fn(SIDES.max, SIDES.max, |row, col| {
            // The last turn goes straight on to the exit.
            if row < 97 { winding.at(row, col) } else { i32::from(col == SIDES.max - 1) }
        });
        [&Table::filled(SIDES.max, SIDES.max, OPEN), &winding, &winding.transposed()]
            .map(write)
            .into()
    },
};

fn write(table: &Table) -> String {
    format!("{} {}\n{}", table.rows, table.cols, table.text(""))
}

fn random(random: &mut Random, size: Size) -> String {
    let (rows, cols) = SIDES.two(random, size);
    let mut table = shape(random, rows, cols);
    break_through(&mut table, random);
    write(&table)
}

/// Opens a wall only when the search is stuck, so that the route still winds.
fn break_through(table: &mut Table, random: &mut Random) {
    let exit = table.cells.len() - 1;
    let (mut is_seen, mut open, mut walls) = (vec![false; exit + 1], Vec::new(), vec![0]);
    table.cells[exit] = OPEN;
    while !is_seen[exit] {
        let cell = open.pop().unwrap_or_else(|| walls.swap_remove(random.below(walls.len())));
        table.cells[cell] = OPEN;
        for next in table.neighbours(cell) {
            if !std::mem::replace(&mut is_seen[next], true) {
                if table.cells[next] == OPEN { open.push(next) } else { walls.push(next) }
            }
        }
    }
}

pub(super) fn simpler(Maze(table): &Maze) -> Vec<Edit<'_>> {
    [table.cuts(write), table.changes(OPEN, BLOCKED, write)].into_iter().flatten().collect()
}
