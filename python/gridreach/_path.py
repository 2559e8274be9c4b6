"""What is the shortest way?"""

from collections.abc import Iterable
from typing import SupportsIndex

import numpy as np
from gridreach import _native
from gridreach._arguments import Array, as_grid, first_outside, integers, position, rows_of, thread_count
from numpy.typing import ArrayLike, NDArray


class PathFinder:
    """Answers shortest-path queries on one map, whose non-zero cells are open.

    A straight step is 1 long. At connectivity 8 a diagonal step is √2 long, and needs both cells beside it open.
    The finder keeps its own copy of the map, gets faster as it is used, and may be shared between threads.
    ``threads`` is also the default of its methods.

    >>> finder = gridreach.PathFinder([[1, 0, 1], [1, 1, 1]])
    >>> finder.path((0, 0), (0, 2)).tolist()
    [[0, 0], [1, 0], [1, 1], [1, 2], [0, 2]]
    >>> finder.lengths([(0, 0), (0, 0)], [(0, 2), (0, 1)]).tolist()
    [4.0, inf]
    """

    def __init__(self, passable: ArrayLike, *, connectivity: int = 4, threads: int | None = None) -> None:
        open_cells = as_grid("passable", passable)
        self._shape = open_cells.shape
        self._threads = thread_count(threads)
        self._finder = _native.PathFinder(open_cells, connectivity, self._threads)

    def path(
        self, start: Iterable[SupportsIndex], goal: Iterable[SupportsIndex], *, threads: int | None = None
    ) -> NDArray[np.int64] | None:
        """The cells of a shortest path, both ends included; ``None`` if there is none or an end is closed."""
        return self._finder.path(_cell("start", start), _cell("goal", goal), thread_count(threads, self._threads))

    def lengths(self, starts: ArrayLike, goals: ArrayLike, *, threads: int | None = None) -> NDArray[np.float64]:
        """The length of a shortest path from each start to its goal; ``inf`` where there is none."""
        ends = self._cells("starts", starts), self._cells("goals", goals)
        if len(ends[0]) != len(ends[1]):
            raise ValueError(f"starts and goals must be equally many, not {len(ends[0])} and {len(ends[1])}")
        return self._finder.lengths(np.hstack(ends), thread_count(threads, self._threads))

    def __repr__(self) -> str:
        return f"<PathFinder on {self._shape[0]} rows and {self._shape[1]} columns>"

    def _cells(self, name: str, value: ArrayLike) -> Array:
        cells = rows_of(name, integers(name, value), 2)
        if (cell := first_outside(cells, self._shape)) is not None:
            rows, cols = self._shape
            raise ValueError(f"cell {cell[0]},{cell[1]} is outside the grid, which has {rows} rows and {cols} columns")
        return cells.astype(np.int64, copy=False)


def _cell(name: str, cell: Iterable[SupportsIndex]) -> tuple[int, int]:
    try:
        row, col = cell
    except (TypeError, ValueError) as error:
        raise type(error)(f"{name} must be a cell (row, col), not {cell!r}") from None
    return position(f"the row of {name}", row), position(f"the column of {name}", col)
