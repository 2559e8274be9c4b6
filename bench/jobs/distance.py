"""The Euclidean distance transform, against OpenCV in two dimensions and edt in three.

Both peers sum squares in float32, so their answers are compared within that rounding.
"""

from collections.abc import Callable, Iterator

import cv2
import edt
import gridreach
import numpy as np

from bench import inputs, stacks
from bench.harness import Case, Entry, Job, Lead

SIDE = 2048
VOLUME_SIDE = 160


def case(name: str, mask: np.ndarray, peer: str, run: Callable[[], np.ndarray], spacing: stacks.Sizes = None) -> Case:
    exact = gridreach.distance(mask, spacing=spacing)

    def rounded_off(found: np.ndarray) -> np.ndarray:
        return np.where(np.isclose(found, exact, rtol=1e-6, atol=1e-3), exact, found)

    ours = Entry(lambda: gridreach.distance(mask, spacing=spacing, threads=1))
    return Case(name, ours, {peer: Entry(run, rounded_off)})


def grid_case(name: str, mask: np.ndarray) -> Case:
    cv2.setNumThreads(1)
    image = mask.view(np.uint8)
    return case(name, mask, "OpenCV", lambda: cv2.distanceTransform(image, cv2.DIST_L2, cv2.DIST_MASK_PRECISE))


def volume_case(name: str, mask: np.ndarray, spacing: stacks.Sizes = None) -> Case:
    return case(name, mask, "edt", lambda: edt.edt(mask, anisotropy=spacing, parallel=1), spacing)


def grids() -> Iterator[Case]:
    for name, mask in inputs.real_masks():
        yield grid_case(name, mask)
    yield grid_case("fractal", inputs.terrain(SIDE) > 0.4)
    for density in (0.5, 0.99, 0.99999):
        yield grid_case(f"noise {density}", inputs.noise(SIDE, density))


def volumes() -> Iterator[Case]:
    for stack in stacks.nuclei():
        yield volume_case("nuclei_stack", stack > stacks.NUCLEI_THRESHOLD, stacks.NUCLEI_SPACING)
    for scan in stacks.fibres():
        yield volume_case("fiberform_microct, fibres", scan > stacks.FIBRE_THRESHOLD)
        yield volume_case("fiberform_microct, pores", scan <= stacks.FIBRE_THRESHOLD)
    for atlas in stacks.atlas():
        yield volume_case("allen_atlas", atlas > 0)
    noise = np.random.default_rng(1).random((VOLUME_SIDE,) * 3, np.float32)
    for density in (0.5, 0.9999):
        yield volume_case(f"noise {density}", noise < density)


JOBS = [
    Job("distance", grids, [Lead(["OpenCV"], 5)], memory=True),
    Job("distance in a volume", volumes, [Lead(["edt"], 5)], memory=True),
]
