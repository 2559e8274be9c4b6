"""The areas of the free regions, against Boost.Polygon and shapely."""

from collections.abc import Iterator
from functools import partial

import gridreach
import numpy as np
import shapely

from bench import inputs
from bench.harness import NATIVE, Case, Entry, Job, Lead, program

# shapely computes in floats, which hold every area on a sheet of this side exactly.
SIDE = 2**26


def scattered(count: int, coverage: float, aspect: int = 1, side: int = SIDE) -> np.ndarray:
    """Random rectangles that cover the sheet `coverage` times over. Half are wide, and half tall."""
    random = np.random.default_rng(1)
    sizes = random.random((count, 2)) * 2 * side * (coverage / count) ** 0.5 * [aspect**0.5, aspect**-0.5]
    sizes[::2] = sizes[::2, ::-1]
    corners = random.integers(0, side, (count, 2))
    return np.hstack([corners, np.minimum(corners + sizes.astype(np.int64) + 1, side)])


def layouts(counts: list[int]) -> Iterator[tuple[str, np.ndarray]]:
    for count in counts:
        yield f"{count:,} sparse", scattered(count, 0.3)
        yield f"{count:,} dense", scattered(count, 1.5)
        yield f"{count:,} wires", scattered(count, 0.3, aspect=30)


def small() -> Iterator[tuple[str, np.ndarray]]:
    for path in inputs.shared("layout/*.csv"):
        yield path.stem, np.loadtxt(path, np.int64, delimiter=",", skiprows=1)
    yield from layouts([10**4])


def with_shapely(rectangles: np.ndarray) -> np.ndarray:
    sheet = shapely.box(*rectangles[:, :2].min(0), *rectangles[:, 2:].max(0))
    free = sheet.difference(shapely.union_all(shapely.box(*rectangles.T)))
    return np.sort(shapely.area(shapely.get_parts(free)))


def digest(areas: np.ndarray) -> tuple[int, int, int]:
    """The count, the sum, and a sum that weighs each area by its rank, as the C++ peer prints."""
    areas = areas.astype(np.uint64)
    return len(areas), int(areas.sum()), int(areas @ np.arange(len(areas), dtype=np.uint64))


def cases(tables: Iterator[tuple[str, np.ndarray]], *, geos: bool) -> Iterator[Case]:
    for name, rectangles in tables:
        file = inputs.raw_file("rectangles", rectangles.astype(np.int32))
        peers = {"Boost.Polygon": Entry(partial(program, NATIVE / "boost_polygon", file))}
        if geos:
            peers["shapely"] = Entry(partial(with_shapely, rectangles), digest)
        yield Case(name, Entry(partial(gridreach.regions, rectangles, threads=1), digest), peers)


BOOST, SHAPELY = Lead(["Boost.Polygon"], 2), Lead(["shapely"], 50)

JOBS = [
    Job("regions", lambda: cases(small(), geos=True), [BOOST, SHAPELY], memory=True),
    Job("regions, large", lambda: cases(layouts([10**5, 10**6]), geos=False), [BOOST], memory=True),
    Job("regions, large, with shapely", lambda: cases(layouts([10**5]), geos=True), [SHAPELY], memory=True, long=True),
]
