//! NumPy arrays in and out, without a copy either way.

use gridreach::internal::{collect, select_in_fortran_order, zeroed};
use gridreach::{
    AnyMask, Cell, Control, Grid, Mask, Result, Samples, Selection, Shape, Volume, VolumeMask,
    with_samples,
};
use gridreach_io::raster::{Column, Columns};
use numpy::prelude::*;
use numpy::{Element, PyArray1, PyArray2, PyUntypedArray};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use std::borrow::Cow;

/// A C-ordered 2-D or 3-D array of native numbers, which can be read without the interpreter lock.
pub struct Array {
    /// The lifetime is a fiction: `_owner` keeps the memory alive, and borrows never outlast
    /// `self`.
    samples: Samples<'static>,
    pub shape: Shape,
    _owner: Py<PyUntypedArray>,
}

impl Array {
    pub fn samples(&self) -> Samples<'_> {
        with_samples!(&self.samples, values => Samples::from(&values[..]))
    }

    /// The numbers, with a volume's planes one below the other.
    pub fn grid(&self) -> Result<Grid<'_>> {
        Grid::new(self.samples(), self.shape.stacked_rows(), self.shape.cols())
    }

    /// The numbers, for the calls that serve both grids and volumes.
    pub fn volume(&self) -> Result<Volume<'_>> {
        Volume::from_stacked(self.grid()?, self.shape)
    }

    /// The cells of [`grid`](Self::grid) that are neither zero nor NaN.
    pub fn mask(&self, control: &Control) -> Result<Mask> {
        self.grid()?.select(&Selection::NonZero, control)
    }
}

impl<'py> FromPyObject<'_, 'py> for Array {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let array = object.cast::<PyUntypedArray>()?;
        let dtype = array.dtype();
        let samples = match (dtype.kind(), dtype.itemsize()) {
            _ if !array.is_c_contiguous() || dtype.is_native_byteorder() == Some(false) => None,
            (b'b' | b'u', 1) => view::<u8>(&array),
            (b'u', 2) => view::<u16>(&array),
            (b'u', 4) => view::<u32>(&array),
            (b'u', 8) => view::<u64>(&array),
            (b'i', 1) => view::<i8>(&array),
            (b'i', 2) => view::<i16>(&array),
            (b'i', 4) => view::<i32>(&array),
            (b'i', 8) => view::<i64>(&array),
            (b'f', 4) => view::<f32>(&array),
            (b'f', 8) => view::<f64>(&array),
            _ => None,
        };
        let (Some(samples), Some(shape)) = (samples, Shape::from_sides(array.shape())) else {
            return Err(PyTypeError::new_err("expected an aligned, C-ordered 2-D or 3-D array"));
        };
        Ok(Self { samples, shape, _owner: array.to_owned().unbind() })
    }
}

/// An array that is used only as zero or non-zero, in C or Fortran order, as Python's `as_mask`
/// gives it.
pub struct MaskArray {
    /// The array itself, or its transpose if it is in Fortran order.
    stored: Array,
    is_transposed: bool,
}

impl MaskArray {
    /// The cells that are neither zero nor NaN.
    pub fn select(&self, control: &Control) -> Result<VolumeMask> {
        let (stored, rule) = (&self.stored, Selection::NonZero);
        match self.is_transposed {
            true => {
                select_in_fortran_order(stored.samples(), reversed(stored.shape), &rule, control)
            }
            false => stored.volume()?.select(&rule, control),
        }
    }
}

impl<'py> FromPyObject<'_, 'py> for MaskArray {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let is_transposed = !object.cast::<PyUntypedArray>()?.is_c_contiguous();
        let stored =
            if is_transposed { object.getattr("T")?.extract()? } else { object.extract()? };
        Ok(Self { stored, is_transposed })
    }
}

/// The shape of an array's transpose.
pub fn reversed(shape: Shape) -> Shape {
    match shape.is_volume() {
        true => Shape::volume(shape.cols(), shape.rows(), shape.planes()),
        false => Shape::grid(shape.cols(), shape.rows()),
    }
}

/// A result with a value for each cell. It is made without the interpreter lock, and reaches Python
/// as an array.
pub struct Shaped {
    samples: Samples<'static>,
    shape: Shape,
    is_boolean: bool,
}

