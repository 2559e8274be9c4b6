//! Shortest paths on a uniform grid.

use crate::arrays::{Array, MaskArray, Matrix, Vector, cell_matrix};
use crate::call::{call, connectivity, exception};
use crate::cells;
use gridreach::internal::collect;
use gridreach::{AnyMask, Connectivity, PathOptions, Shape};
use numpy::IntoPyArray;
use pyo3::prelude::*;
use std::sync::{PoisonError, RwLock, RwLockReadGuard};

#[pyclass(frozen, module = "gridreach._native")]
pub struct PathFinder {
    shape: Shape,
    /// Locked only while the interpreter lock is released, so the two cannot deadlock.
    finder: RwLock<gridreach::PathFinder>,
}

impl PathFinder {
    fn finder(&self) -> RwLockReadGuard<'_, gridreach::PathFinder> {
        self.finder.read().unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl PathFinder {
    #[new]
    fn new(
        py: Python,
        passable: MaskArray,
        #[pyo3(from_py_with = connectivity)] connectivity: Connectivity,
        threads: usize,
    ) -> PyResult<Self> {
        let options = PathOptions::new().with_connectivity(connectivity);
        call(py, threads, |control| {
            let open = passable.select(control)?;
            let finder = gridreach::PathFinder::new(open.stacked(), &options, control)?;
            Ok(Self { shape: open.shape(), finder: finder.into() })
        })
    }

    fn path<'py>(
        &self,
        start: &Bound<'py, PyAny>,
        goal: &Bound<'py, PyAny>,
    ) -> PyResult<Option<Matrix<'py, i64>>> {
        let py = start.py();
        let (start, goal) = (cells::cell(start, self.shape)?, cells::cell(goal, self.shape)?);
        let route = call(py, 1, |control| self.finder().path(start.cell(), goal.cell(), control))?;
        route.map(|route| cell_matrix(py, route.cells())).transpose()
    }

    fn lengths<'py>(
        &self,
        starts: &Bound<'py, PyAny>,
        goals: &Bound<'py, PyAny>,
        threads: usize,
    ) -> PyResult<Vector<'py, f64>> {
        let queries = cells::queries(starts, goals, self.shape)?;
        let lengths = call(starts.py(), threads, |control| {
            let queries = collect(queries.iter().map(|(start, goal)| (start.cell(), goal.cell())))?;
            let lengths = self.finder().lengths(&queries, control)?;
            collect(lengths.into_iter().map(|length| length.unwrap_or(f64::INFINITY)))
        })?;
        Ok(lengths.into_pyarray(starts.py()))
    }

    /// A cell is open if its cost is finite.
    fn update(&self, cells: &Bound<PyAny>, costs: &Bound<PyAny>) -> PyResult<()> {
        let changes = cells::changes(cells::cells(cells, self.shape)?, costs)?;
        let update = || {
            let changes =
                collect(changes.iter().map(|(cell, cost)| (cell.cell(), cost.is_finite())))?;
            self.finder.write().unwrap_or_else(PoisonError::into_inner).update(&changes)
        };
        cells.py().detach(update).map_err(exception)
    }
}

/// Whether the non-zero cells differ in value or are infinite.
#[pyfunction]
pub fn looks_like_costs(py: Python, passable: Array, threads: usize) -> PyResult<bool> {
    call(py, threads, |control| gridreach::internal::looks_like_costs(&passable.grid()?, control))
}
