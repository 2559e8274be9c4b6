"""Inputs that several jobs share: real files from the reference data, and seeded synthetic grids."""

import json
import warnings
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from bench.harness import ROOT, SCRATCH

DATA = ROOT.parent / "shared" / "data"


def shared(pattern: str) -> list[Path]:
    """The reference files that match, with a word when there are none."""
    paths = sorted(DATA.glob(pattern))
    if not paths:
        print(f"  skipped: ../shared/data/{pattern} is absent")
    return paths


def raw_file(name: str, array: np.ndarray) -> Path:
    """The array's bare bytes in a scratch file, for a peer in another language."""
    path = SCRATCH / f"{name}.raw"
    array.tofile(path)
    return path


def real_masks() -> Iterator[tuple[str, np.ndarray]]:
    """Each mask's foreground, as bytes of 0 and 1."""
    from PIL import Image

    for listing in shared("rasters.expected.json"):
        for name, facts in json.loads(listing.read_text())["masks"].items():
            values = np.asarray(Image.open(DATA / name))
            rule, _, value = facts["foreground"].partition(" ")
            compare = {"nonzero": np.not_equal, "equal": np.equal, "above": np.greater, "below": np.less}
            yield Path(name).stem, compare[rule](values, int(value or 0)).astype(np.uint8)


def real_terrains() -> Iterator[tuple[str, np.ndarray]]:
    """Each elevation model in its own type. Missing cells get the lowest height, as peers have no nodata."""
    import rasterio

    for path in shared("dem/*"):
        with warnings.catch_warnings(action="ignore"), rasterio.open(path) as dataset:
            heights = dataset.read(1, masked=True)
        heights = np.ma.masked_invalid(heights)
        yield path.stem, heights.filled(heights.min())


def noise(side: int, density: float, grain: int = 1, seed: int = 1) -> np.ndarray:
    """Squares of `grain` cells, each set with probability `density`."""
    grains = np.random.default_rng(seed).random((-(-side // grain),) * 2, dtype=np.float32) < density
    return np.ascontiguousarray(grains.repeat(grain, 0).repeat(grain, 1)[:side, :side])


def terrain(side: int, seed: int = 1) -> np.ndarray:
    """Fractal float32 heights from 0 to 1, whose roughness from cell to cell does not depend on `side`."""
    import cv2

    random = np.random.default_rng(seed)
    heights = np.zeros((side, side), np.float32)
    for grain in (2, 4, 8, 16, 32, 64, 128, 256):
        coarse = random.random((side // grain + 2,) * 2, dtype=np.float32) * grain
        heights += cv2.resize(coarse, (side, side), interpolation=cv2.INTER_CUBIC)
    heights -= heights.min()
    heights /= heights.max()
    return heights


def maze(side: int, seed: int = 1) -> np.ndarray:
    """The open cells of a depth-first maze with corridors one cell wide; `side` is odd."""
    open_cells = bytearray(side * side)
    choices = iter(np.random.default_rng(seed).integers(0, 12, side * side).tolist())
    stack = [(0, 0)]
    open_cells[0] = 1
    while stack:
        row, col = stack[-1]
        near = ((row - 2, col), (row + 2, col), (row, col - 2), (row, col + 2))
        fresh = [(r, c) for r, c in near if 0 <= r < side and 0 <= c < side and not open_cells[r * side + c]]
        if fresh:
            r, c = fresh[next(choices) % len(fresh)]
            open_cells[r * side + c] = open_cells[(r + row) // 2 * side + (c + col) // 2] = 1
            stack.append((r, c))
        else:
            stack.pop()
    return np.frombuffer(open_cells, bool).reshape(side, side)


def spiral(side: int) -> np.ndarray:
    """One corridor, one cell wide, that winds from the top left corner to the middle."""
    rows, cols = np.indices((side, side))
    open_cells = np.minimum.reduce([rows, cols, side - 1 - rows, side - 1 - cols]) % 2 == 0
    for ring in range(0, side // 2 - 2, 2):
        open_cells[ring + 1, ring], open_cells[ring + 2, ring + 1] = False, True
    return open_cells


def game_maps() -> Iterator[tuple[str, np.ndarray, np.ndarray]]:
    """Each Moving AI map's open cells, and its queries as start row and column, goal row and column."""
    for path in shared("maps/*.map"):
        cells = np.array([list(line) for line in path.read_text().split("map", 1)[1].split()])
        lines = [line.split() for line in Path(f"{path}.scen").read_text().splitlines()[1:] if line.strip()]
        queries = np.array([[int(line[field]) for field in (5, 4, 7, 6)] for line in lines])
        yield path.stem, np.isin(cells, list(".GS")), queries


def largest_region(open_cells: np.ndarray) -> np.ndarray:
    """The cells of the largest 4-connected region, one a row, in row-major order."""
    from scipy import ndimage

    labels, _ = ndimage.label(open_cells)
    return np.argwhere(labels == np.bincount(labels[labels > 0]).argmax())
