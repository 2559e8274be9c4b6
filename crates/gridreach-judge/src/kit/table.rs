//! The grid of a judge input.

use gridreach::{Cell, Control, Grid, Mask, Selection, SpreadOptions, spread};
use gridreach_text::Result;
use std::fmt::{Display, Write};

/// Small numbers, row by row. A cell is known by its index in `cells`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    pub rows: usize,
    pub cols: usize,
    pub cells: Vec<i32>,
}

impl Table {
    pub fn filled(rows: usize, cols: usize, value: i32) -> Self {
        Self { rows, cols, cells: vec![value; rows * cols] }
    }

    pub fn from_fn(rows: usize, cols: usize, mut value: impl FnMut(usize, usize) -> i32) -> Self {
        let cells = (0..rows * cols).map(|cell| value(cell / cols, cell % cols)).collect();
        Self { rows, cols, cells }
    }

    pub fn at(&self, row: usize, col: usize) -> i32 {
        self.cells[row * self.cols + col]
    }

    pub fn set(&mut self, row: usize, col: usize, value: i32) {
        self.cells[row * self.cols + col] = value;
    }

    pub fn row(&self, row: usize) -> &[i32] {
        &self.cells[row * self.cols..][..self.cols]
    }

    /// The cells that hold `value`, in reading order.
    pub fn find(&self, value: i32) -> impl Iterator<Item = usize> + '_ {
        (0..self.cells.len()).filter(move |&cell| self.cells[cell] == value)
    }

    pub fn count(&self, value: i32) -> usize {
        self.find(value).count()
    }

    pub fn is_on_border(&self, cell: usize) -> bool {
        self.neighbours(cell).count() < 4
    }

    /// The cells that share a side with `cell`.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        self.around(cell).into_iter().flatten()
    }

    /// The cells above, below, left and right of `cell`.
    pub fn around(&self, cell: usize) -> [Option<usize>; 4] {
        let (row, col) = (cell / self.cols, cell % self.cols);
        let up = (row > 0).then(|| cell - self.cols);
        let down = (row + 1 < self.rows).then_some(cell + self.cols);
        let left = (col > 0).then(|| cell - 1);
        let right = (col + 1 < self.cols).then_some(cell + 1);
        [up, down, left, right]
    }

    pub fn map(&self, mut change: impl FnMut(i32) -> i32) -> Self {
        Self { cells: self.cells.iter().map(|&value| change(value)).collect(), ..*self }
    }

    pub fn with(&self, cells: &[usize], value: i32) -> Self {
        let mut table = self.clone();
        cells.iter().for_each(|&cell| table.cells[cell] = value);
        table
    }

    pub fn transposed(&self) -> Self {
        Self::from_fn(self.cols, self.rows, |row, col| self.at(col, row))
    }

    /// With a border of zeros round it.
    pub fn walled(&self) -> Self {
        let inner = |at: usize, side: usize| at.checked_sub(1).filter(|&at| at < side);
        Self::from_fn(self.rows + 2, self.cols + 2, |row, col| {
            inner(row, self.rows)
                .zip(inner(col, self.cols))
                .map_or(0, |(row, col)| self.at(row, col))
        })
    }

    pub fn upside_down(&self) -> Self {
        Self::from_fn(self.rows, self.cols, |row, col| self.at(self.rows - 1 - row, col))
    }

    /// The engine's view.
    pub fn grid(&self) -> Result<Grid<'_>> {
        Ok(Grid::new(&self.cells[..], self.rows, self.cols)?)
    }

    /// The cells that hold `value`, for the engine.
    pub fn mask(&self, value: i32, control: &Control) -> Result<Mask> {
        Ok(self.grid()?.select(&Selection::Equal(vec![value.into()]), control)?)
    }

    /// The steps through `open` cells from the nearest of `sources` to each cell, by the engine; -1
    /// where there is no way.
    pub fn steps_from(
        &self,
        sources: &[usize],
        open: &Mask,
        control: &Control,
    ) -> Result<Vec<i32>> {
        let mut starts = Mask::new(self.rows, self.cols)?;
        for source in sources {
            starts.set(Cell::new(source / self.cols, source % self.cols), true)?;
        }
        let mut open = open.clone();
        open.add(&starts)?;
        let options = SpreadOptions::new().with_distances(true);
        Ok(spread(&open, &starts, &options, control)?.into_distances().unwrap_or_default())
    }

    /// The rows as lines, with `separator` between values.
    pub fn text(&self, separator: &str) -> String {
        let mut text = String::with_capacity(2 * self.cells.len());
        for row in 0..self.rows {
            for (col, &value) in self.row(row).iter().enumerate() {
                text.push_str(if col == 0 { "" } else { separator });
                match char::from_digit(value as u32, 10) {
                    Some(digit) => text.push(digit),
                    None => text += &value.to_string(),
                }
            }
            text.push('\n');
        }
        text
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

/// An output of one value.
pub(crate) fn line(value: impl Display) -> String {
    format!("{value}\n")
}

/// The numbers of an output, whatever blanks are between them.
pub(crate) fn numbers(output: &str) -> Option<Vec<usize>> {
    output.split_ascii_whitespace().map(|word| word.parse().ok()).collect()
}

/// The input that is written on one line, with `/` for its line ends.
pub(crate) fn unfold(folded: &str) -> String {
    folded.replace('/', "\n") + "\n"
}
