"""Who can reach whom, against SciPy, petgraph, igraph, rustworkx and NetworKit.

All pairs are found from the bare edges. Single questions go to a graph that each side has prepared.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import gridreach
import networkit as nk
import numpy as np
import rustworkx as rx
from scipy import sparse
from scipy.sparse import csgraph

from bench import graphs as shapes
from bench import inputs
from bench.harness import NATIVE, Case, Entry, Job, Lead, Survey, best_seconds, program
from bench.report import duration

ACYCLIC_VERTICES, ACYCLIC_EDGES = 20_000, 100_000
PATHS = 100


def graphs() -> Iterator[tuple[str, np.ndarray]]:
    for path in inputs.shared("graphs/wiki-Vote.txt.gz"):
        yield "wiki-Vote", np.unique(np.loadtxt(path, int), return_inverse=True)[1].reshape(-1, 2)
    random = np.random.default_rng(1)
    ends = np.sort(random.integers(0, ACYCLIC_VERTICES, (ACYCLIC_EDGES, 2)))
    yield "acyclic", random.permutation(ACYCLIC_VERTICES)[ends[ends[:, 0] != ends[:, 1]]]


def scipy_reach(edges: np.ndarray, *, as_matrix: bool) -> np.ndarray | int:
    """A search from each vertex that has edges, which is many times as fast as SciPy's all-pairs routines."""
    vertices = edges.max() + 1
    graph = sparse.csr_array((np.ones(len(edges)), edges.T.astype(np.int32)), (vertices, vertices))
    _, strong = csgraph.connected_components(graph, connection="strong")
    is_cyclic = (np.bincount(strong)[strong] > 1) | (graph.diagonal() != 0)
    matrix, pairs = np.zeros((vertices, vertices) if as_matrix else 0, bool), 0
    for start in np.flatnonzero(np.diff(graph.indptr)):
        found = csgraph.breadth_first_order(graph, start, return_predecessors=False)[0 if is_cyclic[start] else 1 :]
        pairs += len(found)
        if as_matrix:
            matrix[start, found] = True
    return matrix if as_matrix else pairs


def pairs_case(name: str, edges: np.ndarray) -> Case:
    petgraph = partial(program, NATIVE / "graphs", inputs.raw_file("edges", edges.astype(np.uint32)), edges.max() + 1)
    peers = {f"petgraph {method}": Entry(partial(petgraph, method)) for method in ("search", "closure")}
    scipy = Entry(partial(scipy_reach, edges, as_matrix=False))
    return Case(name, Entry(lambda: gridreach.Reach(edges, threads=1).pairs), {"SciPy": scipy, **peers})


def matrix_case(name: str, edges: np.ndarray) -> Case:
    ours = Entry(lambda: gridreach.Reach(edges, threads=1).matrix(), np.packbits)
    return Case(name, ours, {"SciPy": Entry(partial(scipy_reach, edges, as_matrix=True), np.packbits)})


def path_case(name: str, edges: np.ndarray) -> Case:
    """Between the source of one edge and the target of another, so that most pairs are joined."""
    random = np.random.default_rng(1)
    pairs = np.column_stack([random.choice(edges[:, 0], PATHS), random.choice(edges[:, 1], PATHS)])
    queries = [(u, v) for u, v in pairs.tolist() if u != v]
    reach, graph = gridreach.Reach(edges, threads=1), shapes.networkit(edges)

    def networkit(u: int, v: int) -> int:
        # A search that is given new ends and run again can hang, so each query has its own.
        search = nk.distance.BidirectionalBFS(graph, u, v, True).run()
        return len(search.getPath()) + 2 if search.getDistance() <= len(edges) else 0

    def each(find: Callable[[int, int], Any], size: Callable[[Any], int]) -> Entry:
        return Entry(lambda: [find(u, v) for u, v in queries], lambda paths: list(map(size, paths)))

    peers = {"NetworKit": each(networkit, int)}
    if len(edges) < shapes.MANY_EDGES:
        peers["igraph"] = each(shapes.igraph(edges).get_shortest_path, len)
    return Case(f"{name}, {len(queries)} paths", each(reach.path, lambda it: 0 if it is None else len(it)), peers)


def search_case(name: str, edges: np.ndarray) -> Case:
    """From the vertex with the most edges."""
    start = int(np.bincount(edges[:, 0]).argmax())

    def others(found: Any) -> np.ndarray:
        return np.setdiff1d(list(found), [start])

    scipy = partial(csgraph.breadth_first_order, shapes.scipy(edges), start, return_predecessors=False)
    peers = {
        "SciPy": Entry(scipy, others),
        "igraph": Entry(partial(shapes.igraph(edges).subcomponent, start, "out"), others),
        "rustworkx": Entry(partial(rx.descendants, shapes.rustworkx(edges), start), others),
    }
    return Case(name, Entry(partial(gridreach.Reach(edges, threads=1).reached_from, start), others), peers)


def diamond_rows() -> Iterator[dict[str, str]]:
    def count(edges: np.ndarray) -> int:
        return gridreach.Reach(edges, threads=1).pairs

    for diamonds in (16_000, 160_000, 1_600_000):
        edges, vertices = shapes.diamonds(diamonds), 3 * diamonds + 1
        if count(edges) != vertices * (vertices - 1) // 2 - diamonds:
            raise AssertionError("the count of pairs is wrong")
        yield {"Vertices": f"{vertices:,}", "Time": duration(best_seconds(partial(count, edges))[0])}


JOBS = [
    Job(
        "reach one path",
        lambda: (path_case(*graph) for graph in shapes.directed()),
        [Lead(["NetworKit", "igraph"], 2)],
    ),
    Job(
        "reach one search",
        lambda: (search_case(*graph) for graph in shapes.directed()),
        [Lead(["SciPy", "igraph", "rustworkx"], 1.5)],
    ),
    Survey("reach pairs in a chain of diamonds", diamond_rows),
    Job(
        "reach pairs",
        lambda: (pairs_case(*graph) for graph in graphs()),
        [Lead(["SciPy"], 50), Lead(["petgraph search", "petgraph closure"], 5)],
        memory=True,
    ),
    Job("reach as a byte matrix", lambda: (matrix_case(*graph) for graph in graphs()), [Lead(["SciPy"])], memory=True),
]
