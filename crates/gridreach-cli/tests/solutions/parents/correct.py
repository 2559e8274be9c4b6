import sys

n = int(input())
edges = [tuple(map(int, line.split())) for line in sys.stdin]
neighbours = [[] for _ in range(n + 1)]
for u, v in edges:
    neighbours[u].append(v)
    neighbours[v].append(u)
parent = [0, 1] + [0] * (n - 1)


def descend(stack):
    while stack:
        u = stack.pop()
        for v in neighbours[u]:
            if not parent[v]:
                parent[v] = u
                stack.append(v)


descend([1])
print("\n".join(map(str, parent[2:])))
