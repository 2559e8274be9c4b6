//! Components, reachability and order.

use crate::arrays::{Array, Matrix, Vector, any_vector, index_rows, matrix, signed};
use crate::call::{call, exception};
use gridreach::internal::{collect, zeroed};
use gridreach::{ComponentsOptions, Control, Graph};
use numpy::{IntoPyArray, ToPyArray};
use pyo3::prelude::*;

/// Up to this many vertices and edges, a search keeps the interpreter lock. A higher limit spares
/// more short searches the cost of releasing it, and can block other Python threads for longer.
const MAX_SMALL_GRAPH: usize = 1 << 17;

/// Up to this many ids, copying them into a new NumPy array is faster than handing over their
/// memory.
const MAX_COPIED_IDS: usize = 128;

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

/// The order, each vertex's layer, and the vertices of each cycle group.
type Order<'py> = (Vector<'py, i64>, Bound<'py, PyAny>, Vec<Vector<'py, i64>>);

#[pyfunction]
pub fn order(
    py: Python<'_>,
    edges: Array,
    vertices: Option<usize>,
    threads: usize,
) -> PyResult<Order<'_>> {
    let (order, layers, cycles) = call(py, threads, |control| {
        let found = gridreach::order(&graph(&edges, vertices)?, control)?;
        let cycles = found.cycles().map(widened).collect::<gridreach::Result<Vec<_>>>()?;
        Ok((widened(found.order())?, signed(found.into_layers())?, cycles))
    })?;
    let cycles = cycles.into_iter().map(|cycle| cycle.into_pyarray(py)).collect();
    Ok((order.into_pyarray(py), any_vector(py, layers), cycles))
}

#[pyclass(frozen, module = "gridreach._native")]
pub struct Reach {
    reach: gridreach::Reach,
    is_small: bool,
}

#[pymethods]
impl Reach {
    #[new]
    fn new(
        py: Python,
        edges: Array,
        vertices: Option<usize>,
        undirected: bool,
        threads: usize,
    ) -> PyResult<Self> {
        call(py, threads, |control| {
            let graph = graph(&edges, vertices)?;
            let graph = if undirected { graph.undirected() } else { graph };
            let reach = gridreach::Reach::new(&graph, control)?;
            Ok(Self { is_small: reach.vertices() + graph.edges() <= MAX_SMALL_GRAPH, reach })
        })
    }

    fn vertices(&self) -> usize {
        self.reach.vertices()
    }

    fn pairs(&self, py: Python, threads: usize) -> PyResult<u64> {
        call(py, threads, |control| self.reach.pairs(control))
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
            self.reach.query(&collect(queries.iter().map(|&[u, v]| (u as u32, v as u32)))?, control)
        })?;
        Ok(answers.into_pyarray(py))
    }

    fn reaches(&self, py: Python, from: u32, to: u32) -> PyResult<bool> {
        self.search(py, |control| Ok(self.reach.query(&[(from, to)], control)?[0]))
    }

    fn path<'py>(&self, py: Python<'py>, from: u32, to: u32) -> PyResult<Option<Vector<'py, i64>>> {
        let path = self.search(py, |control| self.reach.path(from, to, control))?;
        path.map(|path| ids(py, &path)).transpose()
    }

    fn path_from_any<'py>(
        &self,
        py: Python<'py>,
        sources: Vec<u32>,
        to: u32,
    ) -> PyResult<Option<Vector<'py, i64>>> {
        let path = self.search(py, |control| self.reach.path_from_any(&sources, to, control))?;
        path.map(|path| ids(py, &path)).transpose()
    }

    fn reached_from<'py>(
        &self,
        py: Python<'py>,
        sources: Vec<u32>,
        reverse: bool,
    ) -> PyResult<Vector<'py, i64>> {
        let found = self.search(py, |control| match reverse {
            true => self.reach.reaching_any(&sources, control),
            false => self.reach.reached_from_any(&sources, control),
        });
        ids(py, &found?)
    }

    /// A byte for each pair.
    fn matrix<'py>(&self, py: Python<'py>, threads: usize) -> PyResult<Matrix<'py, u8>> {
        let size = self.reach.vertices();
        let bytes = call(py, threads, |control| {
            self.reach.expect_writable_matrix()?;
            let (bits, mut bytes) = (self.reach.matrix(control)?, zeroed(size * size)?);
            for (row, bytes) in bytes.chunks_exact_mut(size.max(1)).enumerate() {
                control.check()?;
                bits.unpack_row(row, bytes);
            }
            Ok(bytes)
        })?;
        matrix(py, bytes, [size, size])
    }
}

impl Reach {
    /// Runs a search. On a small graph that can take less time than releasing the interpreter lock
    /// and watching for Ctrl-C, so both are skipped.
    fn search<T: Send>(
        &self,
        py: Python,
        work: impl FnOnce(&Control) -> gridreach::Result<T> + Send,
    ) -> PyResult<T> {
        if self.is_small { work(&Control::new()).map_err(exception) } else { call(py, 1, work) }
    }
}

fn ids<'py>(py: Python<'py>, vertices: &[u32]) -> PyResult<Vector<'py, i64>> {
    let wide = widened(vertices).map_err(exception)?;
    Ok(if wide.len() <= MAX_COPIED_IDS { wide.to_pyarray(py) } else { wide.into_pyarray(py) })
}

fn widened(vertices: &[u32]) -> gridreach::Result<Vec<i64>> {
    collect(vertices.iter().map(|&vertex| vertex.into()))
}
