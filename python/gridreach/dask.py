"""Labelling, measuring and filling grids and volumes that do not fit in memory, on any Dask scheduler.

Each function is lazy, reads its input once, and gives the in-memory result for any chunking. It takes a Dask array,
or any other that can be sliced, such as a Zarr array or a memory map. Each task uses one thread.
"""

from functools import partial
from operator import getitem
from typing import Any

import gridreach
import numpy as np
from gridreach._arguments import Spacing, whole_number
from gridreach._chunked import numbering, packing, pieces, seams, tables
from numpy.typing import DTypeLike

try:
    import dask.array as da
    from dask.base import tokenize
    from dask.delayed import Delayed, delayed
    from gridreach._chunked.graph import FirstPass, Key, Tasks
    from gridreach._chunked.inputs import as_chunked, without_empty_chunks
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("gridreach.dask needs Dask: pip install 'gridreach[dask]'", name=error.name) from error

__all__ = ["fill_holes", "label", "measure", "region_stats"]

# Tables are merged in groups of this many, so that a region which spans many chunks is not held
# once for each. Larger groups mean fewer tasks, and more memory in each.
_PARTS_PER_MERGE = 32


def label(
    image: Any,
    *,
    connectivity: int | None = None,
    by_value: bool = False,
    min_area: int = 1,
    dtype: DTypeLike = np.int32,
) -> tuple[da.Array, da.Array]:
    """The labels and the count that `gridreach.label` gives for the whole image, both as lazy arrays.

    The labels have the chunks of the image. Compute the two together, so that they share the first pass.

    >>> import dask, dask.array as da
    >>> labels, count = gridreach.dask.label(da.eye(4, chunks=2), connectivity=8)
    >>> labels, count = dask.compute(labels, count)
    >>> labels.diagonal().tolist(), int(count)
    ([1, 1, 1, 1], 1)
    """
    kind = np.dtype(dtype)
    if kind.kind not in "iu":
        raise TypeError(f"dtype must be an integer type, not {kind}")
    image = as_chunked("image", image)
    rules = _rules(image, connectivity, by_value, min_area)
    if not image.size:
        return da.zeros(image.shape, dtype=kind, chunks=image.chunks), da.zeros((), dtype=np.int64)
    tasks, numbered = _numbered(image, rules)
    tasks.add("count", (), np.int64, (getitem, numbered, 1))
    count, step = tasks.array("count", np.int64, ()), f"label_{kind}"
    for block, packed, own in tasks.each_chunk("numbering", (getitem, numbered, 0)):
        tasks.add(step, block, partial(numbering.paint, rules=rules, dtype=kind), packed, own)
    return tasks.array(step, kind, tasks.chunks).rechunk(image.chunks), count


def region_stats(
    image: Any,
    *,
    connectivity: int | None = None,
    by_value: bool = False,
    min_area: int = 1,
    spacing: Spacing | None = None,
) -> Delayed:
    """The table that `gridreach.label_with_stats` gives for the whole image, as one lazy value.

    No label array is kept, but the table must fit in one worker's memory.

    >>> import dask.array as da
    >>> gridreach.dask.region_stats(da.ones((4, 6), chunks=2)).compute()["area"].tolist()
    [24]
    """
    image = as_chunked("image", image)
    rules = _rules(image, connectivity, by_value, min_area)
    _, like = gridreach.label_with_stats(_empty_like(image), by_value=by_value, spacing=spacing)
    if not image.size:
        return delayed(like)
    tasks, numbered = _numbered(image, rules)
    parts = [
        tasks.add("part", block, partial(tables.of_pieces, corner=tasks.corner(block), rules=rules), packed, own)
        for block, packed, own in tasks.each_chunk("numbering", (getitem, numbered, 0))
    ]
    return _finished(tasks, parts, [], like, spacing)


