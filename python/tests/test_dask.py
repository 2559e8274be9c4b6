"""Working in chunks equals working in memory."""

import os
import pickle
import sys
import tracemalloc
from functools import partial
from pathlib import Path

import dask
import dask.array as da
import gridreach
import numpy as np
import pytest
from distributed import Client, LocalCluster
from support import any_masks, assert_same


def chunked(random, array):
    """Any chunking, with chunks of one cell and of none."""
    cuts = (np.sort(random.integers(0, side + 1, random.integers(0, 8 - 2 * array.ndim + 1))) for side in array.shape)
    chunks = tuple(tuple(np.diff([0, *at, side]).tolist()) for at, side in zip(cuts, array.shape, strict=True))
    return da.from_array(array, chunks=chunks, asarray=False)


def assert_equals_in_memory(image, whole, connectivity, scheduler=None, **options):
    labels, count = gridreach.dask.label(image, connectivity=connectivity, **options)
    stats = gridreach.dask.region_stats(image, connectivity=connectivity, spacing=0.5, **options)
    filled = gridreach.dask.fill_holes(image, connectivity=connectivity)
    assert (labels.chunks, labels.dtype, filled.chunks) == (image.chunks, np.int32, image.chunks)
    expected, table = gridreach.label_with_stats(whole, connectivity=connectivity, spacing=0.5, **options)
    solid = gridreach.fill_holes(whole, connectivity=connectivity)
    found = dask.compute(labels, count, filled, stats, scheduler=scheduler)
    assert_same(found, (expected, len(table["label"]), solid, table))


def test_any_chunking_gives_the_same_labels_statistics_and_holes():
    for random, mask, connectivity in any_masks(80):
        classes = random.integers(1, 3, mask.shape, np.uint8).repeat(20, -1)[..., : mask.shape[-1]]
        image = mask * (classes if random.random() < 0.5 else random.integers(1, 3, mask.shape))
        options = {"by_value": random.random() < 0.5, "min_area": random.choice([1, 1, 2, 6])}
        assert_equals_in_memory(chunked(random, image), image, connectivity, "sync", **options)


def test_any_chunking_gives_the_same_measures():
    for random, mask, _ in any_masks(40):
        labels = mask * random.choice([3, 70, 2**40], mask.shape)
        values = np.where(
            random.random(mask.shape) < random.choice([0, 0.5]), np.nan, random.normal(1e6, 1, mask.shape)
        )
        lazy = gridreach.dask.measure(chunked(random, labels), chunked(random, values), spacing=2)
        found, expected = lazy.compute(scheduler="sync"), gridreach.measure(labels, values, spacing=2)
        assert list(found) == list(expected)
        for name, column in expected.items():
            assert found[name].dtype == column.dtype
            np.testing.assert_allclose(found[name], column, rtol=1e-7 if name in ("mean", "std", "sum") else 0)
        assert_same(gridreach.dask.measure(chunked(random, mask)).compute(), gridreach.measure(mask))


def test_a_zarr_array_keeps_its_chunks_unless_they_are_tiny_or_huge():
    zarr = pytest.importorskip("zarr")

    def chunk_of(shape, chunks):
        return gridreach.dask.label(zarr.zeros(shape, chunks=chunks, dtype="u1"))[0].chunksize

    assert chunk_of((40, 50, 60), (16, 16, 32)) == (16, 16, 32)
    assert chunk_of((6000, 6000), (10, 10)) == (2040, 2040)
    assert np.prod(chunk_of((512, 512, 512), (512, 512, 512))) <= 1 << 22


def test_a_memory_map_is_cut_into_chunks_and_never_copied_whole(tmp_path):
    image = np.lib.format.open_memmap(tmp_path / "image.npy", "w+", np.uint8, (3000, 3000))
    image[5, :7] = image[-9:, 2] = 1
    view = image[::-1, 1:]
    gridreach.dask.label(np.eye(2))
    tracemalloc.start()
    labels, count = gridreach.dask.label(view)
    sent = pickle.dumps(count.dask)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert labels.numblocks == (2, 2)
    assert peak < image.nbytes / 4
    assert da.Array(pickle.loads(sent), count.name, (), count.dtype).compute() == 2
    assert_same(labels.compute(), gridreach.label(view)[0])


@pytest.mark.parametrize("connectivity", [4, 8])
@pytest.mark.parametrize(
    "whole",
    [
        np.eye(6),
        np.eye(6)[::-1],
        np.zeros((4, 4)),
        np.zeros((0, 4)),
        np.array([[np.nan, -1, 0.5], [1, np.nan, 256]]),
        np.array([[256, 0, -256]], ">i4"),
        np.ma.masked_equal([[1, 2, 1], [1, 2, 2]], 2),
    ],
)
def test_corners_missing_cells_and_empty_images(whole, connectivity):
    for side in (1, 2, 3):
        image = da.from_array(whole, chunks=side, asarray=False)
        assert_equals_in_memory(image, whole, connectivity, "sync", by_value=side == 1)


def test_nothing_is_computed_early_and_the_graph_grows_linearly():
    def tasks(side):
        image = da.ones((side, side), chunks=1).map_blocks(lambda _: 1 / 0, meta=np.empty((0, 0)))
        graph = dask.delayed([*gridreach.dask.label(image), gridreach.dask.region_stats(image)]).dask
        return len(graph) + sum(map(len, graph.get_all_dependencies().values()))

    assert tasks(40) <= 16 * tasks(10)


def test_wrong_arguments_are_refused_at_once_and_labels_never_wrap_round():
    image = da.ones((4, 4))
    for words, wrong in (("2-D", image[0]), ("compute_chunk_sizes", image[image[0] > 0])):
        with pytest.raises(ValueError, match=words):
            gridreach.dask.label(wrong)
    with pytest.raises(ValueError, match="connectivity"):
        gridreach.dask.region_stats(image, connectivity=6)
    with pytest.raises(ValueError, match="connectivity"):
        gridreach.dask.fill_holes(image[None], connectivity=4)
    with pytest.raises(ValueError, match="shape"):
        gridreach.dask.measure(image, image[1:])
    with pytest.raises(ValueError, match="-1"):
        gridreach.dask.measure(-image).compute()
    with pytest.raises(ValueError, match="int64"):
        gridreach.dask.label(da.eye(300, chunks=100), dtype=np.uint8)[0].compute()
    assert gridreach.dask.label(da.eye(300, chunks=100), dtype=np.int64)[0].max().compute() == 300


@pytest.mark.skipif(sys.platform == "win32", reason="kills with a signal")
def test_a_cluster_gives_the_same_labels_also_when_a_worker_is_killed(tmp_path):
    def die_once(mark, block, block_id=None):
        """Ends the worker in the second pass, when it holds half of the chunks."""
        if block_id == (2, 2) and not Path(mark).exists():
            Path(mark).touch()
            os.kill(os.getpid(), 9)
        return block

    whole = np.random.default_rng(1).random((600, 600)) < 0.45
    image = da.from_array(whole, chunks=100)
    settings = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path, "silence_logs": 50}
    with LocalCluster(n_workers=2, threads_per_worker=1, **settings) as cluster, Client(cluster):
        assert_equals_in_memory(image, whole, 4)
        labels, count = gridreach.dask.label(image, connectivity=8)
        labels = labels.map_blocks(partial(die_once, tmp_path / "killed"), meta=np.empty((0, 0), np.int32))
        assert_same(dask.compute(labels, count), gridreach.label(whole, connectivity=8))
    assert (tmp_path / "killed").exists()
