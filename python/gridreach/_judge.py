"""The judge problems."""

from gridreach import _native
from gridreach._arguments import thread_count


def solve(problem: str | int, text: str | bytes, *, threads: int | None = None) -> str:
    r"""The judge's output for an input. ``problem`` is a name, an alias or the bare number.

    >>> gridreach.solve("maze", "2 2\n11\n01\n")
    '3\n'
    """
    if not isinstance(text, str | bytes):
        raise TypeError(f"text must be the input itself, as str or bytes, not {type(text).__name__}")
    return _native.solve(str(problem), text.encode() if isinstance(text, str) else text, thread_count(threads))
