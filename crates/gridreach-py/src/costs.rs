//! Cheapest paths and cost fields.

use crate::arrays::{Array, MaskArray, Matrix, Shaped, Vector};
use crate::call::{call, exception, neighbours, spacing};
use crate::cells;
use gridreach::internal::collect;
use gridreach::{Control, CostOptions, CostRoute, CostRule, Neighbours, Shape, Spacing};
use numpy::IntoPyArray;
use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyTuple;
use std::sync::{Mutex, PoisonError, RwLock, RwLockReadGuard};

#[pyclass(frozen, module = "gridreach._native")]
pub struct CostMap {
    shape: Shape,
    /// Locked only while the interpreter lock is released, so the two cannot deadlock.
    map: RwLock<gridreach::CostMap>,
}

/// The cells, the cost and the length.
type Route<'py> = (Matrix<'py, i64>, f64, f64);

impl CostMap {
    fn of(map: gridreach::CostMap) -> Self {
        Self { shape: map.shape(), map: map.into() }
    }

    fn map(&self) -> RwLockReadGuard<'_, gridreach::CostMap> {
        self.map.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn route<'py>(
        &self,
        py: Python<'py>,
        route: Option<CostRoute>,
    ) -> PyResult<Option<Route<'py>>> {
        let Some(route) = route else { return Ok(None) };
        Ok(Some((
            cells::voxel_matrix(py, route.cells(), self.shape)?,
            route.cost(),
            route.length(),
        )))
    }
}

fn rule(argument: &Bound<PyAny>) -> PyResult<CostRule> {
    match argument.extract::<String>().as_deref() {
        Ok("mean") => Ok(CostRule::Mean),
        Ok("enter") => Ok(CostRule::Enter),
        _ => Err(PyValueError::new_err(format!(
            r#"rule must be "mean" or "enter", not {argument:?}"#
        ))),
    }
}

#[pymethods]
impl CostMap {
    #[new]
    fn new(
        py: Python,
        costs: Array,
        #[pyo3(from_py_with = neighbours)] neighbours: Neighbours,
        #[pyo3(from_py_with = spacing)] spacing: Option<Spacing>,
        #[pyo3(from_py_with = rule)] rule: CostRule,
        cut_corners: bool,
        threads: usize,
    ) -> PyResult<Self> {
        let options = CostOptions::new()
            .with_connectivity(neighbours)
            .with_spacing(spacing.unwrap_or_default())
            .with_rule(rule)
            .with_cut_corners(cut_corners);
        call(py, threads, |control| {
            gridreach::CostMap::new(&costs.volume()?, &options, control).map(Self::of)
        })
    }

    #[staticmethod]
    fn uniform(
        py: Python,
        passable: MaskArray,
        #[pyo3(from_py_with = neighbours)] neighbours: Neighbours,
        threads: usize,
    ) -> PyResult<Self> {
        let options = CostOptions::new().with_connectivity(neighbours);
        call(py, threads, |control| {
            gridreach::CostMap::uniform(&passable.select(control)?, &options, control).map(Self::of)
        })
    }

    fn path<'py>(
        &self,
        start: &Bound<'py, PyAny>,
        goal: &Bound<'py, PyAny>,
    ) -> PyResult<Option<Route<'py>>> {
        let py = start.py();
        let (start, goal) = (cells::cell(start, self.shape)?, cells::cell(goal, self.shape)?);
        self.route(py, call(py, 1, |control| self.map().path(start, goal, control))?)
    }

    fn paths<'py>(
        &self,
        starts: &Bound<'py, PyAny>,
        goals: &Bound<'py, PyAny>,
        threads: usize,
    ) -> PyResult<Vec<Option<Route<'py>>>> {
        let (py, queries) = (starts.py(), cells::queries(starts, goals, self.shape)?);
        let routes = call(py, threads, |control| self.map().paths(&queries, control))?;
        routes.into_iter().map(|route| self.route(py, route)).collect()
    }

    fn costs<'py>(
        &self,
        starts: &Bound<'py, PyAny>,
        goals: &Bound<'py, PyAny>,
        threads: usize,
    ) -> PyResult<Vector<'py, f64>> {
        let queries = cells::queries(starts, goals, self.shape)?;
        let costs = call(starts.py(), threads, |control| {
            let costs = self.map().costs(&queries, control)?;
            collect(costs.into_iter().map(|cost| cost.unwrap_or(f64::INFINITY)))
        })?;
        Ok(costs.into_pyarray(starts.py()))
    }

    fn field(&self, sources: &Bound<PyAny>, limit: Option<f64>) -> PyResult<(Shaped, Flow)> {
        let (py, shape, sources) = (sources.py(), self.shape, cells::cells(sources, self.shape)?);
        let (costs, flow) =
            call(py, 1, |control| self.map().field(sources, limit, control))?.into_parts();
        Ok((
            Shaped::new(costs, shape),
            Flow { shape, flow: Some(flow).into(), arrays: PyOnceLock::new() },
        ))
    }

    fn update(&self, cells: &Bound<PyAny>, costs: &Bound<PyAny>) -> PyResult<()> {
        let changes = cells::changes(cells::cells(cells, self.shape)?, costs)?;
        let update = || self.map.write().unwrap_or_else(PoisonError::into_inner).update(changes);
        cells.py().detach(update).map_err(exception)
    }
}

/// The direction from each cell back to its source. It takes a byte a cell until the arrays are
/// asked for.
#[pyclass(frozen, module = "gridreach._native")]
pub struct Flow {
    shape: Shape,
    flow: Mutex<Option<gridreach::Flow>>,
    arrays: PyOnceLock<Py<PyTuple>>,
}

#[pymethods]
impl Flow {
    fn toward_and_nearest(&self, py: Python) -> PyResult<&Py<PyTuple>> {
        self.arrays.get_or_try_init(py, || {
            let flow = self.flow.lock().unwrap_or_else(PoisonError::into_inner).take();
            let flow = flow.ok_or_else(|| {
                PyMemoryError::new_err("the field's steps were lost for want of memory")
            })?;
            // This consumes the flow, so it must not be cancelled. Ctrl-C waits for its two short
            // passes.
            let arrays =
                py.detach(|| flow.into_toward_and_nearest(&Control::new())).map_err(exception)?;
            let arrays = (Shaped::new(arrays.0, self.shape), Shaped::new(arrays.1, self.shape));
            Ok(arrays.into_pyobject(py)?.unbind())
        })
    }
}
