"""Converts graphs in their usual forms into edges between ids from 0.

Objects of pandas, NetworkX and the rest are recognised by their attributes, so none of those libraries is imported.
"""

from collections.abc import Hashable, Mapping, Sequence
from itertools import chain
from typing import Any

import numpy as np
from gridreach import _native
from gridreach._arguments import Array, missing_cells, thread_count
from numpy.typing import NDArray

# A column of strings in Arrow's layout: the offset of each string and of the end, and their UTF-8
# bytes.
Packed = tuple[NDArray[np.int64], NDArray[np.uint8]]
Column = Array | Packed
EdgeList = tuple[NDArray[np.int32], Array]


def edge_list(data: Any, *, columns: Sequence[Hashable] | None = None, threads: int | None = None) -> EdgeList:
    """``(edges, names)``: an ``(m, 2)`` array of ids from 0, and an array with the name of each id.

    ``data`` may be:

    - Pairs of any names, as a list or an array. Ids go by first appearance.
    - A table of pandas, Polars or Arrow. ``columns`` names its source and target columns; by default they are those
      with the usual names, or else the first two.
    - A square SciPy sparse matrix. Every stored entry is an edge from its row to its column, a stored zero too.
    - A NetworkX graph, whose nodes keep their order. Edges without a direction are given both ways.

    The last two can have vertices without edges, so pass ``vertices=len(names)`` on.

    >>> edges, names = gridreach.edge_list([("app", "db"), ("db", "log")])
    >>> edges.tolist(), names.tolist()
    ([[0, 1], [1, 2]], ['app', 'db', 'log'])
    """
    count = thread_count(threads)
    if hasattr(type(data), "columns"):
        return _number(*_ends_of_table(data, columns), count)
    if columns is not None:
        raise TypeError(f"columns picks the columns of a table, but data is a {type(data).__name__}")
    if hasattr(data, "tocoo"):
        return _of_matrix(data)
    if hasattr(data, "is_multigraph"):
        return _of_networkx(data)
    pairs = _pairs(data)
    if pairs.dtype.kind in "iu":
        return _number_ids(pairs, count)
    return _number(pairs[:, 0], pairs[:, 1], count)


def both_ways(edges: NDArray[np.int32]) -> NDArray[np.int32]:
    """The edges, followed by their reverses. A loop is not repeated."""
    return np.concatenate([edges, edges[edges[:, 0] != edges[:, 1], ::-1]])


def _id_type(vertices: int) -> type[np.signedinteger[Any]]:
    return np.int32 if vertices <= 2**31 else np.int64


def _objects(items: Any, count: int) -> Array:
    """An array of objects. Unlike ``numpy.array``, this keeps a tuple as one item."""
    return np.fromiter(items, object, count)


def _of_matrix(matrix: Any) -> EdgeList:
    if len(matrix.shape) != 2 or matrix.shape[0] != matrix.shape[1]:
        raise ValueError(f"a graph's matrix must be square, but its shape is {matrix.shape}")
    entries, vertices = matrix.tocoo(), matrix.shape[0]
    return np.stack([entries.row, entries.col], axis=1, dtype=_id_type(vertices)), np.arange(vertices)


def _of_networkx(graph: Any) -> EdgeList:
    ids = {node: number for number, node in enumerate(graph)}
    edges = np.fromiter(map(ids.__getitem__, chain.from_iterable(graph.edges())), _id_type(len(ids))).reshape(-1, 2)
    return edges if graph.is_directed() else both_ways(edges), _narrowed(_objects(ids, len(ids)))


