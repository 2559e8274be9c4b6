import itertools

n, m = map(int, input().split())
lab = {(r, c): int(cell) for r in range(n) for c, cell in enumerate(input().split())}
empty = [cell for cell in lab if lab[cell] == 0]
viruses = [cell for cell in lab if lab[cell] == 2]
around = {(r, c): [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)] for r, c in lab}

best = 0
for walls in itertools.combinations(empty, 3):
    safe = set(empty) - set(walls)
    stack = viruses[:]
    while stack:
        for cell in around[stack.pop()]:
            if cell in safe:
                safe.remove(cell)
                stack.append(cell)
    best = max(best, len(safe))
print(best)
