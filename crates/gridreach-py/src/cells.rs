//! Cells as arguments. The usual forms are read here, since a path can take less time than checking
//! them in Python. Any other form is a `TypeError`, which the Python side answers by converting it.

use crate::arrays::{Array, Matrix, matrix};
use crate::call::exception;
use gridreach::internal::collect;
use gridreach::{Samples, Shape, Voxel};
use numpy::PyUntypedArray;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyList, PyTuple};

fn unusual() -> PyErr {
    PyTypeError::new_err("expected cells of whole numbers")
}

fn voxel(indices: [usize; 3], shape: Shape) -> Voxel {
    match shape.is_volume() {
        true => Voxel::new(indices[0], indices[1], indices[2]),
        false => Voxel::new(0, indices[0], indices[1]),
    }
}

fn is_list(value: &Bound<PyAny>) -> bool {
    value.is_instance_of::<PyTuple>() || value.is_instance_of::<PyList>()
}

/// A tuple, list or array with an index for each axis of `shape`.
pub fn cell(value: &Bound<PyAny>, shape: Shape) -> PyResult<Voxel> {
    let (axes, mut indices) = (shape.sides().len(), [0; 3]);
    if !(is_list(value) || value.is_instance_of::<PyUntypedArray>()) || value.len()? != axes {
        return Err(unusual());
    }
    for (axis, index) in indices.iter_mut().enumerate().take(axes) {
        let item = value.get_item(axis)?;
        *index =
            item.extract().ok().filter(|_| !item.is_instance_of::<PyBool>()).ok_or_else(unusual)?;
    }
    Ok(voxel(indices, shape))
}

/// One cell, a list of cells, or a C-ordered `int64` array with a row for each.
pub fn cells(value: &Bound<PyAny>, shape: Shape) -> PyResult<Vec<Voxel>> {
    if is_list(value) {
        if value.len()? > 0 && !is_list(&value.get_item(0)?) {
            return Ok(vec![cell(value, shape)?]);
        }
        return value.try_iter()?.map(|item| cell(&item?, shape)).collect();
    }
    let array: Array = value.extract()?;
    let axes = shape.sides().len();
    match array.samples() {
        Samples::I64(indices)
            if array.shape.sides()[1..] == [axes] && indices.iter().all(|&it| it >= 0) =>
        {
            let index = |row: &[i64], axis: usize| row.get(axis).map_or(0, |&index| index as usize);
            let cell = |row: &[i64]| voxel([0, 1, 2].map(|axis| index(row, axis)), shape);
            collect(indices.chunks_exact(axes).map(cell)).map_err(exception)
        }
        _ => Err(unusual()),
    }
}

/// Pairs each start with its goal. A single start or goal is paired with all the others.
pub fn queries(
    starts: &Bound<PyAny>,
    goals: &Bound<PyAny>,
    shape: Shape,
) -> PyResult<Vec<(Voxel, Voxel)>> {
    let (starts, goals) = (cells(starts, shape)?, cells(goals, shape)?);
    let count = match (starts.len(), goals.len()) {
        (count, 1) | (1, count) => count,
        (starts, goals) if starts == goals => starts,
        (starts, goals) => {
            return Err(PyValueError::new_err(format!(
                "starts and goals must be equally many, or one of them a single cell, not {starts} and {goals}"
            )));
        }
    };
    let query = |index: usize| (starts[index % starts.len()], goals[index % goals.len()]);
    collect((0..count).map(query)).map_err(exception)
}

/// Each cell with its value: one number for all, or a row of `float64` with a number for each.
pub fn changes(cells: Vec<Voxel>, values: &Bound<PyAny>) -> PyResult<Vec<(Voxel, f64)>> {
    if !values.is_instance_of::<PyUntypedArray>() {
        let value: f64 = values.extract()?;
        return collect(cells.into_iter().map(|cell| (cell, value))).map_err(exception);
    }
    match values.extract::<Array>()?.samples() {
        Samples::F64(values) if values.len() == cells.len() => {
            collect(cells.into_iter().zip(values.iter().copied())).map_err(exception)
        }
        values => Err(PyValueError::new_err(format!(
            "there must be one value, or one for each of the {} cells, not {}",
            cells.len(),
            values.len()
        ))),
    }
}

/// Cells as an array with a row for each.
pub fn voxel_matrix<'py>(
    py: Python<'py>,
    cells: &[Voxel],
    shape: Shape,
) -> PyResult<Matrix<'py, i64>> {
    let indices = |cell: &Voxel| [cell.plane, cell.row, cell.col].map(|index| index as i64);
    let flat = match shape.is_volume() {
        true => collect(cells.iter().map(indices)).map(Vec::into_flattened),
        false => collect(cells.iter().map(indices).map(|[_, row, col]| [row, col]))
            .map(Vec::into_flattened),
    };
    matrix(py, flat.map_err(exception)?, [cells.len(), shape.sides().len()])
}
