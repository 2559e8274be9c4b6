"""Tests of the built command. GRIDREACH_BIN names it."""

import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def command():
    return Path(os.environ.get("GRIDREACH_BIN", Path(__file__).parents[1] / "target" / "debug" / "gridreach")).resolve()
