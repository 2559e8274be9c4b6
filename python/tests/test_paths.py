"""CostMap, and edits to both finders."""

import pickle
import threading

import gridreach
import numpy as np
import pytest
from skimage.graph import MCP_Geometric


@pytest.mark.parametrize(("shape", "connectivity"), [((9, 14), 4), ((9, 14), 8), ((4, 5, 9), 6), ((4, 5, 9), 26)])
def test_fields_and_paths_equal_scikit_image(shape, connectivity):
    random = np.random.default_rng(connectivity)
    costs = np.where(random.random(shape) < 0.15, np.inf, 10 ** random.uniform(-3, 3, shape))
    cells = np.argwhere(np.isfinite(costs))
    spacing = (2.0, 0.5, 1.5)[: len(shape)]
    peer = MCP_Geometric(costs, fully_connected=connectivity in (8, 26), sampling=spacing)
    expected, _ = peer.find_costs([cells[0]])
    terrain = gridreach.CostMap(np.asfortranarray(costs), connectivity, spacing, cut_corners=True)
    np.testing.assert_allclose(terrain.field(cells[:1]).costs, expected, rtol=1e-12)
    np.testing.assert_allclose(terrain.costs(cells, cells[0]), expected[tuple(cells.T)], rtol=1e-12)
    routes = terrain.paths(cells[0], cells)
    np.testing.assert_allclose([route.cost if route else np.inf for route in routes], expected[tuple(cells.T)])
    assert all(route.cells[[0, -1]].tolist() == cells[[0, n]].tolist() for n, route in enumerate(routes) if route)


@pytest.mark.parametrize("dtype", ["u1", ">i2", "i8", "f2", "f4", "g"])
def test_masked_cells_are_closed_in_any_type(dtype):
    costs = np.ma.array([[1, 0, 1], [2, 2, 2]], dtype, mask=[[0, 1, 0], [0, 0, 0]])
    assert gridreach.CostMap(costs).path((0, 0), (0, 2)).cost == 7


def test_a_field_numbers_its_sources_and_survives_pickling():
    terrain = gridreach.CostMap([[1, 1, 9, 1, 1]])
    field = pickle.loads(pickle.dumps(terrain.field([(0, 4), (0, 0)], limit=3)))
    assert field.costs.tolist() == [[0, 1, np.inf, 1, 0]]
    assert field.nearest.tolist() == [[1, 1, -1, 0, 0]]
    assert field.toward.tolist() == [[-1, 0, -1, 4, -1]]
    assert terrain.field([[1, 0, 0, 0, 1]], limit=3).nearest.tolist() == [[0, 0, -1, 1, 1]]


WALL = np.array([[0, 1, 0], [0, 1, 0]], bool)


@pytest.mark.parametrize(
    "cells", [[(0, 1), (1, 1)], np.argwhere(WALL), np.argwhere(WALL).astype("u1"), [[0.0, 1.0], [1, 1]], WALL]
)
def test_edits_take_any_form_of_cells_and_values(cells):
    finder, terrain = gridreach.PathFinder(np.ones((2, 3))), gridreach.CostMap(np.ones((2, 3)))
    finder.update(cells, False)
    terrain.update(cells, np.inf)
    assert finder.path((0, 0), (0, 2)) is None and terrain.path((0, 0), (0, 2)) is None
    finder.update(cells, [np.nan, 1])
    terrain.update(cells, np.ma.array([1, 0.1], mask=[1, 0]))
    assert finder.lengths((0, 0), (0, 2)).tolist() == [4]
    assert terrain.path((0, 0), (0, 2)).cost == pytest.approx(3.1)


def test_a_volume_has_shortest_paths_too():
    finder = gridreach.PathFinder(np.ones((2, 2, 2), bool), connectivity=26)
    assert finder.path((0, 0, 0), (1, 1, 1)).tolist() == [[0, 0, 0], [1, 1, 1]]
    finder.update((0, 1, 1), 0)
    assert finder.lengths([(0, 0, 0)], (1, 1, 1)) == pytest.approx([1 + 2**0.5])


def test_edits_and_queries_may_come_from_different_threads():
    finder = gridreach.PathFinder(np.ones((3, 3), bool))
    editor = threading.Thread(target=lambda: [finder.update((1, 1), n % 2) for n in range(500)])
    editor.start()
    lengths = {len(finder.path((1, 0), (1, 2))) for _ in range(500)}
    editor.join()
    assert lengths <= {3, 5}


@pytest.mark.parametrize("passable", [[[1, 2]], [[np.inf, np.inf]], np.array([[1.0, 0], [0, 0.5]]).T])
def test_costs_given_as_a_mask_get_a_warning(passable):
    for call in (gridreach.PathFinder, gridreach.spread, gridreach.spread_summary):
        with pytest.warns(UserWarning, match="CostMap") as caught:
            call(*[passable, (0, 0)][: 1 if call is gridreach.PathFinder else 2])
        assert caught[0].filename == __file__


@pytest.mark.filterwarnings("error")
def test_a_uniform_mask_gets_no_warning():
    assert gridreach.PathFinder([[255, 255, 0, np.nan]]).lengths((0, 0), (0, 1)) == 1


def test_bad_input_is_named_and_changes_nothing():
    terrain = gridreach.CostMap([[1, 1, 1]])
    for call, words in [
        (lambda: gridreach.CostMap([[1, -1]]), "cell 0,1 costs -1"),
        (lambda: gridreach.CostMap([[1]], rule="leave"), "mean"),
        (lambda: terrain.path((0, 0), (0, 3)), "outside"),
        (lambda: terrain.path((0, -1), (0, 0)), "at least 0"),
        (lambda: terrain.path((0, 0, 0), (0, 0)), "must be a cell"),
        (lambda: terrain.field([(0, 0)], limit=-1), "limit"),
        (lambda: terrain.costs([(0, 0)] * 2, [(0, 0)] * 3), "equally many"),
        (lambda: terrain.update([(0, 0), (0, 1)], [5, -1]), "negative"),
        (lambda: terrain.update([(0, 0), (0, -1)], 5), "outside"),
        (lambda: terrain.update([(0, 0)], [5, 5]), "one for each"),
    ]:
        with pytest.raises(ValueError, match=words):
            call()
    assert terrain.path((0, 0), (0, 2)).cost == 2
