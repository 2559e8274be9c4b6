"""The manual's recipes, from thresholded data to the result, beside the same work in the usual libraries.

Nuclei are split by DIPlib, which like gridreach merges shallow basins, and as in scikit-image's gallery. Each chooses
its own seeds, so the tables are compared by their totals, and a survey scores the methods against the truth.
"""

from collections.abc import Iterator
from typing import Any

import cv2
import diplib
import gridreach
import numpy as np
import rasterio.features
import shapely
from scipy import ndimage
from skimage.feature import peak_local_max
from skimage.filters import threshold_otsu
from skimage.measure import regionprops_table
from skimage.segmentation import watershed

from bench import inputs, stacks
from bench.harness import Case, Disagreement, Entry, Job, Lead, Survey

PROPERTIES = ("label", "num_pixels", "bbox", "centroid", "intensity_min", "intensity_max", "intensity_mean")
FEATURES = ["Minimum", "Maximum", "Center", "MinVal", "MaxVal", "Mean", "Mass"]

# How far the sea rises, as the share of the land that lies below the new level.
DROWNED_SHARE = 0.1

cv2.setNumThreads(1)
diplib.SetNumberOfThreads(1)


def usual_split(mask: np.ndarray, spacing: stacks.Sizes = None, min_distance: int = 1) -> np.ndarray:
    distance = ndimage.distance_transform_edt(mask, sampling=spacing)
    tops = peak_local_max(distance, min_distance=min_distance, labels=mask, exclude_border=False)
    seeds = np.zeros(mask.shape, bool)
    seeds[tuple(tops.T)] = True
    markers, _ = ndimage.label(seeds, np.ones((3,) * mask.ndim))
    labels: np.ndarray = watershed(-distance, markers, mask=mask, connectivity=mask.ndim)
    return labels


def split_with_diplib(mask: np.ndarray, spacing: stacks.Sizes = None) -> diplib.Image:
    cells = diplib.Image(mask, None)
    if spacing is not None:
        cells.SetPixelSize([size * diplib.Units("um") for size in reversed(spacing)])
    distance = diplib.EuclideanDistanceTransform(cells, "object")
    return diplib.Watershed(
        distance, cells, mask.ndim, maxDepth=1, flags={"high first", "labels", "no gaps", "correct"}
    )


def nuclei_case(name: str, image: np.ndarray, mask: np.ndarray, spacing: stacks.Sizes = None) -> Case:
    def ours() -> dict[str, np.ndarray]:
        labels, _ = gridreach.split(mask, connectivity=3**mask.ndim - 1, spacing=spacing, threads=1)
        return gridreach.measure(labels, image, spacing=spacing, threads=1)

    def usual() -> Any:
        return regionprops_table(usual_split(mask, spacing), image, PROPERTIES, spacing=spacing)

    def totals(areas: np.ndarray, means: np.ndarray) -> tuple[int, float]:
        return int(areas.sum()), float(areas @ means)

    def with_diplib() -> diplib.Measurement:
        return diplib.MeasurementTool.Measure(split_with_diplib(mask, spacing), diplib.Image(image, None), FEATURES)

    def diplib_totals(table: diplib.Measurement) -> tuple[int, float]:
        sums, means = (np.asarray(table[name])[:, 0] for name in ("Mass", "Mean"))
        return totals((sums / means).round(), means)

    peers = {
        "DIPlib": Entry(with_diplib, diplib_totals),
        "scikit-image": Entry(usual, lambda table: totals(table["num_pixels"], table["intensity_mean"])),
    }
    return Case(name, Entry(ours, lambda table: totals(table["area"], table["mean"])), peers)


def nuclei_in_an_image() -> Iterator[Case]:
    for image in stacks.nuclei_image():
        yield nuclei_case("nuclei_intensity_u16", image, image > threshold_otsu(image))


