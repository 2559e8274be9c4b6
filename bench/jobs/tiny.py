"""The cost of a call from Python, on inputs so small that nothing else counts, against SciPy."""

from collections.abc import Callable, Iterator
from typing import Any

import gridreach
import numpy as np
from scipy import ndimage, sparse
from scipy.sparse import csgraph

from bench import inputs
from bench.harness import Case, Entry, Job, Lead

CALLS = 1000


def repeated(call: Callable[[], Any]) -> Entry:
    return Entry(lambda: [call() for _ in range(CALLS)][-1])


def label_case(side: int) -> Case:
    mask, cross = inputs.noise(side, 0.5), ndimage.generate_binary_structure(2, 1)
    ours, scipy = repeated(lambda: gridreach.label(mask)), repeated(lambda: ndimage.label(mask, cross))
    return Case(f"label, {side} square, {CALLS} calls", ours, {"SciPy": scipy})


def cases() -> Iterator[Case]:
    yield from map(label_case, (4, 16))
    edges = np.array([[0, 1], [2, 3], [3, 4]], np.int32)
    graph = sparse.csr_array((np.ones(3), edges.T), (5, 5))
    scipy = repeated(lambda: csgraph.connected_components(graph, directed=False)[0])
    yield Case(f"components, {CALLS} calls", repeated(lambda: gridreach.components(edges)[1]), {"SciPy": scipy})


JOBS = [Job("tiny calls", cases, [Lead(["SciPy"], 1)])]
