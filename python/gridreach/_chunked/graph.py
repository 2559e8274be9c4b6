"""Builds the task graph of a call. Its tasks and dependencies are linear in the number of chunks."""

from collections.abc import Callable
from functools import partial
from operator import getitem
from typing import Any

import dask.array as da
import numpy as np
from dask.base import tokenize
from dask.delayed import Delayed
from dask.highlevelgraph import HighLevelGraph
from gridreach._arguments import Array
from gridreach._chunked import pieces, seams
from gridreach._chunked.packing import Packed
from numpy.typing import DTypeLike

Key = tuple[Any, ...]

# Along how many axes at once a step may move.
_REACH = {8: 2, 18: 2, 26: 3}


class Tasks:
    """Tasks on the chunks of some arrays, which are chunked alike. Equal `choices` give equal keys."""

    def __init__(self, arrays: list[da.Array], *choices: object) -> None:
        self.arrays, self.chunks, self.layout = arrays, arrays[0].chunks, arrays[0].numblocks
        self.blocks = list(np.ndindex(self.layout))
        self._origins = [np.cumsum([0, *sizes]).tolist() for sizes in self.chunks]
        self._token = tokenize(*arrays, *choices)
        self._tasks: dict[Any, Any] = {}

    def key(self, step: str, *place: int) -> Key:
        return f"gridreach-{step}-{self._token}", *place

    def add(self, step: str, place: tuple[int, ...], *task: Any) -> Key:
        key = self.key(step, *place)
        self._tasks[key] = task
        return key

    def corner(self, block: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(origins[at] for origins, at in zip(self._origins, block, strict=True))

    def split(self, block: tuple[int, ...], *task: Any) -> Key:
        """Adds a task that gives a summary and a chunk's faces, and returns the key of the summary."""
        both = self.add("scan", block, *task)
        for side in range(2 * len(block)):
            self.add("face", (side, *block), getitem, (getitem, both, 1), side)
        return self.add("summary", block, getitem, both, 0)

    def faces(self, axis: int, seam: int) -> tuple[list[Key], list[Key]]:
        """The faces before and after a seam. Seam 0 wraps around, and gives the two outer borders of the array."""
        across = list(np.ndindex(self.across(axis)))
        sides = (2 * axis + 1, (seam - 1) % self.layout[axis]), (2 * axis, seam)
        before, after = ([self.key("face", side, *it[:axis], at, *it[axis:]) for it in across] for side, at in sides)
        return before, after

    def across(self, axis: int) -> tuple[int, ...]:
        return (*self.layout[:axis], *self.layout[axis + 1 :])

    def inner_seams(self) -> list[tuple[int, int]]:
        return [(axis, seam) for axis, count in enumerate(self.layout) for seam in range(1, count)]

    def array(self, step: str, dtype: DTypeLike, chunks: Any) -> da.Array:
        """The tasks of one step, as the chunks of an array."""
        name = self.key(step)[0]
        return da.Array(self._graph(name), name, chunks, meta=np.empty((0,) * len(chunks), dtype))

    def value(self, step: str, *task: Any) -> Delayed:
        name = self.key(step)[0]
        self._tasks[name] = task
        return Delayed(name, self._graph(name))

    def _graph(self, name: str) -> HighLevelGraph:
        return HighLevelGraph.from_collections(name, dict(self._tasks), dependencies=self.arrays)


class FirstPass(Tasks):
    """Packs and summarises every chunk, and unites the pieces that touch across seams."""

    def __init__(self, image: da.Array, pack: Callable[[Array], Packed], rules: pieces.Rules) -> None:
        super().__init__([image], pack.__name__, repr(rules))
        self.packed = [self.add("pack", block, pack, (image.name, *block)) for block in self.blocks]
        self.summaries = [
            self.split(block, partial(pieces.summarise, index=index, rules=rules), self.packed[index])
            for index, block in enumerate(self.blocks)
        ]
        find = partial(seams.contacts, reach=_REACH.get(rules.connectivity or 0, 1))
        contacts = [
            self.add("seam", (axis, seam), partial(find, layout=self.across(axis)), *self.faces(axis, seam))
            for axis, seam in self.inner_seams()
        ]
        borders = [self.add("border", (axis,), seams.ids_on_faces, *self.faces(axis, 0)) for axis in range(image.ndim)]
        self.groups = self.add("groups", (), pieces.Groups, self.summaries, contacts, borders)

    def each_chunk(self, step: str, results: Any) -> list[tuple[tuple[int, ...], Key, Key]]:
        """Each chunk's block, its packed cells, and its own item of `results`."""
        return [
            (block, self.packed[index], self.add(step, block, getitem, results, index))
            for index, block in enumerate(self.blocks)
        ]
