//! Masks of arrays whose first axis varies fastest, as nibabel and many microscopes give them.
//!
//! In memory, such an array is a matrix with one row for each column of the volume. It is turned
//! into bits in that order, and the bits are transposed, which is far cheaper than reordering the
//! numbers.

use crate::{AnyMask, Control, Grid, Result, Samples, Selection, Shape, VolumeMask};

/// The cells that `selection` picks from `samples`, which fill `shape` in Fortran order.
pub fn select_in_fortran_order(
    samples: Samples,
    shape: Shape,
    selection: &Selection,
    control: &Control,
) -> Result<VolumeMask> {
    let stored = Grid::new(samples, shape.cols(), shape.stacked_rows())?;
    let (planes, rows) = (shape.planes().max(1), shape.rows());
    let stacked_row = |stored_col| stored_col % planes * rows + stored_col / planes;
    VolumeMask::from_stacked(stored.select(selection, control)?.transposed_to(stacked_row)?, shape)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Voxel;
    use crate::testing::{any_noise, for_seeds};

    #[test]
    fn the_order_in_memory_does_not_matter() {
        for_seeds(40, |random| {
            let (mask, _) = any_noise(random, 140);
            let shape = mask.shape();
            let reversed = Shape::volume(shape.cols(), shape.rows(), shape.planes());
            let voxels = (0..shape.cells()).map(|index| reversed.voxel(index));
            let stored =
                voxels.map(|it| mask.contains(Voxel::new(it.col, it.row, it.plane)).into());
            let stored = stored.collect::<Vec<u8>>().into();
            let found =
                select_in_fortran_order(stored, shape, &Selection::NonZero, &Control::new());
            assert_eq!(found, Ok(mask));
        });
    }
}
