import sys

n, m = map(int, sys.stdin.readline().split())
neighbours = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v = map(int, sys.stdin.readline().split())
    neighbours[u].append(v)
    neighbours[v].append(u)

seen = [False] * (n + 1)


def visit(start):
    seen[start] = True
    stack = [start]
    while stack:
        for v in neighbours[stack.pop()]:
            if not seen[v]:
                seen[v] = True
                stack.append(v)


count = 0
for start in range(1, n + 1):
    if not seen[start]:
        visit(start)
        count += 1
print(count)
