"""Components of real graphs, of tables of names, and of 1M vertices with 10M edges."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import gridreach
import networkit as nk
import numpy as np
import pandas as pd
import rustworkx as rx
from scipy import sparse
from scipy.sparse import csgraph

from bench import graphs, inputs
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


def edge_array_case(name: str, edges: np.ndarray, kind: str) -> Case:
    """Each side builds its own graph."""
    is_strong, vertices = kind == "strong", int(edges.max()) + 1

    def networkit() -> list[int]:
        find = nk.components.StronglyConnectedComponents if is_strong else nk.components.ConnectedComponents
        graph = graphs.networkit(edges, directed=is_strong)
        return find(graph).run().getPartition().getVector()

    def rustworkx() -> Any:
        find = rx.strongly_connected_components if is_strong else rx.weakly_connected_components
        return find(graphs.rustworkx(edges))

    def of_groups(groups: Any) -> tuple[int, int]:
        labels = np.zeros(vertices, int)
        for label, group in enumerate(groups):
            labels[list(group)] = label
        return summary(labels)

    def of_list(labels: list[int]) -> tuple[int, int]:
        return summary(np.array(labels))

    peers = {
        "SciPy": Entry(lambda: csgraph.connected_components(graphs.scipy(edges), connection=kind)[1], summary),
        "igraph": Entry(lambda: graphs.igraph(edges).connected_components(kind).membership, of_list),
        "rustworkx": Entry(rustworkx, of_groups),
        "NetworKit": Entry(networkit, of_list),
    }
    ours = partial(gridreach.components, edges, strong=is_strong, threads=1)
    return Case(name, Entry(ours, lambda result: summary(result[0])), peers)


def frame_case(name: str, frame: pd.DataFrame) -> Case:
    """Both sides end with each name and its component."""

    def ours() -> tuple[np.ndarray, np.ndarray]:
        edges, names = gridreach.edge_list(frame, threads=1)
        return names, gridreach.components(edges, vertices=len(names), threads=1)[0]

    def theirs() -> tuple[pd.Index, np.ndarray]:
        ids, names = pd.factorize(pd.concat([frame["source"], frame["target"]]))
        sources, targets = ids.reshape(2, -1)
        return names, csgraph.connected_components(matrix(sources, targets, len(names)), connection="weak")[1]

    def by_name(result: tuple[Any, np.ndarray]) -> tuple[int, int]:
        return summary(result[1][pd.Index(result[0], dtype="str").argsort()])

    return Case(name, Entry(ours, by_name), {"pandas + SciPy": Entry(theirs, by_name)})


def frame_cases() -> Iterator[Case]:
    def frame(edges: np.ndarray, pattern: str, dtype: Any = "str") -> pd.DataFrame:
        names = pd.Series([pattern % vertex for vertex in range(edges.max() + 1)], dtype="str")
        ends = {
            end: names.take(ids).reset_index(drop=True) for end, ids in zip(["source", "target"], edges.T, strict=True)
        }
        return pd.DataFrame(ends).astype(dtype)

    for name, edges in graphs.real():
        yield frame_case(name, frame(edges, "v%d"))
    edges = graphs.uniform(200_000, 1_000_000)
    yield frame_case("short names", frame(edges, "user%d"))
    yield frame_case("long names", frame(edges, "src/modules/part_%d/index.ts"))
    yield frame_case("short names as objects", frame(edges, "user%d", object))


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
PEERS = ["SciPy", "igraph", "rustworkx", "NetworKit"]
JOBS = [
    Job(
        "components from an edge array, weak",
        lambda: (edge_array_case(*graph, "weak") for graph in graphs.directed()),
        [Lead(PEERS, 1.5)],
    ),
    Job(
        "components from an edge array, strong",
        lambda: (edge_array_case(*graph, "strong") for graph in graphs.directed()),
        [Lead(PEERS, 1.5)],
    ),
    Job("components from a frame of names", frame_cases, [Lead(["pandas + SciPy"], 3)]),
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
