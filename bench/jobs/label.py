"""Connected regions, with the full label array, against OpenCV, kornia-rs and connected-components-3d."""

from collections.abc import Iterable, Iterator
from functools import partial

import cc3d
import cv2
import gridreach
import kornia_rs
import numpy as np

from bench import inputs
from bench.harness import Case, Entry, Job, Lead

NOISE_SIDE = 2048
LARGE_CELLS = 4_000_000
cv2.setNumThreads(1)


def renumbered(labels: np.ndarray) -> np.ndarray:
    """The labels by first cell, since peers that work in blocks number their regions in another order."""
    labels = np.asarray(labels).ravel()
    first = np.full(int(labels.max()) + 1, labels.size)
    first[labels[::-1]] = np.arange(labels.size)[::-1]
    first[0] = -1
    return first.argsort().argsort()[labels]


def label_case(name: str, mask: np.ndarray, connectivity: int) -> Case:
    def opencv(algorithm: int) -> Entry:
        run = partial(cv2.connectedComponentsWithAlgorithm, mask, connectivity, cv2.CV_32S, algorithm)
        return Entry(run, lambda result: renumbered(result[1]))

    kornia = partial(kornia_rs.imgproc.connected_components, mask[..., None], connectivity=connectivity)
    return Case(
        f"{name}, {connectivity}",
        Entry(partial(gridreach.label, mask, connectivity=connectivity, threads=1), lambda r: r[0].ravel()),
        {
            "OpenCV": opencv(cv2.CCL_SPAGHETTI),
            "OpenCV SAUF": opencv(cv2.CCL_SAUF),
            "kornia-rs": Entry(kornia, lambda result: renumbered(result[1])),
        },
    )


def label_cases(masks: Iterable[tuple[str, np.ndarray]]) -> Iterator[Case]:
    return (label_case(name, mask, connectivity) for name, mask in masks for connectivity in (4, 8))


def noise_masks() -> Iterator[tuple[str, np.ndarray]]:
    for grain in (1, 4, 16):
        for density in (0.1, 0.5, 0.9) if grain > 1 else (0.1, 0.3, 0.5, 0.7, 0.9):
            yield f"density {density}, grain {grain}", inputs.noise(NOISE_SIDE, density, grain).view(np.uint8)


def floor_cases() -> Iterator[Case]:
    """The lead wanted here is below 1: label may take one and a half times as long."""

    def read_and_fill(mask: np.ndarray) -> np.ndarray:
        return np.full(mask.shape, mask.max(), np.int32)

    coarse_noise = (each for each in noise_masks() if each[0].endswith("grain 16"))
    for name, mask in (*inputs.real_masks(), *coarse_noise):
        for connectivity in (4, 8) if mask.size >= LARGE_CELLS else ():
            ours = Entry(partial(gridreach.label, mask, connectivity=connectivity, threads=1), None)
            yield Case(f"{name}, {connectivity}", ours, {"read and fill": Entry(partial(read_and_fill, mask), None)})


def stats_case(name: str, mask: np.ndarray, connectivity: int) -> Case:
    def in_order(*columns: np.ndarray) -> np.ndarray:
        """Area, top, left, bottom, right and the centroid, with the regions sorted."""
        return np.column_stack(columns)[np.lexsort(columns[::-1])].astype(float)

    def from_ours(result: tuple) -> np.ndarray:
        names = ("area", "top", "left", "bottom", "right", "centroid_row", "centroid_col")
        return in_order(*(result[1][name] for name in names))

    def from_opencv(result: tuple) -> np.ndarray:
        (left, top, width, height, area), (x, y) = result[2][1:].T, result[3][1:].T
        return in_order(area, top, left, top + height - 1, left + width - 1, y, x)

    def run_cc3d() -> dict:
        # Its mode for binary images leaves stray labels in images of odd width at connectivity 8.
        is_binary = connectivity == 4 or mask.shape[1] % 2 == 0
        labels = cc3d.connected_components(mask, connectivity=connectivity, binary_image=is_binary)
        return cc3d.statistics(labels, no_slice_conversion=True)

    def from_cc3d(stats: dict) -> np.ndarray:
        top, bottom, left, right = stats["bounding_boxes"][1:, :4].T
        return in_order(stats["voxel_counts"][1:], top, left, bottom, right, *stats["centroids"][1:].T)

    return Case(
        f"{name}, {connectivity}",
        Entry(partial(gridreach.label_with_stats, mask, connectivity=connectivity, threads=1), from_ours),
        {
            "OpenCV": Entry(partial(cv2.connectedComponentsWithStats, mask, connectivity=connectivity), from_opencv),
            "cc3d": Entry(run_cc3d, from_cc3d),
        },
    )


LABELLERS = ("OpenCV", "OpenCV SAUF", "kornia-rs")
JOBS = [
    Job("label real masks", lambda: label_cases(inputs.real_masks()), [Lead(LABELLERS, 3)]),
    Job("label noise", lambda: label_cases(noise_masks()), [Lead(LABELLERS, 4)]),
    Job("label at the memory limit", floor_cases, [Lead(["read and fill"], 1 / 1.5, each=1 / 1.5)]),
    Job(
        "label with statistics",
        lambda: (stats_case(name, mask, c) for name, mask in inputs.real_masks() for c in (4, 8)),
        [Lead(["OpenCV", "cc3d"], 4)],
    ),
]
