import sys

n, m = map(int, sys.stdin.readline().split())
parent = list(range(n + 1))


def find(v):
    while parent[v] != v:
        parent[v] = parent[parent[v]]
        v = parent[v]
    return v


for _ in range(m):
    u, v = map(find, map(int, sys.stdin.readline().split()))
    parent[max(u, v)] = min(u, v)
print(len({find(v) for v in range(1, n + 1)}))
