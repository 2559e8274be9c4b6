"""Walls against a spread, the regions that rectangles leave free, five in a row, and ladders."""

import math
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np
from gridreach import _native
from gridreach._arguments import (
    Array,
    as_coordinates,
    as_grid,
    is_native_type,
    open_cells_and_sources,
    rows_of,
    thread_count,
    whole_number,
    with_canonical_bools,
)
from numpy.typing import ArrayLike, NDArray


@dataclass(frozen=True, kw_only=True, eq=False)
class Containment:
    """The best ``walls`` found, a cell a row, and the open cells that they keep ``safe``.

    ``bound`` is a proved upper bound on ``safe`` for any walls, and ``optimal`` says whether it is met.
    """

    walls: NDArray[np.int64]
    safe: int
    optimal: bool
    bound: int


def contain(
    passable: ArrayLike,
    sources: ArrayLike,
    *,
    walls: int = 3,
    time_limit: float | None = 60,
    threads: int | None = None,
) -> Containment:
    """Places exactly ``walls`` walls so that a 4-connected spread leaves the most open cells unreached.

    Walls go on open cells that are not sources, and do not count as safe. After ``time_limit`` seconds the best
    walls so far are returned; ``None`` waits for the proof.

    >>> best = gridreach.contain([[1, 1, 1, 1]], [[1, 0, 0, 0]], walls=1)
    >>> best.walls.tolist(), best.safe, best.optimal
    ([[0, 1]], 2, True)
    """
    seconds = math.inf if time_limit is None else time_limit
    if not isinstance(seconds, Real):
        raise TypeError(f"time_limit must be a number of seconds or None, not {time_limit!r}")
    if not seconds >= 0:
        raise ValueError(f"time_limit must be at least 0, not {time_limit}")
    cells, safe, bound = _native.contain(
        *open_cells_and_sources(passable, sources), whole_number("walls", walls), seconds, thread_count(threads)
    )
    return Containment(walls=cells, safe=safe, optimal=safe == bound, bound=bound)


def regions(rectangles: ArrayLike, *, sheet: ArrayLike | None = None, threads: int | None = None) -> NDArray[Any]:
    """The areas of the regions that the rectangles leave free, ascending.

    Each row of ``rectangles``, and the ``sheet``, is ``(x1, y1, x2, y2)``. The sheet clips the rectangles, and
    defaults to their bounding box. Regions that touch only at a corner are separate. Integers give exact
    ``int64`` areas. A float counts as the decimal that it prints as, to 9 places, and gives ``float64`` areas.

    >>> gridreach.regions([(0, 0, 2, 3), (2, 3, 6, 5)]).tolist()
    [4, 12]
    """
    covers, frame = _rectangles("rectangles", as_coordinates("rectangles", rectangles)), None
    if sheet is not None:
        corners = as_coordinates("sheet", sheet)
        if corners.shape != (4,):
            raise ValueError(f"sheet must be four numbers (x1, y1, x2, y2), but its shape is {corners.shape}")
        frame = _rectangles("sheet", corners[np.newaxis])
    is_whole = all(part is None or not part.size or part.dtype.kind != "f" for part in (covers, frame))
    return _native.regions(covers, frame, is_whole, thread_count(threads))


def _rectangles(name: str, array: Array) -> Array:
    return rows_of(name, array if is_native_type(array) else array.astype(np.float64), 4)


@dataclass(frozen=True, kw_only=True)
class ForbiddenPoint:
    """An empty ``cell`` that ``colour`` may not play: a ``double-three``, ``double-four`` or ``overline``."""

    cell: tuple[int, int]
    colour: str
    kind: str


@dataclass(frozen=True, kw_only=True, eq=False)
class OmokVerdict:
    """The ``winner`` (``"black"``, ``"white"`` or ``None``) and the ``stones`` of the winning line, a cell a row.

    ``reason`` is ``"five"`` or ``None``. ``move`` is ``None``, as a position has no moves.
    """

    rule: str
    winner: str | None
    reason: str | None
    move: int | None
    stones: NDArray[np.int64]
    forbidden: list[ForbiddenPoint]


def omok(board: ArrayLike, *, rule: str = "standard", threads: int | None = None) -> OmokVerdict:
    """Referees a position of five in a row, in which 0 is empty, 1 is black and 2 is white.

    The rules are ``standard`` (exactly five), ``freestyle`` (five or more), ``renju``, and ``omok`` (exactly five,
    and a double three is forbidden to both).

    >>> six = [[1, 1, 1, 1, 1, 1, 0]]
    >>> gridreach.omok(six).winner, gridreach.omok(six, rule="freestyle").winner
    (None, 'black')
    """
    verdict = _native.omok(with_canonical_bools(as_grid("board", board)), rule, thread_count(threads))
    forbidden = [ForbiddenPoint(cell=cell, colour=colour, kind=kind) for cell, colour, kind in verdict.pop("forbidden")]
    return OmokVerdict(**verdict, move=None, forbidden=forbidden)


@dataclass(frozen=True, kw_only=True, eq=False)
class Ladder:
    """The poles' columns (``starts``), the column where each ``ends``, and the start that ends at the mark."""

    starts: NDArray[np.int64]
    ends: NDArray[np.int64]
    marked_start: int | None


def ladder(grid: ArrayLike, *, threads: int | None = None) -> Ladder:
    """Traces every pole of a ladder, in which 1 is line and 2 is the marked foot.

    >>> traced = gridreach.ladder([[1, 0, 1], [1, 1, 1], [2, 0, 1]])
    >>> traced.ends.tolist(), traced.marked_start
    ([2, 0], 2)
    """
    starts, ends, marked_start = _native.ladder(with_canonical_bools(as_grid("grid", grid)), thread_count(threads))
    return Ladder(starts=np.array(starts, np.int64), ends=np.array(ends, np.int64), marked_start=marked_start)
