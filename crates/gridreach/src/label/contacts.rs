//! Which regions of a grid lie side by side.

use super::labelling::Labelling;
use super::paint::overwrite_row;
use crate::support::bits::set_bits;
use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{Control, Result};

impl Labelling<'_> {
    /// Calls `visit` with the labels of a cell and of each of its earlier neighbours in turn: above
    /// it, with `corners` above to the left and to the right, and to its left. Cells come in
    /// row-major order. Those that can meet no new region are left out.
    pub(crate) fn for_each_contact(
        &self,
        corners: bool,
        control: &Control,
        mut visit: impl FnMut(u32, u32),
    ) -> Result<()> {
        let (runs, stride) = (&self.runs, self.mask().stride());
        // Column `c` is at index `c + 1`, between two cells of background.
        let blank = || memory::zeroed::<u32>(64 * stride + 2);
        let (mut upper, mut lower) = (blank()?, blank()?);
        let mut upper_starts = memory::zeroed::<u64>(stride + 1)?;
        for band in runs.bands(0..runs.rows()) {
            control.step("finding neighbours", band.start, runs.rows())?;
            dispatch!(control, simd => for row in band {
                overwrite_row(simd, runs, row, &self.run_labels, &mut lower[1..]);
                for (index, word) in runs.row(row).words().enumerate() {
                    let above = std::mem::replace(&mut upper_starts[index], word.starts);
                    let above_right = above >> 1 | upper_starts[index + 1] << 63;
                    let above = if corners { above_right } else { above };
                    for bit in set_bits(word.starts | word.cells & above) {
                        let col = index * 64 + bit;
                        let (upper, lower) = (&upper[col..col + 3], &lower[col..col + 2]);
                        visit(lower[1], upper[1]);
                        if corners {
                            visit(lower[1], upper[0]);
                            visit(lower[1], upper[2]);
                        }
                        visit(lower[1], lower[0]);
                    }
                }
                std::mem::swap(&mut upper, &mut lower);
            });
        }
        Ok(())
    }
}
