n = int(input())
land = [list(map(int, input().split())) for _ in range(n)]
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def fill(dry, stack):
    while stack:
        r, c = stack.pop()
        for dr, dc in STEPS:
            if (r + dr, c + dc) in dry:
                dry.remove((r + dr, c + dc))
                stack.append((r + dr, c + dc))


best = 0
for level in range(max(map(max, land))):
    dry = {(r, c) for r in range(n) for c in range(n) if land[r][c] > level}
    count = 0
    while dry:
        fill(dry, [dry.pop()])
        count += 1
    best = max(best, count)
print(best)
