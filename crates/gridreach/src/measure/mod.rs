//! Measures the objects in a label image. Their ids may have gaps, and need not be connected.
//!
//! Bands of rows are [scanned](scan) into small tables, which are merged in order. The bands depend on
//! the shape alone, so floating-point sums are the same for any thread count.

mod moments;
mod scan;
mod table;
#[cfg(test)]
mod tests;

use crate::grid::ids::id_at;
use crate::support::{memory, parallel, radix};
use crate::{AnyGrid, Control, Error, Grid, Mask, RegionStats, Result, Selection, Shape};
use scan::{Scan, Tally};
use table::Table;

/// The size of a band. Larger bands leave fewer tallies to merge; smaller ones keep their table in
/// the cache.
const CELLS_PER_BAND: usize = 1 << 20;

/// Columns of measures, with one entry for each id that is present, in ascending order.
#[derive(Clone, Debug, PartialEq)]
pub struct Measures {
    labels: Vec<u64>,
    stats: RegionStats,
    perimeter: Vec<u64>,
    touches_border: Vec<bool>,
    values: Option<ValueStats>,
}

/// Statistics of the values under each id. Missing values are left out. An id with only missing
/// values gets NaN, and a sum of 0.
#[derive(Clone, Debug, PartialEq)]
pub struct ValueStats([Vec<f64>; 5]);

type Columns = (Vec<u64>, RegionStats, Vec<u64>, Vec<bool>, Vec<Vec<f64>>);

/// Measures each id of a grid or a volume of `labels`, and the `values` that lie under it.
///
/// Zero and missing cells are background. A negative or fractional label is an error, and so are
/// values of another shape. Memory: 1 or 2 bits a cell, and about 400 bytes an id.
///
/// ```
/// use gridreach::{Control, Grid, measure};
///
/// let labels = Grid::new(vec![900u16, 900, 0,
///                             0,      0,   4], 2, 3)?;
/// let brightness = Grid::new(vec![1.0, 3.0, 0.0, 0.0, 0.0, 8.0], 2, 3)?;
/// let found = measure(&labels, Some(&brightness), &Control::new())?;
/// assert_eq!(found.labels(), [4, 900]);
/// assert_eq!(found.perimeter(), [4, 6]);
/// assert_eq!(found.values().unwrap().mean(), [8.0, 2.0]);
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn measure(
    labels: &dyn AnyGrid,
    values: Option<&dyn AnyGrid>,
    control: &Control,
) -> Result<Measures> {
    measure_in_bands(labels, values, CELLS_PER_BAND, control)
}

fn measure_in_bands(
    labels: &dyn AnyGrid,
    values: Option<&dyn AnyGrid>,
    cells_per_band: usize,
    control: &Control,
) -> Result<Measures> {
    let shape = labels.shape();
    values.map(|values| shape.expect(values.shape())).transpose()?;
    if shape.sides().iter().any(|&side| u32::try_from(side).is_err()) {
        return Err(Error::Limit { what: "cells along one side", limit: u32::MAX.into() });
    }
    let (labels, values) = (labels.stacked(), values.map(AnyGrid::stacked));
    let scan = Scan {
        shape,
        labels: labels.samples(),
        labelled: labels.select(&Selection::NonZero, control)?,
        values: values.map(Grid::samples),
        without_value: values
            .map(|values| marked_as_missing(values, control))
            .transpose()?
            .flatten(),
    };

    let rows = if shape.cols() == 0 { 0 } else { shape.stacked_rows() };
    let height = cells_per_band.div_ceil(shape.cols().max(1));
    let bands: Vec<_> = (0..rows).step_by(height).map(|top| top..rows.min(top + height)).collect();
    let mut whole = Table::new();
    // Only a few bands run at a time, which limits the memory of tables that wait to be merged.
    for bands in bands.chunks(control.threads().saturating_mul(4)) {
        control.step("measuring", bands[0].start, rows)?;
        for band in parallel::map(control, bands, |band| scan.band(band.clone(), control))? {
            if whole.entries.is_empty() {
                whole = band;
                continue;
            }
            for (key, tally) in &band.entries {
                whole.entry(*key, || Tally::empty(tally.first))?.merge(tally);
            }
        }
    }

    let mut sorted = memory::with_capacity(whole.entries.len())?;
    for (_, tally) in &whole.entries {
        sorted.push((id_at(labels, shape, tally.first)?, tally));
    }
    radix::sort_by_key(&mut sorted, |&(id, _)| id, control)?;
    Measures::new(&sorted, shape, values.is_some())
}

/// The missing cells of a grid that has a nodata value or a mask.
fn marked_as_missing(values: &Grid, control: &Control) -> Result<Option<Mask>> {
    if values.nodata.is_empty() && values.missing.is_none() {
        return Ok(None);
    }
    let mut cells = values.select(&Selection::All, control)?;
    cells.invert();
    Ok(Some(cells))
}

impl Measures {
    fn new(tallies: &[(u64, &Tally)], shape: Shape, has_values: bool) -> Result<Self> {
        let each = || tallies.iter().map(|&(_, tally)| tally);
        let sides = 2 * shape.sides().len() as u64;
        let values = || {
            let finished = memory::collect(each().map(|tally| tally.moments.finish()))?;
            let column = |index: usize| memory::collect(finished.iter().map(|all| all[index]));
            Ok(ValueStats([column(0)?, column(1)?, column(2)?, column(3)?, column(4)?]))
        };
        Ok(Self {
            labels: memory::collect(tallies.iter().map(|&(id, _)| id))?,
            stats: RegionStats::new(each().map(|tally| &tally.sums), shape)?,
            perimeter: memory::collect(each().map(|it| sides * it.sums.area - 2 * it.inner_sides))?,
            touches_border: memory::collect(each().map(|tally| tally.sums.touches_border(shape)))?,
            values: has_values.then(values).transpose()?,
        })
    }

    /// The ids.
    pub fn labels(&self) -> &[u64] {
        &self.labels
    }

    /// Area, box and centroid, in the order of [`labels`](Self::labels).
    pub fn stats(&self) -> &RegionStats {
        &self.stats
    }

    /// How many sides of its cells, or faces of its voxels, border on something else or on the outside.
    pub fn perimeter(&self) -> &[u64] {
        &self.perimeter
    }

    /// Whether it has a cell in the first or last row, column or, in a volume, plane.
    pub fn touches_border(&self) -> &[bool] {
        &self.touches_border
    }

    /// The statistics of the values, if there were any.
    pub fn values(&self) -> Option<&ValueStats> {
        self.values.as_ref()
    }

    /// The ids, the statistics, the perimeters, the border flags and the five columns of values, without a copy.
    #[doc(hidden)]
    pub fn into_columns(self) -> Columns {
        let values = self.values.into_iter().flat_map(|values| values.0).collect();
        (self.labels, self.stats, self.perimeter, self.touches_border, values)
    }
}

impl ValueStats {
    /// The least value.
    pub fn min(&self) -> &[f64] {
        &self.0[0]
    }

    /// The greatest value.
    pub fn max(&self) -> &[f64] {
        &self.0[1]
    }

    /// The mean.
    pub fn mean(&self) -> &[f64] {
        &self.0[2]
    }

    /// The standard deviation of the population.
    pub fn std(&self) -> &[f64] {
        &self.0[3]
    }

    /// The sum.
    pub fn sum(&self) -> &[f64] {
        &self.0[4]
    }
}
