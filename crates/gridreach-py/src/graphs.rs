//! Components and reachability.

use crate::arrays::{Array, Matrix, Vector, any_vector, collect, index_rows, matrix, signed};
use crate::call::call;
use gridreach::internal::zeroed;
use gridreach::{ComponentsOptions, Graph};
use numpy::IntoPyArray;
use pyo3::prelude::*;

fn graph(edges: &Array, vertices: Option<usize>) -> gridreach::Result<Graph<'_>> {
    Ok(vertices.into_iter().fold(Graph::new(edges.samples())?, Graph::with_vertices))
}

#[pyfunction]
pub fn components(
    py: Python<'_>,
    edges: Array,
    vertices: Option<usize>,
    strong: bool,
    threads: usize,
) -> PyResult<(Bound<'_, PyAny>, usize)> {
    let options = ComponentsOptions::new().with_strong(strong);
    let (count, labels) = call(py, threads, |control| {
        let found = gridreach::components(&graph(&edges, vertices)?, &options, control)?;
        Ok((found.count(), signed(found.into_labels())?))
    })?;
    Ok((any_vector(py, labels), count))
}

#[pyclass(frozen, module = "gridreach._native")]
pub struct Reach(gridreach::Reach);

#[pymethods]
impl Reach {
    #[new]
    fn new(py: Python, edges: Array, vertices: Option<usize>, threads: usize) -> PyResult<Self> {
        call(py, threads, |control| {
            gridreach::Reach::new(&graph(&edges, vertices)?, control).map(Self)
        })
    }

    fn vertices(&self) -> usize {
        self.0.vertices()
    }

    fn pairs(&self, py: Python, threads: usize) -> PyResult<u64> {
        call(py, threads, |control| self.0.pairs(control))
    }

    /// The caller has checked that the queries name vertices.
    fn query<'py>(
        &self,
        py: Python<'py>,
        queries: Array,
        threads: usize,
    ) -> PyResult<Vector<'py, bool>> {
        let queries = index_rows::<2>(&queries)?;
        let answers = call(py, threads, |control| {
            self.0.query(&collect(queries.iter().map(|&[u, v]| (u as u32, v as u32)))?, control)
        })?;
        Ok(answers.into_pyarray(py))
    }

    fn path<'py>(
        &self,
        py: Python<'py>,
        start: u32,
        goal: u32,
        threads: usize,
    ) -> PyResult<Option<Vector<'py, i64>>> {
        let path = call(py, threads, |control| {
            self.0.path(start, goal, control)?.map(widened).transpose()
        })?;
        Ok(path.map(|path| path.into_pyarray(py)))
    }

    fn reached_from<'py>(
        &self,
        py: Python<'py>,
        start: u32,
        threads: usize,
    ) -> PyResult<Vector<'py, i64>> {
        let found = call(py, threads, |control| widened(self.0.reached_from(start, control)?))?;
        Ok(found.into_pyarray(py))
    }

    /// A byte for each pair.
    fn matrix<'py>(&self, py: Python<'py>, threads: usize) -> PyResult<Matrix<'py, u8>> {
        let size = self.0.vertices();
        let bytes = call(py, threads, |control| {
            self.0.expect_writable_matrix()?;
            let (bits, mut bytes) = (self.0.matrix(control)?, zeroed(size * size)?);
            for (row, bytes) in bytes.chunks_exact_mut(size.max(1)).enumerate() {
                control.check()?;
                bits.unpack_row(row, bytes);
            }
            Ok(bytes)
        })?;
        matrix(py, bytes, [size, size])
    }
}

fn widened(vertices: Vec<u32>) -> gridreach::Result<Vec<i64>> {
    collect(vertices.into_iter().map(i64::from))
}
