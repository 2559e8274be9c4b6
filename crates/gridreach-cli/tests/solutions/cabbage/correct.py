STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def fill(field, stack):
    while stack:
        r, c = stack.pop()
        for y, x in [(r + dr, c + dc) for dr, dc in STEPS]:
            if 0 <= y < n and 0 <= x < m and field[y][x]:
                field[y][x] = 0
                stack.append((y, x))


for _ in range(int(input())):
    m, n, k = map(int, input().split())
    field, count = [[0] * m for _ in range(n)], 0
    for _ in range(k):
        x, y = map(int, input().split())
        field[y][x] = 1
    for r in range(n):
        for c in range(m):
            if field[r][c]:
                field[r][c], count = 0, count + 1
                fill(field, [(r, c)])
    print(count)
