"""Three walls, proved best, against two general solvers on one integer program.

Each cell that the spread can reach has a `wall` and a `reached` variable. A cell beside a source or
beside a reached cell is one or the other, and the reached cells are as few as can be. Only the
solvers' own time counts, not building their models. A solver that has no proof after `PATIENCE`
seconds is charged just that, so the lead over it is understated.
"""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from multiprocessing import Pipe

import gridreach
import numpy as np
from ortools.sat.python import cp_model
from scipy import ndimage, optimize, sparse

from bench import inputs
from bench.harness import Case, Entry, Job, Lead, Timed, peak_bytes

WALLS = 3
PATIENCE = 5.0
SIDE = 20


def rooms(side: int) -> np.ndarray:
    """Rooms of 6 by 6 cells, with a door in each wall."""
    random, size = np.random.default_rng(1), 7
    open_cells = np.ones((side + size, side + size), bool)
    open_cells[size - 1 :: size] = open_cells[:, size - 1 :: size] = False
    for top in range(0, side, size):
        for left in range(0, side, size):
            down, right = random.integers(0, size - 1, 2)
            open_cells[top + down, left + size - 1] = open_cells[top + size - 1, left + right] = True
    return open_cells[:side, :side].copy()


def maze_with_loops(side: int) -> np.ndarray:
    return (inputs.maze(side + 1) | inputs.noise(side + 1, 0.1))[:side, :side].copy()


GROUNDS: dict[str, Callable[[int], np.ndarray]] = {
    "open": lambda side: np.ones((side, side), bool),
    "noise": lambda side: inputs.noise(side, 0.8),
    "rooms": rooms,
    "maze": maze_with_loops,
}
SCENES = [(ground, sources) for ground in GROUNDS for sources in (2, 8)]


def scene(ground: str, source_count: int) -> tuple[np.ndarray, np.ndarray]:
    """The open cells, and the sources among them."""
    open_cells = GROUNDS[ground](SIDE)
    cells = np.random.default_rng(1).choice(inputs.largest_region(open_cells), source_count, replace=False)
    sources = np.zeros_like(open_cells)
    sources[tuple(cells.T)] = True
    return open_cells, sources


@dataclass
class Program:
    """The cells at risk are numbered from 0."""

    cells: int
    entries: np.ndarray
    # Each pair of neighbours, both ways round.
    steps: np.ndarray
    # The safe cells and the reached ones together.
    unwalled: int

    @classmethod
    def of(cls, open_cells: np.ndarray, sources: np.ndarray) -> "Program":
        at_risk = ndimage.binary_propagation(sources, mask=open_cells) & ~sources
        ids = np.where(at_risk, at_risk.cumsum().reshape(at_risk.shape) - 1, -1)
        pairs = np.concatenate([np.stack([a[:-1].ravel(), a[1:].ravel()], 1) for a in (ids, ids.T)])
        pairs = pairs[(pairs >= 0).all(1)]
        entries = ids[ndimage.binary_dilation(sources) & at_risk]
        unwalled = int((open_cells & ~sources).sum()) - WALLS
        return cls(int(at_risk.sum()), entries, np.concatenate([pairs, pairs[:, ::-1]]), unwalled)

    def safe_range(self, found: float, bound: float) -> tuple[int, int]:
        """The safe cells of the best walls found, and the solver's bound on them."""
        return self.unwalled - round(found), self.unwalled - math.ceil(bound - 1e-6)


def highs(program: Program) -> Timed:
    one = sparse.identity(program.cells, format="csr")
    before, after = (one[ends] for ends in program.steps.T)
    is_wall = np.repeat([0, 1], program.cells)
    constraints = [
        optimize.LinearConstraint(sparse.hstack([after - before, after]), lb=0),
        optimize.LinearConstraint(sparse.hstack([one[program.entries]] * 2), lb=1),
        optimize.LinearConstraint(is_wall, ub=WALLS),
    ]
    started = time.perf_counter()
    result = optimize.milp(
        1 - is_wall,
        constraints=constraints,
        integrality=np.ones_like(is_wall),
        bounds=optimize.Bounds(0, 1),
        options={"time_limit": PATIENCE, "mip_rel_gap": 0},
    )
    seconds = time.perf_counter() - started
    found = program.cells if result.fun is None else result.fun
    return Timed(seconds, program.safe_range(found, result.mip_dual_bound or 0))


def cp_sat(program: Program) -> Timed:
    model = cp_model.CpModel()
    reached, wall = ([model.new_bool_var("") for _ in range(program.cells)] for _ in range(2))
    for entry in program.entries:
        model.add_bool_or(reached[entry], wall[entry])
    for before, after in program.steps:
        model.add_bool_or(~reached[before], reached[after], wall[after])
    model.add(sum(wall) <= WALLS)
    model.minimize(sum(reached))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.random_seed = 1
    solver.parameters.max_time_in_seconds = PATIENCE
    # With one worker, the clauses enter the linear relaxation only at this level.
    solver.parameters.linearization_level = 2
    status = solver.solve(model)
    found = solver.objective_value if status in (cp_model.OPTIMAL, cp_model.FEASIBLE) else program.cells
    return Timed(solver.wall_time, program.safe_range(found, solver.best_objective_bound))


SOLVERS = {"HiGHS": highs, "CP-SAT": cp_sat}


@cache
def solved(solver: str, ground: str, source_count: int) -> Timed:
    """A solver's one run, which is too slow to repeat."""
    program = Program.of(*scene(ground, source_count))
    receiver, sender = Pipe(duplex=False)
    peak = peak_bytes(lambda: sender.send(SOLVERS[solver](program)))
    return replace(receiver.recv(), peak_bytes=peak)


def cases() -> Iterator[Case]:
    for ground, source_count in SCENES:
        ours = partial(gridreach.contain, *scene(ground, source_count), walls=WALLS, threads=1)
        best = ours()
        assert best.optimal

        def within(safe_range: tuple[int, int], safe: int = best.safe) -> object:
            """A solver without a proof agrees if its range holds the answer."""
            return safe if safe_range[0] <= safe <= safe_range[1] else safe_range

        peers = {name: Entry(partial(solved, name, ground, source_count), within) for name in SOLVERS}
        yield Case(f"{ground}, {source_count} sources", Entry(ours, lambda best: best.safe), peers)


JOBS = [Job(f"contain {SIDE}×{SIDE}", cases, [Lead(list(SOLVERS), 1000)], memory=True)]
