//! Filling holes, keeping regions and sieving.

use crate::arrays::{Array, MaskArray, Shaped};
use crate::call::{call, connectivity, neighbours};
use gridreach::{Connectivity, HoleOptions, KeepOptions, Neighbours, SieveOptions};
use pyo3::prelude::*;

#[pyfunction]
pub fn fill_holes(
    py: Python,
    mask: MaskArray,
    #[pyo3(from_py_with = neighbours)] neighbours: Neighbours,
    threads: usize,
) -> PyResult<Shaped> {
    let options = HoleOptions::new().with_neighbours(neighbours);
    call(py, threads, |control| {
        Shaped::mask(&gridreach::fill_holes(&mask.select(control)?, &options, control)?, control)
    })
}

#[pyfunction]
pub fn keep_regions(
    py: Python,
    mask: MaskArray,
    #[pyo3(from_py_with = neighbours)] neighbours: Neighbours,
    clear_border: bool,
    min_area: usize,
    largest: Option<usize>,
    threads: usize,
) -> PyResult<Shaped> {
    let options = KeepOptions::new()
        .with_neighbours(neighbours)
        .with_clear_border(clear_border)
        .with_min_area(min_area)
        .with_largest(largest);
    call(py, threads, |control| {
        let kept = gridreach::keep_regions(&mask.select(control)?, &options, control)?;
        Shaped::mask(&kept.into_mask(), control)
    })
}

#[pyfunction]
pub fn sieve(
    py: Python,
    classes: Array,
    missing: Option<Array>,
    min_area: usize,
    #[pyo3(from_py_with = connectivity)] connectivity: Connectivity,
    threads: usize,
) -> PyResult<Shaped> {
    let options = SieveOptions::new().with_connectivity(connectivity);
    call(py, threads, |control| {
        let mut grid = classes.grid()?;
        if let Some(missing) = &missing {
            grid = grid.with_missing(missing.mask(control)?)?;
        }
        let sieved = gridreach::sieve(&grid, min_area, &options, control)?;
        Ok(Shaped::new(sieved.into_classes(), classes.shape))
    })
}
