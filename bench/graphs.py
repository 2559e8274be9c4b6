"""The graphs that several jobs share, and each peer's fastest way to build one from an array of edges."""

import warnings
from collections.abc import Iterator

import gridreach
import igraph as ig
import networkit as nk
import numpy as np
import rustworkx as rx
from scipy import sparse

from bench import inputs

# From this many edges on, peers that would take most of a job's time are left out.
MANY_EDGES = 100_000

nk.setNumberOfThreads(1)
warnings.filterwarnings("ignore", "Couldn't reach some vertices")


def real() -> Iterator[tuple[str, np.ndarray]]:
    """Social, citation, road and dependency graphs, from 600 to 100,000 edges."""
    for pattern in ("graphs/*.txt*", "graph_formats/ballard.gr", "graph_formats/doxygen_includes.dot"):
        for path in inputs.shared(pattern):
            yield path.name.partition(".")[0], gridreach.read_graph(path)[0].astype(np.int64)


def uniform(vertices: int, edges: int) -> np.ndarray:
    return np.random.default_rng(1).integers(0, vertices, (edges, 2))


def skewed(vertices: int, edges: int) -> np.ndarray:
    """A few hubs and many leaves, under shuffled ids."""
    random = np.random.default_rng(1)
    ranks = np.asarray(vertices * random.random((edges, 2)) ** 4, np.int64)
    return random.permutation(vertices)[ranks]


def diamonds(count: int) -> np.ndarray:
    """A chain in which the way splits in two and joins again `count` times, under shuffled ids."""
    edges: np.ndarray = 3 * np.arange(count)[:, None] + [0, 1, 0, 2, 1, 3, 2, 3]
    return np.random.default_rng(1).permutation(3 * count + 1)[edges.reshape(-1, 2)]


def directed() -> Iterator[tuple[str, np.ndarray]]:
    yield from real()
    yield "uniform, 500,000 edges", uniform(100_000, 500_000)
    yield "skewed, 500,000 edges", skewed(100_000, 500_000)


def scipy(edges: np.ndarray) -> sparse.csr_array:
    # SciPy's graph routines want float weights and 32-bit indices, and would convert any others.
    return sparse.csr_array((np.ones(len(edges)), edges.T.astype(np.int32)), (edges.max() + 1,) * 2)


def pairs(edges: np.ndarray) -> Iterator[tuple[int, int]]:
    return zip(*edges.T.tolist(), strict=True)


def igraph(edges: np.ndarray) -> ig.Graph:
    return ig.Graph(int(edges.max()) + 1, pairs(edges), directed=True)


def rustworkx(edges: np.ndarray) -> rx.PyDiGraph:
    graph = rx.PyDiGraph()
    graph.extend_from_edge_list(list(pairs(edges)))
    return graph


def networkit(edges: np.ndarray, *, directed: bool = True) -> nk.Graph:
    graph = nk.Graph(int(edges.max()) + 1, directed=directed)
    graph.addEdges(tuple(np.ascontiguousarray(edges.T, np.uint64)))
    return graph
