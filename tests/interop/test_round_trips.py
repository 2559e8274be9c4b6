"""Seeded grids, graphs and rectangles, saved as the usual tools save them, and gridreach's own outputs.

A form that shows its own layout must be read rightly and without a note. A twofold one may get a note or be refused,
but is never read wrongly in silence.
"""

import csv
import io
import json
import re
from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd
import pytest

SEEDS = range(6)


def r_table(frame, separator=" ", quote=True, corner=False):
    """As R's write.table, or with a corner its write.csv."""

    def cell(value):
        return f'"{value}"' if quote and isinstance(value, str) else str(value)

    rows = [[""] * corner + list(frame.columns)]
    rows += [[str(number), *row] for number, row in enumerate(frame.itertuples(index=False), 1)]
    return "".join(separator.join(map(cell, row)) + "\n" for row in rows)


def savetxt(frame, **options):
    text = io.StringIO()
    np.savetxt(text, frame.to_numpy(), **options)
    return text.getvalue()


def unnamed(frame):
    return frame.set_axis(range(frame.shape[1]), axis=1)


PLAIN = {
    "pandas": lambda frame: frame.to_csv(),
    "pandas without an index": lambda frame: frame.to_csv(index=False),
    "pandas without names": lambda frame: unnamed(frame).to_csv(),
    "pandas with tabs": lambda frame: frame.to_csv(sep="\t"),
    "pandas, filtered": lambda frame: frame.set_axis(frame.index * 3 + 2).to_csv(),
    "pandas, printed": lambda frame: frame.to_string(),
    "a German spreadsheet": lambda frame: frame.to_csv(sep=";", decimal=",", index=False, lineterminator="\r\n"),
    "R's write.table": r_table,
    "R's write.csv": lambda frame: r_table(frame, ",", corner=True),
}
TWOFOLD = {
    "pandas with numbers for names": lambda frame: unnamed(frame).to_csv(index=False),
    "pandas with only an index": lambda frame: frame.to_csv(header=False),
    "pandas with a named index": lambda frame: frame.to_csv(index_label="index"),
    "R without quotes": lambda frame: r_table(frame, "\t", quote=False),
    "R with spaces and no quotes": lambda frame: r_table(frame, quote=False),
}
NUMERIC = {
    "NumPy": savetxt,
    "NumPy with a header": lambda frame: savetxt(frame, delimiter=",", header=",".join(frame.columns)),
}


def assert_read(desk, args, text, expected, is_plain):
    Path("table.txt").write_bytes(text.encode())
    run = desk.run(*args, "table.txt", "--json")
    notes = json.loads(run.stderr)["notes"] if run.returncode == 0 else None
    if is_plain:
        assert (run.stdout, notes) == (expected, []), (text, run.stderr)
    else:
        assert run.stdout == expected or notes or (run.returncode == 2 and "--" in run.stderr), (text, run.stderr)


def printed(desk, *args):
    run = desk.run(*args)
    assert run.returncode == 0, run.stderr
    return run.stdout


@pytest.mark.parametrize("form", PLAIN | NUMERIC | TWOFOLD)
def test_grids(desk, form):
    for seed in SEEDS:
        random = np.random.default_rng(seed)
        cells = random.integers(0, [2, 5, 900][seed % 3], random.integers(3, 9, 2)) / [1, 4][seed % 2]
        cells[0, 0] = 1
        frame = pd.DataFrame(cells if seed % 2 else cells.astype(int)).add_prefix("V")
        np.save("cells.npy", cells)
        args = ["label", "--above", np.median(cells), "-o", "-"]
        text = (PLAIN | NUMERIC | TWOFOLD)[form](frame)
        assert_read(desk, args, text, printed(desk, *args, "cells.npy"), form not in TWOFOLD)


@pytest.mark.parametrize("form", PLAIN | NUMERIC | TWOFOLD)
def test_rectangles(desk, form):
    for seed in SEEDS:
        random = np.random.default_rng(seed)
        corners = random.integers(-40, 40, (random.integers(2, 9), 4))
        frame = pd.DataFrame(corners / 10 if seed % 2 else corners, columns=["x1", "y1", "x2", "y2"])
        np.save("corners.npy", frame.to_numpy())
        args = ["regions", "-o", "-"]
        text = (PLAIN | NUMERIC | TWOFOLD)[form](frame)
        assert_read(desk, args, text, printed(desk, *args, "corners.npy"), form not in TWOFOLD)


def random_graph(seed):
    graph = nx.gnm_random_graph(7, 12, seed, directed=True)
    graph.remove_nodes_from(list(nx.isolates(graph)))
    nx.set_edge_attributes(graph, {edge: sum(edge) + 0.5 for edge in graph.edges if seed % 3}, "weight")
    return graph


