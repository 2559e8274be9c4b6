"""Seeded inputs, and plain references that share nothing with the engine."""

import numpy as np
from scipy import ndimage, sparse
from scipy.sparse import csgraph

# Round the word and vector edges of the kernels.
SIDES = [1, 2, 3, 7, 20, 63, 64, 65, 130]


def masks(count, most=130):
    """A generator of its own, a mask and a connectivity for each seed."""
    for seed in range(count):
        random = np.random.default_rng(seed)
        shape = random.choice([side for side in SIDES if side <= most], 2)
        yield random, random.random(shape) < random.choice([0.1, 0.45, 0.6, 0.9]), (4, 8)[seed % 2]


def any_masks(count):
    """As `masks`, with volumes too."""
    for seed in range(count):
        random, connectivity = np.random.default_rng(seed), (4, 8, 6, 18, 26)[seed % 5]
        shape = [*random.choice([1, 2, 3, 7, 12], structure(connectivity).ndim - 1), random.choice(SIDES)]
        yield random, random.random(shape) < random.choice([0.1, 0.3, 0.6, 0.9]), connectivity


def structure(connectivity):
    axes, reach = {4: (2, 1), 8: (2, 2), 6: (3, 1), 18: (3, 2), 26: (3, 3)}[connectivity]
    return ndimage.generate_binary_structure(axes, reach)


def scipy_label(mask, connectivity=4):
    return ndimage.label(mask, structure(connectivity))


def scipy_by_value(image, connectivity, min_area=1):
    """The regions of each value in turn, less the small ones, and renumbered by first cell."""
    regions = np.zeros(image.shape, int)
    for value in np.unique(image[image != 0]):
        labels, _ = scipy_label(image == value, connectivity)
        regions += np.where(labels, labels + regions.max(), 0)
    found, firsts, areas = np.unique(regions, return_index=True, return_counts=True)
    order = firsts.argsort()
    kept = found[order][(found[order] > 0) & (areas[order] >= min_area)]
    numbers = np.zeros(regions.max() + 1, int)
    numbers[kept] = np.arange(1, len(kept) + 1)
    return numbers[regions], len(kept)


def grid_distances(mask, starts, connectivity, *, octile):
    """From each start to each cell. With `octile`, a diagonal is √2 long and cuts no corner."""
    ids, padded = np.arange(mask.size).reshape(mask.shape), np.pad(mask, 1)
    graph = sparse.lil_array((mask.size, mask.size))
    for row, col in np.argwhere(mask):
        for down, right in [(0, 1), (1, 0), (1, 1), (1, -1)][: connectivity // 2]:
            is_clear = padded[row + 1 + down, col + 1] and padded[row + 1, col + 1 + right]
            if padded[row + 1 + down, col + 1 + right] and (is_clear or not octile):
                graph[ids[row, col], ids[row + down, col + right]] = np.hypot(down, right) if octile else 1
    found = csgraph.dijkstra(graph.tocsr(), directed=False, indices=[ids[tuple(start)] for start in starts])
    return np.where(mask, found.reshape(-1, *mask.shape), np.inf)


def assert_same(actual, expected):
    """Equality through tuples, dicts and arrays, shapes included."""
    if isinstance(expected, dict):
        assert list(actual) == list(expected)
        actual, expected = tuple(actual.values()), tuple(expected.values())
    if isinstance(expected, tuple):
        for pair in zip(actual, expected, strict=True):
            assert_same(*pair)
    else:
        assert np.shape(actual) == np.shape(expected)
        np.testing.assert_array_equal(actual, expected)
