//! The input of the kernels: heights read as keys, the right way up or upside down.

use crate::grid::keys::Key;
use crate::grid::neighbours::Lattice;
use crate::support::parallel;
use crate::{Control, Error, Mask, Result, Samples, Shape};
use std::ops::Range;

/// Below this many cells, starting a thread costs more than it saves.
pub(super) const MIN_CELLS_PER_THREAD: usize = 1 << 16;

/// Cells between two reports of progress.
const CELLS_PER_BAND: usize = 1 << 18;

#[derive(Clone, Copy)]
pub(crate) struct Relief<'a> {
    pub(super) heights: &'a Samples<'a>,
    /// The cells that take part, stacked.
    pub(super) present: &'a Mask,
    pub(super) lattice: Lattice,
    /// Where the first cell is among the heights.
    first_cell: usize,
    is_upside_down: bool,
}

impl<'a> Relief<'a> {
    pub fn new(heights: &'a Samples<'a>, present: &'a Mask, lattice: Lattice) -> Result<Self> {
        if u32::try_from(heights.len()).is_err() {
            return Err(Error::Limit { what: "cells to flood", limit: u32::MAX.into() });
        }
        Ok(Self { heights, present, lattice, first_cell: 0, is_upside_down: false })
    }

    pub(super) fn upside_down(self) -> Self {
        Self { is_upside_down: true, ..self }
    }

    /// The part of this `shape` from a stacked row on, whose cells are `present`.
    pub(super) fn part(self, first_row: usize, shape: Shape, present: &'a Mask) -> Self {
        let (first_cell, lattice) = (first_row * present.cols(), Lattice { shape, ..self.lattice });
        Self { present, lattice, first_cell, ..self }
    }

    /// Writes the keys of a stacked row to the start of `keys`.
    #[inline(always)]
    pub(super) fn read_row<K: Key>(&self, row: usize, keys: &mut [K]) {
        let cols = self.present.cols();
        K::convert(
            self.heights.encoding(),
            &self.heights.raw()[self.first_cell + row * cols..][..cols],
            keys,
        );
        if self.is_upside_down {
            keys[..cols].iter_mut().for_each(|key| *key = !*key);
        }
    }

    #[inline(always)]
    pub(super) fn key<K: Key>(&self, index: usize) -> K {
        let key = K::of(self.heights.encoding(), self.heights.raw()[self.first_cell + index]);
        if self.is_upside_down { !key } else { key }
    }

    /// The rows of each thread; none if there are no cells.
    pub(super) fn strips(&self, control: &Control) -> Vec<Range<usize>> {
        if self.heights.is_empty() {
            return Vec::new();
        }
        let min_rows = MIN_CELLS_PER_THREAD.div_ceil(self.present.cols());
        parallel::split(control, self.present.rows(), min_rows)
    }

    /// Rows between two reports of progress.
    pub(super) fn band_rows(&self) -> usize {
        CELLS_PER_BAND.div_ceil(self.present.cols())
    }

    /// Calls `fill` with the first row and the items of each band, on several threads. `items` has
    /// equally many for each row.
    pub(super) fn fill_bands<T: Send>(
        &self,
        items: &mut [T],
        stage: &'static str,
        control: &Control,
        fill: &(dyn Fn(usize, &mut [T]) -> Result<()> + Sync),
    ) -> Result<()> {
        let (strips, rows) = (self.strips(control), self.present.rows());
        let Some(strip) = strips.first() else { return Ok(()) };
        let band_rows = strip.len().min(self.band_rows());
        let bands = items.chunks_mut(items.len() / rows * band_rows).enumerate();
        parallel::map(&control.clone().with_threads(strips.len()), bands, |(band, items)| {
            fill(band * band_rows, items)?;
            control.step(stage, band * band_rows, rows)
        })
        .map(drop)
    }
}
