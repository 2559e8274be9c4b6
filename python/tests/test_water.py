"""distance, flood_levels, peaks, watershed and split against SciPy and plain references."""

import gridreach
import numpy as np
import pytest
from scipy import ndimage
from support import any_masks, assert_same, scipy_label, structure


def reconstruct(heights, inlets, connectivity):
    """Lets the water in at the inlets, and spreads it one cell at a time until nothing changes."""
    levels, footprint = np.where(inlets, heights, np.inf), structure(connectivity)
    while True:
        lower = np.maximum(heights, ndimage.minimum_filter(levels, footprint=footprint, mode="nearest"))
        if np.array_equal(lower, levels):
            return levels
        levels = lower


def test_distances_are_scipys_in_any_order_and_spacing():
    for random, mask, _ in any_masks(40):
        mask.flat[random.integers(mask.size)] = False
        for spacing in (None, 0.3, random.uniform(0.1, 5, mask.ndim)):
            expected = ndimage.distance_transform_edt(mask, sampling=spacing)
            distances, nearest = gridreach.distance(np.asfortranarray(mask), nearest=True, spacing=spacing)
            assert distances.dtype == np.float32 and not mask.flat[nearest].any()
            np.testing.assert_allclose(distances, expected, rtol=1e-7)
            steps = np.moveaxis(np.unravel_index(nearest, mask.shape) - np.indices(mask.shape), 0, -1)
            np.testing.assert_allclose(np.linalg.norm(steps * (1 if spacing is None else spacing), axis=-1), expected)


def test_without_a_zero_distances_are_infinite():
    assert_same(gridreach.distance([[1, 1]], nearest=True), ([[np.inf, np.inf]], [[-1, -1]]))
    assert_same(gridreach.split([[1, 1]]), ([[1, 1]], 1))


def test_flood_levels_answer_every_level():
    for random, mask, connectivity in any_masks(30):
        heights = random.integers(-5, 20, mask.shape).astype(random.choice(["i1", ">i4", "f2", "f4", "f8", "g"]))
        border = ~ndimage.binary_erosion(np.ones_like(mask), structure(connectivity))
        cell = tuple(random.integers(mask.shape))
        source = np.zeros_like(mask)
        source[cell] = True
        for sources, inlets in ((None, border), (cell, source), (source, source)):
            levels = gridreach.flood_levels(heights, sources, connectivity=connectivity)
            assert levels.dtype == heights.dtype.newbyteorder("=")
            assert_same(levels, reconstruct(heights.astype(float), inlets, connectivity))
            dry = gridreach.flood_at(heights, 9, from_edge=True, sources=sources, connectivity=connectivity)
            assert_same(dry, scipy_label(levels > 9, connectivity))


def test_volumes_flood_as_they_are_labelled():
    heights = np.random.default_rng(1).integers(0, 9, (5, 6, 7))
    flood = gridreach.flood(heights, connectivity=18)
    assert flood.planes == 5
    assert_same(flood.counts, [scipy_label(heights > level, 18)[1] for level in flood.levels])
    assert_same(gridreach.flood_at(heights, 6), scipy_label(heights > 6, 6))


@pytest.mark.parametrize(("dtype", "never"), [("u1", 255), ("f2", np.inf), ("f4", np.inf)])
def test_missing_cells_stay_missing_and_cut_the_water_off(dtype, never):
    heights = np.array([[1, 5, 2, 99, 3]], dtype)
    assert_same(gridreach.flood_levels(heights, [(0, 0)], nodata=99), [[1, 5, 5, 99, never]])
    levels = gridreach.flood_levels(np.ma.masked_equal(heights, 99), [(0, 0)])
    assert levels.tolist() == [[1, 5, 5, None, never]]


def test_filling_a_mask_fills_its_holes():
    mask = np.random.default_rng(1).random((30, 40)) < 0.6
    filled = gridreach.flood_levels(mask)
    assert filled.dtype == bool
    assert_same(filled, ndimage.binary_fill_holes(mask))


@pytest.mark.parametrize("dtype", ["u1", "i8", "f2", "f4", "g"])
def test_a_peak_counts_from_exactly_its_prominence(dtype):
    ridge = np.array([[90, 10, 40, 40, 0]], dtype)
    assert_same(gridreach.peaks(ridge, 30), ([[1, 0, 2, 2, 0]], 2))
    assert_same(gridreach.peaks(ridge, 30.5), ([[1, 0, 0, 0, 0]], 1))


def test_each_cell_takes_a_seed_that_reaches_it_first():
    for random, mask, connectivity in any_masks(20):
        heights, seeds = random.integers(0, 6, mask.shape), np.zeros(mask.shape, np.uint16)
        seeds.flat[random.integers(mask.size, size=3)] = [7, 300, 9]
        found = gridreach.watershed(heights, seeds, mask, connectivity=connectivity)
        ground = np.where(mask, np.where(seeds, -1, heights), np.inf)
        levels = {label: reconstruct(ground, seeds == label, connectivity) for label in (7, 300, 9)}
        lowest = np.minimum.reduce(list(levels.values()))
        assert_same(found == 0, np.isinf(lowest))
        assert all(np.array_equal(own[found == label], lowest[found == label]) for label, own in levels.items())


def test_split_parts_two_balls_in_their_true_proportions():
    plane, row, col = np.indices((9, 25, 42))
    balls = [np.sqrt((3 * plane - 12) ** 2 + (row - 12) ** 2 + (col - middle) ** 2) <= 10 for middle in (12, 29)]
    labels, count = gridreach.split(balls[0] | balls[1], spacing=(3, 1, 1))
    assert count == 2
    assert_same(labels, np.where(balls[0] | balls[1], np.where(col <= 20, 1, 2), 0))
    assert gridreach.split(balls[0] | balls[1], 8, spacing=(3, 1, 1))[1] == 1


GRID = np.ones((3, 4))


@pytest.mark.parametrize(
    ("words", "call"),
    [
        ("seeds must have the shape", lambda: gridreach.watershed(GRID, GRID.T)),
        ("mask must have the shape", lambda: gridreach.watershed(GRID, GRID, GRID[None])),
        ("whole number from 1", lambda: gridreach.watershed(GRID, -GRID)),
        ("must be positive", lambda: gridreach.distance(GRID, spacing=(1, 0))),
        ("3 sizes", lambda: gridreach.split(GRID, spacing=(1, 1, 1))),
        ("prominence", lambda: gridreach.split(GRID, -1)),
        ("prominence", lambda: gridreach.peaks(GRID, np.nan)),
        ("source 0,1 is on a missing cell", lambda: gridreach.flood_levels([[1, np.nan, 2]], [(0, 1)])),
        ("source 0,1 is on a missing cell", lambda: gridreach.flood_at([[1, np.nan, 2]], 0, sources=[(0, 1)])),
        ("must be 4 or 8", lambda: gridreach.flood_levels(GRID, connectivity=6)),
    ],
)
def test_bad_input_names_its_cause(words, call):
    with pytest.raises(ValueError, match=words):
        call()
