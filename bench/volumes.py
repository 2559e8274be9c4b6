"""Volumes for the jobs on regions: real scans from the reference data, and seeded synthetic ones."""

from collections.abc import Iterator
from functools import cache

import numpy as np
from scipy import ndimage

from bench.inputs import shared

SIDE, NOISE_SIDE = 256, 160

# The level above which each scan's foreground lies.
THRESHOLDS = {"allen_atlas": 0, "fiberform_microct": 90, "nuclei_stack": 100}


@cache
def scans() -> dict[str, np.ndarray]:
    """Each scan as its usual reader gives it, which for NIfTI is in Fortran order."""
    import nibabel
    import tifffile

    stacks = {path.stem: tifffile.imread(path) for path in shared("volumes/*.tif")}
    images = {path.name.split(".")[0]: np.asarray(nibabel.load(path).dataobj) for path in shared("volumes/*.nii.gz")}
    return stacks | images


@cache
def field(side: int = SIDE, grain: int = 8) -> np.ndarray:
    """Smooth noise from 0 to 1, with hills about `grain` cells apart."""
    values = np.random.default_rng(1).random((side // grain,) * 3, dtype=np.float32)
    for axis in range(3):
        values = ndimage.uniform_filter1d(values.repeat(grain, axis), grain, axis)
    return values


def segments(side: int = SIDE, grain: int = 16) -> np.ndarray:
    """A dense segmentation as in connectomics: cubes with sparse 32-bit ids, bent by a smooth field."""
    ids = np.random.default_rng(1).integers(1, 1 << 32, (side // grain + 2,) * 3, np.uint32)
    bend, along = (field(side) * 2 * grain).astype(np.int16), np.arange(side, dtype=np.int16)
    return ids[
        (along[:, None, None] + bend) // grain, (along[:, None] + bend[::-1]) // grain, (along + bend[:, ::-1]) // grain
    ]


def masks() -> Iterator[tuple[str, np.ndarray]]:
    for name, scan in scans().items():
        yield name, scan > THRESHOLDS[name]
    yield "blobs", field() > 0.6
    yield "pores, Fortran order", np.asfortranarray(field() > 0.4)
    for density in (0.1, 0.5):
        yield f"noise {density}", np.random.default_rng(1).random((NOISE_SIDE,) * 3, np.float32) < density


def classes() -> Iterator[tuple[str, np.ndarray]]:
    if "allen_atlas" in scans():
        yield "allen_atlas", scans()["allen_atlas"]
    ids = segments()
    yield "segments, uint32", ids
    yield "segments, uint64, Fortran order", np.asfortranarray(ids, np.uint64)
    yield "noise of 4 values", np.random.default_rng(1).integers(0, 4, (NOISE_SIDE,) * 3, np.uint8)
