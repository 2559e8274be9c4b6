"""Holes against fill-voids and OpenCV, small and large regions against cc3d and DIPlib, the sieve against GDAL."""

from collections.abc import Iterator
from functools import partial

import cc3d
import cv2
import diplib
import fill_voids
import gridreach
import numpy as np
from rasterio import features

from bench import inputs, volumes
from bench.harness import Case, Entry, Job, Lead

SIDE, MIN_AREA = 2048, 20
cv2.setNumThreads(1)
diplib.SetNumberOfThreads(1)


def is_set(cells: object) -> np.ndarray:
    return np.asarray(cells) != 0


def grid_masks() -> Iterator[tuple[str, np.ndarray]]:
    yield from inputs.real_masks()
    for density, grain in (0.5, 1), (0.6, 4):
        yield f"noise {density}, grain {grain}", inputs.noise(SIDE, density, grain).view(np.uint8)


def flood_from_outside(mask: np.ndarray) -> np.ndarray:
    padded = cv2.copyMakeBorder(mask, 1, 1, 1, 1, cv2.BORDER_CONSTANT, value=0)
    cv2.floodFill(padded, None, (0, 0), 2)
    return padded[1:-1, 1:-1] != 2


def grid_holes() -> Iterator[Case]:
    for name, mask in grid_masks():
        ours = Entry(partial(gridreach.fill_holes, mask, threads=1))
        yield Case(name, ours, {"OpenCV": Entry(partial(flood_from_outside, mask))})


def volume_holes() -> Iterator[Case]:
    def inside(filled: np.ndarray) -> np.ndarray:
        """In noise, fill-voids sets a cell of the border, which SciPy and gridreach leave clear."""
        return is_set(filled[1:-1, 1:-1, 1:-1])

    for name, mask in volumes.masks():
        ours = Entry(partial(gridreach.fill_holes, mask, threads=1), inside)
        yield Case(name, ours, {"fill-voids": Entry(partial(fill_voids.fill, mask), inside)})


def small_regions() -> Iterator[Case]:
    for name, mask in volumes.masks():
        dust = partial(cc3d.dust, mask, MIN_AREA, connectivity=6, binary_image=True)
        opening = partial(diplib.BinaryAreaOpening, mask, MIN_AREA, 1)
        ours = Entry(partial(gridreach.keep_regions, mask, min_area=MIN_AREA, threads=1))
        yield Case(name, ours, {"cc3d": Entry(dust, is_set), "DIPlib": Entry(opening, is_set)})


def largest_regions() -> Iterator[Case]:
    """Only the cells are counted, since cc3d breaks ties in its own way."""
    for name, mask in volumes.masks():
        largest = partial(cc3d.largest_k, mask, 3, connectivity=6, binary_image=True)
        ours = Entry(partial(gridreach.keep_regions, mask, largest=3, threads=1), np.count_nonzero)
        yield Case(name, ours, {"cc3d": Entry(largest, np.count_nonzero)})


def class_maps() -> Iterator[tuple[str, np.ndarray]]:
    for name, heights in inputs.real_terrains():
        bounds = np.quantile(heights[::4, ::4], np.arange(1, 12) / 12)
        yield f"{name}, 12 classes", np.digitize(heights[:SIDE, :SIDE], bounds).astype(np.uint8)
    random = np.random.default_rng(1)
    land = (inputs.terrain(SIDE) * 12).astype(np.uint8)
    speckles = random.integers(0, 12, land.shape, np.uint8)
    yield "land cover with speckles", np.where(random.random(land.shape) < 0.03, speckles, land)
    yield "noise of 3 values", speckles[: SIDE // 2, : SIDE // 2] % 3


def sieves() -> Iterator[Case]:
    for name, classes in class_maps():
        for connectivity in (4, 8):
            ours = Entry(partial(gridreach.sieve, classes, MIN_AREA, connectivity=connectivity, threads=1))
            gdal = Entry(partial(features.sieve, classes, MIN_AREA, connectivity=connectivity))
            yield Case(f"{name}, {connectivity}", ours, {"GDAL": gdal})


JOBS = [
    Job("clean holes in grids", grid_holes, [Lead(["OpenCV"], 2)]),
    Job("clean holes in volumes", volume_holes, [Lead(["fill-voids"], 5)]),
    Job("clean small regions", small_regions, [Lead(["cc3d", "DIPlib"], 5)]),
    Job("clean largest regions", largest_regions, [Lead(["cc3d"], 5)]),
    Job("clean with a sieve", sieves, [Lead(["GDAL"], 3)]),
]
