n, m = map(int, input().split())
rows = [input().strip() for _ in range(n)]


def search(breaks, rows):
    cells = [[[0] * m for _ in range(n)] for _ in range(2)]
    cells[0][0][0] = 1
    queue = [(0, 0, 0)]
    for broken, r, c in queue:
        for y, x in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
            if 0 <= y < n and 0 <= x < m:
                state = broken + (rows[y][x] == "1")
                if state <= breaks and not cells[state][y][x]:
                    cells[state][y][x] = cells[broken][r][c] + 1
                    queue.append((state, y, x))
    return [layer[-1][-1] for layer in cells if layer[-1][-1]]


found = search(1, rows)
print(min(found, default=-1))
