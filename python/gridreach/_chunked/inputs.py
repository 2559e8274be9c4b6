"""Any array as a Dask array with chunks that a worker can hold."""

import math
import mmap
from typing import Any

import dask.array as da
import numpy as np
from dask.base import is_dask_collection

# The size of the chunks that are chosen here. Smaller ones spend their time in the scheduler, and
# larger ones take more of a worker's memory.
_CELLS_PER_CHUNK = 1 << 22

# A store's own chunks are kept, unless they have more cells than the first limit, or are small and
# more numerous than the second.
_MOST_STORED_CELLS = 1 << 25
_MOST_SMALL_CHUNKS = 1024


def as_chunked(name: str, array: Any) -> da.Array:
    """A grid or a volume whose chunks are known. Nothing is read from a store or a memory map."""
    if not is_dask_collection(array):
        array = array if hasattr(array, "shape") and hasattr(array, "dtype") else np.asanyarray(array)
    if len(array.shape) not in (2, 3):
        raise ValueError(f"{name} must be a 2-D or 3-D array, but its shape is {array.shape}")
    if is_dask_collection(array):
        chunked = da.asanyarray(array)
    elif isinstance(array, np.memmap):
        meta = np.empty((0,) * array.ndim, array.dtype)
        chunked = da.from_array(_Mapped(array), _chunks_for(array), name=False, meta=meta)
    else:
        chunked = da.from_array(array, _chunks_for(array), asarray=not np.ma.isMaskedArray(array))
    if np.isnan(chunked.shape).any():
        raise ValueError(f"the sizes of the chunks of {name} must be known; call its compute_chunk_sizes() first")
    return chunked


def without_empty_chunks(array: da.Array) -> da.Array:
    return array.rechunk(tuple(tuple(filter(None, sizes)) for sizes in array.chunks))


def _chunks_for(array: Any) -> Any:
    """A Zarr or HDF5 array's own chunks if their size is reasonable; otherwise chunks of about the usual size."""
    stored = getattr(array, "chunks", None)
    if 0 in array.shape:
        return -1
    if stored:
        stored = da.core.normalize_chunks(stored, array.shape)
        cells, count = math.prod(map(max, stored)), math.prod(map(len, stored))
        if cells <= _MOST_STORED_CELLS and (count <= _MOST_SMALL_CHUNKS or 2 * cells >= _CELLS_PER_CHUNK):
            return stored
    return da.core.normalize_chunks("auto", array.shape, _CELLS_PER_CHUNK, np.dtype("u1"), stored or None)


class _Mapped:
    """Keeps Dask from copying a memory map whole. Another process maps the file anew, where it can."""

    def __init__(self, array: Any) -> None:
        self.array, self.shape, self.dtype, self.ndim = array, array.shape, array.dtype, array.ndim

    def __getitem__(self, index: Any) -> Any:
        return np.array(self.array[index])

    def __reduce__(self) -> tuple[Any, ...]:
        array, whole = self.array, self.array
        while isinstance(whole.base, np.ndarray):
            whole = whole.base
        if not isinstance(whole.base, mmap.mmap) or whole.filename is None or whole.mode == "c":
            return _Mapped, (np.asarray(array),)
        start = whole.offset + array.ctypes.data - whole.ctypes.data
        return _map_again, (whole.filename, start, array.shape, array.dtype, array.strides)


def _map_again(path: str, start: int, shape: tuple[int, ...], dtype: Any, strides: tuple[int, ...]) -> _Mapped:
    return _Mapped(np.ndarray(shape, dtype, np.memmap(path, mode="r"), start, strides))
