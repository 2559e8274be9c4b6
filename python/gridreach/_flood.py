"""How high must the water rise, and what does it leave dry?"""

from typing import Any

import numpy as np
from gridreach import _native
from gridreach._arguments import (
    Array,
    as_2d_or_3d,
    as_cells,
    as_mask,
    in_native_layout,
    is_native_type,
    missing_cells,
    source_mask,
    thread_count,
    with_canonical_bools,
)
from numpy.typing import ArrayLike, NDArray

Height = float | np.number[Any]

# The engine compares integers in 128 bits.
_WIDEST_INTEGER = 1 << 127


class _Terrain:
    """Heights for the engine. Those of a type that it does not read are replaced by their ranks."""

    def __init__(self, heights: ArrayLike, nodata: Height | None) -> None:
        array, missing = with_canonical_bools(as_2d_or_3d("heights", heights)), missing_cells(heights)
        self.shape, self.dtype = array.shape, array.dtype
        self.distinct: Array | None = None
        if is_native_type(array):
            nodata = _number("nodata", nodata)
        else:
            absent = np.isnan(array) | (array == _rounded("nodata", nodata, array))
            missing, nodata = absent if missing is None else absent | missing, None
            self.distinct = np.unique(array)
            array = self.distinct.searchsorted(array)
        self.native = in_native_layout(array), None if missing is None else in_native_layout(missing), nodata

    def sources(self, sources: ArrayLike | None) -> Array | None:
        return None if sources is None else source_mask("sources", sources, self.shape)

    def heights(self, levels: Array) -> Array:
        """Converts the engine's levels back to heights. A level above every rank means never, and gives infinity."""
        if self.distinct is not None:
            heights: Array = np.append(self.distinct, self.dtype.type(np.inf)).take(levels, mode="clip")
            return heights
        return levels.clip(max=1, out=levels).view(bool) if self.dtype.kind == "b" else levels

    def level(self, level: Height | None) -> float | None:
        """A water level, on the scale that the engine sees."""
        number = _number("level", level)
        if self.distinct is None or number is None or number != number:
            return number
        return int(self.distinct.searchsorted(_rounded("level", level, self.distinct), side="right")) - 1


def _number(name: str, value: Height | None) -> float | None:
    if value is None:
        return None
    if isinstance(value, int | np.integer | np.bool_):
        number = int(value)
        try:
            return number if abs(number) < _WIDEST_INTEGER else float(number)
        except OverflowError:
            return np.inf if number > 0 else -np.inf
    if isinstance(value, float | np.floating) or isinstance(value, np.ndarray) and value.shape == ():
        return _number(name, value.item()) if isinstance(value, np.ndarray) else float(value)
    raise TypeError(f"{name} must be a number or None, not {value!r}")


def _rounded(name: str, value: Height | None, like: Array) -> Any:
    with np.errstate(over="ignore"):
        return like.dtype.type(np.nan if _number(name, value) is None else value)


class Flood:
    """How a terrain breaks up as the water rises: the result of `flood`.

    ``best_level`` is the lowest level with the most regions, or ``None`` for no water, and ``best_count`` is the
    number of its regions. The curve (``levels``, ``counts``, ``dry``) is computed on first use, from a copy
    of the heights. ``planes`` is ``None`` for a grid.
    """

    planes: int | None = None
    rows: int
    cols: int
    best_level: Height | None
    best_count: int

    def __init__(self, terrain: _Terrain, connectivity: int | None, threads: int) -> None:
        flood = _native.Flood(terrain.native, connectivity, threads)
        self.planes, self.rows, self.cols = (None, *terrain.shape)[-3], terrain.shape[-2], terrain.shape[-1]
        level, self.best_count = flood.best()
        self.best_level = level if level is None or terrain.distinct is None else terrain.distinct[int(level)]
        self._distinct, self._threads = terrain.distinct, threads
        self._state: _native.Flood | tuple[Array, Array, Array] = flood

    @property
    def levels(self) -> NDArray[Any]:
        """The distinct heights, ascending, in the type of the input."""
        return self._curve()[0]

    @property
    def counts(self) -> NDArray[np.int32]:
        """The number of dry regions with the water at each level."""
        return self._curve()[1]

    @property
    def dry(self) -> NDArray[np.int32]:
        """The number of dry cells with the water at each level."""
        return self._curve()[2]

    def __repr__(self) -> str:
        sides = f"{'' if self.planes is None else f'planes={self.planes}, '}rows={self.rows}, cols={self.cols}"
        return f"Flood({sides}, best_level={self.best_level}, best_count={self.best_count})"

    def __getstate__(self) -> dict[str, Any]:
        self._curve()
        return vars(self)

    def _curve(self) -> tuple[Array, Array, Array]:
        state = self._state
        if isinstance(state, _native.Flood):
            levels, counts, dry = state.curve(self._threads)
            state = self._state = levels if self._distinct is None else self._distinct[levels], counts, dry
        return state


