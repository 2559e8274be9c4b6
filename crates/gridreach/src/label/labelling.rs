//! Labelled runs, and what follows from them.

use super::join::join;
use super::options::LabelOptions;
use super::runs::Runs;
use super::stats::RegionStats;
use super::sums::{Planes, Sums};
use super::values::Values;
use super::{brush, paint};
use crate::grid::neighbours::Lattice;
use crate::support::{memory, union_find};
use crate::{AnyGrid, AnyMask, Cell, Control, Error, Grid, Mask, Result, Samples, Shape, Voxel};
use std::borrow::Cow;
use std::ops::Range;

/// The regions of a mask, from which areas, statistics and the label array follow.
#[derive(Clone, Debug)]
pub struct Labelling<'a> {
    shape: Shape,
    pub(super) runs: Runs<'a>,
    /// The label of each run; 0 for a dropped one. Padded so that the [`brush`] can load whole vectors.
    pub(super) run_labels: Vec<u32>,
    count: usize,
}

impl<'a> Labelling<'a> {
    /// The regions of a grid's mask, which may be owned.
    pub(crate) fn new(
        mask: Cow<'a, Mask>,
        values: Option<&Grid>,
        options: &LabelOptions,
        control: &Control,
    ) -> Result<Self> {
        let lattice = options.neighbours.on(mask.shape())?;
        Self::on(mask, values, lattice, control)?.without_smaller_than(options.min_area, control)
    }

    /// The regions of a stacked mask. With `values`, only equal ones join.
    pub(crate) fn on(
        mask: Cow<'a, Mask>,
        values: Option<&Grid>,
        lattice: Lattice,
        control: &Control,
    ) -> Result<Self> {
        let values = values.map(|grid| Values::new(grid.samples()));
        let same_as_west = values.map(|values| values.same_as_west(&mask, control)).transpose()?;
        let runs = Runs::new(mask, same_as_west, control)?;
        let mut run_labels = memory::zeroed(runs.end() + brush::LOOKAHEAD)?;
        let parents = &mut run_labels[..runs.end()];
        join(&runs, values, lattice, parents, control)?;
        // Run 0 stands for the background and takes number 0.
        let count = union_find::number(parents, u32::MAX) as usize;
        Ok(Self { shape: lattice.shape, runs, run_labels, count })
    }

    /// The shape of the grid or volume.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// How many regions there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The label of one cell, 0 for background; `None` outside the grid. Costs one pass over the
    /// bits of its row.
    pub fn get(&self, cell: Cell) -> Option<usize> {
        self.get_voxel(cell.into())
    }

    /// As [`get`](Self::get), in a volume.
    pub fn get_voxel(&self, voxel: Voxel) -> Option<usize> {
        let cell = self.shape.stacked_cell(voxel).ok()?;
        Some(self.run_labels[self.runs.run_at(cell)] as usize)
    }

    /// The number of cells in each region. Label `n` is at index `n - 1`.
    pub fn areas(&self, control: &Control) -> Result<Vec<u64>> {
        let mut areas = self.areas_from_zero(control)?;
        areas.remove(0);
        Ok(areas)
    }

