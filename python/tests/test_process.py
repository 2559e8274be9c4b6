"""Threads, signals, fork and the command."""

import json
import multiprocessing
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import gridreach
import numpy as np
import pytest
from support import assert_same

NOISE = np.random.default_rng(1).random((2500, 2500)) < 0.7
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and fork")


def python(*args, **options):
    return subprocess.run([sys.executable, *args], capture_output=True, text=True, timeout=120, **options)


@posix_only
@pytest.mark.parametrize("threads", [1, 3])
def test_other_threads_run_during_a_call_and_ctrl_c_ends_it(threads):
    """The call would take hours, and the signal comes from a thread that needs the interpreter lock."""
    script = f"""
import os, signal, threading, gridreach, numpy as np
random = np.random.default_rng(1)
finder = gridreach.PathFinder(random.random((1500, 1500)) < 0.7)
queries = random.integers(0, 1500, (1_000_000, 4))
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
try:
    finder.lengths(queries[:, :2], queries[:, 2:], threads={threads})
except KeyboardInterrupt:
    print("interrupted", finder.lengths(queries[:9, :2], queries[:9, :2]).min())
"""
    assert python("-c", script).stdout == "interrupted 0.0\n"


def count_regions():
    return gridreach.label(NOISE, threads=4)[1]


@posix_only
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_child_works_after_the_parent_used_threads():
    expected = count_regions()
    child = multiprocessing.get_context("fork").Process(target=lambda: sys.exit(count_regions() != expected))
    child.start()
    child.join(60)
    child.kill()
    assert child.exitcode == 0


def test_results_do_not_depend_on_threads_ours_or_the_callers():
    finder = gridreach.PathFinder(NOISE[:200, :200])
    starts, goals = np.random.default_rng(1).integers(0, 200, (2, 200, 2))

    def work(threads):
        return gridreach.label(NOISE, threads=threads), finder.lengths(starts, goals, threads=threads)

    with ThreadPoolExecutor(3) as pool:
        first, *others = pool.map(work, [1, 2, 5, None])
    for other in others:
        assert_same(other, first)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a working limit on memory")
def test_a_refused_allocation_is_a_memory_error():
    script = """
import resource, gridreach, numpy
resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
gridreach.components([], vertices=4_000_000_000)
"""
    assert "MemoryError: not enough memory" in python("-c", script).stderr


def test_the_command_runs_without_loading_numpy():
    run = python("-X", "importtime", "-m", "gridreach", "components", "-", "--json", input="a b\nc d\n")
    assert (run.returncode, json.loads(run.stdout)["count"]) == (0, 2)
    assert "gridreach" in run.stderr and "numpy" not in run.stderr


def test_the_command_keeps_its_exit_status_and_version():
    assert python("-m", "gridreach", "components", "no such file").returncode == 2
    assert python("-m", "gridreach", "--version").stdout.startswith(f"gridreach {gridreach.__version__} (")


def test_the_names_are_listed_before_their_first_use():
    script = "import gridreach; print('label' in dir(gridreach), hasattr(gridreach, 'lable')); from gridreach import *"
    assert python("-c", f"{script}; print(flood.__name__)").stdout == "True False\nflood\n"
