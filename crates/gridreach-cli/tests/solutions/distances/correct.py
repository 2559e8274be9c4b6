n, m = map(int, input().split())
grid = [input().split() for _ in range(n)]
steps = [[-1 if value == "1" else 0 for value in row] for row in grid]
queue = [(r, row.index("2")) for r, row in enumerate(grid) if "2" in row]
for r, c in queue:
    for y, x in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
        if 0 <= y < n and 0 <= x < m and steps[y][x] == -1:
            steps[y][x] = steps[r][c] + 1
            queue.append((y, x))
for row in steps:
    print(*row)
