"""Labelling images that do not fit in memory, on any Dask scheduler.

The input is read once. Between the two passes the workers keep a bit for each cell, and exchange only the chunks'
borders. Each task uses one thread.
"""

from functools import partial
from operator import getitem
from typing import Any

import gridreach
import numpy as np
from gridreach import _chunks
from numpy.typing import DTypeLike

try:
    import dask.array as da
    from dask.base import tokenize
    from dask.delayed import Delayed, delayed
    from dask.highlevelgraph import HighLevelGraph
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("gridreach.dask needs Dask: pip install 'gridreach[dask]'", name=error.name) from error

__all__ = ["label", "region_stats"]


def label(image: Any, *, connectivity: int = 4, dtype: DTypeLike = np.int32) -> tuple[da.Array, da.Array]:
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
    image = _checked(image, connectivity)
    if not image.size:
        return da.zeros(image.shape, dtype=kind, chunks=image.chunks), da.zeros((), dtype=np.int64)
    first = _FirstPass(image, connectivity)
    name = f"gridreach-label-{tokenize(first.token, kind)}"
    paint = partial(_chunks.paint, connectivity=connectivity, dtype=kind)
    tasks = {(name, *block): (paint, *first.of(block)) for block in first.blocks}
    labels = da.Array(first.followed_by(name, tasks), name, first.image.chunks, meta=np.empty((0, 0), kind))
    name = f"gridreach-count-{first.token}"
    count = first.followed_by(name, {(name,): (np.int64, first.count)})
    return labels.rechunk(image.chunks), da.Array(count, name, (), meta=np.empty((), np.int64))


def region_stats(image: Any, *, connectivity: int = 4) -> Delayed:
    """The table that `gridreach.label_with_stats` gives for the whole image, as one lazy value.

    No label array is kept, but the table must fit in one worker's memory.

    >>> import dask.array as da
    >>> gridreach.dask.region_stats(da.ones((4, 6), chunks=2)).compute()["area"].tolist()
    [24]
    """
    image = _checked(image, connectivity)
    if not image.size:
        return delayed(_chunks.combine)([], 0)
    first = _FirstPass(image, connectivity)
    name, part = f"gridreach-stats-{first.token}", f"gridreach-measure-{first.token}"
    tops, lefts = (np.cumsum([0, *sizes]) for sizes in first.image.chunks)
    tasks: dict[Any, Any] = {name: (_chunks.combine, [(part, *block) for block in first.blocks], first.count)}
    for block in first.blocks:
        measure = partial(_chunks.measure, corner=(tops[block[0]], lefts[block[1]]), connectivity=connectivity)
        tasks[(part, *block)] = (measure, *first.of(block))
    return Delayed(name, first.followed_by(name, tasks))


def _checked(image: Any, connectivity: int) -> da.Array:
    """The image as a Dask array. A wrong argument is refused now, not on a worker."""
    image = da.asanyarray(image)
    if image.ndim != 2:
        raise ValueError(f"image must be a 2-D array, but its shape is {image.shape}")
    if np.isnan(image.shape).any():
        raise ValueError("the sizes of the image's chunks must be known; call its compute_chunk_sizes() first")
    gridreach.label(np.empty((0, 0), image.dtype), connectivity=connectivity)
    return image


class _FirstPass:
    """The tasks up to each chunk's numbering: three for each chunk, and the join."""

    def __init__(self, image: da.Array, connectivity: int) -> None:
        self.image = image.rechunk(tuple(tuple(filter(None, sizes)) for sizes in image.chunks))
        self.token = tokenize(self.image, connectivity)
        self.blocks = list(np.ndindex(self.image.numblocks))
        self.count = self._name("regions")
        joined, (bands, stacks) = self._name("join"), self.image.numblocks
        outlines = [[(self._name("outline"), band, stack) for stack in range(stacks)] for band in range(bands)]
        tasks: dict[Any, Any] = {
            joined: (partial(_chunks.join, connectivity=connectivity), outlines),
            self.count: (getitem, joined, 1),
        }
        for index, block in enumerate(self.blocks):
            packed, numbering = self.of(block)
            tasks[packed] = (_chunks.pack, (self.image.name, *block))
            tasks[outlines[block[0]][block[1]]] = (partial(_chunks.outline, connectivity=connectivity), packed)
            tasks[numbering] = (getitem, (getitem, joined, 0), index)
        self._graph = HighLevelGraph.from_collections(joined, tasks, dependencies=[self.image])

    def of(self, block: tuple[int, ...]) -> tuple[tuple[Any, ...], tuple[Any, ...]]:
        """The keys of a chunk's packed cells and of its numbering."""
        return (self._name("pack"), *block), (self._name("numbering"), *block)

    def followed_by(self, name: str, tasks: dict[Any, Any]) -> HighLevelGraph:
        needs = {**self._graph.dependencies, name: {self._name("join")}}
        return HighLevelGraph({**self._graph.layers, name: tasks}, needs)

    def _name(self, step: str) -> str:
        return f"gridreach-{step}-{self.token}"
