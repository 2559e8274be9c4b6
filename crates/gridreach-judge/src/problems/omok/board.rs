//! The stones of a board, and the lines that they form.

use crate::kit::Table;

pub(super) const SIDE: usize = 19;
pub(super) const EMPTY: i32 = 0;
pub(super) const BLACK: i32 = 1;
pub(super) const WHITE: i32 = 2;

/// A row and a column, or a step in both.
pub(super) type Point = [isize; 2];

/// Each leads away from the stone that the answer names.
pub(super) const DIRECTIONS: [Point; 4] = [[0, 1], [1, 0], [1, 1], [-1, 1]];

pub(super) struct Board(pub Table);

/// An unbroken line of one colour that cannot be made longer.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub colour: i32,
    pub first: Point,
    pub direction: Point,
    pub length: isize,
}

impl Line {
    /// The point that is `steps` from the first stone.
    pub fn at(&self, steps: isize) -> Point {
        [0, 1].map(|axis| self.first[axis] + steps * self.direction[axis])
    }
}

pub(super) fn print(colour: i32, [row, col]: Point) -> String {
    format!("{colour}\n{} {}\n", row + 1, col + 1)
}

impl Board {
    pub fn get(&self, [row, col]: Point) -> Option<i32> {
        let on_board = 0..self.0.rows as isize;
        (on_board.contains(&row) && on_board.contains(&col))
            .then(|| self.0.at(row as usize, col as usize))
    }

    /// In the reading order of their first stones.
    pub fn lines(&self) -> impl Iterator<Item = Line> + '_ {
        let stones = self.0.cells.iter().enumerate().filter(|&(_, &colour)| colour != EMPTY);
        stones.flat_map(move |(cell, &colour)| {
            let first = [(cell / self.0.cols) as isize, (cell % self.0.cols) as isize];
            DIRECTIONS.into_iter().filter_map(move |direction| {
                let line = Line { colour, first, direction, length: 0 };
                let is_own = |&steps: &isize| self.get(line.at(steps)) == Some(colour);
                (!is_own(&-1))
                    .then(|| Line { length: (0..).take_while(is_own).count() as isize, ..line })
            })
        })
    }
}
