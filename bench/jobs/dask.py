"""Labelling from Zarr to Zarr on a cluster of two workers with 1 GB each, against dask-image."""

import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import dask
import dask.array as da
import gridreach
import numpy as np
import zarr
from dask_image import ndmeasure
from distributed import Client, LocalCluster

from bench import inputs, volumes
from bench.harness import SCRATCH, Case, Disagreement, Entry, Job, Lead, Survey
from bench.report import duration, megabytes

CHUNK, SHARED_SIDE, HUGE_SIDE = 2000, 6000, 40_000
VOLUME_SIDE = 1536
LABELS = SCRATCH / "labels.zarr"


@contextmanager
def cluster() -> Iterator[Client]:
    settings = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": SCRATCH / "workers"}
    with LocalCluster(n_workers=2, threads_per_worker=1, memory_limit="1GB", **settings) as it, Client(it) as client:
        yield client
    shutil.rmtree(LABELS, ignore_errors=True)


def stored(name: str, side: int) -> Path:
    """A mask whose chunks mirror one tile, so that regions run across every seam."""
    path = SCRATCH / f"{name}-{side}.zarr"
    if not path.exists():
        tile = inputs.terrain(CHUNK) > 0.5 if name == "terrain" else inputs.noise(CHUNK, 0.5, grain=4)
        draft = path.with_suffix(".part")
        array = zarr.create_array(draft, shape=(side, side), chunks=(CHUNK, CHUNK), dtype="uint8", overwrite=True)
        for row, col in np.ndindex(side // CHUNK, side // CHUNK):
            array.blocks[row, col] = tile[:: (-1) ** row, :: (-1) ** col]
        draft.rename(path)
    return path


def label_to_zarr(label: Callable[[Any], tuple], source: Path) -> int:
    labels, count = label(da.from_zarr(source))
    target = zarr.create_array(LABELS, shape=labels.shape, chunks=labels.chunksize, dtype="int32", overwrite=True)
    return int(dask.compute(da.store(labels, target, lock=False, compute=False), count)[1])


def sorted_areas(count: int) -> tuple[int, np.ndarray]:
    """Read back from the file. dask-image numbers the regions in an order of its own."""
    areas, labels = np.zeros(count + 1, int), zarr.open_array(LABELS, mode="r")
    for block in np.ndindex(labels.cdata_shape):
        areas += np.bincount(labels.blocks[block].ravel(), minlength=count + 1)
    return count, np.sort(areas[1:])


def cases() -> Iterator[Case]:
    with cluster():
        for name in ("terrain", "noise"):
            ours, theirs = (
                Entry(partial(label_to_zarr, label, stored(name, SHARED_SIDE)), sorted_areas)
                for label in (gridreach.dask.label, ndmeasure.label)
            )
            yield Case(f"{name}, {SHARED_SIDE:,} square", ours, {"dask-image": theirs})


def own_peak_bytes() -> int:
    return 1024 * int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0])


def huge_rows() -> Iterator[dict[str, str]]:
    source = stored("terrain", HUGE_SIDE)
    with cluster() as client:
        workers, started = set(client.nthreads()), time.perf_counter()
        count = label_to_zarr(gridreach.dask.label, source)
        seconds, peaks = time.perf_counter() - started, client.run(own_peak_bytes)
        # The check labels the whole image in this process, which takes 8 GB.
        expected, expected_count = gridreach.label(zarr.open_array(source, mode="r")[:])
        written = zarr.open_array(LABELS, mode="r")
        bands = (slice(top, top + CHUNK) for top in range(0, HUGE_SIDE, CHUNK))
        if count != expected_count or not all(np.array_equal(written[band], expected[band]) for band in bands):
            raise Disagreement("the huge image: the cluster's labels are not those found in memory")
        yield {
            "Input": f"terrain, {HUGE_SIDE:,} square",
            "Regions": f"{count:,}",
            "Time": duration(seconds),
            "Peak of a worker": megabytes(max(peaks.values())),
            "Workers lost": str(len(workers - set(peaks))),
        }


def stored_volume(side: int) -> tuple[Path, np.ndarray]:
    """Blobs whose chunks mirror one tile, so that regions run across every seam; and that tile."""
    path, tile = SCRATCH / f"blobs-{side}.zarr", (volumes.field() > 0.6).view(np.uint8)
    if not path.exists():
        draft = path.with_suffix(".part")
        array = zarr.create_array(draft, shape=(side,) * 3, chunks=tile.shape, dtype="uint8", overwrite=True)
        for block in np.ndindex(array.cdata_shape):
            array.blocks[block] = tile[tuple(slice(None, None, (-1) ** at) for at in block)]
        draft.rename(path)
    return path, tile


def mirrored_areas(tile: np.ndarray, tiles: int) -> np.ndarray:
    """The sorted areas of the whole, from the tile alone: a region joins its mirror image at each side it touches."""
    stats, areas = gridreach.label_with_stats(tile)[1], []
    ends = [
        (stats[a] == 0, stats[b] == len(tile) - 1) for a, b in (("front", "back"), ("top", "bottom"), ("left", "right"))
    ]
    stretches = {
        (False, False): [1] * tiles,
        (False, True): [2] * (tiles // 2),
        (True, False): [1, 1] + [2] * (tiles // 2 - 1),
        (True, True): [tiles],
    }
    for index, area in enumerate(stats["area"]):
        along = [stretches[first[index], last[index]] for first, last in ends]
        areas.append(area * np.einsum("i,j,k", *along).ravel())
    return np.sort(np.concatenate(areas))


def volume_rows() -> Iterator[dict[str, str]]:
    """Labels a Zarr array into another, then measures those labels with the first as their values."""
    source, tile = stored_volume(VOLUME_SIDE)
    with cluster() as client:
        workers, started = set(client.nthreads()), time.perf_counter()
        count = label_to_zarr(gridreach.dask.label, source)
        labelled = time.perf_counter()
        table = gridreach.dask.measure(*(zarr.open_array(path, mode="r") for path in (LABELS, source))).compute()
        measured, peaks = time.perf_counter(), client.run(own_peak_bytes)
    expected = mirrored_areas(tile, VOLUME_SIDE // len(tile))
    if count != len(expected) or not np.array_equal(np.sort(table["sum"]), expected):
        raise Disagreement("the huge volume: the cluster's regions are not those of the mirrored tile")
    yield {
        "Input": f"blobs, {VOLUME_SIDE:,} cubed",
        "Regions": f"{count:,}",
        "Labelling": duration(labelled - started),
        "Measuring": duration(measured - labelled),
        "Peak of a worker": megabytes(max(peaks.values())),
        "Workers lost": str(len(workers - set(peaks))),
    }


JOBS = [
    Job("dask, Zarr to Zarr", cases, [Lead(["dask-image"], 5)]),
    Survey("dask, larger than the workers' memory", huge_rows, long=True),
    Survey("dask, a volume labelled and measured", volume_rows, long=True),
]
