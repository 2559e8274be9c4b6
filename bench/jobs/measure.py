"""Measures of labels against DIPlib, and their outlines against GDAL."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

import diplib
import gridreach
import numpy as np
import rasterio.features
import shapely
from shapely.geometry import shape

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


def outline_case(name: str, labels: np.ndarray, *, as_arrays: bool) -> Case:
    """GDAL always gives GeoJSON objects. gridreach builds them only on request, and otherwise gives arrays."""

    def rows(pairs: Iterable[tuple[Any, int]]) -> np.ndarray:
        geometries, ids = zip(*pairs, strict=True)
        return np.column_stack([ids, shapely.area(geometries), shapely.length(geometries)])[np.argsort(ids)]

    def arrays() -> tuple[Any, np.ndarray]:
        found = gridreach.outlines(labels, threads=1)
        return found.ragged, found.labels

    def from_arrays(found: tuple[Any, np.ndarray]) -> np.ndarray:
        return rows(zip(shapely.from_ragged_array(*found[0]), found[1], strict=True))

    def from_objects(found: dict) -> np.ndarray:
        return rows((shape(each["geometry"]), each["properties"]["label"]) for each in found["features"])

    mask = labels > 0
    objects = Entry(lambda: gridreach.outlines(labels, threads=1).__geo_interface__, from_objects)
    gdal = Entry(
        lambda: list(rasterio.features.shapes(labels, mask)),
        lambda found: rows((shape(geometry), label) for geometry, label in found),
    )
    return Case(name, Entry(arrays, from_arrays) if as_arrays else objects, {"GDAL": gdal})


def outline_cases(*, as_arrays: bool) -> Iterator[Case]:
    return (outline_case(*each, as_arrays=as_arrays) for each in labelled_grids())


JOBS = [
    Job(
        "measure",
        lambda: (measure_case(*each) for kind in (labelled_grids, labelled_volumes) for each in kind()),
        [Lead(["DIPlib"], 5)],
    ),
    Job("outlines as arrays", partial(outline_cases, as_arrays=True), [Lead(["GDAL"], 10)]),
    Job("outlines as GeoJSON objects", partial(outline_cases, as_arrays=False), [Lead(["GDAL"])]),
]
