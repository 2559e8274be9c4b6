"""Measures and outlines of labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from gridreach import _native
from gridreach._arguments import (
    Array,
    Spacing,
    as_2d,
    as_2d_or_3d,
    as_cells,
    in_native_layout,
    is_native_type,
    missing_cells,
    thread_count,
    with_canonical_bools,
)
from numpy.typing import ArrayLike, NDArray

# The number of `shapely.GeometryType.MULTIPOLYGON`.
_MULTIPOLYGON = 6


def measure(
    labels: ArrayLike, values: ArrayLike | None = None, *, spacing: Spacing | None = None, threads: int | None = None
) -> dict[str, NDArray[Any]]:
    """Measures each id of a grid or a volume of labels, in one pass. Ids may be sparse, and need not be connected.

    Returns a table, ready for ``pandas.DataFrame``, with a row for each id that is present, in ascending order. It has
    the columns of `label_with_stats`, then ``perimeter``, in sides of cells, and ``touches_border``. ``values`` adds
    their ``min``, ``max``, ``mean``, ``std`` (of the population) and ``sum``, as float64, with missing values left out.
    Zero and missing labels are background, and a negative or fractional one is an error.

    >>> table = gridreach.measure([[900, 900, 0], [0, 0, 4]], [[1, 3, 0], [0, 0, 8]])
    >>> table["label"].tolist(), table["perimeter"].tolist(), table["mean"].tolist()
    ([4, 900], [4, 6], [8.0, 2.0])
    """
    numbers = None if values is None else _as_values(values)
    return _native.measure(_as_labels(labels), numbers, spacing, thread_count(threads))


@dataclass(frozen=True, eq=False)
class Outlines:
    """A valid MultiPolygon for each id.

    ``labels`` has the ids in ascending order. ``shapely.from_ragged_array(*outlines.ragged)`` gives their geometries,
    and ``geopandas.GeoDataFrame.from_features(outlines)`` a table of both.
    """

    labels: NDArray[np.integer[Any]]
    ragged: tuple[int, NDArray[np.float64], tuple[NDArray[np.int64], ...]]

    def __len__(self) -> int:
        return len(self.labels)

    @property
    def __geo_interface__(self) -> dict[str, Any]:
        """A GeoJSON feature collection, in which each feature has its ``label``. Coordinates are nested tuples."""
        _, corners, all_offsets = self.ragged
        # The garbage collector soon stops tracking a tuple of numbers, but would walk every list again and again.
        parts = np.ascontiguousarray(corners).view("f8,f8")[:, 0].tolist()
        for offsets in all_offsets:
            whole = tuple(parts)
            parts = [whole[start:end] for start, end in pairwise(offsets.tolist())]
        features = [
            {
                "type": "Feature",
                "properties": {"label": label},
                "geometry": {"type": "MultiPolygon", "coordinates": part},
            }
            for label, part in zip(self.labels.tolist(), parts, strict=True)
        ]
        return {"type": "FeatureCollection", "features": features}


def outlines(labels: ArrayLike, *, transform: Sequence[float] | None = None, threads: int | None = None) -> Outlines:
    """Traces each id of a grid along the edges of its cells. Zero and missing cells are background.

    x is the column and y the row, with (0, 0) at the outer corner of the first cell. ``transform``, rasterio's
    ``Affine`` or its six numbers, gives map coordinates instead. Either way shells run anticlockwise and holes
    clockwise. Cells that touch only at a corner are separate polygons of one MultiPolygon.

    >>> found = gridreach.outlines([[7, 7, 0]])
    >>> found.labels.tolist(), found.ragged[1].tolist()
    ([7], [[0.0, 0.0], [2.0, 0.0], [2.0, 1.0], [0.0, 1.0], [0.0, 0.0]])
    """
    as_2d("labels", labels)
    affine = None if transform is None else _as_affine(transform)
    ids, corners, offsets = _native.outlines(_as_labels(labels), thread_count(threads))
    if affine is not None:
        if np.linalg.det(affine[:, :2]) < 0:
            rings = offsets[0]
            corners = corners[np.repeat(rings[:-1] + rings[1:] - 1, np.diff(rings)) - np.arange(len(corners))]
        corners = corners @ affine[:, :2].T + affine[:, 2]
    is_signed = not len(ids) or ids[-1] <= np.iinfo(np.int64).max
    return Outlines(ids.view(np.int64) if is_signed else ids, (_MULTIPOLYGON, corners, tuple(offsets)))


def _as_affine(transform: Sequence[float]) -> Array:
    numbers = np.array(tuple(transform), np.float64).ravel()
    if (
        numbers.size not in (6, 9)
        or not np.isfinite(numbers).all()
        or not np.linalg.det(numbers.reshape(-1, 3)[:2, :2])
    ):
        raise ValueError(f"transform must be six numbers a, b, c, d, e, f that give a cell an area, not {transform!r}")
    return numbers[:6].reshape(2, 3)


def _as_labels(labels: ArrayLike) -> Array:
    # `as_cells` may replace values by their ranks, which will not do for labels.
    is_plain = is_native_type(as_2d_or_3d("labels", labels))
    return with_canonical_bools(as_cells("labels", labels)) if is_plain else _as_values(labels)


def _as_values(values: ArrayLike) -> Array:
    """An array for the engine, with NaN in its masked cells."""
    array, missing = as_2d_or_3d("values", values), missing_cells(values)
    if missing is not None or not is_native_type(array):
        array = array.astype(np.float64)
        array[missing if missing is not None else False] = np.nan
    return with_canonical_bools(in_native_layout(array))
