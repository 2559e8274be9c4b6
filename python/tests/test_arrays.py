"""Every kind of array gives the same answer, and every wrong argument a clear exception."""

import tracemalloc

import gridreach
import numpy as np
import pytest
from support import assert_same

RANDOM = np.random.default_rng(1)
IMAGE = RANDOM.integers(0, 3, (9, 70))
EDGES = RANDOM.integers(0, 40, (30, 2))
RECTANGLES = RANDOM.integers(0, 30, (8, 4))


def unaligned(array):
    moved = np.zeros(array.nbytes + 1, np.uint8)[1:].view(array.dtype).reshape(array.shape)
    moved[:] = array
    return moved


FORMS = {
    "fortran": np.asfortranarray,
    "strided": lambda array: array.repeat(2, 0).repeat(3, 1)[::2, ::3],
    "reversed": lambda array: array[::-1, ::-1].copy()[::-1, ::-1],
    "read-only": lambda array: np.frombuffer(array.tobytes(), array.dtype).reshape(array.shape),
    "unaligned": unaligned,
    "masked": np.ma.array,
    "lists": np.ndarray.tolist,
    **{code: lambda array, code=code: array.astype(code) for code in [*"bBhHiIlLqQefdg", ">u2", ">i8", ">f2", ">f4"]},
}


def curve(heights, **options):
    flood = gridreach.flood(heights, **options)
    return flood.best_level, flood.best_count, flood.levels, flood.counts, flood.dry


