//! Numbers the names of vertices, for `edge_list`.

use crate::arrays::{Vector, any_vector, signed};
use crate::call::{call, exception};
use gridreach::internal::{collect, reserve, with_capacity};
use gridreach_io::graph::{self, TextColumn};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1, PyReadonlyArray2};
use pyo3::prelude::*;
use pyo3::types::PyString;

/// A column of strings: the offset of each and of the end, and their bytes in UTF-8.
type Packed<'py> = (Vector<'py, i64>, Vector<'py, u8>);
type PackedView<'py> = (PyReadonlyArray1<'py, i64>, PyReadonlyArray1<'py, u8>);

/// The ids at the ends of the edges, in one row, and the name of each id.
pub type Numbered<'py, Name> = (Bound<'py, PyAny>, Vector<'py, Name>);

/// The indices of the source and target columns among a table's `headers`.
#[pyfunction]
pub fn edge_columns(headers: Vec<String>) -> [usize; 2] {
    graph::edge_columns(&headers)
}

#[pyfunction]
pub fn number_texts<'py>(
    py: Python<'py>,
    sources: PackedView<'py>,
    targets: PackedView<'py>,
    threads: usize,
) -> PyResult<Numbered<'py, Py<PyAny>>> {
    let columns = [column(&sources)?, column(&targets)?];
    let numbered = call(py, threads, |control| Ok(graph::number_texts(columns, control)))?;
    let (ends, names) = numbered.map_err(exception)?;
    Ok((any_vector(py, signed(ends).map_err(exception)?), strings(py, names.iter())?))
}

#[pyfunction]
pub fn number_ids<'py>(
    py: Python<'py>,
    names: PyReadonlyArray1<'py, u64>,
    threads: usize,
) -> PyResult<Numbered<'py, u64>> {
    let names = names.as_slice()?;
    let numbered = call(py, threads, |control| Ok(graph::number_ids(names, control)))?;
    let (ends, names) = numbered.map_err(exception)?;
    Ok((any_vector(py, signed(ends).map_err(exception)?), names.into_pyarray(py)))
}

/// Packs a column of objects; `None` unless all are strings that UTF-8 can hold.
#[pyfunction]
pub fn pack_objects<'py>(
    py: Python<'py>,
    objects: PyReadonlyArray1<'py, Py<PyAny>>,
) -> PyResult<Option<Packed<'py>>> {
    pack(py, objects.as_array().into_iter(), |object, bytes| {
        let text = object.bind(py).cast_exact::<PyString>().ok().and_then(|it| it.to_str().ok());
        let Some(text) = text else { return Ok(false) };
        reserve(bytes, text.len())?;
        bytes.extend_from_slice(text.as_bytes());
        Ok(true)
    })
}

/// Packs one of NumPy's columns of fixed-width strings, given as rows of code points.
#[pyfunction]
pub fn pack_code_points<'py>(
    py: Python<'py>,
    rows: PyReadonlyArray2<'py, u32>,
) -> PyResult<Option<Packed<'py>>> {
    let rows = rows.as_array();
    pack(py, rows.rows().into_iter(), |row, bytes| {
        let Some(row) = row.as_slice() else { return Ok(false) };
        let row = &row[..row.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1)];
        reserve(bytes, char::MAX_LEN_UTF8 * row.len())?;
        for &code in row {
            match char::from_u32(code) {
                Some(letter) if letter.is_ascii() => bytes.push(letter as u8),
                Some(letter) => bytes.extend(letter.encode_utf8(&mut [0; 4]).as_bytes()),
                None => return Ok(false),
            }
        }
        Ok(true)
    })
}

/// Packs a column of strings. `append` adds an item's bytes, or returns false if it is not a
/// string.
fn pack<'py, T>(
    py: Python<'py>,
    items: impl ExactSizeIterator<Item = T>,
    append: impl Fn(T, &mut Vec<u8>) -> gridreach::Result<bool>,
) -> PyResult<Option<Packed<'py>>> {
    let (mut offsets, mut bytes) = (with_capacity(items.len() + 1).map_err(exception)?, Vec::new());
    offsets.push(0);
    for item in items {
        if !append(item, &mut bytes).map_err(exception)? {
            return Ok(None);
        }
        offsets.push(bytes.len() as i64);
    }
    Ok(Some((offsets.into_pyarray(py), bytes.into_pyarray(py))))
}

fn column<'c>((offsets, bytes): &'c PackedView) -> PyResult<TextColumn<'c>> {
    TextColumn::new(offsets.as_slice()?, bytes.as_slice()?).map_err(exception)
}

/// An array of Python strings.
pub fn strings<'py>(
    py: Python<'py>,
    texts: impl ExactSizeIterator<Item: AsRef<str>>,
) -> PyResult<Vector<'py, Py<PyAny>>> {
    let objects = collect(texts.map(|text| PyString::new(py, text.as_ref()).into_any().unbind()));
    Ok(PyArray1::from_vec(py, objects.map_err(exception)?))
}
