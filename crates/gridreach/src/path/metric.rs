//! Exact lengths in whole numbers.
//!
//! Steps cost the integers `STRAIGHT` and `DIAGONAL`, whose ratio is a continued-fraction
//! convergent of √2. No fraction with a smaller denominator lies between it and √2. So for paths
//! with fewer than `STRAIGHT` diagonal steps, comparing integer costs gives the same order as
//! comparing true lengths.

use crate::{Cell, Connectivity};

pub(super) const STRAIGHT: u64 = 1_311_738_121;
pub(super) const DIAGONAL: u64 = 1_855_077_841;

/// This limit keeps coordinates within 32 bits and costs within 64. It also keeps the diagonal
/// steps of a shortest path below `STRAIGHT`, since each needs two open cells beside it.
pub(super) const MAX_CELLS: u64 = 1 << 31;

#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck_derive::Zeroable)]
pub(super) struct Point {
    pub row: i32,
    pub col: i32,
}

impl Point {
    #[inline(always)]
    pub fn moved(self, down: i32, right: i32) -> Self {
        Self { row: self.row.wrapping_add(down), col: self.col.wrapping_add(right) }
    }

    /// The step that leads towards `to`, and how many it takes if that is in a straight line.
    #[inline(always)]
    pub fn steps_to(self, to: Self) -> ((i32, i32), i32) {
        let (down, right) = (to.row - self.row, to.col - self.col);
        ((down.signum(), right.signum()), down.abs().max(right.abs()))
    }

    /// The point as a cell. A negative coordinate becomes a huge one, outside any map.
    #[inline(always)]
    pub fn cell(self) -> Cell {
        Cell::new(self.row as u32 as usize, self.col as u32 as usize)
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row as i32, col: cell.col as i32 }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Metric {
    pub has_diagonals: bool,
    /// The extra cost of moving along both axes, over that of moving along one.
    slant: u64,
}

impl Metric {
    pub fn new(connectivity: Connectivity) -> Self {
        let has_diagonals = connectivity.joins_corners();
        Self { has_diagonals, slant: if has_diagonals { DIAGONAL - STRAIGHT } else { STRAIGHT } }
    }

    /// The cost from `a` to `b` with no wall in the way.
    #[inline(always)]
    pub fn between(self, a: Point, b: Point) -> u64 {
        let (rows, cols) = (a.row.abs_diff(b.row), a.col.abs_diff(b.col));
        u64::from(rows.max(cols)) * STRAIGHT + u64::from(rows.min(cols)) * self.slant
    }

    /// Where the direct path from `from` to `to` turns. Its diagonal steps come first, or at
    /// connectivity 4 its vertical ones.
    #[inline(always)]
    pub fn turn(self, from: Point, to: Point) -> Point {
        let (down, right) = (to.row - from.row, to.col - from.col);
        if !self.has_diagonals {
            return from.moved(down, 0);
        }
        let slant = down.abs().min(right.abs());
        from.moved(down.min(slant).max(-slant), right.min(slant).max(-slant))
    }
}

/// The numbers of straight and of diagonal steps in a path of this cost. Modulo `STRAIGHT`, the
/// cost is `diagonals * DIAGONAL`, and `DIAGONAL² ≡ -1`, so `diagonals ≡ -cost * DIAGONAL`.
pub(super) fn steps(cost: u64) -> (u64, u64) {
    let diagonals = (STRAIGHT - cost % STRAIGHT) * DIAGONAL % STRAIGHT;
    ((cost - diagonals * DIAGONAL) / STRAIGHT, diagonals)
}

/// The true length of a path of this cost.
pub(super) fn length(cost: u64) -> f64 {
    let (straight, diagonal) = steps(cost);
    straight as f64 + diagonal as f64 * std::f64::consts::SQRT_2
}
