"""Connected regions of volumes, with the full label array, against connected-components-3d."""

import time
from collections.abc import Iterable, Iterator
from functools import partial

import cc3d
import gridreach
import numpy as np

from bench import volumes
from bench.harness import Case, Entry, Job, Lead, Survey, peak_bytes
from bench.report import duration

HUGE_SIDE = 1024
MOST_BYTES_PER_CELL = 6


def as_runs(labels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Where the label changes, and to which. Regions go by first cell, since cc3d has an order of its own."""
    labels = np.concatenate([np.zeros(1, labels.dtype), labels.ravel()])
    starts = np.flatnonzero(labels[1:] != labels[:-1])
    labels = labels[starts + 1]
    first = np.empty(int(labels.max()) + 1, int)
    first[labels[::-1]] = starts[::-1]
    first[0] = -1
    return starts, first[labels]


def cases(images: Iterable[tuple[str, np.ndarray]], *, by_value: bool) -> Iterator[Case]:
    for name, image in images:
        for connectivity in (6, 18, 26):
            ours = partial(gridreach.label, image, connectivity=connectivity, by_value=by_value, threads=1)
            theirs = partial(cc3d.connected_components, image, connectivity=connectivity, binary_image=not by_value)
            peers = {"cc3d": Entry(theirs, as_runs)}
            yield Case(f"{name}, {connectivity}", Entry(ours, lambda result: as_runs(result[0])), peers)


def huge_rows() -> Iterator[dict[str, str]]:
    """The memory counts the input's byte and the labels' four. Of all noise, that at 0.5 has the most runs."""
    tiles = HUGE_SIDE // volumes.SIDE
    noise = np.random.default_rng(1).random((volumes.SIDE,) * 3, np.float32) < 0.5
    for name, tile, by_value in (
        ("blobs", volumes.field() > 0.6, False),
        ("noise 0.5", noise, False),
        ("segments, by value", volumes.segments(), True),
    ):
        image = np.tile(tile.astype(np.uint8), (tiles,) * 3)
        run = partial(gridreach.label, image, connectivity=26, by_value=by_value)
        started = time.perf_counter()
        bytes_per_cell = 1 + peak_bytes(run) / image.size
        seconds = time.perf_counter() - started
        yield {
            "Input": f"{name}, {HUGE_SIDE:,} cubed",
            "Time": duration(seconds),
            "Bytes a cell": f"{bytes_per_cell:.2f}",
            "Target": f"at most {MOST_BYTES_PER_CELL}",
        }


JOBS = [
    Job("volume labels", lambda: cases(volumes.masks(), by_value=False), [Lead(["cc3d"], 2.5)]),
    Job("volume by value", lambda: cases(volumes.classes(), by_value=True), [Lead(["cc3d"], 2)]),
    Survey("volume memory", huge_rows, long=True),
]
