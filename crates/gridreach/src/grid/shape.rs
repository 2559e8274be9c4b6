//! The size of a grid or a volume.

use super::cell::{Cell, Voxel};
use crate::{Error, Result};
use std::fmt;

/// The size of a grid or a volume. A grid counts as one plane, but differs from a volume of one
/// plane, whose cells all lie on its front and back.
///
/// ```
/// use gridreach::{Shape, Voxel};
///
/// let shape = Shape::volume(2, 3, 4);
/// assert_eq!(shape.index(Voxel::new(1, 0, 2))?, 14);
/// assert_eq!(shape.voxel(14), Voxel::new(1, 0, 2));
/// # Ok::<(), gridreach::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    sides: [usize; 3],
    is_volume: bool,
}

impl Shape {
    /// Two dimensions.
    pub const fn grid(rows: usize, cols: usize) -> Self {
        Self { sides: [1, rows, cols], is_volume: false }
    }

    /// Three dimensions.
    pub const fn volume(planes: usize, rows: usize, cols: usize) -> Self {
        Self { sides: [planes, rows, cols], is_volume: true }
    }

    /// The shape with these two or three sides.
    pub fn from_sides(sides: &[usize]) -> Option<Self> {
        match *sides {
            [rows, cols] => Some(Self::grid(rows, cols)),
            [planes, rows, cols] => Some(Self::volume(planes, rows, cols)),
            _ => None,
        }
    }

    /// `[rows, cols]` or `[planes, rows, cols]`.
    pub fn sides(&self) -> &[usize] {
        &self.sides[usize::from(!self.is_volume)..]
    }

    /// Whether there are three dimensions.
    pub const fn is_volume(self) -> bool {
        self.is_volume
    }

    /// The depth; 1 for a grid.
    pub const fn planes(self) -> usize {
        self.sides[0]
    }

    /// The height.
    pub const fn rows(self) -> usize {
        self.sides[1]
    }

    /// The width.
    pub const fn cols(self) -> usize {
        self.sides[2]
    }

    /// The rows of all planes together.
    pub const fn stacked_rows(self) -> usize {
        self.planes().saturating_mul(self.rows())
    }

    /// How many cells there are.
    pub const fn cells(self) -> usize {
        self.stacked_rows().saturating_mul(self.cols())
    }

    /// The index of a cell in a flat array. A cell outside the shape is an error.
    pub fn index(self, position: impl Into<Voxel>) -> Result<usize> {
        let Cell { row, col } = self.stacked_cell(position)?;
        Ok(row * self.cols() + col)
    }

    /// The position at `index` of a flat array, which is less than [`cells`](Self::cells).
    pub fn voxel(self, index: usize) -> Voxel {
        let (rows, cols) = (self.rows().max(1), self.cols().max(1));
        Voxel::new(index / cols / rows, index / cols % rows, index % cols)
    }

    /// Where a cell lies once the planes are stacked. A cell outside the shape is an error.
    pub fn stacked_cell(self, position: impl Into<Voxel>) -> Result<Cell> {
        let (voxel, [planes, rows, cols]) = (position.into(), self.sides);
        if voxel.plane < planes && voxel.row < rows && voxel.col < cols {
            Ok(Cell::new(voxel.plane * rows + voxel.row, voxel.col))
        } else if self.is_volume || voxel.plane > 0 {
            Err(Error::Invalid(format!("cell {voxel} is outside the {self}")))
        } else {
            Err(Error::CellOutside { cell: voxel.cell(), rows, cols })
        }
    }

    /// Whether all of a stacked row lies on the border.
    pub(crate) fn is_outer_row(self, stacked_row: usize) -> bool {
        let is_end = |place: usize, len: usize| place == 0 || place == len - 1;
        is_end(stacked_row % self.rows(), self.rows())
            || self.is_volume && is_end(stacked_row / self.rows(), self.planes())
    }

    /// Returns an error unless `found` is this same shape.
    pub fn expect(self, found: Self) -> Result<()> {
        if self == found {
            Ok(())
        } else if self.is_volume || found.is_volume {
            Err(Error::Invalid(format!("expected a {self}, but found a {found}")))
        } else {
            let [expected, found] = [self, found].map(|shape| (shape.rows(), shape.cols()));
            Err(Error::ShapeMismatch { expected, found })
        }
    }
}

/// As in `3 × 4 grid` or `2 × 3 × 4 volume`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [planes, rows, cols] = self.sides;
        match self.is_volume {
            true => write!(f, "{planes} × {rows} × {cols} volume"),
            false => write!(f, "{rows} × {cols} grid"),
        }
    }
}
