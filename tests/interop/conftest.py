"""Files pass between the command and NumPy, Pillow, GDAL, nibabel, tifffile and openpyxl."""

import csv
import json
import subprocess
import warnings

import gridreach
import numpy as np
import pytest
import rasterio


class Desk:
    """Runs the command in the current folder."""

    def __init__(self, command):
        self.command = command

    def run(self, *args):
        return subprocess.run([self.command, *map(str, args)], capture_output=True, text=True, timeout=60, check=False)

    def json(self, *args):
        run = self.run(*args, "--json")
        assert run.returncode == 0, run.stderr
        return json.loads(run.stdout)

    def refuses(self, args, *words):
        run = self.run(*args)
        assert run.returncode == 2, run.stdout + run.stderr
        assert all(word in run.stderr for word in words), run.stderr

    def table(self, name):
        with open(name, newline="") as file:
            return list(csv.DictReader(file))

    def labels(self, *args):
        self.json("label", *args, "-o", "labels.npy")
        return np.load("labels.npy")

    def assert_cells(self, args, expected):
        """Checks a file's cells, masked where missing, by their distinct values and by where they lie."""
        expected = np.ma.masked_invalid(expected)
        self.json("flood", *args, "--curve", "curve.csv")
        curve = self.table("curve.csv")
        levels, counts = np.unique(expected.compressed(), return_counts=True)
        number = float if expected.dtype.kind == "f" else int
        assert [number(row["level"]) for row in curve] == levels.tolist()
        assert [int(row["dry"]) for row in curve] == (counts.sum() - counts.cumsum()).tolist()
        middle = levels[(len(levels) - 1) // 2]
        above = self.labels(*args, "--above", number(middle)) > 0
        np.testing.assert_array_equal(above, (expected > middle).filled(False))

    def read(self, name, **options):
        """A file's cells, and the notes on it."""
        with warnings.catch_warnings(record=True, action="always") as caught:
            return gridreach.read_grid(name, **options), [str(note.message) for note in caught]

    def assert_reads(self, name, expected, *notes, **options):
        """Checks every cell, which cells are missing, and that there is one note for each of `notes`."""
        cells, found = self.read(name, **options)
        assert cells.shape == expected.shape
        np.testing.assert_array_equal(np.ma.getmaskarray(cells), np.ma.getmaskarray(expected))
        np.testing.assert_array_equal(np.ma.compressed(cells), np.ma.compressed(expected))
        assert len(found) == len(notes), found
        assert all(words in note for words, note in zip(notes, found, strict=True)), found

    def gdal(self, name, cells, driver="GTiff", **options):
        """Writes bands, or one band, with GDAL."""
        bands = cells if cells.ndim == 3 else cells[None]
        count, height, width = bands.shape
        with (
            warnings.catch_warnings(action="ignore"),
            rasterio.open(name, "w", driver, width, height, count, dtype=cells.dtype, **options) as file,
        ):
            file.write(bands)
        return name

    def noise(self, dtype, shape=(45, 70), high=None):
        """Seeded cells over the type's whole range, with some flat ground for the compressors."""
        random, dtype = np.random.default_rng(1), np.dtype(dtype)
        if dtype.kind == "f":
            cells = random.normal(0, 1000, shape).astype(dtype)
        else:
            low, high = (0, high) if high else (np.iinfo(dtype).min, np.iinfo(dtype).max)
            cells = random.integers(low, high, shape, dtype.newbyteorder("="), endpoint=True).astype(dtype)
        cells[..., 5:20, 3:40] = 1
        return cells

    def luma(self, red, green, blue):
        return (299 * red.astype(int) + 587 * green.astype(int) + 114 * blue.astype(int) + 500) // 1000


@pytest.fixture
def desk(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    return Desk(command)
