"""All reachable pairs, counted and as a matrix, against SciPy and petgraph. Each starts from the bare edges."""

from collections.abc import Iterator
from functools import partial

import gridreach
import numpy as np
from scipy import sparse
from scipy.sparse import csgraph

from bench import inputs
from bench.harness import NATIVE, Case, Entry, Job, Lead, program

ACYCLIC_VERTICES, ACYCLIC_EDGES = 20_000, 100_000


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


JOBS = [
    Job(
        "reach pairs",
        lambda: (pairs_case(*graph) for graph in graphs()),
        [Lead(["SciPy"], 50), Lead(["petgraph search", "petgraph closure"], 5)],
        memory=True,
    ),
    Job("reach as a byte matrix", lambda: (matrix_case(*graph) for graph in graphs()), [Lead(["SciPy"])], memory=True),
]
