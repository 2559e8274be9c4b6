//! Steps from the nearest source.

use crate::arrays::{MaskArray, Shaped};
use crate::call::{call, neighbours};
use gridreach::{AnyMask, Neighbours, SpreadOptions};
use pyo3::prelude::*;

/// The distances if they are wanted; and the sources, steps, cells reached and cells unreached.
#[pyfunction]
pub fn spread(
    py: Python<'_>,
    passable: MaskArray,
    sources: MaskArray,
    #[pyo3(from_py_with = neighbours)] neighbours: Neighbours,
    wants_distances: bool,
    threads: usize,
) -> PyResult<(Option<Shaped>, [usize; 4])> {
    let options = SpreadOptions::new().with_neighbours(neighbours).with_distances(wants_distances);
    call(py, threads, |control| {
        let (passable, sources) = (passable.select(control)?, sources.select(control)?);
        let spread = gridreach::spread_volume(&passable, &sources, &options, control)?;
        let summary = [spread.sources(), spread.steps(), spread.reached(), spread.unreached()];
        Ok((spread.into_distances().map(|steps| Shaped::new(steps, passable.shape())), summary))
    })
}
