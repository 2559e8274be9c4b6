"""The examples in docstrings, in the manual and in the README."""

import doctest
import importlib
import pkgutil
import re
from pathlib import Path

import gridreach
import numpy as np
import pytest

ROOT = Path(__file__).parents[2]
MODULES = ["gridreach", *(found.name for found in pkgutil.walk_packages(gridreach.__path__, "gridreach."))]
BLOCK = re.compile(r"^```python\n(.*?)^```", re.DOTALL | re.MULTILINE)
PAGES = [page for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")] if BLOCK.search(page.read_text("utf-8"))]


def test_docstrings_show_what_happens():
    names = {"gridreach": gridreach, "np": np}
    results = [doctest.testmod(importlib.import_module(module), extraglobs=names) for module in MODULES]
    assert sum(result.failed for result in results) == 0
    assert sum(result.attempted for result in results) > 0


@pytest.mark.parametrize(
    "name", [name for name in gridreach.__all__ if name.islower()] + ["CostMap", "PathFinder", "Reach"]
)
def test_each_entry_point_has_an_example(name):
    assert ">>>" in getattr(gridreach, name).__doc__


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_python_blocks_of_a_page_run_in_order(page, tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "page"}
    for block in BLOCK.findall(page.read_text("utf-8")):
        if block.startswith(">>>"):
            session = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
            assert doctest.DocTestRunner().run(session, clear_globs=False).failed == 0
            names = session.globs
        else:
            exec(compile(block, page.name, "exec"), names)
