"""The region count at every water level, against GUDHI's cubical persistence, which is 8-connected."""

from collections.abc import Iterator

import gridreach
import numpy as np
from gudhi.sklearn.cubical_persistence import CubicalPersistence

from bench import inputs
from bench.harness import Case, Entry, Job, Lead

SIDE = 2048


def case(name: str, heights: np.ndarray) -> Case:
    # GUDHI gets its input negated and in floats beforehand, and need not turn its pairs into a curve.
    depths = -heights.astype(np.float32)

    def ours() -> tuple[np.ndarray, np.ndarray]:
        flood = gridreach.flood(heights, connectivity=8, threads=1)
        return flood.levels, flood.counts

    def curve(diagrams: list[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
        levels = np.unique(heights)
        peaks, saddles = (np.searchsorted(np.sort(-ends), levels, side="right") for ends in diagrams[0].T)
        return levels, saddles - peaks

    gudhi = Entry(lambda: CubicalPersistence(0, n_jobs=1).fit_transform([depths]), curve)
    return Case(f"{name} ({heights.dtype})", Entry(ours), {"GUDHI": gudhi})


def cases() -> Iterator[Case]:
    yield from (case(name, heights) for name, heights in inputs.real_terrains())
    fractal = inputs.terrain(SIDE)
    yield case("fractal", fractal)
    yield case("fractal", (fractal * 4000).astype(np.int16))
    yield case("noise", np.random.default_rng(1).integers(0, 256, (SIDE, SIDE), np.uint8))


JOBS = [Job("flood", cases, [Lead(["GUDHI"], 4)], memory=True)]