def nuclei_in_a_stack() -> Iterator[Case]:
    for stack in stacks.nuclei():
        yield nuclei_case("nuclei_stack", stack, stack > stacks.NUCLEI_THRESHOLD, stacks.NUCLEI_SPACING)


def sea_case(name: str, heights: np.ndarray) -> Case:
    sea = np.unravel_index(heights.argmin(), heights.shape)
    level = np.float32(np.quantile(heights[heights > heights[sea]], DROWNED_SHARE))

    def ours() -> tuple[np.ndarray, Any]:
        dry, _ = gridreach.flood_at(heights, level, sources=[sea], threads=1)
        wet = dry == 0
        polygons = shapely.from_ragged_array(*gridreach.outlines(wet, threads=1).ragged)
        return np.where(wet, level - heights, 0), polygons

    def usual() -> tuple[np.ndarray, Any]:
        low = (heights <= level).view(np.uint8)
        cv2.floodFill(low, None, (int(sea[1]), int(sea[0])), 2)
        wet = low == 2
        shapes = rasterio.features.shapes(wet.view(np.uint8), mask=wet)
        return np.where(wet, level - heights, 0), [shapely.geometry.shape(shape) for shape, _ in shapes]

    def answer(result: tuple[np.ndarray, Any]) -> tuple[np.ndarray, float, float]:
        depths, polygons = result
        return depths, shapely.area(polygons).sum(), shapely.length(polygons).sum()

    return Case(name, Entry(ours, answer), {"OpenCV and GDAL": Entry(usual, answer)})


def sea_level_rises() -> Iterator[Case]:
    for name, heights in inputs.real_terrains():
        if name in ("N22W160", "puget_sound_u16", "etopo1_1deg_f32_raw_strips", "sao_miguel_f32_deflate_strips"):
            yield sea_case(name, heights)
    yield sea_case("fractal", inputs.terrain(2048))


def recovered(truth: np.ndarray, labels: np.ndarray) -> int:
    """How many true objects share more than half of their union with one found object."""
    _, ids = np.unique(truth, return_inverse=True)
    shared = np.zeros((ids.max() + 1, labels.max() + 1))
    np.add.at(shared, (ids.ravel(), labels.ravel()), 1)
    unions = shared.sum(0) + shared.sum(1, keepdims=True) - shared
    return int((2 * shared > unions)[1:, 1:].sum())


def nuclei_recovered() -> Iterator[dict[str, str]]:
    for truth in stacks.tiffs("masks/nuclei_instances_u16.tif"):
        mask, total = truth > 0, len(np.unique(truth)) - 1
        ours, gallery = "`gridreach.split`", "scikit-image, as in its gallery"
        ways = {
            ours: gridreach.split(mask)[0],
            gallery: usual_split(mask),
            "DIPlib": np.asarray(split_with_diplib(mask)),
        }
        ways |= {f"`gridreach.split`, `prominence={least}`": gridreach.split(mask, least)[0] for least in (0.5, 2)}
        ways |= {f"scikit-image, `min_distance={gap}`": usual_split(mask, min_distance=gap) for gap in (3, 5, 7, 10)}
        counts = {way: recovered(truth, labels) for way, labels in ways.items()}
        if counts[ours] < counts[gallery]:
            raise Disagreement(f"split recovers {counts[ours]} nuclei, and scikit-image {counts[gallery]}")
        for way, labels in ways.items():
            yield {"Method": way, "Objects": str(labels.max()), f"Recovered of {total}": str(counts[way])}


JOBS = [
    Job("workflows: nuclei in an image", nuclei_in_an_image, [Lead(["DIPlib", "scikit-image"], 5)]),
    Job("workflows: nuclei in a stack", nuclei_in_a_stack, [Lead(["DIPlib", "scikit-image"], 5)]),
    Job("workflows: sea-level rise", sea_level_rises, [Lead(["OpenCV and GDAL"], 5)]),
    Survey("workflows: nuclei recovered by split", nuclei_recovered),
]
