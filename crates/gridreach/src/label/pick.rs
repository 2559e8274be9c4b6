//! Choosing whole regions of a mask, and turning the choice back into a mask. No label array is built.
//!
//! A choice is a `bool` for each label, and false for label 0.

use super::labelling::Labelling;
use crate::support::bits::set_bits;
use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{Cell, Control, Mask, Result};

/// Below this many cells, starting a thread costs more than it saves.
const MIN_CELLS_PER_THREAD: usize = 1 << 22;

impl Labelling<'_> {
    /// Chooses the regions that have a cell on the border.
    pub(crate) fn on_border(&self) -> Result<Vec<bool>> {
        let (shape, mask) = (self.shape(), self.mask());
        let mut chosen = memory::zeroed::<bool>(self.count() + 1)?;
        for row in 0..self.runs.rows() {
            let labels = &self.run_labels[self.runs.first(row)..self.runs.first(row + 1)];
            let (Some(&first), Some(&last)) = (labels.first(), labels.last()) else { continue };
            if shape.is_outer_row(row) {
                labels.iter().for_each(|&label| chosen[label as usize] = true);
            }
            chosen[first as usize] |= mask.contains(Cell::new(row, 0));
            chosen[last as usize] |= mask.contains(Cell::new(row, shape.cols() - 1));
        }
        chosen[0] = false;
        Ok(chosen)
    }

    /// The cells of the chosen regions, stacked. Not for regions by value, whose runs have no gaps.
    pub(crate) fn cells_of(&self, chosen: &[bool], control: &Control) -> Result<Mask> {
        debug_assert!(self.runs.same_as_west.is_none());
        let mut cells = Mask::new(self.mask().rows(), self.mask().cols())?;
        let stride = cells.stride();
        cells.fill_bands(MIN_CELLS_PER_THREAD, "choosing", control, &|top, words| {
            dispatch!(control, _ => for (row, words) in (top..).zip(words.chunks_exact_mut(stride)) {
                let mut labels = self.run_labels[self.runs.first(row)..].iter();
                let mut goes_on = 0;
                for (out, word) in words.iter_mut().zip(self.runs.row(row).words()) {
                    let mut starts = goes_on & word.cells;
                    for (bit, &label) in set_bits(word.starts).zip(&mut labels) {
                        starts |= u64::from(chosen[label as usize]) << bit;
                    }
                    // Adding a run's first bit carries through the run, and clears it.
                    *out = word.cells & !word.cells.wrapping_add(starts);
                    goes_on = *out >> 63;
                }
            });
        })?;
        Ok(cells)
    }
}
