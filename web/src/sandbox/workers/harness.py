"""Runs solution.py as the interpreter would. The worker copies its memory after loading this file."""

import builtins
import importlib
import io
import os
import signal
import sys
import threading
import traceback
from types import ModuleType
from typing import Any

SOLUTION = "solution.py"
INPUT = "/dev/stdin"

# Imported once here, a module costs nothing in each run.
for name in ("bisect", "collections", "copy", "functools", "heapq", "itertools", "json", "math", "queue", "re"):
    importlib.import_module(name)

plain_open = io.open


def open_or_input(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
    """A relative name that does not exist, such as input.txt, is the input."""
    is_missing = isinstance(file, str | os.PathLike) and not os.path.isabs(file) and not os.path.exists(file)
    return plain_open(INPUT if is_missing and "r" in mode else file, mode, *args, **options)


def run_at_once(thread: threading.Thread) -> None:
    """A page has no threads. Solutions start one only to get a larger stack."""
    thread.run()


builtins.open = io.open = open_or_input
threading.Thread.start = run_at_once
threading.Thread.join = lambda *_, **__: None
threading.stack_size = lambda *_: 0
# The worker raises this signal at the time limit. An exception could be caught, and this cannot.
signal.signal(signal.SIGINT, lambda *_: os._exit(1))


def compiled() -> Any:
    with plain_open(SOLUTION, "rb") as source:
        return compile(source.read(), SOLUTION, "exec")


def main(*, runs: bool) -> None:
    """Exits with the solution's status. Without `runs`, it only compiles it."""
    sys.argv = [SOLUTION]
    sys.stdin = sys.__stdin__ = plain_open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = output = plain_open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = errors = plain_open(2, "w", 1, encoding="utf-8", closefd=False)
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = SOLUTION
    status = 0
    try:
        code = compiled()
        if runs:
            exec(code, vars(module))
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            status = leaving.code or 0
        else:
            status = 1
            print(leaving.code, file=errors)
    except BaseException as error:
        status = 1
        frames = error.__traceback__ and error.__traceback__.tb_next if runs else None
        traceback.print_exception(error.with_traceback(frames), file=errors)
    for stream in (sys.stdout, output, errors):
        if not getattr(stream, "closed", True):
            stream.flush()
    os._exit(status & 255)
