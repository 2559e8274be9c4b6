"""Which cells belong together?"""

from typing import Any

import numpy as np
from gridreach import _native
from gridreach._arguments import as_grid, thread_count, whole
from numpy.typing import ArrayLike, NDArray


def label(
    image: ArrayLike, *, connectivity: int = 4, by_value: bool = False, min_area: int = 1, threads: int | None = None
) -> tuple[NDArray[np.int32], int]:
    """Labels the connected regions of the cells that are neither zero nor missing.

    Returns the labels and their count, as ``scipy.ndimage.label`` does: regions are numbered from 1 in row-major
    order of their first cells, and the background is 0. ``by_value`` joins only neighbours of equal value.
    ``min_area`` drops smaller regions and numbers the rest without gaps.

    >>> labels, count = gridreach.label([[1, 0, 1], [1, 0, 0], [0, 1, 1]])
    >>> labels.tolist(), count
    ([[1, 0, 2], [1, 0, 0], [0, 3, 3]], 3)
    """
    labels, count, _ = _label(image, connectivity, by_value, min_area, threads, wants_stats=False)
    return labels, count


def label_with_stats(
    image: ArrayLike, *, connectivity: int = 4, by_value: bool = False, min_area: int = 1, threads: int | None = None
) -> tuple[NDArray[np.int32], dict[str, NDArray[Any]]]:
    """As `label`, with a table of the regions in place of their count.

    The table maps ``label``, ``area``, ``top``, ``left``, ``bottom``, ``right``, ``centroid_row`` and
    ``centroid_col`` to arrays. Region ``n`` is at index ``n - 1``, and boxes are inclusive.

    >>> labels, stats = gridreach.label_with_stats([[1, 1, 0, 1]])
    >>> stats["area"].tolist(), stats["centroid_col"].tolist()
    ([2, 1], [0.5, 3.0])
    """
    labels, count, stats = _label(image, connectivity, by_value, min_area, threads, wants_stats=True)
    return labels, {"label": np.arange(1, count + 1), **stats}


def _label(
    image: ArrayLike, connectivity: int, by_value: bool, min_area: int, threads: int | None, *, wants_stats: bool
) -> tuple[NDArray[np.int32], int, dict[str, NDArray[Any]]]:
    grid = as_grid("image", image)
    # All true cells are equal, whatever their bytes.
    by_value = bool(by_value) and grid.dtype.kind != "b"
    return _native.label(grid, connectivity, by_value, whole("min_area", min_area), wants_stats, thread_count(threads))
