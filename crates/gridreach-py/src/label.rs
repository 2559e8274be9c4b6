//! Regions and their statistics.

use crate::arrays::{Array, Shaped, any_vector};
use crate::call::{call, connectivity};
use gridreach::{Connectivity, LabelOptions, RegionStats};
use pyo3::prelude::*;
use pyo3::types::PyDict;

/// The labels, the count and, if they are wanted, the statistics.
#[pyfunction]
pub fn label(
    py: Python<'_>,
    image: Array,
    #[pyo3(from_py_with = connectivity)] connectivity: Connectivity,
    by_value: bool,
    min_area: usize,
    wants_stats: bool,
    threads: usize,
) -> PyResult<(Shaped, usize, Bound<'_, PyDict>)> {
    let options = LabelOptions::new().with_connectivity(connectivity).with_min_area(min_area);
    let (count, stats, labels) = call(py, threads, |control| {
        let mask = image.mask(control)?;
        let regions = if by_value {
            gridreach::label_by_value(&image.grid()?, &mask, &options, control)?
        } else {
            gridreach::label(&mask, &options, control)?
        };
        let stats = wants_stats.then(|| regions.stats(control)).transpose()?;
        Ok((regions.count(), stats, regions.into_labels(control)?))
    })?;
    let columns = stats.map_or_else(|| Ok(PyDict::new(py)), |stats| stats_columns(py, stats))?;
    Ok((Shaped::new(labels, image.shape), count, columns))
}

fn stats_columns(py: Python, stats: RegionStats) -> PyResult<Bound<PyDict>> {
    let columns = PyDict::new(py);
    for (name, column) in stats.into_columns() {
        columns.set_item(name, any_vector(py, column))?;
    }
    Ok(columns)
}
