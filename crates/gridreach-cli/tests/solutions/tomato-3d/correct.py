m, n, h = map(int, input().split())
box = [[list(map(int, input().split())) for _ in range(n)] for _ in range(h)]
cells = [(z, y, x) for z in range(h) for y in range(n) for x in range(m)]
ripe = wave = [(z, y, x) for z, y, x in cells if box[z][y][x] == 1]
STEPS = [(0, 0, 1), (0, 0, -1), (0, 1, 0), (0, -1, 0), (1, 0, 0), (-1, 0, 0)]
days = 0
while wave:
    today, wave = wave, []
    for a, b, c in today:
        for dz, dy, dx in STEPS:
            z, y, x = a + dz, b + dy, c + dx
            if 0 <= z < h and 0 <= y < n and 0 <= x < m and box[z][y][x] == 0:
                box[z][y][x] = 1
                wave.append((z, y, x))
    days += bool(wave)
is_stuck = any(0 in row for layer in box for row in layer)
print(-1 if is_stuck else days)
