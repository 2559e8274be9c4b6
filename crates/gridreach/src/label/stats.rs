//! Measures of each region. A run adds to them in closed form, so no cell is visited.

use super::Labelling;
use crate::support::memory;
use crate::{Control, Result};

/// Columns of measures, one entry per region: label `n` is at index `n - 1`. Boxes are inclusive.
#[derive(Clone, Debug, PartialEq)]
pub struct RegionStats {
    area: Vec<u64>,
    top: Vec<u64>,
    left: Vec<u64>,
    bottom: Vec<u64>,
    right: Vec<u64>,
    centroid_row: Vec<f64>,
    centroid_col: Vec<f64>,
}

impl RegionStats {
    /// How many regions there are.
    pub fn len(&self) -> usize {
        self.area.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.area.is_empty()
    }

    /// The number of cells.
    pub fn area(&self) -> &[u64] {
        &self.area
    }

    /// The first row.
    pub fn top(&self) -> &[u64] {
        &self.top
    }

    /// The first column.
    pub fn left(&self) -> &[u64] {
        &self.left
    }

    /// The last row.
    pub fn bottom(&self) -> &[u64] {
        &self.bottom
    }

    /// The last column.
    pub fn right(&self) -> &[u64] {
        &self.right
    }

    /// The mean row of the cells.
    pub fn centroid_row(&self) -> &[f64] {
        &self.centroid_row
    }

    /// The mean column of the cells.
    pub fn centroid_col(&self) -> &[f64] {
        &self.centroid_col
    }

    /// Area, top, left, bottom and right, then the centroid's row and column, without a copy.
    #[doc(hidden)]
    pub fn into_columns(self) -> ([Vec<u64>; 5], [Vec<f64>; 2]) {
        let Self { area, top, left, bottom, right, centroid_row, centroid_col } = self;
        ([area, top, left, bottom, right], [centroid_row, centroid_col])
    }
}

#[derive(Clone)]
struct Sums {
    area: u64,
    rows: u64,
    cols: u64,
    top: u32,
    left: u32,
    bottom: u32,
    right: u32,
}

pub(super) fn areas(labelling: &Labelling, control: &Control) -> Result<Vec<u64>> {
    let mut areas = memory::zeroed(labelling.count + 1)?;
    labelling.runs.for_each_span(&labelling.run_labels, control, |_, span, label| {
        areas[label] += (span.end - span.start) as u64;
    })?;
    areas.remove(0);
    Ok(areas)
}

pub(super) fn stats(labelling: &Labelling, control: &Control) -> Result<RegionStats> {
    let nothing =
        Sums { area: 0, rows: 0, cols: 0, top: u32::MAX, left: u32::MAX, bottom: 0, right: 0 };
    let mut sums = memory::filled(labelling.count + 1, nothing)?;
    labelling.runs.for_each_span(&labelling.run_labels, control, |row, span, label| {
        let (sums, len, last) = (&mut sums[label], (span.end - span.start) as u64, span.end - 1);
        sums.area += len;
        sums.rows += len * row as u64;
        sums.cols += len * (span.start + last) as u64 / 2;
        sums.top = sums.top.min(row as u32);
        sums.left = sums.left.min(span.start as u32);
        sums.bottom = row as u32;
        sums.right = sums.right.max(last as u32);
    })?;
    let sums = &sums[1..];
    Ok(RegionStats {
        area: column(sums, |sums| sums.area)?,
        top: column(sums, |sums| sums.top.into())?,
        left: column(sums, |sums| sums.left.into())?,
        bottom: column(sums, |sums| sums.bottom.into())?,
        right: column(sums, |sums| sums.right.into())?,
        centroid_row: column(sums, |sums| sums.rows as f64 / sums.area as f64)?,
        centroid_col: column(sums, |sums| sums.cols as f64 / sums.area as f64)?,
    })
}

fn column<T>(sums: &[Sums], measure: impl Fn(&Sums) -> T) -> Result<Vec<T>> {
    let mut column = memory::with_capacity(sums.len())?;
    column.extend(sums.iter().map(measure));
    Ok(column)
}
