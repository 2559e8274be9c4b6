"""Runs gridreach and its peers in turn on the same input, and compares their answers."""

import ctypes
import gc
import json
import multiprocessing
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

ROOT = Path(__file__).resolve().parent.parent
SCRATCH = ROOT / "target" / "bench"
COMMAND = ROOT / "target" / "release" / "gridreach"
NATIVE = SCRATCH / "native" / "release"

# An entry is run again until it has had this much time or this many runs.
SECONDS_PER_ENTRY = 0.3
MAX_RUNS = 25
# Only an entry slower than this is run fewer than MIN_RUNS times.
SLOW_SECONDS = 1.5
MIN_RUNS = 3


@dataclass
class Timed:
    """What `Entry.run` returns when it has measured itself, in another process."""

    seconds: float
    result: Any
    peak_bytes: int | None = None


@dataclass
class Entry:
    """One contestant. `answer` makes its result comparable; `None` marks a floor that has no answer."""

    run: Callable[[], Any]
    answer: Callable[[Any], Any] | None = lambda result: result


@dataclass
class Case:
    """One input."""

    name: str
    ours: Entry
    peers: dict[str, Entry]


@dataclass
class Lead:
    """The ratio wanted over the fastest of `peers`, as a geometric mean over the inputs."""

    peers: Sequence[str]
    target: float | None = None
    # The ratio that no single input may fall below.
    each: float | None = 1.0
    # Counts only the inputs whose names hold this word.
    inputs: str = ""


@dataclass
class Job:
    """A question, timed on several inputs. A `long` job runs only when named in full or with `--long`."""

    name: str
    cases: Callable[[], Iterable[Case]]
    leads: Sequence[Lead]
    memory: bool = False
    long: bool = False


@dataclass
class Survey:
    """A table of figures that are no ratio to a peer. Each row maps column names to text."""

    name: str
    rows: Callable[[], Iterable[dict[str, str]]]
    long: bool = False


@dataclass
class Measure:
    """All timings of one entry on one input."""

    seconds: list[float] = field(default_factory=list)
    peak_bytes: int | None = None

    def wants_more(self) -> bool:
        runs, spent = len(self.seconds), sum(self.seconds)
        if runs < MIN_RUNS:
            return spent < SLOW_SECONDS
        return runs < MAX_RUNS and spent < SECONDS_PER_ENTRY


class Disagreement(Exception):
    """Two entries gave different answers."""


def timed(run: Callable[[], Any]) -> Timed:
    """One run, allocation of the result included."""
    started = time.perf_counter()
    result = run()
    seconds = time.perf_counter() - started
    return result if isinstance(result, Timed) else Timed(seconds, result)


def best_seconds(*runs: Callable[[], Any]) -> list[float]:
    """The best time of each function, taking turns."""
    case = Case("", Entry(runs[0], None), {str(n): Entry(run, None) for n, run in enumerate(runs[1:])})
    return [min(measure.seconds) for measure in contest(case).values()]


def contest(case: Case, *, memory: bool = False) -> dict[str, Measure]:
    """Times the entries in turn, so that a drift of the machine hits all alike."""
    entries = {"gridreach": case.ours, **case.peers}
    measures = {name: Measure() for name in entries}
    expected = None
    while waiting := [name for name in entries if measures[name].wants_more()]:
        for name in waiting:
            entry, measure = entries[name], measures[name]
            outcome = timed(entry.run)
            if not measure.seconds and entry.answer is not None:
                answer = entry.answer(outcome.result)
                if name == "gridreach":
                    expected = answer
                elif not agree(expected, answer):
                    raise Disagreement(f"{case.name}: {name} gave {answer!r:.300}, not {expected!r:.300}")
            measure.seconds.append(outcome.seconds)
            measure.peak_bytes = outcome.peak_bytes
            del outcome
    for name, measure in measures.items():
        if memory and measure.peak_bytes is None:
            measure.peak_bytes = peak_bytes(entries[name].run)
    return measures


def agree(a: Any, b: Any) -> bool:
    """Equality, through tuples and arrays; floats may differ by rounding."""
    if isinstance(a, tuple):
        return isinstance(b, tuple | list) and len(a) == len(b) and all(map(agree, a, b))
    a, b = np.asarray(a), np.asarray(b)
    if "f" in (a.dtype.kind, b.dtype.kind):
        return a.shape == b.shape and bool(np.allclose(a, b, rtol=1e-9, atol=0))
    return bool(np.array_equal(a, b))


def program(*argv: object, cwd: Path | None = None) -> Timed:
    """Runs a peer that prints one JSON object: its `seconds`, its `answer` and its `peak_bytes`."""
    printed = json.loads(subprocess.check_output(list(map(str, argv)), cwd=cwd))
    return Timed(printed["seconds"], printed["answer"], printed.get("peak_bytes"))


# A child's peak memory starts at its parent's, so a small process starts the command and times it.
STARTER = """
import json, resource, subprocess, sys, time
started = time.perf_counter()
answer = subprocess.check_output(sys.argv[1:], text=True)
seconds, usage = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
print(json.dumps({"seconds": seconds, "answer": answer, "peak_bytes": 1024 * usage.ru_maxrss}))
"""


def command(*argv: object, cwd: Path | None = None) -> Timed:
    """Runs a whole command, from its start to its exit. The result is what it prints."""
    return program(sys.executable, "-S", "-c", STARTER, *argv, cwd=cwd)


def peak_bytes(run: Callable[[], Any]) -> int:
    """How far the resident memory rises during one run, measured in a forked process."""

    def status(key: str) -> int:
        lines = Path("/proc/self/status").read_text().splitlines()
        return 1024 * next(int(line.split()[1]) for line in lines if line.startswith(key))

    def measure() -> None:
        gc.collect()
        # Memory that the allocator holds on to would hide what the run needs.
        ctypes.CDLL(None).malloc_trim(0)
        Path("/proc/self/clear_refs").write_text("5")
        before = status("VmRSS")
        run()
        sender.send(status("VmHWM") - before)

    receiver, sender = multiprocessing.Pipe(duplex=False)
    child = multiprocessing.get_context("fork").Process(target=measure)
    child.start()
    sender.close()
    rise = receiver.recv()
    child.join()
    return rise
