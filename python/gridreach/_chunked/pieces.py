"""The pieces of one chunk, and which of those on its faces belong together."""

from dataclasses import dataclass

import numpy as np
from gridreach._arguments import Array
from gridreach._chunked.packing import Packed
from gridreach._chunked.seams import Face, faces_of
from gridreach._graphs import components
from gridreach._label import label, label_with_stats

# A piece's id has its label in this many low bits, and its chunk's index above them.
_LABEL_BITS = 32

# A lookup first widens the labels to indices, so it takes this many at a time. More would leave the
# cache, and fewer would spend their time in Python.
_CELLS_PER_BAND = 1 << 15


@dataclass(frozen=True)
class Rules:
    """The arguments of `label`."""

    connectivity: int | None
    by_value: bool = False
    min_area: int = 1

    def pieces(self, cells: Array) -> tuple[Array, Array]:
        """The labels of a chunk alone, and each one's area, 0 included. Areas that no rule needs are given as 1."""
        if self.min_area <= 1:
            labels, count = label(cells, connectivity=self.connectivity, by_value=self.by_value, threads=1)
            return labels, np.minimum(np.arange(count + 1), 1)
        labels, stats = self.pieces_with_stats(cells)
        return labels, np.concatenate([[0], stats["area"]])

    def pieces_with_stats(self, cells: Array) -> tuple[Array, dict[str, Array]]:
        return label_with_stats(cells, connectivity=self.connectivity, by_value=self.by_value, threads=1)

    def keeps(self, areas: Array) -> Array:
        return areas >= max(self.min_area, 1)


@dataclass
class ChunkSummary:
    """What the numbering needs to know of a chunk. A *line* is a row of any of its planes."""

    # The pieces on a face, ascending: their labels, their areas and the lines of their first cells.
    labels: Array
    areas: Array
    lines: Array
    # How many of the inner pieces that are kept come before each of those.
    inner_before: Array
    # The lines in which such inner pieces start, and how many in each.
    inner_lines: Array
    inner_counts: Array

    def __sizeof__(self) -> int:
        return sum(column.nbytes for column in vars(self).values())


def summarise(packed: Packed, *, index: int, rules: Rules) -> tuple[ChunkSummary, list[Face]]:
    cells = packed.cells()
    labels, areas = rules.pieces(cells)
    faces = faces_of(labels, cells if rules.by_value else None)
    outer = np.setdiff1d(np.concatenate([face.ids for face in faces]), [0])
    for face in faces:
        face.ids = np.where(face.ids > 0, _ids(index, face.ids), 0)
    is_inner = rules.keeps(areas)
    is_inner[outer] = False
    started = np.maximum.accumulate(labels.max(axis=-1).ravel())
    inner_through = is_inner.cumsum()
    counts = np.diff(inner_through[started], prepend=0)
    lines = np.flatnonzero(counts)
    inner = lines.astype(np.uint32), counts[lines].astype(np.uint32)
    return ChunkSummary(outer, areas[outer], started.searchsorted(outer), inner_through[outer], *inner), faces


class Groups:
    """The pieces on the faces of all chunks, chunk after chunk, and the region of the whole that each is part of."""

    def __init__(self, summaries: list[ChunkSummary], contacts: list[Array], on_border: list[Array]) -> None:
        ids = np.concatenate([_ids(index, chunk.labels) for index, chunk in enumerate(summaries)])
        bounds = np.cumsum([0, *(len(chunk.labels) for chunk in summaries)])
        self.spans = [slice(start, end) for start, end in zip(bounds[:-1], bounds[1:], strict=True)]
        edges = ids.searchsorted(np.concatenate([np.empty((0, 2), np.int64), *contacts]))
        regions, self.count = components(edges, vertices=len(ids), threads=1)
        self.regions = regions - 1
        # Which regions reach the border of the whole.
        self.is_open = np.zeros(self.count, bool)
        self.is_open[self.regions[ids.searchsorted(np.concatenate(on_border))]] = True


def open_pieces(summaries: list[ChunkSummary], groups: Groups) -> list[Array]:
    """For each chunk, the labels of the pieces whose regions reach the border of the whole."""
    is_open = groups.is_open[groups.regions]
    return [chunk.labels[is_open[span]] for chunk, span in zip(summaries, groups.spans, strict=True)]


def without_pieces(packed: Packed, dropped: Array, *, rules: Rules) -> Array:
    """True everywhere but in the dropped pieces."""
    labels, areas = rules.pieces(packed.cells())
    table = np.ones(len(areas), bool)
    table[dropped] = False
    return look_up(table, labels)


def look_up(table: Array, labels: Array) -> Array:
    """The entry of each label, in the labels' own memory if the type is the same."""
    flat = labels.ravel()
    found = flat if flat.dtype == table.dtype else np.empty(flat.shape, table.dtype)
    for start in range(0, len(flat), _CELLS_PER_BAND):
        band = slice(start, start + _CELLS_PER_BAND)
        table.take(flat[band].astype(np.intp), out=found[band], mode="wrap")
    return found.reshape(labels.shape)


def _ids(index: int, labels: Array) -> Array:
    return labels.astype(np.int64) + (index << _LABEL_BITS)
