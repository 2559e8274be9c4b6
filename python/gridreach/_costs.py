"""What is the cheapest way, and what does it cost to get everywhere?"""

import warnings
from dataclasses import dataclass
from typing import Literal

import numpy as np
from gridreach import _native
from gridreach._arguments import (
    Array,
    Spacing,
    as_2d_or_3d,
    as_numbers,
    in_native_layout,
    is_native_type,
    missing_cells,
    source_cells,
    thread_count,
    with_canonical_bools,
)
from gridreach._cells import Cell, edit, many_cells, one_cell
from numpy.typing import ArrayLike, NDArray


@dataclass(frozen=True, eq=False)
class CostRoute:
    """A cheapest path: its ``cells`` with both ends, its ``cost``, and its ``length`` in the units of the spacing."""

    cells: NDArray[np.int64]
    cost: float
    length: float


class CostField:
    """The cheapest ways from some sources to every cell. Each array has the map's shape.

    ``costs`` is infinite where a cell was not reached. `nearest` and `toward` are made on first use.
    """

    def __init__(self, costs: NDArray[np.float64], flow: _native.Flow | tuple[Array, Array]) -> None:
        self.costs = costs
        self._flow = flow

    @property
    def toward(self) -> NDArray[np.int32]:
        """The flat index of the next cell on the way to the source; -1 at a source, and where unreached."""
        return self._arrays()[0]

    @property
    def nearest(self) -> NDArray[np.int32]:
        """The source that `toward` leads to, from 0, in the order of the list or of a mask's rows; else -1."""
        return self._arrays()[1]

    def __reduce__(self) -> tuple[type["CostField"], tuple[Array, tuple[Array, Array]]]:
        return CostField, (self.costs, self._arrays())

    def __repr__(self) -> str:
        return f"<CostField of the shape {self.costs.shape}>"

    def _arrays(self) -> tuple[Array, Array]:
        return self._flow if isinstance(self._flow, tuple) else self._flow.toward_and_nearest()


class CostMap:
    """Answers cheapest-path queries on one grid or volume, whose values are costs.

    A step costs its length times the mean of its two cells, or with ``rule="enter"`` times the cell entered. Zero is
    free; infinite, NaN and masked cells are closed; a negative cost is an error. ``connectivity`` is as in `label`, and
    ``spacing`` is a cell's size, or its size along each axis. A diagonal step needs the cells beside it open, unless
    ``cut_corners`` is true. The map keeps its own copy of the costs, and may be shared between threads.

    >>> terrain = gridreach.CostMap([[1, 9, 1], [1, 1, 1]])
    >>> route = terrain.path((0, 0), (0, 2))
    >>> route.cost, route.cells.tolist()
    (4.0, [[0, 0], [1, 0], [1, 1], [1, 2], [0, 2]])
    >>> terrain.field([(0, 0)]).costs.tolist()
    [[0.0, 5.0, 4.0], [1.0, 2.0, 3.0]]
    """

    def __init__(
        self,
        costs: ArrayLike,
        connectivity: int | None = None,
        spacing: Spacing | None = None,
        rule: Literal["mean", "enter"] = "mean",
        cut_corners: bool = False,
        *,
        threads: int | None = None,
    ) -> None:
        array = as_2d_or_3d("costs", costs)
        if array.dtype.kind == "b":
            message = (
                "costs is boolean, so False is free and not closed; gridreach.PathFinder takes a mask of open cells"
            )
            warnings.warn(message, UserWarning, stacklevel=2)
        self._shape = array.shape
        self._threads = thread_count(threads)
        readable = in_native_layout(_with_missing_closed(array, costs))
        self._map = _native.CostMap(readable, connectivity, spacing, rule, bool(cut_corners), self._threads)

    def path(self, start: Cell, goal: Cell) -> CostRoute | None:
        """A cheapest path; ``None`` if there is none or an end is closed."""
        try:
            found = self._map.path(start, goal)
        except TypeError:
            found = self._map.path(one_cell("start", start, self._shape), one_cell("goal", goal, self._shape))
        return CostRoute(*found) if found else None

    def paths(self, starts: ArrayLike, goals: ArrayLike, *, threads: int | None = None) -> list[CostRoute | None]:
        """A cheapest path from each start to its goal. One goal serves all starts, and one start all goals.

        A long batch is faster than as many calls of `path`, and may choose other paths of the same cost.
        """
        routes = self._map.paths(*self._ends(starts, goals), thread_count(threads, self._threads))
        return [CostRoute(*found) if found else None for found in routes]

    def costs(self, starts: ArrayLike, goals: ArrayLike, *, threads: int | None = None) -> NDArray[np.float64]:
        """The costs of the `paths`; ``inf`` where there is none."""
        return self._map.costs(*self._ends(starts, goals), thread_count(threads, self._threads))

    def field(self, sources: ArrayLike, limit: float | None = None) -> CostField:
        """The least cost from any source to each cell, as far as ``limit``.

        ``sources`` is a mask of the map's shape, or else a list of cells. A closed source reaches nothing.
        """
        return CostField(*self._map.field(source_cells("sources", sources, self._shape), limit))

    def update(self, cells: ArrayLike, costs: ArrayLike) -> None:
        """Changes costs in place. After an error nothing has changed.

        ``cells`` is one cell, a list of cells or a boolean mask. ``costs`` is one cost, or one for each.
        """
        new = (
            float(costs) if isinstance(costs, int | float) else _with_missing_closed(as_numbers("costs", costs), costs)
        )
        edit(self._map, self._shape, cells, new)

    def __repr__(self) -> str:
        return f"<CostMap of the shape {self._shape}>"

    def _ends(self, starts: ArrayLike, goals: ArrayLike) -> tuple[Array, Array]:
        return many_cells("starts", starts, self._shape), many_cells("goals", goals, self._shape)


def _with_missing_closed(array: Array, given: ArrayLike) -> Array:
    """The array in a type that the engine reads, and infinite where ``given`` is masked."""
    array = with_canonical_bools(array) if is_native_type(array) else array.astype(np.float64)
    missing = missing_cells(given)
    return array if missing is None else np.where(missing, np.float32(np.inf), array)