def flood(
    heights: ArrayLike, *, connectivity: int | None = None, nodata: Height | None = None, threads: int | None = None
) -> Flood:
    """Counts the dry regions of a grid or a volume at every water level, in one pass.

    A cell is dry when its height is above the level; missing cells are never dry. The levels are "no water" and
    every distinct height. The result does not change when ``heights`` does.

    >>> result = gridreach.flood([[5, 1, 7, 3, 9]])
    >>> result.best_level, result.best_count
    (3, 3)
    >>> result.levels.tolist(), result.counts.tolist()
    ([1, 3, 5, 7, 9], [2, 3, 2, 1, 0])
    """
    return Flood(_Terrain(heights, nodata), connectivity, thread_count(threads))


def flood_at(
    heights: ArrayLike,
    level: Height | None,
    *,
    from_edge: bool = False,
    sources: ArrayLike | None = None,
    connectivity: int | None = None,
    nodata: Height | None = None,
    threads: int | None = None,
) -> tuple[NDArray[np.int32], int]:
    """Labels the regions that are dry with the water at ``level``, as `label` does. ``None`` is no water.

    With ``from_edge``, water covers only the low cells that it can reach from the border or from beside a missing
    cell, so a hollow behind a dyke stays dry. With ``sources``, a mask or a list of cells, it comes from those
    alone. Against floats, the level is first rounded to their type.

    >>> labels, count = gridreach.flood_at([[5, 1, 7, 3, 9]], 2)
    >>> labels.tolist(), count
    ([[1, 0, 2, 2, 2]], 2)
    """
    terrain = _Terrain(heights, nodata)
    water, starts = terrain.level(level), terrain.sources(sources)
    return _native.flood_at(terrain.native, water, connectivity, bool(from_edge), starts, thread_count(threads))


def flood_levels(
    heights: ArrayLike,
    sources: ArrayLike | None = None,
    *,
    connectivity: int | None = None,
    nodata: Height | None = None,
    threads: int | None = None,
) -> NDArray[Any]:
    """The level at which water first reaches each cell, in the type of ``heights``: the terrain with its sinks filled.

    Water comes from ``sources``, a mask or a list of cells, or else from the border and from beside missing cells.
    Missing cells keep their value, and a masked array its mask. A cell that they cut off from every source gets
    infinity, or the largest integer. ``flood_levels(heights) <= level`` is what is wet at any level.

    >>> gridreach.flood_levels([[0, 4, 1, 7, 2]], sources=[(0, 0)]).tolist()
    [[0, 4, 4, 7, 7]]
    """
    terrain = _Terrain(heights, nodata)
    found = _native.flood_levels(terrain.native, terrain.sources(sources), connectivity, thread_count(threads))
    levels = terrain.heights(found)
    if isinstance(heights, np.ma.MaskedArray):
        return np.ma.MaskedArray(levels, np.ma.getmask(heights).copy(), fill_value=heights.fill_value)
    return levels


def peaks(
    heights: ArrayLike,
    prominence: float,
    *,
    connectivity: int | None = None,
    nodata: Height | None = None,
    threads: int | None = None,
) -> tuple[NDArray[np.int32], int]:
    """Labels the summits that stand at least ``prominence`` above the highest pass to any higher summit.

    Returns the labels, which cover all cells of a flat summit, and their count. Of two equal summits the earlier in
    C order counts as higher. Where missing cells cut a part off, its highest summit always counts.

    >>> labels, count = gridreach.peaks([[9, 9, 7, 8, 2, 6]], 2)
    >>> labels.tolist(), count
    ([[1, 1, 0, 0, 0, 2]], 2)
    """
    terrain = _Terrain(heights, nodata)
    array, missing, nodata_number = terrain.native
    # Ranks would not keep the differences between heights.
    array = array if terrain.distinct is None else terrain.distinct.astype(np.float64)[array]
    return _native.peaks((array, missing, nodata_number), prominence, connectivity, thread_count(threads))


def watershed(
    heights: ArrayLike,
    seeds: ArrayLike,
    mask: ArrayLike | None = None,
    *,
    connectivity: int | None = None,
    nodata: Height | None = None,
    threads: int | None = None,
) -> NDArray[np.int32]:
    """Gives each cell the label of a seed that reaches it at the lowest water level.

    ``seeds`` has the shape of ``heights``, with labels from 1 to 2**31 - 1 and 0 elsewhere. A seed's own height does
    not count, and plateaus are shared by distance. Missing cells and the zeros of ``mask`` are walls; they get 0, as
    do the cells that no seed reaches.

    >>> gridreach.watershed([[0, 5, 5, 5, 5, 1]], [[7, 0, 0, 0, 0, 9]]).tolist()
    [[7, 7, 7, 9, 9, 9]]
    """
    terrain, labels = _Terrain(heights, nodata), with_canonical_bools(as_cells("seeds", seeds))
    open_cells = None if mask is None else as_mask("mask", mask)
    return _native.watershed(terrain.native, labels, open_cells, connectivity, thread_count(threads))
