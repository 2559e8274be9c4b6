"""Measures of labels against DIPlib, and their outlines against GDAL."""

from collections.abc import Iterator
from functools import partial

import diplib
import gridreach
import numpy as np
import rasterio.features
import shapely

from bench import inputs
from bench.harness import Case, Entry, Job, Lead

# GDAL takes seconds on a noisy image of this side.
NOISE_SIDE = 1024
diplib.SetNumberOfThreads(1)


def labelled_grids() -> Iterator[tuple[str, np.ndarray]]:
    for name, mask in inputs.real_masks():
        yield name, gridreach.label(mask)[0]
    for grain in (1, 8):
        yield f"noise, grain {grain}", gridreach.label(inputs.noise(NOISE_SIDE, 0.5, grain))[0]


def labelled_volumes() -> Iterator[tuple[str, np.ndarray]]:
    import nibabel

    for path in inputs.shared("volumes/*.nii.gz"):
        yield path.name.split(".")[0], np.ascontiguousarray(nibabel.load(path).dataobj)
    grains = np.random.default_rng(1).integers(0, 5000, (32, 32, 32), np.int32)
    yield "blocks, 192³", grains.repeat(6, 0).repeat(6, 1).repeat(6, 2)


def measure_case(name: str, labels: np.ndarray) -> Case:
    """Both measure size, box, centroid and the values' statistics. Only gridreach adds the perimeter."""
    values = np.random.default_rng(2).integers(0, 4096, labels.shape, np.uint16)
    images = [diplib.Image(array, None) for array in (labels.view(f"u{labels.itemsize}"), values)]
    features = ["Size", "Minimum", "Maximum", "Center", "MinVal", "MaxVal", "Mean", "StandardDeviation", "Mass"]

    def from_ours(table: dict) -> np.ndarray:
        return np.column_stack([table[name] for name in ("area", "left", "centroid_col", "min", "max", "sum")])

    def from_diplib(table: diplib.Measurement) -> np.ndarray:
        names = ("Size", "Minimum", "Center", "MinVal", "MaxVal", "Mass")
        return np.column_stack([np.asarray(table[name])[:, 0] for name in names])[np.argsort(table.Objects())]

    return Case(
        name,
        Entry(partial(gridreach.measure, labels, values, threads=1), from_ours),
        {"DIPlib": Entry(partial(diplib.MeasurementTool.Measure, *images, features), from_diplib)},
    )


def outline_case(name: str, labels: np.ndarray) -> Case:
    def from_ours(found: gridreach.Outlines) -> np.ndarray:
        geometries = shapely.from_ragged_array(*found.ragged)
        return np.column_stack([found.labels, shapely.area(geometries), shapely.length(geometries)])

    def from_gdal(shapes: list) -> np.ndarray:
        geometries = [shapely.geometry.shape(geometry) for geometry, _ in shapes]
        rows = np.column_stack([[label for _, label in shapes], shapely.area(geometries), shapely.length(geometries)])
        return rows[rows[:, 0].argsort()]

    mask = labels > 0
    return Case(
        name,
        Entry(partial(gridreach.outlines, labels, threads=1), from_ours),
        {"GDAL": Entry(lambda: list(rasterio.features.shapes(labels, mask)), from_gdal)},
    )


JOBS = [
    Job(
        "measure",
        lambda: (measure_case(*each) for kind in (labelled_grids, labelled_volumes) for each in kind()),
        [Lead(["DIPlib"], 5)],
    ),
    Job("outlines", lambda: (outline_case(*each) for each in labelled_grids()), [Lead(["GDAL"], 10)]),
]
