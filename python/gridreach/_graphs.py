"""How many pieces has this graph, and who can reach whom?"""

from typing import SupportsIndex

import numpy as np
from gridreach import _native
from gridreach._arguments import Array, first_outside, integers, position, rows_of, thread_count, whole
from numpy.typing import ArrayLike, NDArray


def _graph(edges: ArrayLike, vertices: int | None) -> tuple[Array, int | None]:
    return rows_of("edges", integers("edges", edges), 2), None if vertices is None else whole("vertices", vertices)


def components(
    edges: ArrayLike, *, vertices: int | None = None, strong: bool = False, threads: int | None = None
) -> tuple[NDArray[np.int32], int]:
    """The component of each vertex, and the number of components.

    ``edges`` has a row ``(from, to)`` for each edge. Ids run from 0 to below ``vertices``, by default up to the
    highest. Components are numbered from 1 by their lowest ids. With ``strong``, two vertices are together only
    when each reaches the other.

    >>> labels, count = gridreach.components([(0, 1), (3, 1)], vertices=5)
    >>> labels.tolist(), count
    ([1, 1, 2, 1, 3], 3)
    """
    return _native.components(*_graph(edges, vertices), bool(strong), thread_count(threads))


class Reach:
    """A directed graph, prepared for questions of reachability. It takes its edges as `components` does.

    A vertex reaches another, or itself, by a path of at least one edge. Only `matrix` takes more than linear
    memory. ``threads`` is also the default of the methods.

    >>> reach = gridreach.Reach([(0, 1), (1, 0), (1, 2)])
    >>> reach.pairs
    6
    >>> reach.query([0, 2], [0, 2]).tolist()
    [True, False]
    >>> reach.path(0, 2).tolist()
    [0, 1, 2]
    """

    def __init__(self, edges: ArrayLike, *, vertices: int | None = None, threads: int | None = None) -> None:
        ends, count = _graph(edges, vertices)
        self._edges = len(ends)
        self._threads = thread_count(threads)
        self._reach = _native.Reach(ends, count, self._threads)
        self._pairs: int | None = None

    @property
    def vertices(self) -> int:
        """The number of vertices."""
        return self._reach.vertices()

    @property
    def edges(self) -> int:
        """The number of edges, as given."""
        return self._edges

    @property
    def pairs(self) -> int:
        """The number of ordered pairs ``(u, v)`` in which ``u`` reaches ``v``, counted on first use."""
        if self._pairs is None:
            self._pairs = self._reach.pairs(self._threads)
        return self._pairs

    def query(self, us: ArrayLike, vs: ArrayLike, *, threads: int | None = None) -> NDArray[np.bool_]:
        """Whether each ``u`` reaches its ``v``. The two broadcast. Ask in batches: they share their work."""
        sources, targets = self._ids("us", us), self._ids("vs", vs)
        try:
            queries = np.stack(np.broadcast_arrays(sources, targets), axis=-1)
        except ValueError:
            raise ValueError(f"us and vs must have one shape, not {sources.shape} and {targets.shape}") from None
        answers = self._reach.query(rows_of("us", queries.reshape(-1, 2), 2), thread_count(threads, self._threads))
        return answers.reshape(queries.shape[:-1])

    def path(self, u: SupportsIndex, v: SupportsIndex, *, threads: int | None = None) -> NDArray[np.int64] | None:
        """The vertices of a shortest path, both ends included, or ``None``. From ``u`` to ``u`` it is a cycle."""
        return self._reach.path(self._id("u", u), self._id("v", v), thread_count(threads, self._threads))

    def reached_from(self, u: SupportsIndex, *, threads: int | None = None) -> NDArray[np.int64]:
        """The vertices that ``u`` reaches, nearest first."""
        return self._reach.reached_from(self._id("u", u), thread_count(threads, self._threads))

    def matrix(self, *, threads: int | None = None) -> NDArray[np.bool_]:
        """Every answer: ``matrix()[u, v]`` says whether ``u`` reaches ``v``. For at most 50,000 vertices."""
        return self._reach.matrix(thread_count(threads, self._threads)).view(np.bool_)

    def __repr__(self) -> str:
        return f"<Reach on {self.vertices} vertices and {self.edges} edges>"

    def _id(self, name: str, vertex: SupportsIndex) -> int:
        if (number := position(name, vertex)) >= self.vertices:
            raise self._unknown(number)
        return number

    def _ids(self, name: str, vertices: ArrayLike) -> Array:
        ids = integers(name, vertices)
        if (unknown := first_outside(ids.reshape(-1, 1), self.vertices)) is not None:
            raise self._unknown(unknown[0])
        return ids.astype(np.int64, copy=False)

    def _unknown(self, vertex: int) -> ValueError:
        return ValueError(f"there is no vertex {vertex}: the graph has {self.vertices} vertices, numbered from 0")
