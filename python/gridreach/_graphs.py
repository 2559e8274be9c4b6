"""How many pieces has this graph, who can reach whom, and what comes first?"""

from dataclasses import dataclass
from typing import Any, SupportsIndex

import numpy as np
from gridreach import _native
from gridreach._arguments import Array, as_index, as_integers, first_outside, rows_of, thread_count, whole_number
from numpy.typing import ArrayLike, NDArray


def _graph(edges: ArrayLike, vertices: int | None) -> tuple[Array, int | None]:
    try:
        ids = as_integers("edges", edges)
    except TypeError as error:
        raise TypeError(f"{error}; gridreach.edge_list turns names, tables and other graphs into ids") from None
    return rows_of("edges", ids, 2), None if vertices is None else whole_number("vertices", vertices)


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


@dataclass(frozen=True, eq=False)
class Order:
    """The result of `order`. A cycle group is a strong component that has a cycle, or a vertex with a loop."""

    order: NDArray[np.int64]
    """Every vertex, by layer and then by id. A cycle group stays together, at its lowest id."""
    layers: NDArray[np.int32]
    """Each vertex's longest chain of predecessors, from 0. A cycle group counts as one."""
    cycles: list[NDArray[np.int64]]
    """The vertices of each cycle group, as they stand in the order."""


def order(edges: ArrayLike, vertices: int | None = None, *, threads: int | None = None) -> Order:
    """An order in which every edge goes forwards, or stays inside a cycle. It takes its edges as `components` does.

    The vertices of one layer can run side by side. Where an edge means "depends on", pass ``edges[:, ::-1]``.

    >>> found = gridreach.order([(3, 1), (1, 2), (2, 1), (2, 0)])
    >>> found.order.tolist(), found.layers.tolist(), found.cycles[0].tolist()
    ([3, 1, 2, 0], [2, 1, 1, 0], [1, 2])
    """
    return Order(*_native.order(*_graph(edges, vertices), thread_count(threads)))


class Reach:
    """A graph, prepared for questions of reachability. It takes its edges as `components` does.

    A vertex reaches another, or itself, by a path of at least one edge. Only `matrix` takes more than linear
    memory. With ``undirected``, every edge leads both ways. ``threads`` is also the default of the methods.

    >>> reach = gridreach.Reach([(0, 1), (1, 0), (1, 2)])
    >>> reach.pairs
    6
    >>> reach.query([0, 2], [0, 2]).tolist()
    [True, False]
    >>> reach.path(0, 2).tolist()
    [0, 1, 2]
    """

    def __init__(
        self, edges: ArrayLike, *, vertices: int | None = None, undirected: bool = False, threads: int | None = None
    ) -> None:
        ends, count = _graph(edges, vertices)
        self._edges = len(ends)
        self._threads = thread_count(threads)
        self._reach = _native.Reach(ends, count, bool(undirected), self._threads)
        self._vertices = self._reach.vertices()
        self._pairs: int | None = None

    @property
    def vertices(self) -> int:
        """The number of vertices."""
        return self._vertices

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
        """Whether each ``u`` reaches its ``v``. The two broadcast. Many queries share their work."""
        if threads is None and type(us) is type(vs) is int and 0 <= min(us, vs) <= max(us, vs) < self._vertices:
            return np.array(self._reach.reaches(us, vs))
        sources, targets = self._ids("us", us), self._ids("vs", vs)
        try:
            queries = np.stack(np.broadcast_arrays(sources, targets), axis=-1)
        except ValueError:
            raise ValueError(f"us and vs must have one shape, not {sources.shape} and {targets.shape}") from None
        answers = self._reach.query(rows_of("us", queries.reshape(-1, 2), 2), thread_count(threads, self._threads))
        return answers.reshape(queries.shape[:-1])

    def path(
        self, u: SupportsIndex | ArrayLike, v: SupportsIndex, *, threads: int | None = None
    ) -> NDArray[np.int64] | None:
        """The vertices of a shortest path, both ends included, or ``None``. From ``u`` to ``u`` it is a cycle.

        ``u`` may be several vertices, of which the nearest is taken.
        """
        if threads is None:
            # Checking the ids here would take longer than many a search, so the native call is tried first.
            try:
                return self._reach.path(u, v)  # type: ignore[arg-type]
            except (TypeError, OverflowError):
                pass
        thread_count(threads)
        return self._reach.path_from_any(self._sources(u), self._id("v", v))

    def reached_from(
        self, u: SupportsIndex | ArrayLike, reverse: bool = False, *, threads: int | None = None
    ) -> NDArray[np.int64]:
        """The vertices that ``u`` reaches, nearest first; with ``reverse``, those that reach it.

        If ``u`` is several vertices, the result is what any of them reaches.
        """
        thread_count(threads)
        return self._reach.reached_from(self._sources(u), bool(reverse))

    def matrix(self, *, threads: int | None = None) -> NDArray[np.bool_]:
        """Every answer: ``matrix()[u, v]`` says whether ``u`` reaches ``v``. For at most 50,000 vertices."""
        return self._reach.matrix(thread_count(threads, self._threads)).view(np.bool_)

    def __repr__(self) -> str:
        return f"<Reach on {self.vertices} vertices and {self.edges} edges>"

    def _sources(self, u: Any) -> list[int]:
        if type(u) is int and 0 <= u < self._vertices:
            return [u]
        return self._ids("u", u).ravel().tolist() if hasattr(u, "__len__") and np.ndim(u) else [self._id("u", u)]

    def _id(self, name: str, vertex: SupportsIndex) -> int:
        if (number := as_index(name, vertex)) >= self._vertices:
            raise self._unknown(number)
        return number

    def _ids(self, name: str, vertices: ArrayLike) -> Array:
        ids = as_integers(name, vertices)
        if (unknown := first_outside(ids.reshape(-1, 1), self.vertices)) is not None:
            raise self._unknown(unknown[0])
        return ids.astype(np.int64, copy=False)

    def _unknown(self, vertex: int) -> ValueError:
        return ValueError(f"there is no vertex {vertex}: the graph has {self.vertices} vertices, numbered from 0")
