"""edge_list against a plain dict, for each way in which people hold a graph."""

import gridreach
import networkx as nx
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from scipy import sparse

NAMES = {
    "text": lambda n: "ab민"[n % 3] * (n % 7) + "x" * (n % 23) + str(n // 5) * (n % 2),
    "digits": lambda n: "0" * (n % 2) + str(n // 2),
    "small": lambda n: n,
    "signed": lambda n: (n - 150) * 2**55 + n,
    "unsigned": lambda n: 2**64 - 1 - n * 2**32,
    "float": lambda n: n / 4,
}


def table(pairs):
    return {"source": [a for a, _ in pairs], "target": [b for _, b in pairs]}


def array(pairs):
    return np.array(pairs, np.uint64 if isinstance(pairs[0][0], int) and pairs[0][0] >= 2**63 else None)


HOLDERS = {
    "list": list,
    "iterator": iter,
    "array": array,
    "Fortran array": lambda pairs: np.asfortranarray(array(pairs)),
    "objects": lambda pairs: np.array(pairs, object),
    "pandas": lambda pairs: pd.DataFrame(table(pairs)),
    "pandas objects": lambda pairs: pd.DataFrame(table(pairs), dtype=object),
    "pandas categories": lambda pairs: pd.DataFrame(table(pairs)).astype("category"),
    "pandas slice": lambda pairs: pd.DataFrame(table(pairs[:3] + pairs)).iloc[3:],
    "pandas chunks": lambda pairs: pd.concat([pd.DataFrame(table(part)) for part in (pairs[:9], pairs[9:])]),
    "Polars": lambda pairs: pl.from_pandas(pd.DataFrame(table(pairs))),
    "Arrow": lambda pairs: pa.table(pd.DataFrame(table(pairs))),
}


def numbered(pairs):
    ids = {}
    return [[ids.setdefault(name, len(ids)) for name in pair] for pair in pairs], list(ids)


def listed(data, **options):
    edges, names = gridreach.edge_list(data, **options)
    assert (edges.dtype, edges.shape[1:], names.ndim) == (np.int32, (2,), 1)
    return edges.tolist(), names.tolist()


@pytest.mark.parametrize("kind", NAMES)
@pytest.mark.parametrize("holder", HOLDERS)
def test_ids_go_by_first_appearance(kind, holder):
    ends = np.random.default_rng(1).integers(0, 300, (700, 2)).tolist()
    pairs = [(NAMES[kind](a), NAMES[kind](b)) for a, b in ends]
    assert listed(HOLDERS[holder](pairs)) == numbered(pairs)


@pytest.mark.parametrize(
    "pairs",
    [[], [(1, "1"), ("1", 1)], [((0, 0), (0, 1)), ((0, 1), "x")], [("\ud800", "a")], [(-1, 2**64 - 1)], [(0.0, -0.0)]],
)
def test_names_are_equal_as_in_python(pairs):
    assert listed(pairs) == numbered(pairs)


def test_columns_of_different_types_keep_their_values():
    wide = pd.DataFrame({"a": np.array([2**62 + 1, 5]), "b": np.array([2**62, 2**62 + 1], np.uint64)})
    assert listed(wide) == ([[0, 1], [2, 0]], [2**62 + 1, 2**62, 5])
    assert listed(pd.DataFrame({"a": ["1"], "b": [1]})) == ([[0, 1]], ["1", 1])
    assert listed(pl.DataFrame({"a": ["x"], "b": ["y"]}).cast({"b": pl.Categorical})) == ([[0, 1]], ["x", "y"])
    for frame in (pd.DataFrame({"a": [], "b": []}, dtype="str"), pl.DataFrame(schema={"a": str, "b": str})):
        assert listed(frame) == ([], [])


@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame, pa.table])
def test_the_usual_headers_or_the_caller_pick_the_columns(frame):
    flights = frame({"count": [7], "destination": ["Lima"], "origin": ["Oslo"]})
    assert listed(flights)[1] == ["Oslo", "Lima"]
    assert listed(flights, columns=("destination", "count"))[1] == ["Lima", 7]
    with pytest.raises(ValueError, match="columns must be two of .*origin"):
        gridreach.edge_list(flights, columns=("from", "to"))


@pytest.mark.parametrize(
    "data",
    [
        [("a", "b"), ("a", None)],
        [("a", "b"), (float("nan"), "a")],
        np.array([[1.0, 2], [np.nan, 1]]),
        np.ma.masked_equal([[1, 2], [3, 0]], 0),
        *(pd.DataFrame({"a": ["1", "2"], "b": ["1", None]}, dtype=it) for it in ("str", "string[python]", "category")),
        pd.DataFrame({"a": [1, 2], "b": [1, None]}, dtype="Int64"),
        pl.DataFrame({"a": [1, None], "b": [1, 2]}),
    ],
)
def test_a_missing_name_is_refused_with_its_row(data):
    with pytest.raises(ValueError, match="edge 1 lacks a name"):
        gridreach.edge_list(data)


@pytest.mark.parametrize("data", ["edges.csv", {"a": ["b"]}, 7, ["ab"], [(1, 2, 3)], np.ones((3, 3)), sparse.eye(2, 3)])
def test_what_is_no_list_of_edges_is_refused(data):
    with pytest.raises((TypeError, ValueError), match="must"):
        gridreach.edge_list(data)


def test_every_stored_entry_of_a_matrix_is_an_edge():
    matrix = sparse.coo_array(([0.0, 1.5], ([0, 1], [1, 2])), (5, 5))
    for form in (matrix, matrix.tocsc(), sparse.csr_matrix(matrix)):
        assert listed(form) == ([[0, 1], [1, 2]], [0, 1, 2, 3, 4])


def test_a_networkx_graph_keeps_its_nodes_and_its_directions():
    for kind, edges in [
        (nx.DiGraph, [[1, 2], [2, 2]]),
        (nx.MultiDiGraph, [[1, 2], [1, 2], [2, 2]]),
        (nx.Graph, [[1, 2], [2, 2], [2, 1]]),
    ]:
        graph = kind()
        graph.add_node("lone")
        graph.add_edges_from([((0, 1), 5), ((0, 1), 5), (5, 5)])
        assert listed(graph) == (edges, ["lone", (0, 1), 5])


def test_names_given_in_place_of_ids_point_to_edge_list():
    with pytest.raises(TypeError, match="edge_list"):
        gridreach.components([("a", "b")])
