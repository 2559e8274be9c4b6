"""How long until it has spread everywhere?"""

from dataclasses import dataclass, fields

import numpy as np
from gridreach import _native
from gridreach._arguments import as_mask, source_mask, thread_count
from gridreach._cells import warn_of_costs
from numpy.typing import ArrayLike, NDArray


@dataclass(frozen=True, kw_only=True)
class SpreadSummary:
    """How far a spread got. ``reached`` counts the sources too; ``unreached`` counts open cells only.

    ``planes`` is ``None`` for a grid.
    """

    planes: int | None = None
    rows: int
    cols: int
    sources: int
    steps: int
    reached: int
    unreached: int

    def __repr__(self) -> str:
        values = ((field.name, getattr(self, field.name)) for field in fields(self))
        return f"SpreadSummary({', '.join(f'{name}={value}' for name, value in values if value is not None)})"


def spread(
    passable: ArrayLike, sources: ArrayLike, *, connectivity: int | None = None, threads: int | None = None
) -> NDArray[np.int32]:
    """The number of steps from the nearest source to each cell; -1 where it is closed or unreached.

    ``passable`` is a grid or a volume. ``sources`` is a mask of the same shape, or else a list of cells, and a source
    counts as open. ``connectivity`` is as in `label`. A diagonal step counts 1, and passes between diagonal walls.

    >>> gridreach.spread([[1, 1, 1, 0, 1]], [[1, 0, 0, 0, 0]]).tolist()
    [[0, 1, 2, -1, -1]]
    """
    open_cells = as_mask("passable", passable)
    warn_of_costs(open_cells, thread_count(threads))
    starts = source_mask("sources", sources, open_cells.shape)
    distances, _ = _native.spread(open_cells, starts, connectivity, True, thread_count(threads))
    assert distances is not None
    return distances


def spread_summary(
    passable: ArrayLike, sources: ArrayLike, *, connectivity: int | None = None, threads: int | None = None
) -> SpreadSummary:
    """As `spread`, but only the totals, which is faster and needs no distance array.

    >>> gridreach.spread_summary([[1, 1, 1, 0, 1]], [[1, 0, 0, 0, 0]])
    SpreadSummary(rows=1, cols=5, sources=1, steps=2, reached=3, unreached=1)
    """
    open_cells = as_mask("passable", passable)
    warn_of_costs(open_cells, thread_count(threads))
    starts = source_mask("sources", sources, open_cells.shape)
    _, (count, steps, reached, unreached) = _native.spread(
        open_cells, starts, connectivity, False, thread_count(threads)
    )
    planes, rows, cols = open_cells.shape[0] if open_cells.ndim == 3 else None, *open_cells.shape[-2:]
    return SpreadSummary(
        planes=planes, rows=rows, cols=cols, sources=count, steps=steps, reached=reached, unreached=unreached
    )
