"""Whole commands, from file to answer, beside the usual way in Python; and their peak memory on a huge image.

gridreach's time includes starting its process. Python's leaves out starting the interpreter and importing
the libraries, which alone take longer than most of these commands.
"""

import json
import subprocess
import tempfile
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import dijkstra3d
import numpy as np
import pandas
import rasterio
from gudhi.sklearn.cubical_persistence import CubicalPersistence

from bench import harness, inputs
from bench.harness import COMMAND, SCRATCH, Case, Entry, Survey, contest
from bench.report import duration, figure, megabytes

SIDE = 4096
TEXT_SIDE = 2048
HUGE_SIDE = 16_384

Comparison = tuple[str, list[object], str, str, Callable[[], Any]]


def command(args: list[object], key: str, threads: int) -> Any:
    argv = [COMMAND, *args, "--json", "--threads", threads]
    return json.loads(subprocess.run(list(map(str, argv)), check=True, stdout=subprocess.PIPE).stdout)[key]


def write_gdal(path: Path, cells: np.ndarray, driver: str = "GTiff", **options: object) -> Path:
    with rasterio.open(path, "w", driver, *cells.shape[::-1], 1, dtype=cells.dtype, **options) as file:
        file.write(cells, 1)
    return path


def read_gdal(path: Path) -> np.ndarray:
    with rasterio.open(path) as file:
        return file.read(1)


def read_opencv(path: Path) -> np.ndarray:
    return np.asarray(cv2.imread(str(path), cv2.IMREAD_UNCHANGED))


def read_colour(path: Path) -> np.ndarray:
    return cv2.cvtColor(read_opencv(path), cv2.COLOR_BGR2GRAY)


def read_pandas(path: Path) -> np.ndarray:
    return np.ascontiguousarray(pandas.read_csv(path, header=None))


def count_regions(
    read: Callable[[Path], np.ndarray], path: Path, level: float, write: Callable[[np.ndarray], Any] | None = None
) -> int:
    count, labels = cv2.connectedComponents((read(path) > level).view(np.uint8), connectivity=4)
    if write:
        write(labels)
    return count - 1


def most_regions(path: Path) -> int:
    peaks, saddles = np.sort(-CubicalPersistence(0, n_jobs=1).fit_transform([-read_gdal(path).astype(np.float32)])[0].T)
    return int(max(1, (np.arange(1, len(saddles) + 1) - np.searchsorted(peaks, saddles, side="right")).max()))


def steps(path: Path, start: np.ndarray, output: Path) -> int:
    field = dijkstra3d.distance_field(
        np.where(read_opencv(path), 1, np.inf).astype(np.float32).T, start[::-1], connectivity=4
    ).T
    distances = np.where(np.isfinite(field), field, -1).astype(np.int32)
    np.save(output, distances)
    return int(distances.max())


def label(name: str, path: Path, level: float, read: Callable[[Path], np.ndarray]) -> Comparison:
    tools = {read_gdal: "rasterio, OpenCV", np.load: "NumPy, OpenCV", read_pandas: "pandas, OpenCV"}
    theirs = partial(count_regions, read, path, level)
    return f"label {name}", ["label", path, "--above", level], "count", tools.get(read, "OpenCV"), theirs


