//! Shortest paths.

use crate::arrays::{Array, Matrix, Vector, cell_matrix, collect, index_rows};
use crate::call::{call, connectivity};
use gridreach::{Cell, Connectivity, PathOptions};
use numpy::IntoPyArray;
use pyo3::prelude::*;

#[pyclass(frozen, module = "gridreach._native")]
pub struct PathFinder(gridreach::PathFinder);

#[pymethods]
impl PathFinder {
    #[new]
    fn new(
        py: Python,
        passable: Array,
        #[pyo3(from_py_with = connectivity)] connectivity: Connectivity,
        threads: usize,
    ) -> PyResult<Self> {
        let options = PathOptions::new().with_connectivity(connectivity);
        call(py, threads, |control| {
            gridreach::PathFinder::new(&passable.mask(control)?, &options, control).map(Self)
        })
    }

    fn path<'py>(
        &self,
        py: Python<'py>,
        start: (usize, usize),
        goal: (usize, usize),
        threads: usize,
    ) -> PyResult<Option<Matrix<'py, i64>>> {
        let [start, goal] = [start, goal].map(|(row, col)| Cell::new(row, col));
        let route = call(py, threads, |control| self.0.path(start, goal, control))?;
        route.map(|route| cell_matrix(py, route.cells())).transpose()
    }

    /// Each query is a start's row and column, then a goal's.
    fn lengths<'py>(
        &self,
        py: Python<'py>,
        queries: Array,
        threads: usize,
    ) -> PyResult<Vector<'py, f64>> {
        let queries = index_rows::<4>(&queries)?;
        let lengths = call(py, threads, |control| {
            let cell = |row: i64, col: i64| Cell::new(row as usize, col as usize);
            let ends = collect(queries.iter().map(|&[a, b, c, d]| (cell(a, b), cell(c, d))))?;
            let lengths = self.0.lengths(&ends, control)?;
            collect(lengths.into_iter().map(|length| length.unwrap_or(f64::INFINITY)))
        })?;
        Ok(lengths.into_pyarray(py))
    }
}