def measure(labels: Any, values: Any = None, *, spacing: Spacing | None = None) -> Delayed:
    """The table that `gridreach.measure` gives for the whole arrays, as one lazy value.

    The table must fit in one worker's memory. Means, deviations and sums of floats may differ by rounding.

    >>> import dask.array as da
    >>> table = gridreach.dask.measure(da.full((4, 6), 7, chunks=2)).compute()
    >>> table["label"].tolist(), table["perimeter"].tolist()
    ([7], [20])
    """
    arrays = [as_chunked("labels", labels), *([] if values is None else [as_chunked("values", values)])]
    if arrays[-1].shape != arrays[0].shape:
        raise ValueError(f"values must have the shape of labels, {arrays[0].shape}, not {arrays[-1].shape}")
    like = gridreach.measure(*map(_empty_like, arrays), spacing=spacing)
    if not arrays[0].size:
        return delayed(like)
    chunks = without_empty_chunks(arrays[0]).chunks
    tasks, parts = Tasks([array.rechunk(chunks) for array in arrays], "measure"), []
    for block in tasks.blocks:
        ids, *numbers = ((array.name, *block) for array in tasks.arrays)
        scan = partial(tables.of_labels, corner=tasks.corner(block))
        parts.append(tasks.split(block, scan, ids, numbers[0] if numbers else None))
    shared = [tasks.add("seam", seam, seams.shared_sides, *tasks.faces(*seam)) for seam in tasks.inner_seams()]
    return _finished(tasks, parts, shared, like, spacing)


def fill_holes(mask: Any, *, connectivity: int | None = None) -> da.Array:
    """The mask that `gridreach.fill_holes` gives for the whole, as a lazy array with the same chunks.

    >>> import dask.array as da
    >>> ring = da.from_array([[1, 1, 1], [1, 0, 1], [1, 1, 1]], chunks=1)
    >>> bool(gridreach.dask.fill_holes(ring).all())
    True
    """
    mask = as_chunked("mask", mask)
    rules = _rules(mask, connectivity)
    if not mask.size:
        return da.zeros(mask.shape, dtype=bool, chunks=mask.chunks)
    tasks = FirstPass(without_empty_chunks(mask), packing.pack_background, rules)
    outside = tasks.add("join", (), pieces.open_pieces, tasks.summaries, tasks.groups)
    for block, packed, own in tasks.each_chunk("outside", outside):
        tasks.add("fill", block, partial(pieces.without_pieces, rules=rules), packed, own)
    return tasks.array("fill", bool, tasks.chunks).rechunk(mask.chunks)


def _empty_like(like: da.Array) -> Any:
    return np.empty((0,) * like.ndim, like.dtype)


def _rules(image: da.Array, connectivity: int | None, by_value: bool = False, min_area: int = 1) -> pieces.Rules:
    """Checks the arguments now, so that a mistake does not surface later on a worker."""
    choices = (4, 8) if image.ndim == 2 else (6, 18, 26)
    if connectivity is not None and connectivity not in choices:
        raise ValueError(f"the connectivity of a {image.ndim}-D array must be one of {choices}, not {connectivity!r}")
    gridreach.label(_empty_like(image), connectivity=connectivity)
    return pieces.Rules(connectivity, bool(by_value), whole_number("min_area", min_area))


def _numbered(image: da.Array, rules: pieces.Rules) -> tuple[FirstPass, Key]:
    """Returns the first pass, and the key of the task that gives every chunk's numbering and the region count."""
    pack = packing.pack_values if rules.by_value else packing.pack_foreground
    tasks = FirstPass(without_empty_chunks(image), pack, rules)
    number = partial(numbering.number, chunks=tasks.chunks, rules=rules)
    return tasks, tasks.add("join", (), number, tasks.summaries, tasks.groups)


def _finished(tasks: Tasks, parts: list[Key], shared: list[Key], like: tables.Table, spacing: Any) -> Delayed:
    starts = range(0, len(parts), _PARTS_PER_MERGE)
    merged = [tasks.add("merge", (start,), tables.merge, parts[start : start + _PARTS_PER_MERGE]) for start in starts]
    shape = tasks.arrays[0].shape
    cell_size = float(np.prod(np.broadcast_to(1.0 if spacing is None else spacing, len(shape)), dtype=float))
    finish = partial(tables.finish, like=like, shape=shape, cell_size=cell_size)
    return tasks.value(f"table_{tokenize(spacing)}", finish, merged, shared)
