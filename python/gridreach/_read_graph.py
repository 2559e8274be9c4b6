"""A graph from a file, read as the command reads it."""

import os
import warnings
from collections.abc import Sequence

from gridreach import _native
from gridreach._arguments import thread_count, whole_number
from gridreach._edge_list import EdgeList, both_ways


def read_graph(
    path: str | os.PathLike[str],
    *,
    format: str | None = None,
    separator: str | None = None,
    header: bool | None = None,
    index: bool = False,
    columns: Sequence[str | int] | None = None,
    name_by: str | None = None,
    vertices: str | os.PathLike[str] | None = None,
    encoding: str | None = None,
    threads: int | None = None,
) -> EdgeList:
    """``(edges, names)`` as `edge_list` gives them, from a table, a matrix, DOT, GraphML or another graph file.

    Names are strings, as they are written. Edges without a direction are given both ways. A file can have vertices
    without edges, so pass ``vertices=len(names)`` on.

    The keyword arguments are the command's flags for reading: ``columns`` are header names or numbers from 1, and
    ``vertices`` is a file of further names. Each note on what was left out or assumed is raised as a `UserWarning`.

    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     path = pathlib.Path(folder, "steps.dot")
    ...     _ = path.write_text("digraph { fetch -> {build lint} }")
    ...     edges, names = gridreach.read_graph(path)
    >>> names[edges].tolist()
    [['fetch', 'build'], ['fetch', 'lint']]
    """
    if columns is not None:
        if isinstance(columns, str) or len(columns) != 2:
            raise ValueError(f"columns must be two header names or numbers from 1, not {columns!r}")
        columns = [column if isinstance(column, str) else str(whole_number("columns", column, 1)) for column in columns]
    keywords = {
        "format": format,
        "separator": separator,
        "header": header,
        "index": bool(index),
        "columns": columns,
        "name_by": name_by,
        "vertices": vertices,
        "encoding": encoding,
    }
    reading = _native.read_graph(os.fspath(path), keywords, thread_count(threads))
    for note in reading["notes"]:
        warnings.warn(f"{os.fspath(path)}: {note}", UserWarning, stacklevel=2)
    edges = reading["ends"].reshape(-1, 2)
    return both_ways(edges) if reading["is_undirected"] else edges, reading["names"]
