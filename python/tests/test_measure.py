"""`measure` and `outlines`, against SciPy and shapely."""

import gridreach
import numpy as np
import pytest
import shapely
from scipy import ndimage


@pytest.mark.parametrize("shape", [(23, 131), (5, 9, 70)])
@pytest.mark.parametrize("order", ["C", "F"])
def test_measures_equal_scipys(shape, order):
    random = np.random.default_rng(1)
    labels = np.array(random.choice([0, 3, 70_000, 2**31 - 1], shape), np.int32, order=order)
    values = np.array(random.normal(1e9, 1, shape), order=order)
    table = gridreach.measure(labels, values, spacing=2)
    assert table["label"].tolist() == [3, 70_000, 2**31 - 1]
    for row, label in enumerate(table["label"]):
        cells = labels == label
        padded = np.pad(cells, 1).astype(int)
        assert table["perimeter"][row] == sum(np.abs(np.diff(padded, axis=axis)).sum() for axis in range(len(shape)))
        assert table["size"][row] == cells.sum() * 2 ** len(shape)
        assert table["centroid_col"][row] == pytest.approx(ndimage.center_of_mass(cells)[-1])
        for name in ("min", "max", "mean", "std", "sum"):
            assert table[name][row] == pytest.approx(getattr(values[cells], name)(), rel=1e-9)
    assert table["touches_border"].dtype == bool


def test_missing_cells_are_left_out():
    labels = np.ma.masked_equal([[1, 1, 1, 2, -1]], -1)
    table = gridreach.measure(labels, np.ma.masked_equal([[4, 9, 6, 9, 0]], 9))
    assert table["area"].tolist() == [3, 1]
    np.testing.assert_equal([table["mean"], table["sum"]], [[5, np.nan], [10, 0]])


def test_ids_of_64_bits_and_empty_grids():
    ids = np.array([[2**64 - 1, 0, 5]], np.uint64)
    assert gridreach.measure(ids)["label"].tolist() == gridreach.outlines(ids).labels.tolist() == [5, 2**64 - 1]
    for empty in (np.zeros((3, 3), int), np.zeros((0, 4), int), np.zeros((4, 0), int)):
        assert not len(gridreach.measure(empty, empty)["mean"])
        assert not len(shapely.from_ragged_array(*gridreach.outlines(empty).ragged))


def test_bad_labels_are_refused():
    for call in (gridreach.measure, gridreach.outlines):
        with pytest.raises(ValueError, match="-3 in cell 0,1 is negative"):
            call([[1, -3]])
        with pytest.raises(ValueError, match="not a whole number"):
            call([[1.5]])
    with pytest.raises(ValueError, match="expected 1 rows and 2 columns"):
        gridreach.measure([[1, 2]], [[1], [2]])
    with pytest.raises(ValueError, match="2-D"):
        gridreach.outlines(np.ones((2, 2, 2)))


@pytest.mark.parametrize("seed", range(20))
def test_outlines_are_valid_and_cover_their_cells(seed):
    random = np.random.default_rng(seed)
    labels = random.choice([0, 1, 1, 1, 9][: 2 + seed % 4], (17, 19))
    transform = [None, (10, 0, 500, 0, -10, 900), (10, 0, 500, 0, 10, 900)][seed % 3]
    found = gridreach.outlines(labels, transform=transform)
    a, _, c, _, e, f = transform or (1, 0, 0, 0, 1, 0)
    geometries = shapely.from_ragged_array(*found.ragged)
    for label, geometry, feature in zip(found.labels, geometries, found.__geo_interface__["features"], strict=True):
        y, x = np.nonzero(labels == label)
        assert geometry.is_valid
        assert geometry.equals(shapely.union_all(shapely.box(c + a * x, f + e * y, c + a * (x + 1), f + e * (y + 1))))
        assert all(part.exterior.is_ccw and not any(ring.is_ccw for ring in part.interiors) for part in geometry.geoms)
        assert (shapely.geometry.shape(feature["geometry"]), feature["properties"]) == (geometry, {"label": label})
