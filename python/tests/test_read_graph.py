"""read_graph on the files that NetworkX writes."""

import gridreach
import networkx as nx
import pandas as pd
import pytest

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

WRITERS = {"graphml": nx.write_graphml, "gml": nx.write_gml, "net": nx.write_pajek, "dot": nx.nx_pydot.write_dot}


def assert_is(graph, edges, names):
    assert sorted(names) == sorted(graph)
    assert sorted(map(tuple, names[edges].tolist())) == sorted(graph.to_directed().edges())


@pytest.mark.parametrize("directed", [True, False])
@pytest.mark.parametrize("extension", WRITERS)
def test_a_graph_reads_back_as_networkx_wrote_it(tmp_path, extension, directed):
    for seed in range(10):
        graph = nx.gnm_random_graph(20, 4 * seed, seed, directed)
        graph.add_edge(3, 3)
        graph = nx.relabel_nodes(graph, lambda n: ["{}", "v{}", "a b{}", "é&{}", "x -> {}"][n % 5].format(n))
        WRITERS[extension](graph, tmp_path / "graph")
        assert_is(graph, *gridreach.read_graph(tmp_path / "graph"))


def test_adjacency_lists_read_back_as_networkx_wrote_them(tmp_path):
    graph = nx.relabel_nodes(nx.gnm_random_graph(30, 40, 1, directed=True), str)
    nx.write_adjlist(graph, tmp_path / "graph.txt")
    assert_is(graph, *gridreach.read_graph(tmp_path / "graph.txt"))


def test_keyword_arguments_are_the_flags_for_reading(tmp_path):
    (tmp_path / "g.csv").write_bytes("x;y;z\n1;김;이\n".encode("cp949"))
    (tmp_path / "more.txt").write_text("lone\n")
    options = {"format": "edges", "separator": ";", "header": True, "encoding": "cp949"}
    edges, names = gridreach.read_graph(tmp_path / "g.csv", columns=("z", 2), vertices=tmp_path / "more.txt", **options)
    assert (edges.tolist(), names.tolist()) == ([[0, 1]], ["이", "김", "lone"])


def test_notes_are_warnings_and_hints_name_keyword_arguments(tmp_path):
    path = tmp_path / "g.txt"
    path.write_text("digraph { a } digraph { b }")
    with pytest.warns(UserWarning, match="only the first graph") as caught:
        gridreach.read_graph(path)
    assert caught[0].filename == __file__
    path.write_text("2 1\n1 2\n")
    with pytest.raises(ValueError, match='line 1.*format="counted"'):
        gridreach.read_graph(path)
    with pytest.raises(FileNotFoundError):
        gridreach.read_graph(tmp_path / "absent.csv")


def test_parquet_is_refused_with_a_way_out(tmp_path):
    pd.DataFrame({"source": ["a"], "target": ["b"]}).to_parquet(tmp_path / "g.parquet")
    with pytest.raises(ValueError, match="Parquet.*edge_list"):
        gridreach.read_graph(tmp_path / "g.parquet")
