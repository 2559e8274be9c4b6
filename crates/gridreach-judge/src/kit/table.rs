//! The grid of a judge input.

use gridreach::{Control, Grid, Mask, Selection};
use gridreach_io::Result;
use std::fmt::{Display, Write};

/// Small numbers, row by row. A cell is known by its index in `cells`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    pub rows: usize,
    pub cols: usize,
    pub cells: Vec<i32>,
}

impl Table {
    pub fn from_fn(rows: usize, cols: usize, mut value: impl FnMut(usize, usize) -> i32) -> Self {
        let cells = (0..rows * cols).map(|cell| value(cell / cols, cell % cols)).collect();
        Self { rows, cols, cells }
    }

    pub fn at(&self, row: usize, col: usize) -> i32 {
        self.cells[row * self.cols + col]
    }

    pub fn row(&self, row: usize) -> &[i32] {
        &self.cells[row * self.cols..][..self.cols]
    }

    /// The cells that hold `value`, in reading order.
    pub fn find(&self, value: i32) -> impl Iterator<Item = usize> + '_ {
        (0..self.cells.len()).filter(move |&cell| self.cells[cell] == value)
    }

    /// The engine's view.
    pub fn grid(&self) -> Result<Grid<'_>> {
        Ok(Grid::new(&self.cells[..], self.rows, self.cols)?)
    }

    /// The cells that hold `value`, for the engine.
    pub fn mask(&self, value: i32, control: &Control) -> Result<Mask> {
        Ok(self.grid()?.select(&Selection::Equal(vec![value.into()]), control)?)
    }

    /// The rows as lines, with `separator` between values.
    pub fn text(&self, separator: &str) -> String {
        (0..self.rows).map(|row| joined(self.row(row), separator) + "\n").collect()
    }
}

pub(crate) fn joined(values: impl IntoIterator<Item: Display>, separator: &str) -> String {
    let mut text = String::new();
    for (index, value) in values.into_iter().enumerate() {
        text.push_str(if index == 0 { "" } else { separator });
        let _ = write!(text, "{value}");
    }
    text
}
