"""Checks arguments, and converts them to the form that the native module reads without a copy."""

import operator
from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]

# A cell's size along every axis, or along each.
Spacing = float | Sequence[float] | Array

_LARGEST_INDEX = np.iinfo(np.intp).max


def whole_number(name: str, value: SupportsIndex, least: int = 0) -> int:
    """Checks that an option or an index is a whole number, of at least ``least``."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None
    if not least <= number <= _LARGEST_INDEX:
        bound = f"at least {least}" if number < least else f"at most {_LARGEST_INDEX}"
        raise ValueError(f"{name} must be {bound}, not {number}")
    return number


def as_index(name: str, value: SupportsIndex) -> int:
    """One id, row or column. A float is taken if it is whole, as in `as_integers`."""
    return whole_number(name, int(value) if isinstance(value, float | np.floating) and value.is_integer() else value)


def thread_count(threads: int | None, default: int = 0) -> int:
    """The engine's form of ``threads``, in which 0 means all cores."""
    return default if threads is None else whole_number("threads", threads, 1)


def missing_cells(value: ArrayLike) -> Array | None:
    """The mask of a masked array, or ``None`` if no cell is masked."""
    mask = getattr(value, "_mask", None) if isinstance(value, np.ndarray) else None
    return mask if mask is not None and mask.any() else None


def as_numbers(name: str, value: ArrayLike) -> Array:
    """Any array of booleans, integers or floats, without its mask."""
    try:
        array = np.asarray(value)
    except ValueError as error:
        raise ValueError(f"{name} must be an array whose rows are equally long") from error
    if array.dtype.kind not in "buif":
        found = f"an array of {array.dtype}" if array.ndim else type(value).__name__
        raise TypeError(f"{name} must be an array of booleans, integers or floats, not {found}")
    return array


def is_native_type(array: Array) -> bool:
    """False for half and extended precision, which the engine does not read."""
    return array.dtype.char not in "eg"


def in_native_layout(array: Array) -> Array:
    """The array itself if it is aligned, in C order and in the machine's byte order; else such a copy."""
    flags = array.flags
    if flags.c_contiguous and flags.aligned and array.dtype.isnative:
        return array
    return np.array(array, array.dtype.newbyteorder("="), order="C")


def as_2d(name: str, value: ArrayLike) -> Array:
    """A 2-D array of numbers, without its mask."""
    array = as_numbers(name, value)
    if array.ndim != 2:
        hint = "; for a colour image, pick a channel or a threshold" if array.ndim == 3 else ""
        raise ValueError(f"{name} must be a 2-D array, but its shape is {array.shape}{hint}")
    return array


def as_2d_or_3d(name: str, value: ArrayLike) -> Array:
    """A 2-D or 3-D array of numbers, without its mask."""
    array = as_numbers(name, value)
    if array.ndim not in (2, 3):
        raise ValueError(f"{name} must be a 2-D or 3-D array, but its shape is {array.shape}")
    return array


def as_grid(name: str, value: ArrayLike) -> Array:
    """A grid for the engine, with 0 in its masked cells. See `_readable` for what may happen to the values."""
    return in_native_layout(_readable(as_2d(name, value), missing_cells(value)))


def as_cells(name: str, value: ArrayLike) -> Array:
    """As `as_grid`, for a call that takes volumes too."""
    return in_native_layout(_readable(as_2d_or_3d(name, value), missing_cells(value)))


def as_mask(name: str, value: ArrayLike) -> Array:
    """A grid or a volume of which only the zeros matter, in C or Fortran order, for the native ``MaskArray``."""
    array = _readable(as_2d_or_3d(name, value), missing_cells(value))
    # A strided view is copied in the order that is closer to its layout, which is much faster.
    is_fortran = not array.flags.c_contiguous and 0 < abs(array.strides[0]) < abs(array.strides[-1])
    return in_native_layout(array.T).T if is_fortran or array.flags.fnc else in_native_layout(array)


