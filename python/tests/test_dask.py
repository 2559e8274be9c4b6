"""Labelling in chunks equals labelling in memory."""

import os
import sys
from functools import partial
from pathlib import Path

import dask
import dask.array as da
import gridreach
import numpy as np
import pytest
from distributed import Client, LocalCluster
from support import assert_same, masks


def cuts(random, side):
    """Any chunking of an axis, with chunks of one cell and of none."""
    return tuple(np.diff([0, *np.sort(random.integers(0, side + 1, random.integers(0, 6))), side]).tolist())


def assert_equals_in_memory(image, whole, connectivity, **options):
    labels, count = gridreach.dask.label(image, connectivity=connectivity)
    stats = gridreach.dask.region_stats(image, connectivity=connectivity)
    assert (labels.chunks, labels.dtype) == (image.chunks, np.int32)
    expected, table = gridreach.label_with_stats(whole, connectivity=connectivity)
    assert_same(dask.compute(labels, count, stats, **options), (expected, len(table["label"]), table))


def test_any_chunking_gives_the_same_labels_and_statistics():
    for random, mask, connectivity in masks(120):
        image = da.from_array(mask, chunks=tuple(cuts(random, side) for side in mask.shape))
        assert_equals_in_memory(image, mask, connectivity, scheduler="sync")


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
        assert_equals_in_memory(da.from_array(whole, chunks=side, asarray=False), whole, connectivity)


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
