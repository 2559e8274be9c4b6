//! Measures of each region.

use super::sums::Sums;
use crate::support::memory;
use crate::{Result, Samples, Shape, Spacing};

/// Where the regions lie along one axis.
#[derive(Clone, Debug, PartialEq)]
struct Axis {
    first: Vec<u64>,
    last: Vec<u64>,
    centroid: Vec<f64>,
}

/// Columns of measures, one entry per region: label `n` is at index `n - 1`. Boxes are inclusive.
#[derive(Clone, Debug, PartialEq)]
pub struct RegionStats {
    shape: Shape,
    area: Vec<u64>,
    rows: Axis,
    cols: Axis,
    planes: Option<Axis>,
}

impl RegionStats {
    /// The statistics of regions that are not empty. A volume's sums have three axes.
    pub(crate) fn new<'a, const AXES: usize>(
        sums: impl ExactSizeIterator<Item = &'a Sums<AXES>> + Clone,
        shape: Shape,
    ) -> Result<Self> {
        let along = |axis: usize| -> Result<Axis> {
            let extents = sums.clone().map(|sums| (sums.extents[axis], sums.area));
            Ok(Axis {
                first: memory::collect(extents.clone().map(|(extent, _)| extent.first.into()))?,
                last: memory::collect(extents.clone().map(|(extent, _)| extent.last.into()))?,
                centroid: memory::collect(
                    extents.map(|(extent, area)| extent.sum as f64 / area as f64),
                )?,
            })
        };
        Ok(Self {
            shape,
            area: memory::collect(sums.clone().map(|sums| sums.area))?,
            rows: along(0)?,
            cols: along(1)?,
            planes: shape.is_volume().then(|| along(2)).transpose()?,
        })
    }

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
        &self.rows.first
    }

    /// The first column.
    pub fn left(&self) -> &[u64] {
        &self.cols.first
    }

    /// The last row.
    pub fn bottom(&self) -> &[u64] {
        &self.rows.last
    }

    /// The last column.
    pub fn right(&self) -> &[u64] {
        &self.cols.last
    }

    /// The mean row of the cells.
    pub fn centroid_row(&self) -> &[f64] {
        &self.rows.centroid
    }

    /// The mean column of the cells.
    pub fn centroid_col(&self) -> &[f64] {
        &self.cols.centroid
    }

    /// In a volume, the first plane.
    pub fn front(&self) -> Option<&[u64]> {
        self.planes.as_ref().map(|planes| &planes.first[..])
    }

    /// In a volume, the last plane.
    pub fn back(&self) -> Option<&[u64]> {
        self.planes.as_ref().map(|planes| &planes.last[..])
    }

    /// In a volume, the mean plane of the cells.
    pub fn centroid_plane(&self) -> Option<&[f64]> {
        self.planes.as_ref().map(|planes| &planes.centroid[..])
    }

    /// The physical area or volume. A spacing of the wrong dimension is an error.
    pub fn size(&self, spacing: Spacing) -> Result<Vec<f64>> {
        let cell: f64 = spacing.on(self.shape)?.iter().product();
        memory::collect(self.area.iter().map(|&area| area as f64 * cell))
    }

    /// The columns by name, in the order of a table, without a copy. Whole numbers are `i64`.
    #[doc(hidden)]
    pub fn into_columns(self) -> Vec<(&'static str, Samples<'static>)> {
        let whole = |column| bytemuck::cast_vec::<u64, i64>(column).into();
        let Self { area, rows, cols, planes, .. } = self;
        let mut columns = vec![
            ("area", whole(area)),
            ("top", whole(rows.first)),
            ("left", whole(cols.first)),
            ("bottom", whole(rows.last)),
            ("right", whole(cols.last)),
            ("centroid_row", rows.centroid.into()),
            ("centroid_col", cols.centroid.into()),
        ];
        if let Some(Axis { first, last, centroid }) = planes {
            columns.push(("front", whole(first)));
            columns.push(("back", whole(last)));
            columns.push(("centroid_plane", centroid.into()));
        }
        columns
    }
}
