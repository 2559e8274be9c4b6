import sys

n, m = map(int, input().split())
opens = [[] for _ in range(n + 1)]
for line in sys.stdin:
    a, b = map(int, line.split())
    opens[b].append(a)


def visit(stack, seen):
    while stack:
        for v in opens[stack.pop()]:
            if v not in seen:
                seen.add(v)
                stack.append(v)
    return len(seen)


def summed(u, memo):
    if u not in memo:
        memo[u] = 0
        memo[u] = 1 + sum(summed(v, memo) for v in opens[u])
    return memo[u]


counts = [visit([u], {u}) for u in range(1, n + 1)]
most = max(counts)
print(*[u for u, count in enumerate(counts, 1) if count == most])
