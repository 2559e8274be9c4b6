"""Components of 1M vertices and 10M edges, against SciPy, petgraph, and pandas with SciPy."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import gridreach
import numpy as np
import pandas as pd
from scipy import sparse
from scipy.sparse import csgraph

from bench import inputs
from bench.harness import COMMAND, NATIVE, SCRATCH, Case, Entry, Job, Lead, command, program

VERTICES, EDGES = 1_000_000, 10_000_000


def uniform() -> np.ndarray:
    return np.random.default_rng(1).integers(0, VERTICES, (EDGES, 2))


def skewed() -> np.ndarray:
    """A few hubs and many leaves under shuffled ids, sorted by source as most exports are."""
    random = np.random.default_rng(1)
    edges = random.permutation(VERTICES)[(VERTICES * random.random((EDGES, 2)) ** 4).astype(int)]
    return edges[edges[:, 0].argsort()]


def clustered() -> np.ndarray:
    """No giant component: groups of 50 under shuffled ids."""
    random = np.random.default_rng(1)
    groups = random.integers(0, VERTICES // 50, (EDGES, 1))
    return random.permutation(VERTICES)[50 * groups + random.integers(0, 50, (EDGES, 2))]


def summary(labels: np.ndarray) -> tuple[int, int]:
    """The count, and a sum that weighs each component, numbered by lowest vertex, as the Rust peer prints."""
    numbers = pd.factorize(labels)[0].astype(np.uint64) + np.uint64(1)
    return int(numbers.max()), int(numbers @ np.arange(len(numbers), dtype=np.uint64))


def matrix(sources: np.ndarray, targets: np.ndarray, vertices: int) -> sparse.csr_array:
    # SciPy's graph routines want float weights and 32-bit indices, and would convert any others.
    ends = sources.astype(np.int32, copy=False), targets.astype(np.int32, copy=False)
    return sparse.csr_array((np.ones(len(sources)), ends), (vertices, vertices))


def memory_case(name: str, edges: np.ndarray, kind: str) -> Case:
    def scipy(graph: sparse.csr_array | None) -> np.ndarray:
        graph = matrix(edges[:, 0], edges[:, 1], VERTICES) if graph is None else graph
        return csgraph.connected_components(graph, connection=kind)[1]

    peers = {
        "SciPy": Entry(partial(scipy, None), summary),
        "SciPy, matrix given": Entry(partial(scipy, matrix(edges[:, 0], edges[:, 1], VERTICES)), summary),
    }
    if kind == "weak":
        file = inputs.raw_file("edges", edges.astype(np.uint32))
        peers["petgraph"] = Entry(partial(program, NATIVE / "graphs", file, VERTICES, "union-find"))
    ours = partial(gridreach.components, edges, vertices=VERTICES, strong=kind == "strong", threads=1)
    return Case(name, Entry(ours, lambda result: summary(result[0])), peers)


def text_case(name: str, separator: str, prefix: str) -> Case:
    path = SCRATCH / f"{name}.txt"
    if not path.exists():
        write_edges(path, separator, prefix)

    def theirs(engine: str) -> tuple[int, int]:
        options = {"dtype": np.int32} if not prefix else {}
        table = pd.read_csv(path, sep=separator, header=None, engine=engine, **options)
        # Numbers serve as ids as they stand, which spares pandas the renumbering that gridreach does.
        ends = pd.factorize(pd.concat([table[0], table[1]]))[0].reshape(2, -1) if prefix else table.to_numpy().T
        count, labels = csgraph.connected_components(matrix(ends[0], ends[1], ends.max() + 1), connection="weak")
        return count, int(np.bincount(labels).max())

    def answer(printed: str) -> tuple[int, int]:
        return json.loads(printed)["count"], json.loads(printed)["largest"]

    ours = Entry(partial(command, COMMAND, "components", path, "--json", "--threads", 1), answer)
    return Case(name, ours, {peer: Entry(partial(theirs, engine)) for peer, engine in READERS.items()})


def write_edges(path: Path, separator: str, prefix: str) -> None:
    draft = path.with_suffix(".part")
    with draft.open("w") as file:
        for part in np.array_split(uniform(), 100):
            file.write(f"{prefix}%d{separator}{prefix}%d\n" * len(part) % tuple(part.ravel().tolist()))
    draft.rename(path)


def text_cases() -> Iterator[Case]:
    import pyarrow

    pyarrow.set_cpu_count(1)
    pyarrow.set_io_thread_count(1)
    yield text_case("numbers", "\t", "")
    yield text_case("names", ",", "user")


READERS = {"pandas + SciPy": "c", "pandas on Arrow + SciPy": "pyarrow"}
JOBS = [
    Job(
        "components in memory",
        lambda: (memory_case(make.__name__, make(), "weak") for make in (uniform, skewed, clustered)),
        [Lead(["SciPy"], 8), Lead(["SciPy, matrix given"]), Lead(["petgraph"], 1.2)],
        memory=True,
    ),
    Job(
        "components, strong",
        lambda: (memory_case(make.__name__, make(), "strong") for make in (uniform, skewed)),
        [Lead(["SciPy"]), Lead(["SciPy, matrix given"])],
        memory=True,
    ),
    Job("components from text", text_cases, [Lead(list(READERS), 4)], memory=True),
]
