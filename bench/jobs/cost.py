"""Cost fields and cheapest paths, against dijkstra3d, scikit-image and pyastar2d.

gridreach starts from the bare array in every run, so its set-up is always counted. dijkstra3d and pyastar2d charge the
cell entered and no √2, so they are compared at connectivity 4. Costs are whole numbers, since those add in float32.
"""

from collections.abc import Iterator

import dijkstra3d
import gridreach
import numpy as np
import pyastar2d
from scipy import ndimage
from skimage.graph import MCP_Geometric

from bench import inputs, volumes
from bench.harness import Case, Entry, Job, Lead, Survey, best_seconds, peak_bytes

QUERIES = 8
BATCH = 200
LARGE_SIDE = 3000
VOLUME_SIDE = 96
TERRAINS = ("big_tujunga", "puget_sound")


def cost_maps() -> Iterator[tuple[str, np.ndarray]]:
    """Terrain slopes, a game map and a robot's cost map, as float32."""
    from PIL import Image

    for name, heights in inputs.real_terrains():
        if name.startswith(TERRAINS):
            slope = np.hypot(*np.gradient(heights.astype(np.float32)))
            yield f"slopes of {name}", np.round(10 + 40 * slope / slope.mean())
    for path in inputs.shared("cost_maps/battleground.map"):
        cells = np.array([list(line) for line in path.read_text().split("map", 1)[1].split()])
        yield "game map", np.select([cells == ".", cells == "S", cells == "W"], [1, 3, 8], np.inf).astype(np.float32)
    for path in inputs.shared("cost_maps/depot.pgm"):
        is_free = np.asarray(Image.open(path)) > 191
        inflation = np.round(252 * np.exp(-0.15 * ndimage.distance_transform_edt(is_free)))
        yield "robot map", np.where(is_free, 1 + inflation, np.inf).astype(np.float32)


def cost_volumes() -> Iterator[tuple[str, np.ndarray]]:
    for name, scan in volumes.scans().items():
        if name == "fiberform_microct":
            yield name, 1 + scan.astype(np.float32)
    yield "smooth", np.round(1 + 100 * volumes.field(VOLUME_SIDE))
    yield "noise", np.random.default_rng(1).integers(1, 100, (VOLUME_SIDE,) * 3).astype(np.float32)


def any_cells(costs: np.ndarray, count: int) -> list[tuple[int, ...]]:
    chosen = np.random.default_rng(1).choice(inputs.largest_region(np.isfinite(costs)), count)
    return [tuple(cell) for cell in chosen.tolist()]


def entered_field(name: str, costs: np.ndarray) -> Case:
    (source,) = any_cells(costs, 1)
    # dijkstra3d would copy any other order.
    turned = np.asfortranarray(costs)
    return Case(
        name,
        Entry(lambda: gridreach.CostMap(costs, rule="enter", threads=1).field([source]).costs),
        {"dijkstra3d": Entry(lambda: dijkstra3d.distance_field(turned, source, connectivity=6))},
    )


def mean_field(name: str, costs: np.ndarray) -> Case:
    sources = any_cells(costs, 1)
    doubles, connectivity = costs.astype(np.float64), 3**costs.ndim - 1
    return Case(
        name,
        Entry(lambda: gridreach.CostMap(costs, connectivity, cut_corners=True, threads=1).field(sources).costs),
        {"MCP_Geometric": Entry(lambda: MCP_Geometric(doubles).find_costs(sources)[0])},
    )


def path_case(name: str, costs: np.ndarray) -> Case:
    cells = any_cells(costs, 2 * QUERIES)
    queries = list(zip(cells[::2], cells[1::2], strict=True))
    turned = np.asfortranarray(costs)

    def ours() -> list[np.ndarray]:
        terrain = gridreach.CostMap(costs, rule="enter", threads=1)
        return [route.cells for ends in queries if (route := terrain.path(*ends))]

    def totals(paths: list[np.ndarray]) -> list[float]:
        return [costs[tuple(path[1:].T)].sum(dtype=np.float64) for path in paths]

    peers = {
        "pyastar2d": lambda: [pyastar2d.astar_path(costs, *ends, allow_diagonal=False) for ends in queries],
        "dijkstra3d": lambda: [dijkstra3d.dijkstra(turned, *ends, connectivity=4, compass=True) for ends in queries],
    }
    return Case(name, Entry(ours, totals), {peer: Entry(run, totals) for peer, run in peers.items()})


def scaling_row(name: str, costs: np.ndarray) -> dict[str, str]:
    cells = any_cells(costs, 2 * BATCH)
    starts, goals = cells[::2], cells[1::2]
    terrain = gridreach.CostMap(costs, rule="enter", threads=1)
    single, batch = best_seconds(
        lambda: [terrain.path(*ends) for ends in zip(starts, goals, strict=True)],
        lambda: gridreach.CostMap(costs, rule="enter", threads=1).paths(starts, goals),
    )
    # On a small map, the pages of the code itself would count for much.
    large = np.pad(costs, [(0, LARGE_SIDE - side) for side in costs.shape], "symmetric")
    field = peak_bytes(lambda: gridreach.CostMap(large, threads=1).field(cells[:1]))
    return {
        "Input": name,
        f"A path in a batch of {BATCH}": f"{single / batch:.1f}× as fast",
        "A map and its field": f"{field / large.size:.1f} bytes a cell",
    }


JOBS = [
    Job("cost field, cell entered", lambda: (entered_field(*map_) for map_ in cost_maps()), [Lead(["dijkstra3d"], 5)]),
    Job("cost field, mean", lambda: (mean_field(*map_) for map_ in cost_maps()), [Lead(["MCP_Geometric"], 10)]),
    Job(
        "cost field in a volume, connectivity 6",
        lambda: (entered_field(*volume) for volume in cost_volumes()),
        [Lead(["dijkstra3d"])],
    ),
    Job(
        "cost field in a volume, connectivity 26",
        lambda: (mean_field(*volume) for volume in cost_volumes()),
        [Lead(["MCP_Geometric"])],
    ),
    Job("cost path", lambda: (path_case(*map_) for map_ in cost_maps()), [Lead(["pyastar2d", "dijkstra3d"], 4)]),
    Survey("cost batches and memory", lambda: (scaling_row(*map_) for map_ in cost_maps()), long=True),
]
