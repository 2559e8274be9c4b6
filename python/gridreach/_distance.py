"""How far is it to the nearest unselected cell, and where do touching objects part?"""

from typing import Literal, overload

import numpy as np
from gridreach import _native
from gridreach._arguments import Spacing, as_mask, thread_count
from numpy.typing import ArrayLike, NDArray

Distances = NDArray[np.float32]


@overload
def distance(
    mask: ArrayLike, nearest: Literal[False] = False, *, spacing: Spacing | None = None, threads: int | None = None
) -> Distances: ...
@overload
def distance(
    mask: ArrayLike, nearest: Literal[True], *, spacing: Spacing | None = None, threads: int | None = None
) -> tuple[Distances, NDArray[np.int64]]: ...
@overload
def distance(
    mask: ArrayLike, nearest: bool, *, spacing: Spacing | None = None, threads: int | None = None
) -> Distances | tuple[Distances, NDArray[np.int64]]: ...
def distance(
    mask: ArrayLike, nearest: bool = False, *, spacing: Spacing | None = None, threads: int | None = None
) -> Distances | tuple[Distances, NDArray[np.int64]]:
    """The exact Euclidean distance from each non-zero cell of a grid or a volume to the nearest zero, as float32.

    The space beyond the border does not count as zero, so the distance is infinite if the array has no zero.
    ``spacing`` is a cell's size: one number, or one for each axis. With ``nearest`` the result is a pair, whose second
    array holds the flat index in C order of the nearest zero, or -1.

    >>> gridreach.distance([[0, 1, 1, 1, 0]], spacing=0.5).tolist()
    [[0.0, 0.5, 1.0, 0.5, 0.0]]
    >>> gridreach.distance([[0, 1, 1, 0]], nearest=True)[1].tolist()
    [[0, 0, 3, 3]]
    """
    distances, cells = _native.distance(as_mask("mask", mask), bool(nearest), spacing, thread_count(threads))
    return distances if cells is None else (distances, cells)


def split(
    mask: ArrayLike,
    prominence: float = 1.0,
    *,
    connectivity: int | None = None,
    spacing: Spacing | None = None,
    threads: int | None = None,
) -> tuple[NDArray[np.int32], int]:
    """Labels the objects of a grid or a volume, cutting those that touch at their necks. Returns labels and count.

    A neck is cut when the radius of the smaller part exceeds the neck's by at least ``prominence``, in the unit of
    ``spacing``; a higher value cuts less. This is `distance`, `peaks` and `watershed` in one call.

    >>> rows, cols = np.indices((15, 26))
    >>> pair = (np.hypot(rows - 7, cols - 7) <= 6) | (np.hypot(rows - 7, cols - 18) <= 6)
    >>> gridreach.label(pair)[1], gridreach.split(pair)[1]
    (1, 2)
    """
    return _native.split(as_mask("mask", mask), prominence, connectivity, spacing, thread_count(threads))
