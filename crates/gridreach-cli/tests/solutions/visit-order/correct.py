import sys

sys.setrecursionlimit(5000)
n, m, start = map(int, input().split())
neighbours = {vertex: [] for vertex in range(1, n + 1)}
for _ in range(m):
    u, v = map(int, input().split())
    neighbours[u].append(v)
    neighbours[v].append(u)


def deep(u, order):
    order[u] = True
    for v in sorted(neighbours[u]):
        if v not in order:
            deep(v, order)
    return order


def stacked(stack, seen):
    while stack:
        yield (u := stack.pop())
        stack += sorted(set(neighbours[u]) - seen, reverse=True)
        seen.update(neighbours[u])


print(*deep(start, {}))
queue = [start]
for u in queue:
    queue += dict.fromkeys(v for v in sorted(neighbours[u]) if v not in queue)
print(*queue)
