n, m = map(int, input().split())
sheet = [input().split() for _ in range(n)]
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def fill(r, c):
    sheet[r][c], area = "0", 1
    queue = [(r, c)]
    for r, c in queue:
        for y, x in [(r + dr, c + dc) for dr, dc in STEPS]:
            if 0 <= y < n and 0 <= x < m and sheet[y][x] == "1":
                sheet[y][x], area = "0", area + 1
                queue.append((y, x))
    return area


areas = [fill(r, c) for r in range(n) for c in range(m) if sheet[r][c] == "1"]
print(len(areas))
print(max(areas, default=0))