def _readable(array: Array, missing: Array | None) -> Array:
    """The array in a type that the engine reads, with 0 in its missing cells.

    Values that ``float64`` cannot hold are replaced by their ranks, which keeps which are zero and which are equal.
    """
    if missing is not None:
        array = np.where(missing, array.dtype.type(0), array)
    if not is_native_type(array):
        with np.errstate(over="ignore"):
            doubles = array.astype(np.float64)
        if not np.array_equal(doubles, array, equal_nan=True):
            doubles = np.where(np.abs(array) > 0, np.unique(array).searchsorted(array) + 1.0, 0)
        array = doubles
    return array


def with_canonical_bools(array: Array) -> Array:
    """Makes every ``True`` the byte 1, for calls that compare values. Pillow, for one, stores it as 255."""
    has_odd_bytes = array.dtype.kind == "b" and array.view(np.uint8).max(initial=0) > 1
    return np.not_equal(array.view(np.uint8), 0) if has_odd_bytes else array


def open_cells_and_sources(passable: ArrayLike, sources: ArrayLike) -> tuple[Array, Array]:
    """Two grids of one shape. A cell that is missing from ``passable`` is closed."""
    open_cells = as_grid("passable", passable)
    return open_cells, in_native_layout(source_mask("sources", sources, open_cells.shape))


def source_mask(name: str, value: ArrayLike, shape: tuple[int, ...]) -> Array:
    """A mask, a list of cells or one cell, as `as_mask` gives it. An array of the given shape is always a mask."""
    if as_numbers(name, value).shape == shape:
        return as_mask(name, value)
    mask = np.zeros(shape, bool)
    mask[tuple(source_cells(name, value, shape).T)] = True
    return mask


def source_cells(name: str, value: ArrayLike, shape: tuple[int, ...]) -> Array:
    """As `source_mask`, but as rows of ``int64``: in the order of the list, or a mask's in row-major order."""
    array, axes = as_numbers(name, value), len(shape)
    if array.shape == shape:
        mask = as_mask(name, value)
        return np.ascontiguousarray(np.argwhere(np.abs(mask) > 0 if mask.dtype.kind == "f" else mask), np.int64)
    is_list = array.shape in ((0,), (axes,)) or (array.ndim == 2 and array.shape[1] == axes)
    if not is_list or array.dtype.kind == "b":
        raise ValueError(
            f"{name} must be a mask of the shape {shape} or a list of cells of the shape (n, {axes}), not {array.shape}"
        )
    cells = as_integers(name, value).reshape(-1, axes)
    if (cell := first_outside(cells, shape)) is not None:
        raise ValueError(f"cell {','.join(map(str, cell))} of {name} is outside the array, whose shape is {shape}")
    return np.ascontiguousarray(cells, np.int64)


def as_coordinates(name: str, value: ArrayLike) -> Array:
    """An array of coordinates or ids. A masked entry is an error."""
    array = as_numbers(name, value)
    if array.dtype.kind == "b":
        raise TypeError(f"{name} must hold numbers, not booleans")
    if missing_cells(value) is not None:
        raise ValueError(f"{name} must have no masked entries; drop those rows first")
    return array


def as_integers(name: str, value: ArrayLike) -> Array:
    """An array of ids or cells. Whole floats are accepted, since that is what ``numpy.loadtxt`` gives."""
    array = as_coordinates(name, value)
    if array.dtype.kind != "f":
        return array
    with np.errstate(invalid="ignore"):
        rounded = array.astype(np.int64)
    if (others := array[rounded != array]).size:
        raise ValueError(f"{name} must hold whole numbers of at most 64 bits, not {others[0]}")
    return rounded


def rows_of(name: str, array: Array, width: int) -> Array:
    """Checks that a list of edges, cells or rectangles has ``width`` columns. An empty list always passes."""
    if array.shape == (0,):
        return array.reshape(0, width)
    if array.ndim != 2 or array.shape[1] != width:
        raise ValueError(f"{name} must have the shape (n, {width}), not {array.shape}")
    return in_native_layout(array)


def first_outside(indices: Array, limits: ArrayLike) -> Array | None:
    """The first row of ``indices`` with an entry that is negative or not below its limit."""
    outside = ((indices < 0) | (indices >= np.asarray(limits))).any(axis=1)
    return indices[outside.argmax()] if outside.any() else None
