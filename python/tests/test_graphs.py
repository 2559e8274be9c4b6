"""components, Reach and order against SciPy and NetworkX."""

import gridreach
import networkx as nx
import numpy as np
import pytest
from scipy import sparse
from scipy.sparse import csgraph
from support import assert_same


def graphs(count):
    for seed in range(count):
        random = np.random.default_rng(seed)
        vertices = int(random.choice([1, 5, 64, 70, 200]))
        edges = random.integers(0, vertices, (random.integers(0, 2 * vertices), 2))
        yield random, edges, sparse.csr_array((np.ones(len(edges)), edges.T), (vertices, vertices))


@pytest.mark.parametrize("kind", ["weak", "strong"])
def test_components_are_scipys_numbered_by_their_lowest_ids(kind):
    for _, edges, graph in graphs(100):
        count, theirs = csgraph.connected_components(graph, connection=kind)
        lowest = np.unique(theirs, return_index=True)[1]
        found = gridreach.components(edges, vertices=graph.shape[0], strong=kind == "strong")
        assert_same(found, (lowest.argsort().argsort()[theirs] + 1, count))


def test_reach_follows_paths_of_at_least_one_edge():
    for random, edges, graph in graphs(60):
        size = graph.shape[0]
        after_first_edge, steps = csgraph.shortest_path(graph, unweighted=True), np.full(graph.shape, np.inf)
        np.minimum.at(steps, edges[:, 0], after_first_edge[edges[:, 1]] + 1)
        expected, reach = np.isfinite(steps), gridreach.Reach(edges, vertices=size)
        assert (reach.vertices, reach.edges, reach.pairs) == (size, len(edges), expected.sum())
        assert_same(reach.matrix(), expected)
        assert_same(reach.query(np.arange(size)[:, None], np.arange(size)), expected)
        for u, v in random.integers(0, size, (10, 2)):
            assert_same(np.sort(reach.reached_from(u)), np.flatnonzero(expected[u]))
            path = reach.path(u, v)
            assert reach.query(u, v) == (path is not None) == expected[u, v]
            if path is not None:
                assert (path[0], path[-1], len(path) - 1) == (u, v, steps[u, v])
                assert graph.toarray()[path[:-1], path[1:]].all()


def networkx_graphs(count, kind=nx.DiGraph):
    for random, edges, matrix in graphs(count):
        if random.random() < 0.4:
            edges = random.permutation(matrix.shape[0])[np.sort(edges[edges[:, 0] != edges[:, 1]])]
        graph = nx.empty_graph(matrix.shape[0], kind)
        graph.add_edges_from(edges.tolist())
        yield random, edges, graph


def test_the_order_is_networkxs_generations_of_the_condensation():
    for _, edges, graph in networkx_graphs(100):
        condensed = nx.condensation(graph)
        layers = [
            sorted(sorted(condensed.nodes[node]["members"]) for node in generation)
            for generation in nx.topological_generations(condensed)
        ]
        groups = [group for layer in layers for group in layer]
        depths = {vertex: depth for depth, layer in enumerate(layers) for group in layer for vertex in group}
        found = gridreach.order(edges, vertices=len(graph))
        assert found.order.tolist() == [vertex for group in groups for vertex in group]
        assert found.layers.tolist() == [depths[vertex] for vertex in graph]
        cycles = [group for group in groups if graph.subgraph(group).number_of_edges()]
        assert [cycle.tolist() for cycle in found.cycles] == cycles


@pytest.mark.parametrize("kind", [nx.DiGraph, nx.Graph])
def test_searches_from_several_vertices_equal_networkxs(kind):
    for random, edges, graph in networkx_graphs(60, kind):
        reach = gridreach.Reach(edges, vertices=len(graph), undirected=kind is nx.Graph)
        sources, goal = random.integers(0, len(graph), 3), int(random.integers(len(graph)))
        for reverse in (True, False):
            way = graph.to_directed().reverse() if reverse else graph.to_directed()
            way.add_edges_from([("start", vertex) for source in sources for vertex in way[source]])
            way.add_node("start")
            steps = nx.single_source_shortest_path_length(way, "start")
            found = reach.reached_from(sources, reverse=reverse).tolist()
            assert [steps[vertex] for vertex in found] == sorted(steps.values())[1:]
            assert len(set(found)) == len(found)
        path = reach.path(sources, goal)
        assert (None if path is None else len(path) - 1) == steps.get(goal)
        assert path is None or (path[0] in sources and nx.is_path(graph, path.tolist()))


def test_a_chain_of_ten_million_vertices():
    ids = np.arange(10_000_000, dtype=np.int32)
    chain = np.column_stack([ids[:-1], ids[1:]])
    assert gridreach.components(chain)[1] == 1
    assert gridreach.components(chain, strong=True)[1] == len(ids)
