"""Cleaning up a mask or a map of classes."""

from typing import Any

import numpy as np
from gridreach import _native
from gridreach._arguments import (
    as_mask,
    as_numbers,
    in_native_layout,
    is_native_type,
    missing_cells,
    thread_count,
    whole_number,
    with_canonical_bools,
)
from numpy.typing import ArrayLike, NDArray


def fill_holes(mask: ArrayLike, *, connectivity: int | None = None, threads: int | None = None) -> NDArray[np.bool_]:
    """Sets the background of a grid or a volume that does not reach the border.

    The result is that of ``scipy.ndimage.binary_fill_holes``. Zero and missing cells are background. ``connectivity``
    applies to the background, and by default joins sides only. With 8 or 26, a gap that is open at a corner is not a
    hole.

    >>> gridreach.fill_holes([[0, 1, 0], [1, 0, 1], [0, 1, 0]]).astype(int).tolist()
    [[0, 1, 0], [1, 1, 1], [0, 1, 0]]
    """
    return _native.fill_holes(as_mask("mask", mask), connectivity, thread_count(threads))


def keep_regions(
    mask: ArrayLike,
    clear_border: bool = False,
    min_area: int = 1,
    largest: int | None = None,
    *,
    connectivity: int | None = None,
    threads: int | None = None,
) -> NDArray[np.bool_]:
    """A mask of the regions of a grid or a volume that pass three tests, in this order.

    ``clear_border`` drops the regions that touch the border, ``min_area`` those of fewer cells, and ``largest``
    keeps at most that many of the rest. A tie goes to the region that `label` numbers first.

    >>> gridreach.keep_regions([[1, 0, 1, 1, 0, 1, 1]], largest=1).astype(int).tolist()
    [[0, 0, 1, 1, 0, 0, 0]]
    """
    tests = (
        bool(clear_border),
        whole_number("min_area", min_area),
        None if largest is None else whole_number("largest", largest),
    )
    return _native.keep_regions(as_mask("mask", mask), connectivity, *tests, thread_count(threads))


def sieve(
    classes: ArrayLike,
    min_area: int,
    *,
    connectivity: int | None = None,
    nodata: float | None = None,
    threads: int | None = None,
) -> NDArray[Any]:
    """Gives each patch of fewer than ``min_area`` equal cells the value of its largest neighbour, as GDAL does.

    ``classes`` is 2-D, and 0 is a class like any other. NaN, masked cells and ``nodata`` never change, and no
    patch merges into them. The result has the input's type, and its mask if it has one.

    >>> gridreach.sieve([[1, 1, 1, 7, 2, 2]], 2).tolist()
    [[1, 1, 1, 1, 2, 2]]
    """
    array, missing = with_canonical_bools(as_numbers("classes", classes)), missing_cells(classes)
    if array.ndim != 2:
        raise ValueError(f"classes must be a 2-D array, but its shape is {array.shape}")
    if nodata is not None:
        if as_numbers("nodata", nodata).ndim:
            raise TypeError(f"nodata must be a number or None, not {nodata!r}")
        # NumPy rounds a Python number to the array's type, but not one of its own.
        is_nodata = array == np.asarray(nodata).item()
        missing = is_nodata if missing is None else missing | is_nodata
    distinct = None if is_native_type(array) else np.unique(array)
    cells = array if distinct is None else distinct.searchsorted(array)
    if distinct is not None:
        missing = np.isnan(array) if missing is None else missing | np.isnan(array)
    hidden = None if missing is None else in_native_layout(missing)
    sieved = _native.sieve(
        in_native_layout(cells), hidden, whole_number("min_area", min_area), connectivity, thread_count(threads)
    )
    sieved = sieved.view(array.dtype.newbyteorder("=")) if distinct is None else distinct[sieved]
    if np.ma.isMaskedArray(classes):
        return np.ma.array(sieved, mask=np.ma.getmaskarray(classes).copy(), fill_value=classes.fill_value)
    return sieved
