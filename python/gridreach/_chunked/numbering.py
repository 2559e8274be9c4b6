"""Gives the regions the same numbers as labelling the whole array in memory would.

Regions are numbered in row-major order of their first cells. The piece that holds a kept region's first cell is its
*leader*. A *segment* is the part of one row that lies in one chunk. Within a segment, the chunk's own labels are
already in the right order. So it is enough to count the leaders segment by segment, across all chunks.
"""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from gridreach._arguments import Array
from gridreach._chunked.packing import Packed
from gridreach._chunked.pieces import ChunkSummary, Groups, Rules, look_up

Chunks = tuple[tuple[int, ...], ...]


@dataclass
class Numbering:
    """How one chunk's labels become those of the whole."""

    # The chunk's leaders, in order, form stretches with consecutive final numbers. These hold the
    # rank at which each stretch ends, and what to add to its ranks.
    ends: Array
    shifts: Array
    # The pieces on a face: their labels, whether they lead, and their numbers.
    labels: Array
    leads: Array
    numbers: Array

    def table(self, is_kept: Array) -> Array:
        """The number of each of the chunk's labels, given which of the inner ones are kept."""
        leads = is_kept.copy()
        leads[self.labels] = self.leads
        shifts = self.shifts.repeat(np.diff(self.ends, prepend=0))
        numbers = np.zeros(len(leads), np.int64)
        numbers[leads] = np.arange(1, len(shifts) + 1) + shifts
        numbers[self.labels] = self.numbers
        return numbers

    def __sizeof__(self) -> int:
        return sum(column.nbytes for column in vars(self).values())


def number(
    summaries: list[ChunkSummary], groups: Groups, *, chunks: Chunks, rules: Rules
) -> tuple[list[Numbering], int]:
    """Each chunk's numbering, in row-major order, and the number of regions."""
    segments = _Segments(chunks)
    order = np.concatenate([segments.of(index, it.lines) for index, it in enumerate(summaries)]).argsort(kind="stable")
    firsts = order[np.unique(groups.regions[order], return_index=True)[1]]
    areas = np.zeros(groups.count, np.int64)
    np.add.at(areas, groups.regions, np.concatenate([chunk.areas for chunk in summaries]))
    leads = np.zeros(len(order), bool)
    leads[firsts] = rules.keeps(areas)

    # Chunks at the same position along the first axis form a band of consecutive segments, so each
    # band is sorted on its own.
    numberings, count, per_band = [], 0, len(summaries) // len(chunks[0])
    for first in range(0, len(summaries), per_band):
        band = range(first, first + per_band)
        starts = [_leaders_by_line(summaries[index], leads[groups.spans[index]]) for index in band]
        counts = np.concatenate([counts for _, counts in starts])
        order = np.concatenate([segments.of(i, lines) for i, (lines, _) in zip(band, starts, strict=True)]).argsort()
        totals = np.empty_like(counts)
        totals[order] = count + counts[order].cumsum()
        count += int(counts.sum())
        for index, (_, own) in zip(band, starts, strict=True):
            chunk, own_leads, ends = summaries[index], leads[groups.spans[index]], own.cumsum()
            shifts, totals = totals[: len(own)] - ends, totals[len(own) :]
            ranks = (chunk.inner_before + own_leads.cumsum())[own_leads]
            numbers = np.zeros(len(own_leads), np.int64)
            numbers[own_leads] = ranks + shifts[ends.searchsorted(ranks)]
            numberings.append(Numbering(ends.astype(np.int32), shifts, chunk.labels, own_leads, numbers))

    of_regions = np.concatenate([numbering.numbers for numbering in numberings])[firsts]
    for numbering, span in zip(numberings, groups.spans, strict=True):
        numbering.numbers = of_regions[groups.regions[span]]
    return numberings, count


def paint(packed: Packed, numbering: Numbering, *, rules: Rules, dtype: np.dtype[Any]) -> Array:
    labels, areas = rules.pieces(packed.cells())
    table = numbering.table(rules.keeps(areas))
    if table.max() > np.iinfo(dtype).max:
        raise ValueError(f"there are too many regions for {dtype} labels; pass dtype=numpy.int64")
    return look_up(table.astype(dtype), labels)


def _leaders_by_line(chunk: ChunkSummary, leads: Array) -> tuple[Array, Array]:
    """The lines of a chunk in which leaders start, and how many in each."""
    lines = np.union1d(chunk.inner_lines, chunk.lines[leads])
    counts = np.bincount(lines.searchsorted(chunk.lines[leads]), minlength=len(lines))
    counts[lines.searchsorted(chunk.inner_lines)] += chunk.inner_counts
    return lines, counts


class _Segments:
    """Numbers the segments in the row-major order of the whole array."""

    def __init__(self, chunks: Chunks) -> None:
        self.chunks, self.layout = chunks, tuple(map(len, chunks))
        self.origins = [np.cumsum([0, *sizes]) for sizes in chunks[:-1]]

    def of(self, index: int, lines: Array) -> Array:
        *block, stack = np.unravel_index(index, self.layout)
        sides = [sizes[at] for sizes, at in zip(self.chunks, block, strict=False)]
        segments = np.zeros(len(lines), np.int64)
        for axis, origins in enumerate(self.origins):
            along = lines // math.prod(sides[axis + 1 :]) % sides[axis]
            segments = segments * origins[-1] + origins[block[axis]] + along
        return np.asarray(segments * self.layout[-1] + stack)