impl Shaped {
    pub fn new(samples: impl Into<Samples<'static>>, shape: Shape) -> Self {
        Self { samples: samples.into(), shape, is_boolean: false }
    }

    /// An array of booleans.
    pub fn mask(mask: &impl AnyMask, control: &Control) -> Result<Self> {
        let shape = mask.shape();
        let mut bytes = zeroed::<u8>(shape.cells())?;
        control.check()?;
        for (row, bytes) in bytes.chunks_exact_mut(shape.cols().max(1)).enumerate() {
            mask.stacked().unpack_row(row, bytes);
        }
        Ok(Self { is_boolean: true, ..Self::new(bytes, shape) })
    }
}

impl<'py> IntoPyObject<'py> for Shaped {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        let array = any_vector(py, self.samples).call_method1("reshape", (self.shape.sides(),))?;
        if self.is_boolean { array.call_method1("view", ("bool",)) } else { Ok(array) }
    }
}

/// The items of a contiguous `array`, each the size of a `T`; `None` if they are not aligned.
#[allow(unsafe_code)]
fn view<T: bytemuck::Pod>(array: &Bound<PyUntypedArray>) -> Option<Samples<'static>>
where
    Samples<'static>: From<&'static [T]>,
{
    if array.is_empty() {
        return Some(Samples::from(&[][..]));
    }
    // SAFETY: the array is alive, and its `len` items lie side by side from `data` on. Any bits are
    // a valid `T`. `Array` holds a reference to the array, so NumPy neither frees nor resizes it.
    unsafe {
        let data = (*array.as_array_ptr()).fields.data.cast::<T>();
        data.is_aligned().then(|| std::slice::from_raw_parts(data, array.len()).into())
    }
}

pub type Vector<'py, T> = Bound<'py, PyArray1<T>>;
pub type Matrix<'py, T> = Bound<'py, PyArray2<T>>;

pub fn matrix<T: Element>(py: Python, items: Vec<T>, shape: [usize; 2]) -> PyResult<Matrix<T>> {
    items.into_pyarray(py).reshape(shape)
}

/// An array of the samples' own type.
pub fn any_vector<'py>(py: Python<'py>, samples: Samples<'static>) -> Bound<'py, PyAny> {
    with_samples!(samples, values => Cow::into_owned(values).into_pyarray(py).into_any())
}

/// A table as a dict of arrays, which `pandas.DataFrame` takes.
pub fn column_dict(py: Python, columns: Columns) -> PyResult<Bound<PyDict>> {
    let dict = PyDict::new(py);
    for (name, column) in columns.into_named() {
        let array = match column {
            Column::Numbers(numbers) | Column::Coded(numbers, _) => any_vector(py, numbers),
            Column::Flags(flags) => flags.into_pyarray(py).into_any(),
        };
        dict.set_item(name, array)?;
    }
    Ok(dict)
}

/// Cells as an array of `(row, col)`.
pub fn cell_matrix<'py>(py: Python<'py>, cells: &[Cell]) -> PyResult<Matrix<'py, i64>> {
    let pairs = collect(cells.iter().map(|cell| [cell.row as i64, cell.col as i64]));
    matrix(py, pairs.map_err(crate::call::exception)?.into_flattened(), [cells.len(), 2])
}

/// The rows of an `int64` array that is `N` wide.
pub fn index_rows<const N: usize>(array: &Array) -> PyResult<&[[i64; N]]> {
    match &array.samples {
        Samples::I64(values) if array.shape.cols() == N => Ok(values.as_chunks().0),
        _ => Err(PyTypeError::new_err(format!("expected {N} columns of int64"))),
    }
}

/// Converts counts or labels to a signed type, so that a user's subtraction cannot wrap. That is
/// `int32`, in place, unless one of them needs `int64`.
pub fn signed(numbers: Vec<u32>) -> Result<Samples<'static>> {
    if i32::try_from(numbers.iter().fold(0, |bits, number| bits | number)).is_ok() {
        return Ok(bytemuck::cast_vec::<_, i32>(numbers).into());
    }
    collect(numbers.into_iter().map(i64::from)).map(Samples::from)
}
