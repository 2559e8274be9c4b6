"""The region count at every water level, against GUDHI's cubical persistence, which is 8-connected.

GUDHI gets its input negated and in floats beforehand, and is timed only for its bare pairs of peaks and saddles. For
the whole curve, gridreach also lists every distinct height, with its regions and its dry cells.
"""

from collections.abc import Iterator

import gridreach
import numpy as np
from gudhi.sklearn.cubical_persistence import CubicalPersistence

from bench import inputs
from bench.harness import Case, Entry, Job, Lead

SIDE = 2048


def terrains() -> Iterator[tuple[str, np.ndarray]]:
    yield from inputs.real_terrains()
    fractal = inputs.terrain(SIDE)
    yield "fractal", fractal
    yield "fractal", (fractal * 4000).astype(np.int16)
    yield "noise", np.random.default_rng(1).integers(0, 256, (SIDE, SIDE), np.uint8)


def case(name: str, heights: np.ndarray, *, whole_curve: bool) -> Case:
    depths = -heights.astype(np.float32)

    def flood() -> gridreach.Flood:
        return gridreach.flood(heights, connectivity=8, threads=1)

    def pairs() -> np.ndarray:
        return CubicalPersistence(0, n_jobs=1).fit_transform([depths])[0]

    def our_curve(result: gridreach.Flood) -> tuple[np.ndarray, np.ndarray]:
        return result.levels, result.counts

    def their_curve(diagram: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        levels = np.unique(heights)
        # Each end is looked up among the levels, since the ends are far fewer.
        peaks, saddles = (np.bincount(levels.searchsorted(-ends), minlength=len(levels)) for ends in diagram.T)
        return levels, np.cumsum(saddles - peaks)

    ours = Entry(lambda: our_curve(flood())) if whole_curve else Entry(flood, our_curve)
    return Case(f"{name} ({heights.dtype})", ours, {"GUDHI": Entry(pairs, their_curve)})


JOBS = [
    Job(
        "flood, best level",
        lambda: (case(*t, whole_curve=False) for t in terrains()),
        [Lead(["GUDHI"], 4)],
        memory=True,
    ),
    Job(
        "flood with the whole curve",
        lambda: (case(*t, whole_curve=True) for t in terrains()),
        [Lead(["GUDHI"], 4), Lead(["GUDHI"], 4, inputs="float")],
    ),
]
