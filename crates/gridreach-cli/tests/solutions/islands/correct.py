STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]


def fill(stack):
    while stack:
        r, c = stack.pop()
        for cell in [(r + dr, c + dc) for dr, dc in STEPS]:
            if cell in land and cell not in seen:
                seen.add(cell)
                stack.append(cell)


seen = set()
while True:
    w, h = map(int, input().split())
    if w == 0:
        break
    land = {(r, c) for r in range(h) for c, value in enumerate(input().split()) if value == "1"}
    seen.clear()
    count = 0
    for cell in sorted(land):
        if cell not in seen:
            seen.add(cell)
            fill([cell])
            count += 1
    print(count)
