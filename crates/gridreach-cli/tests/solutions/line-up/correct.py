import sys

n, m = map(int, input().split())
behind, waits = [[] for _ in range(n + 1)], [0] * (n + 1)
for text in sys.stdin:
    a, b = map(int, text.split())
    behind[a].append(b)
    waits[b] += 1
line = []


def release(stack):
    while stack:
        line.append(stack.pop())
        for b in behind[line[-1]]:
            waits[b] -= 1
            if not waits[b]:
                stack.append(b)


release([a for a in range(1, n + 1) if not waits[a]])
print(*line)
