"""The real microscope images and scans of the reference data. Each function yields nothing where they are absent."""

from collections.abc import Iterator

import nibabel
import numpy as np
import tifffile

from bench.inputs import shared

Sizes = tuple[float, ...] | None

NUCLEI_THRESHOLD = 100
NUCLEI_SPACING = (4.0, 0.83, 0.83)
FIBRE_THRESHOLD = 90


def tiffs(pattern: str) -> Iterator[np.ndarray]:
    for path in shared(pattern):
        yield tifffile.imread(path)


def nuclei_image() -> Iterator[np.ndarray]:
    return tiffs("intensity/nuclei_intensity_u16.tif")


def nuclei() -> Iterator[np.ndarray]:
    return tiffs("volumes/nuclei_stack.tif")


def fibres() -> Iterator[np.ndarray]:
    return tiffs("volumes/fiberform_microct.tif")


def atlas() -> Iterator[np.ndarray]:
    for path in shared("volumes/allen_atlas.nii.gz"):
        yield np.ascontiguousarray(nibabel.Nifti1Image.from_filename(path).dataobj)
