import sys


def colour(stack):
    while stack:
        u = stack.pop()
        for v in neighbours[u]:
            if not side[v]:
                side[v] = -side[u]
                stack.append(v)
            elif side[v] == side[u]:
                conflicts.append((u, v))


conflicts = []
for _ in range(int(input())):
    n, m = map(int, input().split())
    neighbours, side = [[] for _ in range(n + 1)], [0] * (n + 1)
    conflicts.clear()
    for _ in range(m):
        u, v = map(int, sys.stdin.readline().split())
        neighbours[u].append(v)
        neighbours[v].append(u)
    starts = 0
    for start in range(1, n + 1):
        if not side[start]:
            side[start], starts = 1, starts + 1
            colour([start])
    print("NO" if conflicts else "YES")
