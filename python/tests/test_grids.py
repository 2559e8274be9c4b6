"""label, flood, spread and path against SciPy."""

import pickle

import gridreach
import numpy as np
import pytest
from scipy import ndimage
from support import assert_same, grid_distances, masks, scipy_label


def test_labels_are_scipys():
    for _, mask, connectivity in masks(200):
        labels, count = gridreach.label(mask, connectivity=connectivity)
        assert_same((labels, count), scipy_label(mask, connectivity))
        assert labels.dtype == np.int32 and type(count) is int


def test_statistics_are_scipys():
    for _, mask, connectivity in masks(40, most=65):
        labels, stats = gridreach.label_with_stats(mask, connectivity=connectivity)
        expected, count = scipy_label(mask, connectivity)
        numbers = np.arange(1, count + 1)
        boxes = [(r.start, c.start, r.stop - 1, c.stop - 1) for r, c in ndimage.find_objects(expected)]
        centroids = np.reshape(ndimage.center_of_mass(mask, expected, numbers), (-1, 2))
        columns = numbers, np.bincount(expected.ravel())[1:], *np.reshape(boxes, (-1, 4)).T, *centroids.T
        names = "label", "area", "top", "left", "bottom", "right", "centroid_row", "centroid_col"
        assert_same((labels, stats), (expected, dict(zip(names, columns, strict=True))))


def test_the_flood_curve_is_a_labelling_at_each_level():
    for random, mask, connectivity in masks(40, most=65):
        heights = np.where(mask, random.integers(-3, 9, mask.shape), 99)
        flood = gridreach.flood(heights, connectivity=connectivity, nodata=99)
        levels = np.unique(heights[mask])
        dry = [mask, *(mask & (heights > level) for level in levels)]
        counts = [scipy_label(cells, connectivity)[1] for cells in dry]
        assert_same((flood.levels, flood.counts, flood.dry), (levels, counts[1:], [it.sum() for it in dry[1:]]))
        best = np.argmax(counts)
        assert (flood.best_level, flood.best_count) == ([None, *levels][best], counts[best])
        found = gridreach.flood_at(heights, flood.best_level, connectivity=connectivity, nodata=99)
        assert_same(found, scipy_label(dry[best], connectivity))


def test_water_from_the_edge_leaves_hollows_dry():
    for _, high, connectivity in masks(40):
        water = ndimage.generate_binary_structure(2, connectivity // 4)
        found = gridreach.flood_at(high * 5.0, 2.5, from_edge=True, connectivity=connectivity)
        assert_same(found, scipy_label(ndimage.binary_fill_holes(high, water), connectivity))


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64, np.longdouble])
def test_levels_and_nodata_are_rounded_to_the_type_of_the_heights(dtype):
    heights = np.array([[0.3, 0.1, 0.3, -99.9, 0.3]], dtype)
    assert gridreach.flood_at(heights, 0.1)[1] == 3
    assert gridreach.flood(heights, nodata=-99.9).levels.tolist() == heights[0, 1:3].tolist()


def test_the_widest_numbers_stay_distinct():
    for low in (np.uint64(2**64 - 2), np.int64(2**53), np.longdouble(1)):
        high = low + 1 if low.dtype.kind != "f" else np.nextafter(low, 2)
        heights = np.array([[high, low, high]])
        flood = gridreach.flood(heights)
        assert (flood.best_level, flood.best_count) == (low, 2)
        assert gridreach.flood_at(heights, flood.best_level)[1] == 2
        assert gridreach.label(heights, by_value=True)[1] == 3


def test_a_late_curve_describes_the_heights_as_they_were():
    heights = np.random.default_rng(1).random((400, 400))
    expected = np.unique(heights)
    kept, pickled, late = (gridreach.flood(heights) for _ in range(3))
    counts, pickled = kept.counts, pickle.dumps(pickled)
    heights *= -1
    assert_same((late.levels, late.counts, pickle.loads(pickled).levels), (expected, counts, expected))


def test_distances_are_dijkstras():
    for random, mask, connectivity in masks(40, most=20):
        sources = random.random(mask.shape) < 0.05
        sources[0, 0] = True
        nearest = grid_distances(mask | sources, np.argwhere(sources), connectivity, octile=False).min(axis=0)
        expected = np.where(np.isfinite(nearest), nearest, -1)
        assert_same(gridreach.spread(mask, sources, connectivity=connectivity), expected)
        summary = gridreach.spread_summary(mask, sources, connectivity=connectivity)
        assert (summary.sources, summary.steps) == (sources.sum(), expected.max())
        assert (summary.reached, summary.unreached) == ((expected >= 0).sum(), (mask & (expected < 0)).sum())


def test_paths_are_legal_and_as_short_as_dijkstras():
    for random, mask, connectivity in masks(40, most=20):
        starts, goals = random.integers(0, mask.shape, (2, 10, 2))
        expected = grid_distances(mask, starts, connectivity, octile=True)[range(10), goals[:, 0], goals[:, 1]]
        finder = gridreach.PathFinder(mask, connectivity=connectivity)
        np.testing.assert_allclose(finder.lengths(starts, goals), expected)
        for start, goal, length in zip(starts, goals, expected, strict=True):
            path = finder.path(start, goal)
            assert (path is None) == np.isinf(length)
            if path is not None:
                steps = np.diff(path, axis=0)
                assert_same((path[0], path[-1]), (start, goal))
                assert mask[path[:, 0], path[:, 1]].all() and (abs(steps) <= 1).all()
                assert np.hypot(*steps.T).sum() == pytest.approx(length)
