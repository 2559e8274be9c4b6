//! Regions, distances and paths.

use crate::arrays::{Array, Matrix, Vector, cell_matrix, collect, index_rows, matrix};
use crate::call::{call, connectivity};
use gridreach::{Cell, Connectivity, LabelOptions, PathOptions, RegionStats, SpreadOptions};
use numpy::IntoPyArray;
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
) -> PyResult<(Matrix<'_, i32>, usize, Bound<'_, PyDict>)> {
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
    Ok((matrix(py, labels, [image.rows, image.cols])?, count, columns))
}

fn stats_columns(py: Python, stats: RegionStats) -> PyResult<Bound<PyDict>> {
    let (columns, (whole, centroids)) = (PyDict::new(py), stats.into_columns());
    for (name, column) in ["area", "top", "left", "bottom", "right"].into_iter().zip(whole) {
        columns.set_item(name, bytemuck::cast_vec::<u64, i64>(column).into_pyarray(py))?;
    }
    for (name, column) in ["centroid_row", "centroid_col"].into_iter().zip(centroids) {
        columns.set_item(name, column.into_pyarray(py))?;
    }
    Ok(columns)
}

/// The distances if they are wanted; and the sources, steps, cells reached and cells unreached.
#[pyfunction]
pub fn spread(
    py: Python<'_>,
    passable: Array,
    sources: Array,
    #[pyo3(from_py_with = connectivity)] connectivity: Connectivity,
    wants_distances: bool,
    threads: usize,
) -> PyResult<(Option<Matrix<'_, i32>>, [usize; 4])> {
    let options =
        SpreadOptions::new().with_connectivity(connectivity).with_distances(wants_distances);
    let spread = call(py, threads, |control| {
        gridreach::spread(&passable.mask(control)?, &sources.mask(control)?, &options, control)
    })?;
    let summary = [spread.sources(), spread.steps(), spread.reached(), spread.unreached()];
    let distances = spread.into_distances();
    Ok((distances.map(|it| matrix(py, it, [passable.rows, passable.cols])).transpose()?, summary))
}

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
