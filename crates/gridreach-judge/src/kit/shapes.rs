//! Sizes and pictures that are aimed at mistakes: uniform noise rarely touches a border in the
//! right way, and never winds.

use super::table::Table;
use crate::Size;
use gridreach::internal::Random;

pub(crate) fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

/// The numbers below `count`, in a random order.
pub(crate) fn shuffled(random: &mut Random, count: usize) -> Vec<usize> {
    let mut numbers: Vec<_> = (0..count).collect();
    random.shuffle(&mut numbers);
    numbers
}

/// A number in `low..=high`, often one at or next to an end.
pub(crate) fn near_ends(random: &mut Random, low: usize, high: usize) -> usize {
    let (any, inset) = (random.between(low, high), 1.min(high - low));
    pick(random, &[low, low, low + inset, high - inset, high, high, any, any, any, any])
}

/// The least side of a problem, and the greatest at each size.
#[derive(Clone)]
pub(crate) struct Sides {
    pub least: usize,
    pub tiny: usize,
    pub medium: usize,
    pub max: usize,
}

impl Sides {
    pub fn most(&self, size: Size) -> usize {
        [self.tiny, self.medium, self.max][size as usize]
    }

    pub fn one(&self, random: &mut Random, size: Size) -> usize {
        match size {
            Size::Tiny => random.between(self.least, self.tiny),
            // Now and then any size, so that no range of sizes goes untried.
            Size::Medium if random.chance(0.1) => {
                let most = random.between(self.tiny + 1, self.max - 1);
                random.between(self.tiny + 1, most)
            }
            Size::Medium => random.between(self.tiny + 1, self.medium),
            Size::Max => self.max,
        }
    }

    /// A height and a width. Some medium grids are as long and thin as the limits allow.
    pub fn two(&self, random: &mut Random, size: Size) -> (usize, usize) {
        let mut sides = [self.one(random, size), self.one(random, size)];
        if size == Size::Medium && random.chance(0.25) {
            sides =
                [random.between(self.least, self.least + 1), pick(random, &[sides[1], self.max])];
            random.shuffle(&mut sides);
        }
        sides.into()
    }
}

impl Table {
    /// Puts `value` on up to `count` cells, often on or next to the border.
    pub fn scatter(&mut self, random: &mut Random, value: i32, count: usize) {
        for _ in 0..count {
            let row = near_ends(random, 0, self.rows - 1);
            self.set(row, near_ends(random, 0, self.cols - 1), value);
        }
    }
}

pub(crate) fn checkerboard(rows: usize, cols: usize) -> Table {
    Table::from_fn(rows, cols, |row, col| i32::from((row + col) % 2 == 0))
}

/// One corridor of ones from the top left corner, to and fro through every second row.
pub(crate) fn snake(rows: usize, cols: usize) -> Table {
    let turn = |row: usize| if row % 4 == 1 { cols - 1 } else { 0 };
    Table::from_fn(rows, cols, |row, col| i32::from(row % 2 == 0 || col == turn(row)))
}

/// One corridor of ones from the top left corner, winding inwards.
fn spiral(rows: usize, cols: usize) -> Table {
    Table::from_fn(rows, cols, |row, col| {
        let ring = row.min(col).min(rows - 1 - row).min(cols - 1 - col);
        i32::from((ring % 2 == 0) != (row == ring + 1 && col == ring))
    })
}

/// Corridors of ones that form a tree, with many dead ends.
fn corridors(random: &mut Random, rows: usize, cols: usize) -> Table {
    let mut table = Table::filled(rows, cols, 0);
    let mut frontier = vec![((0, 0), (0, 0))];
    while let Some(((row, col), (from_row, from_col))) = frontier.pop() {
        if row < rows && col < cols && table.at(row, col) == 0 {
            table.set(row, col, 1);
            table.set((row + from_row) / 2, (col + from_col) / 2, 1);
            let mut steps = [(0, 2), (2, 0), (0, -2), (-2, 0)];
            random.shuffle(&mut steps);
            let step =
                |(down, right)| (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            frontier.extend(steps.map(|by| (step(by), (row, col))));
        }
    }
    table
}

/// Ones, crossed by a few walls of zeros that run almost from side to side.
fn rooms(random: &mut Random, rows: usize, cols: usize) -> Table {
    let mut table = Table::filled(rows, cols, 1);
    for _ in 0..random.between(1, 4) {
        let (row, door) = (random.below(table.rows), random.below(2 * table.cols));
        (0..table.cols).for_each(|col| table.set(row, col, i32::from(col == door)));
        table = table.transposed();
    }
    if table.rows == rows { table } else { table.transposed() }
}

fn upright_shape(random: &mut Random, rows: usize, cols: usize) -> Table {
    let density = pick(random, &[0.1, 0.3, 0.45, 0.6, 0.7, 0.85]);
    let is_border = |row, col| row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
    match random.below(14) {
        0 => checkerboard(rows, cols),
        1 => snake(rows, cols),
        2 => spiral(rows, cols),
        3 => corridors(random, rows, cols),
        4 => Table::filled(rows, cols, i32::from(random.chance(0.8))),
        5 => Table::from_fn(rows, cols, |r, c| i32::from(is_border(r, c) && random.chance(0.6))),
        6 => Table::from_fn(rows, cols, |row, col| i32::from((row + col) % 3 != 2)),
        7 | 8 => rooms(random, rows, cols),
        9 => {
            let grain = random.between(2, 2 + rows.min(cols) / 6);
            let coarse = Table::from_fn(rows, cols, |_, _| i32::from(random.chance(0.5)));
            Table::from_fn(rows, cols, |row, col| coarse.at(row / grain, col / grain))
        }
        _ => Table::from_fn(rows, cols, |_, _| i32::from(random.chance(density))),
    }
}

/// A picture of zeros and ones, in any orientation, often with a few cells flipped.
pub(crate) fn shape(random: &mut Random, rows: usize, cols: usize) -> Table {
    let mut table = if random.chance(0.5) {
        upright_shape(random, rows, cols)
    } else {
        upright_shape(random, cols, rows).transposed()
    };
    if random.chance(0.3) {
        table = table.upside_down();
    }
    if random.chance(0.3) {
        table.cells.reverse();
    }
    for _ in 0..pick(random, &[0, 0, 1, 2, (rows + cols) / 3]) {
        table.cells[random.below(rows * cols)] ^= 1;
    }
    table
}
