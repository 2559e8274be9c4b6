"""Labelling chunk by chunk, with the very numbers that labelling the whole would give.

Regions are numbered in row-major order of their first cells. So a chunk need only tell how many of its pieces
start in each row, and which pieces lie on its borders. `join` unites the pieces that touch across a seam; of each
such group the first *survives* and the others are *absorbed*. Counting the survivors row by row, across all
chunks, then gives every number. Nothing that leaves a chunk grows with its area.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from gridreach._arguments import Array, as_grid
from gridreach._graphs import components
from gridreach._label import label, label_with_stats

# Renumbering copies its indices, which for so many cells stay in the cache.
_CELLS_PER_BAND = 1 << 15


@dataclass
class Packed:
    """A chunk's foreground at a bit a cell, which is all that is kept of it between the two passes."""

    bits: Array
    cols: int

    def cells(self) -> Array:
        return np.unpackbits(self.bits, axis=1, count=self.cols)

    def __sizeof__(self) -> int:
        """Workers spill to disk by this size."""
        return self.bits.nbytes


@dataclass
class Outline:
    """What the other chunks must know of one."""

    # How many pieces have started by the end of each row.
    started: Array
    # The labels of the pieces on a border, ascending, after a 0 for the background.
    pieces: Array
    # The borders' cells, as indices of `pieces`.
    sides: dict[str, Array]


@dataclass
class Numbering:
    """How one chunk's labels become those of the whole."""

    started: Array
    # What is added to a survivor's rank in the chunk, by the row where it starts.
    shifts: Array
    absorbed: Array
    absorbed_into: Array

    def of_survivors(self, labels: Array) -> Array:
        ranks = labels - self.absorbed.searchsorted(labels)
        return np.asarray(ranks + self.shifts[self.started.searchsorted(labels)])

    def table(self) -> Array:
        """The number of each of the chunk's labels, and 0 for 0."""
        survives = np.ones(self.started[-1] + 1, bool)
        survives[0] = survives[self.absorbed] = False
        numbers = survives.cumsum()
        numbers[1:] += self.shifts.repeat(np.diff(self.started, prepend=0))
        numbers[self.absorbed] = self.absorbed_into
        return numbers


def pack(chunk: Array) -> Packed:
    cells = as_grid("image", chunk)
    foreground = np.abs(cells) > 0 if cells.dtype.kind == "f" else cells
    return Packed(np.packbits(foreground, axis=1), cells.shape[1])


def outline(packed: Packed, *, connectivity: int) -> Outline:
    labels, _ = label(packed.cells(), connectivity=connectivity, threads=1)
    sides = {"top": labels[0], "bottom": labels[-1], "left": labels[:, 0], "right": labels[:, -1]}
    pieces = np.unique(np.concatenate([[0], *sides.values()]))
    indices = {name: pieces.searchsorted(cells).astype(np.int32) for name, cells in sides.items()}
    return Outline(np.maximum.accumulate(labels.max(axis=1)), pieces, indices)


def join(outlines: list[list[Outline]], *, connectivity: int) -> tuple[list[Numbering], int]:
    """Each chunk's numbering, in row-major order, and the number of regions."""
    chunks = [chunk for band in outlines for chunk in band]
    shape = len(outlines), len(outlines[0])
    tops = np.cumsum([0, *(len(band[0].started) for band in outlines)])
    # The pieces of all borders are the nodes of a graph, chunk after chunk.
    bounds = np.cumsum([0, *(len(chunk.pieces) for chunk in chunks)])
    spans = [slice(start, end) for start, end in zip(bounds[:-1], bounds[1:], strict=True)]
    groups, _ = components(_contacts(chunks, bounds, shape, connectivity), vertices=bounds[-1], threads=1)

    # A place is a row of one chunk; places and then labels are in the order of first cells.
    starts = np.block([[np.diff(chunk.started, prepend=0)[:, None] for chunk in band] for band in outlines])
    places = np.concatenate(
        [
            (tops[band] + chunk.started.searchsorted(chunk.pieces)) * shape[1] + stack
            for chunk, (band, stack) in zip(chunks, np.ndindex(shape), strict=True)
        ]
    )
    order = places.argsort(kind="stable")
    survivors = order[np.unique(groups[order], return_index=True)[1]][groups - 1]
    is_absorbed = survivors != np.arange(len(groups))
    starts = starts - np.bincount(places[is_absorbed], minlength=starts.size).reshape(starts.shape)
    totals = starts.cumsum().reshape(starts.shape)

    numberings = []
    for chunk, span, (band, stack) in zip(chunks, spans, np.ndindex(shape), strict=True):
        rows = slice(tops[band], tops[band + 1])
        shifts = totals[rows, stack] - starts[rows, stack].cumsum()
        numberings.append(Numbering(chunk.started, shifts, chunk.pieces[is_absorbed[span]], np.empty(0)))
    numbers = np.concatenate([it.of_survivors(chunk.pieces) for it, chunk in zip(numberings, chunks, strict=True)])
    for numbering, span in zip(numberings, spans, strict=True):
        numbering.absorbed_into = numbers[survivors[span][is_absorbed[span]]]
    return numberings, int(totals[-1, -1])