    /// The value at the first cell of each region, which after labelling by value is that of all
    /// its cells. Label `n` is at index `n - 1`.
    pub fn values(&self, values: &impl AnyGrid, control: &Control) -> Result<Samples<'static>> {
        self.shape.expect(values.shape())?;
        self.first_samples(values.stacked().samples(), control)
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
        if self.shape.is_volume() { self.sum::<3>(control) } else { self.sum::<2>(control) }
    }

    /// The label of every cell, row by row, 0 for background. Memory: 4 bytes a cell.
    pub fn into_labels(self, control: &Control) -> Result<Vec<i32>> {
        if i32::try_from(self.count).is_err() {
            return Err(Error::Limit { what: "regions for a label array", limit: i32::MAX as u64 });
        }
        paint::paint(&self.runs, self.run_labels, control)
    }

    /// For the regions of an array in Fortran order, which was labelled as it lies in memory: numbers
    /// them by their first cells along the reversed axes, which are the array's own.
    #[doc(hidden)]
    pub fn number_along_reversed_axes(&mut self, control: &Control) -> Result<()> {
        let (shape, mut planes) = (self.shape, Planes::of(self.shape));
        let mut firsts = memory::filled(self.count + 1, (usize::MAX, 0))?;
        self.for_each_span(control, |stacked_row, span, label| {
            let (plane, row) = planes.unstack(stacked_row);
            let first = (span.start * shape.rows() + row) * shape.planes() + plane;
            firsts[label] = (firsts[label].0.min(first), label);
        })?;
        firsts[1..].sort_unstable_by_key(|&(first, _)| first);
        let mut numbers = memory::zeroed(firsts.len())?;
        (0..).zip(firsts).for_each(|(number, (_, label))| numbers[label] = number);
        self.renumber(&numbers, self.count);
        Ok(())
    }

    pub(crate) fn mask(&self) -> &Mask {
        self.runs.mask()
    }

    pub(crate) fn run_count(&self) -> usize {
        self.runs.end() - 1
    }

    /// Calls `visit` with the stacked row, the columns and the label of every run, in order.
    pub(crate) fn for_each_span(
        &self,
        control: &Control,
        visit: impl FnMut(usize, Range<usize>, usize),
    ) -> Result<()> {
        self.runs.for_each_span(&self.run_labels, control, visit)
    }

    /// The area of each label, 0 included, which holds only the regions that were dropped.
    pub(crate) fn areas_from_zero(&self, control: &Control) -> Result<Vec<u64>> {
        let mut areas = memory::zeroed(self.count + 1)?;
        self.for_each_span(control, |_, span, label| {
            areas[label] += (span.end - span.start) as u64;
        })?;
        Ok(areas)
    }

    /// As [`values`](Self::values), of one type.
    pub(crate) fn first_values<T: Copy>(&self, cells: &[T], control: &Control) -> Result<Vec<T>> {
        let mut values = memory::with_capacity(self.count)?;
        self.for_each_span(control, |row, span, label| {
            if label > values.len() {
                values.push(cells[row * self.shape.cols() + span.start]);
            }
        })?;
        Ok(values)
    }

    fn first_samples(&self, samples: &Samples, control: &Control) -> Result<Samples<'static>> {
        let encoding = samples.encoding();
        Ok(match encoding.bits {
            8 => encoding.samples_of_raw(self.first_values::<u8>(samples.raw(), control)?),
            16 => encoding.samples_of_raw(self.first_values::<u16>(samples.raw(), control)?),
            32 => encoding.samples_of_raw(self.first_values::<u32>(samples.raw(), control)?),
            _ => encoding.samples_of_raw(self.first_values::<u64>(samples.raw(), control)?),
        })
    }

    fn sum<const AXES: usize>(&self, control: &Control) -> Result<RegionStats> {
        let mut sums = memory::filled(self.count + 1, Sums::<AXES>::EMPTY)?;
        let mut planes = Planes::of(self.shape);
        self.for_each_span(control, |row, span, label| {
            let (plane, row) = if AXES == 3 { planes.unstack(row) } else { (0, row) };
            sums[label].add(plane, row, span);
        })?;
        RegionStats::new(sums[1..].iter(), self.shape)
    }

    /// The area of each label, 0 included, up to `u32::MAX`.
    fn capped_areas(&self, control: &Control) -> Result<Vec<u32>> {
        let mut capped = memory::zeroed::<u32>(self.count + 1)?;
        self.for_each_span(control, |_, span, label| {
            capped[label] = capped[label].saturating_add(span.len() as u32);
        })?;
        Ok(capped)
    }

    pub(super) fn without_smaller_than(
        mut self,
        min_area: usize,
        control: &Control,
    ) -> Result<Self> {
        let min_area = min_area as u64;
        if min_area <= 1 {
            return Ok(self);
        }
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
        self.renumber(&renumbered, kept as usize);
        Ok(self)
    }

    fn renumber(&mut self, numbers: &[u32], count: usize) {
        self.run_labels.iter_mut().for_each(|label| *label = numbers[*label as usize]);
        self.count = count;
    }
}
