"""Distances from sources at connectivity 4, against dijkstra3d and a tight queue in Rust."""

from collections.abc import Iterator
from functools import partial

import dijkstra3d
import gridreach
import numpy as np

from bench import inputs
from bench.harness import NATIVE, Case, Entry, Job, Lead, program

SIDE = 2001


def maps() -> Iterator[tuple[str, np.ndarray, np.ndarray]]:
    """Open cells, and the sources among them."""
    grids = {
        "open ground": lambda: np.ones((SIDE, SIDE), bool),
        "noise, 10% walls": lambda: inputs.noise(SIDE, 0.9),
        "noise, 35% walls": lambda: inputs.noise(SIDE, 0.65),
        "terrain": lambda: inputs.terrain(SIDE) > 0.4,
        "maze": lambda: inputs.maze(SIDE),
        "spiral": lambda: inputs.spiral(SIDE),
    }
    for name, make in grids.items():
        open_cells = make()
        region = inputs.largest_region(open_cells)
        yield name, open_cells, region[:1]
        if name in ("open ground", "maze"):
            yield f"{name}, 100 sources", open_cells, np.random.default_rng(1).choice(region, 100, replace=False)


def summary(distances: np.ndarray) -> tuple[int, int, int]:
    """Steps, cells reached, and a sum that weighs each distance by its place, as the Rust peer prints."""
    ranks = (distances.ravel() + 1).astype(np.uint64)
    return int(distances.max()), int(np.count_nonzero(ranks)), int(ranks @ np.arange(ranks.size, dtype=np.uint64))


def cases(*, distances: bool) -> Iterator[Case]:
    for name, open_cells, cells in maps():
        sources = np.zeros_like(open_cells)
        sources[tuple(cells.T)] = True
        files = inputs.raw_file("open", open_cells), inputs.raw_file("sources", sources)
        queue = partial(program, NATIVE / "queue", *files, SIDE, "distances" if distances else "summary")
        if not distances:
            ours = partial(gridreach.spread_summary, open_cells, sources, threads=1)
            yield Case(name, Entry(ours, lambda s: (s.steps, s.reached)), {"queue": Entry(queue, lambda r: r[:2])})
            continue
        # It works in column-major order, so it gets the transpose, which costs it no copy.
        field = partial(
            dijkstra3d.distance_field,
            np.where(open_cells, 1, np.inf).astype(np.float32).T,
            [(col, row) for row, col in cells],
            connectivity=4,
        )
        yield Case(
            name,
            Entry(partial(gridreach.spread, open_cells, sources, threads=1), summary),
            {
                "dijkstra3d": Entry(field, lambda f: summary(np.where(np.isfinite(f), f, -1).T)),
                "queue": Entry(queue),
            },
        )


JOBS = [
    Job("spread", lambda: cases(distances=True), [Lead(["dijkstra3d"], 8), Lead(["queue"], 1.2)], memory=True),
    Job("spread summary", lambda: cases(distances=False), [Lead(["queue"], 2.5)]),
]
