//! Connected regions, found run by run.
//!
//! A *run* is a stretch of set cells in one row. Runs are never listed: they are numbered in
//! row-major order, and the run under any cell is a population count of the bits that start runs.
//! [`join`] unites the runs that touch, one pass turns the sets into labels, and [`paint`] writes
//! the label array, only if it is asked for. A volume is its planes stacked into one tall grid, so
//! only [`join`] knows the difference.

mod brush;
mod contacts;
mod fill;
mod join;
mod labelling;
mod options;
mod paint;
mod pick;
mod runs;
mod stats;
mod sums;
#[cfg(test)]
pub(crate) mod tests;
mod values;
#[cfg(test)]
pub(crate) mod volume_tests;

pub(crate) use fill::{regions_touching, with_enclosed};
pub use labelling::Labelling;
pub use options::LabelOptions;
pub use stats::RegionStats;
pub(crate) use sums::Sums;
pub(crate) use values::Values;

use crate::{AnyGrid, AnyMask, Control, Grid, Mask, Result};
use std::borrow::Cow;

/// Finds the connected regions of `mask`.
///
/// Labels run from 1 in row-major order of each region's first cell, as in `scipy.ndimage.label`.
/// Memory: 4 bytes a run; the label array is built only by [`Labelling::into_labels`].
///
/// ```
/// use gridreach::{Control, Grid, LabelOptions, Selection, label};
///
/// let control = Control::new();
/// let image = Grid::new(vec![1u8, 0, 1,
///                            1,   0, 0], 2, 3)?;
/// let mask = image.select(&Selection::NonZero, &control)?;
/// let regions = label(&mask, &LabelOptions::new(), &control)?;
/// assert_eq!(regions.count(), 2);
/// assert_eq!(regions.into_labels(&control)?, [1, 0, 2,
///                                             1, 0, 0]);
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn label<'a>(
    mask: &'a Mask,
    options: &LabelOptions,
    control: &Control,
) -> Result<Labelling<'a>> {
    label_volume(mask, options, control)
}

/// As [`label`], but neighbours join only when their values in `grid` are equal.
pub fn label_by_value<'a>(
    grid: &Grid,
    mask: &'a Mask,
    options: &LabelOptions,
    control: &Control,
) -> Result<Labelling<'a>> {
    label_volume_by_value(grid, mask, options, control)
}

/// As [`label`], for a volume or a grid. Labels run in the order of planes, then rows, then columns.
///
/// ```
/// use gridreach::{Control, LabelOptions, Neighbours, Shape, VolumeMask, label_volume};
///
/// let corners = VolumeMask::from_fn(Shape::volume(2, 2, 2), |it| it.plane == it.row && it.row == it.col)?;
/// let count = |neighbours| {
///     let options = LabelOptions::new().with_neighbours(neighbours);
///     label_volume(&corners, &options, &Control::new()).map(|regions| regions.count())
/// };
/// assert_eq!((count(Neighbours::Eighteen)?, count(Neighbours::TwentySix)?), (2, 1));
/// assert!(count(Neighbours::Eight).is_err());
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn label_volume<'a>(
    mask: &'a impl AnyMask,
    options: &LabelOptions,
    control: &Control,
) -> Result<Labelling<'a>> {
    let lattice = options.neighbours.on(mask.shape())?;
    Labelling::on(Cow::Borrowed(mask.stacked()), None, lattice, control)?
        .without_smaller_than(options.min_area, control)
}

/// As [`label_volume`], but neighbours join only when their `values` are equal.
pub fn label_volume_by_value<'a>(
    values: &impl AnyGrid,
    mask: &'a impl AnyMask,
    options: &LabelOptions,
    control: &Control,
) -> Result<Labelling<'a>> {
    values.shape().expect(mask.shape())?;
    let lattice = options.neighbours.on(mask.shape())?;
    Labelling::on(Cow::Borrowed(mask.stacked()), Some(values.stacked()), lattice, control)?
        .without_smaller_than(options.min_area, control)
}
