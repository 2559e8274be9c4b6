"""How many dry regions at each water level?"""

from typing import Any

import numpy as np
from gridreach import _native
from gridreach._arguments import Array, in_place, is_native_type, missing_cells, plane, thread_count, with_plain_truths
from numpy.typing import ArrayLike, NDArray

Height = float | np.number[Any]

# So few heights are copied, which costs next to nothing and frees the curve from its input.
_COPIED_CELLS = 1 << 16

# The engine compares integers in 128 bits.
_WIDEST_INTEGER = 1 << 127


class _Terrain:
    """Heights for the engine. Those of a type that it does not read are replaced by their ranks."""

    def __init__(self, heights: ArrayLike, nodata: Height | None) -> None:
        array, missing = with_plain_truths(plane("heights", heights)), missing_cells(heights)
        self.shape = array.shape
        self.distinct: Array | None = None
        if is_native_type(array):
            nodata = _number("nodata", nodata)
        else:
            absent = np.isnan(array) | (array == _rounded("nodata", nodata, array))
            missing, nodata = absent if missing is None else absent | missing, None
            self.distinct = np.unique(array)
            array = self.distinct.searchsorted(array)
        array = array.copy() if array.size <= _COPIED_CELLS else array
        self.native = in_place(array), None if missing is None else in_place(missing), nodata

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
    number of its regions. The curve (``levels``, ``counts``, ``dry``) is computed on first use.
    """

    rows: int
    cols: int
    best_level: Height | None
    best_count: int

    def __init__(self, terrain: _Terrain, connectivity: int, threads: int) -> None:
        flood = _native.Flood(terrain.native, connectivity, threads)
        self.rows, self.cols = terrain.shape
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
        return f"Flood(rows={self.rows}, cols={self.cols}, best_level={self.best_level}, best_count={self.best_count})"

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
    heights: ArrayLike, *, connectivity: int = 4, nodata: Height | None = None, threads: int | None = None
) -> Flood:
    """Counts the dry regions at every water level, in one pass.

    A cell is dry when its height is above the level; missing cells are never dry. The levels are "no water" and
    every distinct height. The curve reads large ``heights`` again, and raises ``RuntimeError`` if they changed.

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
    connectivity: int = 4,
    nodata: Height | None = None,
    threads: int | None = None,
) -> tuple[NDArray[np.int32], int]:
    """Labels the regions that are dry with the water at ``level``, as `label` does. ``None`` is no water.

    With ``from_edge``, water covers only the low cells that it can reach from the border or from beside a missing
    cell, so a hollow behind a dyke stays dry. Against floats, the level is first rounded to their type.

    >>> labels, count = gridreach.flood_at([[5, 1, 7, 3, 9]], 2)
    >>> labels.tolist(), count
    ([[1, 0, 2, 2, 2]], 2)
    """
    terrain = _Terrain(heights, nodata)
    return _native.flood_at(terrain.native, terrain.level(level), connectivity, bool(from_edge), thread_count(threads))