def _pairs(data: Any) -> Array:
    """The data as an ``(m, 2)`` array. A list becomes objects, or NumPy would coerce its names to one type."""
    if isinstance(data, np.ndarray) and data.ndim > 1:
        if data.shape[1:] != (2,):
            raise ValueError(f"data must have the shape (n, 2), not {data.shape}")
        if (missing := missing_cells(data)) is not None:
            raise _missing(int(missing.argmax()) // 2)
        return np.asarray(data)
    if isinstance(data, str | bytes | Mapping) or not hasattr(data, "__iter__"):
        raise TypeError(
            f"data must be pairs of names, a table, a sparse matrix or a NetworkX graph, not {type(data).__name__}; "
            "read_graph reads files"
        )
    rows = list(data)
    if not all(map(_is_row_type, set(map(type, rows)))) or set(map(len, rows)) - {2}:
        edge, row = next((n, row) for n, row in enumerate(rows) if not _is_row_type(type(row)) or len(row) != 2)
        raise ValueError(f"edge {edge} must be a pair of names, not {row!r:.80}")
    return _narrowed(_objects(chain.from_iterable(rows), 2 * len(rows))).reshape(-1, 2)


def _is_row_type(kind: type) -> bool:
    return hasattr(kind, "__len__") and not issubclass(kind, str | bytes | Mapping)


def _narrowed(names: Array) -> Array:
    """The objects as ``int64`` if all are integers that fit; otherwise unchanged."""

    def is_integer(kind: type) -> bool:
        return kind is int or issubclass(kind, np.integer)

    if len(names) and is_integer(type(names[0])) and all(map(is_integer, set(map(type, names)))):
        try:
            return np.fromiter(map(int, names), np.int64, len(names))
        except OverflowError:
            pass
    return names


def _ends_of_table(table: Any, columns: Sequence[Hashable] | None) -> tuple[Column, Column]:
    is_arrow = hasattr(type(table), "column_names")
    if hasattr(type(table), "collect"):
        raise TypeError("data is a lazy table; collect it first")
    headers = list(table.column_names if is_arrow else table.columns)
    if columns is None:
        if len(headers) < 2:
            raise ValueError(f"a table of edges needs two columns, but it has {len(headers)}")
        places = _native.edge_columns([str(header) for header in headers])
    elif isinstance(columns, str) or len(columns) != 2 or not all(name in headers for name in columns):
        raise ValueError(f"columns must be two of {headers!r:.200}, not {columns!r}")
    else:
        places = [headers.index(name) for name in columns]

    def column(place: int) -> Column:
        if is_arrow:
            return _of_arrow(table.column(place))
        return _of_pandas(table.iloc[:, place]) if hasattr(type(table), "iloc") else _of_polars(table.to_series(place))

    return column(places[0]), column(places[1])


def _of_pandas(series: Any) -> Column:
    if str(getattr(series.dtype, "storage", "")).startswith("pyarrow"):
        return _of_arrow(series.array.__arrow_array__())
    if not isinstance(series.dtype, np.dtype) and series.dtype.kind != "O" and series.hasnans:
        raise _missing(int(series.isna().argmax()))
    return np.asarray(series)


def _of_arrow(column: Any) -> Column:
    if column.null_count:
        raise _missing(int(np.argmax(column.is_null())))
    if str(column.type) not in ("string", "large_string", "string_view") or not len(column):
        return np.asarray(column)
    column = column.cast("large_string")
    if hasattr(column, "chunks"):
        column = column.chunk(0) if column.num_chunks == 1 else column.combine_chunks()
    _, offsets, text = column.buffers()
    return np.frombuffer(offsets, np.int64, len(column) + 1, 8 * column.offset), np.frombuffer(text or b"", np.uint8)


def _of_polars(series: Any) -> Column:
    if series.null_count():
        raise _missing(series.is_null().arg_max())
    if series.dtype.to_python() is not str or not len(series):
        return np.asarray(series)
    series, offsets = series.cast(str), np.zeros(len(series) + 1, np.int64)
    np.cumsum(series.str.len_bytes().to_numpy(), dtype=np.int64, out=offsets[1:])
    return offsets, np.frombuffer(series.str.join("").cast(bytes).item(), np.uint8)


def _number(sources: Column, targets: Column, threads: int) -> EdgeList:
    if isinstance(sources, np.ndarray) and isinstance(targets, np.ndarray):
        # Only like kinds are stacked: NumPy would turn signed and unsigned integers into floats,
        # and lose digits.
        kinds = sources.dtype.kind + targets.dtype.kind
        if kinds in ("ii", "uu", "ff") and max(sources.itemsize, targets.itemsize) <= 8:
            return _number_ids(np.stack([sources, targets], axis=1), threads)
    if (first := _packed(sources)) and (second := _packed(targets)):
        ends, names = _native.number_texts(first, second, threads)
        return ends.reshape(-1, 2), names
    objects = _narrowed(np.stack([_unpacked(sources), _unpacked(targets)], axis=1).ravel()).reshape(-1, 2)
    return _number_objects(objects) if objects.dtype == object else _number_ids(objects, threads)


def _packed(column: Column) -> Packed | None:
    if isinstance(column, tuple):
        return column
    if column.dtype.kind == "U" and column.dtype.isnative and column.flags.aligned and column.size:
        return _native.pack_code_points(column[:, None].view(np.uint32))
    return _native.pack_objects(np.require(column, object, "A")) if column.dtype.kind in "OTU" else None


def _unpacked(column: Column) -> Array:
    if isinstance(column, np.ndarray):
        return _objects(column, len(column)) if column.dtype.kind in "mM" else column.astype(object)
    offsets, text = column[0].tolist(), column[1].tobytes()
    return _objects(
        (text[start:end].decode() for start, end in zip(offsets, offsets[1:], strict=False)), len(offsets) - 1
    )


def _number_ids(pairs: Array, threads: int) -> EdgeList:
    """Gives ids to names that are numbers of one type, by comparing their bits."""
    wide = np.dtype(f"{pairs.dtype.kind}8")
    if wide.kind == "f":
        if (missing := np.isnan(pairs)).any():
            raise _missing(int(missing.argmax()) // 2)
        # This makes -0.0 into 0.0.
        pairs = pairs + 0.0
    ends, names = _native.number_ids(np.require(pairs, wide, ["C", "A"]).ravel().view(np.uint64), threads)
    return ends.reshape(-1, 2), names.view(wide)


def _number_objects(pairs: Array) -> EdgeList:
    """Gives ids to names that only Python can compare, such as tuples."""
    ids: dict[Hashable, int] = {}
    ends = np.array([ids.setdefault(name, len(ids)) for name in pairs.flat], _id_type(pairs.size))
    for name, number in ids.items():
        # NaN and NaT differ from themselves, and comparing pandas' NA gives neither true nor false.
        if name is None or (is_itself := name == name) is not True and is_itself is not np.True_:
            raise _missing(int((ends == number).argmax()) // 2)
    return ends.reshape(-1, 2), _objects(ids, len(ids))


def _missing(edge: int) -> ValueError:
    return ValueError(f"edge {edge} lacks a name at one end; drop the rows with missing values first")
