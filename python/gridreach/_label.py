"""Which cells belong together?"""

from typing import Any

import numpy as np
from gridreach import _native
from gridreach._arguments import Spacing, as_cells, as_mask, is_native_type, thread_count, whole_number
from numpy.typing import ArrayLike, NDArray


def label(
    image: ArrayLike,
    *,
    connectivity: int | None = None,
    by_value: bool = False,
    min_area: int = 1,
    threads: int | None = None,
) -> tuple[NDArray[np.int32], int]:
    """Labels the connected regions of the cells that are neither zero nor missing, in a grid or a volume.

    Returns the labels and their count, as ``scipy.ndimage.label`` does: regions are numbered from 1 in row-major
    order of their first cells, whatever the order in memory, and the background is 0. ``connectivity`` is 4 or 8 in
    a grid, and 6, 18 or 26 in a volume; by default neighbours share a side. ``by_value`` joins only neighbours of
    equal value. ``min_area`` drops smaller regions and numbers the rest without gaps.

    Every 3-D array is a volume, so pick a channel or a threshold of a colour image first.

    >>> labels, count = gridreach.label([[1, 0, 1], [1, 0, 0], [0, 1, 1]])
    >>> labels.tolist(), count
    ([[1, 0, 2], [1, 0, 0], [0, 3, 3]], 3)
    """
    cells, rules = as_mask("image", image), (connectivity, whole_number("min_area", min_area))
    # All true cells are equal, whatever their bytes.
    if not by_value or cells.dtype.kind == "b":
        return _native.label(cells, rules, thread_count(threads))
    # A Fortran-ordered volume is labelled as its transpose, since reordering it would take longer
    # than that.
    if cells.ndim == 3 and not cells.flags.c_contiguous:
        labels, count = _native.label_by_value(cells.T, True, rules, thread_count(threads))
        return labels.T, count
    return _native.label_by_value(as_cells("image", cells), False, rules, thread_count(threads))


def label_with_stats(
    image: ArrayLike,
    *,
    connectivity: int | None = None,
    by_value: bool = False,
    min_area: int = 1,
    spacing: Spacing | None = None,
    threads: int | None = None,
) -> tuple[NDArray[np.int32], dict[str, NDArray[Any]]]:
    """As `label`, with a table of the regions in place of their count.

    The table maps ``label``, ``area``, ``top``, ``left``, ``bottom``, ``right``, ``centroid_row`` and
    ``centroid_col`` to arrays, and for a volume also ``front``, ``back`` and ``centroid_plane``. Region ``n`` is at
    index ``n - 1``, and boxes are inclusive. ``spacing``, a cell's size along each axis, adds ``size``, the physical
    area or volume. ``by_value`` adds ``value``.

    >>> labels, stats = gridreach.label_with_stats([[1, 1, 0, 1]])
    >>> stats["area"].tolist(), stats["centroid_col"].tolist()
    ([2, 1], [0.5, 3.0])
    """
    cells, rules = as_mask("image", image), (connectivity, whole_number("min_area", min_area))
    values = as_cells("image", cells) if by_value and cells.dtype.kind != "b" else None
    labels, stats = _native.label_with_stats(cells, values, rules, spacing, thread_count(threads))
    if by_value and values is None:
        stats["value"] = np.ones(len(stats["label"]), bool)
    elif by_value and isinstance(image, np.ndarray) and not is_native_type(image):
        # The engine saw converted values, so the real ones are read from each region's first cell.
        found, firsts = np.unique(labels, return_index=True)
        stats["value"] = np.asarray(image).flat[firsts[found > 0]]
    return labels, stats
