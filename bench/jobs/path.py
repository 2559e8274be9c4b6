"""Shortest paths, against the `pathfinding` crate, pyastar2d and a tight A* in Rust.

gridreach starts from the bare map in every run, so its set-up is always counted.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import gridreach
import numpy as np
import pyastar2d

from bench import inputs
from bench.harness import MAX_RUNS, NATIVE, Case, Entry, Job, Lead, Survey, best_seconds, program

# Evenly spaced through each scenario file, which runs from short paths to long ones.
QUERIES = 200
NOISE_SIDE = 512


def scenario_maps() -> Iterator[tuple[str, np.ndarray, np.ndarray]]:
    for name, open_cells, queries in inputs.game_maps():
        yield name, open_cells, queries[np.linspace(0, len(queries) - 1, QUERIES).astype(int)]


def noise_maps() -> Iterator[tuple[str, np.ndarray, np.ndarray]]:
    for walls in (10, 20, 30, 38):
        open_cells = inputs.noise(NOISE_SIDE, 1 - walls / 100)
        ends = np.random.default_rng(1).choice(inputs.largest_region(open_cells), 2 * QUERIES)
        yield f"noise, {walls}% walls", open_cells, ends.reshape(QUERIES, 4)


def diagonal_case(name: str, open_cells: np.ndarray, queries: np.ndarray, peers: list[str]) -> Case:
    def ours() -> np.ndarray:
        finder = gridreach.PathFinder(open_cells, connectivity=8, threads=1)
        return finder.lengths(queries[:, :2], queries[:, 2:], threads=1)

    files = inputs.raw_file("open", open_cells), inputs.raw_file("queries", queries.astype(np.uint32))
    astar = partial(program, NATIVE / "astar", *files, open_cells.shape[1])
    return Case(name, Entry(ours), {peer: Entry(partial(astar, peer)) for peer in peers})


def one_at_a_time(name: str, open_cells: np.ndarray, queries: np.ndarray) -> Case:
    """A call for each query, which returns its cells. The peers still answer all in one batch of lengths."""
    ends = [((a, b), (c, d)) for a, b, c, d in queries.tolist()]

    def ours() -> list[np.ndarray | None]:
        finder = gridreach.PathFinder(open_cells, connectivity=8, threads=1)
        return [finder.path(start, goal) for start, goal in ends]

    def lengths(paths: list[np.ndarray]) -> list[float]:
        return [np.hypot(*np.diff(path, axis=0).T).sum() for path in paths]

    return replace(diagonal_case(name, open_cells, queries, ["tight A*"]), ours=Entry(ours, lengths))


def straight_case(name: str, open_cells: np.ndarray, queries: np.ndarray) -> Case:
    ends = [((a, b), (c, d)) for a, b, c, d in queries.tolist()]
    weights = np.where(open_cells, 1, np.inf).astype(np.float32)

    def ours() -> list[np.ndarray | None]:
        finder = gridreach.PathFinder(open_cells, connectivity=4, threads=1)
        return [finder.path(start, goal) for start, goal in ends]

    def theirs() -> list[np.ndarray]:
        return [pyastar2d.astar_path(weights, start, goal, allow_diagonal=False) for start, goal in ends]

    def lengths(paths: list[np.ndarray]) -> list[int]:
        return [len(path) for path in paths]

    return Case(name, Entry(ours, lengths), {"pyastar2d": Entry(theirs, lengths)})


def single_queries() -> Iterator[Case]:
    """One query of middling length, so that nothing that the finder learns is used again."""
    for name, open_cells, queries in (*scenario_maps(), *noise_maps()):
        by_distance = np.abs(queries[:, :2] - queries[:, 2:]).sum(axis=1).argsort()
        query = queries[by_distance[[QUERIES // 2]]]
        yield straight_case(f"{name}, 4", open_cells, query)
        yield diagonal_case(f"{name}, 8", open_cells, query, ["tight A*"])


def edit_row(name: str, open_cells: np.ndarray, queries: np.ndarray) -> dict[str, str]:
    """Before each query a cell is closed, or the last one is opened again. The finder has seen all queries before."""
    ends = [((a, b), (c, d)) for a, b, c, d in queries.tolist()]
    random, choices = np.random.default_rng(1), np.argwhere(open_cells)
    rounds = iter([random.choice(choices, QUERIES // 2).repeat(2, axis=0).tolist() for _ in range(MAX_RUNS)])
    still, edited = (gridreach.PathFinder(open_cells, connectivity=8, threads=1) for _ in range(2))

    def edit_and_query() -> None:
        for number, (cell, query) in enumerate(zip(next(rounds), ends, strict=True)):
            edited.update(cell, number % 2)
            edited.path(*query)

    def query_alone(finder: gridreach.PathFinder) -> None:
        for query in ends:
            finder.path(*query)

    alone, together, singly, batch = best_seconds(
        lambda: query_alone(still),
        edit_and_query,
        lambda: query_alone(gridreach.PathFinder(open_cells, connectivity=8, threads=1)),
        lambda: gridreach.PathFinder(open_cells, connectivity=8, threads=1).lengths(queries[:, :2], queries[:, 2:]),
    )
    return {
        "Input": name,
        "An edit and a query, against a query": f"{together / alone:.2f}×",
        "Single paths, against a batch of lengths": f"{singly / batch:.2f}×",
    }


JOBS = [
    Job(
        "path at connectivity 8, a batch",
        lambda: (diagonal_case(*map_, ["pathfinding", "tight A*"]) for map_ in scenario_maps()),
        [Lead(["pathfinding"], 100), Lead(["tight A*"])],
        memory=True,
    ),
    Job(
        "path at connectivity 8, single calls",
        lambda: (one_at_a_time(*map_) for map_ in scenario_maps()),
        [Lead(["tight A*"], 1)],
    ),
    Job(
        "path at connectivity 8, noise",
        lambda: (diagonal_case(*map_, ["tight A*"]) for map_ in noise_maps()),
        [Lead(["tight A*"], 1)],
    ),
    Job(
        "path at connectivity 4, single calls",
        lambda: (straight_case(*map_) for maps in (scenario_maps, noise_maps) for map_ in maps()),
        [Lead(["pyastar2d"], 10)],
    ),
    Job("path, one query a map", single_queries, [Lead(["pyastar2d"]), Lead(["tight A*"])]),
    Survey("path after an edit", lambda: (edit_row(*map_) for map_ in scenario_maps())),
]
