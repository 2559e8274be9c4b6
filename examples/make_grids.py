"""Makes the example grids in this folder from fixed seeds. Needs NumPy, SciPy, Pillow, rasterio and tifffile."""

from pathlib import Path

import numpy as np
import rasterio
import tifffile
from PIL import Image
from scipy import ndimage, sparse

HERE = Path(__file__).parent


def hills(random: np.random.Generator, shape: tuple[int, int], size: float) -> np.ndarray:
    """Smooth noise of deviation 1, with features about `size` cells wide."""
    noise = ndimage.gaussian_filter(random.standard_normal(shape), size)
    return (noise - noise.mean()) / noise.std()


def cells() -> None:
    """A mask like one from a microscope: ellipses, some touching, and specks of dust."""
    random = np.random.default_rng(1)
    shape = (320, 512)
    rows, cols = np.indices(shape) + 0.8 * np.stack([hills(random, shape, 5) for _ in range(2)])
    mask = np.zeros(shape, bool)
    for _ in range(400):
        row, col, turn, length = random.uniform([0, 0, 0, 9], [*shape, np.pi, 19])
        along = (rows - row) * np.cos(turn) + (cols - col) * np.sin(turn)
        across = (cols - col) * np.cos(turn) - (rows - row) * np.sin(turn)
        cell = np.hypot(along / length, across / (0.7 * length)) < 1
        if (cell & mask).sum() < 12:
            mask |= cell
    mask |= random.random(shape) < 0.0003
    Image.fromarray(mask).save(HERE / "cells.png", optimize=True)


def island() -> None:
    """Heights in metres on 30 m cells: an island whose crater reaches below the sea."""
    random = np.random.default_rng(7)
    shape = (320, 512)
    rows, cols = np.indices(shape)
    ridges = sum(size * (0.8 - abs(hills(random, shape, size))) for size in (1.5, 3, 6, 12, 24))
    heights = 5.0 * ridges + 330 - 560 * np.hypot((rows - 160) / 170, (cols - 256) / 270) ** 2
    from_crater = np.hypot(rows - 150, cols - 310) + 2 * hills(random, shape, 6)
    heights += 260 * np.exp(-((from_crater / 55) ** 2)) - 760 * np.exp(-((from_crater / 24) ** 2))
    place = {"crs": "EPSG:32631", "transform": rasterio.Affine(30, 0, 400_000, 0, -30, 110_000)}
    layout = {"count": 1, "dtype": "int16", "compress": "deflate", "predictor": 2, "blockysize": 64}
    with rasterio.open(HERE / "island.tif", "w", "GTiff", *shape[::-1], **place, **layout) as file:
        file.write(heights.round().astype(np.int16), 1)


def grains() -> None:
    """An ImageJ stack of bright balls, some touching, in voxels of 2 x 0.5 x 0.5 micrometres."""
    random = np.random.default_rng(5)
    shape, voxel = (24, 128, 160), np.array([2, 0.5, 0.5])
    points = np.moveaxis(np.indices(shape), 0, -1) * voxel
    stack = np.zeros(shape, np.uint8)
    for _ in range(90):
        *centre, radius = random.uniform([0, 0, 0, 5], [*(shape * voxel), 8])
        ball = np.linalg.norm(points - centre, axis=-1) < radius
        if np.count_nonzero(stack[ball]) < 20:
            stack[ball] = random.integers(120, 250)
    metadata = {"axes": "ZYX", "spacing": 2, "unit": "um"}
    tifffile.imwrite(HERE / "grains.tif", stack, imagej=True, resolution=(2, 2), metadata=metadata, compression="zlib")


def moves(is_open: np.ndarray) -> sparse.coo_array:
    """The steps between open cells, none cutting a corner, of a map with a closed border."""
    cols, flat = is_open.shape[1], is_open.ravel()
    here = np.flatnonzero(flat)
    steps = []
    for down, across in ((0, 1), (1, 0), (1, 1), (1, -1)):
        start = here[flat[here + down * cols] & flat[here + across] & flat[here + down * cols + across]]
        steps.append((np.full(len(start), np.hypot(down, across)), start, start + down * cols + across))
    lengths, starts, ends = map(np.concatenate, zip(*steps, strict=True))
    return sparse.coo_array((lengths, (starts, ends)), shape=(flat.size, flat.size))


def caves() -> None:
    """A Moving AI map, and queries whose lengths come from SciPy's Dijkstra."""
    random = np.random.default_rng(3)
    rows, cols = shape = (80, 128)
    tunnels = (abs(hills(random, shape, 4)) < 0.38) | (hills(random, shape, 5) > 1.1)
    labels, _ = ndimage.label(np.pad(tunnels[1:-1, 1:-1], 1))
    is_open = labels == np.bincount(labels[labels > 0]).argmax()
    terrain = "".join("".join(row) + "\n" for row in np.where(is_open, ".", "@"))
    (HERE / "caves.map").write_text(f"type octile\nheight {rows}\nwidth {cols}\nmap\n{terrain}")

    starts, goals = random.choice(np.flatnonzero(is_open), (2, 20))
    lengths = sparse.csgraph.dijkstra(moves(is_open), directed=False, indices=starts)[range(20), goals]
    lines = ["version 1"]
    for length, start, goal in sorted(zip(lengths, starts, goals, strict=True)):
        ends = (start % cols, start // cols, goal % cols, goal // cols)
        lines.append("\t".join(map(str, (int(length / 4), "caves.map", cols, rows, *ends, f"{length:.8f}"))))
    (HERE / "caves.map.scen").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    cells()
    island()
    grains()
    caves()
