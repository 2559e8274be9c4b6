//! What a region's statistics are made from. A run adds to it in closed form, so no cell is visited.

use crate::Shape;
use std::ops::Range;

/// Where a region's cells lie along one axis.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extent {
    pub sum: u64,
    pub first: u32,
    pub last: u32,
}

impl Extent {
    #[inline(always)]
    fn merge(&mut self, other: Self) {
        self.sum = self.sum.wrapping_add(other.sum);
        self.first = self.first.min(other.first);
        self.last = self.last.max(other.last);
    }
}

/// The cells of one region so far. `AXES` is 3, or 2 to save the room of the planes in a grid. No
/// side of the shape may pass `u32::MAX`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sums<const AXES: usize> {
    pub area: u64,
    /// Along rows, columns and planes.
    pub(super) extents: [Extent; AXES],
}

impl<const AXES: usize> Sums<AXES> {
    pub const EMPTY: Self =
        Self { area: 0, extents: [Extent { sum: 0, first: u32::MAX, last: 0 }; AXES] };

    /// Adds a run, which is not empty.
    #[inline(always)]
    pub fn add(&mut self, plane: usize, row: usize, span: Range<usize>) {
        let (len, last) = ((span.end - span.start) as u64, span.end - 1);
        let at =
            |place| Extent { sum: len * place as u64, first: place as u32, last: place as u32 };
        let sum = len * (span.start + last) as u64 / 2;
        let run = [at(row), Extent { sum, first: span.start as u32, last: last as u32 }, at(plane)];
        self.merge(&Self { area: len, extents: std::array::from_fn(|axis| run[axis]) });
    }

    /// Whether a cell lies first or last along one of the axes of `shape`.
    pub fn touches_border(&self, shape: Shape) -> bool {
        let sides = [shape.rows(), shape.cols(), shape.planes()];
        let mut axes = self.extents.iter().zip(sides).take(shape.sides().len());
        axes.any(|(extent, side)| extent.first == 0 || extent.last as usize == side - 1)
    }

    /// Adds other cells of the same region, in any order.
    #[inline(always)]
    pub fn merge(&mut self, other: &Self) {
        self.area += other.area;
        for axis in 0..AXES {
            self.extents[axis].merge(other.extents[axis]);
        }
    }
}

/// Finds the plane and row of stacked rows that come in order, without a division.
pub(super) struct Planes {
    rows: usize,
    plane: usize,
    top: usize,
}

impl Planes {
    pub fn of(shape: Shape) -> Self {
        Self { rows: shape.rows(), plane: 0, top: 0 }
    }

    #[inline(always)]
    pub fn unstack(&mut self, stacked_row: usize) -> (usize, usize) {
        while stacked_row - self.top >= self.rows {
            (self.plane, self.top) = (self.plane + 1, self.top + self.rows);
        }
        (self.plane, stacked_row - self.top)
    }
}
