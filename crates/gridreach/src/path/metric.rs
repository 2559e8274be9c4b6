//! Exact lengths in whole numbers.
//!
//! `DIAGONAL / STRAIGHT` is a convergent of √2, so no fraction with a smaller denominator lies between
//! them: integer costs order any two paths of fewer than `STRAIGHT` diagonal steps as their true
//! lengths do.

use crate::{Cell, Connectivity};

pub(super) const STRAIGHT: u64 = 1_311_738_121;
pub(super) const DIAGONAL: u64 = 1_855_077_841;

/// Keeps coordinates in 32 bits, costs in 64, and the diagonal steps of a shortest path (each with
/// two open cells beside it) below `STRAIGHT`.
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

    /// A negative coordinate lands outside any map.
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
    /// What a step along the shorter axis adds to one along the longer.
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

    /// Where the direct way from `from` to `to` turns: its diagonal steps come first, or else its
    /// vertical ones.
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

/// The straight and the diagonal steps of a path of this cost. They follow from it because
/// `DIAGONAL² ≡ -1` modulo `STRAIGHT`.
pub(super) fn steps(cost: u64) -> (u64, u64) {
    let diagonals = (STRAIGHT - cost % STRAIGHT) * DIAGONAL % STRAIGHT;
    ((cost - diagonals * DIAGONAL) / STRAIGHT, diagonals)
}

/// The true length of a path of this cost.
pub(super) fn length(cost: u64) -> f64 {
    let (straight, diagonal) = steps(cost);
    straight as f64 + diagonal as f64 * std::f64::consts::SQRT_2
}
