//! The labels while they spread, with a closed margin so that no step needs a test for the border.

use crate::grid::neighbours::Lattice;
use crate::support::memory;
use crate::{Error, Result, Shape};

/// A cell's *place* is its index in `cells`. One closed cell follows each row, and one closed row
/// each plane; they also precede the next.
pub(super) struct Canvas {
    /// A label, or 0 for a closed cell, or the complement of its bucket for one that is still open.
    pub cells: Vec<i32>,
    /// The places of the seeds, in row-major order.
    pub seeds: Vec<u32>,
    /// What to add to a place, with wrapping, to get to each neighbour.
    pub steps: Vec<u32>,
    shape: Shape,
    margin: usize,
}

impl Canvas {
    pub fn new(lattice: Lattice) -> Result<Self> {
        let shape = if lattice.shape.cells() > 0 { lattice.shape } else { Shape::grid(0, 0) };
        let row_pitch = shape.cols() + 1;
        let plane_pitch = row_pitch.saturating_mul(shape.rows() + 1);
        let is_deep = shape.planes() > 1;
        let margin = row_pitch + 1 + if is_deep { plane_pitch } else { 0 };
        let len = plane_pitch.saturating_mul(shape.planes()).saturating_add(2 * margin);
        if u32::try_from(len).is_err() {
            let what = "cells for a watershed, with a margin of one";
            return Err(Error::Limit { what, limit: u32::MAX.into() });
        }
        let steps = || lattice.steps().filter(|step| is_deep || step[0] == 0);
        let offset = |[planes, rows, cols]: [isize; 3]| {
            (planes * plane_pitch as isize + rows * row_pitch as isize + cols) as u32
        };
        let (cells, steps) = (memory::zeroed(len)?, steps().map(offset).collect());
        Ok(Self { cells, seeds: Vec::new(), steps, shape, margin })
    }

    /// The place of the first cell of a stacked row.
    #[inline(always)]
    pub fn row_start(&self, row: usize) -> usize {
        self.margin + (row + row / self.shape.rows()) * (self.shape.cols() + 1)
    }

    /// The flat index of the cell at `place`.
    #[inline(always)]
    pub fn index(&self, place: u32) -> usize {
        let (offset, cols) = (place - self.margin as u32, self.shape.cols() as u32);
        let padded_rows = offset / (cols + 1);
        let planes =
            if self.shape.planes() > 1 { padded_rows / (self.shape.rows() as u32 + 1) } else { 0 };
        (offset - padded_rows - planes * cols) as usize
    }

    #[inline(always)]
    pub fn plant(&mut self, row: usize, col: usize, label: i32) -> Result<()> {
        let place = self.row_start(row) + col;
        self.cells[place] = label;
        memory::push(&mut self.seeds, place as u32)
    }

    /// Closes up the margins in place. A cell that is still open gets 0.
    pub fn into_labels(mut self) -> Vec<i32> {
        let cols = self.shape.cols();
        for row in 0..self.shape.stacked_rows() {
            // The margin is longer than a row, so a row never overlaps the one that it moves to.
            let start = self.row_start(row);
            let (labels, padded) = self.cells.split_at_mut(start);
            for (label, &cell) in labels[row * cols..][..cols].iter_mut().zip(&padded[..cols]) {
                *label = cell.max(0);
            }
        }
        self.cells.truncate(self.shape.cells());
        self.cells
    }
}
