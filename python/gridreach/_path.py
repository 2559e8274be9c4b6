"""What is the shortest way?"""

import math

import numpy as np
from gridreach import _native
from gridreach._arguments import as_mask, as_numbers, missing_cells, thread_count
from gridreach._cells import Cell, edit, many_cells, one_cell, warn_of_costs
from numpy.typing import ArrayLike, NDArray


class PathFinder:
    """Answers shortest-path queries on one grid or volume, whose non-zero cells are open.

    A straight step is 1 long. At connectivity 8 a diagonal step is √2 long, and needs both cells beside it open.
    The finder keeps its own copy of the map, gets faster as it is used, and may be shared between threads.
    ``threads`` is also the default of its methods. For cells of different costs, use `CostMap`.

    >>> finder = gridreach.PathFinder([[1, 0, 1], [1, 1, 1]])
    >>> finder.path((0, 0), (0, 2)).tolist()
    [[0, 0], [1, 0], [1, 1], [1, 2], [0, 2]]
    >>> finder.lengths([(0, 0), (0, 0)], [(0, 2), (0, 1)]).tolist()
    [4.0, inf]
    >>> finder.update((0, 1), True)
    >>> finder.lengths([(0, 0), (1, 0)], (0, 2)).tolist()
    [2.0, 3.0]
    """

    def __init__(self, passable: ArrayLike, *, connectivity: int | None = None, threads: int | None = None) -> None:
        open_cells = as_mask("passable", passable)
        self._shape = open_cells.shape
        self._threads = thread_count(threads)
        warn_of_costs(open_cells, self._threads)
        make = _native.PathFinder if open_cells.ndim == 2 else _native.CostMap.uniform
        self._finder: _native.PathFinder | _native.CostMap = make(open_cells, connectivity, self._threads)

    def path(self, start: Cell, goal: Cell, *, threads: int | None = None) -> NDArray[np.int64] | None:
        """The cells of a shortest path, both ends included; ``None`` if there is none or an end is closed."""
        if threads is not None:
            thread_count(threads)
        try:
            found = self._finder.path(start, goal)
        except TypeError:
            found = self._finder.path(one_cell("start", start, self._shape), one_cell("goal", goal, self._shape))
        return found[0] if isinstance(found, tuple) else found

    def lengths(self, starts: ArrayLike, goals: ArrayLike, *, threads: int | None = None) -> NDArray[np.float64]:
        """The length of a shortest path from each start to its goal; ``inf`` where there is none.

        One goal serves all starts, and one start all goals.
        """
        lengths = self._finder.costs if isinstance(self._finder, _native.CostMap) else self._finder.lengths
        ends = many_cells("starts", starts, self._shape), many_cells("goals", goals, self._shape)
        return lengths(*ends, thread_count(threads, self._threads))

    def update(self, cells: ArrayLike, passable: ArrayLike) -> None:
        """Opens or closes cells, and repairs only what that touches.

        ``cells`` is one cell, a list of cells or a boolean mask. ``passable`` is one value, or one for each.
        """
        if isinstance(passable, int):
            return edit(self._finder, self._shape, cells, 1.0 if passable else math.inf)
        values = as_numbers("passable", passable)
        is_open = (values != 0) & (values == values)
        if (missing := missing_cells(passable)) is not None:
            is_open &= ~missing
        return edit(self._finder, self._shape, cells, np.where(is_open, 1.0, math.inf))

    def __repr__(self) -> str:
        *planes, rows, cols = self._shape
        return f"<PathFinder on {''.join(f'{count} planes, ' for count in planes)}{rows} rows and {cols} columns>"
