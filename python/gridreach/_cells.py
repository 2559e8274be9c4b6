"""Cells as arguments of the two path finders.

The native module reads the usual forms itself, since checking them here would take longer than many paths do. It
raises ``TypeError`` for any other, and these functions then convert it or say what is wrong with it.
"""

import warnings
from collections.abc import Iterable
from typing import SupportsIndex

import numpy as np
from gridreach import _native
from gridreach._arguments import Array, as_index, as_integers, as_numbers, first_outside, missing_cells, rows_of
from numpy.typing import ArrayLike

Cell = Iterable[SupportsIndex]
Shape = tuple[int, ...]


def one_cell(name: str, cell: Cell, shape: Shape) -> tuple[int, ...]:
    axes = ("plane", "row", "column")[-len(shape) :]
    wanted = f"{name} must be a cell ({'plane, ' * (len(shape) - 2)}row, col), not {cell!r}"
    try:
        indices = tuple(cell)
    except TypeError:
        raise TypeError(wanted) from None
    if len(indices) != len(axes):
        raise ValueError(wanted)
    return tuple(as_index(f"the {axis} of {name}", index) for axis, index in zip(axes, indices, strict=True))


def many_cells(name: str, value: ArrayLike, shape: Shape) -> Array:
    """One cell or a list of them, as rows of ``int64``."""
    array = as_integers(name, value)
    cells = rows_of(name, array[None] if array.shape == (len(shape),) else array, len(shape))
    if (cell := first_outside(cells, shape)) is not None:
        whole = f"grid, which has {shape[0]} rows and {shape[1]} columns" if len(shape) == 2 else f"volume {shape}"
        raise ValueError(f"cell {','.join(map(str, cell))} is outside the {whole}")
    return np.ascontiguousarray(cells, np.int64)


def edit(finder: _native.PathFinder | _native.CostMap, shape: Shape, cells: ArrayLike, costs: float | Array) -> None:
    """Sets the costs of a cell, a list of cells or a boolean mask. ``costs`` is one number, or one for each cell."""
    if not isinstance(costs, float):
        costs = costs.item() if costs.ndim == 0 else np.ascontiguousarray(costs, np.float64).reshape(1, -1)
    try:
        finder.update(unmasked(cells), costs)
    except TypeError:
        array = as_numbers("cells", cells)
        is_mask = array.dtype.kind == "b" and array.shape == shape
        listed = np.argwhere(np.ma.filled(cells, False)) if is_mask else cells
        finder.update(many_cells("cells", listed, shape), costs)


def unmasked(cells: ArrayLike) -> ArrayLike | None:
    """The cells, or ``None`` if any is masked. The native module would ignore the mask, but it refuses ``None``."""
    return cells if missing_cells(cells) is None else None


def warn_of_costs(given: Array, threads: int) -> None:
    """Warns if a function that takes open and closed cells seems to have been given costs."""
    if given.dtype.kind != "b" and _native.looks_like_costs(given if given.flags.c_contiguous else given.T, threads):
        warnings.warn(
            "passable has infinite or unequal values, but every cell that is not 0 is open and alike; "
            "gridreach.CostMap takes the values as costs, and `passable != 0` silences this",
            UserWarning,
            stacklevel=3,
        )
