import sys

sys.stdin = open("input.txt")  # noqa: SIM115


def climb(grid, r, c):
    while r > 0:
        for side in (-1, 1):
            start = c
            while 0 <= c + side < 100 and grid[r][c + side] == "1":
                c += side
            if c != start:
                break
        r -= 1
    return c


for _ in range(10):
    number = input().strip()
    grid = [input().split() for _ in range(100)]
    print(f"#{number} {climb(grid, 99, grid[99].index('2'))}")
