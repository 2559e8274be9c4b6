"""What users pass, checked and put in the form that the native module reads in place."""

import operator
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]

_LARGEST_INDEX = np.iinfo(np.intp).max


def whole(name: str, value: SupportsIndex, least: int = 0) -> int:
    """An option or an index that is a whole number."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None
    if not least <= number <= _LARGEST_INDEX:
        bound = f"at least {least}" if number < least else f"at most {_LARGEST_INDEX}"
        raise ValueError(f"{name} must be {bound}, not {number}")
    return number


def position(name: str, value: SupportsIndex) -> int:
    """One id, row or column. A float is taken if it is whole, as in `integers`."""
    return whole(name, int(value) if isinstance(value, float | np.floating) and value.is_integer() else value)


def thread_count(threads: int | None, default: int = 0) -> int:
    """The engine's form of ``threads``, in which 0 means all cores."""
    return default if threads is None else whole("threads", threads, 1)


def missing_cells(value: ArrayLike) -> Array | None:
    """The mask of a masked array that hides something."""
    mask = getattr(value, "_mask", None) if isinstance(value, np.ndarray) else None
    return mask if mask is not None and mask.any() else None


def numbers(name: str, value: ArrayLike) -> Array:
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


def in_place(array: Array) -> Array:
    """The array itself if it is aligned, in C order and in the machine's byte order; else such a copy."""
    flags = array.flags
    if flags.c_contiguous and flags.aligned and array.dtype.isnative:
        return array
    return np.array(array, array.dtype.newbyteorder("="), order="C")


def plane(name: str, value: ArrayLike) -> Array:
    """A 2-D array of numbers, without its mask."""
    array = numbers(name, value)
    if array.ndim != 2:
        hint = "; for a colour image, pick a channel or a threshold" if array.ndim == 3 else ""
        raise ValueError(f"{name} must be a 2-D array, but its shape is {array.shape}{hint}")
    return array


def as_grid(name: str, value: ArrayLike) -> Array:
    """A grid for the engine, with 0 in its masked cells. Values stay zero, missing, equal or different."""
    array = plane(name, value)
    if (missing := missing_cells(value)) is not None:
        array = np.where(missing, array.dtype.type(0), array)
    if not is_native_type(array):
        with np.errstate(over="ignore"):
            doubles = array.astype(np.float64)
        if not np.array_equal(doubles, array, equal_nan=True):
            doubles = np.where(np.abs(array) > 0, np.unique(array).searchsorted(array) + 1.0, 0)
        array = doubles
    return in_place(array)


def with_plain_truths(array: Array) -> Array:
    """For where values count, and not only zeros: any byte but 0 is ``True``, and Pillow's is 255."""
    has_odd_bytes = array.dtype.kind == "b" and array.view(np.uint8).max(initial=0) > 1
    return np.not_equal(array.view(np.uint8), 0) if has_odd_bytes else array


def open_cells_and_sources(passable: ArrayLike, sources: ArrayLike) -> tuple[Array, Array]:
    """Two grids of one shape. A cell that is missing from ``passable`` is closed."""
    open_cells, starts = as_grid("passable", passable), as_grid("sources", sources)
    if open_cells.shape != starts.shape:
        raise ValueError(f"sources must be a mask of passable's shape {open_cells.shape}, not {starts.shape}")
    return open_cells, starts


def complete(name: str, value: ArrayLike) -> Array:
    """Coordinates or ids, of which none may be masked."""
    array = numbers(name, value)
    if array.dtype.kind == "b":
        raise TypeError(f"{name} must hold numbers, not booleans")
    if missing_cells(value) is not None:
        raise ValueError(f"{name} must have no masked entries; drop those rows first")
    return array


def integers(name: str, value: ArrayLike) -> Array:
    """Ids or cells. Floats are taken if they are whole, as ``numpy.loadtxt`` gives them."""
    array = complete(name, value)
    if array.dtype.kind != "f":
        return array
    with np.errstate(invalid="ignore"):
        rounded = array.astype(np.int64)
    if (others := array[rounded != array]).size:
        raise ValueError(f"{name} must hold whole numbers of at most 64 bits, not {others[0]}")
    return rounded


def rows_of(name: str, array: Array, width: int) -> Array:
    """A list of edges, cells or rectangles. An empty list has any width."""
    if array.shape == (0,):
        return array.reshape(0, width)
    if array.ndim != 2 or array.shape[1] != width:
        raise ValueError(f"{name} must have the shape (n, {width}), not {array.shape}")
    return in_place(array)


def first_outside(indices: Array, limits: ArrayLike) -> Array | None:
    """The first row of ``indices`` with an entry that is negative or not below its limit."""
    outside = ((indices < 0) | (indices >= np.asarray(limits))).any(axis=1)
    return indices[outside.argmax()] if outside.any() else None
