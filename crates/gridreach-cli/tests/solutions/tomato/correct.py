m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]


def ripen(wave):
    days = -1
    while wave:
        days += 1
        today, wave = wave, []
        for r, c in today:
            for y, x in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
                if 0 <= y < n and 0 <= x < m and box[y][x] == 0:
                    box[y][x] = 1
                    wave.append((y, x))
    return max(days, 0)


def find_ripe():
    return [(r, c) for r in range(n) for c in range(m) if box[r][c] == 1]


ripe = find_ripe()
answer = ripen(ripe)
is_stuck = any(0 in row for row in box)
print(-1 if is_stuck else answer)