def comparisons(folder: Path) -> Iterator[Comparison]:
    """A name, the command's arguments and the key of its answer, then the Python tools and their way to it."""
    for pattern, level in [("world*", 0), ("patent*", 0), ("title*", 0), ("willow*", 205)]:
        yield from (label(path.name, path, level, read_opencv) for path in inputs.shared(f"masks/{pattern}"))
    yield from (label(path.name, path, 41, read_gdal) for path in inputs.shared("masks/zion*"))

    heights = inputs.terrain(SIDE)
    grey, metres = (heights * 255).astype(np.uint8), (heights * 4000).astype(np.int16)
    for name, image in [
        ("grey.png", grey),
        ("colour.png", np.dstack([grey] * 3)),
        ("mask.png", (grey > 127) * np.uint8(255)),
    ]:
        cv2.imwrite(str(folder / name), image)
    yield label("8-bit PNG", folder / "grey.png", 127, read_opencv)
    yield label("RGB PNG", folder / "colour.png", 127, read_colour)
    for compress, cells, middle in [("lzw", metres, 2000), ("deflate", heights, 0.5), ("zstd", metres, 2000)]:
        options = {"compress": compress, "predictor": 3 if cells is heights else 2, "tiled": True}
        yield label(
            f"{cells.dtype} GeoTIFF, {compress}",
            write_gdal(folder / "a.tif", cells, "GTiff", **options),
            middle,
            read_gdal,
        )
    np.save(folder / "a.npy", heights)
    yield label("float32 .npy", folder / "a.npy", 0.5, np.load)
    corner = metres[:TEXT_SIDE, :TEXT_SIDE]
    np.savetxt(folder / "a.csv", corner, "%d", ",")
    yield label("CSV of integers", folder / "a.csv", 2000, read_pandas)
    yield label("ESRI ASCII", write_gdal(folder / "a.asc", corner / 8, "AAIGrid", decimal_precision=3), 250, read_gdal)

    mask = folder / "mask.png"
    writers: list[tuple[str, str, Callable[[Path, np.ndarray], Any]]] = [
        ("npy", "OpenCV, NumPy", np.save),
        ("tif", "OpenCV, rasterio", partial(write_gdal, compress="deflate", zlevel=1)),
        ("png", "OpenCV", lambda path, labels: cv2.imwrite(str(path), labels.astype(np.uint16))),
        ("csv", "OpenCV, NumPy", partial(np.savetxt, fmt="%d", delimiter=",")),
    ]
    for extension, tools, write in writers:
        theirs = partial(count_regions, read_opencv, mask, 0, partial(write, folder / f"theirs.{extension}"))
        yield f"label PNG, -o .{extension}", ["label", mask, "-o", folder / f"ours.{extension}"], "count", tools, theirs

    for path in inputs.shared("dem/big_tujunga*"):
        args: list[object] = ["flood", path, "--connectivity", 8]
        yield f"flood {path.name}", args, "best_count", "rasterio, GUDHI", partial(most_regions, path)
    for path in inputs.shared("masks/world*"):
        start = inputs.largest_region(read_opencv(path) > 0)[0]
        args = ["spread", path, "--from", f"{start[0]},{start[1]}", "-o", folder / "ours.npy"]
        theirs = partial(steps, path, start, folder / "theirs.npy")
        yield f"spread {path.name}, -o .npy", args, "steps", "OpenCV, dijkstra3d", theirs


def times() -> Iterator[dict[str, str]]:
    with tempfile.TemporaryDirectory(dir=SCRATCH) as folder, warnings.catch_warnings(action="ignore"):
        for name, args, key, tools, theirs in comparisons(Path(folder)):
            one, two = (Entry(partial(command, args, key, threads)) for threads in (1, 2))
            measures = contest(Case(name, one, {"two": two, "python": Entry(theirs)}))
            ours, with_two, python = (min(measure.seconds) for measure in measures.values())
            yield {
                "Command": name,
                "One thread": duration(ours),
                "Two threads": duration(with_two),
                "Python": f"{duration(python)} ({tools})",
                "Lead on one thread": f"{figure(python / ours)}×",
            }


def peak(image: str, path: Path, *args: str) -> dict[str, str]:
    run = harness.command(COMMAND, args[0], path, *args[1:], cwd=path.parent)
    seconds, peak_bytes = run.seconds, run.peak_bytes or 0
    return {
        "Command": " ".join(args),
        "Image": image,
        "Time": duration(seconds),
        "Peak memory": megabytes(peak_bytes),
        "Bytes a cell": f"{peak_bytes / HUGE_SIDE**2:.2f}",
    }


def peaks() -> Iterator[dict[str, str]]:
    tiles = {
        "terrain": lambda: (inputs.terrain(SIDE) * 255).astype(np.uint8),
        "noise": lambda: np.random.default_rng(1).integers(0, 256, (SIDE, SIDE), np.uint8),
        "checkerboard": lambda: (np.indices((SIDE, SIDE)).sum(0) % 2 * 255).astype(np.uint8),
    }
    with tempfile.TemporaryDirectory(dir=SCRATCH) as folder:
        path = Path(folder) / "huge.npy"
        for image, tile in tiles.items():
            np.save(path, np.tile(tile(), (HUGE_SIDE // SIDE,) * 2))
            yield peak(image, path, "label", "--above", "127")
            yield peak(image, path, "label", "--above", "127", "-o", "labels.npy")
            yield peak(image, path, "flood")
            if image == "terrain":
                yield peak(image, path, "flood", "--curve", "curve.csv", "-o", "labels.tif")
                yield peak(image, path, "spread", "--above", "100", "--from-value", "255", "-o", "distances.tif")


JOBS = [Survey("commands", times), Survey("commands memory", peaks)]
