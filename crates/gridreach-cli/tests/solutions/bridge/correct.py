n = int(input())
grid = {(r, c): value for r in range(n) for c, value in enumerate(input().split())}
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def around(cell, steps=STEPS):
    return [near for dr, dc in steps if (near := (cell[0] + dr, cell[1] + dc)) in grid]


def shortest(sources, owner):
    steps, best = dict.fromkeys(owner, 0), 10**9
    for cell in sources:
        for near in around(cell):
            if near not in owner and near not in taken:
                owner[near], steps[near] = owner[cell], steps[cell] + 1
                sources.append(near)
            elif owner.get(near, owner[cell]) != owner[cell]:
                best = min(best, steps[cell] + steps[near])
    return best


islands, island_of, taken = [], {}, set()
for first in grid:
    if grid[first] == "1" and first not in island_of:
        islands.append([first])
        island_of[first] = first
        for cell in islands[-1]:
            new = [near for near in around(cell) if grid[near] == "1" and near not in island_of]
            island_of.update(dict.fromkeys(new, first))
            islands[-1] += new
print(shortest(sorted(island_of), island_of))