def reach_matrix(graph, names):
    """What `reach -o -` prints, by NetworkX."""
    closure, text = nx.transitive_closure(graph, reflexive=False), io.StringIO()
    rows = [[source, *(int(closure.has_edge(source, target)) for target in names)] for source in names]
    csv.writer(text, lineterminator="\n").writerows([["vertex", *names], *rows])
    return text.getvalue()


def by_appearance(graph):
    return list(dict.fromkeys(name for edge in graph.edges for name in edge))


@pytest.mark.parametrize("form", PLAIN | TWOFOLD)
def test_edge_tables(desk, form):
    for seed in SEEDS:
        graph = nx.relabel_nodes(random_graph(seed), lambda number, seed=seed: f"v{number}" if seed % 2 else number)
        text = (PLAIN | TWOFOLD)[form](nx.to_pandas_edgelist(graph))
        assert_read(desk, ["reach", "-o", "-"], text, reach_matrix(graph, by_appearance(graph)), form in PLAIN)


@pytest.mark.parametrize("name", [str, "user{}".format, lambda number: divmod(number, 3), "#tag{}".format])
@pytest.mark.parametrize("delimiter", [" ", "\t", ";"])
def test_edge_lists_of_networkx(desk, name, delimiter):
    for seed in SEEDS:
        graph = nx.relabel_nodes(random_graph(seed), name)
        text = "\n".join(nx.generate_edgelist(graph, delimiter, data=[True, False, ["weight"]][seed // 2]))
        expected = re.sub(r"#\w+", r'"\g<0>"', reach_matrix(graph, by_appearance(graph)))
        assert_read(desk, ["reach", "-o", "-"], text, expected, not text.startswith(("0\t1\n", "0;1\n")))


@pytest.mark.parametrize("form", ["pandas", "pandas without an index", "pandas with tabs", "pandas, printed"])
def test_adjacency_matrices(desk, form):
    for seed in SEEDS:
        graph = nx.relabel_nodes(random_graph(seed), "v{}".format if seed % 2 else int)
        text = PLAIN[form](nx.to_pandas_adjacency(graph, weight=None, dtype=[int, float, bool][seed % 3]))
        assert_read(desk, ["reach", "-o", "-"], text, reach_matrix(graph, list(graph)), True)


def test_results_on_graphs_read_back(desk):
    odd = [
        "=A1",
        "''=A1",
        "-x",
        "#rust",
        "a,b",
        'say "hi"',
        " padded ",
        "(a",
        "b)",
        "to",
        "from",
        "vertex",
        "Total",
        "0",
    ]
    for names in (odd, odd[::-1], odd[9:11], odd[:1]):
        with open("graph.csv", "w", newline="") as file:
            edges = zip(names, names[1:] or names, strict=False)
            csv.writer(file, quoting=csv.QUOTE_ALL).writerows([("source", "target"), *edges])
        desk.json("reach", "graph.csv", "-o", "matrix.csv", "--queries", "graph.csv", "--answers", "answers.csv")
        assert printed(desk, "reach", "matrix.csv", "-o", "-") == Path("matrix.csv").read_text()
        again = printed(desk, "reach", "graph.csv", "--queries", "answers.csv", "--answers", "-")
        assert again == Path("answers.csv").read_text()
        desk.json("components", "graph.csv", "-o", "pieces.csv")
        assert desk.json("components", "graph.csv", "--vertices", "pieces.csv")["vertices"] == len(names)


@pytest.mark.parametrize("maze", ["....\n.##.\n....", "....\n....\n....\n....", ".\n" * 12, ".#..\n.#..\n....\n...."])
def test_results_on_grids_read_back(desk, maze):
    Path("maze.txt").write_text(maze)
    for name in ("steps.csv", "steps.npy"):
        desk.json("spread", "maze.txt", "--from", "0,0", "-o", name)
    desk.assert_cells(["steps.csv"], np.load("steps.npy"))


@pytest.mark.parametrize("encoding", ["cp949", "cp1252", "gbk", "shift_jis", "utf-16-be"])
def test_a_guessed_encoding_is_noted_and_a_named_one_is_not(desk, encoding):
    name = {"cp1252": "Tromsø", "cp949": "대구"}.get(encoding, "上海")
    files = {
        "components": f"from,to\n{name},b\n",
        "regions": f"name,x1,y1,x2,y2\n{name},0,0,1,1\n",
        "label": f"{name},b\n1,0\n",
    }
    for command, text in files.items():
        Path("table.csv").write_bytes(text.encode(encoding))
        assert desk.json(command, "table.csv", "--encoding", encoding)["notes"] == []
        guesses = [note for note in desk.json(command, "table.csv")["notes"] if "--encoding" in note]
        assert len(guesses) == (not encoding.startswith("utf"))
