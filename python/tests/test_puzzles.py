"""contain, regions, omok, ladder and solve against plain references."""

from itertools import combinations

import gridreach
import numpy as np
import pytest
from scipy import ndimage
from support import assert_same


def test_the_best_walls_are_those_of_trying_all():
    for seed in range(12):
        random = np.random.default_rng(seed)
        passable, sources = random.random((4, 5)) < 0.8, random.random((4, 5)) < 0.15

        def safe(walls, passable=passable, sources=sources):
            left = passable | sources
            left[tuple(np.transpose(walls))] = False
            return (left & ~ndimage.binary_propagation(sources, mask=left)).sum()

        best = gridreach.contain(passable, sources, walls=2)
        expected = max(map(safe, combinations(np.argwhere(passable & ~sources), 2)))
        assert (best.safe, safe(best.walls), best.bound, best.optimal) == (expected, expected, expected, True)


def test_free_areas_are_those_of_a_painted_sheet():
    for seed in range(60):
        random = np.random.default_rng(seed)
        rectangles, free = random.integers(-2, 23, (random.integers(0, 9), 4)), np.ones((20, 20), bool)
        for x1, y1, x2, y2 in rectangles.clip(0):
            free[min(y1, y2) : max(y1, y2), min(x1, x2) : max(x1, x2)] = False
        expected = np.sort(np.bincount(ndimage.label(free)[0].ravel())[1:])
        areas = gridreach.regions(rectangles, sheet=(0, 0, 20, 20))
        assert_same(areas, expected)
        assert areas.dtype == np.int64
        assert_same(gridreach.regions(rectangles / 10, sheet=(0, 0, 2.0, 2.0)), expected / 100)


def test_the_largest_area_is_exact():
    assert gridreach.regions([(0, 0, 1, 1)], sheet=[-(10**9)] * 2 + [10**9] * 2).tolist() == [4 * 10**18 - 1]


def test_five_in_a_row_is_found_in_every_direction():
    for seed in range(80):
        random = np.random.default_rng(seed)
        stones, colour = random.random((8, 9)) < 0.45, seed % 2 + 1
        lines = np.ones((1, 5)), np.ones((5, 1)), np.eye(5), np.eye(5)[::-1]
        has_five = any(ndimage.binary_erosion(stones, line).any() for line in lines)
        verdict = gridreach.omok(stones * colour, rule="freestyle")
        assert (verdict.winner, verdict.reason) == (
            (["black", "white"][colour - 1], "five") if has_five else (None,) * 2
        )
        assert (len(verdict.stones) >= 5) == has_five and stones[tuple(verdict.stones.T)].all()


def test_forbidden_points_name_their_kind():
    board = np.zeros((15, 15), int)
    board[7, 5:7] = board[5:7, 7] = 1
    point = gridreach.ForbiddenPoint(cell=(7, 7), colour="black", kind="double-three")
    assert (gridreach.omok(board, rule="renju").forbidden, gridreach.omok(board).forbidden) == ([point], [])


def test_a_ladder_swaps_at_each_rung():
    for seed in range(30):
        random = np.random.default_rng(seed)
        grid, walkers = np.zeros((21, 13), int), list(range(0, 13, 3))
        grid[:, ::3], grid[-1, 6] = 1, 2
        for row in range(1, 20, 2):
            pole = random.integers(4)
            grid[row, 3 * pole : 3 * pole + 3] = 1
            walkers[pole], walkers[pole + 1] = walkers[pole + 1], walkers[pole]
        traced = gridreach.ladder(grid)
        assert_same((traced.starts, traced.ends), (np.arange(0, 13, 3), 3 * np.argsort(walkers)))
        assert traced.marked_start == walkers[2]


@pytest.mark.parametrize("problem", ["components", "boj-11724", "11724", 11724])
def test_a_problem_is_solved_under_each_of_its_names(problem):
    text = "5 2\n1 2\n3 4\n"
    assert gridreach.solve(problem, text) == gridreach.solve(problem, text.encode("utf-16")) == "3\n"
