"""Volumes and cleaning, against SciPy and GDAL."""

import gridreach
import numpy as np
import pytest
from scipy import ndimage
from support import any_masks, assert_same, scipy_by_value, scipy_label, structure

ORDERS = [
    np.ascontiguousarray,
    np.asfortranarray,
    lambda array: np.asfortranarray(array[::-1].repeat(2, -1))[::-1, ..., ::2],
    lambda array: np.moveaxis(np.moveaxis(array, 0, -1).copy(), -1, 0),
]


def test_labels_are_scipys_in_every_memory_order():
    for random, mask, connectivity in any_masks(100):
        image, min_area = mask * random.integers(1, 4, mask.shape, np.uint16), random.integers(1, 4)
        expected, by_value = scipy_label(mask, connectivity), scipy_by_value(image, connectivity, min_area)
        for order in ORDERS:
            assert_same(gridreach.label(order(mask), connectivity=connectivity), expected)
            found = gridreach.label(order(image), connectivity=connectivity, by_value=True, min_area=min_area)
            assert_same(found, by_value)


def test_statistics_of_a_volume():
    random = np.random.default_rng(0)
    image = np.asfortranarray(random.integers(0, 3, (5, 6, 70), np.int8))
    labels, stats = gridreach.label_with_stats(image, by_value=True, spacing=np.array([3, 0.5, 0.25]))
    assert list(stats)[-5:] == ["front", "back", "centroid_plane", "size", "value"]
    assert_same(stats["size"], np.bincount(labels.flat)[1:] * 0.375)
    assert_same(stats["value"], ndimage.maximum(image, labels, stats["label"]))
    centroids = np.column_stack([stats[f"centroid_{axis}"] for axis in ("plane", "row", "col")])
    np.testing.assert_allclose(centroids, ndimage.center_of_mass(labels > 0, labels, stats["label"]))
    for axis, (first, last) in enumerate([("front", "back"), ("top", "bottom"), ("left", "right")]):
        spans = [(box[axis].start, box[axis].stop - 1) for box in ndimage.find_objects(labels)]
        assert_same(np.column_stack([stats[first], stats[last]]), spans)


def test_each_connectivity_of_a_volume_is_its_own():
    chain = np.zeros((3, 3, 4), bool)
    cells = tuple(np.transpose([(0, 0, 0), (0, 1, 1), (1, 2, 2), (2, 0, 2), (2, 0, 3)]))
    chain[cells] = True
    row = np.zeros((3, 4, 5))
    row[2, 1, 1:4] = 1
    for connectivity, expected in {6: [1, 2, 3, 4, 4], 18: [1, 1, 2, 3, 3], 26: [1, 1, 1, 2, 2]}.items():
        assert gridreach.label(chain, connectivity=connectivity)[0][cells].tolist() == expected
        stats = gridreach.label_with_stats(row, connectivity=connectivity)[1]
        assert [stats[f"centroid_{axis}"].tolist() for axis in ("plane", "row", "col")] == [[2], [1], [2]]
    assert gridreach.label(chain)[1] == 4


def test_a_spread_is_a_repeated_dilation():
    for random, mask, connectivity in any_masks(20):
        source = tuple(random.integers(mask.shape))
        expected = np.full(mask.shape, -1)
        expected[source] = 0
        while (new := ndimage.binary_dilation(expected >= 0, structure(connectivity)) & mask & (expected < 0)).any():
            expected[new] = expected.max() + 1
        assert_same(gridreach.spread(np.asfortranarray(mask), source, connectivity=connectivity), expected)
        summary = gridreach.spread_summary(mask, expected == 0, connectivity=connectivity)
        assert (summary.planes, summary.steps) == (len(mask) if mask.ndim == 3 else None, expected.max())


def test_holes_and_kept_regions_are_scipys():
    for random, mask, connectivity in any_masks(100):
        order = ORDERS[random.integers(len(ORDERS))]
        filled = gridreach.fill_holes(order(mask), connectivity=connectivity)
        assert filled.dtype == bool
        assert_same(filled, ndimage.binary_fill_holes(mask, structure(connectivity)))

        labels, _ = scipy_label(mask, connectivity)
        areas = np.bincount(labels.flat)
        inner = np.bincount(labels[(slice(1, -1),) * mask.ndim].flat, minlength=len(areas))
        passing = [label for label in range(1, len(areas)) if inner[label] == areas[label] >= 2]
        kept = gridreach.keep_regions(order(mask), True, 2, 3, connectivity=connectivity)
        assert_same(kept, np.isin(labels, sorted(passing, key=lambda label: -areas[label])[:3]))


def test_the_sieve_is_gdals():
    features = pytest.importorskip("rasterio.features")
    for seed in range(150):
        random, connectivity = np.random.default_rng(seed), (4, 8)[seed % 2]
        classes = random.integers(0, random.integers(2, 8), random.integers(4, [20, 70]), np.uint8)
        classes = classes.repeat(random.integers(1, 3), 1)
        present, size = random.random(classes.shape) < random.choice([0.7, 1]), int(random.integers(2, 12))
        sieved = gridreach.sieve(np.ma.array(classes, mask=~present), size, connectivity=connectivity)
        assert_same(sieved.mask, ~present)
        assert_same(sieved.data, features.sieve(classes, size, mask=present, connectivity=connectivity))


def test_nodata_neither_changes_in_a_sieve_nor_lends_its_value():
    rows = [[1, 1, 1, 2, 2, 9, 9, 9], [1, 3, 1, 2, 2, 9, 4, 9], [1, 1, 5, 5, 2, 9, 9, 9], [1, 1, 1, 9, 2, 2, 2, 2]]
    classes = np.array(rows, np.uint8)
    for size, merged in (2, [3]), (3, [3, 5]):
        sieved = gridreach.sieve(classes, size, nodata=9)
        assert sieved.dtype == np.uint8
        assert_same(sieved, np.where(np.isin(classes, merged), 1, classes))
    assert_same(gridreach.sieve([[np.nan, np.nan, 1]], 2), [[np.nan, np.nan, 1]])
    tenth = np.array([[1, 1, 1, 0.1]], np.float32)
    assert_same(gridreach.sieve(tenth, 2, nodata=np.float64(0.1)), tenth)
    assert_same(gridreach.sieve([[True, True, False]], 2), [[True] * 3])
