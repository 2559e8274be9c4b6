//! Positions in a grid, and which of them are neighbours.

use std::fmt;

/// A position in a grid, counted from 0 at the top left. Cells sort in row-major order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Rows run from top to bottom.
    pub row: usize,
    /// Columns run from left to right.
    pub col: usize,
}

impl Cell {
    /// The cell at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

/// Which cells count as neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Connectivity {
    /// Cells that share a side.
    #[default]
    Four,
    /// Cells that share a side or a corner.
    Eight,
}

impl Connectivity {
    /// The connectivity that gives a cell this many neighbours.
    pub fn from_neighbours(neighbours: usize) -> Option<Self> {
        match neighbours {
            4 => Some(Self::Four),
            8 => Some(Self::Eight),
            _ => None,
        }
    }

    /// How many neighbours an inner cell has.
    pub fn neighbours(self) -> usize {
        match self {
            Self::Four => 4,
            Self::Eight => 8,
        }
    }
}
