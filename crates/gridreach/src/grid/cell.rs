//! Positions in a grid or a volume, and which of them are neighbours.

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

/// A position in a volume. Voxels sort by plane, then in row-major order. A [`Cell`] converts to
/// the voxel in plane 0, so the calls that serve both grids and volumes take either.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Voxel {
    /// Planes run from front to back.
    pub plane: usize,
    /// Rows run from top to bottom.
    pub row: usize,
    /// Columns run from left to right.
    pub col: usize,
}

impl Voxel {
    /// The voxel at `plane`, `row` and `col`.
    pub const fn new(plane: usize, row: usize, col: usize) -> Self {
        Self { plane, row, col }
    }

    /// The position within its plane.
    pub const fn cell(self) -> Cell {
        Cell::new(self.row, self.col)
    }
}

impl From<Cell> for Voxel {
    fn from(Cell { row, col }: Cell) -> Self {
        Self::new(0, row, col)
    }
}

impl fmt::Display for Voxel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{},{}", self.plane, self.row, self.col)
    }
}

/// Which cells of a grid count as neighbours. [`Neighbours`](crate::Neighbours) covers volumes too.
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

    /// Whether diagonal cells are neighbours. Kernels call this instead of comparing with a
    /// variant, so a new variant cannot be overlooked.
    pub(crate) fn joins_corners(self) -> bool {
        match self {
            Self::Four => false,
            Self::Eight => true,
        }
    }
}
