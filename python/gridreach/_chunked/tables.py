"""Tables of regions, measured chunk by chunk and merged.

A *part* is such a table in a form that adds up: exact sums in place of the centroids, and with values their count and
their squared deviations in place of ``std``. Deviations merge as in Chan, Golub and LeVeque, which loses no precision
far from zero.
"""

import numpy as np
from gridreach._arguments import Array, missing_cells
from gridreach._chunked.numbering import Numbering
from gridreach._chunked.packing import Packed, with_zeros_where_missing
from gridreach._chunked.pieces import Rules
from gridreach._chunked.seams import Face, faces_of
from gridreach._measure import measure

Table = dict[str, Array]

# The first cell, the last and the centroid along the planes, the rows and the columns.
_AXES = ("front", "back", "centroid_plane"), ("top", "bottom", "centroid_row"), ("left", "right", "centroid_col")

# How the entries of one region combine. The other columns are summed.
_FOLDS: dict[str, np.ufunc] = {
    **dict.fromkeys(["label", "value", "front", "top", "left", "min"], np.fmin),
    **dict.fromkeys(["back", "bottom", "right", "max"], np.fmax),
}


def of_pieces(packed: Packed, numbering: Numbering, *, corner: tuple[int, ...], rules: Rules) -> Table:
    """The part of a chunk that is being labelled."""
    _, stats = rules.pieces_with_stats(packed.cells())
    stats["label"] = numbering.table(rules.keeps(np.concatenate([[0], stats["area"]])))[1:]
    is_kept = stats["label"] > 0
    return _moved({name: column[is_kept] for name, column in stats.items()}, corner)


def of_labels(labels: Array, values: Array | None, *, corner: tuple[int, ...]) -> tuple[Table, list[Face]]:
    """The part of a chunk of labels, and its faces."""
    part = measure(labels, values, threads=1)
    if values is not None:
        missing = np.isnan(np.asarray(values)) if values.dtype.kind == "f" else np.zeros((), bool)
        if (masked := missing_cells(values)) is not None:
            missing = missing | masked
        count = measure(labels, ~missing, threads=1)["sum"] if missing.any() else part["area"]
        part["count"] = count.astype(np.int64)
        part["mean"] = np.where(count > 0, part["mean"], 0)
        part["std"] = np.where(count > 0, part["std"] ** 2 * count, 0)
    ids = with_zeros_where_missing("labels", labels)
    return _moved(part, corner), faces_of(ids != 0 if ids.dtype.kind == "b" else ids)


def merge(parts: list[Table]) -> Table:
    """One part with a row for each label, ascending."""
    labels = np.concatenate([part["label"] for part in parts])
    order = labels.argsort(kind="stable")
    labels = labels[order]
    starts = np.flatnonzero(np.concatenate([[True], labels[1:] != labels[:-1]])[: len(labels)])

    def entries(name: str) -> Array:
        return np.asarray(np.concatenate([part[name] for part in parts])[order])

    merged = {}
    for name in parts[0]:
        column = entries(name)
        merged[name] = _FOLDS.get(name, np.add).reduceat(column, starts, dtype=column.dtype)
    if "count" in merged:
        counts, means, repeats = entries("count"), entries("mean"), np.diff(starts, append=len(labels))
        shares = counts / np.maximum(merged["count"], 1).repeat(repeats)
        merged["mean"] = np.add.reduceat(shares * means, starts)
        with np.errstate(invalid="ignore"):
            merged["std"] += np.add.reduceat(counts * (means - merged["mean"].repeat(repeats)) ** 2, starts)
    return merged


def finish(
    parts: list[Table], seams: list[tuple[Array, Array]], *, like: Table, shape: tuple[int, ...], cell_size: float
) -> Table:
    """The table of the whole, with the columns of `like`. `seams` has the sides that lie inside a region."""
    table, axes = merge(parts), _AXES[-len(shape) :]
    for _, _, centroid in axes:
        table[centroid] = table[centroid] / table["area"]
    for ids, sides in seams:
        np.subtract.at(table["perimeter"], table["label"].searchsorted(ids.astype(table["label"].dtype)), 2 * sides)
    if "touches_border" in like:
        ends = zip(axes, shape, strict=True)
        table["touches_border"] = np.any([(table[a] == 0) | (table[b] == side - 1) for (a, b, _), side in ends], axis=0)
    if "size" in like:
        table["size"] = table["area"] * cell_size
    if "count" in table:
        count = np.where(table["count"] > 0, table["count"], np.nan)
        table["mean"], table["std"] = np.where(count > 0, table["mean"], np.nan), np.sqrt(table["std"] / count)
    return {name: table[name] for name in like}


def _moved(table: Table, corner: tuple[int, ...]) -> Table:
    """A chunk's table as a part, in the coordinates of the whole."""
    for (first, last, centroid), offset in zip(_AXES[-len(corner) :], corner, strict=True):
        table[first] += offset
        table[last] += offset
        table[centroid] = np.rint(table[centroid] * table["area"]).astype(np.int64) + offset * table["area"]
    return table
