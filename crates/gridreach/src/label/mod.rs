//! Connected regions, found run by run.
//!
//! A *run* is a stretch of set cells in one row. Runs are never listed: they are numbered in
//! row-major order, and the run under any cell is a population count of the bits that start runs.
//! [`join`] unites the runs that touch, one pass turns the sets into labels, and [`paint`] writes
//! the label array, only if it is asked for.

mod brush;
mod join;
mod likeness;
mod paint;
mod runs;
mod stats;
#[cfg(test)]
pub(crate) mod tests;

pub use stats::RegionStats;

use crate::support::{memory, union_find};
use crate::{Cell, Connectivity, Control, Error, Grid, Mask, Result};
use likeness::Likeness;
use runs::Runs;
use std::borrow::Cow;

/// How [`label`] forms regions. The default is connectivity 4 and regions of any size.
#[derive(Clone, Copy, Debug, Default)]
pub struct LabelOptions {
    connectivity: Connectivity,
    min_area: usize,
}

impl LabelOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Which cells are neighbours.
    #[must_use]
    pub fn with_connectivity(self, connectivity: Connectivity) -> Self {
        Self { connectivity, ..self }
    }

    /// Drops the regions of fewer cells, and numbers the rest without gaps.
    #[must_use]
    pub fn with_min_area(self, min_area: usize) -> Self {
        Self { min_area, ..self }
    }
}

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
    Labelling::new(Cow::Borrowed(mask), None, options, control)
}

/// As [`label`], but neighbours join only when their values in `grid` are equal.
pub fn label_by_value<'a>(
    grid: &Grid,
    mask: &'a Mask,
    options: &LabelOptions,
    control: &Control,
) -> Result<Labelling<'a>> {
    mask.expect_shape(grid.rows(), grid.cols())?;
    let likeness = Likeness::new(grid, mask, options.connectivity, control)?;
    Labelling::new(Cow::Borrowed(mask), Some(likeness), options, control)
}

/// The regions of a mask, from which areas, statistics and the label array follow.
#[derive(Clone, Debug)]
pub struct Labelling<'a> {
    runs: Runs<'a>,
    /// The label of each run; 0 for a dropped one. Padded so that the [`brush`] can load whole vectors.
    run_labels: Vec<u32>,
    count: usize,
}

impl<'a> Labelling<'a> {
    pub(crate) fn new(
        mask: Cow<'a, Mask>,
        likeness: Option<Likeness>,
        options: &LabelOptions,
        control: &Control,
    ) -> Result<Self> {
        let runs = Runs::new(mask, likeness, control)?;
        let mut run_labels = memory::zeroed(runs.end() + brush::LOOKAHEAD)?;
        let parents = &mut run_labels[..runs.end()];
        join::join(&runs, options.connectivity, parents, control)?;
        // Run 0 stands for the background and takes number 0.
        let count = union_find::number(parents, u32::MAX) as usize;
        let mut labelling = Self { runs, run_labels, count };
        if options.min_area > 1 {
            labelling.drop_smaller_than(options.min_area as u64, control)?;
        }
        Ok(labelling)
    }

    /// How many regions there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The label of one cell, 0 for background; `None` outside the grid. Costs one pass over the
    /// bits of its row.
    pub fn get(&self, cell: Cell) -> Option<usize> {
        self.runs.mask().expect_inside(cell).ok()?;
        Some(self.run_labels[self.runs.run_at(cell)] as usize)
    }

    /// The number of cells in each region. Label `n` is at index `n - 1`.
    pub fn areas(&self, control: &Control) -> Result<Vec<u64>> {
        stats::areas(self, control)
    }

    /// The cells in all regions, and in the largest, in half the memory that the areas take.
    #[doc(hidden)]
    pub fn total_and_largest_area(&self, control: &Control) -> Result<(u64, u64)> {
        let capped = self.capped_areas(control)?;
        let add = |(total, largest), area: u64| (total + area, area.max(largest));
        match capped[1..].iter().map(|&area| area.into()).fold((0, 0), add) {
            (_, largest) if largest == u32::MAX.into() => {
                Ok(self.areas(control)?.into_iter().fold((0, 0), add))
            }
            exact => Ok(exact),
        }
    }

    /// Area, box and centroid of each region, computed from the runs.
    pub fn stats(&self, control: &Control) -> Result<RegionStats> {
        stats::stats(self, control)
    }

    /// The label of every cell, row by row, 0 for background. Memory: 4 bytes a cell.
    pub fn into_labels(self, control: &Control) -> Result<Vec<i32>> {
        if i32::try_from(self.count).is_err() {
            return Err(Error::Limit { what: "regions for a label array", limit: i32::MAX as u64 });
        }
        paint::paint(&self.runs, self.run_labels, control)
    }

    pub(crate) fn mask(&self) -> &Mask {
        self.runs.mask()
    }

    /// The cells of every region that holds a cell of `seeds`.
    pub(crate) fn regions_touching(&self, seeds: &Mask, control: &Control) -> Result<Mask> {
        let mut touched = memory::zeroed::<bool>(self.count + 1)?;
        self.runs.for_each_span(&self.run_labels, control, |row, span, label| {
            touched[label] = touched[label] || seeds.any_in(row, span);
        })?;
        let mut regions = Mask::new(seeds.rows(), seeds.cols())?;
        self.runs.for_each_span(&self.run_labels, control, |row, span, label| {
            if touched[label] {
                regions.set_span(row, span);
            }
        })?;
        Ok(regions)
    }

    /// The area of each label, 0 included, up to `u32::MAX`.
    fn capped_areas(&self, control: &Control) -> Result<Vec<u32>> {
        let mut capped = memory::zeroed::<u32>(self.count + 1)?;
        self.runs.for_each_span(&self.run_labels, control, |_, span, label| {
            capped[label] = capped[label].saturating_add(span.len() as u32);
        })?;
        Ok(capped)
    }

    fn drop_smaller_than(&mut self, min_area: u64, control: &Control) -> Result<()> {
        // Areas in 32 bits become the new labels in place, which keeps a checkerboard's memory down.
        let mut renumbered = self.capped_areas(control)?;
        let mut kept = 0;
        for area in &mut renumbered[1..] {
            if *area == u32::MAX && min_area > u32::MAX.into() {
                return Err(Error::Limit {
                    what: "cells for a least area",
                    limit: u32::MAX.into(),
                });
            }
            let is_kept = u32::from(u64::from(*area) >= min_area);
            kept += is_kept;
            *area = kept * is_kept;
        }
        self.run_labels.iter_mut().for_each(|label| *label = renumbered[*label as usize]);
        self.count = kept as usize;
        Ok(())
    }
}
