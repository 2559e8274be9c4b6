"""Whole commands on volume files, beside nibabel or tifffile with cc3d. gridreach's time includes its start."""

import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import cc3d
import nibabel
import numpy as np
import tifffile

from bench import inputs
from bench.harness import SCRATCH, Case, Entry, Survey, contest
from bench.jobs.commands import command
from bench.report import duration, figure

SIDE = 256
LEVEL = 127


def read_nifti(path: Path) -> np.ndarray:
    return np.asarray(nibabel.Nifti1Image.from_filename(path).dataobj)


def write_nifti(path: Path, cells: np.ndarray) -> None:
    nibabel.Nifti1Image(cells, np.eye(4)).to_filename(path)


def write_tiff(path: Path, cells: np.ndarray) -> None:
    tifffile.imwrite(path, cells, compression="zlib", compressionargs={"level": 1}, maxworkers=1)


def count_regions(read: Callable[[], np.ndarray], write: Callable[[np.ndarray], Any] | None) -> int:
    labels, count = cc3d.connected_components(read() > LEVEL, connectivity=6, return_N=True, out_dtype=np.uint32)
    if write:
        write(labels)
    return int(count)


def times() -> Iterator[dict[str, str]]:
    # Each plane is a window that drifts across one terrain, so that regions reach through many planes.
    terrain = (inputs.terrain(2 * SIDE) * 255).astype(np.uint8)
    cells = np.stack([terrain[plane : plane + SIDE, plane // 2 : plane // 2 + SIDE] for plane in range(SIDE)])
    formats: list[tuple[str, str, Callable[[Path], np.ndarray], Callable[[Path, np.ndarray], None]]] = [
        ("nii", "nibabel", read_nifti, write_nifti),
        ("nii.gz", "nibabel", read_nifti, write_nifti),
        ("tif", "tifffile", partial(tifffile.imread, maxworkers=1), write_tiff),
    ]
    with tempfile.TemporaryDirectory(dir=SCRATCH) as folder:
        for extension, tool, read, write in formats:
            path, ours, theirs = (Path(folder, f"{stem}.{extension}") for stem in ("in", "ours", "theirs"))
            write(path, cells)
            for output in ([], ["-o", ours]):
                name = f"label .{extension}" + (f", -o .{extension}" if output else "")
                own = partial(command, ["label", path, "--volume", "--above", LEVEL, *output], "count", 1)
                peer = partial(count_regions, partial(read, path), partial(write, theirs) if output else None)
                measures = contest(Case(name, Entry(own), {"python": Entry(peer)}))
                one_thread, python = (min(measure.seconds) for measure in measures.values())
                yield {
                    "Command": name,
                    "One thread": duration(one_thread),
                    "Python": f"{duration(python)} ({tool}, cc3d)",
                    "Lead on one thread": f"{figure(python / one_thread)}×",
                }


JOBS = [Survey("stacks", times)]