def _contacts(chunks: list[Outline], bounds: Array, shape: tuple[int, int], connectivity: int) -> Array:
    """The pairs of nodes that touch. Each seam is taken at its full length, so corners need no care."""

    def line(indices: Array, side: str) -> Array:
        sides = ((chunks[index].sides[side], bounds[index]) for index in indices)
        return np.concatenate([np.where(cells > 0, cells + first, 0) for cells, first in sides])

    layout, contacts = np.arange(len(chunks)).reshape(shape), [np.empty((0, 2), np.int64)]
    for strips, near, far in ((layout, "bottom", "top"), (layout.T, "right", "left")):
        for before, after in zip(strips[:-1], strips[1:], strict=True):
            a, b = line(before, near), line(after, far)
            for ends in [(a, b), (a[1:], b[:-1]), (a[:-1], b[1:])][: 3 if connectivity == 8 else 1]:
                contacts.append(np.column_stack(ends)[(ends[0] > 0) & (ends[1] > 0)])
    return np.concatenate(contacts)


def paint(packed: Packed, numbering: Numbering, *, connectivity: int, dtype: np.dtype[Any]) -> Array:
    table = numbering.table()
    if table.max() > np.iinfo(dtype).max:
        raise ValueError(f"there are too many regions for {dtype} labels; pass dtype=numpy.int64")
    table = table.astype(dtype)
    labels, _ = label(packed.cells(), connectivity=connectivity, threads=1)
    painted = labels if labels.dtype == dtype else np.empty(labels.shape, dtype)
    step = -(-_CELLS_PER_BAND // packed.cols)
    for top in range(0, len(labels), step):
        table.take(labels[top : top + step].astype(np.intp), out=painted[top : top + step], mode="wrap")
    return painted


def measure(packed: Packed, numbering: Numbering, *, corner: tuple[int, int], connectivity: int) -> dict[str, Array]:
    """The statistics of a chunk's pieces, with exact sums in place of the centroids."""
    _, stats = label_with_stats(packed.cells(), connectivity=connectivity, threads=1)
    stats["label"] = numbering.table()[1:]
    for offset, low, high, centroid in zip(corner, ("top", "left"), ("bottom", "right"), _CENTROIDS, strict=True):
        stats[low] += offset
        stats[high] += offset
        stats[centroid] = np.rint(stats[centroid] * stats["area"]).astype(np.int64) + offset * stats["area"]
    return stats


_CENTROIDS = "centroid_row", "centroid_col"
_LAST = np.iinfo(np.int64).max
_FOLDS: dict[str, tuple[np.ufunc, int]] = {
    "area": (np.add, 0),
    "top": (np.minimum, _LAST),
    "left": (np.minimum, _LAST),
    "bottom": (np.maximum, 0),
    "right": (np.maximum, 0),
    **dict.fromkeys(_CENTROIDS, (np.add, 0)),
}


def combine(parts: list[dict[str, Array]], count: int) -> dict[str, Array]:
    stats: dict[str, Array] = {"label": np.arange(1, count + 1)}
    for name, (fold, nothing) in _FOLDS.items():
        stats[name] = np.full(count, nothing, np.int64)
        for part in parts:
            fold.at(stats[name], part["label"] - 1, part[name])
    return stats | {name: stats[name] / stats["area"] for name in _CENTROIDS}
