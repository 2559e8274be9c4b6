"""What a second thread gains, and what ten times the size costs."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import gridreach
import numpy as np

from bench import inputs
from bench.harness import Survey, agree, peak_bytes, timed
from bench.report import duration, figure, megabytes

# Ten times this is a square of 16,384.
CELLS = 16_384**2 // 10
TILE = 4096

# The large runs follow one another. A virtual machine hands idle pages back to its host, and the first
# run to touch them again pays several times the usual price.
RUNS = 3

Call = Callable[..., Any]


def repeated(tile: np.ndarray, cells: int) -> np.ndarray:
    """A square of about so many cells, made of copies of `tile`."""
    side = math.isqrt(cells)
    return np.ascontiguousarray(np.tile(tile, (-(-side // len(tile)),) * 2)[:side, :side])


def label(scale: int) -> Call:
    return partial(gridreach.label, repeated(inputs.terrain(TILE) > 0.5, CELLS * scale))


def label_noise(scale: int) -> Call:
    return partial(gridreach.label, repeated(inputs.noise(TILE, 0.5), CELLS * scale))


def flood(scale: int) -> Call:
    heights = repeated((inputs.terrain(TILE) * 255).astype(np.uint8), CELLS * scale)
    return lambda threads: gridreach.flood(heights, threads=threads).best_count


def spread(scale: int) -> Call:
    open_cells = repeated(inputs.noise(TILE, 0.8), CELLS * scale)
    sources = np.zeros_like(open_cells)
    sources[:3, :3] = True
    return partial(gridreach.spread, open_cells, sources)


def path(scale: int) -> Call:
    open_cells = inputs.terrain(math.isqrt(1024**2 * scale)) > 0.35
    starts, goals = np.random.default_rng(1).choice(inputs.largest_region(open_cells), (2, 200))
    return lambda threads: gridreach.PathFinder(open_cells, connectivity=8, threads=threads).lengths(starts, goals)


def components(scale: int) -> Call:
    edges = np.random.default_rng(1).integers(0, 10**6 * scale, (10**7 * scale, 2), np.int32)
    return partial(gridreach.components, edges)


def reach(scale: int) -> Call:
    edges = np.sort(np.random.default_rng(1).integers(0, 20_000 * scale, (100_000 * scale, 2), np.int32))
    return lambda threads: gridreach.Reach(edges, threads=threads).pairs


def regions(scale: int) -> Call:
    count, random = 100_000 * scale, np.random.default_rng(1)
    corners = random.integers(0, 1000 * math.isqrt(count), (count, 2))
    return partial(gridreach.regions, np.hstack([corners, corners + random.integers(1, 2000, (count, 2))]))


CALLS = {
    "label: terrain, 27M cells": label,
    "label: noise, 27M cells": label_noise,
    "flood: byte terrain, 27M cells": flood,
    "spread: 20% walls, 27M cells": spread,
    "path: 200 queries, 1M cells": path,
    "components: 10M edges": components,
    "reach: acyclic, 100,000 edges": reach,
    "regions: 100,000 rectangles": regions,
}


def rows() -> Iterator[dict[str, str]]:
    for name, make in CALLS.items():
        small, large = make(1), make(10)
        if not agree(small(threads=1), small(threads=2)):
            raise AssertionError(f"{name}: two threads gave another answer")
        calls = [partial(small, threads=1), partial(small, threads=2), partial(large, threads=1)]
        one, two = np.min([[timed(call).seconds for call in calls[:2]] for _ in range(2 * RUNS)], axis=0)
        tenfold, tenfold_two = (min(timed(partial(large, threads=n)).seconds for _ in range(RUNS)) for n in (1, 2))
        peak, tenfold_peak = peak_bytes(calls[0]), peak_bytes(calls[2])
        yield {
            "Call": name,
            "One thread": duration(one),
            "Gain from two": f"{figure(one / two)}×",
            "Time at 10× the size": f"{figure(tenfold / one)}×",
            "Gain from two there": f"{figure(tenfold / tenfold_two)}×",
            "Peak memory": megabytes(peak),
            "At 10× the size": megabytes(tenfold_peak),
        }


JOBS = [Survey("scaling", rows)]
