"""How long until it has spread everywhere?"""

from dataclasses import dataclass

import numpy as np
from gridreach import _native
from gridreach._arguments import open_cells_and_sources, thread_count
from numpy.typing import ArrayLike, NDArray


@dataclass(frozen=True, kw_only=True)
class SpreadSummary:
    """How far a spread got. ``reached`` counts the sources too; ``unreached`` counts open cells only."""

    rows: int
    cols: int
    sources: int
    steps: int
    reached: int
    unreached: int


def spread(
    passable: ArrayLike, sources: ArrayLike, *, connectivity: int = 4, threads: int | None = None
) -> NDArray[np.int32]:
    """The number of steps from the nearest source to each cell; -1 where it is closed or unreached.

    Both arguments are masks of one shape, and a source counts as open. A diagonal step counts 1, and passes
    between diagonal walls.

    >>> gridreach.spread([[1, 1, 1, 0, 1]], [[1, 0, 0, 0, 0]]).tolist()
    [[0, 1, 2, -1, -1]]
    """
    distances, _ = _native.spread(*open_cells_and_sources(passable, sources), connectivity, True, thread_count(threads))
    assert distances is not None
    return distances


def spread_summary(
    passable: ArrayLike, sources: ArrayLike, *, connectivity: int = 4, threads: int | None = None
) -> SpreadSummary:
    """As `spread`, but only the totals, which is faster and needs no distance array.

    >>> gridreach.spread_summary([[1, 1, 1, 0, 1]], [[1, 0, 0, 0, 0]])
    SpreadSummary(rows=1, cols=5, sources=1, steps=2, reached=3, unreached=1)
    """
    open_cells, starts = open_cells_and_sources(passable, sources)
    _, (count, steps, reached, unreached) = _native.spread(
        open_cells, starts, connectivity, False, thread_count(threads)
    )
    rows, cols = open_cells.shape
    return SpreadSummary(rows=rows, cols=cols, sources=count, steps=steps, reached=reached, unreached=unreached)
