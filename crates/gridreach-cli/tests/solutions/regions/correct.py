height, width, k = map(int, input().split())
painted = [[False] * width for _ in range(height)]
for _ in range(k):
    x1, y1, x2, y2 = map(int, input().split())
    for y in range(y1, y2):
        for x in range(x1, x2):
            painted[y][x] = True
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def fill(r, c):
    painted[r][c], area = True, 1
    stack = [(r, c)]
    while stack:
        r, c = stack.pop()
        for dr, dc in STEPS:
            y, x = r + dr, c + dc
            if 0 <= y < height and 0 <= x < width and not painted[y][x]:
                painted[y][x] = True
                area += 1
                stack.append((y, x))
    return area


areas = [fill(r, c) for r in range(height) for c in range(width) if not painted[r][c]]
print(len(areas))
print(*sorted(areas))
