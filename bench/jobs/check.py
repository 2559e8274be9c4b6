"""One built C++ solution on the same small cases, against online-judge-tools. Each side has one worker."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

from bench.harness import COMMAND, ROOT, SCRATCH, Case, Entry, Job, Lead, Survey, best_seconds

CASES = 400
PROBLEMS = ("maze", "tomato", "regions")

# Its own entry point first asks a registry for a newer version, which is no part of judging.
OJ = "from onlinejudge_command import main; main.run_program((p := main.get_parser()).parse_args(), parser=p)"


def output(*argv: object, stdin: str = "") -> str:
    return subprocess.run(list(map(str, argv)), input=stdin, check=True, capture_output=True, text=True).stdout


@cache
def prepare(problem: str) -> Path:
    """A folder with the built `solution` and its `cases`."""
    folder = SCRATCH / "check" / problem
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "cases").mkdir(parents=True)
    source = ROOT / "crates" / "gridreach-cli" / "tests" / "solutions" / problem / "correct.cpp"
    output("c++", "-std=gnu++17", "-O2", source, "-o", folder / "solution")
    for seed in range(CASES):
        text = output(COMMAND, "gen", problem, "--seed", seed)
        (folder / "cases" / f"{seed}.in").write_text(text)
        (folder / "cases" / f"{seed}.out").write_text(output(COMMAND, "solve", problem, stdin=text))
    return folder


def ours(problem: str) -> int:
    """How many cases passed."""
    folder = prepare(problem)
    options = "--json", "--threads", 1, "--count", 0, "--cases", folder / "cases"
    return json.loads(output(COMMAND, "check", problem, *options, "--", folder / "solution"))["cases"]


def theirs(problem: str) -> int:
    """How many cases passed. Without GNU time it measures no memory, which is its fastest setting."""
    folder = prepare(problem)
    options = "--compare-mode", "ignore-spaces", "--gnu-time", "absent", "--tle", 1, "--log-file", folder / "log.json"
    output(sys.executable, "-c", OJ, "test", "-c", folder / "solution", "-d", folder / "cases", *options)
    return sum(case["status"] == "AC" for case in json.loads((folder / "log.json").read_text()))


def cases() -> Iterator[Case]:
    for problem in PROBLEMS:
        prepare(problem)
        peers = {"online-judge-tools": Entry(partial(theirs, problem))}
        yield Case(f"{problem}, {CASES} cases", Entry(partial(ours, problem)), peers)


def rates() -> Iterator[dict[str, str]]:
    problem = PROBLEMS[0]
    prepare(problem)
    seconds = best_seconds(partial(ours, problem), partial(theirs, problem))
    for name, time in zip(("gridreach", "online-judge-tools"), seconds, strict=True):
        yield {"checker": name, f"cases a second ({problem})": f"{CASES / time:.0f}"}


JOBS = [Job("check", cases, [Lead(["online-judge-tools"], 2)]), Survey("check rate", rates)]
