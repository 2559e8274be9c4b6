"""A build order, against igraph, rustworkx and NetworKit. Only gridreach also finds the layers."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import gridreach
import networkit as nk
import numpy as np
import rustworkx as rx

from bench import graphs
from bench.harness import Case, Entry, Job, Lead


def without_cycles(edges: np.ndarray) -> np.ndarray:
    """Each edge turned to follow one shuffled ranking, unless the graph has no cycle as it is."""
    if not gridreach.order(edges).cycles:
        return edges
    ranks = np.random.default_rng(1).permutation(edges.max() + 1)[edges]
    return np.where(ranks[:, :1] < ranks[:, 1:], edges, edges[:, ::-1])[ranks[:, 0] != ranks[:, 1]]


def acyclic_case(name: str, edges: np.ndarray) -> Case:
    def checked(order: Any) -> tuple[bool, int]:
        """Many orders are right: whether every edge goes forwards, and how many vertices there are."""
        vertices = np.asarray(order)
        places = vertices.argsort()[edges]
        return bool((places[:, 0] < places[:, 1]).all()), int(np.count_nonzero(np.bincount(vertices)))

    def networkit() -> list[int]:
        graph = graphs.networkit(edges)
        return nk.graphtools.topologicalSort(graph)

    peers = {
        "igraph": Entry(lambda: graphs.igraph(edges).topological_sorting(), checked),
        "igraph, graph given": Entry(graphs.igraph(edges).topological_sorting, checked),
        "rustworkx": Entry(lambda: rx.topological_sort(graphs.rustworkx(edges)), checked),
        "NetworKit": Entry(networkit, checked),
    }
    return Case(name, Entry(lambda: gridreach.order(edges, threads=1).order, checked), peers)


def acyclic_cases() -> Iterator[Case]:
    for name, edges in graphs.directed():
        yield acyclic_case(name, without_cycles(edges))
    yield acyclic_case("diamonds", graphs.diamonds(50_000))


def cyclic_case(name: str, edges: np.ndarray) -> Case:
    def igraph() -> np.ndarray:
        pieces = graphs.igraph(edges).connected_components("strong")
        places = np.argsort(pieces.cluster_graph().topological_sorting())
        return places[pieces.membership].argsort()

    def checked(order: np.ndarray) -> bool:
        places, strong = order.argsort()[edges], gridreach.components(edges, strong=True)[0][edges]
        return bool(((places[:, 0] < places[:, 1]) | (strong[:, 0] == strong[:, 1])).all())

    ours = Entry(partial(gridreach.order, edges, threads=1), lambda found: checked(found.order))
    return Case(name, ours, {"igraph": Entry(igraph, checked)})


JOBS = [
    Job("order", acyclic_cases, [Lead(["igraph", "rustworkx", "NetworKit"], 3), Lead(["igraph, graph given"])]),
    Job("order with cycles", lambda: (cyclic_case(*graph) for graph in graphs.directed()), [Lead(["igraph"], 3)]),
]
