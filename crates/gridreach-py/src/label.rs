//! Regions and their statistics.

use crate::arrays::{Array, MaskArray, Shaped, column_dict, reversed};
use crate::call::{call, exception, neighbours, spacing};
use gridreach::{Control, LabelOptions, Labelling, Neighbours, Selection, Spacing};
use gridreach_io::raster::Columns;
use pyo3::prelude::*;
use pyo3::types::PyDict;

/// The connectivity and the minimum area.
pub struct Rules(Neighbours, usize);

impl<'py> FromPyObject<'_, 'py> for Rules {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let (connectivity, min_area) = object.extract()?;
        Ok(Self(neighbours(&connectivity)?, min_area))
    }
}

impl Rules {
    fn options(&self) -> LabelOptions {
        LabelOptions::new().with_neighbours(self.0).with_min_area(self.1)
    }
}

fn labels_and_count(regions: Labelling, control: &Control) -> gridreach::Result<(Shaped, usize)> {
    let (shape, count) = (regions.shape(), regions.count());
    Ok((Shaped::new(regions.into_labels(control)?, shape), count))
}

#[pyfunction]
pub fn label(
    py: Python,
    mask: MaskArray,
    rules: Rules,
    threads: usize,
) -> PyResult<(Shaped, usize)> {
    call(py, threads, |control| {
        let mask = mask.select(control)?;
        labels_and_count(gridreach::label_volume(&mask, &rules.options(), control)?, control)
    })
}

/// With `is_transposed`, the regions are numbered as those of the image's transpose.
#[pyfunction]
pub fn label_by_value(
    py: Python,
    image: Array,
    is_transposed: bool,
    rules: Rules,
    threads: usize,
) -> PyResult<(Shaped, usize)> {
    call(py, threads, |control| {
        if is_transposed {
            // This checks the connectivity first, so that an error names the shape as the caller
            // has it.
            rules.0.count(reversed(image.shape))?;
        }
        let values = image.volume()?;
        let mask = values.select(&Selection::NonZero, control)?;
        let mut regions =
            gridreach::label_volume_by_value(&values, &mask, &rules.options(), control)?;
        if is_transposed {
            regions.number_along_reversed_axes(control)?;
        }
        labels_and_count(regions, control)
    })
}

/// The labels and the table of regions. With `values`, only equal ones join.
#[pyfunction]
pub fn label_with_stats(
    py: Python<'_>,
    mask: MaskArray,
    values: Option<Array>,
    rules: Rules,
    #[pyo3(from_py_with = spacing)] spacing: Option<Spacing>,
    threads: usize,
) -> PyResult<(Shaped, Bound<'_, PyDict>)> {
    let (labels, columns) = call(py, threads, |control| {
        let (mask, options) = (mask.select(control)?, rules.options());
        let values = values.as_ref().map(Array::volume).transpose()?;
        let regions = match &values {
            Some(values) => gridreach::label_volume_by_value(values, &mask, &options, control)?,
            None => gridreach::label_volume(&mask, &options, control)?,
        };
        let own_values = values.map(|values| regions.values(&values, control)).transpose()?;
        let mut columns = Columns::of_regions(regions.stats(control)?, None, spacing, None);
        if let (Ok(columns), Some(values)) = (&mut columns, own_values) {
            columns.push("value", values);
        }
        Ok((labels_and_count(regions, control)?.0, columns))
    })?;
    Ok((labels, column_dict(py, columns.map_err(exception)?)?))
}
