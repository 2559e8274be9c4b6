//! Measures and outlines of labels.

use crate::arrays::{Array, Matrix, Vector, column_dict, matrix};
use crate::call::{call, exception, spacing};
use gridreach::internal::collect;
use gridreach::{AnyGrid, Spacing};
use gridreach_io::raster::Columns;
use numpy::IntoPyArray;
use pyo3::prelude::*;
use pyo3::types::PyDict;

#[pyfunction]
pub fn measure(
    py: Python<'_>,
    labels: Array,
    values: Option<Array>,
    #[pyo3(from_py_with = spacing)] spacing: Option<Spacing>,
    threads: usize,
) -> PyResult<Bound<'_, PyDict>> {
    let columns = call(py, threads, |control| {
        let values = values.as_ref().map(Array::volume).transpose()?;
        let values = values.as_ref().map(|values| values as &dyn AnyGrid);
        let found = gridreach::measure(&labels.volume()?, values, control)?;
        Ok(Columns::of_measures(found, spacing, None))
    })?;
    column_dict(py, columns.map_err(exception)?)
}

type Outlines<'py> = (Vector<'py, u64>, Matrix<'py, f64>, [Vector<'py, i64>; 3]);

/// The ids, the corners, and the offsets of the rings, the polygons and the ids.
#[pyfunction]
pub fn outlines(py: Python, labels: Array, threads: usize) -> PyResult<Outlines> {
    let (ids, corners, offsets) = call(py, threads, |control| {
        let found = gridreach::outlines(&labels.grid()?, control)?;
        let signed = |offsets: &[usize]| collect(offsets.iter().map(|&offset| offset as i64));
        Ok((
            collect(found.labels().iter().copied())?,
            collect(found.corners().as_flattened().iter().map(|&at| f64::from(at)))?,
            [
                signed(found.ring_offsets())?,
                signed(found.polygon_offsets())?,
                signed(found.label_offsets())?,
            ],
        ))
    })?;
    let count = corners.len() / 2;
    Ok((
        ids.into_pyarray(py),
        matrix(py, corners, [count, 2])?,
        offsets.map(|it| it.into_pyarray(py)),
    ))
}
