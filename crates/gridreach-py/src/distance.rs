//! Straight-line distances, and the splitting of touching objects by them.

use crate::arrays::{MaskArray, Shaped};
use crate::call::{call, neighbours, spacing};
use gridreach::{AnyMask, DistanceOptions, Neighbours, Spacing, SplitOptions};
use pyo3::prelude::*;

/// The distances, and the nearest cells if they are wanted.
#[pyfunction]
pub fn distance(
    py: Python,
    mask: MaskArray,
    wants_nearest: bool,
    #[pyo3(from_py_with = spacing)] sizes: Option<Spacing>,
    threads: usize,
) -> PyResult<(Shaped, Option<Shaped>)> {
    let options = DistanceOptions::new().with_spacing(sizes.unwrap_or_default());
    call(py, threads, |control| {
        let mask = mask.select(control)?;
        let map = gridreach::distance(&mask, &options.with_nearest(wants_nearest), control)?;
        let ((distances, nearest), shape) = (map.into_parts(), mask.shape());
        Ok((Shaped::new(distances, shape), nearest.map(|nearest| Shaped::new(nearest, shape))))
    })
}

#[pyfunction]
pub fn split(
    py: Python,
    mask: MaskArray,
    prominence: f64,
    #[pyo3(from_py_with = neighbours)] connectivity: Neighbours,
    #[pyo3(from_py_with = spacing)] sizes: Option<Spacing>,
    threads: usize,
) -> PyResult<(Shaped, usize)> {
    let options = SplitOptions::new().with_neighbours(connectivity).with_prominence(prominence);
    call(py, threads, |control| {
        let mask = mask.select(control)?;
        let objects =
            gridreach::split(&mask, &options.with_spacing(sizes.unwrap_or_default()), control)?;
        let count = objects.count();
        Ok((Shaped::new(objects.into_labels(), mask.shape()), count))
    })
}