def answers(form):
    image, edges = form(IMAGE), form(EDGES)
    cells = form(EDGES % 9)
    return (
        gridreach.label(image),
        gridreach.label_with_stats(image, by_value=True),
        gridreach.label(form(IMAGE.reshape(3, 3, 70)), by_value=True),
        gridreach.fill_holes(image),
        gridreach.keep_regions(image, largest=2),
        gridreach.sieve(image, 3, nodata=2),
        curve(image, nodata=2),
        gridreach.flood_at(image, 1),
        gridreach.spread(image, form(IMAGE // 2)),
        gridreach.PathFinder(image).lengths(cells, form(EDGES[::-1] % 9)),
        gridreach.contain(form(IMAGE[:4, :4]), form(np.eye(4, dtype=int)), walls=1).safe,
        gridreach.regions(form(RECTANGLES)),
        gridreach.components(edges, strong=True),
        gridreach.Reach(edges).matrix(),
        gridreach.omok(form(IMAGE[:4, :9] % 2)).stones,
        gridreach.ladder(form(np.array([[1, 0, 1], [1, 1, 1], [2, 0, 1]]))).ends,
    )


@pytest.mark.parametrize("form", FORMS)
def test_the_form_of_an_array_does_not_matter(form):
    assert_same(answers(FORMS[form]), answers(np.asarray))


def test_booleans_and_broadcast_views():
    mask = np.broadcast_to([True, False, True], (2, 3))
    assert_same(gridreach.label(mask, by_value=True), ([[1, 0, 2]] * 2, 2))
    assert curve(mask)[:2] == (0, 2)


@pytest.mark.parametrize("dtype", "efdg")
def test_nan_and_masked_cells_are_missing(dtype):
    hidden = IMAGE == 2
    for image in (np.where(hidden, np.nan, IMAGE).astype(dtype), np.ma.array(IMAGE.astype(dtype), mask=hidden)):
        assert_same(gridreach.label(image), gridreach.label(IMAGE == 1))
        assert_same(curve(image), curve(IMAGE, nodata=2))
        assert_same(gridreach.flood_at(image, -1), gridreach.label(~hidden))


@pytest.mark.parametrize("shape", [(0, 0), (0, 5), (5, 0)])
def test_empty_grids_have_empty_answers(shape):
    empty = np.zeros(shape)
    assert_same(gridreach.label(empty, by_value=True), (empty, 0))
    assert_same(gridreach.flood_at(empty, 0, from_edge=True), (empty, 0))
    assert_same(gridreach.spread(empty, empty), empty)
    assert_same(curve(empty), (None, 0, [], [], []))
    assert_same(gridreach.label_with_stats(empty)[1]["area"], [])
    assert_same(gridreach.PathFinder(empty).lengths([], []), [])
    assert gridreach.contain(empty, empty, walls=0).safe == 0


def test_empty_lists_have_empty_answers():
    assert_same(gridreach.components([]), ([], 0))
    assert_same(gridreach.components([], vertices=2), ([1, 2], 2))
    reach = gridreach.Reach([])
    assert_same((reach.pairs, reach.matrix(), reach.query([], [])), (0, np.zeros((0, 0)), []))
    assert_same((gridreach.regions([]), gridreach.regions([], sheet=(0, 0, 2, 3))), ([], [6]))


def test_neither_the_input_nor_the_result_is_copied():
    """NumPy reports its allocations to tracemalloc, and the engine does not."""
    image, edges = np.ones((1000, 1000), bool), np.zeros((500_000, 2), np.int32)
    gridreach.label(image[:1])
    tracemalloc.start()
    results = gridreach.label(image)[0], gridreach.spread(image, image), gridreach.components(edges, vertices=10**6)[0]
    gridreach.flood_levels(image)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100_000
    assert all(result.flags.writeable and result.flags.c_contiguous for result in results)


FINDER, REACH = gridreach.PathFinder(IMAGE), gridreach.Reach(EDGES, vertices=40)


def test_every_true_is_one_whatever_its_byte():
    truths = np.array([[255, 1, 0, 7]], np.uint8).view(bool)
    assert gridreach.label(truths, by_value=True)[0].tolist() == [[1, 1, 0, 2]]
    assert gridreach.flood(truths).levels.tolist() == [0, 1]
    assert gridreach.flood_at(truths, 1)[1] == 0
    assert gridreach.omok(np.full((1, 5), 255, np.uint8).view(bool)).winner == "black"


def test_whole_floats_and_huge_integers_are_numbers_too():
    assert len(gridreach.PathFinder([[1, 1]]).path(np.zeros(2), (0.0, 1.0))) == 2
    assert list(gridreach.Reach([(0, 1)]).path(0.0, np.float32(1))) == [0, 1]
    assert [gridreach.flood_at([[1e50]], level)[1] for level in (-(10**400), 10**49, 10**51)] == [1, 1, 0]


def test_sources_are_a_mask_or_a_list_of_cells():
    row = [[1, 1, 1, 1]]
    for sources in ([[0, 1, 0, 0]], [(0, 1)], (0, 1), np.array([[0.0, 1.0]] * 2)):
        assert gridreach.spread(row, sources).tolist() == [[1, 0, 1, 2]]
    assert gridreach.spread(row, []).tolist() == [[-1] * 4]
    assert gridreach.spread(np.ones((2, 2)), [(0, 0), (1, 1)]).tolist() == [[1, 1], [0, 0]]


MISTAKES = [
    (ValueError, "2-D", lambda: gridreach.label([1, 0])),
    (ValueError, "colour", lambda: gridreach.contain(np.zeros((2, 2, 3)), [])),
    (ValueError, "2-D or 3-D", lambda: gridreach.label(np.zeros((2, 2, 2, 2)))),
    (ValueError, "6, 18 or 26", lambda: gridreach.label(np.zeros((2, 2, 3)), connectivity=4)),
    (ValueError, "3 × 2 × 2", lambda: gridreach.label(np.zeros((2, 2, 3)).T, connectivity=8, by_value=True)),
    (ValueError, "4 or 8", lambda: gridreach.fill_holes(IMAGE, connectivity=26)),
    (ValueError, "3 sizes", lambda: gridreach.label_with_stats(IMAGE, spacing=(1, 2, 3))),
    (ValueError, "positive", lambda: gridreach.label_with_stats(IMAGE, spacing=0)),
    (TypeError, "spacing", lambda: gridreach.label_with_stats(IMAGE, spacing="1")),
    (ValueError, "largest", lambda: gridreach.keep_regions(IMAGE, largest=-1)),
    (ValueError, "classes must be a 2-D", lambda: gridreach.sieve(IMAGE[None], 2)),
    (ValueError, "equally long", lambda: gridreach.label([[1], [1, 0]])),
    (TypeError, "complex", lambda: gridreach.label([[1j]])),
    (TypeError, "booleans, integers or floats", lambda: gridreach.label([["a"]])),
    (TypeError, "NoneType", lambda: gridreach.label(None)),
    (TypeError, "positional", lambda: gridreach.label(IMAGE, np.ones((3, 3)))),
    (ValueError, "4 .* or 8", lambda: gridreach.label(IMAGE, connectivity=2)),
    (ValueError, "4 .* or 8", lambda: gridreach.spread(IMAGE, IMAGE, connectivity=-4)),
    (ValueError, "min_area", lambda: gridreach.label(IMAGE, min_area=-1)),
    (ValueError, "min_area", lambda: gridreach.label(IMAGE, min_area=10**30)),
    (ValueError, "threads", lambda: gridreach.label(IMAGE, threads=0)),
    (TypeError, "threads", lambda: gridreach.label(IMAGE, threads=1.5)),
    (ValueError, "NaN", lambda: gridreach.flood_at(IMAGE, np.nan)),
    (TypeError, "level", lambda: gridreach.flood_at(IMAGE, "3")),
    (TypeError, "nodata", lambda: gridreach.flood(IMAGE, nodata=[1])),
    (ValueError, "shape", lambda: gridreach.spread(IMAGE, IMAGE.T)),
    (ValueError, "shape", lambda: gridreach.spread(IMAGE, [(0, 0, 0)])),
    (ValueError, "shape", lambda: gridreach.spread(IMAGE, [(True, False)])),
    (ValueError, "0,-1 of sources is outside", lambda: gridreach.spread(IMAGE, [(0, -1)])),
    (ValueError, "9,0 is outside", lambda: FINDER.path((0, 0), (9, 0))),
    (ValueError, "-1", lambda: FINDER.path((-1, 0), (0, 0))),
    (TypeError, "row, col", lambda: FINDER.path(0, 0)),
    (ValueError, "0,-1 is outside", lambda: FINDER.lengths([(0, -1)], [(0, 0)])),
    (ValueError, "equally many", lambda: FINDER.lengths([(0, 0), (0, 1)], [])),
    (ValueError, r"\(n, 2\)", lambda: gridreach.components(EDGES.T)),
    (ValueError, "whole", lambda: gridreach.components([(0, 0.5)])),
    (ValueError, "whole", lambda: gridreach.components([(0, np.nan)])),
    (ValueError, "vertex -1", lambda: gridreach.components([(0, -1)])),
    (ValueError, "vertex 1099511627776", lambda: gridreach.components([(0, 2**40)])),
    (ValueError, "has 2 vertices", lambda: gridreach.Reach([(0, 2)], vertices=2)),
    (ValueError, "too many vertices", lambda: gridreach.Reach([], vertices=2**40)),
    (ValueError, "masked", lambda: gridreach.components(np.ma.masked_equal(EDGES, EDGES[0, 0]))),
    (ValueError, "no vertex 40", lambda: REACH.path(0, 40)),
    (ValueError, "no vertex 4294967296", lambda: REACH.query([0], [2**32])),
    (ValueError, "one shape", lambda: REACH.query([0, 1], [0, 1, 2])),
    (ValueError, "50000", lambda: gridreach.Reach([], vertices=50_001).matrix()),
    (ValueError, "walls", lambda: gridreach.contain([[1]], [[0]], walls=2)),
    (ValueError, "time_limit", lambda: gridreach.contain(IMAGE, IMAGE, time_limit=np.nan)),
    (ValueError, "rectangle 0", lambda: gridreach.regions([(0, 0, np.inf, 1)])),
    (ValueError, "four numbers", lambda: gridreach.regions(RECTANGLES, sheet=(1, 2))),
    (ValueError, "renju", lambda: gridreach.omok([[0]], rule="chess")),
    (ValueError, "3", lambda: gridreach.omok([[3]])),
    (ValueError, "maze", lambda: gridreach.solve("mase", "")),
    (ValueError, "line 2", lambda: gridreach.solve("maze", "1 2\n1x\n")),
]


@pytest.mark.parametrize(("kind", "words", "call"), MISTAKES, ids=[mistake[1] for mistake in MISTAKES])
def test_a_mistake_says_what_was_expected(kind, words, call):
    with pytest.raises(kind, match=words):
        call()
