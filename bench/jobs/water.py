"""Flood levels against topotoolbox, and the watershed against scikit-image and SimpleITK.

Each peer gets its input beforehand, in the type that it works in. For the watershed that input has the seeds lowered
below all else, as a seed's own height does not count in gridreach; the labels are then equal in every cell.
"""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import gridreach
import numpy as np
import SimpleITK as sitk
import topotoolbox
from scipy import ndimage
from skimage.segmentation import watershed

from bench import inputs, stacks
from bench.harness import Case, Entry, Job, Lead, Survey, best_seconds, peak_bytes
from bench.report import duration, figure

SIDE = 1024

# The watershed's peers need seconds for more cells than a square of this side has.
WATERSHED_SIDE = 768
CELLS_PER_SEED = 2000

# The smaller input of the survey of sizes. Its arrays no longer fit a processor's cache.
SCALING_CELLS = 2048**2


def synthetic(side: int) -> Iterator[tuple[str, np.ndarray]]:
    random = np.random.default_rng(1)
    yield "fractal", inputs.terrain(side)
    yield "noise", random.integers(0, 256, (side, side), np.uint8)
    yield "noise", random.random((side, side), np.float32)


def levels_case(name: str, heights: np.ndarray) -> Case:
    grid = topotoolbox.GridObject()
    grid.z, grid.cellsize = heights.astype(np.float32), 1.0
    ours = Entry(lambda: gridreach.flood_levels(heights, connectivity=8, threads=1))
    return Case(f"{name} ({heights.dtype})", ours, {"topotoolbox": Entry(grid.fillsinks, lambda filled: filled.z)})


def levels_cases() -> Iterator[Case]:
    for name, heights in (*inputs.real_terrains(), *synthetic(SIDE)):
        yield levels_case(name, heights)


def scattered_seeds(shape: tuple[int, ...]) -> np.ndarray:
    seeds = np.zeros(shape, np.int32)
    count = seeds.size // CELLS_PER_SEED + 2
    seeds.flat[np.random.default_rng(1).choice(seeds.size, count, replace=False)] = np.arange(1, count + 1)
    return seeds


def watershed_case(name: str, heights: np.ndarray, seeds: np.ndarray | None = None, mask: Any = None) -> Case:
    markers = scattered_seeds(heights.shape) if seeds is None else seeds
    # scikit-image takes seeds of equal height in no set order, so each gets a height of its own.
    doubles = heights.astype(np.float64)
    doubles[markers > 0] = doubles.min() + np.arange(-np.count_nonzero(markers), 0)
    peers = {"scikit-image": Entry(lambda: watershed(doubles, markers, mask=mask))}
    if mask is None:
        sitk.ProcessObject.SetGlobalDefaultNumberOfThreads(1)
        image, marks = map(sitk.GetImageFromArray, (np.where(markers, heights.min(), heights), markers.view(np.uint32)))
        flood = partial(sitk.MorphologicalWatershedFromMarkers, image, marks, markWatershedLine=False)
        peers["SimpleITK"] = Entry(flood, sitk.GetArrayFromImage)
    ours = Entry(lambda: gridreach.watershed(heights, markers, mask, threads=1))
    return Case(f"{name} ({heights.dtype})", ours, peers)


def watershed_cases() -> Iterator[Case]:
    for image in stacks.nuclei_image():
        edges = ndimage.gaussian_gradient_magnitude(image.astype(np.float32), 2)
        yield watershed_case("nuclei edges", edges)
        yield watershed_case("nuclei edges", (edges * (255 / edges.max())).astype(np.uint8))
    for instances in stacks.tiffs("masks/nuclei_instances_u16.tif"):
        depths = ndimage.distance_transform_edt(instances)
        yield watershed_case("nuclei distances, masked", -depths, gridreach.peaks(depths, 1)[0], instances > 0)
    for scan in stacks.fibres():
        yield watershed_case("fiberform_microct", scan)
    for name, heights in (*inputs.real_terrains(), *synthetic(WATERSHED_SIDE)):
        yield watershed_case(name, np.ascontiguousarray(heights[-WATERSHED_SIDE:, -WATERSHED_SIDE:]))


def calls(heights: np.ndarray) -> dict[str, Callable[[], Any]]:
    mask, seeds = heights > np.median(heights[:SIDE, :SIDE]), scattered_seeds(heights.shape)
    return {
        "distance": partial(gridreach.distance, mask, threads=1),
        "flood_levels": partial(gridreach.flood_levels, heights, threads=1),
        "peaks": partial(gridreach.peaks, heights, 0.01, threads=1),
        "watershed": partial(gridreach.watershed, heights, seeds, threads=1),
        "split": partial(gridreach.split, mask, threads=1),
    }


def scaling() -> Iterator[dict[str, str]]:
    """Time and memory at two sizes, on copies of one tile."""
    for name, tile in (
        ("fractal", inputs.terrain(SIDE)),
        ("noise", np.random.default_rng(1).random((SIDE, SIDE), "f")),
    ):
        sides = [math.isqrt(cells) for cells in (SCALING_CELLS, 10 * SCALING_CELLS)]
        small, large = (calls(np.pad(tile, (0, side - SIDE), "wrap")) for side in sides)
        for call in small:
            few, many = best_seconds(small[call], large[call])
            yield {
                "Call": f"`{call}`, {name}",
                "Time": duration(few),
                "Ten times the cells": f"{figure(many / few)}×",
                "Bytes a cell": figure(peak_bytes(small[call]) / SCALING_CELLS),
            }


JOBS = [
    Job("water levels", levels_cases, [Lead(["topotoolbox"], 4)], memory=True),
    Job("watershed", watershed_cases, [Lead(["scikit-image", "SimpleITK"], 5)], memory=True),
    Survey("water and distance at ten times the size", scaling, long=True),
]
