from collections import deque

n, m = map(int, input().split())
rows = [input().strip() for _ in range(n)]
cells = [[0] * m for _ in range(n)]
cells[0][0] = 1
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for y, x in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if 0 <= y < n and 0 <= x < m and rows[y][x] == "1" and not cells[y][x]:
            cells[y][x] = cells[r][c] + 1
            queue.append((y, x))
print(cells[n - 1][m - 1])
