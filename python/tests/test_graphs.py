"""components and Reach against SciPy."""

import gridreach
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


def test_a_chain_of_ten_million_vertices():
    ids = np.arange(10_000_000, dtype=np.int32)
    chain = np.column_stack([ids[:-1], ids[1:]])
    assert gridreach.components(chain)[1] == 1
    assert gridreach.components(chain, strong=True)[1] == len(ids)
